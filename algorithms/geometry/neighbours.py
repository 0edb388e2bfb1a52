"""The points near other points."""

import numpy as np
from scipy.spatial import cKDTree

from ..core.arrays import Floats, Ints, located
from ..core.parallel import chunks_of, in_chunks, side_by_side


def point_tree(xy: Floats, leaf_size: int = 16) -> cKDTree:
    # An unbalanced tree builds twice as fast and answers as quickly on city data.
    return cKDTree(xy, leaf_size, balanced_tree=False, compact_nodes=False)


def count_within(xy: Floats, points: Floats, radius: float) -> Floats:
    """How many `points` lie within `radius` of each row of `xy`."""
    tree, rows, counts = point_tree(points[located(points)], leaf_size=48), located(xy), np.zeros(len(xy))
    counts[rows] = in_chunks(lambda part: tree.query_ball_point(part, radius, return_length=True), xy[rows])
    return counts


def nearest(xy: Floats, points: Floats, k: int = 1) -> tuple[Floats, Ints]:
    """Distances and rows of the `k` nearest `points`, each (n, k). Both sets must have coordinates."""
    tree, ranks = point_tree(points), list(range(1, min(k, len(points)) + 1))
    distance, found = np.empty((len(xy), len(ranks))), np.empty((len(xy), len(ranks)), np.intp)

    def look_up(rows: Ints) -> None:
        distance[rows], found[rows] = tree.query(xy[rows], ranks)

    side_by_side(look_up, chunks_of(np.arange(len(xy))))
    return distance, found
