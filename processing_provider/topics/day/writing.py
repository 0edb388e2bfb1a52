"""The hourly layers and the time series."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from ....algorithms.buildings.kinds import FUNCTIONS
from ....algorithms.buildings.scenario.known import Fact
from ....algorithms.core.arrays import Floats
from ....algorithms.core.hours import HOUR_NAMES, HOURS
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.demography.age_groups import AGE_LABELS
from ....algorithms.hourly.day import Day
from ....algorithms.hourly.prepare import PreparedDay
from ....algorithms.hourly.settings import Allocation
from ....ui import styles
from ....ui.clock import NOMINAL_DAY
from ....ui.reports.day.hours import day_facts, day_title
from ....ui.reports.day.patterns import function_labels
from ...io.writing.output import Column, Output
from ...parameter import Definition
from ...run import Run
from ..demography.reading import has_local_ages
from ..groups.writing import group_hour_columns
from .earlier import inputs_fact
from .parameters import TIMESERIES


def write_days(
    run: Run,
    days: Sequence[tuple[Definition, Day]],
    prepared: PreparedDay,
    night_columns: Sequence[Column],
    drop: Sequence[str],
    journal: Journal,
) -> None:
    buildings, (_, main), local_ages = prepared.study.stock.layer, days[0], has_local_ages(run)
    older = tr("Aged 60+") if local_ages else tr("Aged 60+ (assumed share)")
    knows_ages = prepared.settings.allocation != Allocation.BASELINE
    night = [
        *night_columns,
        *[Column("older", tr("Residents: {group}").format(group=older), prepared.older)] * knows_ages,
    ]
    if main.scenario.facts:
        night.append(known_column(main.scenario.facts, len(buildings)))
    # The days of one run share a legend.
    style = styles.hourly(HOUR_NAMES, main.people)
    for destination, day in days:
        columns = [
            *night,
            *_hour_columns("", tr("People"), day.people),
            Column("peak_hour", tr("Fullest hour"), day.peak_hour, whole=True),
            *_hour_columns("pupils_", tr("Pupils at school"), day.pupils) * knows_ages,
            *_hour_columns("older_", older, day.older) * knows_ages,
            *group_hour_columns(day.groups, journal),
            *_activity_columns(day),
            *_age_columns(day, local_ages),
        ]
        title, facts = day_title(day, prepared), day_facts(day, prepared) | inputs_fact(run, day is main)
        run.write_layer(destination, Output(columns, buildings, drop=drop, style=style, title=title, facts=facts))
    if run.given(TIMESERIES):
        run.write_layer(TIMESERIES, _time_series(buildings, main, drop))


def zone_columns(day: Day) -> list[Column]:
    """By building, for ZONE_OUTPUT to add up."""
    return [*_hour_columns("", tr("People"), day.people), *_activity_columns(day)]


def earlier_hour_fields(buildings: Layer) -> list[str]:
    ours = buildings.facts.get("fields", "").split()
    return [name for name in ours if re.fullmatch(r"(.*_)?h\d\d|peak_hour|known|older", name)]


def _hour_columns(prefix: str, label: str, values: Floats) -> list[Column]:
    return [
        Column(prefix + name, tr("{group} at {hour:02d}:00").format(group=label, hour=hour), values[:, hour])
        for hour, name in enumerate(HOUR_NAMES)
    ]


def _activity_columns(day: Day) -> list[Column]:
    parts = zip(FUNCTIONS, function_labels(), day.by_activity, strict=False)
    return [column for function, label, values in parts for column in _hour_columns(f"{function}_", label, values)]


def _age_columns(day: Day, local_ages: bool) -> list[Column]:
    label, columns = tr("Aged {ages}") if local_ages else tr("Aged {ages} (assumed share)"), []
    for group, values in enumerate(day.by_age):
        columns += _hour_columns(f"c{group}_", label.format(ages=AGE_LABELS[group]), values)
    return columns


def known_column(facts: Sequence[Fact], buildings: int) -> Column:
    roles: dict[int, dict[str, None]] = {}
    for fact in facts:
        for row in fact.rows.tolist():
            roles.setdefault(row, {})[fact.role] = None
    marks = np.full(buildings, None, dtype=object)
    marks[list(roles)] = [", ".join(given) for given in roles.values()]
    return Column("known", tr("Figures that were given"), pd.Categorical(marks))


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
