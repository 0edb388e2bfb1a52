"""The land that a layer of buildings covers."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy import sparse

from ..core.arrays import Floats, Shapes
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.parallel import in_chunks
from .edges import polygon_parts
from .misalignment import no_overlap
from .overlay import check_polygons, dissolve, overlap_shares

# It reaches MARGIN metres past the buildings and bridges gaps of up to GAP metres.
MARGIN = 50.0
GAP = 400.0
_BLOCK = 250.0
COMPLETE = 0.99  # a share that counts as the whole
LARGE = 0.025  # of a typical area; a smaller building goes wholly to the area around its centre


@dataclass(frozen=True, eq=False)
class Outline:
    """The land within which a layer has all the buildings."""

    shapes: Shapes  # one shape
    stated: bool = True  # by the user, who vouches for it; else it is only the extent of a download

    def with_buildings_beyond(self, buildings: Layer) -> Shapes:
        """The outline, and the land of any buildings that lie wholly outside it."""
        shapely.prepare(self.shapes)
        outside = np.flatnonzero(~shapely.intersects_xy(self.shapes[0], *buildings.xy.T))
        outside = outside[~shapely.intersects(self.shapes[0], buildings.shapes[outside])]
        return dissolve(np.append(self.shapes, built_area(buildings.bounds[outside])))


def study_outline(areas: Layer, buildings: Layer, journal: Journal) -> Outline:
    check_polygons(areas)
    shapes = dissolve(polygon_parts(areas.geometry)[0])
    shapely.prepare(shapes)
    if not shapely.intersects_xy(shapes[0], *buildings.xy.T).any():
        raise InputError(no_overlap(areas, buildings, journal))
    return Outline(shapes)


def memberships(buildings: Layer, areas: Layer) -> sparse.csr_array:
    """(buildings, areas); a row sums to 1, or to 0 outside them all.

    Only large buildings are cut along the borders: that costs time, and changes little for the others.
    """
    is_large = buildings.area >= LARGE * np.median(areas.area)
    large, small = np.flatnonzero(is_large), np.flatnonzero(~is_large)
    parts = [overlap_shares(layer, areas) for layer in (buildings.take(large), Layer.at_points(buildings.xy[small]))]
    shares = sparse.csr_array(sparse.vstack(parts, format="csr"))[np.argsort(np.append(large, small), kind="stable")]
    shares.data /= np.repeat(shares @ np.ones(len(areas)), np.diff(shares.indptr))
    return shares


def built_area(bounds: Floats, gap: float = GAP) -> Shapes:
    """The land among some buildings: a closing of their boxes, merged block by block to keep it quick."""
    bounds = bounds[np.isfinite(bounds[:, 0])]
    if not len(bounds):
        return np.array([shapely.Polygon()], dtype=object)
    block = np.floor((bounds[:, :2] - bounds[:, :2].min(axis=0)) / _BLOCK).astype(np.int64)
    key = block[:, 1] * (block[:, 0].max() + 1) + block[:, 0]
    order = np.argsort(key)
    first = np.flatnonzero(np.diff(key[order], prepend=-1))
    low = np.minimum.reduceat(bounds[order, :2], first) - gap / 2
    high = np.maximum.reduceat(bounds[order, 2:], first) + gap / 2
    grown = dissolve(in_chunks(dissolve, shapely.box(*low.T, *high.T), rows=2_000))
    return shapely.buffer(grown, MARGIN - gap / 2, join_style="mitre")


def counted_land(zones: Shapes, placed_share: Floats, land: Shapes) -> Shapes:
    """Zones whose people were all placed, and the part on `land` of those whose people were partly placed."""
    partly = dissolve(zones[(placed_share > 0) & (placed_share < COMPLETE)])
    return dissolve(np.append(zones[placed_share >= COMPLETE], shapely.intersection(partly, land)))
