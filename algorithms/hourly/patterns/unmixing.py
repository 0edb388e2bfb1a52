"""Non-negative unmixing of each cell's day into the basic curves (SWPP-HSTPE §2.3.2)."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ...core.arrays import Floats, ratio
from ...core.parallel import in_chunks


@dataclass(frozen=True, eq=False)
class Mix:
    weights: Floats  # (cells, curves), for days scaled to a peak of 1
    r2: Floats  # NaN for a cell whose value never changes
    rmse: Floats


def to_peak(days: Floats) -> Floats:
    """Each row over its largest value."""
    return ratio(days, days.max(axis=1, keepdims=True))


def unmix(days: Floats, curves: Floats) -> Mix:
    """Explain `days` (cells, 24) by `curves` (k, 24)."""
    days = to_peak(days)
    if len(curves) <= 3:
        weights = least_squares(curves @ curves.T, days @ curves.T)
    else:
        from scipy.optimize import nnls  # slow to load, and most runs do without

        weights = in_chunks(lambda part: [nnls(curves.T, day, maxiter=10_000)[0] for day in part], days, rows=2_000)
    squares = ((days - weights @ curves) ** 2).mean(axis=1)
    variance = days.var(axis=1)
    return Mix(weights, 1 - ratio(squares, variance * (variance > 1e-12), np.nan), np.sqrt(squares))


def least_squares(gram: Floats, moments: Floats) -> Floats:
    """For each row m of `moments`, the w ≥ 0 that minimises w·gram·w − 2 m·w.

    With three unknowns, trying each set of non-zero ones is exact and serves all rows at once.
    """
    best, gain = np.zeros_like(moments), np.zeros(len(moments))
    for count in range(1, len(gram) + 1):
        for used in map(list, combinations(range(len(gram)), count)):
            trial = np.zeros_like(moments)
            trial[:, used] = moments[:, used] @ np.linalg.pinv(gram[np.ix_(used, used)], 1e-12, hermitian=True)
            trial_gain = (trial * moments).sum(axis=1)
            better = (trial >= 0).all(axis=1) & (trial_gain > gain * (1 + 1e-12))
            best[better], gain[better] = trial[better], trial_gain[better]
    return best


def unmix_near(days: Floats, curves: Floats, expected: Floats, strength: float) -> Floats:
    """Weights drawn towards `expected`. Work and social curves are alike, so a day alone tells them apart poorly."""
    return least_squares(curves @ curves.T + strength * np.eye(len(curves)), days @ curves.T + strength * expected)
