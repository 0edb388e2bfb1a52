"""The table and the one-page summary of `peoplewithin`."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from ....algorithms.core.arrays import Texts
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.exposure.question import Answer
from ....ui import styles
from ...io.metadata import OUR_FIELDS
from ...io.writing.output import Column, Output

COUNT_FIELD = re.compile(r"residents|people|present|res_(low|high)|g_.*|(g\d+_)?h\d\d|.*_(min|max|mn|mx)")


def blank_as_null(texts: Texts) -> Texts:
    return np.where(texts == "", np.array(None), texts)


def areas_output(answer: Answer) -> Output:
    tally, basis, columns = answer.tally, answer.basis, []
    for figure, count in answer.counts.items():
        least, most = figure.range_names
        columns += [
            Column(figure.name, figure.label, count.value),
            Column(least, tr("{figure}, in buildings wholly inside").format(figure=figure.label), count.least),
            Column(most, tr("{figure}, in all buildings touched").format(figure=figure.label), count.most),
        ]
    headline = answer.headline
    tips = [column.name for column in columns[:3]] + ["coverage", "warning"]

    def same(text: str) -> pd.Categorical:
        return pd.Categorical.from_codes(np.zeros(len(tally.polygons), int), [text])

    if answer.interval:
        columns[3:3] = [
            Column("res_low", tr("Residents, 90% interval from"), answer.interval[0]),
            Column("res_high", tr("Residents, 90% interval to"), answer.interval[1]),
        ]
    columns += [
        Column("coverage", tr("Share of the area with data"), tally.coverage),
        Column("buildings", tr("Buildings touched"), tally.buildings, whole=True),
        Column("no_est", tr("Buildings without an estimate"), tally.without_estimate, whole=True),
        Column("unplaced", tr("Unplaced people of its zones"), tally.unplaced),
        Column("warning", tr("Warning"), blank_as_null(answer.warnings)),
        Column("edge_rule", tr("Buildings on the edge"), same(basis.rule)),
        Column("day_type", tr("Day type"), same(basis.day_type)),
        Column("signal", tr("Kind of signal"), same(basis.signal)),
        Column("assumed", tr("Assumptions"), same(" ".join(basis.assumptions))),
    ]
    return Output(
        columns,
        extends=tally.polygons,
        drop=_earlier_counts(tally.polygons),
        style=styles.query_areas(headline.name, tips),
    )


def _earlier_counts(areas: Layer) -> list[str]:
    """Those of an earlier run on these areas, which the new day type and assumptions would not describe."""
    ours = areas.facts.get(OUR_FIELDS, "").splitlines()
    return [name for name in ours if COUNT_FIELD.fullmatch(name)] if "edge_rule" in ours else []


def write_summary(path: Path, answer: Answer) -> None:
    from ....ui.reports.summary import render_summary

    path.write_text(render_summary(answer), encoding="utf-8")
