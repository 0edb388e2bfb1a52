"""Bounding boxes that meet, found by sorting them into strips. It needs no shapes, as an R-tree of shapely's does."""

from collections.abc import Iterator

import numpy as np

from ..core.arrays import Floats, Ints, located, runs
from ..core.parallel import in_chunks

SIZE_STEP = 4.0  # the factor between the boxes of one class and those of the next


def within_box(bounds: Floats, others: Floats) -> Ints:
    """The rows that meet the box around all the `others`."""
    west, south = (np.fmin.reduce(others[:, side], initial=np.inf) for side in (0, 1))
    east, north = (np.fmax.reduce(others[:, side], initial=-np.inf) for side in (2, 3))
    rows = np.flatnonzero((bounds[:, 2] >= west) & (bounds[:, 0] <= east))
    return rows[(bounds[rows, 3] >= south) & (bounds[rows, 1] <= north)]


def box_pairs(small: Floats, large: Floats) -> tuple[Ints, Ints]:
    """Rows of boxes that meet or touch, ordered by the second. A box of NaN meets nothing."""
    # What lies beside all of the large boxes need not be sorted, which keeps a small question quick.
    rows, columns = within_box(small, large), located(large)
    if not len(rows):
        return rows, rows
    usual = max(float(np.mean(large[columns, 3] - large[columns, 1])) / 2, 1e-3)
    strips = [_Strips(small, members, usual) for members in _by_size(small, rows, usual / 2)]

    def pairs(columns: Ints) -> Ints:
        found = np.concatenate([np.empty((0, 2), np.intp), *(each.meeting(large, columns) for each in strips)])
        return found.take(np.argsort(found[:, 1] * len(small) + found[:, 0]), axis=0)

    found = in_chunks(pairs, columns, rows=int(np.clip(len(columns) // 16, 100, 20_000)))
    return found[:, 0].copy(), found[:, 1].copy()


def _by_size(bounds: Floats, rows: Ints, smallest: float) -> Iterator[Ints]:
    """A search must reach as far as the widest box, so a few wide ones are kept apart from the many."""
    size = np.maximum(bounds[rows, 2] - bounds[rows, 0], bounds[rows, 3] - bounds[rows, 1])
    rank = np.ceil(np.log(np.maximum(size / smallest, 1)) / np.log(SIZE_STEP)).astype(np.intp)
    return (rows[rank == each] for each in np.flatnonzero(np.bincount(rank)))


class _Strips:
    """Boxes in the order of their south-west corners: strip by strip, and from the west within each."""

    def __init__(self, bounds: Floats, rows: Ints, height: float) -> None:
        west, south, east, north = bounds.take(rows, axis=0).T
        self._origin = west.min(), south.min()
        self._reach = (east - west).max(), (north - south).max()
        self._height, self._span = max(height, self._reach[1]), np.ptp(west) + 1
        self._last = int(np.ptp(south) / self._height)
        key = np.floor((south - self._origin[1]) / self._height) * 2 * self._span + (west - self._origin[0])
        order = np.argsort(key)
        self._key, self._rows, self._bounds = key[order], rows[order], bounds

    def meeting(self, bounds: Floats, columns: Ints) -> Ints:
        """(pairs, 2): a row of its own, and one of `columns`."""
        west, south, east, north = bounds.take(columns, axis=0).T
        (x, y), margin = self._origin, 1e-6  # against rounding; the last test is exact
        first = np.clip(np.floor((south - self._reach[1] - margin - y) / self._height), 0, self._last + 1)
        last = np.clip(np.floor((north - y) / self._height), -1, self._last)
        strip, box = runs(first.astype(np.intp), (last - first + 1).astype(np.intp))
        left, right = (np.clip(side - x, -0.25, self._span) for side in (west - self._reach[0] - margin, east))
        start = np.searchsorted(self._key, strip * 2.0 * self._span + left[box])
        stop = np.searchsorted(self._key, strip * 2.0 * self._span + right[box], "right")
        place, run = runs(start, stop - start)
        rows, box = self._rows[place], box[run]
        own = self._bounds.take(rows, axis=0).T
        kept = (own[1] <= north[box]) & (own[3] >= south[box]) & (own[0] <= east[box]) & (own[2] >= west[box])
        return np.column_stack([rows[kept], columns[box[kept]]])
