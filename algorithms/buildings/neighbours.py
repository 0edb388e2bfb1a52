"""What nearby buildings of a similar size say about a building."""

import numpy as np

from ..core.arrays import Floats, Mask
from ..geometry.neighbours import nearest
from .fitted import METRES_PER_LOG_SIZE, NEIGHBOURS, NO_NEIGHBOUR_WEIGHT, REACH


def among_similar(values: Floats, known: Mask, asked: Mask, xy: Floats, footprint: Floats) -> Floats:
    """For each `asked` building, the mean of `values` (one per `known` building) around it, shrunk to 0."""
    place = np.column_stack([xy, METRES_PER_LOG_SIZE * np.log1p(footprint)])
    located = np.isfinite(xy[:, 0])
    result = np.zeros(len(xy))
    if (known & located).any() and (asked & located).any():
        distance, rows = nearest(place[asked & located], place[known & located], NEIGHBOURS)
        weight = 1 / (1 + (distance / REACH) ** 2)
        result[asked & located] = (weight * values[located[known]][rows]).sum(axis=1) / (
            weight.sum(axis=1) + NO_NEIGHBOUR_WEIGHT
        )
    return result[asked]
