"""The panel's questions and their answers. It loads the methods, so it is imported at the first question."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry
from scipy import sparse

from ...algorithms.core.arrays import Ints
from ...algorithms.core.hours import HOURS
from ...algorithms.core.layer import Layer
from ...algorithms.core.translation import tr
from ...algorithms.exposure.estimates import EVERYONE, OLDER, PUPILS, Estimates
from ...algorithms.exposure.sites import SITE_OF_KIND, building_names
from ...algorithms.exposure.within import Answer, Question, count_within, shares_of, tally
from .. import palette
from ..reports import areas as words
from ..reports.explanation import explain_building, site_rows
from .counter import Loaded

MOST_SITES = 12
CLICK_REACH = 10.0  # metres


@dataclass(frozen=True, eq=False)
class Reply:
    title: str
    question: Question
    answer: Answer
    area: QgsGeometry | None = None  # in `crs`
    crs: QgsCoordinateReferenceSystem | None = None
    building: int | None = None

    def curve(self) -> list[tuple[float, float, float]]:
        """Each hour's people, with their interval."""
        figures = [self.question.estimates.figure(EVERYONE, hour) for hour in range(HOURS)]
        counts = [self.answer.counts[figure] for figure in figures if figure]
        ends = np.array([[count.value[0], count.low[0], count.high[0]] for count in counts])
        return (
            list(map(tuple, np.nan_to_num(ends).tolist())) if len(counts) == HOURS and np.isfinite(ends).any() else []
        )

    def figures_text(self, hour: int) -> str:
        estimates, counts = self.question.estimates, self.answer.counts
        at_hour = [figure for figure in counts if figure.hour == hour]
        by_series = {figure.series: figure for figure in (*counts, *at_hour) if figure.hour in (None, hour)}
        wanted = [by_series.get(EVERYONE), estimates.main, by_series.get(OLDER), by_series.get(PUPILS)]
        wanted += [figure for series, figure in by_series.items() if series != "present"]
        is_area = self.area is not None and self.building is None
        title = tr("Within {name}").format(name=self.title) if is_area else self.title
        first, *others = dict.fromkeys(figure for figure in wanted if figure)
        value, interval = words.rounded(counts[first])
        likely = tr("likely {range}").format(range=interval) if interval else ""
        head = f'<td><font size="+3"><b>{value}</b></font></td><td align="right">{escape(first.label)}<br>{likely}</td>'
        rows = "".join(_row(figure.label, *words.rounded(counts[figure])) for figure in others)
        return f'<b>{escape(title)}</b><table width="100%"><tr>{head}</tr></table><table width="100%">{rows}</table>'

    def likeliest_fact(self) -> tuple[str, float]:
        """The role that the user most probably knows better, and what the estimate makes of it."""
        estimates, counts = self.question.estimates, self.answer.counts

        def most(series: str) -> float:
            return max((np.nan_to_num(c.value[0]) for f, c in counts.items() if f.series == series), default=0)

        if self.building is None:
            return "event", 0
        site, residents = (
            SITE_OF_KIND.get(estimates.kinds[self.building]),
            np.nan_to_num(counts[estimates.main].value[0]),
        )
        if site == "school":
            return "pupils", most(PUPILS)
        if site in ("hotel", "hospital"):
            return "guests", max(most("present") - residents, 0)
        return ("residents", residents) if residents > most(EVERYONE) / 2 else ("staff", most(EVERYONE))

    def details_text(self) -> str:
        estimates, question = self.question.estimates, self.question
        if self.building is not None:
            return "<br>".join(map(escape, explain_building(estimates, self.building, question.headline)))
        warnings = [
            f'<p><font color="{palette.ALERT}">{escape(c.text(0))}</font></p>'
            for c in words.caveats(self.answer, question)
        ]
        rows = "".join(
            f'<tr><td><a href="#{row}">{escape(name)}</a></td><td>{escape(kind)}</td>'
            f'<td align="right">{people}</td></tr>'
            for row, name, kind, people in site_rows(self.answer.sites, estimates, MOST_SITES)
        )
        sites = (
            f'<b>{escape(tr("Sites"))}</b><table width="100%" cellspacing="0" cellpadding="1">{rows}</table>'
            if rows
            else ""
        )
        return sites + "".join(warnings)


def about_area(loaded: Loaded, area: QgsGeometry, title: str, hour: int) -> Reply:
    """`area` is in the metres of `loaded`."""
    question, shape = _question(loaded.estimates, hour), QgsGeometry(area)
    shape.convertToStraightSegment()
    polygons = Layer.of(title, shapely.make_valid(shapely.force_2d(shapely.from_wkb([shape.asWkb().data()]))))
    return Reply(title, question, count_within(polygons, question), area, loaded.crs)


def about_circle(loaded: Loaded, centre: QgsGeometry, radius: int, hour: int) -> Reply:
    row = _building_at(loaded.estimates.layer, centre)
    name = "" if row is None else building_names(loaded.estimates.layer, np.array([row]))[0]
    title = tr("{radius:,} m of {name}").format(radius=radius, name=name or tr("the marked point"))
    return about_area(loaded, centre.buffer(radius, 24), title, hour)


def about_point(loaded: Loaded, point: QgsGeometry, hour: int) -> Reply | None:
    row = _building_at(loaded.estimates.layer, point)
    return None if row is None else about_building(loaded, row, hour)


def about_building(loaded: Loaded, row: int, hour: int) -> Reply:
    estimates, rows = loaded.estimates, np.array([row])
    question, title = _question(estimates, hour), building_names(estimates.layer, rows)[0] or tr("This building")
    answer = _of_rows(rows, question)
    if estimates.intervals:  # its own interval, as the layer has it
        residents = answer.counts[estimates.main]
        residents.low[0], residents.high[0] = estimates.intervals.low[row], estimates.intervals.high[row]
    return Reply(title, question, answer, QgsGeometry.fromWkt(estimates.layer.shapes[row].wkt), loaded.crs, row)


def about_features(loaded: Loaded, ids: Sequence[int], hour: int) -> Reply:
    """The selected buildings, or all of them."""
    layer, question = loaded.estimates.layer, _question(loaded.estimates, hour)
    rows = np.flatnonzero(np.isin(layer.ids, ids)) if ids else np.arange(len(layer))
    title = tr("{n:,} selected buildings") if ids else tr("All {n:,} buildings")
    return Reply(title.format(n=len(rows)), question, _of_rows(rows, question))


def _question(estimates: Estimates, hour: int) -> Question:
    """Every hour, with the sites at the one that is shown."""
    hours = [hour, *(other for other in range(HOURS) if other != hour)] if estimates.has_hours else []
    return Question(estimates, hours, with_sites=True)


def _of_rows(rows: Ints, question: Question) -> Answer:
    shares = sparse.csr_array((np.ones(len(rows)), rows, [0, len(rows)]), shape=(1, len(question.estimates.layer)))
    return tally(shares, np.ones(1), np.full(1, np.nan), question)


def _building_at(buildings: Layer, point: QgsGeometry) -> int | None:
    centre = shapely.Point(point.asPoint().x(), point.asPoint().y())
    near = shares_of(buildings, Layer.of("", [centre.buffer(CLICK_REACH)])).indices
    if not len(near):
        return None
    # Of parts that are drawn over each other, the one that was counted.
    counted = buildings.numbers("foot_m2")[near] > 0 if "foot_m2" in buildings.fields else np.ones(len(near), bool)
    return int(near[np.lexsort((~counted, shapely.distance(buildings.shapes[near], centre)))[0]])


def _row(label: str, value: str, interval: str) -> str:
    numbers = "".join(f'<td align="right">{text}</td>' for text in (f"<b>{value}</b>", f"<small>{interval}</small>"))
    return f"<tr><td>{escape(label)}</td>{numbers}</tr>"
