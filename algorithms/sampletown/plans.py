"""What stands on a block, and which blocks make each kind of district."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats


@dataclass(frozen=True, eq=False)
class Plan:
    land_use: str
    # One row per building: centre x, centre y, width, depth, as shares of the block.
    lots: Floats
    kinds: Mapping[str, float]
    floors: float
    # How much smaller than its lot a building may be.
    slack: float = 0.1


def _rows(count: int, ys: tuple[float, ...], width: float, depth: float, span: float = 0.84) -> Floats:
    xs = (np.arange(count) + 0.5 - count / 2) * span / count
    return np.array([(x, y, width * span / count, depth) for y in ys for x in xs])


def _perimeter(count: int, depth: float) -> Floats:
    sides = [(x * (0.42 - depth * 0.4), 0, depth * 0.8, 0.8 - 2 * depth) for x in (-1, 1)]
    return np.vstack([_rows(count, (depth / 2 - 0.4, 0.4 - depth / 2), 1, depth), sides])


_CAMPUS = np.array([(0.0, 0.2, 0.62, 0.3)])
PLANS = {
    "centre": Plan(
        "commercial",
        _perimeter(3, 0.28),
        {"office": 8, "shop": 4, "mixed": 5, "restaurant": 2, "bar": 1, "hotel": 0.6},
        5,
    ),
    "inner": Plan(
        "residential", _perimeter(4, 0.19), {"apartments": 30, "mixed": 6, "shop": 1, "office": 1, "restaurant": 0.5}, 4
    ),
    "estate": Plan(
        "residential", _rows(2, (-0.3, 0, 0.3), 0.85, 0.13), {"apartments": 30, "dormitory": 1, "shop": 1}, 6, 0.25
    ),
    "suburb": Plan(
        "residential", _rows(6, (-0.24, 0.24), 0.72, 0.2), {"house": 100, "ancillary": 12, "shop": 1}, 1.6, 0.3
    ),
    "industry": Plan(
        "industrial", _rows(2, (-0.22, 0.22), 0.9, 0.36), {"industry": 5, "warehouse": 3, "office": 1}, 1.3, 0.35
    ),
    "retail": Plan("retail", _rows(2, (-0.22, 0.22), 0.85, 0.32), {"shop": 4, "restaurant": 1, "leisure": 1}, 1.5, 0.3),
    "park": Plan("park", np.empty((0, 4)), {"ancillary": 1}, 1),
    "primary": Plan("school", _CAMPUS, {"primary": 1}, 2),
    "kindergarten": Plan("kindergarten", _CAMPUS, {"kindergarten": 1}, 2),
    "junior_high": Plan("school", _CAMPUS, {"junior_high": 1}, 3),
    "senior_high": Plan("school", _CAMPUS, {"senior_high": 1}, 3),
    "hospital": Plan("hospital", _rows(1, (-0.2, 0.2), 0.8, 0.24), {"hospital": 1}, 4),
    "care_home": Plan("residential", _CAMPUS, {"care_home": 1}, 2),
    "hotel": Plan("commercial", _CAMPUS, {"hotel": 1}, 5),
    "station": Plan("railway", _CAMPUS, {"transport": 1}, 1),
}
PLAN_NAMES = tuple(PLANS)
# Metres between street centre lines in each kind of district.
BLOCK_SIZES = {"centre": (80, 66), "inner": (92, 70), "estate": (125, 100), "suburb": (118, 62), "industry": (135, 105)}
# The middle block of each district, from the centre outwards and then round again.
LANDMARKS = (
    "station", "primary", "hospital", "senior_high", "kindergarten", "care_home", "hotel", "junior_high", "retail",
    "primary", "park", "kindergarten", "retail", "park", "primary", "retail", "junior_high", "park", "care_home",
    "retail", "primary", "kindergarten", "park", "senior_high",
)  # fmt: skip
