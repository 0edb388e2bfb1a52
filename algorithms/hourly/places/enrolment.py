"""Which school each home's minors attend, and when (SWPP-HSTPE §2.2, Table 2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...buildings.uses.vocabulary import Vocabulary
from ...core.arrays import Floats, Ints, group_sum, ratio, spread
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.journal import Journal
from ...core.parallel import side_by_side
from ...core.translation import tr
from ...demography.age_groups import AGE_GROUPS
from ...geometry.neighbours import nearest
from ...geometry.point_cells import distinct_rows
from ..settings import DayType
from .opening import open_days
from .school_sites import LEVELS, SchoolSites
from .timetable import Timetable

WEAK_PERCEPTION_ENDS = 8
M2_PER_PUPIL = 5.0  # of gross floor area, at which a school is full
# Metres over which a school's pull falls to 1/e. Nobody travels more than REACH times as far.
WAY_TO_SCHOOL = {"kindergarten": 500.0, "primary": 1000.0, "junior_high": 1500.0, "senior_high": 2000.0}
REACH = 10
CHOICES = 16  # the nearest school buildings with room, among which pupils choose
ROUNDS = 30
BLOCK = 100.0  # metres; homes in one such square choose alike


@dataclass(frozen=True, eq=False)
class Schooling:
    """One age group's schools. Those of its pupils who have no place in them go to school outside the area."""

    enrolled: Floats  # by school building
    building: Ints  # by site
    days: Floats  # (day types, 24): the share of each hour at school
    closures: Floats  # (day types, sites, 24): the share of each hour in which the user left the site open

    def hours(self, day: DayType) -> Floats:
        return self.days[day]

    def open(self, day: DayType, hour: int) -> Floats:
        """By building: 1, unless the user closed it."""
        shares = np.ones(len(self.enrolled))
        shares[self.building] = self.closures[day, :, hour]
        return shares


def school_hours(rows: Sequence[Sequence[str]], published: bool) -> dict[str, Floats]:
    """(day types, 24) by level: the defaults (as published, Table 2) under the user's. Plain hours are a workday's."""
    column = "published_hours" if published else "usual_hours"
    hours = {}
    for name, text in [*((level, AGE_GROUPS[group][column]) for level, group in LEVELS.items()), *rows]:
        level = Vocabulary().kind_of(name, "school")
        days = open_days(text if text[:1].isalpha() else "Mo-Fr " + text)
        if level not in LEVELS or days is None or np.isnan(days).any():
            raise InputError(
                tr(
                    "The school hours table has the row '{name}', '{text}'. Give one of {levels}, and hours "
                    "like 08:00-15:30."
                ).format(name=name, text=text, levels=", ".join(LEVELS))
            )
        hours[level] = days * (np.arange(HOURS) >= WEAK_PERCEPTION_ENDS * published)
    return hours


def enrol(
    xy: Floats,
    by_age: Floats,
    sites: SchoolSites,
    hours: dict[str, Floats],
    timetable: Timetable,
    published: bool,
    journal: Journal,
) -> dict[int, Schooling]:
    """By age group. `by_age` is (7, buildings). A group that is left out stays at home."""
    levels = [level for level in LEVELS if hours[level].any() and by_age[LEVELS[level]].any()]
    homes = np.flatnonzero(by_age.any(axis=0) & np.isfinite(xy[:, 0]))
    if not len(homes):
        return {}
    pupils = {level: by_age[LEVELS[level], homes] for level in levels}
    if published:
        served = [level for level in levels if sites.serving(level).any()]
        by_site = {level: _nearest_school(xy, homes, pupils[level], sites, level) for level in served}
    else:
        by_site = _by_size_and_distance(xy, homes, pupils, sites, journal)
    statement = timetable.statement(sites.building, sites.kind)
    closures = np.array([timetable.open_share(statement, day) for day in DayType])
    return {
        LEVELS[level]: Schooling(group_sum(enrolled, sites.building, len(xy)), sites.building, hours[level], closures)
        for level, enrolled in by_site.items()
    }


def _nearest_school(xy: Floats, homes: Ints, pupils: Floats, sites: SchoolSites, level: str) -> Floats:
    """Pupils by site. A school's buildings share them by area."""
    rows = np.flatnonzero(sites.serving(level))
    names, school = np.unique(sites.school[rows], return_inverse=True)
    share = spread(np.ones(len(names)), sites.area[rows], school)
    centres = np.column_stack([group_sum(share * axis, school, len(names)) for axis in xy[sites.building[rows]].T])
    by_school = group_sum(pupils, nearest(xy[homes], centres)[1][:, 0], len(names))
    return group_sum(by_school[school] * share, rows, len(sites.area))


@dataclass(frozen=True, eq=False)
class _Applications:
    origins: Ints
    site: Ints  # (origins, choices)
    share: Floats  # of each origin's pupils
    asked: Floats  # pupils by site


def _by_size_and_distance(
    xy: Floats, homes: Ints, pupils: dict[str, Floats], sites: SchoolSites, journal: Journal
) -> dict[str, Floats]:
    """Pupils by site. In each round, those without a place apply to the schools with room, which take who fits."""
    origin = distinct_rows(np.round((xy[homes] - xy[homes].min(axis=0)) / BLOCK))[0]
    centres = np.column_stack([np.bincount(origin, axis) for axis in xy[homes].T]) / np.bincount(origin)[:, None]
    demand = {level: np.bincount(origin, people) for level, people in pupils.items()}
    waiting = {level: (people > 0) * 1.0 for level, people in demand.items()}
    enrolled, room = {level: np.zeros(len(sites.area)) for level in pupils}, sites.area / M2_PER_PUPIL

    def apply(level: str) -> _Applications | None:
        rows, free = np.flatnonzero(waiting[level] > 1e-9), np.flatnonzero(sites.serving(level) & (room > 1e-9))
        if not (len(rows) and len(free)):
            return None
        distance, choice = nearest(centres[rows], xy[sites.building[free]], CHOICES)
        ways, site = distance / WAY_TO_SCHOOL[level], free[choice]
        pull = sites.area[site] * np.exp(-ways) * (ways <= REACH)
        share = pull * ratio(waiting[level][rows], pull.sum(axis=1))[:, None]
        waiting[level][rows[~pull.any(axis=1)]] = 0
        asked = np.bincount(site.ravel(), (share * demand[level][rows, None]).ravel(), len(room))
        return _Applications(rows, site, share, asked)

    for _ in range(ROUNDS):
        journal.check()
        by_level = {level: made for level, made in zip(pupils, side_by_side(apply, list(pupils)), strict=True) if made}
        if not by_level:
            break
        asked = np.sum([made.asked for made in by_level.values()], axis=0)
        accepted = np.minimum(ratio(room, asked), 1)
        room = room - asked * accepted
        for level, made in by_level.items():
            enrolled[level] += made.asked * accepted
            waiting[level][made.origins] -= np.einsum("ij,ij->i", made.share, accepted[made.site])
    return enrolled
