"""Sums over everything within a distance, without listing the neighbours.

The points are sorted into strips. In each strip that a circle crosses, the run of points that must lie inside
comes from a running total, and only those near the rim are measured. The cost per point grows with the
square root of its neighbours, and memory does not grow with them at all.
"""

import numpy as np

from ..core.arrays import Floats, Ints, runs
from ..core.journal import Journal
from ..core.parallel import in_chunks

_BATCH = 50_000


def sums_within(xy: Floats, values: Floats, radius: float, neighbours: float, journal: Journal) -> Floats:
    """Column sums of `values` within `radius` of each point, itself included. `neighbours` is their rough number."""
    reach = int(np.clip(np.sqrt(neighbours) / 3, 1, 200))
    height = radius / reach
    x, y = (xy - xy.min(axis=0)).T
    strip, span = np.floor(y / height), x.max() + 4 * radius
    order = np.lexsort((x, strip))
    x, y, strip, values = x[order], y[order], strip[order], values[order]
    key = strip * span + x
    rounding = 8 * np.spacing(key[-1] + span * reach) + 1e-6 * radius
    running = np.vstack([np.zeros(values.shape[1]), np.cumsum(values, axis=0)])
    columns = np.ascontiguousarray(values.T)

    def half_chord(offset: Floats) -> Floats:
        return np.sqrt(np.maximum(radius**2 - offset**2, 0))

    def rim(rows: Ints, start: Ints, stop: Ints) -> Floats:
        other, owner = runs(start, stop - start)
        near = (x[other] - x[rows][owner]) ** 2 + (y[other] - y[rows][owner]) ** 2 <= radius**2
        owner, other = owner[near], other[near]
        return np.column_stack([np.bincount(owner, column[other], len(rows)) for column in columns])

    def sums(rows: Ints) -> Floats:
        total = np.zeros((len(rows), values.shape[1]))
        for shift in range(-reach, reach + 1):
            to_middle = np.abs((strip[rows] + shift + 0.5) * height - y[rows])
            outer = half_chord(np.maximum(to_middle - height / 2 - rounding, 0)) + rounding
            inner = np.maximum(half_chord(to_middle + height / 2 + rounding) - rounding, 0)
            centre = key[rows] + shift * span
            a, b, c, d = (np.searchsorted(key, centre + edge) for edge in (-outer, -inner, inner, outer))
            total += running[c] - running[b] + rim(rows, a, b) + rim(rows, c, d)
        return total

    result = np.empty(values.shape)
    batch = max(_BATCH * 8 // max(reach, 8), 1)
    for start in range(0, len(xy), batch):
        journal.advance(start / len(xy))
        rows = np.arange(start, min(start + batch, len(xy)))
        result[order[rows]] = in_chunks(sums, rows, rows=batch // 8)
    return result
