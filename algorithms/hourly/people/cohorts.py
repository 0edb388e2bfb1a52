"""The residents, sorted into cohorts that spend the day alike."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Mask, ratio
from ...demography.age_groups import ADULTS, FIRST_AGES, OLDER
from ...demography.aged_groups import AgedGroup
from ...demography.ages import LAST_AGE

OLDEST_AGE = 75
OLDEST_SHARE = 0.3  # of people over 60, where nothing counts them


class Cohort(NamedTuple):
    age_group: int
    first_age: int
    last_age: int
    diaries: str  # its group in time_use.csv; those without one stay in


COHORTS = (
    *(
        Cohort(group, FIRST_AGES[group], FIRST_AGES[group + 1] - 1, "teenagers" if group == ADULTS - 1 else "children")
        for group in range(ADULTS)
    ),
    Cohort(ADULTS, FIRST_AGES[ADULTS], FIRST_AGES[OLDER] - 1, "employed"),
    Cohort(ADULTS, FIRST_AGES[ADULTS], FIRST_AGES[OLDER] - 1, "not_employed"),
    Cohort(OLDER, FIRST_AGES[OLDER], OLDEST_AGE - 1, "aged_60_74"),
    Cohort(OLDER, OLDEST_AGE, LAST_AGE, "aged_75up"),
    Cohort(OLDER, FIRST_AGES[OLDER], OLDEST_AGE - 1, ""),
    Cohort(OLDER, OLDEST_AGE, LAST_AGE, ""),
)
# The minors' cohorts have the numbers of their age groups.
EMPLOYED, NOT_EMPLOYED, YOUNGER_OLD, OLDEST, YOUNGER_IN_CARE, OLDEST_IN_CARE = range(ADULTS, len(COHORTS))
AGE_GROUP = np.array([cohort.age_group for cohort in COHORTS])
IS_MINOR, IS_ADULT = AGE_GROUP < ADULTS, AGE_GROUP == ADULTS
GOES_OUT = np.array([bool(cohort.diaries) for cohort in COHORTS])
OLDEST_SHARE_IN_CARE = 0.8


def sort_into_cohorts(by_age: Floats, in_care: Mask, groups: Sequence[AgedGroup]) -> Floats:
    """(cohorts, buildings), with no adult employed yet. The counted groups tell how many of the old are over 75."""
    older = by_age[OLDER]
    oldest = older * np.where(in_care, OLDEST_SHARE_IN_CARE, OLDEST_SHARE)
    for group in groups:
        first, last = group.band
        if first >= FIRST_AGES[OLDER] and last < OLDEST_AGE:
            oldest = np.fmin(oldest, older - group.members)
    for group in groups:
        if group.band == (OLDEST_AGE, LAST_AGE):
            oldest = np.where(np.isnan(group.members), oldest, group.members)
        elif group.band[0] >= OLDEST_AGE:
            oldest = np.fmax(oldest, group.members)
    oldest = np.clip(oldest, 0, older)
    members = np.zeros((len(COHORTS), len(older)))
    members[:ADULTS], members[NOT_EMPLOYED] = by_age[:ADULTS], by_age[ADULTS]
    members[[YOUNGER_OLD, OLDEST]] = np.array([older - oldest, oldest]) * ~in_care
    members[[YOUNGER_IN_CARE, OLDEST_IN_CARE]] = np.array([older - oldest, oldest]) * in_care
    return members


def covered_by(band: tuple[int, int]) -> Floats:
    """The share of each cohort's years that lie in the band."""
    first, last = np.array([(cohort.first_age, cohort.last_age) for cohort in COHORTS]).T
    return ratio(np.maximum(np.minimum(last, band[1]) - np.maximum(first, band[0]) + 1, 0), last - first + 1)
