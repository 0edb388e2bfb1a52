"""Relates areas that carry a count (grid cells, job districts) to the buildings of the study area."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely
from scipy import sparse
from scipy.spatial import ConvexHull

from ..buildings.stock import Stock
from ..core.arrays import Floats, Mask, ratio
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..geometry.coverage import Outline, memberships
from ..geometry.misalignment import no_overlap
from ..geometry.neighbours import located, nearest
from ..geometry.overlay import overlap_shares
from ..residents.census.census import Census

MARGIN = 100.0  # metres around the outermost buildings that count as theirs
REACH = 300.0  # metres that the people of an area without buildings may be moved


@dataclass(frozen=True, eq=False)
class StudyArea:
    stock: Stock
    counted: Mask  # the buildings that have a night estimate
    zones: Layer | None = None
    outline: Outline | None = None  # where the buildings are complete, if they are an extract

    @classmethod
    def of_census(cls, stock: Stock, census: Census, residents: Floats) -> StudyArea:
        shapes = census.zones.geometry[np.isfinite(census.population) & np.logical_not(census.is_total)]
        return cls(stock, np.isfinite(residents), Layer.of(census.zones.name, shapes), census.outline)


@dataclass(frozen=True, eq=False)
class Coverage:
    areas: Layer
    shares: sparse.csr_array  # (buildings, areas); a row sums to 1, or to 0 if no area covers it or it is not counted
    inside: Floats  # the share of each area's count that belongs to the study area

    @property
    def covered(self) -> Mask:
        return np.diff(self.shares.indptr) > 0


def cover(areas: Layer, study: StudyArea, journal: Journal) -> Coverage:
    stock = study.stock
    everyone = memberships(stock.layer, areas)
    shares = sparse.csr_array(everyone.multiply(study.counted[:, None]))
    shares.eliminate_zeros()
    occupied = np.bincount(shares.indices, minlength=len(areas)) > 0
    if not occupied.any():
        raise InputError(no_overlap(areas, stock.layer, journal))
    counted_share = ratio(shares.T @ stock.floor_area, everyone.T @ stock.floor_area, 1.0)
    # Where the buildings go on beyond the zones, their floor area says more than the ground does.
    by_ground = np.zeros(len(areas), dtype=bool) if study.zones is None else counted_share > 0.95
    inside = np.zeros(len(areas))
    if study.zones is not None:
        inside = _share_within(areas, study.zones)
    if not by_ground.all():
        inside = np.where(by_ground, inside, counted_share * _share_within(areas, _outline(stock)))
    return Coverage(areas, shares, inside * _within_reach(areas, occupied))


def _share_within(areas: Layer, region: Layer) -> Floats:
    return np.minimum((overlap_shares(areas, region) @ np.ones(len(region))).round(9), 1)


def _outline(stock: Stock) -> Layer:
    xy = stock.layer.xy[located(stock.layer.xy)]
    if len(xy) > 1000:
        xy = xy[ConvexHull(xy - xy[0], qhull_options="QJ").vertices]
    hull = shapely.convex_hull(shapely.multipoints(xy))
    return Layer.of(stock.layer.name, [shapely.buffer(hull, MARGIN, cap_style="square", join_style="mitre")])


def _within_reach(areas: Layer, occupied: Mask) -> Mask:
    near, empty = occupied.copy(), np.flatnonzero(~occupied & (areas.area > 0))
    if len(empty):
        distance, _ = nearest(areas.xy[empty], areas.xy[occupied])
        near[empty] = distance[:, 0] <= REACH + np.sqrt(areas.area[empty])
    return near
