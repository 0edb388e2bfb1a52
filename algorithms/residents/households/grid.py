"""The phone or population grid, as far as the census says that it can be trusted."""

import numpy as np

from ...core.arrays import Floats, group_sum, of_group, ratio
from ..fitted import WITHIN_ZONE_VARIANCE, ZONE_VARIANCE
from .homes import Homes
from .residuals import gap_share, pooled_variance

NOISE_LEVELS = np.geomspace(0.05, 4, 14)  # standard deviations of a cell's log count
# Cells err together, so however many there are they count as this many.
INDEPENDENT_CELLS = 12
LARGEST_GAP = 2.5  # in log people


def grid_correction(homes: Homes, people: Floats, variance: Floats, noise: float) -> tuple[Floats, Floats]:
    """The factor that brings each cell to about people^(1-k) · count^k, and k, per home.

    k is the model's share of the variance between model and cell, so it is larger in cells with few homes.
    """
    gap, model_variance, _ = _disagreement(homes, people, variance, WITHIN_ZONE_VARIANCE)
    # Large errors are seldom random: such a grid counts workers and visitors too.
    k = _trust(gap, model_variance, noise * np.sqrt(1 + 2 * noise**4))
    shift = of_group(k * gap, homes.cell, 0.0) * gap_share(people, variance, homes.cell, len(gap))
    return np.exp(np.clip(shift, -LARGEST_GAP, LARGEST_GAP)), of_group(k, homes.cell, 0.0)


def grid_noise(homes: Homes, people: Floats, variance: Floats) -> float:
    """The grid's own error: the level at which the blend best explains the zone totals, and the cells' scatter."""
    gap, model_variance, mass = _disagreement(homes, people, variance, ZONE_VARIANCE)
    counted = homes.counted
    weight = np.sqrt(homes.census[counted])
    scores = []
    for noise in NOISE_LEVELS:
        blend = people * of_group(np.exp(_trust(gap, model_variance, noise) * gap), homes.cell, 1.0)
        error = np.log(homes.census[counted] / homes.by_zone(blend)[counted])
        scatter = np.average(np.abs(error - np.average(error, weights=weight)), weights=weight)
        total = model_variance + noise**2
        cells = np.average(gap**2 / total + np.log(total), weights=np.sqrt(mass)) / 2
        scores.append(-(counted.sum() - 1) * np.log(scatter + 0.02) - min(len(gap) - 1, INDEPENDENT_CELLS) * cells)
    return float(np.exp(np.average(np.log(NOISE_LEVELS), weights=np.exp(np.subtract(scores, max(scores))))))


def _trust(gap: Floats, model_variance: Floats, noise: float) -> Floats:
    # A gap far beyond both errors is a station, a mast or the edge of the study area.
    excess = np.maximum(gap**2 - 6 * (model_variance + noise**2), 0) * min(noise, 1)
    return model_variance / (model_variance + noise**2 + excess)


def _disagreement(homes: Homes, people: Floats, variance: Floats, level: float) -> tuple[Floats, Floats, Floats]:
    """Per cell: log of grid over model, the model's variance, and the model's people."""
    counts = homes.cell_counts
    mass = group_sum(people, homes.cell, len(counts))
    gap = np.log(np.maximum(ratio(counts, mass) * mass.sum() / counts.sum(), 1e-3))
    order = np.argsort(gap)
    middle = gap[order][np.searchsorted(np.cumsum(mass[order]), mass.sum() / 2)]
    model_variance = level + pooled_variance(people, variance, homes.cell, len(counts))
    return np.clip(gap - middle, -LARGEST_GAP, LARGEST_GAP), model_variance, mass
