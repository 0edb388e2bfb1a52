"""Kernel densities, per m²."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from ..core.arrays import Floats, group_sum, located
from ..core.parallel import in_chunks
from .neighbours import count_within, point_tree

CELL = 150.0  # metres
BANDWIDTH = 200.0
_NEIGHBOURS = 37  # the cells within 2.5 bandwidths


def density_around(xy: Floats, amounts: Floats) -> Floats:
    """That of `amounts` at each point, under a Gaussian kernel and on coarse cells. NaN without coordinates."""
    rows, result = located(xy), np.full(len(xy), np.nan)
    if not len(rows):
        return result
    # Anchored on the data, so that the cells do not depend on the CRS's origin.
    column, row = (np.round((axis[rows] - axis[rows].mean()) / CELL).astype(np.int64) for axis in xy.T)
    cell, cells = pd.factorize((column << 32) + row - row.min(), sort=True)
    centres = np.column_stack([cells >> 32, (cells & 0xFFFFFFFF) + row.min()]) * CELL

    def gaussian(distance: Floats) -> Floats:
        return np.exp(-0.5 * (distance / BANDWIDTH) ** 2) / (2 * np.pi * BANDWIDTH**2)

    result[rows] = _density(centres, centres, group_sum(amounts[rows], cell, len(cells)), gaussian, _NEIGHBOURS)[cell]
    return result


def kernel_density(xy: Floats, points: Floats, radius: float) -> Floats:
    """That of `points` under the quartic kernel, which GIS packages use."""

    def quartic(distance: Floats) -> Floats:
        return 3 / (np.pi * radius**2) * np.maximum(1 - (distance / radius) ** 2, 0) ** 2

    return _density(xy, points, np.ones(len(points)), quartic, int(count_within(xy, points, radius).max(initial=1)))


def _density(
    xy: Floats, points: Floats, amounts: Floats, kernel: Callable[[Floats], Floats], neighbours: int
) -> Floats:
    tree, ranks = point_tree(points), list(range(1, min(neighbours, len(points)) + 1))

    def sums(part: Floats) -> Floats:
        distance, rows = tree.query(part, ranks)
        return (kernel(distance) * amounts[rows]).sum(axis=1)

    return in_chunks(sums, xy, rows=2_000)
