"""The phone or population grid: BIHL Eq. 2, and how far the census says that it can be trusted."""

import numpy as np

from ...core.arrays import Floats, group_sum, of_group, ratio, spread
from ..households.homes import Homes
from ..households.residuals import blame, pooled_variance
from ..intervals import ZONE_VARIANCE

NOISE_LEVELS = np.geomspace(0.05, 4, 14)  # standard deviations of a cell's log count
WITHIN_ZONE_VARIANCE = 0.07**2  # of a cell's level about its zone's
# Cells err together, so however many there are they count as this many.
INDEPENDENT_CELLS = 12
LARGEST_GAP = 2.5  # in log people


def pseudo_population(homes: Homes) -> Floats:
    """Eq. 2 with the grid brought to the census's total. The zone stands in where there is no cell."""
    area, in_grid = homes["area"], homes.cell >= 0
    counted = of_group(homes.census, homes.zone) >= 0
    by_zone = spread(np.nan_to_num(homes.census), area, homes.zone)
    by_zone = np.where(counted, by_zone, area * by_zone.sum() / area[counted].sum())
    if not in_grid.any():
        return by_zone
    by_cell = spread(_cell_counts(homes), area, homes.cell)
    return np.where(in_grid, by_cell * by_zone[in_grid].sum() / by_cell.sum(), by_zone)


def grid_correction(homes: Homes, people: Floats, variance: Floats, noise: float) -> tuple[Floats, Floats]:
    """The factor that brings each cell to about people^(1-k) · count^k, and k, per home.

    k is the model's share of the variance between model and cell, so it is larger in cells with few homes.
    """
    gap, model_variance, _ = _disagreement(homes, people, variance, WITHIN_ZONE_VARIANCE)
    # Large errors are seldom random: such a grid counts workers and visitors too.
    k = _trust(gap, model_variance, noise * np.sqrt(1 + 2 * noise**4))
    shift = of_group(k * gap, homes.cell, 0.0) * blame(people, variance, homes.cell, len(gap))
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
    counts = _cell_counts(homes)
    mass = group_sum(people, homes.cell, len(counts))
    gap = np.log(np.maximum(ratio(counts, mass) * mass.sum() / counts.sum(), 1e-3))
    order = np.argsort(gap)
    middle = gap[order][np.searchsorted(np.cumsum(mass[order]), mass.sum() / 2)]
    model_variance = level + pooled_variance(people, variance, homes.cell, len(counts))
    return np.clip(gap - middle, -LARGEST_GAP, LARGEST_GAP), model_variance, mass


def _cell_counts(homes: Homes) -> Floats:
    counts = np.zeros(homes.cell.max() + 2)
    counts[homes.cell] = homes.cell_count
    return counts[:-1]
