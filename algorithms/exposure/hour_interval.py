"""A 90% interval for the people in some buildings at one hour.

Those at home carry the residents' error, and that of how many are out. The others carry errors that the whole area
shares, that a kind of place shares, that a neighbourhood shares, and each building's own. Only the last average out.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from ..core.arrays import Z_90, Floats, Ints, Mask, ratio
from . import fitted
from .interval import square_of


@dataclass(frozen=True, eq=False)
class Hours:
    """Some buildings at some hours. Tables are (buildings, hours), with 0 for what is missing."""

    people: Floats
    residents: Floats  # those of the same series of people
    unseen: Floats  # people whom a building could hold though the estimate gives it nobody
    is_group: Mask  # per hour
    kind: Ints
    xy: Floats
    given: Mask  # per building


def hour_intervals(
    weights: sparse.csr_array, hours: Hours, residents_error: Floats, outdoors: Floats, error: fitted.DayError
) -> tuple[Floats, Floats]:
    """(sums, hours) for `weights` of (sums, buildings).

    `residents_error` is each sum's relative standard error, and `outdoors` that in people of its streets and parks.
    """
    home = np.minimum(hours.people, hours.residents)
    given = (hours.people - home) * hours.given[:, None]
    away = hours.people - home - given
    doubtful = away + hours.unseen * ~hours.given[:, None]
    total, square = weights @ hours.people, square_of(hours.xy, fitted.SQUARE)
    variance = (
        (weights @ home) ** 2 * (residents_error[:, None] ** 2 + fitted.AT_HOME**2)
        + (error.absent * (weights @ (hours.residents - home))) ** 2
        + (error.level * (weights @ away)) ** 2
        + error.kind**2 * _squared_by(hours.kind, weights, away)
        + error.square**2 * _squared_by(square, weights, doubtful)
        + _squared_by(square, weights, fitted.HOME_SQUARE * (hours.residents - home) + fitted.NIGHT_SQUARE * home)
        + weights.power(2) @ ((error.own * doubtful) ** 2 + (fitted.GIVEN * given) ** 2)
        + (fitted.IN_GROUP * hours.is_group * (total - weights @ given)) ** 2
        + total  # people come and go one by one
    )
    # Errors are factors, so the interval is lopsided. People outdoors can only add to it.
    spread = np.sqrt(np.log1p(ratio(variance, total**2)))
    above = np.maximum(total * np.expm1(Z_90 * spread), Z_90 * np.sqrt(variance))
    return total * np.exp(-Z_90 * spread * (1 + fitted.DOWNSIDE * spread)), total + np.hypot(above, Z_90 * outdoors)


def _squared_by(cluster: Ints, weights: sparse.csr_array, values: Floats) -> Floats:
    """For each sum, the squares of its clusters' parts, added up."""
    entries = weights.tocoo()
    part, keys = pd.factorize((entries.row.astype(np.int64) << 32) + cluster[entries.col])
    parts = sparse.csr_array((entries.data, (part, entries.col)), shape=(len(keys), len(values)))
    owners = sparse.csr_array(
        (np.ones(len(keys)), (keys >> 32, np.arange(len(keys)))), shape=(weights.shape[0], len(keys))
    )
    return owners @ (parts @ values) ** 2
