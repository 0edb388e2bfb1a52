"""The external environment: criteria, their data quality, and the TOPSIS closeness that joins them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints, group_sum, of_group, ratio
from ...core.layer import Raster
from ...geometry.raster_cells import Grid

FEWEST_ZONES = 4


@dataclass(frozen=True, eq=False)
class Criterion:
    key: str
    values: Floats  # a density for each unit of surroundings; NaN where the source has no data
    grain: float  # metres across the source's cells


@dataclass(frozen=True)
class Quality:
    coverage: float
    resolution: float
    agreement: float

    @property
    def score(self) -> float:
        return self.coverage * self.resolution * self.agreement


def group_mean(values: Floats, group: Ints, groups: int) -> Floats:
    """Of the values that are not NaN."""
    known = np.isfinite(values)
    return ratio(group_sum(np.where(known, values, 0), group, groups), group_sum(known, group, groups), np.nan)


def sample_raster(raster: Raster, xy: Floats) -> tuple[Floats, float]:
    """The first band at each point, and the pixel's size in metres."""
    _, rows, columns = raster.values.shape
    values = of_group(
        raster.values[0].ravel(), Grid(raster.geotransform, rows, columns, raster.from_metres).cell_at(xy)
    )
    steps = np.reshape(raster.geotransform, (2, 3))[:, 1:]
    corners = raster.to_metres(raster.from_metres(xy[:1]) + np.vstack([[0, 0], steps.T]))
    return np.maximum(values, 0), float(np.sqrt(abs(np.linalg.det(corners[1:] - corners[0]))))


def correlation(first: Floats, second: Floats) -> float:
    """Pearson's r over the pairs that have both; NaN where there are too few or one does not vary."""
    known = np.isfinite(first) & np.isfinite(second)
    if known.sum() < FEWEST_ZONES or not np.ptp(first[known]) or not np.ptp(second[known]):
        return np.nan
    return float(np.corrcoef(first[known], second[known])[0, 1])


def measure_quality(at_homes: Floats, grain: float, unit_size: float, zone: Ints, density: Floats) -> Quality:
    """The share of homes covered, the unit's size over the source's, and the rank correlation with census density."""
    by_zone = pd.DataFrame({"source": group_mean(at_homes, zone, len(density)), "census": density}).dropna().rank()
    agreement = correlation(by_zone["source"].to_numpy(), by_zone["census"].to_numpy())
    coverage = float(np.isfinite(at_homes).mean())
    return Quality(coverage, min(1.0, unit_size / grain), 1.0 if np.isnan(agreement) else max(agreement, 0.0))


def closeness(table: Floats, weights: Floats) -> Floats:
    """TOPSIS for rows of criteria where more is better: D⁻ / (D⁺ + D⁻). 1 throughout if nothing tells rows apart."""
    weighted = weights * ratio(table, np.linalg.norm(table, axis=0))
    to_best = np.linalg.norm(weighted - weighted.max(axis=0), axis=1)
    to_worst = np.linalg.norm(weighted - weighted.min(axis=0), axis=1)
    return ratio(to_worst, to_best + to_worst, 1.0)
