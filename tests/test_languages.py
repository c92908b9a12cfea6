"""The catalogues, and the machinery that speaks them."""

import json
import plistlib
import shutil
from datetime import date
from pathlib import Path

import pytest

from ohhell import Budget, language, system
from ohhell.app.play.games import daily_game
from ohhell.app.settings import load_settings
from ohhell.bots.registry import load_bot
from ohhell.bots.wire.messages import request_from_data, request_to_data
from ohhell.cli.main import main
from ohhell.core.view import view
from ohhell.kit.raster import stamps
from ohhell.kit.shapes import Text
from ohhell.language import languages, speaking, tr, use_language
from ohhell.records.game import game_to_json
from ohhell.screens.shared.canvas import CardShape
from ohhell.text.moves import card_chip
from ohhell.words import date_text, listing, numeral
from ohhell_art.colors import from_hex
from ohhell_art.deck import suit_ink
from tools import messages
from tools.harness.driver import Driver, InlineWorker
from tools.harness.staging import staged
from tools.pictures.tour import last_to_follow, sit


@pytest.mark.parametrize("code", ["de", "es", "fr", "nl", *set(languages()) - {"en", "de", "es", "fr", "nl"}])
def test_no_message_is_missing_or_stale_or_has_the_wrong_places(code):
    problems = list(messages.problems(messages.read(code)))
    assert not problems, f"{len(problems)} problems; run `python -m tools.messages check {code}`"


def test_the_check_finds_each_fault():
    catalog = messages.made_up("it")
    assert not list(messages.problems(catalog))
    catalog["Hand {n}"].string, catalog["Settings"].string = "Mano {numero}", ""
    catalog.add("No longer said", "Non più")
    del catalog["Profile"]
    assert sorted(problem.partition(" ")[2] for problem in messages.problems(catalog)) == [
        "has the wrong places: Hand {n}",
        "is missing: Profile",
        "is missing: Settings",
        "is stale: No longer said",
    ]


@pytest.fixture(scope="session")
def catalogue(tmp_path_factory):
    """A fifth language, which lacks one message and has a queen of its own."""
    catalog = messages.made_up("it")
    catalog["Profile"].string = ""
    catalog.get("Q", "a queen’s corner").string = "D"
    messages.write(catalog, folder := tmp_path_factory.mktemp("locales"))
    return folder / "it.po"


@pytest.fixture
def fifth(catalogue, monkeypatch):
    monkeypatch.setattr(language, "FOLDER", catalogue.parent)


def test_a_fifth_language_is_one_file_and_what_it_lacks_is_in_english(fifth):
    assert languages() == ["en", "it"]
    use_language("it")
    assert "ø" in tr("Settings") and tr("Profile") == "Profile" and card_chip("QH") == "D♥"
    assert (listing("abc"), numeral(-1234.5, ",.1f")) == ("a, b e c", "−1.234,5")
    assert date_text(date(2026, 3, 14)) == "14 marzo 2026"


def test_a_translator_merges_lines_and_hears_of_the_bad_ones():
    catalog = messages.update(messages.new_catalog("de"))
    hand, cards = (messages.key_of(catalog[english]) for english in ("Hand {n}", "{n} card"))
    faults = list(
        messages.merge(catalog, [f"{hand} Runde {{x}}", f"{cards} eine Karte || {{n}} Karten", "zz Nein"])
    )
    assert len(faults) == 2 and not catalog["Hand {n}"].string
    assert catalog["{n} card"].string == ("eine Karte", "{n} Karten")


def test_the_compiled_copy_is_made_again_when_it_is_stale_or_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    head = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\nmsgid "Hint"\n'
    for word, damage in (("Ena", False), ("Dva", True), ("Dva", False)):
        monkeypatch.delitem(language._catalogues, "sl", raising=False)
        (tmp_path / "sl.po").write_text(f'{head}msgstr "{word}"\n')
        use_language("sl", tmp_path / "cache")
        assert tr("Hint") == word
        (copy,) = (tmp_path / "cache").iterdir()
        copy.write_bytes(copy.read_bytes()[: -9 if damage else None])


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANGUAGE": "ja:nl_BE", "LANG": "fr_FR"}, "nl"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_auto_follows_the_system(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    use_language("auto")
    assert language.language() == code


def test_a_mac_and_windows_are_asked_in_their_own_ways(monkeypatch, tmp_path):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["fr-CA", "en"]}))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(system, "NAME", "darwin")
    assert system.preferred_languages() == ["fr_CA", "en"]

    class Windows:
        class kernel32:
            GetUserDefaultUILanguage = staticmethod(lambda: 0x0813)

    monkeypatch.setattr(system, "NAME", "win32")
    monkeypatch.setattr(system.ctypes, "windll", Windows, raising=False)
    assert system.preferred_languages() == ["nl_BE"]


def test_a_language_that_is_not_there_is_named(home):
    home.mkdir()
    (home / "settings.json").write_text('{"language": "xx"}')
    settings, (problem,) = load_settings()
    assert settings.language == "auto" and "'xx' is not allowed" in problem


def test_settings_changes_it_at_once_in_the_middle_of_a_game(fifth, home):
    driver = Driver()
    driver.shell.push(driver.shell.routes.settings())
    sit(driver, home, staged(last_to_follow))
    driver.keys("h")
    driver.shell.push(driver.shell.routes.settings())
    driver.click("language:left")
    driver.keys("escape")
    assert load_settings()[0].language == "it"
    english = {message.id for message in messages.template() if len(message.id) > 3}
    assert not english & set(driver.texts) and not driver.shows("You")
    assert not [
        text for text in driver.texts if len(text.split()) > 3 and "ø" not in text.lower() and "·" not in text
    ]
    c = driver.shell.new_canvas()
    c.card("QH", 0, 0, 100)
    assert [shape.letter for shape in c.shapes if isinstance(shape, CardShape)] == ["D"]


def test_a_saved_game_is_the_same_in_every_language(fifth, home):
    def saved(code):
        use_language(code)
        session = daily_game(InlineWorker(), date(2026, 3, 14), "You")
        while session.record.hands_dealt < 1 or len(session.record.state.hand.plays) < 9:
            if session.persons_turn:
                session.move(session.table().view.legal[0])
            else:
                session.deal() if session.deal_due else session.bot_move(wait=True)
        session.close()
        shutil.rmtree(home / "games")
        return json.loads(game_to_json(session.record)) | {"started": None, "saved": None}

    game = saved("it")
    assert game["reasons"] and game == saved("en")


def test_a_bot_gives_its_reason_in_the_language_of_the_request(fifth):
    seen = view(staged(last_to_follow).state, 0)
    request = json.loads(json.dumps(request_to_data(seen, Budget(language="it"))))
    assert request["language"] == "it" and "language" not in request_to_data(seen, Budget())
    assert "ø" in load_bot("steady").choose(*request_from_data(request)).reason
    with speaking("it"):
        assert "ø" not in load_bot("steady").choose(seen, Budget()).reason


def test_the_flag_translates_and_json_is_in_english_without_it(fifth, capsys, monkeypatch):
    assert main(["ideas", "--language", "it"]) == 0 and "ø" in capsys.readouterr().out
    monkeypatch.setenv("LANGUAGE", "it")
    assert main(["rules", "wizard"]) == 0 and "ø" in capsys.readouterr().out
    assert main(["ideas", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["name"] == "Count your tricks"


def test_a_card_in_a_sentence_is_a_chip_in_its_suits_ink():
    c = Driver().shell.new_canvas()
    c.paragraph("Lead the Q♥, and then 10♠.", c.rect._replace(w=120))
    inks = {
        stamp.source.arguments[0]: stamp.color[:3]
        for shape in c.shapes
        if isinstance(shape, Text)
        for stamp in stamps(shape, 1)
    }
    assert len(c.shapes) > 1
    assert (inks["Q♥"], inks["10♠"]) == (from_hex(suit_ink("H", False)), from_hex(suit_ink("S", False)))
