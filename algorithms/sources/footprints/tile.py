"""The buildings that one file or layer has within an extent."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

from ...core.arrays import Mask, Shapes
from ...core.limits import MAX_FEATURES, refuse_beyond
from ...core.translation import tr

Box = tuple[float, float, float, float]  # west, south, east, north
Batch = tuple[Shapes, pd.DataFrame]
# The column with the height of a solid, in the units of its coordinates.
SOLID_HEIGHT = "solid_height"


@dataclass(frozen=True, eq=False)
class Tile:
    name: str
    crs: str  # WKT or an authority's code; "" if the file does not say
    shapes: Shapes
    table: pd.DataFrame
    are_parts: bool = False  # of the buildings in other tiles


def touches(shapes: Shapes, box: Box | None) -> Mask:
    bounds = shapely.bounds(shapes)
    west, south, east, north = box or (-np.inf, -np.inf, np.inf, np.inf)
    return ((bounds[:, :2] <= (east, north)) & (bounds[:, 2:] >= (west, south))).all(axis=1)


def gather(batches: Iterable[Batch], box: Box | None) -> Batch:
    """Only what touches the box is kept of each batch, so that a large file needs little memory."""
    shapes, tables, count = [np.empty(0, object)], [], 0
    for batch, table in batches:
        if (kept := touches(batch, box)).any():
            shapes.append(batch[kept])
            tables.append(table[kept].astype(object))
            count += int(kept.sum())
            refuse_beyond(MAX_FEATURES, count, tr("Buildings read so far"), tr("Set a smaller extent."))
    return np.concatenate(shapes), pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()
