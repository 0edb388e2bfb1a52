"""Follows some of the people, such as an age group, through a day that has been worked out for everyone.

People from elsewhere are as likely to belong to a group as the residents of their cohort.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...buildings.kinds import KINDS
from ...core.arrays import Floats, Ints, group_sum, ratio
from ...demography.aged_groups import AgedGroup
from .cohorts import AGE_GROUP, COHORTS, IS_ADULT, IS_MINOR, covered_by
from .commuting import Commuting
from .crowd import AT_HOME, GUESTS, OUT, POOLS, PUPILS, Crowd

# Assumed: how likely each cohort is to be in such a bed, against an adult under 60.
IN_BED = {
    "hotel": np.array([0.3, 0.3, 0.3, 0.3, 0.3, 1, 1, 0.8, 0.4, 0, 0]),
    "hospital": np.array([1, 0.3, 0.3, 0.3, 0.5, 1, 1, 3, 7, 3, 7]),
    "care_home": np.array([0, 0, 0, 0, 0, 0, 0, 1, 10, 1, 10]),
}
SCHOOL_AGE = covered_by((6, 17))


@dataclass(frozen=True, eq=False)
class Follower:
    usual: Commuting
    share: Floats  # its part of each cohort in the whole area
    cohorts: Ints  # those that it has a part in, apart from the adults
    members: Floats  # (those cohorts, buildings)
    adults: Floats | float  # its part of the adults who live in each building

    def count(self, crowd: Crowd, cohorts_out: Floats, hour: int) -> Floats:
        """Its people in each building."""
        pools, parts = crowd.pools, np.zeros(len(POOLS))
        parts[OUT] = cohorts_out @ self.share
        people = parts @ pools + crowd.stay[self.cohorts] @ self.members
        people += pools[AT_HOME] * self.adults + pools[GUESTS] * self._of_guests
        if self.share[IS_MINOR].any():
            schools = np.flatnonzero(pools[PUPILS])
            people[schools] += pools[PUPILS, schools] * self._of_pupils(schools, hour)
        return people

    def _part_of(self, likelihood: Floats) -> Floats:
        """Its part of people who come from each cohort with this likelihood, even if the area has none of them."""
        people = likelihood * (self.usual.sizes + 1e-9)
        return people @ self.share / people.sum()

    @cached_property
    def _of_guests(self) -> Floats | float:
        guests, in_hotels = self.usual.guests, float(self._part_of(IN_BED["hotel"]))
        if guests is None:
            return in_hotels
        by_kind = np.array([self._part_of(IN_BED.get(kind, IN_BED["hotel"])) for kind in KINDS])
        ours, everyone = (
            group_sum(guests.people * part, guests.building, self.members.shape[1])
            for part in (by_kind[guests.kind], 1)
        )
        return ratio(ours, everyone, in_hotels)

    def _of_pupils(self, schools: Ints, hour: int) -> Floats:
        in_class = np.zeros((len(schools), len(COHORTS)))
        for level in self.usual.classes:
            in_class[:, level.cohort] = level.enrolled[schools] * (level.hours[hour] + 1e-12)
        return ratio(in_class @ self.share, in_class.sum(axis=1), float(self._part_of(SCHOOL_AGE)))


def follow_age_group(group: int, usual: Commuting) -> Follower:
    share = np.where(group == AGE_GROUP, 1.0, 0.0)
    cohorts = np.flatnonzero(share * ~IS_ADULT)
    return Follower(usual, share, cohorts, usual.members[cohorts], share[IS_ADULT].max())


def follow_counted(group: AgedGroup, usual: Commuting) -> Follower:
    covered = covered_by(group.band)
    cohorts = np.flatnonzero(covered)
    everyone, adult = usual.members[cohorts], IS_ADULT[cohorts]
    own = everyone * covered[cohorts, None]
    own *= ratio(np.nan_to_num(group.members), own.sum(axis=0))
    share = np.zeros(len(COHORTS))
    share[cohorts] = np.minimum(ratio(own.sum(axis=1), everyone @ np.isfinite(group.members)), 1)
    adults = np.minimum(ratio(own[adult].sum(axis=0), everyone[adult].sum(axis=0)), 1)
    return Follower(usual, share, cohorts[~adult], own[~adult], adults)
