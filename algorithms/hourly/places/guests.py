"""People who sleep in a building without living there: guests, patients and others in beds."""

from dataclasses import dataclass

import numpy as np
import shapely

from ...buildings.kinds import KINDS
from ...buildings.stock import Places, Stock
from ...core.arrays import Floats, Ints, Mask, group_sum, ratio
from ...core.parallel import in_chunks
from ...geometry.boxes import box_pairs
from .kind_table import kind_column, per_m2

LODGINGS = np.isin(KINDS, ["hotel", "hospital"])
AT_THE_DOOR = 20.0  # metres; a point is often put at the entrance or in the yard
SMALLEST_LODGING = 100.0  # m² of floor
LARGEST_SHARE = 0.75  # of a building that has another use too


@dataclass(frozen=True, eq=False)
class Sleepers:
    present: Floats  # residents and guests
    guests: float
    assumed: Mask  # the buildings whose guests come from floor area
    lost_points: int  # hotels and hospitals that are a point with no building near it


def sleepers(stock: Stock, residents: Floats, occupants: Floats | None, poi: Places | None) -> Sleepers:
    """`occupants` are the user's counts, NaN where unknown.

    The census already counts those in a care home, so in a home the larger of the two figures holds.
    """
    density, lodgers, lost = per_m2("m2_per_sleeper"), np.zeros(len(stock)), 0
    if poi is not None:
        building, kind, area, lost = lodgings_at_points(stock, poi)
        lodgers = group_sum(area * density[kind], building, len(stock))
    own = stock.floor_area * density[stock.kind]
    assumed = (own + lodgers > 0) & np.isfinite(residents)
    lives_there = stock.is_type("residential", "apartments", "house", "dormitory") & (lodgers == 0)
    beds = own + lodgers
    if occupants is not None:
        beds, assumed = np.where(np.isnan(occupants), beds, occupants), assumed & np.isnan(occupants)
    present = np.where(lives_there, np.maximum(residents, beds), residents + beds)
    return Sleepers(present, float(np.nansum(present - residents)), assumed, lost)


def lodgings_at_points(stock: Stock, poi: Places) -> tuple[Ints, Ints, Floats, int]:
    """The building, kind and m² of each hotel or hospital that is a point in a building of another kind.

    Also how many are near no building.
    """
    kind, building = _hosts(stock, poi)
    apart = (building >= 0) & (kind_column("m2_per_sleeper")[stock.kind[building]] == 0)
    kind, building, lost = kind[apart], building[apart], int((building < 0).sum())
    area = kind_column("m2_per_poi")[kind]
    fit = np.minimum(ratio(LARGEST_SHARE * stock.floor_area, group_sum(area, building, len(stock))), 1)
    return building, kind, area * fit[building], lost


def _hosts(stock: Stock, poi: Places) -> tuple[Ints, Ints]:
    """The kind of each lodging among the POIs, and the building that it is in or beside; -1 if there is none."""
    points = np.flatnonzero(LODGINGS[poi.kind] & np.isfinite(poi.layer.xy[:, 0]))
    rows = np.flatnonzero((stock.floor_area >= SMALLEST_LODGING) & ~stock.is_type("ancillary"))
    xy, kind, host = poi.layer.xy[points], poi.kind[points], np.full(len(points), -1)
    half_side = np.sqrt(stock.footprint) / 2 * (stock.layer.area == 0)  # of a building that is given as a point
    boxes = stock.layer.bounds[rows] + np.outer(half_side[rows], [-1, -1, 1, 1])
    near, point = box_pairs(boxes, np.hstack([xy - AT_THE_DOOR, xy + AT_THE_DOOR]))
    near = rows[near]
    gap = in_chunks(shapely.distance, shapely.points(xy)[point], stock.layer.shapes[near]) - half_side[near]
    # Outside every building, the one that is already known as such a place is meant.
    other = (gap > 0) & (stock.kind[near] != kind[point])
    order = np.lexsort((np.hypot(*(stock.layer.xy[near] - xy[point]).T), gap + AT_THE_DOOR * other))
    order = order[gap[order] <= AT_THE_DOOR][::-1]  # the best is written last
    host[point[order]] = near[order]
    return kind, host
