"""The foot of the scoreboard: what is left to enter or what is wrong, the way on, and the number pad."""

from functools import partial

from ohhell.app.scorekeeper.entries import gone_on
from ohhell.app.scorekeeper.typist import Typist
from ohhell.core.scoreboard import Board
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY
from ohhell.kit.widgets.buttons import button
from ohhell.language import tr, trn
from ohhell.screens.scoreboard.parts import complaint
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import player_name

PAD_HEIGHT = 40
_PAD_STEP = 54
_PAD_MARGIN = 250


def status(c: CardCanvas, area: Rect, board: Board, refused: bool, waive: Callback) -> None:
    """An entry that is merely incomplete is no fault until an attempt to go on has been `refused`."""
    hand, problem = board.current, board.problem
    all_in = not board.yet_to_bid if hand.tricks is None else hand.total_taken >= hand.cards
    if problem and (all_in or refused):
        complaint(c, area, problem, waive)
        return
    if not problem:
        words = tr("All bids entered") if hand.tricks is None else tr("The tricks add up")
    elif hand.tricks is None:
        words = trn("{n} bid to enter", "{n} bids to enter", len(board.yet_to_bid))
    else:
        words = trn("{n} trick to enter", "{n} tricks to enter", hand.cards - hand.total_taken)
    ink = c.theme.muted if problem else c.theme.text
    width = c.text(words, area.right, area.cy, BODY.sized(19), ink, align="right")
    if not problem:
        c.icon("check", area.right - width - 18, area.cy, 22, c.theme.made)
    c.text(_reminder(board), area.x, area.cy, BODY.sized(19), c.theme.highlight, fit=area.w - width - 48)


def _reminder(board: Board) -> str:
    """What is unusual about this hand, for the scorekeeper to tell the table."""
    rules, hand = board.rules, board.current
    if not board.yet_to_bid:
        leads = rules.lead == "high-bidder"
        return tr("{name} bid highest, and leads", name=board.names[board.high_bidder]) * leads
    if rules.on_foreheads(hand.cards):
        return tr("Cards on foreheads: nobody sees their own")
    return tr("No hook in a hand this small") * (rules.hooked and hand.cards < rules.hook_from)


def way_on(board: Board) -> str:
    """What the button that goes on says."""
    if board.current.tricks is None:
        return tr("To the tricks")
    return tr("Finish") if gone_on(board).finished else tr("Next hand")


def number_pad(c: CardCanvas, area: Rect, board: Board, typist: Typist) -> None:
    """What the digits do, for the mouse. A hand too big for it shows its lower numbers."""
    hand, seat = board.current, typist.seat
    prompt, rest = area.cut_left(_PAD_MARGIN, 10)
    numbers, made_it = rest.cut_left(rest.w - 160, 10)
    if seat is not None:
        bids = tr("the number is typed next|{name} bids", name=board.names[seat])
        took = tr("the number is typed next|{name} took", name=board.names[seat])
        words = (bids if hand.tricks is None else took) + (f" {typist.tens}_" if typist.tens else "")
        player_name(c, prompt, words, 20, c.theme.highlight, "right")
    step = max(_PAD_STEP - 10, min(_PAD_STEP, numbers.w / (hand.cards + 1)))
    for number in range(min(hand.cards + 1, int(numbers.w / step + 0.01))):
        rect = Rect(numbers.x + number * step, area.y, step - 4, area.h)
        enter = None if seat is None else partial(typist.enter, number)
        button(c, f"number:{number}", rect, str(number), enter, focusable=False)
        if hand.tricks is None and seat == board.bidders[-1] and number == hand.forbidden(board.rules):
            c.line((rect.x + 12, rect.y + 9), (rect.right - 12, rect.bottom - 9), c.theme.error, 3)
    if hand.tricks is not None and board.rules.has_bids:
        action = None if seat is None or hand.bids[seat] is None else typist.made_it
        button(c, "made-it", made_it, tr("Made it"), action, key="m", focusable=False)
