"""Everyone in the area at one hour."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Mask, ratio
from .cohorts import COHORTS

POOLS = AT_HOME, PUPILS, STAFF, STUDENTS, VISITORS, GUESTS = range(6)
# The people who can be anywhere, as opposed to minors and older people at home, pupils and guests.
FREE = [AT_HOME, STAFF, STUDENTS, VISITORS]
NO_COHORT, EVERY_COHORT = np.zeros(len(COHORTS), dtype=bool), np.ones(len(COHORTS), dtype=bool)


@dataclass(eq=False)
class Crowd:
    pools: Floats  # (pools, buildings); AT_HOME holds the adults under 60
    # By cohort: its size, and the share of it who are at home. That is 0 for the adults, who are in the pools.
    sizes: Floats
    stay: Floats
    pupils_elsewhere: float = 0.0  # at a school outside the area

    @property
    def total(self) -> float:
        return self.count(POOLS, EVERY_COHORT)

    def count(self, pools: Sequence[int], cohorts: Mask = NO_COHORT) -> float:
        return float(sum(self.pools[pool].sum() for pool in pools) + (self.sizes * self.stay)[cohorts].sum())

    def take(self, people: float, pools: Sequence[int], cohorts: Mask = NO_COHORT, most: float = 1.0) -> float:
        """Takes up to the share `most` of these people, or adds to them if `people` is negative. Returns the rest."""
        there = self.count(pools, cohorts)
        if not people or there <= 0:
            return people
        taken = min(people, most * there)
        for pool in pools:
            self.pools[pool] *= 1 - taken / there
        self.stay[cohorts] *= 1 - taken / there
        return people - taken

    def fit(self, total: float, by_day: bool) -> None:
        """By day, more people are more workers and visitors. Those who are not free are the last to go."""
        surplus = self.total - total
        if surplus < 0 and by_day:
            surplus = self.take(surplus, [STAFF, STUDENTS, VISITORS])
        self.take(self.take(surplus, FREE), POOLS, EVERY_COHORT)


def scaled(values: Floats, total: float) -> Floats:
    return values * ratio(np.maximum(total, 0), values.sum())
