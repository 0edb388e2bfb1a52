"""The exact share of each shape in each cell of a raster, by Green's theorem on the shapes' edges."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import sparse

from ..core.arrays import Floats, Ints, Shapes, group_sum, runs
from ..core.parallel import in_chunks
from ..core.shape_store import ShapeStore
from .edges import Rings

_ENTRY = np.dtype([("shape", np.int32), ("cell", np.int64), ("share", float)])


@dataclass(frozen=True)
class Grid:
    geotransform: tuple[float, ...]  # GDAL's six numbers
    rows: int
    columns: int
    from_metres: Callable[[Floats], Floats] = np.asarray

    def pixels(self, xy: Floats) -> Floats:
        """(column, row) as fractions, for coordinates in the run's metres."""
        x0, a, b, y0, c, d = self.geotransform
        x, y = (self.from_metres(xy) - [x0, y0]).T
        return np.column_stack([d * x - b * y, a * y - c * x]) / (a * d - b * c)

    def cell_at(self, xy: Floats) -> Ints:
        """Cell numbers, row by row; -1 outside the grid."""
        cell, known = np.full(len(xy), -1), np.flatnonzero(np.isfinite(xy[:, 0]))
        if len(known):
            column, row = np.floor(self.pixels(xy[known])).T
            inside = (column >= 0) & (column < self.columns) & (row >= 0) & (row < self.rows)
            cell[known[inside]] = row[inside] * self.columns + column[inside]
        return cell


def cell_shares(shapes: Shapes | ShapeStore, grid: Grid) -> tuple[sparse.csr_array, Floats]:
    """(shapes, cells) shares, and each shape's area in cells. A shape without area lies in its centre's cell."""
    area = np.zeros(len(shapes))

    def entries(rows: Ints) -> np.ndarray:
        own = shapes[rows]
        owner, cell, covered, area[rows] = _covered_areas(own, grid)
        flat = rows[area[rows] == 0]
        centre = grid.cell_at(shapely.bounds(shapely.centroid(own[area[rows] == 0]))[:, :2])
        found = np.empty(len(cell) + (centre >= 0).sum(), _ENTRY)
        found["shape"] = np.append(rows[owner], flat[centre >= 0])
        found["cell"] = np.append(cell, centre[centre >= 0])
        found["share"] = np.append(covered / area[rows[owner]], np.ones((centre >= 0).sum()))
        return found

    found = in_chunks(entries, np.arange(len(shapes)), rows=5_000)
    size = (len(shapes), grid.rows * grid.columns)
    return sparse.csr_array((found["share"], (found["shape"], found["cell"])), shape=size), area


def _covered_areas(shapes: Shapes, grid: Grid) -> tuple[Ints, Ints, Floats, Floats]:
    """Shape, cell and area of each overlap, then each shape's whole area."""
    rings = Rings.of(shapes)
    shape_of_part = rings.shape[rings.is_shell]
    if not len(shape_of_part):
        return shape_of_part, shape_of_part, np.zeros(0), np.zeros(len(shapes))
    start, end, part, sign, part_area = _edges(rings, grid)
    for axis, size in enumerate((grid.columns, grid.rows)):
        start, end, edge = _cut_at_grid_lines(start, end, axis, size)
        part, sign = part[edge], sign[edge]

    # Cells -1 and `size` stand for everything beyond the grid on that side.
    middle = np.clip((start + end) / 2, -1, [grid.columns, grid.rows])
    cell = np.floor(middle).astype(np.int64)
    first_piece = np.searchsorted(part, np.arange(len(part_area)))
    corner = np.minimum.reduceat(cell, first_piece)
    width, height = (np.maximum.reduceat(cell, first_piece) - corner + [2, 1]).T
    offset = np.append(0, np.cumsum(width * height))

    # In its part's window, a piece of edge adds its height to every cell on its right, and a part of it to its own.
    slot = offset[part] + (cell[:, 1] - corner[part, 1]) * width[part] + cell[:, 0] - corner[part, 0]
    rise, across = sign * (end[:, 1] - start[:, 1]), middle[:, 0] - cell[:, 0]
    steps = np.bincount(slot, rise * (1 - across), offset[-1]) + np.bincount(slot + 1, rise * across, offset[-1])
    covered = np.cumsum(steps)

    slot = np.flatnonzero(covered > 1e-11)
    part = np.searchsorted(offset, slot, side="right") - 1
    row, column = np.divmod(slot - offset[part], width[part])
    row, column = row + corner[part, 1], column + corner[part, 0]
    kept = (column >= 0) & (column < grid.columns) & (row >= 0) & (row < grid.rows)
    kept &= (covered[slot] > 1e-9 * np.minimum(part_area[part], 1)) & (part_area[part] > 0)
    area = group_sum(part_area, shape_of_part, len(shapes))
    return shape_of_part[part[kept]], (row * grid.columns + column)[kept], covered[slot[kept]], area


def _edges(rings: Rings, grid: Grid) -> tuple[Floats, Floats, Ints, Floats, Floats]:
    """Each edge's ends in pixels, its part and the sign that makes shells add and holes subtract; each part's area."""
    start, end, ring, signed_area = rings.edges(np.nan_to_num(grid.pixels(rings.xy), nan=-1, posinf=-1, neginf=-1))
    sign, part_of_ring = np.sign(signed_area) * np.where(rings.is_shell, 1, -1), np.cumsum(rings.is_shell) - 1
    area = np.bincount(part_of_ring, sign * signed_area)
    return start, end, part_of_ring[ring], sign[ring], np.where(area > 1e-9, area, 0)


def _cut_at_grid_lines(start: Floats, end: Floats, axis: int, size: int) -> tuple[Floats, Floats, Ints]:
    """The pieces' ends, and the edge that each came from."""
    first, last = (np.clip(np.floor(ends[:, axis]), -1, size).astype(np.int64) for ends in (start, end))
    step, edge = runs(np.zeros_like(first), np.abs(last - first) + 1)
    # `take` picks rows several times as fast as an index does.
    start, end, cuts = start.take(edge, axis=0), end.take(edge, axis=0), np.flatnonzero(step)
    forward = (last > first)[edge[cuts]]
    line = first[edge[cuts]] + np.where(forward, step[cuts], 1 - step[cuts])
    origin = start.take(cuts, axis=0)
    along = end.take(cuts, axis=0) - origin
    reach = (line - origin[:, axis]) / along[:, axis]
    for side in range(2):
        start[cuts, side] = end[cuts - 1, side] = origin[:, side] + along[:, side] * reach
    return start, end, edge
