import base64
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from inhabit.algorithms.core.journal import Chart, Journal, Table
from inhabit.ui import palette
from inhabit.ui.reports.html.charts import draw
from inhabit.ui.reports.html.pages import cell, cells
from inhabit.ui.reports.html.report import render_report

KINDS = ("line", "stacked", "bars", "stacked_bars", "scatter", "histogram", "small_multiples")


def report_of(*exhibits):
    journal = Journal()
    for exhibit in exhibits:
        journal.show(exhibit)
    return render_report("Run", journal, [])


def figure_text(page):
    figures = [base64.b64decode(data) for data in re.findall('svg\\+xml;base64,([^"]+)', page)]
    return [text.strip() for svg in figures for text in ElementTree.fromstring(svg).itertext()]


def test_warnings_come_first_then_people_assumptions_results_stages_and_settings():
    journal = Journal(facts={"census_total": "12000.0", "placed_total": "11950", "unplaced_total": "50"})
    journal.part(0, 0.1, "Exhibit only").show(Table("First table", ["a"], [[1]]))
    late = journal.part(0.1, 1, "Late stage")
    late.info("a note")
    late.show(Table("Second table", ["a"], [[1]]))
    late.assume("an assumption")
    late.warn("a warning")
    journal.named("Residents").info("the result")
    page = render_report("Run", journal, [("Seed", 77)]).split("</nav>")[1]
    order = ["a warning", "12,000", "11,950", "an assumption", "the result", "First table", "a note", "Second", "77"]
    assert sorted(order, key=page.index) == order
    assert not re.search(r"(src|href)=.(?!data:|#)", page)


def test_users_text_stays_text():
    evil = "<script>alert(1)</script>"
    journal = Journal().part(0, 1, evil)
    journal.warn(evil)
    journal.show(Table(evil, [evil], [[evil]], evil))
    journal.show(
        Chart(evil, "bars", ["$x^$", "住宅\x01", evil], {"_a": [1, 2, 3], r"$\b$": [3, 2, 1]}, evil, "$", evil)
    )
    page = render_report(evil, journal, [(evil, evil)])
    assert "<script" not in page
    assert {"$x^$", "住宅", evil, "_a", r"$\b$"} <= set(figure_text(page))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("values", [[], [np.nan, np.nan], [0, 0], [5]])
def test_charts_survive_data_with_nothing_to_show(kind, values):
    assert report_of(Chart("T", kind, np.arange(len(values)), {"a": values})).count("<img") == 1


def test_a_million_values_make_a_small_page():
    values = np.random.default_rng(0).lognormal(2, 1.3, 1_000_000)
    charts = [Chart("T", kind, values, {"a": values[::-1]}) for kind in ("scatter", "histogram")]
    assert len(report_of(*charts, Table("T", ["a"], [[1]] * 100_000))) < 300_000


def test_a_histogram_counts_every_value_and_home_keeps_its_colour():
    values = np.random.default_rng(0).lognormal(2, 2, 5000)
    (steps,) = draw(Chart("T", "histogram", None, {"Home": values})).axes[0].patches
    assert steps.get_data().values.sum() == 5000
    (line,) = draw(Chart("T", "line", None, {"Home": [1, 2]})).axes[0].lines
    assert line.get_color() == palette.HOME


def test_numbers_are_rounded_for_reading():
    values = [1234.6, 99.96, 12.345, 0.12345, -1e-9, np.int64(5000), np.float32("nan"), None, "007"]
    assert list(map(cell, values)) == ["1,235", "100", "12.3", "0.123", "0", "5,000", "–", "–", "007"]


def test_a_column_of_tenths_lines_up():
    assert cells([[100.0, 3, 0.25], [99.9, 4, 1.0], [None, 5, 2.0]]) == [
        ("100.0", "3", "0.25"),
        ("99.9", "4", "1"),
        ("–", "5", "2"),
    ]
