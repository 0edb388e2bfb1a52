"""Widens or narrows the intervals until they cover 90% of the surveyed homes."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Z_90, Floats
from .equation import Households
from .homes import Homes
from .residuals import residual

LEVEL = 0.9
WIDTHS = np.geomspace(0.2, 3, 60)
WIDTH_SD = 0.3  # of the log width, before any survey


@dataclass(frozen=True)
class Widths:
    """Factors on the width of the intervals."""

    house: float = 1.0
    block: float = 1.0

    def of(self, households: Households) -> Floats:
        return self.house + households.block_share * (self.block - self.house)


def calibrate(homes: Homes, households: Households, people: Floats, dispersion: float) -> Widths:
    """Each width's posterior mean, given how many surveyed homes it would cover.

    `people` should come from the household model, which is too stiff to have learned the survey by heart.
    """
    rows = homes.surveyed
    if not len(rows):
        return Widths()
    estimate = (people * homes.zone_factor(people))[rows]
    variance = np.minimum(households.variance[rows] + dispersion / np.maximum(estimate, 1e-9), 6)
    score = np.abs(residual(homes.survey[rows], estimate) + variance / 3) / (Z_90 * np.sqrt(variance))
    covered = score[:, None] <= WIDTHS
    widths = []
    for member in (1 - households.block_share[rows], households.block_share[rows]):
        count, hits = member.sum(), member @ covered
        cost = (hits - LEVEL * count) ** 2 / (LEVEL * (1 - LEVEL) * max(count, 1)) + (np.log(WIDTHS) / WIDTH_SD) ** 2
        widths.append(float(np.average(WIDTHS, weights=np.exp((cost.min() - cost) / 2))))
    return Widths(*widths)
