"""What nearby buildings of a similar size say about a building."""

import numpy as np

from ..core.arrays import Floats, Mask
from ..geometry.neighbours import nearest

NEIGHBOURS = 6
# A neighbour with e times the footprint counts as if it stood this much farther away.
METRES_PER_LOG_SIZE = 100.0
REACH = 100.0  # metres at which a neighbour's weight has halved
DOUBT = 1.0  # the weight of "the neighbours say nothing"


def among_similar(values: Floats, known: Mask, asked: Mask, xy: Floats, footprint: Floats) -> Floats:
    """For each `asked` building, the mean of `values` (one per `known` building) around it, shrunk to 0."""
    place = np.column_stack([xy, METRES_PER_LOG_SIZE * np.log1p(footprint)])
    located = np.isfinite(xy[:, 0])
    result = np.zeros(len(xy))
    if (known & located).any() and (asked & located).any():
        distance, rows = nearest(place[asked & located], place[known & located], NEIGHBOURS)
        weight = 1 / (1 + (distance / REACH) ** 2)
        result[asked & located] = (weight * values[located[known]][rows]).sum(axis=1) / (weight.sum(axis=1) + DOUBT)
    return result[asked]
