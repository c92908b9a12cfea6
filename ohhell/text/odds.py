"""How a chance is written."""

NO_FIXED_END = "This game has no fixed end, so there are no chances of winning to give."


def chance_text(chance: float) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
