"""The day that a run's parameters ask for, from any night estimate."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.hours import HOURS
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.limits import MAX_TIMESERIES_ROWS, refuse_beyond
from ....algorithms.core.translation import tr
from ....algorithms.demography.age_groups import ADULTS, AGE_GROUPS
from ....algorithms.demography.aged_groups import AgedGroup, aged_groups, with_room_for
from ....algorithms.demography.ages import residents_by_age, table_shares
from ....algorithms.hourly.day import AdultModel, Day, Population, add_guests, follow, simulate
from ....algorithms.hourly.exhibits import show_curves, show_day
from ....algorithms.hourly.patterns.curves import assumed_curves
from ....algorithms.hourly.patterns.grid import lay_grid
from ....algorithms.hourly.patterns.night_gaps import show_night_gaps
from ....algorithms.hourly.patterns.signal import NIGHT
from ....algorithms.hourly.people.allocation import GridModel
from ....algorithms.hourly.people.commuting import CommutingModel, Counts
from ....algorithms.hourly.places.premises import Premises, report_missing_functions
from ....algorithms.hourly.places.schools import find_schools, school_hours
from ....algorithms.hourly.settings import Allocation, CommutingSettings, DaySettings, Signal
from ....algorithms.hourly.study_area import StudyArea
from ....algorithms.sources.activity.grid import Activity
from ...io.reading.sources import VectorSource
from ...run import Run
from ..activity.reading import read_activity_input
from ..buildings.reading import read_places
from ..patterns.reading import read_day_settings, read_patterns, read_premises, saved_curves


@dataclass(frozen=True, eq=False)
class DayInputs:
    """What can be read and checked before the night estimate, which takes time."""

    settings: DaySettings
    activity: Activity | None
    saved: Layer | None
    default_ages: Floats
    school_hours: dict[str, Floats]
    jobs: Counts | None
    employed: Counts | None


@dataclass(frozen=True, eq=False)
class DayEstimate:
    day: Day
    curves: Floats
    groups: dict[str, Floats]  # (buildings, 24) by the group's night field
    compared_night: bool  # whether the night estimate was set against the activity grid


def read_day_inputs(run: Run, curves_name: str, journal: Journal) -> DayInputs:
    if run.given("TIMESERIES"):
        _refuse_long_series(run)
    run.layer("BUILDINGS")
    saved, activity = run.optional_layer(curves_name, shapes=False), read_activity_input(run, journal)
    settings = read_day_settings(run, activity, saved, journal)
    if activity is None and settings.allocation != Allocation.MATCHED:
        raise InputError(tr("The ablation and the baseline need an activity grid."))
    if activity is not None and saved is None and (settings.published or journal.wants_exhibits):
        run.engine.warm_up("som")
    jobs = employed = None
    if activity is None:
        jobs, employed = _counts(run, "JOBS"), _counts(run, "EMPLOYED", "JOBS", "ZONES")
    elif run.given("JOBS") or run.given("EMPLOYED_FIELD"):
        journal.info(tr("Jobs and employed residents are not used, as there is an activity grid."))
    hours = school_hours(run.matrix("SCHOOL_HOURS"), settings)
    return DayInputs(settings, activity, saved, table_shares(run.matrix("AGE_SHARES")), hours, jobs, employed)


def estimate_day(
    run: Run,
    inputs: DayInputs,
    study: StudyArea,
    residents: Floats,
    present: Floats,
    groups: Mapping[str, Floats],
    journal: Journal,
) -> DayEstimate:
    settings, stage = inputs.settings, journal.part(0, 0.25, tr("Places and ages"))
    premises = read_premises(run, study.stock, settings, stage)
    report_missing_functions(premises, study.counted, stage)
    # The baseline knows no ages, so it follows no group.
    aged = {} if settings.allocation == Allocation.BASELINE else aged_groups(groups, run.matrix("GROUP_AGES"), stage)
    population = _population(run, inputs, study, np.nan_to_num(residents), list(aged.values()), premises, stage)

    stage = journal.part(0.25, 0.6, tr("Daily patterns"))
    model: AdultModel
    counts_people = False
    if inputs.activity is None:
        curves = _curves_without_grid(inputs, stage)
        model = CommutingModel(
            curves, premises, population, inputs.jobs, inputs.employed, settings, _assumed(run), stage
        )
    else:
        grid = lay_grid(inputs.activity, study, stage)
        patterns = read_patterns(run, grid, premises, inputs.saved, settings, journal.wants_exhibits, stage)
        curves, model = patterns.curves, GridModel(grid, patterns, premises, population, settings, stage)
        if counts_people := model.signal == Signal.PRESENCE:
            night = inputs.activity.values[:, NIGHT].mean(axis=1)
            show_night_gaps(grid.coverage, night, study, residents, present, stage)

    stage = journal.part(0.6, 1, tr("Hours"))
    day = simulate(population, model, settings, stage)
    add_guests(day, study.stock, present - residents, settings, stage)
    show_day(day, stage)
    followed = {}
    for field, group in aged.items():
        stage.check()
        followed[field] = follow(group, population, day)
    return DayEstimate(day, curves, followed, counts_people)


def _refuse_long_series(run: Run) -> None:
    """Before anything is read."""
    sources = [source for source in run.sources.get("BUILDINGS", []) if isinstance(source, VectorSource)]
    refuse_beyond(
        MAX_TIMESERIES_ROWS,
        HOURS * sum(source.features.featureCount() for source in sources),
        tr("Rows in the time series"),
        tr("Skip it: the main result also plays in the Temporal Controller. Or select fewer buildings."),
    )


def _population(
    run: Run,
    inputs: DayInputs,
    study: StudyArea,
    residents: Floats,
    groups: list[AgedGroup],
    premises: Premises,
    journal: Journal,
) -> Population:
    if inputs.settings.allocation == Allocation.BASELINE:
        # The baseline knows no ages: everyone follows the signal.
        return Population(study, residents, np.eye(len(AGE_GROUPS))[ADULTS][:, None] * residents, {})
    name, fields = "ZONES", run.fields("AGE_FIELDS")
    if run.given("AGE_AREAS") or run.given("AGE_AREA_FIELDS"):
        name, fields = "AGE_AREAS", run.fields("AGE_AREA_FIELDS")
        if not fields:
            raise InputError(tr("Choose the age fields of layer '{layer}'.").format(layer=run.layer(name).name))
    areas = run.layer(name) if fields else None
    by_age = residents_by_age(study, residents, inputs.default_ages, areas, fields, inputs.settings.published, journal)
    by_age = with_room_for(groups, by_age)
    journal.assume(tr("Children under 3 and people aged 60 and over stay at home all day."))
    places = read_places(run, "SCHOOLS", "SCHOOL_FIELD")
    schools = find_schools(study, by_age, places, inputs.school_hours, premises.timetable, journal)
    return Population(study, residents, by_age, schools)


def _curves_without_grid(inputs: DayInputs, journal: Journal) -> Floats:
    curves, saved = assumed_curves(inputs.settings.day_type), saved_curves(inputs.saved, journal)
    if saved is None:
        journal.assume(tr("The daily curves are general ones, not measured here."))
    else:
        # Saved curves peak at 1, so they tell the shape of a weekend but not its level.
        curves = saved * curves.max(axis=1, keepdims=True)
    show_curves(curves, journal)
    return curves


def _assumed(run: Run) -> CommutingSettings:
    return CommutingSettings(*map(run.number, ("EMPLOYED_SHARE", "ATTENDANCE", "OUTING_SHARE", "AREA_PER_WORKER")))


def _counts(run: Run, name: str, *others: str) -> Counts | None:
    """The layer `name` and its field. If only the field is given, it is looked for in the `others`."""
    layer, field = run.optional_layer(name), run.field(f"{name}_FIELD")
    if layer is None and field:
        found = (run.layer(other) for other in others if run.given(other))
        layer = next((other for other in found if field in other.fields), None)
        if layer is None:
            raise InputError(
                tr("Choose the layer that holds the field '{field}' ({name}).").format(field=field, name=name)
            )
    if layer is None:
        return None
    if not field:
        raise InputError(
            tr("Choose the field of '{layer}' that holds the count ({name}_FIELD).").format(layer=layer.name, name=name)
        )
    return Counts(layer, field)
