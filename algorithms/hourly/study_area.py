"""Relates areas that carry a count (grid cells, job districts) to the buildings of the study area."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from scipy import sparse

from ..buildings.stock import Stock
from ..core.arrays import Floats, Mask, ratio
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..geometry.boxes import box_pairs
from ..geometry.coverage import GAP, Outline, built_area, memberships
from ..geometry.edges import polygon_parts
from ..geometry.misalignment import no_overlap
from ..geometry.neighbours import nearest
from ..geometry.overlay import overlap_shares, share_inside, subdivide
from ..residents.census.census import Census

REACH = 300.0  # metres that the people of an area without buildings may be moved


@dataclass(frozen=True, eq=False)
class StudyArea:
    stock: Stock
    counted: Mask  # the buildings that have a night estimate
    zones: Layer | None = None
    outline: Outline | None = None  # where the buildings are complete, if they are an extract
    census: Census | None = None  # of an extract, beyond which it may go on

    @classmethod
    def of_census(cls, stock: Stock, census: Census, residents: Floats) -> StudyArea:
        shapes = census.zones.shapes[np.isfinite(census.population) & ~census.is_total]
        outline = census.outline
        if outline is None and (census.cover.share < 1).any():
            outline = Outline(built_area(stock.layer.bounds), stated=False)
        return cls(
            stock, np.isfinite(residents), Layer.of(census.zones.name, shapes), outline, census if outline else None
        )

    def including(self, added: Mask) -> StudyArea:
        """With more buildings counted, and the land around them."""
        zones = self.zones
        if zones is not None:
            around = subdivide(built_area(self.stock.layer.bounds[added]))[0]
            zones = Layer.of(zones.name, np.append(zones.geometry, around))
        return replace(self, counted=self.counted | added, zones=zones)

    @cached_property
    def land(self) -> Layer | None:
        """The zones, as far as the layer has their buildings. None if neither zones nor an outline tell."""
        if self.outline is None:
            return self.zones
        pieces = subdivide(self.outline.with_buildings_beyond(self.stock.layer))[0]
        if self.zones is not None:
            zone, piece = box_pairs(self.zones.bounds, shapely.bounds(pieces))
            pieces = polygon_parts(shapely.intersection(self.zones.shapes[zone], pieces[piece]))[0]
        return Layer.of(self.stock.layer.name, pieces)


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
    by_ground = (counted_share > 0.95) & (study.land is not None)
    inside = np.zeros(len(areas)) if study.land is None else share_within(areas, study.land)
    if not by_ground.all():
        # Open land narrower than an area is taken to be empty, so that a district of villages counts whole.
        gap = max(GAP, 2 * np.sqrt(np.median(areas.area[occupied])))
        land = (
            study.outline.with_buildings_beyond(stock.layer) if study.outline else built_area(stock.layer.bounds, gap)
        )
        inside = np.where(by_ground, inside, counted_share * share_inside(areas, land).round(9))
    return Coverage(areas, shares, inside * _within_reach(areas, occupied))


def share_within(areas: Layer, region: Layer) -> Floats:
    return np.minimum((overlap_shares(areas, region) @ np.ones(len(region))).round(9), 1)


def _within_reach(areas: Layer, occupied: Mask) -> Mask:
    near, empty = occupied.copy(), np.flatnonzero(~occupied & (areas.area > 0))
    if len(empty):
        distance, _ = nearest(areas.xy[empty], areas.xy[occupied])
        near[empty] = distance[:, 0] <= REACH + np.sqrt(areas.area[empty])
    return near
