"""The tables of `peoplewithin` and `exposure`."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from ....algorithms.core.arrays import Texts
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.exposure.estimates import EVERYONE
from ....algorithms.exposure.settings import rule_names
from ....algorithms.exposure.sites import building_names
from ....algorithms.exposure.within import Answer, Question
from ....ui import styles
from ....ui.reports import areas as words
from ...io.metadata import WRITTEN_FIELDS
from ...io.writing.output import Column, Output
from .figures import name_with

COUNT_FIELD = re.compile(r"residents|people|present|older|g_.*|(.*_)?h\d\d|.*_(min|max|mn|mx|low|high|lo|hi)")


def blank_as_null(texts: Texts) -> Texts:
    return np.where(texts == "", np.array(None), texts)


def answer_columns(answer: Answer, question: Question, names: Texts, journal: Journal) -> list[Column]:
    """Also tells the journal what to check, and what the figures rest on."""
    columns = []
    for figure, count in answer.counts.items():
        ends = [
            ("min", tr("{figure}, in buildings wholly inside"), count.least),
            ("max", tr("{figure}, in all buildings touched"), count.most),
        ]
        if question.has_interval(figure):
            ends += [
                ("low", tr("{figure}, 90% interval from"), count.low),
                ("high", tr("{figure}, 90% interval to"), count.high),
            ]
        columns.append(Column(figure.name, figure.label, count.value))
        columns += [
            Column(name_with(figure, end), alias.format(figure=figure.label), values) for end, alias, values in ends
        ]
    warnings, assumed = words.report_answer(answer, question, names, journal)
    facts = question.estimates.layer.facts
    unknown = tr("not recorded in the layer") if question.estimates.has_hours else tr("none: residents only")

    def same(text: str) -> pd.Categorical:
        return pd.Categorical.from_codes(np.zeros(len(names), int), pd.Index([text]))

    return [
        *columns,
        Column("coverage", tr("Share of the area with data"), answer.coverage),
        Column("buildings", tr("Buildings touched"), answer.buildings, whole=True),
        Column("no_est", tr("Buildings without an estimate"), answer.without_estimate, whole=True),
        Column("unplaced", tr("Unplaced people of its zones"), answer.unplaced),
        Column("warning", tr("Warning"), blank_as_null(warnings)),
        Column("edge_rule", tr("Buildings on the edge"), same(rule_names()[question.rule])),
        Column("day_type", tr("Day type"), same(facts.get("day_type", unknown))),
        Column("signal", tr("What the day rests on"), same(facts.get("signal", unknown))),
        # The latest step first: the day's assumptions matter most, and a Shapefile cuts off the rest.
        Column(
            "assumed",
            tr("Assumptions"),
            same(" ".join([*assumed, *reversed(facts.get("assumptions", "").splitlines())])),
        ),
    ]


def areas_output(areas: Layer, columns: list[Column], question: Question) -> Output:
    headline = question.headline
    tips = [name_with(headline, "low"), name_with(headline, "high"), "residents", "coverage", "warning"]
    caption = words.with_day(headline.label, question.estimates) if headline.hour is not None else headline.label
    # An earlier count on these areas would stand beside a day type and assumptions that do not describe it.
    ours = areas.facts.get(WRITTEN_FIELDS, "").splitlines()
    earlier = [name for name in ours if COUNT_FIELD.fullmatch(name)] if "edge_rule" in ours else []
    title = words.with_day(tr("People within areas"), question.estimates)
    return Output(
        columns, extends=areas, drop=earlier, style=styles.query_areas(headline.name, caption, tips), title=title
    )


def classes_output(thresholds: Sequence[float], columns: list[Column], has_nodata: bool, question: Question) -> Output:
    columns = [
        Column("class", tr("Class"), words.class_names(thresholds)),
        Column("class_from", tr("Lower bound"), np.array([np.nan, *thresholds, np.nan])),
        Column("class_to", tr("Upper bound"), np.array([*thresholds, np.nan, np.nan])),
        *columns,
    ]
    rows = slice(None if has_nodata else -1)
    title = words.with_day(tr("People by hazard class"), question.estimates)
    return Output([Column(c.name, c.alias, c.values[rows], c.whole) for c in columns], title=title)


def sites_output(sites: pd.DataFrame, names: Texts, question: Question) -> Output:
    """Each building with all its people, since a school is evacuated whole."""
    estimates, rows = question.estimates, sites.building.to_numpy()
    when = question.headline.label if question.hours else tr("People at the busiest hour")
    columns = [
        Column("area", tr("Area or class"), names[sites.area.to_numpy()]),
        Column("site", tr("Kind of site"), sites.site.to_numpy(object)),
        Column("name", tr("Name"), blank_as_null(building_names(estimates.layer, rows))),
        Column("bkind", tr("Kind of place"), blank_as_null(np.asarray(estimates.kinds[rows], dtype=object))),
        Column("people", when if estimates.has_hours else estimates.main.label, sites.people.to_numpy()),
        Column("inside", tr("Share counted as inside"), sites.weight.to_numpy()),
        *(
            Column(figure.name, figure.label, estimates.values[figure][rows])
            for figure in question.figures
            if figure.name != "people" and (figure.series == EVERYONE or figure.hour is None or question.hours)
        ),
    ]
    title = words.with_day(tr("Sites"), estimates)
    return Output(columns, extends=estimates.layer, rows=rows, keep=[], style=styles.sites(), title=title)
