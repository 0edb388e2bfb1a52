"""How far a count is expected to lie from its estimate."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Ints, group_sum, of_group, ratio, spread
from ..fitted import SHARED_ERROR, ZONE_VARIANCE
from .homes import Homes

TAIL = 4.0  # Student's degrees of freedom, so that one odd zone or building cannot steer a fit
LARGEST_GAP_SHARE = 3.0
MOSTLY_EMPTY, EMPTY_VARIANCE = 0.35, 2.0


def residual(count: Floats, estimate: Floats) -> Floats:
    """Close to log(count / estimate), and finite for an empty building."""
    return 3 * (np.cbrt(ratio(count, estimate, 1.0)) - 1)


def relative_gap(count: Floats, estimate: Floats) -> Floats:
    """Like `residual`, but 0 on average where the estimate is the mean count."""
    return np.minimum(ratio(count, estimate, 1.0) - 1, 4)


def robust_precision(residuals: Floats, variance: Floats) -> Floats:
    return (TAIL + 1) / (TAIL * variance + residuals**2)


def pooled_variance(people: Floats, variance: Floats, group: Floats, groups: int) -> Floats:
    """The relative variance of each group's total, from independent errors of its buildings."""
    return ratio(group_sum(people**2 * variance, group, groups), group_sum(people, group, groups) ** 2)


def gap_share(people: Floats, variance: Floats, group: Ints, groups: int) -> Floats:
    """The multiple of its group's log error that falls to each home: its covariance with the total, 1 on average.

    One large doubtful block explains a gap better than a hundred houses that are each a little off.
    """
    share = spread(np.ones(groups), people, group)
    covariance = variance * (SHARED_ERROR + share)
    usual = of_group(group_sum(share * covariance, group, groups), group, 0.0)
    return np.minimum(ratio(covariance, usual), LARGEST_GAP_SHARE)


@dataclass(frozen=True, eq=False)
class Residuals:
    """What an estimate leaves unexplained, between zones and between the surveyed buildings of one."""

    zone: Floats  # 0 where not counted
    zone_precision: Floats
    survey: Floats  # for Homes.surveyed
    survey_precision: Floats

    @classmethod
    def of(cls, homes: Homes, people: Floats, variance: Floats) -> "Residuals":
        counted, rows = homes.counted, homes.surveyed
        zone = np.log(np.where(counted, ratio(homes.census, homes.by_zone(people), 1.0), 1.0))
        noise = pooled_variance(people, variance, homes.zone, len(zone))
        seen = max((1.48 * np.median(np.abs(zone[counted]))) ** 2 - np.median(noise[counted]), 0.05**2)
        between = (8 * ZONE_VARIANCE + counted.sum() * seen) / (8 + counted.sum())
        count, estimate = homes.survey[rows], (people * homes.zone_factor(people))[rows]
        survey = residual(count, estimate)
        precision = robust_precision(survey, variance[rows])
        # Where many of the surveyed turn out empty, a robust fit would take those with people for the outliers.
        if estimate[count == 0].sum() > MOSTLY_EMPTY * estimate.sum():
            survey, precision = relative_gap(count, estimate), 1 / (variance[rows] + EMPTY_VARIANCE)
        return cls(zone, counted * robust_precision(zone, between + noise), survey, precision)
