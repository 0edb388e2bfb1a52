"""Everything about an area's day that no scenario changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse

from ..buildings.kinds import FUNCTION_OF_KIND
from ..core.arrays import Floats, Mask, ratio
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.translation import tr
from ..demography.age_groups import ADULTS, OLDER
from ..demography.aged_groups import AgedGroup
from ..engine.client import Engine
from ..sources.activity.grid import Activity
from .patterns.grid import Grid, lay_grid
from .patterns.patterns import Patterns, find_patterns
from .patterns.signal import SignalReading, judge_signal
from .people.cohorts import AGE_GROUP, EMPLOYED, IS_ADULT, NOT_EMPLOYED, sort_into_cohorts
from .people.time_use import EMPLOYMENT
from .places.capacity import Capacity, PlaceInputs, find_capacity
from .places.jobs import Counts, employed_residents
from .places.premises import HOME
from .settings import Allocation, DaySettings, Signal, SomSettings
from .study_area import StudyArea

# With less of their floor area in homes, the buildings beyond a census stand on land that it omits as uninhabited.
UNINHABITED = 0.4


@dataclass(frozen=True, eq=False)
class DayInputs:
    """What may be given beside the buildings and their residents."""

    places: PlaceInputs = field(default_factory=PlaceInputs)
    activity: Activity | None = None
    curves: Floats | None = None  # saved ones
    employed: Counts | None = None
    totals_given: bool = False
    # The SOM runs in the engine: for the published curves, or beside ours if `compare`.
    engine: Engine = field(default_factory=Engine)
    som: SomSettings = field(default_factory=SomSettings)
    compare: bool = False


@dataclass(frozen=True, eq=False)
class Measured:
    grid: Grid
    patterns: Patterns
    signal: SignalReading


@dataclass(frozen=True, eq=False)
class PreparedDay:
    settings: DaySettings
    study: StudyArea
    has_residents: Mask  # the buildings whose residents are known
    planned: Mask  # the buildings that no count has seen
    members: Floats  # (cohorts, buildings): the residents
    employed: float
    groups: Mapping[str, AgedGroup]
    capacity: Capacity
    measured: Measured | None
    curves: Floats | None

    @property
    def counts_people(self) -> bool:
        return self.measured is not None and self.measured.signal.kind == Signal.PRESENCE

    @property
    def older(self) -> Floats:
        """The residents aged 60 and over; NaN where the residents are unknown."""
        return np.where(self.has_residents, (AGE_GROUP == OLDER) @ self.members, np.nan)


def with_workplaces(study: StudyArea) -> tuple[StudyArea, StudyArea]:
    """The buildings that have a day, and those whose people a grid can tell.

    A building whose residents are unknown still has a day, unless it is likely a home. Among such homes, its signal
    cannot be told from theirs.
    """
    stock, unknown = study.stock, ~study.counted
    is_home = (np.take(FUNCTION_OF_KIND, stock.kind) <= HOME) & (stock.residential_area >= stock.floor_area / 2)
    beyond = stock.floor_area @ unknown
    if beyond and stock.floor_area @ (unknown & is_home) < UNINHABITED * beyond:
        # The census omits the land where nobody lives, so its zones do not outline the area.
        whole = replace(study, counted=study.counted | ~is_home | stock.is_type("unknown"), zones=None)
        return whole, whole
    added = unknown & ~is_home & (stock.floor_area > 0)
    return study.including(added) if added.any() else study, study


def prepare_day(
    study: StudyArea,
    by_age: Floats,
    guests: Floats,
    settings: DaySettings | None = None,
    inputs: DayInputs | None = None,
    journal: Journal | None = None,
    *,
    groups: Mapping[str, AgedGroup] | None = None,
    planned: Mask | None = None,
) -> PreparedDay:
    """`by_age` holds the residents (7, buildings), and `guests` the others who are there at night."""
    settings, inputs, journal = settings or DaySettings(), inputs or DayInputs(), journal or Journal()
    if inputs.activity is None and settings.allocation != Allocation.MATCHED:
        raise InputError(tr("The ablation and the baseline need an activity grid."))
    (whole, seen), stock, groups, residents = with_workplaces(study), study.stock, groups or {}, by_age.sum(axis=0)
    planned, published = np.zeros(len(stock), dtype=bool) if planned is None else planned, settings.published
    if settings.allocation == Allocation.BASELINE:
        # It knows no ages: everyone follows the signal.
        by_age, groups = np.eye(len(by_age))[ADULTS][:, None] * residents, {}
    capacity = find_capacity(whole, residents, guests, by_age, inputs.places, published, journal.part(0, 0.5), planned)
    members = sort_into_cohorts(by_age, stock.is_kind("care_home"), list(groups.values()))
    employed = _employ(members, whole, planned, inputs.employed, settings, journal)

    measured = None
    if inputs.activity is not None:
        grid = lay_grid(inputs.activity, seen, journal)
        if planned.any():
            standing = sparse.csr_array(grid.coverage.shares.multiply(~planned[:, None]))
            standing.eliminate_zeros()
            grid = replace(grid, coverage=replace(grid.coverage, shares=standing))
        residents, day_type, journal = residents * ~planned, settings.day_type, journal.part(0.5, 1)
        signal = judge_signal(grid, residents, settings.signal, published=published, totals_given=inputs.totals_given)
        patterns = find_patterns(
            grid,
            capacity.premises,
            inputs.curves,
            published,
            day_type,
            inputs.som,
            inputs.engine,
            inputs.compare,
            journal,
        )
        measured = Measured(grid, patterns, signal)
        if settings.refined:
            capacity = capacity.learned_from(grid.coverage.shares, grid.days, day_type)
    return PreparedDay(
        settings, whole, study.counted, planned, members, employed, groups, capacity, measured, inputs.curves
    )


def _employ(
    members: Floats, study: StudyArea, planned: Mask, counts: Counts | None, settings: DaySettings, journal: Journal
) -> float:
    """Moves the adults with a job into their cohort, and returns the number of all employed residents."""
    adults, older = members[NOT_EMPLOYED].copy(), (EMPLOYMENT * ~IS_ADULT * (not settings.published)) @ members
    employed = adults * settings.employed_share + older
    if counts is not None:
        # Shared as if everyone of working age were an adult under 60.
        able = (adults + older / (settings.employed_share or 1)) * ~planned
        counted = employed_residents(counts.layer, counts.field, able, settings.employed_share, study, journal)
        employed = np.where(planned, employed * ratio(counted.sum(), employed @ ~planned, 1.0), counted)
    members[EMPLOYED] = np.clip(employed - older, 0, adults)
    members[NOT_EMPLOYED] = adults - members[EMPLOYED]
    return float(employed.sum())
