"""Scales any weights so that every zone holds exactly its people."""

import numpy as np

from ...buildings.stock import Stock
from ...core.arrays import Floats, group_sum, of_group, spread
from .census import POSSIBLE_HOME, Census


def scale_to_census(weight: Floats, stock: Stock, census: Census, known: Floats | None = None) -> Floats:
    """Residents per building; NaN outside every zone and in zones without a count.

    Buildings with a `known` count keep it, and the others share what is left. A zone with people and no homes falls
    back to the floor area of its other buildings, sheds last.
    """
    zone, zones = census.zone_of_building, len(census.names)
    # The people of a building without a shape are in the census somewhere, and no zone can be told to spare them.
    known = np.where(np.isfinite(stock.layer.xy[:, 0]), np.nan if known is None else known, np.nan)
    free = np.isnan(known)
    kept = np.where(free, group_sum(census.lodgers.people, census.lodgers.building, len(stock)), known)
    left = np.maximum(census.placeable - group_sum(kept, zone, zones), 0)

    weight = np.where(free & np.isfinite(weight) & (weight > 0), weight, 0)
    # Weight on a building that the types rule out comes from other evidence, and is trusted.
    doubtful = (stock.home_likelihood > 0) & (stock.home_likelihood < POSSIBLE_HOME)
    pending = (left > 1e-9) & (group_sum(weight * ~doubtful, zone, zones) == 0)
    if pending.any():
        homes = stock.residential_area * ~doubtful
        for fallback in (homes, stock.floor_area * ~stock.is_type("ancillary"), stock.floor_area):
            weight = np.where(of_group(pending, zone, 0) > 0, fallback * free, weight)
            pending &= group_sum(weight, zone, zones) == 0

    residents = kept + spread(left, weight, zone)
    # Known counts that exceed the census, or fill a zone without reaching it, give way to it.
    held = group_sum(residents, zone, zones)
    off = ~np.isclose(held, census.placeable, rtol=1e-9, atol=1e-9)
    if off.any():
        scaled = spread(census.placeable, np.where(of_group(held, zone) > 0, residents, stock.floor_area), zone)
        residents = np.where(of_group(off, zone, 0) > 0, scaled, residents)
    return np.where(np.isnan(of_group(census.population, zone)), known, residents)
