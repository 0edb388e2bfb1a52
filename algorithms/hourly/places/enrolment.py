"""Which school each home's minors attend, and when (SWPP-HSTPE §2.2, Table 2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from ...buildings.uses.vocabulary import Vocabulary
from ...core.arrays import Floats, Ints, group_sum, ratio
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.journal import Journal
from ...core.parallel import side_by_side
from ...core.translation import tr
from ...demography.age_groups import AGE_GROUPS
from ...geometry.neighbours import nearest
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

    origin: Ints  # by building; -1 where none of them lives
    flows: sparse.csr_array  # (origins, sites): the share of an origin's pupils
    building: Ints  # by site
    days: Floats  # (day types, 24): the share of each hour at school
    closures: Floats  # (day types, sites, 24): the share of each hour in which the user left the site open

    def hours(self, day: DayType) -> Floats:
        return self.days[day]

    def enrolled(self, pupils: Floats) -> Floats:
        """Pupils by school building, from pupils by home."""
        by_site = self.flows.T @ group_sum(pupils, self.origin, self.flows.shape[0])
        return group_sum(by_site, self.building, len(pupils))

    def open(self, day: DayType, hour: int) -> Floats:
        """By building: 1, unless the user closed it."""
        shares = np.ones(len(self.origin))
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
    if published:
        found = {level: _nearest_school(xy, homes, sites, level) for level in levels if sites.serving(level).any()}
    else:
        found = _by_size_and_distance(xy, homes, {level: by_age[LEVELS[level]] for level in levels}, sites, journal)
    statement = timetable.statement(sites.building, sites.kind)
    closures = np.array([timetable.open_share(statement, day) for day in DayType])
    return {LEVELS[level]: Schooling(*found[level], sites.building, hours[level], closures) for level in found}


def _nearest_school(xy: Floats, homes: Ints, sites: SchoolSites, level: str) -> tuple[Ints, sparse.csr_array]:
    rows = np.flatnonzero(sites.serving(level))
    names, school = np.unique(sites.school[rows], return_inverse=True)
    share = ratio(sites.area[rows], group_sum(sites.area[rows], school, len(names))[school])
    flows, origin = sparse.csr_array((share, (school, rows)), (len(names), len(sites.area))), np.full(len(xy), -1)
    origin[homes] = nearest(xy[homes], flows @ xy[sites.building])[1][:, 0]
    return origin, flows


def _by_size_and_distance(
    xy: Floats, homes: Ints, pupils: dict[str, Floats], sites: SchoolSites, journal: Journal
) -> dict[str, tuple[Ints, sparse.csr_array]]:
    """In each round, pupils without a place apply to the schools that have room, and each takes those who fit."""
    origin, squares = np.full(len(xy), -1), np.round((xy[homes] - xy[homes].min(axis=0)) / BLOCK)
    origin[homes], distinct = pd.factorize(squares[:, 0] + 1j * squares[:, 1])
    shape = (len(distinct), len(sites.area))
    centres = pd.DataFrame(xy[homes]).groupby(origin[homes]).mean().to_numpy()
    demand = {level: group_sum(people, origin, len(distinct)) for level, people in pupils.items()}
    waiting = {level: (people > 0) * 1.0 for level, people in demand.items()}
    flows, room = {level: sparse.csr_array(shape) for level in pupils}, sites.area / M2_PER_PUPIL

    def apply(level: str) -> sparse.csr_array | None:
        rows, free = np.flatnonzero(waiting[level] > 1e-9), np.flatnonzero(sites.serving(level) & (room > 1e-9))
        if not (len(rows) and len(free)):
            return None
        distance, choice = nearest(centres[rows], xy[sites.building[free]], CHOICES)
        ways = distance / WAY_TO_SCHOOL[level]
        pull = sites.area[free[choice]] * np.exp(-ways) * (ways <= REACH)
        share = pull * ratio(waiting[level][rows], pull.sum(axis=1))[:, None]
        waiting[level][rows[~pull.any(axis=1)]] = 0
        starts = np.append(0, np.cumsum(np.bincount(rows, minlength=len(distinct)))) * choice.shape[1]
        return sparse.csr_array((share.ravel(), free[choice].ravel(), starts), shape)

    for _ in range(ROUNDS):
        journal.check()
        applied_by_level = zip(pupils, side_by_side(apply, list(pupils)), strict=True)
        applications = {level: applied for level, applied in applied_by_level if applied is not None}
        if not applications:
            break
        asked = np.sum([applied.T @ demand[level] for level, applied in applications.items()], axis=0)
        accepted = np.minimum(ratio(room, asked), 1)
        room = room - asked * accepted
        for level, applied in applications.items():
            waiting[level] -= applied @ accepted
            applied.data *= accepted[applied.indices]
            flows[level] += applied
    return {level: (origin, flows[level]) for level in pupils}
