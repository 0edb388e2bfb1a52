"""What is said of the people in areas, hazard classes and raster cells."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ...algorithms.core.arrays import Floats, Mask, Texts
from ...algorithms.core.journal import Journal
from ...algorithms.core.layer import Layer, Raster
from ...algorithms.core.translation import tr
from ...algorithms.exposure.coverage import features_left_out
from ...algorithms.exposure.estimates import EVERYONE, Estimates, Figure
from ...algorithms.exposure.hazard import Exposure
from ...algorithms.exposure.raster import Rasteriser
from ...algorithms.exposure.settings import EdgeRule
from ...algorithms.exposure.within import Answer, Count, Question

LEAST_COVERAGE = 0.95
# A gap matters from this share of an area's buildings or people.
NOTABLE_GAP = 0.01
# The edge rules disagree notably when their range is this share of the largest figure.
NOTABLE_RANGE = 0.25


@dataclass(frozen=True, eq=False)
class Caveat:
    """Something to check in the areas where it `applies`."""

    applies: Mask
    template: str
    value: Floats
    label: str = ""

    def text(self, area: int) -> str:
        return self.template.format(value=self.value[area], label=self.label)


def rounded(count: Count, area: int = 0) -> tuple[str, str]:
    """A figure and its interval, with no more digits than are known. The interval is "" where there is none."""
    value, low, high = count.value[area], count.low[area], count.high[area]
    if not np.isfinite(value):
        return "–", ""
    doubt = (high - low) / 5 if np.isfinite(low) else value / 20
    step = 10 ** math.floor(math.log10(max(doubt, 1)))
    value, low, high = (round(number / step) * step for number in np.nan_to_num([value, low, high]).tolist())
    return f"{value:,}", tr("{low:,} to {high:,}").format(low=low, high=high) if high > low else ""


def two_digits(people: Floats) -> Floats:
    step = 10 ** np.maximum(np.floor(np.log10(np.fmax(people, 1))) - 1, 0)
    return np.round(people / step) * step


def with_day(text: str, estimates: Estimates) -> str:
    facts = estimates.layer.facts
    parts = [facts[key] for key in ("day_type", "scenario") if facts.get(key)]
    return f"{text} ({', '.join(parts)})" if parts else text


def part_warning(buildings: Layer) -> str:
    """Empty unless the layer is known to be only a part of the estimate."""
    text = tr("A selection or a filter leaves out {n:,} buildings of the estimate. Their people are not counted.")
    return text.format(n=missing) if (missing := features_left_out(buildings)) else ""


def class_names(thresholds: Sequence[float]) -> Texts:
    between = [tr("{low:g} to {high:g}").format(low=low, high=high) for low, high in pairwise(thresholds)]
    lowest = tr("Below {value:g}") if thresholds[0] else tr("{value:g} or less")
    highest = tr("{value:g} or more") if thresholds[-1] or len(thresholds) > 1 else tr("Above {value:g}")
    ends = lowest.format(value=thresholds[0]), highest.format(value=thresholds[-1])
    return np.array([ends[0], *between, ends[1], tr("No data")], dtype=object)


def caveats(answer: Answer, question: Question) -> list[Caveat]:
    estimates, counts = question.estimates, answer.counts
    residents = counts[estimates.main]
    notable = np.maximum(NOTABLE_GAP * np.nan_to_num(residents.value), 0.5)
    # An office on the edge is empty at night, so every hour is looked at.
    everyone = [count for figure, count in counts.items() if figure.series == EVERYONE or count is residents]
    least, most = np.array([count.least for count in everyone]), np.array([count.most for count in everyone])
    cut = np.where(most - least > np.maximum(NOTABLE_RANGE * most, 1), most - least, 0).max(axis=0)
    if estimates.zones:
        uncovered = tr("The data covers only {value:.0%} of the area; people in the rest are not counted.")
    else:
        uncovered = tr(
            "Only {value:.0%} of the area lies among the estimated buildings. Give the zones to tell empty land "
            "from missing data."
        )
    part = part_warning(estimates.layer)
    found = [
        Caveat(np.full(len(cut), bool(part)), part, cut),
        Caveat(answer.coverage < LEAST_COVERAGE, uncovered, answer.coverage),
        Caveat(
            answer.without_estimate > NOTABLE_GAP * answer.buildings,
            tr("Buildings without an estimate are not counted: {value:,.0f}."),
            answer.without_estimate,
        ),
        Caveat(
            answer.unplaced >= notable,
            tr("{value:,.0f} people of its zones are in none of the buildings, and some may live here."),
            answer.unplaced,
        ),
        Caveat(
            cut > 0,
            tr("The edge rule matters: the buildings on the edge hold up to {value:,.0f} people."),
            two_digits(cut),
        ),
    ]
    # One hour stands for the others, which would repeat its warning.
    first_hour = [figure for figure in counts if figure.hour is not None][:1]
    lacking = tr("'{label}' is not known for buildings with {value:,.0f} residents.")
    for figure in [*(figure for figure in counts if figure.hour is None), *first_hour]:
        found.append(Caveat(counts[figure].unknown >= notable, lacking, counts[figure].unknown, figure.label))
    return [caveat for caveat in found if caveat.applies.any()]


def nodata_warning(by_class: Answer, figure: Figure) -> list[str]:
    people = by_class.counts[figure].value[-1]
    text = tr("The raster has no data for buildings with {n:,.0f} people. They count neither as exposed nor as safe.")
    return [text.format(n=two_digits(people))] if people >= 0.5 else []


def report_hazard(raster: Raster, exposure: Exposure, by_class: Answer, question: Question, journal: Journal) -> None:
    figure, names = question.headline, class_names(exposure.thresholds)
    if len(raster.values) > 1:
        journal.assume(tr("Raster '{layer}' has several bands, and the first was read.").format(layer=raster.name))
    if exposure.filled:
        text = tr(
            "The raster leaves buildings out as NoData. They take the highest class along their walls (holes: {n:,})."
        )
        journal.assume(text.format(n=exposure.filled))
    parts = [f"{name}: {rounded(by_class.counts[figure], row)[0]}" for row, name in enumerate(names[:-1])]
    journal.info(f"{figure.label}. {'; '.join(parts)}.")
    for text in nodata_warning(by_class, figure):
        journal.warn(text)


def assumptions(answer: Answer, question: Question) -> list[str]:
    """Those of the counting itself."""
    estimates = question.estimates
    by_hour = {figure.series for figure in estimates.values if figure.hour is not None}
    night_only = [f.series for f in estimates.values if f.name.startswith("g_") and f.series not in (*by_hour, f.name)]
    texts = {
        tr("Known only at night, by home: {groups}.").format(groups="; ".join(night_only)): by_hour and night_only,
        tr(
            "Where a zone's total does not hold, the interval adds up its buildings' errors in full."
        ): answer.loose.any(),
        tr("A building on the edge counts by the share of its footprint that is inside."): question.rule
        == EdgeRule.SHARE,
        tr(
            "The buildings are points, so the edge rules agree and their range says nothing."
        ): not estimates.layer.area.any(),
        tr("No zones were given, so people whom the estimate could not place are not reported."): not estimates.zones,
    }
    return [text for text, holds in texts.items() if holds]


def report_answer(answer: Answer, question: Question, names: Texts, journal: Journal) -> tuple[Texts, list[str]]:
    """Warns once for each kind of caveat. Returns each area's own warnings, and the assumptions."""
    texts = np.full(len(names), "", dtype=object)
    for caveat in caveats(answer, question):
        rows = np.flatnonzero(caveat.applies).tolist()
        texts[rows] = [f"{texts[row]} {caveat.text(row)}".strip() for row in rows]
        message = tr("Area {name}: {warning}").format(name=names[rows[0]], warning=caveat.text(rows[0]))
        if len(rows) > 1:
            message += " " + tr("Other areas like it: {n:,}; see the field 'warning'.").format(n=len(rows) - 1)
        journal.warn(message)
    for figure, count in answer.counts.items() if len(names) == 1 else ():
        if (question.hours or figure.hour is None) and np.isfinite(count.value[0]):
            value, interval = rounded(count)
            line = tr("{figure}: {value} (90% interval {interval}).") if interval else tr("{figure}: {value}.")
            journal.info(line.format(figure=figure.label, value=value, interval=interval))
    for text in (assumed := assumptions(answer, question)):
        journal.assume(text)
    return texts, assumed


def report_raster(cells: Rasteriser, bands: Mapping[str, Floats], journal: Journal) -> float:
    """Accounts for the first band's people, and returns their number."""
    field, values = next(iter(bands.items()))
    placed = np.diff(cells.shares.indptr) > 0
    total = float(np.nansum(values[placed]))
    journal.info(
        tr("The raster has {columns:,} by {rows:,} cells, and holds {total:,.0f} people in '{field}'.").format(
            columns=cells.grid.columns, rows=cells.grid.rows, total=total, field=field
        )
    )
    if (lost := np.nansum(values[~placed])) > 0:
        journal.warn(tr("{n:,.0f} people are in buildings without a shape, and are not in the raster.").format(n=lost))
    if missing := np.isnan(values).sum():
        journal.warn(
            tr("Buildings without an estimate: {n:,}. A cell with only such buildings is nodata.").format(n=missing)
        )
    return total
