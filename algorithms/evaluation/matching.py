"""Brings an estimate, on shapes or in a raster, to the units that have reference counts."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy import sparse

from ..core.arrays import Floats, Ints, Mask, group_sum, of_group, ratio
from ..core.journal import Journal
from ..core.layer import Layer, Raster
from ..core.parallel import in_chunks
from ..core.translation import tr
from ..exposure.coverage import ZoneAccount, covered_area
from ..geometry.overlay import largest, share_inside, shares_within
from ..geometry.raster_cells import Grid, cell_shares
from ..geometry.twins import same_shape
from .settings import EdgeMatch, MatchSettings

LARGEST_TYPICAL_BUILDING = 2000.0  # m²


@dataclass(frozen=True, eq=False)
class Matching:
    """A unit is a reference feature, or the building or cell that some reference points share."""

    unit: Ints  # of each reference feature; -1 for none
    weights: sparse.csr_array  # (units, sources): how much of each source's people lie in the unit
    support: sparse.csr_array  # (units, sources): how much of the unit each source speaks for
    empty: Floats  # per unit, the share that is known to hold nobody
    least_coverage: float = 0.5

    def estimate(self, values: Floats) -> Floats:
        """NaN for a unit of which too little has a value."""
        known = np.isfinite(values)
        enough = self.coverage(values) >= max(self.least_coverage - 1e-6, 1e-6)
        return np.where(enough, self.weights @ np.where(known, values, 0), np.nan)

    def coverage(self, values: Floats) -> Floats:
        return np.minimum(self.support @ np.isfinite(values) + self.empty, 1)

    def reference(self, counts: Floats) -> Floats:
        """NaN for a unit with a missing count."""
        return group_sum(counts, self.unit, self.weights.shape[0])

    def per_feature(self, values: Floats) -> Floats:
        return of_group(values, self.unit)


def match_rows(rows: int) -> Matching:
    """The reference is a field of the estimate's own layer."""
    return _one_source_each(np.arange(rows), rows)


def match_layers(
    sources: Layer,
    values: Floats,
    reference: Layer,
    zones: ZoneAccount | None,
    settings: MatchSettings,
    journal: Journal,
) -> Matching:
    """`zones` tell how much of a reference polygon the estimate speaks for."""
    if not reference.area.any():
        return _one_source_each(_nearest_shape(reference, sources, settings.point_distance), len(sources))
    # A survey is often a copy of the buildings, and an overlay of equal shapes is slow.
    twin = np.where(reference.area > 0, same_shape(reference, sources), -1)
    copies, others = np.flatnonzero(twin >= 0), reference.geometry.copy()
    others[copies] = None
    shares = shares_within(sources, others)
    are_buildings = np.median(sources.area) <= LARGEST_TYPICAL_BUILDING
    if settings.edge == EdgeMatch.WHOLE or (settings.edge == EdgeMatch.AUTOMATIC and are_buildings):
        journal.info(tr("Each building counts wholly in the reference polygon that it overlaps most."))
        weights = _whole(shares, np.isfinite(values))
    else:
        journal.info(tr("Each polygon of the estimate is shared among the reference polygons by area."))
        weights = shares
    weights = weights + sparse.csr_array((np.ones(len(copies)), (copies, twin[copies])), shape=weights.shape)
    support = sparse.csr_array(weights.multiply(np.maximum(sources.area, 1)[None, :]))
    built = support @ np.ones(len(sources))
    whole_unit = built if are_buildings else reference.area
    support.data *= np.repeat(ratio(np.ones(len(built)), whole_unit), np.diff(support.indptr))

    empty = np.zeros(len(reference))
    if are_buildings and len(copies) < len(reference):
        # A polygon without buildings is a true miss among the estimated buildings, and no data beyond them.
        inside = share_inside(Layer.of(reference.name, others), covered_area(sources, values, zones))
        empty = np.where(built == 0, inside, 0)
        if zones:
            support.data *= np.repeat(np.where(twin < 0, inside, 1), np.diff(support.indptr))
        elif beyond := ((built > 0) & (twin < 0) & (inside < 0.5)).sum():
            journal.warn(
                tr(
                    "Reference polygons that lie mostly away from the buildings: {n:,}. If people live in that part, "
                    "the errors are too large. Give the estimate's zones, which leaves out what they do not cover."
                ).format(n=beyond)
            )
    return Matching(np.arange(len(reference)), weights, support, empty, settings.least_coverage)


def match_raster(raster: Raster, reference: Layer, settings: MatchSettings) -> Matching:
    """Polygons take each cell by share of area, and points are summed per cell."""
    _, rows, columns = raster.values.shape
    grid = Grid(raster.geotransform, rows, columns, raster.from_metres)
    if not reference.area.any():
        return _one_source_each(grid.cell_at(reference.xy), rows * columns)
    support, area = cell_shares(reference.geometry, grid)
    weights = support.copy()
    weights.data *= np.repeat(area, np.diff(weights.indptr))
    unit = np.where(area > 0, np.arange(len(reference)), -1)
    return Matching(unit, weights, support, np.zeros(len(reference)), settings.least_coverage)


def _one_source_each(source: Ints, sources: int) -> Matching:
    used, unit = np.unique(source[source >= 0], return_inverse=True)
    units = np.full(len(source), -1)
    units[source >= 0] = unit
    weights = sparse.csr_array((np.ones(len(used)), used, np.arange(len(used) + 1)), shape=(len(used), sources))
    return Matching(units, weights, weights, np.zeros(len(used)))


def _nearest_shape(points: Layer, shapes: Layer, distance: float) -> Ints:
    tree = shapely.STRtree(shapes.geometry)

    def nearest(part: Floats) -> Ints:
        found = np.full(len(part), -1)
        rows, inside = tree.query(part, "intersects")
        found[rows[::-1]] = inside[::-1]
        if distance > 0 and len(rest := np.flatnonzero(found < 0)):
            rows, near = tree.query_nearest(part[rest], max_distance=distance, all_matches=False)
            found[rest[rows]] = near
        return found

    return in_chunks(nearest, shapely.centroid(points.geometry))


def _whole(shares: sparse.csr_array, estimated: Mask) -> sparse.csr_array:
    """A building counts in each polygon that holds most of it, or else in the one that it overlaps most."""
    entries, inside = shares.tocoo(), shares.T @ np.ones(shares.shape[0])
    # Zones take in nearly every building, even one on their rim. Scattered polygons must not take their neighbours.
    are_zones = (inside[estimated] >= 0.5).sum() >= 0.9 * estimated.sum()
    hosted = (largest(shares.T)[entries.col] == entries.row) & (are_zones | (inside[entries.col] >= 0.5))
    kept = hosted | (entries.data > 0.5 + 1e-6)
    return sparse.csr_array((np.ones(kept.sum()), (entries.row[kept], entries.col[kept])), shape=shares.shape)
