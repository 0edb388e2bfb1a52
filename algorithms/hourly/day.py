"""One day in every building: the surveys' day, the known counts, and the grid for the rest (Eq. 13, 14)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..buildings.scenario.known import Fact
from ..core.arrays import Floats, ratio
from ..core.errors import InputError
from ..core.hours import HOURS
from ..core.journal import Journal
from ..core.parallel import side_by_side
from ..core.translation import tr
from ..demography.age_groups import AGE_GROUPS, OLDER
from .people.allocation import GridModel, grid_model
from .people.cohorts import EMPLOYED
from .people.commuting import Classes, Commuting
from .people.crowd import AT_HOME, FREE, GUESTS, PUPILS, STAFF, STUDENTS, VISITORS, Crowd
from .people.following import follow_age_group, follow_counted
from .people.given import Given, place_given, presences
from .people.time_use import surveyed_routine
from .places.enrolment import WEAK_PERCEPTION_ENDS
from .places.premises import is_mostly_untyped
from .prepare import Measured, PreparedDay
from .settings import DayType, Habits, Signal

# The weight of the grid against the night estimate, by hour.
PUBLISHED_DAY = (np.arange(HOURS) >= WEAK_PERCEPTION_ENDS).astype(float)
SMOOTH_DAY = np.interp(np.arange(HOURS), [4, WEAK_PERCEPTION_ENDS, 21, 24], [0, 1, 1, 0])
# The pools of each activity: home, work and social.
ACTIVITIES = ([AT_HOME, GUESTS], [PUPILS, STAFF], [STUDENTS, VISITORS])
HOURS_AT_ONCE = 3  # each needs about 250 MB for a million buildings


@dataclass(frozen=True)
class Scenario:
    day_type: DayType = DayType.WORKDAY
    facts: Sequence[Fact] = ()
    totals: tuple[float, ...] = ()  # everyone in the area at each hour, if known
    habits: Habits = field(default_factory=Habits)


@dataclass(frozen=True, eq=False)
class Day:
    """Arrays over buildings are (buildings, 24), and NaN for a home whose residents are unknown."""

    scenario: Scenario
    people: Floats
    pupils: Floats
    older: Floats
    groups: dict[str, Floats]
    by_activity: list[Floats]  # empty unless asked for
    by_age: list[Floats]
    totals: Floats  # (24, 3): home, work and social in the whole area
    curves: Floats  # (3, 24)
    usual: Commuting
    on_grid: bool
    moved: Floats  # under a grid, the person-hours placed, moved to another function, and moved to another cell
    shortfall: Floats  # by hour, the known people whom the area was too small to supply

    @property
    def peak_hour(self) -> Floats:
        """The first fullest hour; NaN for a building that is always empty."""
        peak, most = np.full(len(self.people), np.nan), np.zeros(len(self.people))
        for hour, people in enumerate(self.people.T):
            # With a margin, so that rounding does not choose among equal hours.
            fuller = people > most * (1 + 1e-9)
            peak[fuller], most[fuller] = hour, people[fuller]
        return peak


def simulate(
    prepared: PreparedDay,
    scenario: Scenario,
    journal: Journal | None = None,
    *,
    by_activity: bool = False,
    by_age: bool = False,
) -> Day:
    """Changes nothing in `prepared`. A grid rules on the type of day that it measured."""
    journal, settings, measured, study = journal or Journal(), prepared.settings, prepared.measured, prepared.study
    usual, grid = _usual_day(prepared, scenario), None
    if measured is not None and scenario.day_type == settings.day_type:
        rules = study.counted & ~prepared.planned
        grid = grid_model(measured.grid, measured.patterns, measured.signal, usual, rules, settings)
        grid_totals = _grid_totals(prepared, usual, grid)
    facts = presences(scenario.facts, study.stock, usual)
    followers = [follow_age_group(group, usual) for group in (range(len(AGE_GROUPS)) if by_age else [OLDER])]
    followers += [follow_counted(group, usual) for group in prepared.groups.values()]

    # Hours come first, so that each output field is one block of memory.
    people, pupils, *followed = np.empty((2 + len(followers), HOURS, len(study.stock)))
    activities = np.empty((3 * by_activity, HOURS, len(study.stock)))
    totals, moved, shortfall = np.empty((HOURS, 3)), np.zeros((HOURS, 3)), np.zeros(HOURS)

    def fill(hour: int) -> None:
        daylight = (PUBLISHED_DAY if settings.published else SMOOTH_DAY)[hour]
        crowd, on_grid = usual.crowd(hour), grid is not None and daylight > 0
        total = scenario.totals[hour] if scenario.totals else grid_totals[hour] if on_grid else crowd.total
        if scenario.totals and not on_grid:
            crowd.fit(total, by_day=daylight == 1)
        given = place_given(
            facts,
            crowd,
            hour,
            jobs_counted=prepared.capacity.jobs_counted,
            people_counted=grid is not None and grid.counts_people,
            spare=max(total - crowd.total, 0),
        )
        if scenario.totals:
            _check_total(total, given, hour)
        else:
            total, shortfall[hour] = total + given.outsiders, given.shortfall
        if grid is not None and on_grid:
            moved[hour] = _follow_grid(crowd, given, grid, usual.members, hour, total, daylight)
        if scenario.totals or on_grid:
            crowd.fit(max(total - given.pools.sum(), 0), by_day=False)
        crowd.pools[:, given.rows] += given.pools

        everyone = _by_activity(crowd.pools, crowd.stay @ usual.members)
        people[hour], pupils[hour], totals[hour] = everyone.sum(axis=0), crowd.pools[PUPILS], everyone.sum(axis=1)
        activities[:, hour] = everyone[: len(activities)]
        cohorts_out = crowd.cohorts_out()
        for values, follower in zip(followed, followers, strict=True):
            values[hour] = np.minimum(follower.count(crowd, cohorts_out, hour), people[hour])

    side_by_side(fill, range(HOURS), HOURS_AT_ONCE, journal.advance)

    known = study.counted.copy()
    for presence in facts:
        known[presence.fact.rows] |= presence.pool != AT_HOME
    for values in (people, pupils, *followed, *activities):
        values[:, ~known] = np.nan
    ages, groups = followed[: len(followed) - len(prepared.groups)], followed[len(followed) - len(prepared.groups) :]
    for values, group in zip(groups, prepared.groups.values(), strict=True):
        values[:, np.isnan(group.members) & usual.members.any(axis=0)] = np.nan
    return Day(
        scenario,
        people.T,
        pupils.T,
        ages[-1].T,
        {name: values.T for name, values in zip(prepared.groups, groups, strict=True)},
        [values.T for values in activities],
        [values.T for values in ages] if by_age else [],
        totals,
        usual.routine.curves if grid is None else grid.curves,
        usual,
        grid is not None,
        moved.sum(axis=0),
        shortfall,
    )


def _usual_day(prepared: PreparedDay, scenario: Scenario) -> Commuting:
    settings, capacity, study, day = prepared.settings, prepared.capacity, prepared.study, scenario.day_type
    routine = surveyed_routine(day, scenario.habits)
    if prepared.curves is not None and prepared.measured is None and day == settings.day_type:
        routine = routine.shaped_like(prepared.curves)
    if not settings.refined:
        routine = routine.of_adults_only()

    signal = settings.signal if prepared.measured is None else prepared.measured.signal.kind
    jobs = usual_jobs = float(capacity.jobs.sum())
    # Without types, floor area tells the jobs only in a centre, where there is far more of it than residents need.
    is_centre = jobs > prepared.employed and capacity.jobs @ capacity.premises.centrality > jobs / 2
    guessed = not (capacity.jobs_counted or is_centre) and is_mostly_untyped(study.stock, study.counted)
    closed = signal == Signal.USAGE or (guessed and signal != Signal.PRESENCE)
    if closed:
        jobs = prepared.employed
    elif prepared.measured is not None and not capacity.jobs_counted:
        jobs = _jobs_seen(prepared, prepared.measured)

    classes = []
    for cohort, schooling in capacity.schools.items():
        enrolled = schooling.enrolled
        # Under a usage index the area keeps its people.
        elsewhere = (prepared.members[cohort].sum() - enrolled.sum()) * (signal != Signal.USAGE)
        classes.append(Classes(cohort, enrolled, max(float(elsewhere), 0), schooling.hours(day)))
    return Commuting(
        day,
        routine,
        prepared.members,
        prepared.members.sum(axis=1),
        capacity,
        classes,
        capacity.staff(day),
        capacity.studying(day),
        capacity.visitors(day),
        capacity.guests(day) if settings.with_guests else None,
        jobs,
        prepared.employed,
        jobs / (usual_jobs or 1),
        closed,
        np.ones(HOURS) if settings.refined else PUBLISHED_DAY,
    )


def _jobs_seen(prepared: PreparedDay, measured: Measured) -> float:
    """The jobs that would fill the area as its grid does. They carry the grid's word over to other days."""
    old = ~prepared.planned
    routine, residents = surveyed_routine(prepared.settings.day_type, Habits()), prepared.members.sum(axis=0)
    gain = (measured.signal.level(measured.grid.days) - 1) * (residents @ old)
    inflow = routine.work[EMPLOYED] + routine.callers
    employed = prepared.employed * ratio(residents @ old, residents.sum())
    return float(max(employed + gain @ inflow / (inflow @ inflow), 0) + prepared.capacity.jobs @ ~old)


def _grid_totals(prepared: PreparedDay, usual: Commuting, grid: GridModel) -> Floats:
    """Eq. 7 holds the total, and a count of people present moves it. Planned buildings add their own day."""
    asleep = usual.members.sum(axis=0)
    if usual.guests is not None:
        asleep += usual.guests.total
    new, daylight = prepared.planned, PUBLISHED_DAY if prepared.settings.published else SMOOTH_DAY
    gain = (grid.level - 1) * (asleep @ ~new)
    if grid.counts_people:
        surplus = usual.capacity.jobs @ new - usual.members[EMPLOYED] @ new
        gain += (usual.routine.work[EMPLOYED] + usual.routine.callers) * surplus
    return asleep.sum() + daylight * gain


def _follow_grid(
    crowd: Crowd, given: Given, grid: GridModel, members: Floats, hour: int, total: float, daylight: float
) -> Floats:
    """Moves the free people to where the grid has them, and returns how many found no room there."""
    free = [crowd.pools[pool] * grid.rules for pool in FREE]
    for pool, people in zip(FREE, free, strict=True):
        crowd.pools[pool] -= people
    seen = _by_activity(crowd.pools, crowd.stay @ members)
    seen[:, given.rows] += _by_activity(given.pools, np.zeros(len(given.rows)))
    left = total - seen.sum()
    seen[-1, given.rows] -= given.events
    seen *= grid.rules
    measured, moved = grid.place(hour, left + seen.sum(), seen, given)
    surveyed, found = sum(people.sum() for people in free), measured.sum()
    factors = ratio(max(left, 0) * np.array([1 - daylight, daylight]), np.array([surveyed, found])) if found else (1, 0)
    for pool, people in zip(FREE, free, strict=True):
        for values, factor in zip((people, measured[pool]), factors, strict=True):
            if factor:
                crowd.pools[pool] += np.multiply(values, factor, out=values)
    return moved


def _by_activity(pools: Floats, others_at_home: Floats) -> Floats:
    people = np.empty((len(ACTIVITIES), pools.shape[1]))
    for row, (first, second) in zip(people, ACTIVITIES, strict=True):
        np.add(pools[first], pools[second], out=row)
    people[0] += others_at_home
    return people


def _check_total(total: float, given: Given, hour: int) -> None:
    if given.pools.sum() > total * (1 + 1e-9):
        text = tr(
            "At {hour:02d}:00 the known counts add up to {known:,.0f}, but the whole area is to hold {total:,.0f}."
        )
        raise InputError(text.format(hour=hour, known=given.pools.sum(), total=total))
