"""Jobs per building, from counts where there are any."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ...buildings.kinds import KINDS
from ...buildings.stock import Places
from ...buildings.uses.inference import link_points
from ...core.arrays import Floats, Ints, Mask, group_sum, ratio, spread
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import require_counts, some
from ...core.translation import tr
from ...geometry.misalignment import no_overlap
from ...geometry.neighbours import nearest
from ...geometry.overlay import overlap_shares
from ...geometry.point_cells import distinct_rows
from ...residents.census.zones import total_zones
from ..study_area import StudyArea, cover
from .learning import by_area_and_kind, kind_factors

CROWDING = 5.0  # times its usual jobs, beyond which the other floor area of its area is used too
LEAST_M2_PER_JOB = 8.0  # at which a building is full
REACHES = (8, 64, 512)  # the neighbours that take what a building cannot, in turn
WHOLE = 0.9  # of an area, inside the study area, for it to tell local densities
POINT_REACH = 300.0  # metres between a point and a building, beyond which the point lies outside the study area
# Points list all jobs only if there are this many, and they hold this share of what floor area suggests around them.
FEWEST_POINTS, LEAST_SHARE = 10, 0.4
NEARBY = 75.0  # metres; a little more than from the centre of a hectare to its corner
MOST = 0.7


@dataclass(frozen=True, eq=False)
class Counts:
    layer: Layer
    field: str


@dataclass(frozen=True, eq=False)
class JobCount:
    """Jobs by building, and how they came about."""

    layer_name: str
    listed: float  # in the whole layer
    counted: Floats
    assumed: Floats  # from floor area, where no count reaches
    replaced: float  # what floor area suggested where the counts reach
    factors: Floats  # by kind: the local density over the usual one
    complete: bool  # False for points that name only some employers
    doubtful: float = 0.0  # from areas that lie mostly outside the study area


def count_jobs(
    source: Counts, building: Ints, kind: Ints, people: Floats, study: StudyArea, existing: Mask, journal: Journal
) -> JobCount:
    """Share each count by the jobs that floor area suggests for the parts of buildings. Elsewhere those stand."""
    places, counts = distinct_counts(source.layer, source.field, journal)
    floor = _floor_area(study) * existing
    if not places.area.any():
        return _from_points(places, counts, group_sum(people, building, len(floor)), floor, study, journal)
    coverage = cover(places, study, journal)
    reached = _share_reached(study.stock.layer, places, coverage.covered)
    shares, inside = sparse.csr_array(coverage.shares.multiply(reached[:, None])), counts * coverage.inside
    factors = kind_factors(by_area_and_kind(shares, building, kind, people), inside * (coverage.inside >= WHOLE))
    usual = group_sum(people * factors[kind], building, len(floor))
    # The jobs of an area without a building go to the nearest that has one.
    built = shares.T @ floor > 0
    if built.any() and (bare := ~built & (inside > 0)).any():
        taker = np.flatnonzero(built)[nearest(places.xy[bare], places.xy[built])[1][:, 0]]
        inside = inside * built + group_sum(inside[bare], taker, len(places))
    offered = shares.T @ usual
    first = np.minimum(inside, CROWDING * offered)
    jobs = usual * (shares @ ratio(first, offered)) + floor * (shares @ ratio(inside - first, shares.T @ floor))
    jobs, doubtful = _spilled(jobs, floor, study.stock.layer.xy), inside[coverage.inside < 0.5].sum()
    return JobCount(
        places.name, counts.sum(), jobs, usual * (1 - reached), float(usual @ reached), factors, True, doubtful
    )


def distinct_counts(layer: Layer, field: str, journal: Journal) -> tuple[Layer, Floats]:
    """The features that have a shape and a count, less repeated areas and those that are the total of others."""
    counts = require_counts(layer, field, journal)
    known = np.isfinite(counts) & np.isfinite(layer.xy[:, 0])
    if layer.area.any():
        known[_counted_twice(layer, counts, np.flatnonzero(known), journal)] = False
    return Layer.of(layer.name, layer.shapes.take(known)), counts[known]


def _counted_twice(layer: Layer, counts: Floats, rows: Ints, journal: Journal) -> Ints:
    """Of `rows`, the repeated areas, and those that are the total of smaller ones inside them."""
    once = distinct_rows(np.column_stack([layer.bounds.round(2), layer.area.round(), counts])[rows])[1]
    repeats, rows = np.delete(rows, once), rows[once]
    if len(repeats):
        text = tr("Layer '{layer}': {count} repeated features were counted once.")
        journal.warn(text.format(layer=layer.name, count=len(repeats)))
    areas = layer.take(rows)
    inner, outer = overlap_shares(Layer.at_points(areas.xy), areas).nonzero()
    holds_smaller = np.unique(outer[(areas.area[inner] < 0.9 * areas.area[outer]) & (counts[rows[outer]] > 0)])
    totals = rows[total_zones(areas, counts[rows], holds_smaller)]
    if len(totals):
        text = tr("Layer '{layer}': areas that are the total of those inside them were left out (features {ids}).")
        journal.warn(text.format(layer=layer.name, ids=some(layer.ids[totals])))
    return np.append(repeats, totals)


def employed_residents(
    layer: Layer, field: str, adults: Floats, share: float, study: StudyArea, journal: Journal
) -> Floats:
    """Each area's count, shared by adult residents. Without any whole area, `share` of the adults."""
    counts = require_counts(layer, field, journal)
    if not layer.area.any():
        raise InputError(tr("Layer '{layer}': employed residents need polygons.").format(layer=layer.name))
    known = np.isfinite(counts) & (layer.area > 0)
    known[_counted_twice(layer, counts, np.flatnonzero(known), journal)] = False
    coverage = cover(layer.take(np.flatnonzero(known)), study, journal)
    counts, hosted, whole = counts[known], coverage.shares.T @ adults, coverage.inside >= WHOLE
    # The share of adults who work varies far less than their density, so a cut area takes that of the whole ones.
    share = min(float(ratio((counts * coverage.inside) @ (whole & (hosted > 0)), hosted @ whole, share)), 1)
    rate = np.where(whole, ratio(counts * coverage.inside, hosted), np.minimum(share, ratio(counts, hosted)))
    if adults[~coverage.covered].any() or hosted[~whole].any():
        journal.assume(tr("Where the employed are not wholly counted, {share:.0%} of adults work.").format(share=share))
    return adults * np.where(coverage.covered, coverage.shares @ np.minimum(rate, 1), share)


def _floor_area(study: StudyArea) -> Floats:
    """Where anyone could work. A count shows that people work there, even if only sheds stand there."""
    floor = study.stock.floor_area * study.counted * np.isfinite(study.stock.layer.xy[:, 0])
    proper = floor * ~study.stock.is_type("ancillary")
    return proper if proper.any() else floor


def _share_reached(buildings: Layer, areas: Layer, covered: Mask) -> Floats:
    """The outline of one employer's site may graze the buildings next door, which keep their own jobs."""
    reached, large = covered.astype(float), np.flatnonzero(covered & (buildings.area > np.median(areas.area) / 100))
    if len(large):
        shares = overlap_shares(buildings.take(large), areas)
        reached[large] = np.minimum((shares @ np.ones(len(areas))).round(9), 1)
    return reached


def _from_points(
    points: Layer, counts: Floats, usual: Floats, floor: Floats, study: StudyArea, journal: Journal
) -> JobCount:
    """Points are a few employers, a register of all addresses, or the centres of areas."""
    stock, listed = study.stock, counts.sum()
    rows = np.flatnonzero(floor > 0)
    if not len(rows) or not len(points):
        raise InputError(no_overlap(points, stock.layer, journal))
    distance, row = (values[:, 0] for values in nearest(points.xy, stock.layer.xy[rows]))
    building = np.where(_in_study(points, distance, study), rows[row], -1)
    links = link_points(stock.layer, stock.footprint > 0, stock.footprint, Places(points, counts), counts >= 0)
    hit = floor[links.building] > 0
    building[links.place[hit]] = links.building[hit]
    building[links.place[~study.counted[links.building]]] = -1
    inside = building >= 0
    if not inside.any():
        raise InputError(no_overlap(points, stock.layer, journal))
    at_addresses = len(np.unique(links.place[hit])) >= MOST * inside.sum()
    xy, counts, building = points.xy[inside], counts[inside], building[inside]
    jobs, listed_here = group_sum(counts, building, len(stock)), np.bincount(building, minlength=len(stock)) > 0

    gap, closest = np.full(len(stock), np.inf), np.full(len(stock), -1)
    gap[rows], closest[rows] = (values[:, 0] for values in nearest(stock.layer.xy[rows], xy))
    gap[listed_here] = 0
    sites = np.unique(xy, axis=0)
    spacing = np.median(nearest(sites, sites, 2)[0][:, -1])
    around = gap <= max(2 * NEARBY, 1.5 * spacing)
    everywhere = usual @ (gap <= NEARBY) >= MOST * (usual @ around)
    too_many_for_one_building = np.minimum(jobs, floor / LEAST_M2_PER_JOB).sum() < counts.sum() / 2
    complete = len(sites) >= FEWEST_POINTS and counts.sum() >= LEAST_SHARE * (usual @ around)
    complete = bool(complete and (everywhere or (too_many_for_one_building and not at_addresses)))
    if complete and not at_addresses:
        area = np.where(around, closest, -1)
        shared = group_sum(usual, area, len(counts)) > 0
        jobs = spread(counts, usual, area) + group_sum(counts * ~shared, building, len(stock))
    jobs, covered = _spilled(jobs, floor, stock.layer.xy), around if complete else listed_here
    assumed = np.maximum(usual - jobs, 0) * ~covered
    return JobCount(points.name, listed, jobs, assumed, float(usual @ covered), np.ones(len(KINDS)), complete)


def _spilled(jobs: Floats, floor: Floats, xy: Floats) -> Floats:
    """What a building cannot hold goes to those around it. A head office often reports a whole firm's jobs."""
    room = floor / LEAST_M2_PER_JOB * max(1.0, float(ratio(2 * jobs.sum(), floor.sum() / LEAST_M2_PER_JOB)))
    for reach in REACHES:
        full, free = np.flatnonzero(jobs > room), np.flatnonzero(jobs < room)
        if not len(full) or not len(free):
            break
        takers = free[nearest(xy[full], xy[free], reach)[1]]
        space = (room - jobs)[takers]
        moved = space * ((jobs - room)[full] / space.sum(axis=1))[:, None]
        jobs = jobs + group_sum(moved.ravel(), takers.ravel(), len(jobs))
        jobs[full] = room[full]
    return jobs


def _in_study(points: Layer, distance: Floats, study: StudyArea) -> Mask:
    if study.land is None:
        return distance <= POINT_REACH
    return np.diff(overlap_shares(points, study.land).indptr) > 0
