"""One true sentence about any legal move."""

from ohhell import Move, View, beats, rank_name


def explain(view: View, move: Move) -> str:
    if isinstance(move, int):
        return f"I am aiming for {move} of {view.cards}."
    if len(view.legal) == 1:
        return "It is the only card I may play."
    if view.winning is None:
        return "It is my lead."
    verb = "beats" if beats(move, view.winning.card, view.trump) else "loses to"
    return f"It {verb} the {rank_name(view.winning.card)}."
