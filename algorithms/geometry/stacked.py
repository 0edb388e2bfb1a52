"""Tells a filter that picks a part of the buildings from one that picks the buildings out of something else."""

import numpy as np
import shapely

from ..core.arrays import Mask
from ..core.layer import Layer

SAMPLE = 2_000
# A few buildings may lie inside others by chance, as towers do on a podium.
FEWEST, SMALLEST_SHARE = 20, 0.1


def lie_under_others(layer: Layer, shown: Mask) -> bool:
    """Whether most `shown` features have a hidden one in the same place, as in a register of several years."""
    rows = np.flatnonzero(shown & np.isfinite(layer.xy[:, 0]))
    if len(rows) < min(FEWEST, SMALLEST_SHARE * len(layer)):
        return False
    spots = shapely.point_on_surface(layer.shapes[rows[:: len(rows) // SAMPLE + 1]])
    covered = shapely.STRtree(layer.shapes[~shown]).query(spots, predicate="intersects")[0]
    return len(np.unique(covered)) > len(spots) / 2
