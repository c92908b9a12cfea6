import csv
import io

from ohhell import WHIST, Rules
from ohhell.core.sheet import HandResult, Sheet
from ohhell.records.sheets import sheet_to_csv


def rows_of(sheet):
    return list(csv.reader(io.StringIO(sheet_to_csv(sheet).encode().decode("utf-8-sig"))))


def test_a_row_a_hand_then_totals_with_negative_scores_as_numbers():
    hands = (
        HandResult(2, "H", (0, 1), (1, 1), (-10, 11)),
        HandResult(1, None, (None, 0), (None, 1), (0, -10)),
    )
    assert rows_of(Sheet(Rules(scoring="ohsc"), ("A", "B"), hands, True))[1:] == [
        ["1", "2", "H", "0", "1", "-10", "1", "1", "11"],
        ["2", "1", "", "", "", "0", "0", "1", "-10"],
        ["Total", "", "", "", "", "-10", "", "", "1"],
    ]


def test_names_stay_text_and_none_can_begin_a_formula():
    sheet = Sheet(WHIST, ("=1+1", 'a,"b"', "Zoë", "@Юля"), (), False)
    assert rows_of(sheet)[0][4::2] == ["Points: =1+1", 'Points: a,"b"', "Points: Zoë", "Points: @Юля"]
    assert sheet_to_csv(sheet).encode().startswith(b"\xef\xbb\xbf")
