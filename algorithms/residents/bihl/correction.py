"""The recommended preset's departure from the paper: each learner only corrects the estimate before it."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from ...core.arrays import Floats, Ints, of_group, ratio
from ..fitted import LEARNER_HELPS, USUAL_TRUST
from ..households.homes import Homes
from ..households.residuals import Residuals
from .sample import Sample

# A survey of this size weighs as much in the micro loss as all of the prior's labels.
SURVEY_PARITY = 100
# Eq. 13 is unbounded, so one miscounted zone would take the whole gradient.
LARGEST_LOG_GAP = 0.7


@dataclass(frozen=True, eq=False)
class Correction:
    """What `people` leaves unexplained, for the sampled homes and then the surveyed ones."""

    homes: Homes
    people: Floats
    sample: Sample
    left: Residuals

    @classmethod
    def of(cls, homes: Homes, people: Floats, variance: Floats, sample: Sample) -> "Correction":
        return cls(homes, people, sample, Residuals.of(homes, people, variance))

    @property
    def rows(self) -> Ints:
        return np.concatenate([self.sample.rows, self.homes.surveyed[self.sample.surveyed]])

    @property
    def fold(self) -> Ints:
        return np.concatenate([self.sample.zone_fold[self.sample.zone], self.sample.survey_fold])

    def for_trees(self) -> tuple[Floats, Floats]:
        """The labels are the pseudo-population over the estimate, each weighted by what is known of it."""
        left, sample = self.left, self.sample
        return (
            np.concatenate([left.zone[sample.zone], left.survey[sample.surveyed]]),
            np.concatenate([left.zone_precision[sample.zone] * sample.share, left.survey_precision[sample.surveyed]]),
        )

    def for_network(self, matrix: Floats, confidence: Floats) -> dict[str, Floats]:
        """The estimate as offset and as label, so that only the census and the survey pull away from it."""
        left, sample, totals = self.left, self.sample, self.homes.by_zone(self.people)
        surveys, drawn = len(sample.surveyed), len(sample.rows)
        offset, confidence = np.log(np.maximum(self.people[self.rows], 1e-9)), confidence[sample.rows]
        precision = left.survey_precision[sample.surveyed]
        survey_weight = precision * ratio(confidence.sum() * surveys / SURVEY_PARITY, precision.sum())
        expansion = ratio(sample.share * of_group(totals, sample.zone), self.people[sample.rows])
        return {
            "x": matrix[self.rows],
            "offset": offset,
            "label": offset + np.concatenate([np.zeros(drawn), left.survey[sample.surveyed]]),
            "weight": np.concatenate([confidence, survey_weight]),
            "held": np.concatenate([np.zeros(drawn, dtype=bool), sample.survey_fold == 0]),
            "zone": np.concatenate([sample.zone, np.full(surveys, len(totals))]),
            "expansion": np.concatenate([expansion, np.zeros(surveys)]),
            "census": np.maximum(totals, 1e-9) * np.exp(np.clip(left.zone, -LARGEST_LOG_GAP, LARGEST_LOG_GAP)),
            "zone_held": sample.zone_fold == 0,
        }

    def earned_trust(self, unseen: Floats) -> float:
        """`unseen` is the learner's log correction for each of `rows`; NaN where it was trained on the count."""
        surveyed = self.homes.surveyed
        by_zone, by_survey = self.sample.split(unseen, len(surveyed))
        within_zone = by_survey - of_group(np.nan_to_num(by_zone), self.homes.zone[surveyed], 0.0)
        return earned_trust(self.left.survey, self.left.survey_precision, within_zone)


def earned_trust(seen: Floats, precision: Floats, guess: Floats) -> float:
    """The share of a learner's correction to keep: its posterior mean, given surveyed homes that it never saw.

    Zones earn none. A learner can predict their totals well and still move people to the wrong homes within them.
    """
    trust = np.linspace(0, 1, 101)
    prior = LEARNER_HELPS * softmax(-trust / USUAL_TRUST) + (1 - LEARNER_HELPS) * (trust == 0)
    evidence = trust * np.nansum(precision * guess * seen) - trust**2 * np.nansum(precision * guess**2) / 2
    return float(softmax(np.log(prior) + evidence) @ trust)
