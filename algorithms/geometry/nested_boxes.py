"""Bounding boxes that lie in one another, found by sorting: several times as fast as querying an R-tree."""

import numpy as np

from ..core.arrays import Floats, Ints, runs
from ..core.parallel import in_chunks

SLACK = 0.1  # of its own width and height, by which a box may stick out


def nested_boxes(bounds: Floats) -> tuple[Ints, Ints]:
    """Rows of inner and of outer boxes. Centres are sorted in strips, so those in a box form one run per strip."""
    if len(bounds) < 2:
        return np.empty(0, np.intp), np.empty(0, np.intp)
    west, south, east, north = (bounds[:, axis] - bounds[:, axis % 2].min() for axis in range(4))
    strip, width = max(2 * float(np.mean(north - south)), 1e-3), east.max() + 1
    position = np.floor((south + north) / (2 * strip)) * width + (west + east) / 2
    order = np.argsort(position)
    position, west, south, east, north = (values[order] for values in (position, west, south, east, north))
    slack_x, slack_y = SLACK * (east - west), SLACK * (north - south)

    def pairs(boxes: Ints) -> Ints:
        lowest = (south[boxes] / strip).astype(np.intp)
        strips, owner = runs(lowest, (north[boxes] / strip).astype(np.intp) - lowest + 1)
        outer = boxes[owner]
        start = np.searchsorted(position, strips * width + west[outer])
        inner, owner = runs(start, np.searchsorted(position, strips * width + east[outer], "right") - start)
        outer = outer[owner]
        kept = (inner != outer) & (south[inner] + slack_y[inner] >= south[outer])
        kept &= north[inner] - slack_y[inner] <= north[outer]
        inner, outer = inner[kept], outer[kept]
        kept = (west[inner] + slack_x[inner] >= west[outer]) & (east[inner] - slack_x[inner] <= east[outer])
        return np.column_stack([inner[kept], outer[kept]])

    found = order[in_chunks(pairs, np.arange(len(bounds)))]
    return found[:, 0], found[:, 1]
