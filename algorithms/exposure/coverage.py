"""Where the estimates say something, so that "no data" is never read as "nobody"."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from ..core.arrays import Floats, Shapes, group_sum, ratio
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.numeric_fields import read_counts
from ..core.shape_store import ShapeStore
from ..core.translation import tr
from ..geometry.coverage import COMPLETE, built_area, counted_land
from ..geometry.overlay import host


@dataclass(frozen=True, eq=False)
class ZoneAccount:
    layer: Layer
    placed_share: Floats  # NaN for a zone without a count
    unplaced: Floats  # NaN where unknown


def features_left_out(buildings: Layer) -> int | None:
    """How many of an output's features a selection, a filter or an edit has removed; None where it is not recorded."""
    written = buildings.facts.get("features", "")
    return max(int(written) - len(buildings), 0) if written.isdecimal() else None


def part_warning(buildings: Layer) -> str:
    """Empty unless the layer is known to be only a part of the estimate."""
    text = tr("A selection or a filter leaves out {n:,} buildings of the estimate. Their people are not counted.")
    return text.format(n=missing) if (missing := features_left_out(buildings)) else ""


def account_for_zones(zones: Layer, population_field: str | None, buildings: Layer, residents: Floats) -> ZoneAccount:
    """Reads a zone output of ours. Other zones, and ours beside a part of the buildings, are summed afresh."""
    ours = {"census", "allocated", "unplaced"} <= set(zones.fields)
    if ours and "zone_id" in zones.fields:
        zones = _with_whole_shapes(zones)
    if ours and np.isclose(np.nansum(zones.numbers("allocated")), np.nansum(residents), rtol=1e-3):
        census, unplaced = zones.numbers("census"), zones.numbers("unplaced")
        return ZoneAccount(zones, 1 - ratio(unplaced, census), unplaced)
    zone = np.where(np.isfinite(residents), host(buildings, zones), -1)
    field = "census" if ours else population_field
    if not field:
        built = np.bincount(zone + 1, minlength=len(zones) + 1)[1:] > 0
        return ZoneAccount(zones, np.where(built, 1.0, np.nan), np.full(len(zones), np.nan))
    census = read_counts(zones, field, Journal())
    unplaced = np.maximum(census - group_sum(np.nan_to_num(residents), zone, len(zones)), 0).round(6)
    return ZoneAccount(zones, 1 - ratio(unplaced, census), unplaced)


def _with_whole_shapes(zones: Layer) -> Layer:
    """A zone in several rows has its figures in the first, which here takes the shapes of the others."""
    name, has_figures = zones.texts("zone_id").codes, np.isfinite(zones.numbers("census"))
    shapes = zones.geometry.copy()
    for split in np.intersect1d(name[has_figures], name[~has_figures]):
        first, parts = np.argmax((name == split) & has_figures), (name == split) & ~has_figures
        shapes[first], shapes[parts] = shapely.union_all([shapes[first], *shapes[parts]]), None
    return replace(zones, shapes=ShapeStore.of(shapes))


def covered_area(buildings: Layer, estimate: Floats, zones: ZoneAccount | None) -> Shapes:
    """Zones whose people were all placed, and the built-up part of those whose people were partly placed."""
    if zones is None:
        return built_area(buildings.bounds[np.isfinite(estimate)])
    partly = ((zones.placed_share > 0) & (zones.placed_share < COMPLETE)).any()
    return counted_land(
        zones.layer.geometry, zones.placed_share, built_area(buildings.bounds[np.isfinite(estimate) & partly])
    )
