"""Polygons as arrays of their edges, from which overlaps are measured without cutting any shape.

With the sign +1 for an edge that has its polygon below it and -1 for the others, two polygons share the area
-1/2 Σ sign · sign' · (the area between the two edges), over all pairs of edges that lie one above the other.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from ..core.arrays import Floats, Ints, Mask, Shapes, group_sum, ratio, runs

BATCH = 32_768  # pairs of edges at a time, so that they stay in the processor's cache
MUCH_FINER = 8  # times as many edges, from which sorting them into columns pays
TOUCH = 1e-6  # metres; an edge this near a box is taken to meet it
ROUNDING = 1e-13  # of the areas that were added and subtracted


def polygon_parts(shapes: Shapes) -> tuple[Shapes, Ints]:
    """Single polygons, and the row of `shapes` that each came from."""
    parts, owner = shapes, np.arange(len(shapes))
    while (shapely.get_type_id(parts) > shapely.GeometryType.POLYGON).any():
        parts, index = shapely.get_parts(parts, return_index=True)
        owner = owner[index]
    kept = (shapely.get_type_id(parts) == shapely.GeometryType.POLYGON) & ~shapely.is_empty(parts)
    return parts[kept], owner[kept]


@dataclass(frozen=True, eq=False)
class Rings:
    """A part is a shell and the holes that follow it."""

    xy: Floats
    ring: Ints  # by vertex
    shape: Ints  # by ring
    is_shell: Mask

    @classmethod
    def of(cls, shapes: Shapes) -> "Rings":
        """Points and lines have none."""
        kind = shapely.get_type_id(shapes)
        mixed = kind == shapely.GeometryType.GEOMETRYCOLLECTION
        shapes = np.where(shapely.get_dimensions(shapes) == 2, shapes, np.array(None))
        shapes[mixed] = shapely.buffer(shapes[mixed], 0)  # a collection's polygons may overlap
        xy, shape = shapely.get_coordinates(shapes, return_index=True)
        # Most shapes come back to their first point only at their last. That one ring needs no taking apart.
        opens = np.diff(shape, prepend=-1) > 0
        ring, point = np.cumsum(opens) - 1, xy.view(complex).ravel()
        early = (point == point[opens][ring]) & ~opens & ~np.roll(opens, -1)
        several = np.unique(shape[early])
        if not len(several):
            return cls(xy, ring, shape[opens], np.ones(opens.sum(), bool))
        plain = ~np.isin(shape, several)
        parts, shape_of_part = polygon_parts(shapes[several])
        rings, part = shapely.get_rings(parts, return_index=True)
        more_xy, more_rings = shapely.get_coordinates(rings, return_index=True)
        whole = shape[opens & plain]
        return cls(
            np.concatenate([xy.compress(plain, axis=0), more_xy]),
            np.append(np.cumsum(opens[plain]) - 1, len(whole) + more_rings),
            np.append(whole, several[shape_of_part[part]]),
            np.append(np.ones(len(whole), bool), np.diff(part, prepend=-1) > 0),
        )

    def edges(self, xy: Floats) -> tuple[Floats, Floats, Ints, Floats]:
        """Each edge's ends among `xy` and its ring. Then each ring's area, negative if it runs anticlockwise."""
        first = np.flatnonzero(self.ring[1:] == self.ring[:-1])
        start, end, ring = xy.take(first, axis=0), xy.take(first + 1, axis=0), self.ring[first]
        origin = start[np.searchsorted(ring, np.arange(len(self.shape))), 0][ring]
        swept = (origin - (start[:, 0] + end[:, 0]) / 2) * (end[:, 1] - start[:, 1])
        return start, end, ring, group_sum(swept, ring, len(self.shape))


class Edges:
    """Each runs from west to east, and they stand in the order of their shapes."""

    def __init__(self, shapes: Shapes) -> None:
        rings = Rings.of(shapes)
        start, end, ring, area = rings.edges(rings.xy)
        order = np.argsort(rings.shape[ring], kind="stable")
        (x0, y0), (x1, y1), ring = start.take(order, axis=0).T, end.take(order, axis=0).T, ring[order]
        forward = x0 <= x1
        self.shape = rings.shape[ring]
        self.west, self.east = np.minimum(x0, x1), np.maximum(x0, x1)
        self.at_west, self.at_east = np.where(forward, y0, y1), np.where(forward, y1, y0)
        self.slope = ratio(y1 - y0, x1 - x0)
        self.sign = np.sign(x1 - x0) * np.where(rings.is_shell == (area > 0), 1, -1)[ring]
        self.count = np.bincount(self.shape, minlength=len(shapes))
        self.first = np.cumsum(self.count) - self.count
        self._columns: _Columns | None = None

    def around(self, boxes: Floats, shape: Ints) -> tuple[Mask, Mask]:
        """For pairs of a box and a shape: whether the box lies inside, and whether an edge meets it instead."""
        west, south, east, north = np.ascontiguousarray(boxes.T)
        above, met = np.zeros(len(shape)), np.zeros(len(shape), bool)
        for edge, pair in self._across(shape, west, east):
            left, right, slope = self.west[edge], self.east[edge], self.slope[edge]
            side = west[pair]
            one = self.at_west[edge] + slope * np.maximum(side - left, 0)
            other = self.at_east[edge] - slope * np.maximum(right - east[pair], 0)
            higher = np.minimum(one, other) > north[pair] + TOUCH
            met[pair[~higher & (np.maximum(one, other) >= south[pair] - TOUCH)]] = True
            _add(above, pair, self.sign[edge] * (higher & (left <= side) & (side < right)))
        return (above > 0) & ~met, met

    def shared_area(self, shape: Ints, others: "Edges", other: Ints) -> Floats:
        """For pairs of one of these shapes and one of the `others`. The time goes with the simpler one's edges."""
        area, swapped = np.empty(len(shape)), others.count[other] > MUCH_FINER * self.count[shape]
        area[~swapped] = self._along(shape[~swapped], others, other[~swapped])
        if swapped.any():
            area[swapped] = others._along(other[swapped], self, shape[swapped])
        return area

    def _along(self, shape: Ints, others: "Edges", other: Ints) -> Floats:
        """Goes through each edge of the other shape, and looks up those of this one above and below it."""
        area, size = np.zeros((2, len(shape)))
        for own, pair in _batches(others.first[other], others.count[other]):
            sloping = others.sign[own] != 0
            own, pair = own[sloping], pair[sloping]
            west, east, height, slope, sign = (
                values[own] for values in (others.west, others.east, others.at_west, others.slope, others.sign)
            )
            for edge, row in self._across(shape[pair], west, east):
                start, own_start, own_slope, edge_slope = self.west[edge], west[row], slope[row], self.slope[edge]
                left = np.maximum(start, own_start)
                width = np.minimum(self.east[edge], east[row]) - left
                gap = (self.at_west[edge] - height[row]) + edge_slope * (left - start) - own_slope * (left - own_start)
                end_gap = gap + (edge_slope - own_slope) * width
                # A trapezoid, or two triangles where the edges cross.
                both = np.abs(gap) + np.abs(end_gap)
                between = (both + 2 * np.minimum(gap * end_gap, 0) / (both + 1e-300)) * width
                _add(area, pair[row], between * self.sign[edge] * sign[row])
                _add(size, pair[row], between)
        return np.where(-area > ROUNDING * size, -area / 4, 0)

    def _across(self, shape: Ints, west: Floats, east: Floats) -> Iterator[tuple[Ints, Ints]]:
        """In batches: the edges of each row's shape that reach between its `west` and `east`, and their rows."""
        self._columns = columns = self._columns or _Columns(self)
        first, last = columns.at(shape, west), columns.at(shape, east)
        start = columns.start[first]
        for entry, row in _batches(start, columns.start[last + 1] - start):
            edge = columns.edge[entry]
            kept = (self.west[edge] <= east[row]) & (self.east[edge] >= west[row])
            kept &= columns.begins[entry] | (entry < columns.start[first[row] + 1])  # an edge in several counts once
            kept = np.flatnonzero(kept)
            yield edge[kept], row[kept]


class _Columns:
    """Each shape cut into upright columns as wide as its average edge, with the edges that enter each."""

    def __init__(self, edges: Edges) -> None:
        shapes, filled = len(edges.count), edges.count > 0
        self._west, east = np.zeros((2, shapes))
        self._west[filled] = np.minimum.reduceat(edges.west, edges.first[filled])
        east[filled] = np.maximum.reduceat(edges.east, edges.first[filled])
        widths = group_sum(edges.east - edges.west, edges.shape, shapes)
        self._per_metre = ratio(edges.count, np.maximum(widths, east - self._west))  # never more columns than edges
        self._last = np.floor((east - self._west) * self._per_metre)
        self._first = np.cumsum(self._last + 1) - self._last - 1
        first = self.at(edges.shape, edges.west)
        column, edge = runs(first, self.at(edges.shape, edges.east) - first + 1)
        order = np.argsort(column, kind="stable")
        self.edge, self.begins = edge[order], (column == first[edge])[order]
        self.start = np.append(0, np.cumsum(np.bincount(column, minlength=int(self._last.sum()) + shapes)))

    def at(self, shape: Ints, x: Floats) -> Ints:
        column = np.clip((x - self._west[shape]) * self._per_metre[shape], 0, self._last[shape])
        return column.astype(np.intp) + self._first[shape].astype(np.intp)


def _batches(start: Ints, length: Ints) -> Iterator[tuple[Ints, Ints]]:
    """`runs`, about BATCH numbers at a time."""
    ends = np.flatnonzero(np.diff(np.cumsum(length) // BATCH)) + 1
    for first, stop in zip([0, *ends], [*ends, len(start)], strict=True):
        numbers, run = runs(start[first:stop], length[first:stop])
        yield numbers, run + first


def _add(totals: Floats, rising_rows: Ints, values: Floats) -> None:
    if len(values):
        totals[rising_rows[0] : rising_rows[-1] + 1] += np.bincount(rising_rows - rising_rows[0], values)
