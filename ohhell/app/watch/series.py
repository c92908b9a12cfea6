"""The running table of a series of games among the same players."""

from dataclasses import dataclass, field

from ohhell.core.sheet import Sheet


@dataclass
class GameSeries:
    length: int | None = None
    """How many games there will be, unless it runs on."""
    sheets: list[Sheet] = field(default_factory=list)
    """The finished games."""

    @property
    def over(self) -> bool:
        return len(self.sheets) == self.length

    def wins(self, seat: int) -> int:
        """A shared win counts for each who shares it."""
        return sum(seat in sheet.winners for sheet in self.sheets)

    def points(self, seat: int) -> int:
        return sum(sheet.totals[seat] for sheet in self.sheets)

    def standing(self, seat: int) -> tuple[int, int]:
        """The greater, the better."""
        return self.wins(seat), self.points(seat)
