"""How each cohort spends a day, from time-use surveys, and how many people an area's jobs draw in."""

from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Floats, ratio
from ...core.data_files import data_rows
from ...core.hours import HOUR_NAMES, HOURS
from ..patterns.unmixing import to_peak
from ..settings import DayType, Habits
from .cohorts import COHORTS, EMPLOYED, IS_ADULT
from .fitted import OFF_SITE

_DIARIES = {(row["day"], row["group"], row["place"]): row for row in data_rows(__file__, "time_use.csv")}
_INFLOW = {row["day"]: row for row in data_rows(__file__, "fitted_inflow.csv")}
# By cohort, the share who have a job.
EMPLOYMENT = np.array(
    [float(_DIARIES["workday", cohort.diaries, "work"]["employed"]) if cohort.diaries else 0 for cohort in COHORTS]
)


@dataclass(frozen=True, eq=False)
class Routine:
    """Each of the three is (cohorts, 24): the share who are away from home for it. School is not among them."""

    work: Floats
    study: Floats
    visit: Floats
    # By hour, the people beyond its workers whom a job draws into an area: clients, shoppers and travellers.
    callers: Floats
    attendance: float  # the share of a workplace's staff who are there in its busiest hour
    off_site: float  # the share of those who are out on a site, a round or a visit
    shape: Floats  # by hour, a factor on each workplace's own day

    @property
    def curves(self) -> Floats:
        """(3, 24): the adults' home, work and social curves."""
        work, visit = self.work[IS_ADULT].mean(axis=0), self.visit[IS_ADULT].mean(axis=0)
        return to_peak(np.array([1 - work - visit, work, visit]))

    def shaped_like(self, curves: Floats) -> "Routine":
        """Saved curves peak at 1, so they tell the shape of a day but not its level."""
        _, work, social = curves
        return replace(
            self,
            work=self.work.max(axis=1, keepdims=True) * work,
            visit=self.visit.max(axis=1, keepdims=True) * social,
            callers=self.callers.max() * social,
            shape=ratio(work, to_peak(self.work)[EMPLOYED]),
        )

    def of_adults_only(self) -> "Routine":
        """As published, minors and older people leave home for school alone."""
        adult = IS_ADULT[:, None]
        return replace(self, work=self.work * adult, study=self.study * adult, visit=self.visit * adult)


def surveyed_routine(day: DayType, habits: Habits) -> Routine:
    """The user's attendance and outings scale the surveys' hours."""
    work, visit = _shares(day, "work"), _shares(day, "visit")
    callers = _by_hour(_INFLOW[day.name.lower()]) - work[EMPLOYED]
    busiest = _shares(DayType.WORKDAY, "work")[EMPLOYED].max()
    attendance = busiest if habits.attendance is None else habits.attendance
    if habits.outing_share is not None:
        factor = habits.outing_share / _shares(DayType.WORKDAY, "visit")[IS_ADULT].mean(axis=0).max()
        visit, callers = visit * factor, callers * factor
    off_site = OFF_SITE if habits.attendance is None else 0.0
    return Routine(
        work * attendance / busiest, _shares(day, "study"), visit, callers, attendance, off_site, np.ones(HOURS)
    )


def _shares(day: DayType, place: str) -> Floats:
    rows = (_DIARIES.get((day.name.lower(), cohort.diaries, place)) for cohort in COHORTS)
    return np.array([_by_hour(row) if row else np.zeros(HOURS) for row in rows])


def _by_hour(row: dict[str, str]) -> Floats:
    return np.array([float(row[name]) for name in HOUR_NAMES])
