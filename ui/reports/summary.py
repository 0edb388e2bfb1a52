"""The people within some areas, on one printed page."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from matplotlib.figure import Figure as Picture

from ...algorithms.core.journal import Chart, Journal, Table
from ...algorithms.core.translation import tr
from ...algorithms.exposure.figures import Figure
from ...algorithms.exposure.question import Answer
from .charts import draw
from .pages import render_page
from .summary_map import draw_map

# What fits on A4 and on Letter.
MOST_ROWS = 9
MOST_AREAS = 5
MOST_CARDS = 4
MOST_CURVES = 3
NAME_LENGTH = 40
CELL_LENGTH = 24
WARNING_LINES, WARNING_WIDTH = 6, 105
ASSUMPTION_LINES, ASSUMPTION_WIDTH = 58, 60  # in two columns of small type


def render_summary(answer: Answer) -> str:
    """The figures are for all the areas together, with an overlap counted once."""
    question = answer.question
    whole = question.all_together().answer(Journal())
    hours = question.hours or _busiest_hour(whole)
    figures = [figure for figure in whole.counts if figure.hour in (None, *hours)]
    at_hour = [figure for figure in figures if figure.hour in hours[:1]]
    at_night = [figure for figure in figures if figure.hour is None and (figure.group or figure is figures[0])]
    cards = [*at_hour[:2], *at_night][:MOST_CARDS]
    rows = sorted(figures, key=lambda figure: (figure not in cards, figure.group is not None))[:MOST_ROWS]
    name = question.names[0] if len(question.names) == 1 and not question.names[0].isdigit() else question.polygons.name
    warnings, lines = _fit([doubt.text(0) for doubt in whole.doubts], WARNING_LINES, WARNING_WIDTH, "warning")
    # A line of the warnings or the table takes the room of three small ones, and the warnings' box takes two lines.
    room = ASSUMPTION_LINES - 3 * (lines + 2 * bool(warnings) + max(len(rows) - 5, 0))
    return render_page(
        "summary.html",
        title=tr("People within {name}").format(name=_short(name, NAME_LENGTH)),
        cards=[(_short(figure.label), _people(whole.counts[figure].value[0])) for figure in cards],
        warnings=warnings,
        basis=answer.basis,
        map=draw_map(whole.tally, question.polygons, question.estimates.layer.numbers(cards[0].field)),
        map_title=_short(cards[0].label),
        curve=_day_curve(whole),
        figures=_figure_table(whole, [figure for figure in figures if figure in rows], len(figures) > len(rows)),
        areas=_area_table(answer, cards[0]),
        assumptions=_fit(answer.basis.assumptions, room, ASSUMPTION_WIDTH, "assumed")[0],
    )


def _people(value: float) -> str:
    return f"{value:,.0f}" if np.isfinite(value) else "–"


def _span(low: float, high: float) -> str:
    return f"{_people(low)} – {_people(high)}" if np.isfinite(low) else "–"


def _short(text: str, length: int = CELL_LENGTH) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _fit(texts: Sequence[str], lines: int, width: int, field: str) -> tuple[list[str], int]:
    """The texts that fit, and the lines that they take. Counting bytes allows for wide Chinese characters."""
    used = list(accumulate(len(text.encode()) // width + 1 for text in texts))
    kept = [text for text, so_far in zip(texts, used, strict=True) if so_far <= lines]
    if len(kept) < len(texts):
        kept.append(tr("The table's field '{field}' has {n} more.").format(n=len(texts) - len(kept), field=field))
    return kept, min(max(used, default=0), lines + 1)


def _busiest_hour(whole: Answer) -> list[int]:
    people = {f.hour: np.nan_to_num(c.value[0]) for f, c in whole.counts.items() if f.hour is not None and not f.group}
    return [max(people, key=people.__getitem__)] if people else []


def _day_curve(whole: Answer) -> Picture | None:
    series: dict[str, list[float]] = {}
    for figure, count in whole.counts.items():
        if figure.hour is not None:
            label = figure.group.label if figure.group else tr("Everyone")
            series.setdefault(label, [np.nan] * 24)[figure.hour] = count.value[0]
    if not series:
        return None
    shown = dict(list(series.items())[:MOST_CURVES])
    picture = draw(Chart("", "line", np.arange(24), shown, tr("Hour"), tr("People")))
    picture.axes[0].set_ylim(0, 1.08 * np.nan_to_num(list(shown.values())).max() or 1)
    return picture


def _figure_table(whole: Answer, figures: list[Figure], has_more: bool) -> Table:
    rows, tally = [], whole.tally
    for figure in figures:
        count, has_interval = whole.counts[figure], figure is whole.question.figures[0]
        interval = _span(whole.interval[0][0], whole.interval[1][0]) if whole.interval and has_interval else "–"
        rows.append([_short(figure.label), _people(count.value[0]), _span(count.least[0], count.most[0]), interval])
    caption = tr(
        "The data covers {share:.0%} of the area. Buildings: {n:,.0f}; without an estimate: {missing:,.0f}."
    ).format(share=tally.coverage[0], n=tally.buildings[0], missing=tally.without_estimate[0])
    if np.isfinite(tally.unplaced[0]):
        caption += " " + tr("Unplaced people of its zones: {n:,.0f}.").format(n=tally.unplaced[0])
    caption += " " + tr("Edge rules: from the buildings wholly inside to all those touched.")
    if has_more:
        caption += " " + tr("The table of the areas has more figures.")
    header = ["", tr("Estimate"), tr("Edge rules"), tr("90% interval")]
    return Table(tr("All figures"), header, rows, caption)


def _area_table(answer: Answer, figure: Figure) -> Table | None:
    names, tally, count = answer.question.names, answer.tally, answer.counts[figure]
    if len(names) == 1:
        return None
    largest = np.argsort(-np.nan_to_num(count.value, nan=-1), kind="stable")[:MOST_AREAS]
    rows = [
        [
            _short(names[i], CELL_LENGTH - 8),
            _people(count.value[i]),
            _span(count.least[i], count.most[i]),
            f"{tally.coverage[i]:.0%}",
        ]
        for i in largest
    ]
    caption = tr("{shown} of {n:,} areas. Each is counted on its own; the other figures count an overlap once.").format(
        shown=len(rows), n=len(names)
    )
    header = [tr("Area"), tr("Estimate"), tr("Edge rules"), tr("Covered")]
    return Table(tr("By area: {figure}").format(figure=_short(figure.label)), header, rows, caption)
