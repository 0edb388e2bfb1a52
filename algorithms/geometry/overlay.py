"""The share of each shape of one layer in each polygon of another."""

import numpy as np
import shapely
from scipy import sparse

from ..core.arrays import Floats, Ints, Shapes
from ..core.errors import InputError
from ..core.layer import Layer
from ..core.parallel import in_chunks
from ..core.translation import tr
from .boxes import box_pairs
from .edges import Edges, polygon_parts

COLLECTION = shapely.GeometryType.GEOMETRYCOLLECTION
MOST_VERTICES = 400
SMALLEST_PIECE = 1.0  # metres
# Shares this close to 0 or 1 are rounding left by a change of CRS.
SLIVER = 1e-6


def overlap_shares(small: Layer, large: Layer) -> sparse.csr_array:
    """The share of each `small` shape in each `large` polygon. A point or a line that touches one counts wholly."""
    bounds, area, large_area = small.bounds, small.area, large.area

    def shares(rows: Ints, columns: Ints) -> Floats:
        used, outer = np.unique(columns, return_inverse=True)
        polygons = large.shapes[used]
        edges = Edges(polygons)
        # Most boxes lie wholly inside or apart, and then the shape in them is not needed.
        inside, met = edges.around(bounds.take(rows, axis=0), outer)
        share, flat = inside.astype(float), area[rows] == 0
        cut = np.flatnonzero(met & ~flat)
        used, inner = np.unique(rows[cut], return_inverse=True)
        share[cut] = edges.shared_area(outer[cut], Edges(small.shapes[used]), inner) / area[rows[cut]]
        has_lines = (large_area[columns] == 0) | (shapely.get_type_id(polygons) == COLLECTION)[outer]
        near = np.flatnonzero(flat & (met | has_lines))
        # A prepared shape is not thread-safe, so each chunk prepares copies of its own.
        used, position = np.unique(outer[near], return_inverse=True)
        shapely.prepare(copies := shapely.force_2d(polygons[used]))
        share[near] = shapely.intersects(copies[position], small.shapes[rows[near]])
        return share

    rows, columns = box_pairs(bounds, large.bounds)
    share = in_chunks(shares, rows, columns)
    share[share > 1 - 1e-9] = 1
    kept = share > 1e-9
    return sparse.csr_array((share[kept], (rows[kept], columns[kept])), shape=(len(small), len(large)))


def largest(shares: sparse.csr_array) -> Ints:
    """Each row's column with the largest share, the first on a tie; -1 for an empty row."""
    entries = shares.tocoo()
    # Rounded, so that a change of CRS does not break a tie differently.
    order = np.lexsort((entries.col, -entries.data.round(6), entries.row))[::-1]
    best = np.full(shares.shape[0], -1)
    best[entries.row[order]] = entries.col[order]
    return best


def host(small: Layer, large: Layer) -> Ints:
    """The `large` polygon that each `small` shape overlaps most; -1 for none."""
    return largest(overlap_shares(small, large))


def check_polygons(polygons: Layer) -> None:
    if not polygons.area.any():
        raise InputError(
            tr("Layer '{layer}' has no polygon with an area. Buffer points and lines first.").format(
                layer=polygons.name
            )
        )


def subdivide(shapes: Shapes) -> tuple[Shapes, Ints]:
    """Halve polygons until each piece is simple, as an intersection costs in proportion to the vertices."""
    pieces, owner = polygon_parts(shapes)
    while True:
        bounds = shapely.bounds(pieces)
        size = bounds[:, 2:] - bounds[:, :2]
        large = (shapely.get_num_coordinates(pieces) > MOST_VERTICES) & (size.max(axis=1) > SMALLEST_PIECE)
        if not large.any():
            return pieces, owner
        axis, rows = size[large].argmax(axis=1), np.arange(large.sum())
        first, second = bounds[large] + [-1, -1, 1, 1], bounds[large] + [-1, -1, 1, 1]
        first[rows, axis + 2] = second[rows, axis] = (first[rows, axis] + first[rows, axis + 2]) / 2
        windows = shapely.box(*np.concatenate([first, second]).T)
        halves, index = polygon_parts(in_chunks(shapely.intersection, np.tile(pieces[large], 2), windows, rows=16))
        pieces = np.concatenate([pieces[~large], halves])
        owner = np.concatenate([owner[~large], np.tile(owner[large], 2)[index]])


def shares_within(shapes: Layer, polygons: Shapes) -> sparse.csr_array:
    """(polygons, shapes): the share of each shape that lies in each polygon, however many vertices it has."""
    pieces, owner = subdivide(polygons)
    by_piece = overlap_shares(shapes, Layer.of("", pieces)).tocoo()
    shares = sparse.csr_array((by_piece.data, (owner[by_piece.col], by_piece.row)), shape=(len(polygons), len(shapes)))
    shares.data[shares.data > 1 - SLIVER] = 1
    shares.data[shares.data < SLIVER] = 0
    shares.eliminate_zeros()
    return shares


def dissolve(polygons: Shapes) -> Shapes:
    """The union, as an array of one shape."""
    return np.array([shapely.union_all(polygons)], dtype=object)


def dissolve_by(shapes: Shapes, group: Ints) -> Shapes:
    """The union of each group's shapes. Groups are numbered from 0, without gaps."""
    order, size = np.argsort(group, kind="stable"), np.bincount(group)
    start = np.cumsum(size) - size
    whole = shapes[order[start]]
    for several in np.flatnonzero(size > 1):
        whole[several] = shapely.union_all(shapes[order[start[several] : start[several] + size[several]]])
    return whole


def share_inside(shapes: Layer, region: Shapes) -> Floats:
    """The share of each shape in a region whose polygons do not overlap."""
    return np.minimum(shares_within(shapes, region).T @ np.ones(len(region)), 1)
