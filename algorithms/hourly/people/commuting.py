"""The day that the time-use surveys give: residents leave home, and jobs, schools and places to visit fill."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, ratio
from ...core.hours import HOURS
from ..places.capacity import Capacity
from ..places.occupancy import Occupancy
from ..settings import DayType
from .cohorts import EMPLOYED, IS_ADULT, NOT_EMPLOYED
from .crowd import AT_HOME, GUESTS, OUT, POOLS, PUPILS, STAFF, STUDENTS, VISITORS, Crowd, scaled
from .time_use import Routine

# Times its usual visitors at that hour, at which a place is full: anywhere, and in a centre that draws many more.
VISITOR_CROWDING = np.array([2.0, 4.0])
# How far people cross the area's edge. The small hours hold the census, so night staff are its own residents.
OPEN_BORDER = np.interp(np.arange(HOURS), [4, 6], [0, 1])
# Of the adults. A hospital beside a few homes has its other night staff from outside, like its patients.
MOST_ON_NIGHT_SHIFT = 0.2
UNDER_60 = slice(EMPLOYED, NOT_EMPLOYED + 1)  # IS_ADULT, in a form that copies nothing


@dataclass(frozen=True, eq=False)
class Classes:
    """One age group's pupils on one type of day."""

    cohort: int
    enrolled: Floats  # by school building
    elsewhere: float  # at a school outside the area
    hours: Floats


@dataclass(frozen=True, eq=False)
class Commuting:
    """One type of day."""

    day_type: DayType
    routine: Routine
    members: Floats  # (cohorts, buildings)
    sizes: Floats  # by cohort
    capacity: Capacity
    classes: list[Classes]
    staff: Occupancy
    students: Occupancy
    visitors: Occupancy
    guests: Occupancy | None
    jobs: float
    employed: float
    staffing: float  # the factor on the workplaces' own jobs
    closed: bool  # as many people come as leave
    awake: Floats  # by hour; 0 where everyone is at home, as in the paper's night

    def crowd(self, hour: int) -> Crowd:
        routine, sizes, awake = self.routine, self.sizes, self.awake[hour]
        border = 0.0 if self.closed else OPEN_BORDER[hour] * awake
        pools = np.zeros((len(POOLS), self.members.shape[1]))
        pools[PUPILS], in_class, elsewhere = self._pupils(hour)
        trips = np.array([routine.work[:, hour], routine.study[:, hour], routine.visit[:, hour]]) * awake
        trips *= (1 - in_class) / np.maximum(trips.sum(axis=0), 1)
        working, studying, visiting = trips @ sizes

        pools[STAFF] = self.staff.at(hour) * (
            routine.attendance * (1 - routine.off_site * border) * routine.shape[hour] * self.staffing * awake
        )
        pools[STUDENTS] = self.students.at(hour) * awake
        if self.closed:
            pools[STUDENTS] = scaled(pools[STUDENTS], min(pools[STUDENTS].sum(), studying))
        beds = 0.0
        if self.guests is not None:
            pools[GUESTS], beds = self.guests.at(hour), self.guests.people.sum()
            visiting += beds - pools[GUESTS].sum()

        # An area gains people by its jobs beyond its own workers. Those of them who are not at work are visitors.
        drawn = (routine.work[EMPLOYED, hour] + routine.callers[hour]) * (self.jobs - self.employed)
        if visiting:
            visiting += border * (drawn + working - pools[STAFF].sum())
        room = self.visitors.at(hour)
        pools[VISITORS] = scaled(room, min(visiting, np.clip(border * drawn, *(VISITOR_CROWDING * room.sum()))))
        # With nowhere else to be, those at work are at their employer's.
        off_site = pools[STAFF].sum() * routine.off_site / (1 - routine.off_site)
        returned = np.clip(visiting - pools[VISITORS].sum(), 0, off_site * border)
        pools[STAFF] += scaled(pools[STAFF], returned)
        # Outings without room are made elsewhere, or close to home in an area that has its share of the jobs.
        no_room = np.clip(ratio(visiting - pools[VISITORS].sum() - returned, trips[-1] @ sizes), 0, 1)
        trips[-1] *= 1 - no_room * min(self.jobs / (self.employed or 1), 1)

        # Where the border is shut, the trips that find no place are not made, and further staff come from the homes.
        stay, away = 1 - in_class - trips.sum(axis=0), trips.sum(axis=0)
        missing = (1 - border) * (sizes.sum() + beds - elsewhere - pools.sum() - stay @ sizes)
        stay += away * np.clip(ratio(missing, away @ sizes), 0, 1)
        pools[AT_HOME] = stay[UNDER_60] @ self.members[UNDER_60]
        crowd = Crowd(pools, sizes, stay * ~IS_ADULT, in_class, trips * sizes, elsewhere)
        from_outside = crowd.take(max(-missing, 0), [AT_HOME], most=MOST_ON_NIGHT_SHIFT)
        if self.guests is None:
            crowd.take(from_outside, OUT)
        if self.closed:
            crowd.fit(sizes.sum() + beds - elsewhere, by_day=False)
        return crowd

    def _pupils(self, hour: int) -> tuple[Floats, Floats, float]:
        """The pupils in each building, the share of each cohort who are at school, and those at a school elsewhere."""
        pupils, away, elsewhere = np.zeros(self.members.shape[1]), np.zeros(len(self.sizes)), 0.0
        for level in self.classes:
            if share := level.hours[hour]:
                here = share * level.enrolled * self.capacity.schools[level.cohort].open(self.day_type, hour)
                pupils += here
                elsewhere += share * level.elsewhere
                away[level.cohort] = here.sum() + share * level.elsewhere
        return pupils, np.minimum(ratio(away, self.sizes), 1), elsewhere
