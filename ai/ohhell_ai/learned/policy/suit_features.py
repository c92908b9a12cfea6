"""One suit of a hand, ranked among the cards still live, and what a net is told about it.

Once the ace has gone the king is as good, so a holding is coded by which of the live cards it has:
a bit for each, lowest first, under a leading 1 that marks how many are live.
"""

from functools import cache

import numpy as np

from ohhell_ai.learned.simulator.masks import RANKS, Floats, Ints

HALF = 7  # A suit is coded in two halves, to keep the look-up table small.
FAST_DECAY, SLOW_DECAY = 0.7, 0.88
BRIEF = 8  # This many features, from the first, are enough to describe what a card leaves behind.


def describe(mine: Ints, unseen: Ints) -> Floats:
    """[..., feature] for holdings given as 13-bit sets."""
    live, half = mine | unseen, (1 << HALF) - 1
    low = _squeezed().take((live & half) << HALF | mine & half)
    high = _squeezed().take(live & ~half | mine >> HALF)
    width = np.bitwise_count(live & half).astype(np.int64)
    described: Floats = _descriptions().take((high - 1 << width) + low, axis=0)
    return described


@cache
def _squeezed() -> Ints:
    """The code of half a suit, by live cards * 128 + held cards."""
    live, held = np.divmod(np.arange(1 << 2 * HALF), 1 << HALF)
    code: Ints = np.ones_like(live)
    for rank in reversed(range(HALF)):
        code = np.where(live >> rank & 1, code << 1 | held >> rank & 1, code)
    return code


@cache
def _descriptions() -> Floats:
    """[code, feature]"""
    code = np.maximum(np.arange(2 << RANKS), 1)[:, None]
    live, rank = np.frexp(code)[1] - 1, np.arange(RANKS)
    from_bottom = (code >> rank & 1) * (rank < live)  # [code, rank]
    from_top = (code >> np.maximum(live - 1 - rank, 0) & 1) * (rank < live)
    length = from_top.sum(1)

    def nearness(held: Ints, nth: int, decay: float) -> Floats:
        """1 if no unseen card lies beyond the nth card from that end, less for each one that does."""
        beyond = (held.cumsum(1) <= nth).sum(1) - nth
        near: Floats = (length > nth) * decay**beyond
        return near

    columns = [
        length == 0,
        length == 1,
        length / 3,
        *(nearness(end, nth, FAST_DECAY) for end in (from_top, from_bottom) for nth in (0, 1)),
        (live[:, 0] - length) / 8,
        length == 2,
        length == 3,
        *(nearness(from_top, nth, FAST_DECAY) for nth in (2, 3)),
        *(nearness(from_top, nth, SLOW_DECAY) for nth in (0, 1, 2)),
        nearness(from_bottom, 0, SLOW_DECAY),
        from_top.cumprod(1).sum(1) / 2,
        from_bottom[:, 0],
        *from_top.T[:8],
    ]
    return np.stack(columns, 1).astype(np.float32)
