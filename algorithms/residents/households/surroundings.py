"""What lies around each home: POIs, stops, location and the phone grid (BIHL §2.2.3, §2.2.4)."""

from dataclasses import dataclass

import numpy as np

from ...buildings.stock import Stock
from ...core.arrays import Floats, Ints, located, of_group
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.translation import tr
from ...geometry.density import density_around
from ...geometry.neighbours import count_within, nearest
from ...geometry.overlay import overlap_shares
from .homes import home_rows

SURROUNDINGS_RADIUS = 500.0  # metres; BIHL §2.2.4
# Floor area over land area: countryside, villages, suburbs, town, inner city, core.
DENSITY_CLASSES = (0.05, 0.2, 0.5, 1.0, 1.8)


@dataclass(frozen=True, eq=False)
class Surroundings:
    """One value per building; NaN where it is no home or the layer was not given."""

    poi: Floats
    stops: Floats
    location: Floats  # 1 (countryside) to 6 (core)
    ring: Floats  # 1 for the smallest polygon of RINGS; 0 outside all
    cell: Floats  # row of the grid layer
    cell_count: Floats  # M_G(i)


@dataclass(frozen=True, eq=False)
class SurroundingLayers:
    poi: Layer | None = None
    stops: Layer | None = None
    rings: Layer | None = None
    grid: Layer | None = None
    grid_field: str = ""


def look_around(stock: Stock, layers: SurroundingLayers, journal: Journal) -> Surroundings:
    rows = home_rows(stock)
    xy = stock.layer.xy[rows]
    columns = np.full((6, len(stock)), np.nan)
    if len(rows):
        for position, points in enumerate((layers.poi, layers.stops)):
            if points is not None:
                columns[position, rows] = count_within(xy, points.xy, SURROUNDINGS_RADIUS)
            journal.advance(0.3 * (position + 1))
        columns[2, rows] = density_class(stock)[rows]
        if layers.rings is not None:
            columns[3, rows] = _smallest_around(xy, layers.rings) + 1
        journal.advance(0.7)
        if layers.grid is not None:
            columns[4:, rows] = _grid_cells(xy, layers.grid, layers.grid_field)
    return Surroundings(*columns)


def density_class(stock: Stock) -> Floats:
    """The location category where there are no ring roads: how densely the surroundings are built."""
    density = density_around(stock.layer.xy, stock.floor_area)
    return np.where(np.isnan(density), np.nan, np.searchsorted(DENSITY_CLASSES, density) + 1)


def _smallest_around(xy: Floats, polygons: Layer) -> Ints:
    """Each point's smallest polygon, as its rank by area, so that nested rings work too; -1 for none."""
    rank = np.argsort(np.argsort(polygons.area.round(-1), kind="stable"))
    pairs = overlap_shares(Layer.at_points(xy), polygons).tocoo()
    smallest = np.full(len(xy), len(polygons))
    np.minimum.at(smallest, pairs.row, rank[pairs.col])
    return np.where(smallest < len(polygons), smallest, -1)


def _grid_cells(xy: Floats, grid: Layer, field: str) -> tuple[Floats, Floats]:
    counts = grid.numbers(field)
    counts = np.where(np.isfinite(counts) & (counts >= 0), counts, np.nan)  # -9999 and the like mean "no data"
    centres = located(grid.xy)
    if grid.area.any():
        cell = of_group(np.argsort(grid.area.round(-1), kind="stable"), _smallest_around(xy, grid), -1).astype(int)
    elif len(centres) > 1:
        spacing = np.median(nearest(grid.xy[centres], grid.xy[centres], 2)[0][:, 1])
        distance, found = nearest(xy, grid.xy[centres])
        cell = np.where(distance[:, 0] <= 0.75 * spacing, centres[found[:, 0]], -1)
    else:
        cell = np.full(len(xy), -1)
    count = of_group(counts, cell)
    if not (count > 0).any():
        raise InputError(
            tr(
                "Layer '{layer}', field '{field}' has no count above 0 where the homes are. "
                "Check the field and the layer's CRS, or leave the grid out."
            ).format(layer=grid.name, field=field)
        )
    return np.where(np.isnan(count), np.nan, cell), count
