"""Whole people that still add up to each zone."""

import numpy as np

from ...core.arrays import Floats, Ints, group_sum


def whole_people(residents: Floats, zone: Ints, zones: int) -> Floats:
    """Rounds down, then gives each zone's missing people to its largest remainders. NaN stays NaN."""
    # Rounded first, so that 2.9999999999 is 3 and float noise breaks no tie.
    exact = np.nan_to_num(residents).round(9)
    whole, group = np.floor(exact), zone + 1
    missing = np.floor(group_sum(exact, group, zones + 1) + 0.5) - group_sum(whole, group, zones + 1)
    rows = np.flatnonzero(exact > whole)
    rows = rows[np.argsort(2.0 * group[rows] - (exact - whole)[rows], kind="stable")]
    rank = np.arange(len(rows)) - np.searchsorted(group[rows], group[rows])
    whole[rows] += rank < missing[group[rows]]
    return np.where(np.isnan(residents), np.nan, whole)
