"""People per raster cell, each building shared among cells by its footprint."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import sparse

from ..core.arrays import Floats, Mask, Shapes, box_around
from ..core.errors import InputError
from ..core.layer import Layer
from ..core.translation import tr
from ..geometry.raster_cells import Grid, cell_shares
from .settings import MOST_CELLS, MOST_VALUES


@dataclass(frozen=True, eq=False)
class Rasteriser:
    grid: Grid
    shares: sparse.csr_array  # (buildings, cells); the row of a building that has a shape sums to 1
    covered: Mask  # per cell

    def band(self, values: Floats) -> Floats:
        """(rows, columns); NaN outside the covered area, and where no building of the cell has a value."""
        known = np.isfinite(values)
        answered = (self.shares.T @ known > 0) | (self.covered & (self.shares.T @ ~known == 0))
        people = np.where(answered, self.shares.T @ np.where(known, values, 0), np.nan)
        return people.reshape(self.grid.rows, self.grid.columns)

    def peopled(self, values: Floats) -> Floats:
        """The cells that hold somebody."""
        people = self.shares.T @ np.nan_to_num(values)
        return people[people > 0]


def square_cells(size: float) -> tuple[float, ...]:
    """A geotransform whose cell edges lie on multiples of `size`."""
    return (0.0, size, 0.0, 0.0, 0.0, -size)


def fit_grid(
    bounds: Floats, geotransform: tuple[float, ...], bands: int, from_metres: Callable[[Floats], Floats] = np.asarray
) -> Grid:
    """The smallest window of the cells of `geotransform` that holds all the boxes in `bounds`."""
    low, high = box_around(bounds).reshape(2, 2)
    # The outline bends in another CRS, so it is followed in steps.
    outline = shapely.segmentize(shapely.linestrings([low, (low[0], high[1]), high, (high[0], low[1]), low]), 200)
    pixels = Grid(geotransform, 0, 0, from_metres).pixels(shapely.get_coordinates(outline))
    if not np.isfinite(pixels).all():
        raise InputError(tr("The buildings cannot be shown in the CRS of the raster to match. Choose another raster."))
    first = np.floor(pixels.min(axis=0) + 1e-9)
    # A point on the last edge belongs to the cell beyond it, while a polygon only ends there.
    has_points = (bounds[:, :2] == bounds[:, 2:]).all(axis=1).any()
    columns, rows = np.maximum(np.floor(pixels.max(axis=0) - (0 if has_points else 1e-9)) + 1 - first, 1)
    limit = min(MOST_CELLS, MOST_VALUES // bands)
    if rows * columns > limit:
        raise InputError(
            tr(
                "The raster would have {columns:,.0f} by {rows:,.0f} cells, and the limit is {limit:,} cells. Choose "
                "larger cells, or remove buildings that lie far from the rest."
            ).format(columns=columns, rows=rows, limit=limit)
        )
    x0, a, b, y0, c, d = geotransform
    corner = (x0 + a * first[0] + b * first[1], a, b, y0 + c * first[0] + d * first[1], c, d)
    return Grid(tuple(map(float, corner)), int(rows), int(columns), from_metres)


def rasteriser(buildings: Layer, grid: Grid, covered: Shapes) -> Rasteriser:
    shares = cell_shares(buildings.shapes, grid)[0]
    # Rounding may leave a hair of a footprint outside the grid, and nobody may be lost with it.
    shares.data /= np.repeat(shares @ np.ones(shares.shape[1]), np.diff(shares.indptr))
    inside, area = cell_shares(covered, grid)
    return Rasteriser(grid, shares, inside.T @ area >= 0.5)
