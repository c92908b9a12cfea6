"""Setting up a game to play, or one to watch."""

from functools import cache, partial
from itertools import cycle, islice

from ohhell.app.coach.rating import Rating, suited_opponents
from ohhell.app.play.choices import Offer, offer_of
from ohhell.app.play.games import Demo, cast, person_name, start_game
from ohhell.app.settings import Settings
from ohhell.bots.registry import bot_names, describe
from ohhell.bots.roster import COACH, ROSTER, bot_title, default_bots
from ohhell.core.errors import OhHellError
from ohhell.core.rules import CLASSIC, Rules
from ohhell.core.schedule import TABLE_SEATS, check_table, nearest_table, schedule
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import BODY, DISPLAY, SMALL
from ohhell.kit.widgets.buttons import Button, button, button_row
from ohhell.kit.widgets.fields import chooser, labelled, segments, stepper, toggle
from ohhell.kit.widgets.panels import page, section
from ohhell.kit.widgets.text_field import TextField
from ohhell.language import tr
from ohhell.records.notices import notice
from ohhell.records.reading import MAX_SEED
from ohhell.records.rulebook import find_rules
from ohhell.screens.menu.gallery import Gallery
from ohhell.screens.menu.how_to_play import HowToPlay
from ohhell.screens.menu.rules_editor import RulesEditor
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import schedule_bars
from ohhell.screens.shared.seats import name_field
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.games import length_in_words
from ohhell.text.results import YOU
from ohhell.text.rule_warnings import rules_warning
from ohhell.text.rules import rules_summary
from ohhell.text.scoring import scoring_in_words
from ohhell.words import excerpt, listing

_DEAL_DIGITS = len(str(MAX_SEED))
_SERIES = (1, 3, 5, 10, None)
_describe = cache(describe)


def remembered_rules(settings: Settings) -> tuple[str, Rules, int]:
    """The last game's rules, by name and by value, and its players; classic if they no longer work."""
    players = int(clamp(len(settings.opponents) + 1, TABLE_SEATS[0], TABLE_SEATS[-1]))
    try:
        rules = find_rules(settings.rules)
        check_table(rules, players := nearest_table(rules, players))
    except OhHellError:
        name = excerpt(settings.rules)
        notice(tr("The rules that you last played, {text}, cannot be used now.", text=name))
        return "classic", CLASSIC, players
    return settings.rules, rules, players


class NewGame(GameScreen):
    _offer: Offer

    def __init__(self, shell: GameShell, *, watching: bool = False) -> None:
        super().__init__(shell)
        self._watching, self._open_cards = watching, True
        self._games: int | None = None
        name, rules, self._wanted_players = remembered_rules(shell.settings)
        self._choose(offer_of(rules, name))
        known, usual = bot_names(), default_bots(TABLE_SEATS[-1])
        last = shell.settings.opponents + list(usual[len(shell.settings.opponents) :])
        for bot in last:
            if bot not in known:
                notice(tr("There is no bot called {text}, so another takes its seat.", text=excerpt(bot)))
        others = (bot if bot in known else spare for bot, spare in zip(last, usual, strict=False))
        self._bots = [COACH, *others]
        self._name = name_field("" if shell.settings.name == YOU else shell.settings.name, tr(YOU))
        self._deal = TextField(
            "", tr("deal number|Any"), most=_DEAL_DIGITS, accepts="0123456789".__contains__
        )

    def draw(self, c: CardCanvas) -> None:
        area = page(c, tr("Watch bots") if self._watching else tr("New game"), self.back)
        rules, table = Rect.around(area.cx, area.cy, min(area.w, 1216), 688).cut_left(560, 24)
        self._draw_rules(c, section(c, rules, tr("Game")))
        self._draw_table(c, section(c, table, tr("the players|Table")))

    def resume(self) -> None:
        """The gallery may have renamed or deleted these rules."""
        self._offer = offer_of(self._rules, self._offer.name)

    @property
    def _rules(self) -> Rules:
        assert isinstance(self._offer.rules, Rules), "the gallery hands over only what it can read"
        return self._offer.rules

    @property
    def _players(self) -> int:
        return nearest_table(self._rules, self._wanted_players)

    def _choose(self, offer: Offer) -> None:
        self._offer, self.focus = offer, "start"

    def _draw_rules(self, c: CardCanvas, area: Rect) -> None:
        shell, rules, players, about = self.shell, self._rules, self._players, self._offer.about
        c.text(about.title, area.x, area.y + 30, DISPLAY, fit=area.w)
        words = Rect(area.x, area.y + 96, area.w, 300)
        if problem := self._offer.problem(players):
            c.paragraph(problem, words, BODY, c.theme.error)
        else:
            facts = f"{about.where} · {length_in_words(rules, players)}"
            c.text(facts, area.x, area.y + 72, BODY, c.theme.muted, fit=area.w)
            if doubt := rules_warning(rules, players):
                c.paragraph(doubt, words, BODY, c.theme.error)
            else:
                c.paragraph(about.difference, words, BODY.sized(18))
            schedule_bars(c, Rect(area.x, area.y + 168, area.w, 120), schedule(rules, players))
            summary = Rect(area.x, area.y + 308, area.w, 160)
            used = c.paragraph(f"{rules_summary(rules, players)}.", summary, SMALL.sized(15), c.theme.muted)
            c.paragraph(scoring_in_words(rules), summary.cut_top(used, 10)[1], SMALL.sized(15), c.theme.muted)
        gallery = partial(Gallery, shell, self._offer, self._wanted_players, self._choose)
        edit = partial(RulesEditor, shell, rules, players, lambda edited: self._choose(offer_of(edited)))
        explain = None if problem else lambda: shell.push(HowToPlay(shell, rules, players))
        words_on_it = tr("Choose another game")
        choose = Button("choose-a-game", words_on_it, lambda: shell.push(gallery()), icon="cards")
        button_row(c, area.inset(0, 70), [choose])
        options = [
            Button("change-the-rules", tr("Change the rules"), lambda: shell.push(edit()), icon="edit"),
            Button("how-to-play", tr("How to play"), explain, "f1"),
        ]
        button_row(c, area.inset(0, 8), options)

    def _draw_table(self, c: CardCanvas, area: Rect) -> None:
        row, rest = area.cut_top(52, 4)
        field = labelled(c, row, tr("Players"), 240)
        if self._rules.partners:
            stepper(c, "players", field, tr("4, in pairs"), None)
        else:
            fitting = [seats for seats in TABLE_SEATS if nearest_table(self._rules, seats) == seats]
            seats = fitting or [self._players]
            segments(c, "players", field, seats, self._players, partial(setattr, self, "_wanted_players"))
        seated = self._bots[0 if self._watching else 1 : self._players]
        characters = iter(cast(seated, taken=[] if self._watching else [self._name.text]))
        rating = None if self._watching else self.shell.rating
        height = min(66, (rest.h - 124 - 100 * self._watching - 52 * bool(rating)) / self._players)
        for seat in range(min(self._players, TABLE_SEATS[-1])):
            row, rest = rest.cut_top(height)
            c.box(row._replace(h=1), c.theme.line)
            person = seat == 0 and not self._watching
            name = "you" if person else next(characters).name
            c.portrait(name, row.x + 21, row.cy, 42)
            if person:
                self._name.draw(c, "name", labelled(c, row.cut_left(56)[1], tr("Your name"), 240))
                continue
            partner = seat == 2 and not self._watching and self._rules.partners
            bot = self._bots[seat]
            about = _about(bot, at_whist=self._rules.partners)
            title = tr("{name}, your partner", name=name) if partner else name
            field = labelled(c, row.cut_left(56)[1], title, 150, about)
            change = partial(self._bots.__setitem__, seat)
            chooser(c, f"seat:{seat}", field, bot_names(), bot, change, bot_title)
        if self._watching:
            row = Rect(area.x, area.bottom - 222, area.w, 52)
            field = labelled(c, row, tr("Games"), 340, tr("With a table of wins"))
            change = partial(setattr, self, "_games")
            segments(c, "games", field, _SERIES, self._games, change, lambda n: str(n or tr("No end")))
            field = labelled(c, Rect(area.x, area.bottom - 172, area.w, 52), tr("Show their cards"), 100)
            toggle(c, "open", field, self._open_cards, partial(setattr, self, "_open_cards"))
        if rating:
            self._draw_suggestion(c, Rect(area.x, area.bottom - 174, area.w, 52), rating)
        row = Rect(area.x, area.bottom - 122, area.w, 52)
        field = labelled(c, row, tr("Deal number"), 240, tr("The same number deals the same cards"))
        self._deal.draw(c, "deal", field)
        start = Rect(area.x, area.bottom - 56, area.w, 48)
        action = None if self._offer.problem(self._players) else self._start
        verb = tr("button|Watch") if self._watching else tr("button: deal the cards|Deal")
        button(c, "start", start, verb, action, key="enter", primary=True)

    def _draw_suggestion(self, c: CardCanvas, row: Rect, rating: Rating) -> None:
        suited = suited_opponents(rating)
        names = listing(map(bot_title, dict.fromkeys(suited)))
        note = tr("For a close game: {levels}", levels=names)
        field = labelled(c, row, tr("For your play so far"), 150, note)
        wanted = [COACH, *islice(cycle(suited), len(self._bots) - 1)]
        seated = self._bots[: self._players] == wanted[: self._players]
        verb = tr("button: already chosen|Seated") if seated else tr("Seat them")
        button(c, "suit-me", field, verb, None if seated else partial(setattr, self, "_bots", wanted))

    def _start(self) -> None:
        shell, rules = self.shell, self._rules
        seed = int(self._deal.text) if self._deal.text else None
        if seed and seed > MAX_SEED:
            raise OhHellError(tr("The largest deal number is {n}.", n=MAX_SEED))
        bots = self._bots[: self._players]
        if self._watching:
            demo = Demo(rules, tuple(bots), seed, self._games)
            shell.go_home(shell.routes.demo(demo, open_cards=self._open_cards))
            return
        name = person_name(self._name.text)
        shell.change_settings(name=name, rules=self._offer.name, opponents=bots[1:])
        shell.go_home(shell.routes.play(start_game(shell.worker, rules, name, bots[1:], seed)))


def _about(bot: str, *, at_whist: bool) -> str:
    return tr(ROSTER[bot].at_whist if at_whist else ROSTER[bot].about) if bot in ROSTER else _describe(bot)
