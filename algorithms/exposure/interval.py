"""A 90% interval for a weighted sum of buildings, whose errors are tied by zone totals and by neighbourhood.

Rescaling to a zone's total turns building errors e into a sum's error Σ (w - p) e, where w is a building's weight in
the sum and p the sum's share of the zone's people. A whole zone therefore has no error. Part of each building's
error is its own, and part it shares with its zone's buildings in the same square, at two sizes of square.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from ..core.arrays import Z_90, Floats, Ints, group_sum, of_group, ratio
from .fitted import HEAVY_TAILS, SHARED_VARIANCE


@dataclass(frozen=True, eq=False)
class BuildingIntervals:
    low: Floats
    high: Floats
    zone: Ints  # -1 where no zone total holds the building's error in check


def in_whole_zones(estimate: Floats, zone: Ints) -> Ints:
    """`zone`, with -1 for zones that have lost buildings to a clip or a selection, whose total is then not fixed.

    A whole zone adds up to its census, which is a whole number. A part of it almost never does.
    """
    total = group_sum(np.nan_to_num(estimate), zone, zone.max() + 1)
    return np.where(of_group(np.abs(total - total.round()), zone, 1.0) < 1e-3, zone, -1)


def interval_of_sums(
    weights: sparse.csr_array, estimate: Floats, intervals: BuildingIntervals, xy: Floats
) -> tuple[Floats, Floats]:
    """`weights` is (sums, buildings). NaN for a sum that holds people without an interval."""
    known = np.isfinite(estimate + intervals.low + intervals.high)
    people = np.nan_to_num(estimate)
    low, high = np.where(known, intervals.low, people), np.where(known, intervals.high, people)
    tied = intervals.zone >= 0
    # Only the zones that the sums touch take part, which keeps a small question quick in a large city.
    near = tied & np.isin(intervals.zone, np.unique(intervals.zone[weights.indices]))
    down, up = _tied_margins(weights[:, near], people[near], low[near], high[near], intervals.zone[near], xy[near])
    # Without a zone total the errors may all lean one way, so they add up in full.
    total = weights @ people
    lowest = np.maximum(total - down - weights @ ((people - low) * ~tied), 0)
    highest = total + up + weights @ ((high - people) * ~tied)
    unknown = weights @ (people * ~known) > 0
    return np.where(unknown, np.nan, lowest), np.where(unknown, np.nan, highest)


def square_of(xy: Floats, side: float) -> Ints:
    """A number for the square that each point lies in."""
    column, row = np.floor(np.nan_to_num(xy) / side).astype(np.int64).T
    return pd.factorize((row << 32) + column)[0]


def _tied_margins(
    w: sparse.csr_array, people: Floats, low: Floats, high: Floats, zone: Ints, xy: Floats
) -> tuple[Floats, Floats]:
    if not len(zone):
        return np.zeros(w.shape[0]), np.zeros(w.shape[0])
    zones = zone.max() + 1

    def by(values: Floats, group: Ints = zone) -> sparse.csr_array:
        return sparse.csr_array((values, group, np.arange(len(group) + 1)), shape=(len(group), group.max() + 1))

    def row_sums(matrix: sparse.csr_array) -> Floats:
        return matrix @ np.ones(matrix.shape[1])

    total = group_sum(people, zone, zones)
    p = w @ by(ratio(people, total[zone]))
    own = ((high - low) / (2 * Z_90)) ** 2
    # A building's interval already allows for its zone's total, which would otherwise be counted twice.
    sigma = np.sqrt(own / np.maximum(1 - ratio(own, group_sum(own, zone, zones)[zone]), 0.5))

    def variance(cluster: Ints) -> Floats:
        """Σ over clusters of (Σ (w - p) σ)², multiplied out so that only buildings with a weight are visited."""
        common = sigma * np.bincount(cluster, sigma)[cluster]
        first, last = row_sums((w @ by(sigma, cluster)).power(2)), p.power(2) @ group_sum(common, zone, zones)
        result = first - 2 * row_sums(p.multiply(w @ by(common))) + last
        return np.where(result > 1e-10 * last, result, 0)

    independent = variance(np.arange(len(zone)))
    combined = independent * (1 - sum(share for _, share in SHARED_VARIANCE))
    for side, share in SHARED_VARIANCE:
        combined += share * variance(pd.factorize(square_of(xy, side) * zones + zone)[0])

    # Cornish-Fisher: lopsided intervals shift the sum's by Σ (w - p)³ σ² lean / Σ (w - p)² σ².
    lean = sigma**2 * ((low + high) / 2 - people)
    third = (
        w.power(3) @ lean
        - 3 * row_sums(p.multiply(w.power(2) @ by(lean)))
        + 3 * row_sums(p.power(2).multiply(w @ by(lean)))
        - p.power(3) @ group_sum(lean, zone, zones)
    )
    margin = Z_90 * HEAVY_TAILS * np.sqrt(combined)
    shift = np.clip(ratio(third, independent), -margin, margin)
    room = (w @ by(np.ones(len(zone))) > 0) @ total - w @ people
    return margin - shift, np.minimum(margin + shift, np.maximum(room, 0))
