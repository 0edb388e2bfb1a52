"""Hot and cold spots as in SWPP-HSTPE: Getis-Ord Gi* in a fixed distance band, corrected for many tests."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from ..core.arrays import Floats, ratio
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.numeric_fields import read_counts
from ..core.parallel import in_chunks
from ..core.translation import tr
from ..geometry.distance_sums import sums_within
from ..geometry.neighbours import point_tree

LEVELS = (0.10, 0.05, 0.01)
FEWEST_FEATURES = 3
# The automatic band stops short of giving a typical building more neighbours than this, or than half the layer.
MOST_NEIGHBOURS = 1000
MISSING_CODES = -99  # and below
_SAMPLE = 300


@dataclass(frozen=True, eq=False)
class HotSpots:
    """NaN for a building without a value or a shape."""

    z: Floats
    p: Floats  # two-sided
    q: Floats  # after Benjamini-Hochberg
    level: Floats  # 1, 2, 3 for hot at 90, 95, 99%; negative for cold
    neighbours: Floats
    band: float


def find_hot_spots(layer: Layer, field: str, band: float | None, journal: Journal) -> HotSpots:
    """`band` is in metres; None chooses it."""
    values = layer.numbers(field)
    # Errors and changes may be negative, but a lone value such as -9999 is a code for "missing".
    if len(negative := np.unique(values[values < 0])) == 1 and negative[0] <= MISSING_CODES:
        values = read_counts(layer, field, journal)
    rows = np.flatnonzero(np.isfinite(values) & np.isfinite(layer.xy[:, 0]))
    # Buildings on one spot share their neighbours, so each spot is worked out once.
    spots, spot = np.unique(layer.xy[rows] @ [1, 1j], return_inverse=True)
    _check(layer, field, values[rows], len(spots))
    xy = np.column_stack([spots.real, spots.imag])
    tree, sample = point_tree(xy), xy[:: max(len(xy) // _SAMPLE, 1)]
    if band is None:
        crowd = min(MOST_NEIGHBOURS, len(xy) // 2)
        widest = np.median(tree.query(sample, [crowd + 1])[0])
        gaps = in_chunks(lambda part: tree.query(part, [2])[0][:, 0], xy)
        band = float(gaps[gaps <= widest * (1 + 1e-6)].max())

    centred = values[rows] - values[rows].mean()
    per_spot = np.column_stack([np.bincount(spot), np.bincount(spot, centred)])
    typical = tree.query_ball_point(sample, band, return_length=True).mean()
    # The pair that set the band must not fall outside it by rounding.
    count, total = sums_within(xy, per_spot, band * (1 + 1e-9), typical, journal.part(0.2, 0.9))[spot].T
    if (count == len(rows)).all():
        raise InputError(
            tr("Within {band:,.0f} m every building is a neighbour of every other. Give a shorter distance.").format(
                band=band
            )
        )
    z = gi_star(total, count, centred.std())
    p = 2 * ndtr(-np.abs(z))
    q = benjamini_hochberg(p)
    level = np.sign(z) * (q[:, None] <= LEVELS).sum(axis=1) + 0.0

    columns = np.full((5, len(layer)), np.nan)
    columns[:, rows] = z, p, q, level, count - 1
    return HotSpots(columns[0], columns[1], columns[2], columns[3], columns[4], band)


def gi_star(centred_sum: Floats, count: Floats, deviation: float) -> Floats:
    """Ord and Getis's z with binary weights: (Σx - W x̄) / (S √((n W - W²) / (n - 1))), where W counts the building."""
    n = len(count)
    return ratio(centred_sum, deviation * np.sqrt(count * (n - count) / (n - 1)))


def benjamini_hochberg(p: Floats) -> Floats:
    """The lowest false discovery rate at which each test is significant."""
    descending = np.argsort(p)[::-1]
    q = np.empty(len(p))
    q[descending] = np.minimum.accumulate(p[descending] * len(p) / np.arange(len(p), 0, -1))
    return q


def _check(layer: Layer, field: str, values: Floats, spots: int) -> None:
    names = {"layer": layer.name, "field": field}
    if spots < FEWEST_FEATURES:
        raise InputError(
            tr("Layer '{layer}' needs a number in field '{field}' at {n} places or more. Choose another field.").format(
                n=FEWEST_FEATURES, **names
            )
        )
    if values.min() == values.max():
        raise InputError(
            tr("Layer '{layer}', field '{field}': all values are the same. Choose a field that varies.").format(**names)
        )
