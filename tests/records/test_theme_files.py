import pytest

from ohhell.core.errors import OhHellError
from ohhell.records.themes import OHSC_KEYS, read_theme, read_theme_names
from tests.support.fixtures import STORED
from tests.support.fuzz import damaged_bytes, is_one_line

FILE = STORED / "themes" / "evening.ohsctheme"
TEXT = FILE.read_text(encoding="utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.ohsctheme"


def test_the_stored_theme_still_reads():
    colors, problems = read_theme(FILE)
    assert (tuple(colors), colors["background"], problems) == (OHSC_KEYS, (8, 10, 20), [])


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace(" ", "\t").encode(),
        TEXT.replace(" ", ", ").encode(),
        TEXT.replace(" ", "   ").replace("\n", " \n\n ").encode(),
        TEXT.upper().encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        ("# Mine\n" + TEXT.replace("popupbackground", "Popup_Background =")).encode(),
    ],
    ids=["tabs", "commas", "spaces", "capitals", "windows", "no mark", "comment"],
)
def test_how_it_was_typed_or_saved_makes_no_difference(path, data):
    path.write_bytes(data)
    assert read_theme(path) == read_theme(FILE)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("text 1 2", "expected a key, then red"),
        ("text 1 2 3 4", "expected a key, then red"),
        ("text 1 2 256", "'256' is not a whole number"),
        ("text -1 2 3", "'-1' is not a whole number"),
        ("backgroud 1 2 3", "did you mean 'background'"),
    ],
)
def test_a_bad_line_is_reported_by_file_and_number_and_the_rest_counts(path, line, words):
    path.write_text(f"line 1 2 3\n\n{line}\np1 4 5 6", encoding="utf-8")
    colors, [problem] = read_theme(path)
    assert colors == {"line": (1, 2, 3), "p1": (4, 5, 6)}
    assert problem.startswith(f"{path}: line 3: ") and words in problem


def test_the_index_finds_a_file_whatever_its_case_and_with_or_without_its_suffix(path):
    path.write_text(" A.OHSCTHEME :\tRed: #1\nb:Blue\nc:Gone\nnonsense", encoding="utf-16")
    names, problems = read_theme_names(path, ["a.ohsctheme", "b.ohsctheme"])
    assert names == {"a.ohsctheme": "Red: #1", "b.ohsctheme": "Blue"}
    assert "line 3: there is no file 'c'" in problems[0] and "line 4" in problems[1]


def test_an_empty_file_is_reported(path):
    path.write_text("# Nothing yet", encoding="utf-8")
    assert read_theme(path) == ({}, [f"{path}: it gives no colours"])


def test_limits(path):
    path.write_bytes(b"x\n" * 40_000)
    assert "too many bad lines" in read_theme(path)[1][-1]
    path.write_text(" " * 100_001, encoding="utf-8")
    with pytest.raises(OhHellError, match="larger than the limit"):
        read_theme(path)


def test_a_damaged_file_gives_real_colours_and_one_line_messages(path):
    for data in damaged_bytes(FILE.read_bytes(), 400):
        path.write_bytes(data)
        try:
            colors, problems = read_theme(path)
            problems += read_theme_names(path, ["a.ohsctheme"])[1]
        except OhHellError as error:
            colors, problems = {}, [str(error)]
        assert all(map(is_one_line, problems))
        assert all(len(color) == 3 and 0 <= min(color) <= max(color) <= 255 for color in colors.values())
