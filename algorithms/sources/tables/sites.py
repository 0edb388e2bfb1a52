"""Where a table's rows are, by its own shapes, coordinates or cell ids."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import pandas as pd
import shapely

from ...core import parsing
from ...core.arrays import Floats, Ints, Shapes
from ...core.layer import Layer
from ...core.parallel import in_chunks
from ...core.translation import tr
from ...geometry.point_cells import distinct_rows, refuse_cells
from . import columns
from .cell_ids import Boxes, decode


class ToMetres(Protocol):
    def __call__(self, table: str, field: str, xy: Floats, crs: str = "") -> Floats:
        """From coordinates in `crs`, or else in the one that the user gave, to the run's metres."""


@dataclass(frozen=True, eq=False)
class Sites:
    xy: Floats  # NaN where a row has no place
    shapes: Shapes | None = None  # polygons; None for points
    ids: Ints | None = None  # rows of a layer of cells that the table was joined to
    fields: tuple[str, ...] = ()  # those that gave the place


def _coordinates(table: Layer, field: str) -> Floats:
    column, locate = table.column(field), lambda row: table.locate(field, row)
    with suppress(ValueError, TypeError):  # plain numbers, of which there can be millions that all differ
        return in_chunks(lambda part: part.astype(float), column.to_numpy())
    # In a coordinate, "113.325" has decimals: nobody groups its digits.
    parsed = parsing.parse(column, locate, "small")
    parsing.refuse_stray(parsed, column, locate)
    return parsed.values


def _cells(table: Layer, field: str, boxes: Boxes, to_metres: ToMetres, window: Floats | None) -> Sites:
    cell, first = distinct_rows(boxes.bounds)
    bounds, xy, shapes = boxes.bounds[first], np.full((len(first), 2), np.nan), np.full(len(first), None)
    drawn = np.isfinite(bounds[:, 0])
    xy[drawn] = to_metres(table.name, field, (bounds[drawn, :2] + bounds[drawn, 2:]) / 2, boxes.crs)
    if window is not None:
        corners = to_metres(table.name, field, bounds[drawn][0].reshape(2, 2), boxes.crs)
        reach = np.hypot(*(corners[1] - corners[0]))
        drawn &= ((xy > window[:2] - reach) & (xy < window[2:] + reach)).all(axis=1)
    refuse_cells(int(drawn.sum()), table.name)
    squares = shapely.box(*bounds[drawn].T)
    shapes[drawn] = shapely.transform(squares, lambda points: to_metres(table.name, field, points, boxes.crs))
    return Sites(xy[cell], shapes[cell], fields=(field,))


def own_sites(
    table: Layer, to_metres: ToMetres, x: str = "", y: str = "", *, ids: bool = True, window: Floats | None = None
) -> Sites | None:
    """`x` and `y` are the user's choice of fields. Cells named by `ids` get no shape far from the `window`."""
    has_shapes, chosen = not x and np.isfinite(table.bounds[:, 0]).any(), bool(x)
    if has_shapes and table.area.any():
        return Sites(table.xy, table.geometry)
    xs, ys = ([] if has_shapes else columns.candidates(table.fields, axis) for axis in "xy")
    for field in table.fields[:30] if ids and not chosen else ():
        column = table.column(field)
        # Coordinates that vary within a cell say more than its id.
        if boxes := decode(field, column):
            finer = table.xy[:, 0] if has_shapes else table.column(xs[0]) if xs and ys else column
            if pd.Series(finer).nunique() <= column.nunique():
                return _cells(table, field, boxes, to_metres, window)
    if has_shapes:
        return Sites(table.xy)
    if (x or xs) and (y or ys):
        x, y = columns.choose(table, "x", x, tr("X field")), columns.choose(table, "y", y, tr("Y field"))
        xy = np.column_stack([_coordinates(table, x), _coordinates(table, y)])
        # Devices report 0, 0 when they have no fix.
        known = np.isfinite(xy).all(axis=1) & xy.any(axis=1)
        xy[known], xy[~known] = to_metres(table.name, x, xy[known]), np.nan
        return Sites(xy, fields=(x, y))
    if field := next(iter(columns.candidates(table.fields, "shape")), ""):
        texts = table.texts(field)
        shapes = shapely.force_2d(shapely.from_wkt(texts.categories.to_numpy(object), on_invalid="ignore"))
        shapes = shapely.make_valid(shapely.transform(shapes, lambda xy: to_metres(table.name, field, xy)))
        drawn = Layer.of(table.name, shapes)
        return Sites(drawn.xy[texts.codes], drawn.shapes[texts.codes] if drawn.area.any() else None, fields=(field,))
    return None
