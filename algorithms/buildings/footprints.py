"""Ground that the buildings layer covers twice: repeated footprints, and parts drawn over their outline."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

from ..core.arrays import Floats, Ints, Mask, group_sum, ratio
from ..core.layer import Layer
from ..core.parallel import in_chunks
from ..geometry.nested_boxes import nested_boxes
from .kinds import TYPE_OF_KIND, TYPES
from .uses.values import UNKNOWN

MOSTLY = 0.8  # a shape with this share inside another lies over it


@dataclass(frozen=True, eq=False)
class Counted:
    footprint: Floats  # each piece of ground counts once
    kind: Ints  # an untyped part has its outline's use
    dwellings: Floats  # an outline's are shared with the parts that took its ground
    on_outline: Mask  # parts that took their ground from an outline


def count_once(layer: Layer, footprint: Floats, kind: Ints, levels: Floats, dwellings: Floats, apart: Mask) -> Counted:
    """Where one shape lies over another, the ground goes to the one with more `levels` (NaN if not stated).

    On a tie it goes to the one whose use is known, then to the outline or the earlier feature. Buildings that are
    `apart`, such as underground ones, neither take ground nor lose it.
    """
    telling = np.select([np.take(TYPE_OF_KIND, kind) == TYPES.index("ancillary"), kind == UNKNOWN], [-1, 0], 1)
    # A roof over a building takes no ground from it, however high.
    rank = np.where(telling < 0, -1, np.where(levels > 0, levels, 0) * 1000 + telling)
    copy, original = _exact_copies(layer, footprint * ~apart, levels, rank)
    live = (footprint > 0) & (layer.area > 0) & ~apart
    live[copy] = False
    inner, outer, shared = _nested(layer, live)

    lost = np.zeros(len(layer), bool)
    lost[copy] = True
    lost[inner[rank[inner] <= rank[outer]]] = True
    # What is left stands out of its outlines, and takes its ground from the smallest that still counts.
    standing = np.flatnonzero(~lost[inner] & ~lost[outer])
    standing = standing[np.argsort(layer.area[outer[standing]], kind="stable")]
    standing = standing[np.unique(inner[standing], return_index=True)[1]]
    left = 1 - group_sum(shared[standing] / layer.area[outer[standing]], outer[standing], len(layer))
    # A sliver between two drawings of one building is no floor space.
    left[lost | (left < 0.05)] = 0

    kind = kind.copy()
    twins = shared >= MOSTLY * layer.area[outer]
    for heir, donor in ((original, copy), (outer[twins], inner[twins]), (inner, outer)):
        inherits = (kind[heir] == UNKNOWN) & (telling[donor] > 0)
        kind[heir[inherits]] = kind[donor[inherits]]
    dwellings, on_outline = dwellings.copy(), np.zeros(len(layer), bool)
    dwellings[original] = np.fmax(dwellings[original], dwellings[copy])
    parts, outlines = inner[standing], outer[standing]
    on_outline[parts] = True
    shares = np.isnan(dwellings[parts]) & (telling[parts] >= 0)
    parts, outlines = parts[shares], outlines[shares]
    volume = footprint * left * np.where(levels > 0, levels, 1)
    whole = volume + group_sum(volume[parts], outlines, len(layer))
    dwellings[parts] = dwellings[outlines] * ratio(volume[parts], whole[outlines])
    dwellings *= ratio(volume, whole, 1)
    return Counted(footprint * left, kind, dwellings, on_outline)


def _exact_copies(layer: Layer, footprint: Floats, levels: Floats, rank: Floats) -> tuple[Ints, Ints]:
    """Rows that repeat another, and the row that each repeats. Taken out first, so that a pile of copies is cheap."""
    digest = layer.bounds @ np.sqrt([2, 3, 5, 7])
    rows = np.flatnonzero(pd.Series(digest).duplicated(keep=False).to_numpy() & (footprint > 0))
    if not len(rows):
        return rows, rows
    rows = rows[np.argsort(-rank[rows], kind="stable")]
    # Points at one address are separate buildings unless they agree in size as well.
    is_point = layer.area[rows] == 0
    traits = np.column_stack(
        [
            layer.bounds[rows],
            layer.xy[rows].round(3),
            np.where(is_point, footprint[rows], layer.area[rows]).round(3),
            np.nan_to_num(levels[rows]) * is_point,
        ]
    )
    _, first, group = np.unique(traits, axis=0, return_index=True, return_inverse=True)
    original = rows[first[group.ravel()]]
    return rows[rows != original], original[rows != original]


def _nested(layer: Layer, live: Mask) -> tuple[Ints, Ints, Floats]:
    """Pairs of a shape and a larger one that mostly covers it, with the area that they share."""
    rows = np.flatnonzero(live)
    inner, outer = (rows[side] for side in nested_boxes(layer.bounds[rows]))
    # Rounded, so that a change of CRS does not decide between twins.
    surplus = (layer.area[outer] / layer.area[inner] - 1).round(4)
    ordered = (surplus > 0) | ((surplus == 0) & (outer < inner))
    inner, outer = inner[ordered], outer[ordered]

    def shared_area(inner: Ints, outer: Ints) -> Floats:
        small, large, area = layer.shapes[inner], layer.shapes[outer], np.zeros(len(inner))
        # Most pairs are neighbours or a shed in a courtyard, which one point tells apart.
        over = shapely.intersects_xy(large, *shapely.bounds(shapely.point_on_surface(small))[:, :2].T)
        area[over] = shapely.area(shapely.intersection(small[over], large[over]))
        return area

    shared = in_chunks(shared_area, inner, outer, rows=5_000)
    over = shared >= MOSTLY * layer.area[inner]
    return inner[over], outer[over], shared[over]
