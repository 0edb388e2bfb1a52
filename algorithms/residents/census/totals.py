"""Scales any weights so that every zone holds exactly its people."""

import numpy as np

from ...buildings.stock import Stock
from ...core.arrays import Floats, group_sum, of_group, spread
from ...core.journal import Journal
from ...core.numeric_fields import some
from ...core.translation import tr
from .census import Census

# A zone in which no building is this likely to be a home has none. Else one kiosk among offices would house everyone.
POSSIBLE_HOME = 0.1


def rescale(weight: Floats, stock: Stock, census: Census, journal: Journal, known: Floats | None = None) -> Floats:
    """Residents per building; NaN outside every zone and in zones without a count.

    Buildings with a `known` count keep it, and the others share what is left. A zone with people and no homes falls
    back to the floor area of its other buildings, sheds last.
    """
    zone, zones = census.zone_of_building, len(census.names)
    known = np.full(len(stock), np.nan) if known is None else known
    free, kept = np.isnan(known), np.nan_to_num(known)
    left = np.maximum(census.placeable - group_sum(kept, zone, zones), 0)

    weight = np.where(free & np.isfinite(weight) & (weight > 0), weight, 0)
    # Weight on a building that the types rule out comes from other evidence, and is trusted.
    doubtful = (stock.home_likelihood > 0) & (stock.home_likelihood < POSSIBLE_HOME)
    pending = (left > 0) & (group_sum(weight * ~doubtful, zone, zones) == 0)
    if pending.any():
        homes = stock.residential_area * ~doubtful
        homeless = pending & (group_sum(homes * free, zone, zones) == 0) & (group_sum(free, zone, zones) > 0)
        if homeless.any():
            journal.warn(
                tr(
                    "Zones with people but no homes: {n:,} ({names}). Their {people:,.0f} people fall back to the "
                    "other buildings, by floor area."
                ).format(n=homeless.sum(), people=left[homeless].sum(), names=some(census.names[homeless]))
            )
        for fallback in (homes, stock.floor_area * ~stock.is_type("ancillary"), stock.floor_area):
            weight = np.where(of_group(pending, zone, 0) > 0, fallback * free, weight)
            pending &= group_sum(weight, zone, zones) == 0

    residents = kept + spread(left, weight, zone)
    # Known counts that exceed the census, or fill a zone without reaching it, give way to it.
    held = group_sum(residents, zone, zones)
    off = ~np.isclose(held, census.placeable, rtol=1e-9, atol=1e-9) & ~np.isnan(census.population)
    if off.any():
        journal.warn(
            tr("Zones whose known counts cannot add up to the census, and were scaled to it: {n:,} ({names}).").format(
                n=off.sum(), names=some(census.names[off])
            )
        )
        scaled = spread(census.placeable, np.where(of_group(held, zone) > 0, residents, stock.floor_area), zone)
        residents = np.where(of_group(off, zone, 0) > 0, scaled, residents)
    full = (left == 0) & (census.placeable > 0) & (group_sum(weight, zone, zones) > 0)
    if full.any():
        journal.warn(
            tr(
                "Zones whose known counts take the whole census, so that their other homes get 0: {n:,} ({names})."
            ).format(n=full.sum(), names=some(census.names[full]))
        )
    return np.where(np.isnan(of_group(census.population, zone)), known, residents)
