"""The bars on a broadcast's plates, which glide from one card's figures to the next's."""

from math import exp

from ohhell.app.watch.broadcast import Broadcast
from ohhell.kit.geometry import lerp
from ohhell.screens.table.drawing.plates import Gauge

_RATE = 12
_NEAR_ENOUGH = 0.01


class Gauges:
    def __init__(self) -> None:
        self.by_seat: list[Gauge] = []
        self._step = 0

    def follow(self, broadcast: Broadcast, step: int, seconds: float | None) -> bool:
        """Eases towards a step's figures, or goes there at once for None. Says whether anything changed.

        Figures that come late leave the last card's in place, so that the bars do not blink.
        """
        before, chances = self.by_seat, broadcast.chances(step) if step else None
        if chances is not None:
            share = 1 if seconds is None else 1 - exp(-_RATE * seconds)
            filled = [gauge.filled for gauge in before] or chances
            self.by_seat = [
                Gauge(chance, lerp(old, chance, share) if abs(old - chance) > _NEAR_ENOUGH else chance)
                for old, chance in zip(filled, chances, strict=True)
            ]
            self._step = step
        elif step - self._step not in (0, 1) or step in broadcast.deals:
            self.by_seat = []
        return self.by_seat != before
