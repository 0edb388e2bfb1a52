"""Array types, and sums and shares by group. A group number of -1 means "in no group"."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# Loose on purpose: numpy's stubs lose the dtype in most arithmetic.
Floats: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[Any]
Mask: TypeAlias = NDArray[Any]
Texts: TypeAlias = NDArray[Any]
Shapes: TypeAlias = NDArray[Any]

Z_90 = 1.6449  # standard deviations on each side of a 90% interval


def ratio(numerator: Floats, denominator: Floats, otherwise: float = 0.0) -> Floats:
    result = np.full(np.broadcast(numerator, denominator).shape, otherwise, dtype=float)
    return np.divide(numerator, denominator, out=result, where=denominator != 0)


def group_sum(values: Floats, group: Ints, groups: int) -> Floats:
    return np.bincount(group + 1, weights=values, minlength=groups + 1)[1:].astype(float, copy=False)


def of_group(values: Floats, group: Ints, otherwise: float = np.nan) -> Floats:
    """Each member's value of its group."""
    return np.append(values, otherwise)[group]


def spread(totals: Floats, weight: Floats, group: Ints) -> Floats:
    """Share each group's total among its members by weight. A group without weight places nobody."""
    return weight * of_group(ratio(totals, group_sum(weight, group, len(totals))), group, 0.0)


def runs(start: Ints, length: Ints) -> tuple[Ints, Ints]:
    """All numbers of the runs start[i], start[i] + 1, …, each with its i."""
    owner = np.repeat(np.arange(len(start)), length)
    return np.arange(len(owner)) + (start - np.cumsum(length) + length)[owner], owner


def located(xy: Floats) -> Ints:
    """The rows that have coordinates."""
    return np.flatnonzero(np.isfinite(xy[:, 0]))


def box_around(bounds: Floats) -> Floats:
    """West, south, east and north of rows that hold the same. Rows of NaN, as of missing shapes, are passed over."""
    return np.concatenate([np.nanmin(bounds[:, :2], axis=0), np.nanmax(bounds[:, 2:], axis=0)])
