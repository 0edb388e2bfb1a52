"""Everyone in the area at one hour."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Mask, ratio
from .cohorts import COHORTS, GOES_OUT, IS_ADULT

POOLS = AT_HOME, PUPILS, STAFF, STUDENTS, VISITORS, GUESTS = range(6)
# The people who can be anywhere, as opposed to minors and older people at home, pupils and guests.
FREE = [AT_HOME, STAFF, STUDENTS, VISITORS]
OUT = [STAFF, STUDENTS, VISITORS]
# Assumed: how likely a worker, a student and a visitor are to cross the area's edge. The young and the old go less far.
CROSSING = np.outer([1, 1, 0.2], np.where(IS_ADULT, 1, 0.5))
FITTING_ROUNDS = 100
NO_COHORT, EVERY_COHORT = np.zeros(len(COHORTS), dtype=bool), np.ones(len(COHORTS), dtype=bool)


@dataclass(eq=False)
class Crowd:
    pools: Floats  # (pools, buildings); AT_HOME holds the adults under 60
    # By cohort: its size, and the share of it who are at home. That is 0 for the adults, who are in the pools.
    sizes: Floats
    stay: Floats
    in_class: Floats  # the share who are at school
    trips: Floats  # (OUT, cohorts): the residents whom the surveys have at work, studying and visiting
    pupils_elsewhere: float  # at a school outside the area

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
            surplus = self.take(surplus, OUT)
        self.take(self.take(surplus, FREE), POOLS, EVERY_COHORT)

    def cohorts_out(self) -> Floats:
        """(OUT, cohorts): each cohort's share of these pools, fitted so that every resident is somewhere."""
        pools, adults = np.array([self.count([pool]) for pool in OUT]), self.sizes @ IS_ADULT
        stay = np.where(IS_ADULT, self.pools[AT_HOME].sum() / (adults or 1), self.stay)
        out = self.sizes * np.maximum(1 - stay - self.in_class, 0) * GOES_OUT
        # At an hour when no diary has anyone there, it is adults who are, or any resident who has left home.
        likely = self.trips + 1e-6 * (self.sizes + 1e-6) * IS_ADULT
        likely[-1] += 1e-3 * out
        gained = pools.sum() - out.sum()
        moving = (CROSSING * likely).sum(axis=0)
        out = np.maximum(out + gained * moving / moving.sum(), 0.1 * out) + 1e-12 * IS_ADULT
        for _ in range(FITTING_ROUNDS):
            likely *= ratio(out, likely.sum(axis=0))
            likely *= (pools + 1e-9)[:, None] / likely.sum(axis=1, keepdims=True)
        return likely / likely.sum(axis=1, keepdims=True)


def scaled(values: Floats, total: float) -> Floats:
    return values * ratio(np.maximum(total, 0), values.sum())
