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
from ....algorithms.demography.aged_groups import AgedGroup
from ....algorithms.hourly.day import AdultModel, Day, Population, add_guests, follow, simulate
from ....algorithms.hourly.patterns.curves import assumed_curves
from ....algorithms.hourly.patterns.grid import lay_grid
from ....algorithms.hourly.patterns.night_gaps import show_night_gaps
from ....algorithms.hourly.patterns.signal import NIGHT
from ....algorithms.hourly.people.allocation import GridModel
from ....algorithms.hourly.people.commuting import CommutingModel, Counts
from ....algorithms.hourly.places.premises import report_missing_functions
from ....algorithms.hourly.settings import Allocation, CommutingSettings, DaySettings, Signal
from ....algorithms.hourly.study_area import StudyArea
from ....algorithms.sources.activity.grid import Activity
from ....ui.reports.day import show_day
from ....ui.reports.patterns import show_curves
from ...io.reading.sources import VectorSource
from ...run import Run
from ..activity.reading import read_activity_input
from ..demography.reading import read_ages
from ..patterns.reading import read_day_settings, read_patterns, saved_curves
from ..places.day_reading import read_jobs, read_premises, read_schools


@dataclass(frozen=True, eq=False)
class DayInputs:
    """What can be read and checked before the night estimate, which takes time."""

    settings: DaySettings
    activity: Activity | None
    saved: Layer | None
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
        jobs, employed = read_jobs(run), _counts(run, "EMPLOYED", "JOBS", "ZONES")
    elif run.given("JOBS") or run.given("EMPLOYED_FIELD"):
        journal.info(tr("Jobs and employed residents are not used, as there is an activity grid."))
    return DayInputs(settings, activity, saved, jobs, employed)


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
    living, aged = np.nan_to_num(residents), dict[str, AgedGroup]()
    if settings.allocation == Allocation.BASELINE:
        # The baseline knows no ages: everyone follows the signal.
        population = Population(study, living, np.eye(len(AGE_GROUPS))[ADULTS][:, None] * living, {})
    else:
        by_age, aged = read_ages(run, study, living, groups, settings.published, stage)
        stage.assume(tr("Children under 3 and people aged 60 and over stay at home all day."))
        population = Population(study, living, by_age, read_schools(run, study, by_age, premises, settings, stage))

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
