"""90% intervals from model error and count noise."""

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Z_90, Floats, Ints, Mask, group_sum, of_group, ratio
from .fitted import ZONE_VARIANCE

FALLBACK_VARIANCE = 2.0  # of a building that holds people only because its zone has no homes
LIKELY_HOME = 0.9  # a likelihood
SURE_HOME = 0.95  # below this likelihood, the 5% quantile is 0
# The variance of a household's size over its mean, empty homes included.
HOUSEHOLD_DISPERSION = 0.9


@dataclass(frozen=True, eq=False)
class ErrorModel:
    """Per building."""

    variance: Floats  # relative: the model's error
    width: Floats  # a factor on the interval, learned from a survey
    may_be_empty: Mask
    dispersion: float  # count noise: variance per person


def counts_people(per_house: float) -> float:
    """0 for a census of dwellings, which has about one per house, up to 1 for a census of people."""
    return float(np.clip((per_house - 1.3) / 0.7, 0, 1))


def count_dispersion(per_house: float) -> float:
    """Dwellings do not vary as household sizes do."""
    return HOUSEHOLD_DISPERSION * max(counts_people(per_house), 0.02)


def likelihood_variance(likelihood: Floats) -> Floats:
    """The relative variance of "a home or not", capped. A very likely home counts as one."""
    return LIKELY_HOME / np.clip(likelihood, 0.18, LIKELY_HOME) - 1


def bounds(residents: Floats, known: Mask, errors: ErrorModel, zone: Ints, zones: int) -> tuple[Floats, Floats]:
    """Quantiles of a gamma distribution about each estimate, by the Wilson-Hilferty cube."""
    rows = np.flatnonzero((residents > 0) & ~known)
    people, zone = residents[rows], zone[rows]
    variance = errors.variance[rows] + errors.dispersion / people
    # Given its zone's total, a building can be no less certain than all the others together.
    own, has_total = variance * people**2, zone >= 0
    others = np.clip(1 - ratio(own, of_group(group_sum(own, zone, zones), zone, 0.0)), 0, 1)
    variance = np.where(has_total, variance * others, variance + ZONE_VARIANCE)
    variance = np.minimum(variance, 6)  # beyond this the cube no longer holds

    centre, reach = 1 - variance / 9, Z_90 * errors.width[rows] * np.sqrt(variance) / 3
    total = of_group(group_sum(people, zone, zones), zone, np.inf)
    low, high = residents.copy(), residents.copy()
    low[rows] *= np.clip(centre - reach, 0, 1) ** 3 * ~(errors.may_be_empty[rows] & (people < 0.9 * total))
    high[rows] = np.maximum(np.minimum(people * (centre + reach) ** 3, total), people)
    return low, high
