"""How far a count is expected to lie from its estimate, and how far held-out counts support a learner."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Ints, group_sum, of_group, ratio, spread
from ...core.journal import Journal
from ...core.translation import tr
from ..intervals import ZONE_VARIANCE
from .homes import Homes

TAIL = 4.0  # Student's degrees of freedom, so that one odd zone or building cannot steer a fit
# Differences between zones overstate those within one: towers stand in crowded districts.
ECOLOGICAL_DISCOUNT = 0.5
USUAL_TRUST = 0.25
SHARED_ERROR = 0.08  # the correlation between the errors of two homes in one zone or cell
LARGEST_BLAME = 3.0


def residual(count: Floats, estimate: Floats) -> Floats:
    """Close to log(count / estimate), and finite for an empty building."""
    return 3 * (np.cbrt(ratio(count, estimate, 1.0)) - 1)


def robust_precision(residuals: Floats, variance: Floats) -> Floats:
    return (TAIL + 1) / (TAIL * variance + residuals**2)


def pooled_variance(people: Floats, variance: Floats, group: Floats, groups: int) -> Floats:
    """The relative variance of each group's total, from independent errors of its buildings."""
    return ratio(group_sum(people**2 * variance, group, groups), group_sum(people, group, groups) ** 2)


def blame(people: Floats, variance: Floats, group: Ints, groups: int) -> Floats:
    """The multiple of its group's log error that falls to each home: its covariance with the total, 1 on average.

    One large doubtful block explains a gap better than a hundred houses that are each a little off.
    """
    share = spread(np.ones(groups), people, group)
    covariance = variance * (SHARED_ERROR + share)
    usual = of_group(group_sum(share * covariance, group, groups), group, 0.0)
    return np.minimum(ratio(covariance, usual), LARGEST_BLAME)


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
        survey = residual(homes.survey[rows], (people * homes.zone_factor(people))[rows])
        return cls(
            zone, counted * robust_precision(zone, between + noise), survey, robust_precision(survey, variance[rows])
        )


def earned_trust(homes: Homes, left: Residuals, zone_guess: Floats, survey_guess: Floats) -> float:
    """The share of a learner's correction to keep: its posterior mean, given counts that the learner never saw.

    The guesses are log corrections per zone and per surveyed home, NaN where the count was trained on.
    """
    within_zone = survey_guess - of_group(np.nan_to_num(zone_guess), homes.zone[homes.surveyed], 0.0)
    guess = np.concatenate([zone_guess, within_zone])
    seen = np.concatenate([ECOLOGICAL_DISCOUNT * left.zone, left.survey])
    precision = np.concatenate([left.zone_precision, left.survey_precision])
    trust = np.linspace(0, 1, 101)
    log_posterior = (
        trust * np.nansum(precision * guess * seen) - trust**2 * np.nansum(precision * guess**2) / 2
    ) - trust / USUAL_TRUST
    return float(np.average(trust, weights=np.exp(log_posterior - log_posterior.max())))


def report_trust(learner: str, trust: float, journal: Journal) -> None:
    journal.info(
        tr("{learner}: {share:.0%} of its correction is kept, judged on counts left out of its training.").format(
            learner=learner, share=trust
        )
    )
