"""Floors for every building: as given, else from its height, else from similar buildings nearby."""

import numpy as np

from ..core.arrays import Floats, Ints, Mask, group_sum
from .fitted import ASSUMPTION_WEIGHT, FLATS_FROM, SIZE_CLASSES, USUAL_FLOORS, USUAL_FLOORS_OF_TYPE
from .kinds import TYPES
from .neighbours import among_similar
from .stock import DECIMALS, FLOOR_SOURCES

IMPUTED = FLOOR_SOURCES.index("imputed")
MOST_FLOORS = 165  # the world's tallest building has 163
# Height over the side of a square footprint. The slimmest towers stand near 20.
MOST_SLENDER = 20.0
LOWEST_STOREY = 1.8  # metres


def estimate_floors(
    given: Floats,
    metres: Floats,
    footprint: Floats,
    xy: Floats,
    btype: Ints,
    metres_per_floor: float,
) -> tuple[Floats, Ints, Mask]:
    """Floors, their positions in FLOOR_SOURCES, and where the stated ones cannot be true. Up to 0 means missing."""
    limit = np.clip(MOST_SLENDER * np.sqrt(footprint) / metres_per_floor, 6, MOST_FLOORS)
    limit[footprint <= 0] = MOST_FLOORS

    has_height = (metres > 0) & (metres <= limit * 5)
    # A few metres is more often a failed measurement than proof against the floors.
    too_many_for_height = has_height & (given > 12) & (given * LOWEST_STOREY > 2 * metres) & (metres > 6)
    has_floors = (given > 0) & (given <= limit) & ~too_many_for_height
    absurd = ((given > 0) & ~has_floors) | ((metres > 0) & ~has_height & ~has_floors)

    from_height = np.clip(np.round(metres / metres_per_floor), 1, limit)
    result = np.where(has_floors, np.maximum(given, 1), np.where(has_height, from_height, np.nan))
    known = has_floors | has_height
    if not known.all():
        result[~known] = _impute(result, known, footprint, xy, btype)

    source = np.select([has_floors, has_height], [FLOOR_SOURCES.index("given"), FLOOR_SOURCES.index("height")], IMPUTED)
    return result.round(DECIMALS), source, absurd


def _impute(floors: Floats, known: Mask, footprint: Floats, xy: Floats, btype: Ints) -> Floats:
    """The mean of log floors by size, then by type and size, then among neighbours, each shrunk to the last."""
    observed = np.log(floors[known])
    size = np.searchsorted(SIZE_CLASSES, footprint)
    of_type = np.array([USUAL_FLOORS_OF_TYPE.get(name, np.nan) for name in TYPES])[btype]
    of_type[(btype == TYPES.index("residential")) & (footprint > FLATS_FROM)] = USUAL_FLOORS_OF_TYPE["apartments"]
    # A mixed building has the usual floors for its size, over a ground floor of shops.
    of_size = np.take(USUAL_FLOORS, size) + (btype == TYPES.index("mixed"))
    expected = np.log(np.where(np.isnan(of_type), of_size, of_type))
    classes = len(USUAL_FLOORS)
    for group, groups in ((size, classes), (btype * classes + size, len(TYPES) * classes)):
        excess = group_sum(observed - expected[known], group[known], groups)
        expected += (excess / (np.bincount(group[known], minlength=groups) + ASSUMPTION_WEIGHT))[group]
    local = among_similar(observed - expected[known], known, ~known, xy, footprint)
    return np.round(np.clip(np.exp(expected[~known] + local), 1, MOST_FLOORS), 1)
