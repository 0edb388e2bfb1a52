"""The hourly fields, the time series and the table of curves."""

import re
from collections.abc import Sequence

import numpy as np

from ....algorithms.buildings.kinds import FUNCTIONS
from ....algorithms.core.arrays import Floats
from ....algorithms.core.hours import HOUR_NAMES, HOURS
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.demography.age_groups import AGE_LABELS
from ....algorithms.hourly.day import Day
from ....ui import styles
from ....ui.clock import NOMINAL_DAY
from ....ui.reports.patterns import function_labels
from ...io.writing.output import Column, Output
from ...run import Run
from ..demography.reading import has_local_ages
from ..groups.writing import group_hour_columns
from .reading import DayEstimate


def write_day(
    run: Run,
    estimate: DayEstimate,
    buildings: Layer,
    night_columns: Sequence[Column],
    drop: Sequence[str],
    journal: Journal,
) -> None:
    day = estimate.day
    columns = [
        *night_columns,
        *_hour_columns("", tr("People"), day.people),
        Column("peak_hour", tr("Fullest hour"), day.peak_hour, whole=True),
        *group_hour_columns(estimate.groups, journal),
        *_split_columns(day, has_local_ages(run)),
    ]
    style = styles.hourly(HOUR_NAMES, day.people)
    run.write_layer("OUTPUT", Output(columns, extends=buildings, drop=drop, style=style))
    if run.given("TIMESERIES"):
        run.write_layer("TIMESERIES", _time_series(buildings, day, drop))


def write_curves(run: Run, curves: Floats) -> None:
    # No aliases: a spreadsheet saved from the table must keep these names.
    columns = [Column(name, "", curve) for name, curve in zip(FUNCTIONS, curves, strict=True)]
    run.write_layer("PATTERNS", Output([Column("hour", "", np.arange(HOURS)), *columns]))


def earlier_hour_fields(buildings: Layer) -> list[str]:
    return [name for name in buildings.facts.get("fields", "").split() if re.fullmatch(r"(.*_)?h\d\d|peak_hour", name)]


def _hour_columns(prefix: str, label: str, values: Floats) -> list[Column]:
    return [
        Column(prefix + name, tr("{group} at {hour:02d}:00").format(group=label, hour=hour), values[:, hour])
        for hour, name in enumerate(HOUR_NAMES)
    ]


def _split_columns(day: Day, local_ages: bool) -> list[Column]:
    columns = []
    for function, label, values in zip(FUNCTIONS, function_labels(), day.by_activity, strict=False):
        columns += _hour_columns(f"{function}_", label, values)
    for group, values in enumerate(day.by_age):
        label = tr("Aged {ages}") if local_ages else tr("Aged {ages} (assumed share)")
        columns += _hour_columns(f"c{group}_", label.format(ages=AGE_LABELS[group]), values)
    return columns


def _time_series(buildings: Layer, day: Day, drop: Sequence[str]) -> Output:
    hour = np.repeat(np.arange(HOURS), len(buildings))
    start = np.datetime64("{}-{:02d}-{:02d}".format(*NOMINAL_DAY), "s") + hour * np.timedelta64(1, "h")
    columns = [
        Column("hour", tr("Hour"), hour),
        Column("start", tr("Start of the hour, on a nominal date"), start),
        Column("people", tr("People"), day.people.T.ravel()),
    ]
    rows, style = np.tile(np.arange(len(buildings)), HOURS), styles.time_series("people", day.people, "start")
    return Output(columns, extends=buildings, rows=rows, drop=drop, style=style)
