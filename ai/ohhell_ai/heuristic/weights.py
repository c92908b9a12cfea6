"""The fitted numbers. `python -m tools.train.fit_heuristics` writes this file."""

# What a unit of each sign adds to the log odds that a card can win, and that it is then stuck with winning:
# for a side card (can, stuck), then for a trump (can, stuck).
SIGN_WEIGHTS = {
    "base": (-1.89, 2.04, -0.86, 1.95),
    "top": (1.18, 0.34, 2.12, 0.96),
    "outranked": (-0.2, -0.89, -0.42, 0.54),
    "outranks": (1.09, 1.45, 0.72, 1.28),
    "guards": (-0.34, -3.22, -0.32, 1.37),
    "escape": (0.45, -2.32, 0.53, 0.04),
    "seniors": (-0.42, 0.13, 0.88, -1.77),
    "ruff": (-0.57, -1.4, 0.49, -1.12),
    "own_trumps": (0.7, 0.42, -0.38, 2.76),
    "their_trumps": (-0.19, -0.25, -1.27, -1.26),
    "no_trumps": (-0.04, -0.29, 0.0, 0.0),
    "greed": (-0.69, -1.13, -0.88, -0.25),
    "crowd": (-0.98, -1.86, 0.33, -0.21),
    "length": (-0.3, -0.19, 0.65, 0.4),
    "lead": (-0.08, -1.16, -0.15, -0.28),
    "cash": (0.68, 0.49, -0.16, -0.45),
}
EXTRA_WEIGHTS = {
    "spoiling": 0.33,
    "zero_bid": 1.4,
}
