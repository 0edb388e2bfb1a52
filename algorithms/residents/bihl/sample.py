"""The homes that the learners see, and the counts that each learner is not shown."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Ints, group_sum, of_group, ratio
from ..households.homes import Homes

FEWEST_PER_ZONE = 12


@dataclass(frozen=True, eq=False)
class Sample:
    rows: Ints  # homes in counted zones
    share: Floats  # of its zone's people that each row stands for
    zone: Ints
    zone_fold: Ints  # per zone; -1 where it is never held out
    surveyed: Ints  # positions in Homes.surveyed
    survey_fold: Ints

    def split(self, values: Floats, surveys: int) -> tuple[Floats, Floats]:
        """Values for `rows` and then `surveyed`, as a mean per zone and one per surveyed home; NaN if not drawn."""
        zones, drawn = len(self.zone_fold), len(self.rows)
        total = group_sum(self.share * values[:drawn], self.zone, zones)
        by_survey = np.full(surveys, np.nan)
        by_survey[self.surveyed] = values[drawn:]
        return ratio(total, group_sum(self.share, self.zone, zones), np.nan), by_survey


def draw_sample(homes: Homes, people: Floats, size: int, folds: int, generator: np.random.Generator) -> Sample:
    """About `size` homes, as many from each zone and the larger ones more often. A size of 0 takes all."""
    zones, surveyed = generator.permutation(np.flatnonzero(homes.counted)), generator.permutation(len(homes.surveyed))
    chance = np.ones(len(homes))
    if 0 < size < len(homes):
        zones, surveyed = zones[: size // FEWEST_PER_ZONE], surveyed[:size]
        chance = np.minimum(size / len(zones) * ratio(people, of_group(homes.by_zone(people), homes.zone, 0.0)), 1)
    rows = np.flatnonzero(np.isin(homes.zone, zones) & (generator.random(len(homes)) < chance))
    stands_for, zone = people[rows] / chance[rows], homes.zone[rows]
    zone_fold = np.full(len(homes.census), -1)
    zone_fold[zones] = _folds(len(zones), folds)
    share = ratio(stands_for, group_sum(stands_for, zone, len(zone_fold))[zone])
    return Sample(rows, share, zone, zone_fold, surveyed, _folds(len(surveyed), folds))


def _folds(count: int, folds: int) -> Ints:
    """With under three counts, none can be spared."""
    return np.arange(count) % folds if count > 2 else np.full(count, -1)
