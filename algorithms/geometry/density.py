"""Smoothed densities on a coarse grid, which is far quicker than point by point."""

import numpy as np

from ..core.arrays import Floats, group_sum
from ..core.parallel import in_chunks
from .neighbours import located, nearest, point_tree

CELL = 150.0  # metres
BANDWIDTH = 200.0
_NEIGHBOURS = 37  # the cells within 2.5 bandwidths


def density_around(xy: Floats, amounts: Floats) -> Floats:
    """A Gaussian kernel density of `amounts`, per m², at each point. NaN where there are no coordinates."""
    rows, result = located(xy), np.full(len(xy), np.nan)
    if not len(rows):
        return result
    # Anchored on the data, so that the cells do not depend on the CRS's origin.
    steps = np.round((xy[rows] - xy[rows].mean(axis=0)) / CELL)
    cells, cell = np.unique(steps[:, 0] + 1j * steps[:, 1], return_inverse=True)
    centres = np.column_stack([cells.real, cells.imag]) * CELL
    distance, around = nearest(centres, centres, _NEIGHBOURS)
    kernel = np.exp(-0.5 * (distance / BANDWIDTH) ** 2) / (2 * np.pi * BANDWIDTH**2)
    result[rows] = (kernel * group_sum(amounts[rows], cell, len(cells))[around]).sum(axis=1)[cell]
    return result


def kernel_density(xy: Floats, points: Floats, radius: float) -> Floats:
    """Points per m² under the quartic kernel, 3/(πr²) (1 - d²/r²)², which GIS packages use."""
    tree = point_tree(points)

    def density(part: Floats) -> Floats:
        pairs = point_tree(part).sparse_distance_matrix(tree, radius, output_type="ndarray")
        return group_sum((1 - (pairs["v"] / radius) ** 2) ** 2, pairs["i"], len(part))

    return 3 / (np.pi * radius**2) * in_chunks(density, xy, rows=2_000)
