"""The share of each shape of one layer in each polygon of another."""

import numpy as np
import shapely
from scipy import sparse

from ..core.arrays import Floats, Ints, Shapes, ratio
from ..core.errors import InputError
from ..core.layer import Layer
from ..core.parallel import in_chunks
from ..core.translation import tr

MOST_VERTICES = 400
SMALLEST_PIECE = 1.0  # metres
# Shares this close to 0 or 1 are rounding left by a change of CRS.
SLIVER = 1e-6


def box_pairs(small: Shapes, large: Shapes) -> tuple[Ints, Ints]:
    """Index pairs whose bounding boxes meet, ordered by the second."""
    # The tree is built on one core and asked on all, so it gets the fewer shapes.
    swapped = len(small) < len(large)
    tree, asking = (shapely.STRtree(small), large) if swapped else (shapely.STRtree(large), small)

    def query(rows: Ints) -> Ints:
        asked, found = tree.query(asking[rows])
        return np.column_stack([found, rows[asked]] if swapped else [rows[asked], found])

    pairs = in_chunks(query, np.arange(len(asking)))
    pairs = pairs[np.lexsort(pairs.T) if swapped else np.argsort(pairs[:, 1], kind="stable")]
    return pairs[:, 0], pairs[:, 1]


def _pair_shares(small: Layer, large: Layer, rows: Ints, columns: Ints, centres: Floats | None = None) -> Floats:
    """Each pair's share of the small shape. With `centres`, a pair counts only if the large shape holds the centre."""
    area = small.area

    def shares(rows: Ints, columns: Ints) -> Floats:
        # A prepared shape is not thread-safe, so each chunk prepares copies of its own.
        used, position = np.unique(columns, return_inverse=True)
        copies = shapely.force_2d(large.geometry[used])
        shapely.prepare(copies)
        inner, outer = small.geometry[rows], copies[position]
        # Most pairs are wholly inside or apart, and those tests cost far less than an intersection.
        share = (shapely.covers if centres is None else shapely.contains_properly)(outer, inner).astype(float)
        cut = np.flatnonzero(share == 0)
        if centres is None:
            cut = cut[shapely.intersects(outer[cut], inner[cut])]
        else:
            cut = cut[shapely.intersects_xy(outer[cut], *centres[rows[cut]].T)]
        share[cut] = ratio(shapely.area(shapely.intersection(outer[cut], inner[cut])), area[rows[cut]], 1.0)
        return share

    return in_chunks(shares, rows, columns, rows=10_000)


def overlap_shares(small: Layer, large: Layer) -> sparse.csr_array:
    """The share of each `small` shape in each `large` polygon. A point that touches one counts wholly."""
    rows, columns = box_pairs(small.geometry, large.geometry)
    share = _pair_shares(small, large, rows, columns)
    kept = share > 1e-9
    return sparse.csr_array((share[kept], (rows[kept], columns[kept])), shape=(len(small), len(large)))


def leading_shares(small: Layer, large: Layer) -> tuple[Ints, Ints, Floats]:
    """Rows, columns and shares of the pairs of `overlap_shares` that may be a small shape's largest overlap.

    The polygon at a building's centre nearly always holds over half of it, and then its neighbours need no measuring.
    """
    rows, columns = box_pairs(small.geometry, large.geometry)
    share = _pair_shares(small, large, rows, columns, small.xy)
    settled = np.zeros(len(small), bool)
    settled[rows[share > 0.501]] = True
    share[~settled[rows]] = _pair_shares(small, large, rows[~settled[rows]], columns[~settled[rows]])
    kept = share > 1e-9
    return rows[kept], columns[kept], share[kept]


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


def polygon_parts(shapes: Shapes) -> tuple[Shapes, Ints]:
    """Single polygons, and the row of `shapes` that each came from."""
    parts, owner = shapes, np.arange(len(shapes))
    while (shapely.get_type_id(parts) > shapely.GeometryType.POLYGON).any():
        parts, index = shapely.get_parts(parts, return_index=True)
        owner = owner[index]
    kept = (shapely.get_type_id(parts) == shapely.GeometryType.POLYGON) & ~shapely.is_empty(parts)
    return parts[kept], owner[kept]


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


def share_inside(shapes: Layer, region: Shapes) -> Floats:
    """The share of each shape in a region whose polygons do not overlap."""
    return np.minimum(shares_within(shapes, region).T @ np.ones(len(region)), 1)
