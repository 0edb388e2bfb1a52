"""Turns points into the cells that they stand for."""

import numpy as np
import pandas as pd
import shapely

from ..core.arrays import Floats, Ints, Shapes
from ..core.limits import MAX_GRID_CELLS, refuse_beyond
from ..core.translation import tr
from .neighbours import nearest

# A grid whose cells are at least this share of the wanted size is kept, as binning it would leave stripes.
SMALLEST_KEPT = 0.45
_CORNERS = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])


def distinct_rows(rows: Floats) -> tuple[Ints, Ints]:
    """Each row's number among the distinct rows, and the first row of each. Hashing is far faster than np.unique."""
    number = np.zeros(len(rows), dtype=np.int64)
    for column in rows.T:
        codes, values = pd.factorize(column)
        number = pd.factorize(number * (len(values) + 1) + codes + 1)[0]
    first = np.empty(number.max(initial=-1) + 1, dtype=np.intp)
    first[number[::-1]] = np.arange(len(rows))[::-1]
    return number, first


def parallelograms(centres: Floats, steps: Floats) -> Shapes:
    """Cells around `centres` whose sides are the two rows of `steps`."""
    return shapely.polygons(centres[:, None] + _CORNERS @ steps)


def square_bins(xy: Floats, size: float) -> tuple[Ints, Floats]:
    """Each point's square, and the squares' centres."""
    index = np.floor(xy / size)
    cell, first = distinct_rows(index)
    return cell, (index[first] + 0.5) * size


def lattice_steps(xy: Floats) -> Floats | None:
    """The two steps of the regular grid on which distinct points lie, or None. Reprojection may have turned it."""
    if len(xy) < 4:
        return None
    sample = xy[:: max(1, len(xy) // 5000)]
    distance, rows = nearest(sample, xy, 9)
    offsets = (xy[rows[:, 1:]] - sample[:, None]) @ np.array([1, 1j])
    angle = np.angle(np.mean((offsets[:, 0] / distance[:, 1]) ** 4)) / 4
    turned = offsets * np.exp(-1j * angle)
    parts = np.abs(np.stack([turned.real.ravel(), turned.imag.ravel()]))
    shortest = np.median(distance[:, 1])
    apart = [part[part > 0.1 * shortest] for part in parts]
    sizes = np.array([np.quantile(part, 0.1) if len(part) else shortest for part in apart])
    steps = parts / sizes[:, None]
    if np.mean(np.abs(steps - steps.round()) < 0.05) < 0.95 or sizes.max() > 3 * sizes.min():
        return None
    sizes = np.array(
        [np.median(part[part < 1.5 * size]) if len(part) else size for part, size in zip(apart, sizes, strict=True)]
    )
    return sizes[:, None] * np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def voronoi_cells(xy: Floats, reach: Floats | float) -> Shapes:
    """The area nearest to each distinct point, out to a square of half-side `reach`."""
    limits = shapely.box(*(xy.T - reach), *(xy.T + reach))
    if len(xy) < 2:
        return limits
    points, frame = shapely.points(xy), shapely.box(*shapely.total_bounds(limits))
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(points), extend_to=frame))
    cell, point = shapely.STRtree(points).query(cells, predicate="contains")
    limits[point] = shapely.intersection(limits[point], cells[cell])
    return limits


def refuse_cells(count: int, name: str) -> None:
    what = tr("Grid cells in '{layer}'").format(layer=name)
    refuse_beyond(MAX_GRID_CELLS, count, what, tr("Use larger cells or a smaller area."))


def square_cells(xy: Floats, size: float, name: str) -> tuple[Ints, Shapes]:
    """Each point's square, and the squares."""
    cell, centres = square_bins(xy, size)
    refuse_cells(len(centres), name)
    return cell, parallelograms(centres, size * np.eye(2))


def lattice_cells(xy: Floats, size: float, name: str) -> Shapes | None:
    """The cells of distinct points that are the centres of a grid too coarse to bin to `size`; else None."""
    steps = lattice_steps(xy)
    if steps is None or np.hypot(*steps.T).max() < SMALLEST_KEPT * size:
        return None
    refuse_cells(len(xy), name)
    return parallelograms(xy, steps)


def _spacing(xy: Floats) -> Floats:
    return nearest(xy, xy, 4)[0][:, -1]


def nearest_cells(xy: Floats, size: float) -> Shapes:
    """The area nearest to each distinct point, reaching about as far as its neighbours."""
    spacing = _spacing(xy)
    return voronoi_cells(xy, np.maximum(np.minimum(spacing, 5 * np.median(spacing)), size / 2))


def cells_of_points(xy: Floats, size: float, name: str) -> tuple[Ints, Shapes]:
    """Each point's cell, and the cells: those of their own grid, or the area nearest to sparse points, or squares."""
    place, first = distinct_rows(xy.round(2))
    if (own := lattice_cells(xy[first], size, name)) is not None:
        return place, own
    if len(first) > 3 and np.median(_spacing(xy[first])) > size:
        return place, nearest_cells(xy[first], size)
    return square_cells(xy, size, name)
