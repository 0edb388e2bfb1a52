"""Round class limits for skewed counts."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...algorithms.core.arrays import Floats
from ...algorithms.core.translation import tr
from .. import palette
from .symbols import shades

# From fine to coarse; the first that gives few enough classes is used.
LADDERS = ((1, 1.5, 2, 2.5, 3, 4, 5, 6, 8), (1, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,))
MAX_LIMITS = 6
BUILDING_LIMITS = (0.5, 3, 10, 30, 100, 300, 1000)
SAMPLE = 200_000
# Open-ended, so that a class still holds values that are edited later.
ENDLESS = 1e15


class Band(NamedTuple):
    """Values above `low`, up to and including `high`."""

    low: float
    high: float
    colour: str
    label: str


def sample(values: Floats) -> Floats:
    flat = np.asarray(values).ravel(order="K")
    if flat.size > SAMPLE:
        flat = flat[np.random.default_rng(0).integers(flat.size, size=SAMPLE)]
    return flat[np.isfinite(flat)].astype(float)


def round_limits(positive: Floats, most: int = MAX_LIMITS, above: float = 0.0) -> list[float]:
    """Round numbers, evenly spaced on a log scale, that span all but the extremes."""
    if not positive.size:
        return []
    low, high = np.quantile(positive, [0.05, 0.995])
    # A few towers or schools can hold much of the total, and then deserve classes of their own.
    ordered = np.sort(positive)
    high = min(max(high, ordered[np.searchsorted(np.cumsum(ordered), 0.95 * ordered.sum())]), 5 * high)
    low = max(low, above)
    high = max(high, low)
    decades = range(math.floor(math.log10(low)), math.floor(math.log10(high)) + 1)
    for ladder in LADDERS:
        limits = [limit for d in decades for step in ladder if low < (limit := float(f"{step}e{d}")) < high]
        if len(limits) <= most:
            break
    return limits[-most:]


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:g}"


def count_bands(values: Floats, colours: Sequence[str] = palette.PEOPLE) -> list[Band]:
    """A grey band for empty features, then coloured ones."""
    values = sample(values)
    # A twentieth of a person in a shed reads as nobody, unless the whole layer is in fractions.
    empty = 0.5 if np.any(values >= 5) and np.median(values[values > 0.05]) >= 1 else 0.0
    return _bands([empty, *round_limits(values[values > empty], above=2 * empty)], colours)


def building_bands() -> list[Band]:
    """The same for every run, so that days and scenarios can be compared by eye."""
    return _bands(BUILDING_LIMITS, palette.PEOPLE)


def _bands(limits: Sequence[float], colours: Sequence[str]) -> list[Band]:
    labels = [f"{number(low)} – {number(high)}" for low, high in pairwise(limits)]
    labels.append(tr("Over {value}").format(value=number(limits[-1])))
    filled = zip(limits, [*limits[1:], ENDLESS], shades(colours, len(limits)), labels, strict=True)
    nobody = Band(-0.5, limits[0], palette.EMPTY, tr("Empty (0.5 or less)") if limits[0] else tr("Empty"))
    return [nobody, *(Band(*band) for band in filled)]


def signed_bands(values: Floats) -> list[Band]:
    """Errors: bands that mirror each other around zero."""
    size = np.abs(sample(values))
    limits = round_limits(size[size > max(np.median(size), 1e-6)] if size.size else size, 3) or [1.0]
    low = tr("Too low by over {value}"), tr("Too low by {a} – {b}")
    return _mirrored(limits, low, (tr("Too high by over {value}"), tr("Too high by {a} – {b}")))


def change_bands(largest: float) -> list[Band]:
    """Changes in people. The few large ones are what matters, and less than one person is no change."""
    top = 10 ** math.floor(math.log10(max(largest / 3, 1)))
    limits = sorted({1, max(top // 10, 3), top}) if top > 1 else [1]
    return _mirrored(
        limits, (tr("Over {value} fewer"), tr("{a} – {b} fewer")), (tr("Over {value} more"), tr("{a} – {b} more"))
    )


def _mirrored(limits: Sequence[float], below: tuple[str, str], above: tuple[str, str]) -> list[Band]:
    """`below` and `above` are the labels of the outermost band, and of the others."""
    edges = [-ENDLESS, *(-limit for limit in reversed(limits)), *limits, ENDLESS]
    low, high = (
        [*(between.format(a=number(a), b=number(b)) for a, b in pairwise(limits)), end.format(value=number(limits[-1]))]
        for end, between in (below, above)
    )
    labels = [*reversed(low), tr("Within {value}").format(value=number(limits[0])), *high]
    colours = shades(palette.DIVERGING, len(labels))
    return [Band(*band) for band in zip(edges[:-1], edges[1:], colours, labels, strict=True)]
