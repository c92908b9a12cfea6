"""A score sheet in the terminal."""

from rich.text import Text

from ohhell.cli.terminal import new_table, print_table
from ohhell.cli.text_cards import trump_text
from ohhell.core.sheet import HandResult, Sheet
from ohhell.core.words import count, listing, ordinal


def print_sheet(sheet: Sheet) -> None:
    table = new_table("Hand", "Cards", "Trump", *sheet.names, numbers_from=0)
    seats = range(len(sheet.names))
    for number, hand in enumerate(sheet.hands, 1):
        trump = trump_text(hand.trump) if hand.trump else ""
        table.add_row(str(number), str(hand.cards), trump, *(_entry(hand, seat) for seat in seats))
    table.add_section()
    table.add_row("Total", "", "", *map(str, sheet.totals), style="bold")
    table.add_row("Place", "", "", *map(ordinal, sheet.ranks))
    print_table(table)
    key = "tricks/bid" if sheet.rules.has_bids else "tricks"
    print(f"\nEach entry is {key}, then points. {verdict(sheet)}")


def verdict(sheet: Sheet) -> str:
    if not sheet.finished:
        return "The game is not finished."
    winners = [sheet.names[seat] for seat in sheet.winners]
    if len(winners) > len(sheet.rules.side(0)):
        wins = "share the win"
    else:
        wins = "win" if len(winners) > 1 or winners == ["You"] else "wins"
    return f"{listing(winners)} {wins} with {count(max(sheet.totals), 'point')}."


def _entry(hand: HandResult, seat: int) -> Text:
    tricks, points = hand.tricks[seat], hand.points[seat]
    if tricks is None:
        return Text(f"out {points:+4}", "dim")
    bid = "" if hand.bids is None else f"/{'–' if hand.bids[seat] is None else hand.bids[seat]}"
    return Text(f"{tricks}{bid} {points:+4}", "bold green" if hand.made(seat) else "")
