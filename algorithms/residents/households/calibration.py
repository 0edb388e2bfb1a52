"""Widens or narrows the intervals, by how well the model meets the zone totals and the survey."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from ...core.arrays import Z_90, Floats
from .. import fitted
from ..intervals import SURE_HOME
from .equation import Households
from .homes import Homes
from .residuals import TAIL, pooled_variance, residual

LEVEL = 0.9
WIDTHS = np.geomspace(0.2, 3, 60)
WIDTH_SD = 0.3  # of the log width, before any survey
SCALES, ZONE_SDS = np.geomspace(0.1, 10, 25), np.geomspace(0.03, 1, 15)
INDEPENDENT_ZONES, MOST_ZONES = 100, 2_000


@dataclass(frozen=True)
class Widths:
    """Factors on the width of the intervals."""

    house: float = 1.0
    block: float = 1.0

    def of(self, households: Households) -> Floats:
        return self.house + households.block_share * (self.block - self.house)


def error_variance(homes: Homes, households: Households, people: Floats, dispersion: float) -> Floats:
    """The model's variance, times the factor that the zone totals suggest.

    A zone's miss is the error of its level plus those of its homes. The second part shrinks in a large zone and the
    first does not, which tells them apart.
    """
    variance = households.variance * np.where(homes["likelihood"] < SURE_HOME, fitted.GUESSED_USE_FACTOR, 1)
    zones = np.flatnonzero(homes.counted & (homes.by_zone(people) > 0))
    zones = zones[:: len(zones) // MOST_ZONES + 1]
    totals = homes.by_zone(people)[zones] * homes.level(people)
    noise = pooled_variance(people, households.variance, homes.zone, len(homes.census))[zones]
    expected = ZONE_SDS[:, None] ** 2 + SCALES[:, None, None] * noise + dispersion / totals
    misses = (TAIL + 1) * np.log1p(np.log(homes.census[zones] / totals) ** 2 / (TAIL * expected)) + np.log(expected)
    cost = misses.sum(axis=2) * INDEPENDENT_ZONES / (INDEPENDENT_ZONES + len(zones))
    cost += (np.log(SCALES)[:, None] / fitted.ERROR_SCALE_SD) ** 2
    cost += (np.log(ZONE_SDS**2 / fitted.ZONE_VARIANCE) / (2 * fitted.ERROR_SCALE_SD)) ** 2
    return variance * np.exp(softmax(-cost / 2).sum(axis=1) @ np.log(SCALES))


def calibrate(homes: Homes, households: Households, people: Floats, dispersion: float) -> Widths:
    """Each width's posterior mean, given how many surveyed homes it would cover.

    `people` should come from the household model, which is too stiff to have learned the survey by heart.
    """
    rows = homes.surveyed
    if not len(rows):
        return Widths()
    estimate, variance = people * homes.zone_factor(people), error_variance(homes, households, people, dispersion)
    variance = np.minimum(variance[rows] + dispersion / np.maximum(estimate[rows], 1e-9), 6)
    score = (residual(homes.survey[rows], estimate[rows]) + variance / 3) / (Z_90 * np.sqrt(variance))
    covered = np.where(homes["likelihood"][rows] < SURE_HOME, score, np.abs(score))[:, None] <= WIDTHS
    widths = []
    for member in (1 - households.block_share[rows], households.block_share[rows]):
        count, hits = member.sum(), member @ covered
        cost = (hits - LEVEL * count) ** 2 / (LEVEL * (1 - LEVEL) * max(count, 1)) + (np.log(WIDTHS) / WIDTH_SD) ** 2
        widths.append(float(softmax(-cost / 2) @ WIDTHS))
    return Widths(*widths)
