"""The fitted numbers. `python -m tools.fit_heuristics` writes this file."""

# What a unit of each sign adds to the log odds that a card can win, and that it is then stuck with winning:
# for a side card (can, stuck), then for a trump (can, stuck).
SIGN_WEIGHTS = {
    "base": (-2.05, 1.6, -1.39, 3.69),
    "top": (1.33, 0.13, 4.06, -0.88),
    "outranked": (0.0, 0.0, 0.0, 0.0),
    "outranks": (1.31, 1.58, 0.66, 1.39),
    "guards": (-0.02, -2.68, -0.27, -2.6),
    "escape": (0.35, -2.89, 1.02, -0.3),
    "seniors": (-0.71, 0.38, 1.81, 0.02),
    "ruff": (-0.65, -0.27, 0.59, -1.27),
    "own_trumps": (1.2, 1.57, -1.86, 3.84),
    "their_trumps": (-0.58, -0.74, -0.61, -2.04),
    "greed": (-0.55, -1.6, -1.39, 0.41),
    "crowd": (0.0, 0.0, 0.0, 0.0),
    "lead": (0.02, -1.71, 0.09, -0.05),
    "cash": (0.85, 0.13, -2.72, -1.59),
}
EXTRA_WEIGHTS = {"spoiling": 0.46, "tricks_bid": -0.32, "zero_bid": 1.22}
