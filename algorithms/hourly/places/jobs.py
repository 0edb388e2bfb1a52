"""Jobs per building and employed residents per home, from counts where there are any."""

import numpy as np
import shapely
from scipy import sparse

from ...buildings.stock import Places
from ...buildings.uses.inference import link_points
from ...core.arrays import Floats, Ints, Mask, group_sum, ratio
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
from ..study_area import REACH, StudyArea, cover
from .placement import Placer

CROWDING = np.array([5.0])  # times the usual workers per m², at which a workplace is full
REACHES = (8, 64, 512)
WHOLE = 0.9  # an area with this share inside the study area tells its own rate of employment


def counted_jobs(layer: Layer, field: str, usual: Floats, study: StudyArea, journal: Journal) -> Floats:
    """Share each count by `usual`, the workers that floor area suggests. Where no count reaches, those stand."""
    counts = require_counts(layer, field, journal)
    known = np.isfinite(counts) & np.isfinite(layer.xy[:, 0])
    if layer.area.any():
        known[_counted_twice(layer, counts, np.flatnonzero(known), journal)] = False
    places, counts = Layer.of(layer.name, layer.geometry[known]), counts[known]
    # Counted jobs show that people work here, even if no building says so.
    weight = usual if usual.any() else study.stock.floor_area * study.counted
    if places.area.any():
        coverage = cover(places, study, journal)
        inside, covered = counts * coverage.inside, coverage.covered
        jobs = Placer(coverage.shares, places.xy, CROWDING, REACHES).place(inside[:, None], weight[:, None])[:, 0]
        if (doubtful := inside[coverage.inside < 0.5].sum()) > inside.sum() / 4:
            journal.warn(
                tr(
                    "{n:,.0f} jobs come from areas of '{layer}' that lie mostly outside the study area, and were "
                    "shared by ground area. The daytime total may be far off: use smaller areas if you can."
                ).format(n=doubtful, layer=layer.name)
            )
    else:
        jobs, covered = _from_points(places, counts, weight, study, journal), study.counted
    journal.info(
        tr("{placed:,.0f} of the {total:,.0f} jobs in '{layer}' lie in the study area.").format(
            placed=jobs.sum(), total=counts.sum(), layer=layer.name
        )
    )
    if (assumed := usual[~covered].sum()) > 0:
        (journal.warn if assumed > jobs.sum() / 4 else journal.assume)(
            tr("{n:,} buildings lie in no area with a job count. Their floor area suggests {jobs:,.0f} jobs.").format(
                n=(study.counted & ~covered).sum(), jobs=assumed
            )
        )
    return np.where(covered, jobs, usual)


def _counted_twice(layer: Layer, counts: Floats, rows: Ints, journal: Journal) -> Ints:
    """Of `rows`, the repeated areas, and those that are the total of smaller ones inside them."""
    once = distinct_rows(np.column_stack([layer.bounds.round(2), layer.area.round(), counts])[rows])[1]
    repeats, rows = np.delete(rows, once), rows[once]
    if len(repeats):
        text = tr("Layer '{layer}': {count} repeated features were counted once.")
        journal.warn(text.format(layer=layer.name, count=len(repeats)))
    areas = Layer.of(layer.name, layer.geometry[rows])
    inner, outer = overlap_shares(Layer.of(layer.name, shapely.points(areas.xy)), areas).nonzero()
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
    coverage = cover(Layer.of(layer.name, layer.geometry[known]), study, journal)
    counts, hosted, whole = counts[known], coverage.shares.T @ adults, coverage.inside >= WHOLE
    # The share of adults who work varies far less than their density, so a cut area takes that of the whole ones.
    share = min(float(ratio((counts * coverage.inside) @ (whole & (hosted > 0)), hosted @ whole, share)), 1)
    rate = np.where(whole, ratio(counts * coverage.inside, hosted), np.minimum(share, ratio(counts, hosted)))
    if adults[~coverage.covered].any() or hosted[~whole].any():
        journal.assume(tr("Where the employed are not wholly counted, {share:.0%} of adults work.").format(share=share))
    # Older workers stay at home in this model, so the adults are the limit.
    return adults * np.where(coverage.covered, coverage.shares @ np.minimum(rate, 1), share)


def _from_points(points: Layer, counts: Floats, weight: Floats, study: StudyArea, journal: Journal) -> Floats:
    """A point's jobs go to the building at it, and what that cannot hold to those around it."""
    stock = study.stock
    rows = np.flatnonzero(study.counted & (weight > 0) & np.isfinite(stock.layer.xy[:, 0]))
    distance, row = (values[:, 0] for values in nearest(points.xy, stock.layer.xy[rows]))
    building = np.where(_in_study(points, distance, study), rows[row], -1)
    everywhere = np.ones(len(points), dtype=bool)
    links = link_points(stock.layer, stock.footprint > 0, stock.footprint, Places(points, counts), everywhere)
    building[links.place] = np.where(study.counted[links.building], links.building, -1)
    if (building < 0).all():
        raise InputError(no_overlap(points, stock.layer, journal))
    # A count at a building shows a workplace there, whatever its type says.
    jobs = group_sum(counts, building, len(stock))
    weight = np.maximum(weight, np.minimum(jobs, stock.floor_area / 10) / CROWDING) * study.counted
    placer = Placer(sparse.csr_array(sparse.identity(len(stock))), np.nan_to_num(stock.layer.xy), CROWDING, REACHES)
    return placer.place(jobs[:, None], weight[:, None])[:, 0]


def _in_study(points: Layer, distance: Floats, study: StudyArea) -> Mask:
    if study.zones is None:
        return distance <= REACH
    return np.diff(overlap_shares(points, study.zones).indptr) > 0
