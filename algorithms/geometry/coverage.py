"""The land that a layer of buildings covers."""

import numpy as np
import shapely

from ..core.arrays import Floats, Shapes
from ..core.parallel import in_chunks
from .overlay import dissolve

# It reaches MARGIN metres past the buildings and bridges gaps of up to GAP metres.
MARGIN = 50.0
GAP = 400.0
_BLOCK = 250.0


def built_area(bounds: Floats) -> Shapes:
    """The land among some buildings: a closing of their boxes, merged block by block to keep it quick."""
    bounds = bounds[np.isfinite(bounds[:, 0])]
    if not len(bounds):
        return np.array([shapely.Polygon()], dtype=object)
    block = np.floor((bounds[:, :2] - bounds[:, :2].min(axis=0)) / _BLOCK).astype(np.int64)
    key = block[:, 1] * (block[:, 0].max() + 1) + block[:, 0]
    order = np.argsort(key)
    first = np.flatnonzero(np.diff(key[order], prepend=-1))
    low = np.minimum.reduceat(bounds[order, :2], first) - GAP / 2
    high = np.maximum.reduceat(bounds[order, 2:], first) + GAP / 2
    grown = dissolve(in_chunks(dissolve, shapely.box(*low.T, *high.T), rows=2_000))
    return shapely.buffer(grown, MARGIN - GAP / 2, join_style="mitre")
