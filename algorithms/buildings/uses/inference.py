"""Building types from the areas of interest (AOI) under a building and the points of interest (POI) in it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

from ...core.arrays import Floats, Ints, Mask, group_sum, ratio
from ...core.layer import Layer
from ...core.parallel import in_chunks
from ...geometry.boxes import box_pairs
from ...geometry.misalignment import within_extent
from ...geometry.overlay import overlap_shares
from ..kinds import KINDS, TYPE_OF_KIND, TYPES
from ..settings import BuildingSettings
from ..stock import TYPE_SOURCES, Places
from .text import key
from .values import UNKNOWN, nested_words

AOI, POI = TYPE_SOURCES.index("aoi"), TYPE_SOURCES.index("poi")
# Places that take a whole building, whatever shops are in it and whatever land is around it.
WHOLE = [KINDS.index(name) for name in ("hotel", "hospital", "care_home")]
_SITES = "hotel hospital care_home station terminal venue stadium library culture worship government"
SITES = [i for i, kind in enumerate(KINDS) if kind in _SITES.split() or TYPES[TYPE_OF_KIND[i]] == "education"]
NAME_FIELDS = ("name", "names", "namesprimary", "名称")


@dataclass(frozen=True, eq=False)
class Links:
    """Pairs of a building and a place that touch."""

    building: Ints
    place: Ints
    weight: Floats  # the building's share under an AOI; 1 for a POI


NO_LINKS = Links(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0))


def link_areas(buildings: Layer, wanted: Mask, aoi: Places, useful: Mask) -> Links:
    rows, places = np.flatnonzero(wanted), np.flatnonzero(useful & (aoi.layer.area > 0))
    if not len(rows) or not len(places):
        return NO_LINKS
    shares = overlap_shares(buildings.take(rows), aoi.layer.take(places)).tocoo()
    return Links(rows[shares.row], places[shares.col], shares.data)


def link_points(buildings: Layer, wanted: Mask, footprint: Floats, poi: Places, useful: Mask) -> Links:
    """A POI drawn as a polygon counts at its centre. A building given as a point is a square of its area."""
    rows, places = np.flatnonzero(wanted), np.flatnonzero(useful & np.isfinite(poi.layer.xy[:, 0]))
    if not len(rows) or not len(places):
        return NO_LINKS
    boxes, xy = buildings.bounds[rows], poi.layer.xy[places]
    flat = buildings.area[rows] == 0
    centre, half = boxes[flat, :2], np.sqrt(footprint[rows[flat]])[:, None] / 2
    boxes[flat] = np.hstack([centre - half, centre + half])
    place, building = box_pairs(np.hstack([xy, xy]), boxes)

    def holds(building: Ints, xy: Floats) -> Mask:
        return flat[building] | shapely.intersects_xy(buildings.shapes[rows[building]], *xy.T)

    inside = in_chunks(holds, building, xy[place])
    return Links(rows[building[inside]], places[place[inside]], np.ones(inside.sum()))


def share_inside(buildings: Layer, footprint: Floats, poi: Places) -> float:
    """Of a sample of the places near the buildings, the share that lie in one; NaN if there are too few to tell."""
    rows, sample = np.flatnonzero(poi.kind != UNKNOWN), np.zeros(len(poi.kind), bool)
    sample[rows[:: len(rows) // 2000 + 1]] = True
    near = within_extent(poi.layer.take(np.flatnonzero(sample)), buildings)
    inside = len(np.unique(link_points(buildings, footprint > 0, footprint, poi, sample).place))
    return inside / near if near >= 20 else np.nan


def _first_of_each(group: Ints, *order: Floats) -> Ints:
    """For each distinct group, the position that sorts first by `order`."""
    ranked = np.lexsort((*order[::-1], group))
    return ranked[np.flatnonzero(np.diff(group[ranked], prepend=-1))]


def _strongest(links: Links, kind: Ints, size: Floats, buildings: int) -> tuple[Ints, Floats]:
    """For each building, the type with the largest sum of weights: its commonest kind, and that sum.

    On a tie the smallest place wins, as a school's grounds say more than the district around them.
    """
    best_kind, best = np.full(buildings, UNKNOWN), np.zeros(buildings)
    telling = kind[links.place] != UNKNOWN
    building, place, weight = links.building[telling], links.place[telling], links.weight[telling]

    def summed(label: Ints, labels: int) -> Floats:
        group, distinct = pd.factorize(building * labels + label)
        return group_sum(weight, group, len(distinct))[group]

    of_type = summed(np.take(TYPE_OF_KIND, kind[place]), len(TYPES))
    of_kind = summed(kind[place], len(TYPE_OF_KIND))
    # Areas of one type may overlap each other, yet cannot cover more than the building.
    cap = np.where(size[place] > 0, 1, np.inf)
    of_type, of_kind = np.minimum(of_type, cap).round(6), np.minimum(of_kind, cap).round(6)
    first = _first_of_each(building, -of_type, size[place], -of_kind, kind[place])
    best_kind[building[first]], best[building[first]] = kind[place[first]], of_type[first]
    return best_kind, best


def infer_types(
    buildings: int, aoi: Places | None, areas: Links, poi: Places | None, points: Links, settings: BuildingSettings
) -> tuple[Ints, Ints, Floats]:
    """BIHL Eq. 1 and its two rules: each building's kind, where that came from, and its count of POIs.

    R_a is the building's share under AOIs of a type, and R_p that type's share of the POIs in it. Above the
    threshold the largest R_a decides; otherwise the largest of R_a and R_p. Places that say nothing of a building,
    such as lawns and benches, take no part.
    """
    area_kind, r_a = np.full(buildings, UNKNOWN), np.zeros(buildings)
    point_kind, r_p, count = area_kind, r_a, r_a
    if aoi:
        area_kind, r_a = _strongest(areas, aoi.kind, aoi.layer.area, buildings)
    if poi:
        point_kind, most = _strongest(points, poi.kind, np.zeros(len(poi.kind)), buildings)
        count = group_sum(poi.kind[points.place] != UNKNOWN, points.building, buildings)
        r_p = ratio(most, count)
    by_area = (r_a > settings.aoi_threshold) | (r_a >= r_p)
    if poi and settings.weigh_evidence:
        whole = np.where(np.isin(poi.kind, WHOLE), poi.kind, UNKNOWN)
        taken_by = _strongest(points, whole, np.zeros(len(whole)), buildings)[0]
        point_kind, by_area = np.where(taken_by == UNKNOWN, point_kind, taken_by), by_area & (taken_by == UNKNOWN)
    return np.where(by_area, area_kind, point_kind), np.where(by_area, AOI, POI), count


def site_names(
    buildings: Layer, kind: Ints, footprint: Floats, aoi: Places | None, poi: Places | None
) -> pd.Categorical:
    """For each school, hotel and the like, the name of a place of its type in it, else of such grounds; else ""."""
    names, wanted = np.full(len(kind), "", dtype=object), np.isin(kind, SITES) & (footprint > 0)
    for places in (aoi, poi):
        fields = [name for name in places.layer.fields if key(name) in NAME_FIELDS] if places else []
        if not places or not fields:
            continue
        texts = places.layer.texts(fields[0])
        named = np.isin(places.kind, SITES) & (texts != "")
        if places is aoi:
            links = link_areas(buildings, wanted, places, named)
        else:
            links = link_points(buildings, wanted, footprint, places, named)
        fits = np.take(TYPE_OF_KIND, places.kind[links.place]) == np.take(TYPE_OF_KIND, kind[links.building])
        building, place = (rows[fits & (links.weight > 0.5)] for rows in (links.building, links.place))
        first = _first_of_each(building, places.kind[place] != kind[building], places.layer.area[place])
        names[building[first]] = [nested_words(text)[0] for text in texts[place[first]]]
    return pd.Categorical(names)
