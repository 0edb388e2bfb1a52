"""Carries what the census and the survey left unexplained to the homes nearby, and to the least certain ones."""

import numpy as np

from ...buildings.neighbours import among_similar
from ...core.arrays import Floats, ratio
from ...geometry.neighbours import nearest
from ..fitted import BANDWIDTH, NO_LEVEL_PRECISION, OCCUPANCY_VARIANCE, SURVEY_STRENGTH
from .equation import Households, teaching_rows
from .homes import Homes
from .residuals import Residuals, gap_share

NEAR_ZONES = 6
# Beyond this, a zone's gap is more likely a fault of the data than of a few homes.
LARGEST_GAP = 0.5


def local_factor(homes: Homes, people: Floats, households: Households) -> Floats:
    """A zone's level does not stop at its border, and a counted home resembles those of its size beside it."""
    if not homes.counted.any():
        return np.ones(len(homes))
    variance = households.variance
    # A model from elsewhere may be off by a constant, which says nothing local.
    left = Residuals.of(homes, people * homes.level(people), variance)
    # A census of dwellings leaves counted ones no room to vary.
    level = _between_zones(homes, people, left) * np.minimum(variance / OCCUPANCY_VARIANCE, 1)
    taught = teaching_rows(homes)
    for rows, gaps, asked in (
        (homes.surveyed, left.survey, np.isnan(homes.survey)),
        (taught, households.dwellings_gap(taught), ~households.counted),
    ):
        if len(rows):
            known = np.bincount(rows, minlength=len(homes)) > 0
            level[asked] += SURVEY_STRENGTH * among_similar(
                np.clip(gaps, -1, 1), known, asked, homes.xy, homes["footprint"]
            )
    return np.exp(level + _within_zones(homes, people * np.exp(level), variance))


def _within_zones(homes: Homes, people: Floats, variance: Floats) -> Floats:
    """Each home's part of the log gap that is left between its zone and the census."""
    free, people = np.isnan(homes.survey), people * homes.level(people)
    gap = np.log(homes.zone_factor(np.where(free, people, homes.survey)))
    return gap_share(people, free * variance, homes.zone, len(homes.census)) * np.clip(gap, -LARGEST_GAP, LARGEST_GAP)


def _between_zones(homes: Homes, people: Floats, left: Residuals) -> Floats:
    counted = homes.counted
    centres = np.column_stack([ratio(homes.by_zone(people * axis), homes.by_zone(people)) for axis in homes.xy.T])
    distance, zone = nearest(homes.xy, centres[counted], NEAR_ZONES)
    reach = BANDWIDTH * distance[:, :3].max(axis=1, keepdims=True) + 1
    weight = np.exp(-0.5 * (distance / reach) ** 2) * left.zone_precision[counted][zone]
    return (weight * np.clip(left.zone[counted], -1, 1)[zone]).sum(axis=1) / (weight.sum(axis=1) + NO_LEVEL_PRECISION)
