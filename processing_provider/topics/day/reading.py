"""The days that a run's parameters ask for, from any night estimate."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....algorithms.buildings.scenario.known import Fact
from ....algorithms.core.errors import InputError
from ....algorithms.core.hours import HOURS
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.limits import MAX_TIMESERIES_ROWS, refuse_beyond
from ....algorithms.core.translation import tr
from ....algorithms.hourly.day import Day, Scenario, simulate
from ....algorithms.hourly.patterns.night_gaps import find_night_gaps
from ....algorithms.hourly.patterns.signal import NIGHT, looks_like_weekend
from ....algorithms.hourly.people.given import absent_on
from ....algorithms.hourly.places.jobs import Counts
from ....algorithms.hourly.prepare import DayInputs, PreparedDay, prepare_day
from ....algorithms.hourly.settings import Allocation, DaySettings, DayType, Habits, Signal
from ....algorithms.sources.activity.grid import Activity
from ....ui.reports.day.hours import day_label, report_day, report_prepared
from ....ui.reports.day.patterns import report_night_gaps
from ....ui.reports.day.places import report_capacity
from ....ui.reports.scenario import report_absent
from ...parameter import Definition
from ...run import Run
from ..activity.parameters import ACTIVITY
from ..activity.reading import read_activity_input
from ..buildings.parameters import BUILDINGS
from ..demography.reading import read_ages
from ..patterns.parameters import SIGNAL
from ..patterns.reading import read_som, saved_curves
from ..places.parameters import JOBS
from ..places.reading import read_place_inputs
from ..preset import PRESET
from . import parameters as day
from .earlier import earlier_day
from .night import Sleeping

_DAY_TYPES = {day_type.name.lower(): day_type for day_type in DayType} | {"weekend": DayType.SATURDAY}


@dataclass(frozen=True, eq=False)
class DayRequest:
    """What can be read and checked before the night estimate, which takes time."""

    settings: DaySettings
    inputs: DayInputs
    totals: tuple[float, ...]
    habits: Habits


def read_day_request(run: Run, curves: Definition, journal: Journal) -> DayRequest:
    if run.given(day.TIMESERIES):
        advice = tr("Skip it: the main result also plays in the Temporal Controller. Or select fewer buildings.")
        refuse_beyond(MAX_TIMESERIES_ROWS, HOURS * run.rows_written(BUILDINGS), tr("Rows in the time series"), advice)
    run.layer(BUILDINGS)
    saved, activity = run.optional_layer(curves, shapes=False), read_activity_input(run, journal)
    published = bool(run.choice(PRESET))
    settings = DaySettings(
        published=published,
        allocation=Allocation(run.choice(day.ALLOCATION)),
        signal=Signal(run.choice(SIGNAL)),
        day_type=read_day_type(run, activity, saved, journal),
        # The paper has no guests.
        with_guests=run.flag(day.ADD_GUESTS) and (run.given(day.ADD_GUESTS) or not published),
        employed_share=run.number(day.EMPLOYED_SHARE),
    )
    if activity is not None and saved is None and (published or journal.wants_exhibits):
        run.engine.warm_up("som")
    totals, som = _totals(run.text(day.HOURLY_TOTALS)), read_som(run)
    inputs = DayInputs(
        read_place_inputs(run),
        activity,
        saved_curves(saved, journal),
        _employed(run),
        bool(totals),
        run.engine,
        som,
        journal.wants_exhibits,
    )
    habits = Habits(run.optional_number(day.ATTENDANCE), run.optional_number(day.OUTING_SHARE))
    return DayRequest(settings, inputs, totals, habits)


def read_day_type(run: Run, activity: Activity | None, saved: Layer | None, journal: Journal) -> DayType:
    layers = [layer for layer in (run.optional_layer(ACTIVITY), saved) if layer is not None]
    stated = {layer.name: _DAY_TYPES[layer.facts["days"]] for layer in layers if layer.facts.get("days") in _DAY_TYPES}
    chosen, earlier = run.choice(day.DAY_TYPE), earlier_day(run).get("days")
    if not chosen and not stated and activity is None and earlier in _DAY_TYPES:
        stated = {run.layer(BUILDINGS).name: _DAY_TYPES[earlier]}
    day_type = DayType(chosen - 1) if chosen else next(iter(stated.values()), DayType.WORKDAY)
    if not chosen and not stated and activity is not None and looks_like_weekend(activity.values):
        day_type = DayType.SATURDAY
        journal.warn(
            tr(
                "Layer '{layer}' has no morning rush, so the day is taken to be a Saturday, with schools shut. "
                "If it is a Sunday or a workday, set the day type."
            ).format(layer=activity.cells.name)
        )
    elif not chosen and not stated:
        journal.info(tr("The day is a workday, with schools and offices open. Set the day type for a weekend."))
    for name, other in stated.items():
        if (other == DayType.WORKDAY) != (day_type == DayType.WORKDAY):
            text = tr("'{layer}' was made for a {other}, but this run is for a {day}.")
            journal.warn(text.format(layer=name, other=day_label(other), day=day_label(day_type)))
    journal.facts.update(days=day_type.name.lower(), day_type=day_label(day_type))
    return day_type


def read_prepared_day(run: Run, request: DayRequest, night: Sleeping, journal: Journal) -> PreparedDay:
    study, residents, present, groups, planned = (
        night.study,
        night.residents,
        night.present,
        night.groups,
        night.plan.planned,
    )
    settings, living, stage = request.settings, np.nan_to_num(residents), journal.part(0, 0.2, tr("Ages"))
    by_age, aged = read_ages(run, study, living, groups, settings.published, stage)
    stage, guests = journal.part(0.2, 1, tr("Places")), present - living
    prepared = prepare_day(study, by_age, guests, settings, request.inputs, stage, groups=aged, planned=planned)
    report_capacity(prepared.capacity, prepared.study.counted, by_age, stage)
    stage = stage.named(tr("Daily patterns"))
    report_prepared(prepared, stage)
    if prepared.counts_people and prepared.measured is not None and request.inputs.activity is not None:
        counts = request.inputs.activity.values[:, NIGHT].mean(axis=1)
        report_night_gaps(find_night_gaps(prepared.measured.grid.coverage, counts, study, residents, present), stage)
    return prepared


def simulate_days(
    run: Run, request: DayRequest, prepared: PreparedDay, facts: Sequence[Fact], journal: Journal
) -> list[tuple[Definition, Day]]:
    """Each destination with its day, the main one first. The stated totals are those of the run's own day type."""
    main = request.settings.day_type
    weekend = [(day.SATURDAY, DayType.SATURDAY), (day.SUNDAY, DayType.SUNDAY)]
    wanted = [(day.OUTPUT, main), *(pair for pair in weekend if run.given(pair[0]))]
    splits = {"by_activity": run.flag(day.SPLIT_ACTIVITY), "by_age": run.flag(day.SPLIT_AGES)}
    days: dict[DayType, Day] = {}
    for done, (_, day_type) in enumerate(wanted):
        if day_type not in days:
            stage = journal.part(done / len(wanted), (done + 1) / len(wanted), "" if done else tr("Hours"))
            scenario = Scenario(day_type, facts, request.totals if day_type == main else (), request.habits)
            days[day_type] = simulate(prepared, scenario, stage, **splits)
            report_day(days[day_type], prepared, stage.named(tr("Hours")))
    report_absent(absent_on(facts, list(days)), journal)
    return [(destination, days[day_type]) for destination, day_type in wanted]


def _totals(text: str) -> tuple[float, ...]:
    cells = [cell for cell in re.split(r"[\s,;\[\]]+", text) if cell]
    if cells and (len(cells) != HOURS or not all(re.fullmatch(r"\d{1,11}(\.\d*)?", cell) for cell in cells)):
        raise InputError(
            tr(
                "The people in the area at each hour must be 24 numbers of 0 or more, without thousands separators. "
                "Found {n} values."
            ).format(n=len(cells))
        )
    return tuple(map(float, cells))


def _employed(run: Run) -> Counts | None:
    """The field is looked for in its own layer, then in the jobs, then in the zones."""
    field, own = run.field(day.EMPLOYED_FIELD), run.optional_layer(day.EMPLOYED)
    if not field and own is None:
        return None
    others = (run.layer(other) for other in (JOBS, day.OUTLINE) if run.given(other))
    layer = own if own is not None else next((other for other in others if field in other.fields), None)
    if not field or layer is None:
        raise InputError(
            tr("Give a field of employed residents (EMPLOYED_FIELD) that is in the jobs, the zones or EMPLOYED.")
        )
    return Counts(layer, field)
