"""The unit around each building whose criteria it shares: its road-bounded block, else its cell."""

import numpy as np
import shapely
from scipy import ndimage

from ...core.arrays import Floats, Ints
from ...core.layer import Layer
from ...core.parallel import in_chunks
from ...geometry.point_cells import distinct_rows, square_bins
from ...sources.activity.grid import CELL_SIZE

FINEST_PIXEL = 6.0
MOST_PIXELS = 40_000_000
MARGIN = 500.0


def road_blocks(xy: Floats, roads: Layer, largest: float) -> Ints:
    """A block number for each point, -1 where roads enclose none.

    Roads are drawn on a raster and the areas between them labelled. Unlike polygonising, that needs no noding, and it
    closes the small gaps at junctions that real road layers have.
    """
    origin, end = xy.min(axis=0) - MARGIN, xy.max(axis=0) + MARGIN
    pixel = max(FINEST_PIXEL, np.sqrt(np.prod(end - origin) / MOST_PIXELS))
    free = np.ones(((end - origin) / pixel).astype(int) + 2, dtype=bool)

    def pixels(points: Floats) -> Ints:
        return ((points - origin) / pixel).astype(np.int32)

    def trace(lines: Floats) -> Ints:
        inside = shapely.clip_by_rect(lines, *origin, *end)
        return pixels(shapely.get_coordinates(shapely.segmentize(inside, 0.9 * pixel)))

    free[tuple(in_chunks(trace, roads.geometry, rows=5_000).T)] = False
    labels = ndimage.label(free)[0]
    enclosed = np.bincount(labels.ravel()) * pixel**2 <= largest
    enclosed[np.concatenate([[0], labels[0], labels[-1], labels[:, 0], labels[:, -1]])] = False
    block = labels[tuple(pixels(xy).T)]
    return np.where(enclosed[block], block, -1)


def surroundings(xy: Floats, block: Ints, cell: Ints) -> Ints:
    """Units numbered from 0. A point with neither a block nor a cell gets a square."""
    square = square_bins(xy, CELL_SIZE)[0]
    level = np.select([block >= 0, cell >= 0], [0, 1], 2)
    return distinct_rows(np.column_stack([level, np.choose(level, [block, cell, square])]))[0]
