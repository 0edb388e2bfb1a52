"""A layer's shapes, made only when they are asked for.

A shapely footprint takes about 800 bytes, and most steps need only its box, area or centre.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely

from .arrays import Floats, Ints, Shapes
from .parallel import chunks_of, side_by_side


class Measures(NamedTuple):
    """Boxes and centres are NaN where there is no shape. Area is 0 there, as it is for points and lines."""

    bounds: Floats
    xy: Floats  # centroids
    area: Floats
    length: Floats

    @classmethod
    def blank(cls, size: int) -> Measures:
        return cls(np.full((size, 4), np.nan), np.full((size, 2), np.nan), np.zeros(size), np.zeros(size))

    def fill(self, rows: Ints, shapes: Shapes) -> None:
        self.bounds[rows] = bounds = shapely.bounds(shapes)
        self.xy[rows] = bounds[:, :2]
        wide = (bounds[:, 2] > bounds[:, 0]) | (bounds[:, 3] > bounds[:, 1])
        rows, shapes = rows[wide], shapes[wide]
        self.xy[rows] = shapely.bounds(shapely.centroid(shapes))[:, :2]
        self.area[rows], self.length[rows] = shapely.area(shapes), shapely.length(shapes)


class ShapeStore:
    """Index it as an array to get shapely's shapes, with None where there is none."""

    def __init__(self, size: int, read: Callable[[Ints], Shapes], measures: Measures | None = None) -> None:
        self._rows, self._read, self._measures = np.arange(size), read, measures
        self._whole: Shapes | None = None

    @classmethod
    def of(cls, shapes: Any) -> ShapeStore:
        if isinstance(shapes, ShapeStore):
            return shapes
        array = np.asarray(shapes, dtype=object)
        return cls(len(array), array.__getitem__)

    @classmethod
    def at_points(cls, xy: Floats) -> ShapeStore:
        def read(rows: Ints) -> Shapes:
            return np.where(np.isfinite(xy[rows, 0]), shapely.points(xy[rows]), np.array(None))

        return cls(len(xy), read, Measures(np.hstack([xy, xy]), xy, *np.zeros((2, len(xy)))))

    @classmethod
    def joined(cls, stores: Sequence[ShapeStore]) -> ShapeStore:
        starts = np.cumsum([0, *map(len, stores)])

        def read(rows: Ints) -> Shapes:
            shapes = np.empty(len(rows), dtype=object)
            for store, start in zip(stores, starts, strict=False):
                own = (rows >= start) & (rows < start + len(store))
                shapes[own] = store[rows[own] - start]
            return shapes

        columns = zip(*(store.measures for store in stores), strict=True)
        return cls(starts[-1], read, Measures(*map(np.concatenate, columns)))

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        rows = self._rows[index]
        return self._read(rows.ravel()).reshape(rows.shape)[()]

    def take(self, index: Any) -> ShapeStore:
        picked = self._rows[index]
        known = self._measures and Measures(*(values.take(picked, axis=0) for values in self._measures))
        return ShapeStore(len(picked), lambda rows: self._read(picked[rows]), known)

    # Not cached_property, whose one lock for all stores (up to Python 3.11) could deadlock with the chunks.
    @property
    def whole(self) -> Shapes:
        if self._whole is None:
            self._whole = self[:]
        return self._whole

    @property
    def measures(self) -> Measures:
        if self._measures is None:
            measures = Measures.blank(len(self))
            side_by_side(lambda rows: measures.fill(rows, self._read(rows)), chunks_of(self._rows))
            self._measures = measures
        return self._measures
