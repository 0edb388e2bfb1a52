import numpy as np
import pandas as pd
import pytest
import shapely

from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.core.numeric_fields import read_counts, read_measures
from inhabit.algorithms.core.parsing import parse

NAN = float("nan")


def column(*values):
    return Layer.of("table", [None] * len(values), {"x": pd.Series(values, dtype=object).infer_objects()})


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[("6.5", 6.5), ("6,5", 6.5), (" 7 ", 7), ("+7", 7), ("−3", -3), ("１２", 12), ("1e3", 1000), ("'12", 12)],
        *[("12 m", 12), ("12.5m", 12.5), ("12,5 M", 12.5), ("80 m²", 80), ("80m2", 80), ("6层", 6), ("1.2万", 12000)],
        *[("3;4", 3.5), ("3; 4; 8", 5), ("3-4", 3.5), ("10 m;12 m", 11), (".5", 0.5), ("0,123", 0.123)],
        *[("1 234", 1234), ("1\u00a0234", 1234), ("1\u202f234,5", 1234.5), ("1'234", 1234), ("1,23,456", 123456)],
        *[("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1.234.567", 1234567), ("1234,567", 1234.567)],
        *[("100'", 30.48), ("100 ft", 30.48), ("7'6\"", 2.286), ("7′6″", 2.286), ("1000 sq ft", 92.90304)],
        *[(mark, NAN) for mark in ("", " ", "-", "..", ":", "*", "x", "(X)", "<5", "N/A", "#N/A", "NULL", "inf", None)],
    ],
)
def test_a_number_as_people_type_it(text, number):
    assert column(text, "1").numbers("x")[0] == pytest.approx(number, nan_ok=True)


@pytest.mark.parametrize(
    ("texts", "first"),
    [
        (["1,234", "6,5"], 1.234),
        (["1,234", "6.5"], 1234),
        (["1.234", "0.5"], 1.234),
        (["1.234", "6,5"], 1234),
        (["1,234", "1,234,567"], 1234),
        (["1.234", "2.000,5"], 1234),
    ],
)
def test_the_rest_of_the_column_settles_a_doubtful_mark(texts, first):
    assert column(*texts).numbers("x")[0] == first


@pytest.mark.parametrize("texts", [["5,678", "1,234"], ["5.678", "1.234"], ["5,678", "1234"]])
def test_a_mark_that_nothing_settles_is_refused(texts):
    with pytest.raises(InputError, match=f"'table', field 'x', feature 1: '{texts[0]}' is ambiguous"):
        read_counts(column(*texts), "x", Journal())


@pytest.mark.parametrize("text", ["1,234", "1.234"])
def test_a_mark_among_whole_counts_is_thousands_and_says_so(text):
    journal = Journal()
    assert read_counts(column("980", text), "x", journal).tolist() == [980, 1234]
    assert "feature 2" in journal.notes[0].text


@pytest.mark.parametrize("dtype", [float, np.float32])
def test_thousands_that_were_stored_as_decimals_are_restored(dtype):
    journal, layer = Journal(), Layer.of("table", [None] * 5, {"x": np.array([980, 1.234, 0, 640, 2.4], dtype)})
    assert read_counts(layer, "x", journal).tolist() == [980, 1234, 0, 640, 2400]
    assert "'1.234' was read as 1234" in journal.notes[0].text


@pytest.mark.parametrize("values", [[1.415, 2.621], [1.415, 2.0, 3.207], [980, 640, 1.875, 2.0], [850, 640, 2.4]])
def test_decimals_that_may_be_thousands_are_refused(values):
    with pytest.raises(InputError, match="could separate thousands or decimals"):
        read_counts(column(*values), "x", Journal())


@pytest.mark.parametrize(
    ("values", "side"),
    [
        ([980.0, 612.125, 0.5], 5000),
        ([12.34567, 800.0], 5000),
        ([1234.567, 1.234], 5000),
        ([8.5, 13.0, 2.25], 5000),
        ([12.345, 7.251, 3.0], 100),
        ([312.456, 87.121], 700),
    ],
)
def test_fractions_of_people_pass(values, side):
    cells = Layer.of("cells", [shapely.box(0, 0, side, side)] * len(values), {"x": values})
    assert read_counts(cells, "x", Journal()).tolist() == values


@pytest.mark.parametrize("text", ["10+", "10 +", ">10", "≥ 10", "10 or more", "10階", "10층", "10层以上", "10+ floors"])
def test_floors_with_an_open_end_are_at_least_that(text):
    assert read_measures(column(text, "2"), "x", Journal(), small=True).tolist() == [10, 2]


def test_heights_never_reach_thousands():
    assert read_measures(column("35.600", "9"), "x", Journal(), small=True).tolist() == [35.6, 9]


@pytest.mark.parametrize("text", ["many", "3;4", "1-4", "12 apples", "1,2,3", "2020-01-01", "12 34", "1_000"])
def test_a_stray_word_in_a_count_stops_the_run(text):
    with pytest.raises(InputError, match=r"feature 2: .* is not a number"):
        read_counts(column("5", text), "x", Journal())


def test_a_stray_word_among_floors_is_missing_and_named():
    journal = Journal()
    np.testing.assert_equal(read_measures(column("2", "tall", "3"), "x", journal), [2, NAN, 3])
    assert "tall (features 2)" in journal.notes[0].text
    with pytest.raises(InputError, match="no numbers"):
        read_measures(column("tall", "low"), "x", journal)


@pytest.mark.parametrize(("thousands", "decimal"), [(",", "."), (".", ","), (" ", ","), ("'", "."), ("", ",")])
def test_any_locale_gives_the_numbers_back(thousands, decimal):
    values = (10 ** np.random.default_rng(1).uniform(-1, 8, 300)).round(2)
    texts = [f"{value:,.2f}".translate({ord(","): thousands, ord("."): decimal}) for value in values]
    np.testing.assert_array_equal(column(*texts).numbers("x"), values)


def test_floors_above_a_ground_floor():
    column = pd.Series(["G+5", "R + 3", "PB+2", "10+"])
    assert parse(column, str, "small").values.tolist() == [6, 4, 3, 10]


@pytest.mark.parametrize("step", [5, 10, 50, 100])
def test_thousands_dots_in_rounded_counts(step):
    people = np.round(np.array([1410, 2320, 2000, 4780, 3150, 5260, 850, 620, 410, 930, 170]) / step) * step
    layer = Layer.of("zones", np.full(11, None), {"n": np.where(people > 999, people / 1000, people)})
    assert read_counts(layer, "n", Journal()).tolist() == people.tolist()
