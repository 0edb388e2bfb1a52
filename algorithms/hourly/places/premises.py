"""What each building's floor area is used for, and how many people it can take at each hour (Eq. 5 and 10)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ...buildings.kinds import FUNCTION_OF_KIND, KINDS
from ...buildings.stock import Places, Stock
from ...buildings.uses.inference import link_points
from ...core.arrays import Floats, Ints, Mask, group_sum, ratio
from ...core.journal import Journal
from ...core.translation import tr
from ...geometry.density import density_around
from .kind_table import kind_column
from .timetable import Timetable

HOME, WORK, SOCIAL = range(3)
FUNCTION = np.array(FUNCTION_OF_KIND)
M2_PER_RESIDENT = 40.0
# What the floor area that is not lived in holds, where the kind does not say. The rest is storage or parking.
LIKELY_USES = {"mixed": {"commercial": 0.6, "office": 0.4}, "unknown": {"commercial": 0.25, "office": 0.5}}
SMALLEST_WORKPLACE = 200.0  # m² of footprint; an untyped building below it is ever more likely a shed
LARGEST_WORKPLACE = 10_000.0  # m² of footprint; beyond it an untyped building is a hall, a yard or a canopy

# Halls are tall without having many floors, so no more than two count.
HALLS, HALL_FLOORS = ("leisure", "worship", "transport", "warehouse", "industry", "agriculture", "utility"), 2
# Customers keep to the lowest floors, and few restaurants are large. The rest of such a building is this much as busy.
RETAIL, RETAIL_FLOORS, BACK_ROOMS = ("commercial", "shop", "restaurant", "bar"), 2, 1 / 3
LARGEST_RESTAURANT = 1500.0  # m²
# A place to visit is busier the more such places stand around it: by this power, and up to this many times the mean.
CLUSTER_POWER, BUSIEST = 0.75, 4.0


WORKERS_PER_M2 = ratio(np.ones(1), np.array(kind_column("m2_per_worker")))
VISITORS_PER_M2 = ratio(np.ones(1), np.array(kind_column("m2_per_visitor")))


@dataclass(frozen=True, eq=False)
class Premises:
    """The parts of buildings that are not dwellings: one row per building and use."""

    stock: Stock
    building: Ints
    kind: Ints
    area: Floats
    draw: Floats  # how busy it is for its kind
    timetable: Timetable
    # As published, every square metre counts the same.
    published: bool

    def table(self, per_m2: Floats) -> sparse.csr_array:
        """People by building and schedule, at a density for each kind."""
        people = self.area * self.draw * per_m2[self.kind]
        rows = np.flatnonzero(people)
        schedule = self.timetable.schedule(self.building[rows], self.kind[rows])
        shape = (len(self.stock), len(self.timetable.open))
        return sparse.csr_array((people[rows], (self.building[rows], schedule)), shape=shape)

    def open_at(self, table: sparse.csr_array, hour: int) -> Floats:
        """Eq. 10."""
        return table @ self.timetable.open[:, hour]

    @cached_property
    def tables(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        """The capacity for work, and for social activity."""
        density = np.full(len(KINDS), 1 / M2_PER_RESIDENT) if self.published else WORKERS_PER_M2 + VISITORS_PER_M2
        return self.table(density * (FUNCTION == WORK)), self.table(density * (FUNCTION == SOCIAL))

    @cached_property
    def capacity(self) -> Floats:
        """(buildings, 3): the people whom each function holds on its busiest ordinary hour."""
        return np.column_stack([self.stock.residential_area / M2_PER_RESIDENT, *map(row_sums, self.tables)])

    @cached_property
    def usable_area(self) -> Floats:
        """(buildings, 3): Eq. 5 by function."""
        areas = [self.area * (FUNCTION[self.kind] == function) for function in (WORK, SOCIAL)]
        return np.column_stack(
            [self.stock.residential_area, *(group_sum(area, self.building, len(self.stock)) for area in areas)]
        )


def row_sums(table: sparse.csr_array) -> Floats:
    return table @ np.ones(table.shape[1])


def find_premises(stock: Stock, poi: Places | None, timetable: Timetable, published: bool) -> Premises:
    """Share out the floor area by each building's kind and, unless as published, by the POIs inside it."""
    spare = np.maximum(stock.floor_area - stock.residential_area, 0)
    parts = []
    if not published:
        spare = np.where(stock.is_kind(*HALLS), np.minimum(spare, HALL_FLOORS * stock.footprint), spare)
    if poi is not None and not published:
        parts.append(_tenants(stock, poi))
        spare = np.maximum(spare - group_sum(parts[0][2], parts[0][0], len(stock)), 0)
    typed = np.flatnonzero((FUNCTION[stock.kind] > HOME) & (spare > 0))
    parts.append((typed, stock.kind[typed], spare[typed]))
    for kind, uses in LIKELY_USES.items():
        rows = np.flatnonzero(stock.is_kind(kind) & (spare > 0))
        in_use = _workplace_share(stock.footprint[rows]) if kind == "unknown" else 1
        parts += [(rows, np.full(len(rows), KINDS.index(use)), spare[rows] * in_use * uses[use]) for use in uses]
    building, kinds, area = (np.concatenate(column) for column in zip(*parts, strict=True))
    draw = np.ones(len(area))
    if not published:
        draw = _busy_share(kinds, area, stock.footprint[building])
        draw *= _pull(stock.layer.xy[building], kinds, area * draw)
    return Premises(stock, building, kinds, area, draw, timetable, published)


def report_missing_functions(premises: Premises, counted: Mask, journal: Journal) -> None:
    stock, area = premises.stock, counted @ premises.usable_area
    if is_mostly_untyped(stock, counted):
        journal.warn(
            tr(
                "Most of the floor area has no known type, so workplaces and shops were guessed from size and shape. "
                "Give a use field, land use or points of interest."
            )
        )
    if not area[WORK]:
        journal.warn(tr("No building is an office, school or factory, so people work in others or outside the area."))
    if not area[SOCIAL]:
        journal.warn(tr("No building is a shop or other place to visit, so people go to others or leave the area."))


def untyped_share(stock: Stock, counted: Mask) -> float:
    return float(ratio(stock.floor_area @ (counted & stock.is_type("unknown")), stock.floor_area @ counted))


def is_mostly_untyped(stock: Stock, counted: Mask) -> bool:
    return untyped_share(stock, counted) > 0.5


def _workplace_share(footprint: Floats) -> Floats:
    return np.minimum(footprint / SMALLEST_WORKPLACE, 1) ** 2 / np.maximum(footprint / LARGEST_WORKPLACE, 1)


def _busy_share(kind: Ints, area: Floats, footprint: Floats) -> Floats:
    front = np.where(np.isin(kind, [KINDS.index(name) for name in RETAIL]), RETAIL_FLOORS * footprint, np.inf)
    dining = np.isin(kind, [KINDS.index("restaurant"), KINDS.index("bar")])
    front = np.minimum(np.where(dining, np.minimum(front, LARGEST_RESTAURANT), front), area)
    # Behind a dining room there is no more going on than behind a shop.
    per_m2 = WORKERS_PER_M2 + VISITORS_PER_M2
    behind = BACK_ROOMS * np.minimum(ratio(per_m2[KINDS.index("shop")], per_m2), 1)[kind]
    return ratio(front + behind * (area - front), area, 1.0)


def _pull(xy: Floats, kind: Ints, area: Floats) -> Floats:
    """Shops in a centre draw more people per m² than one that stands alone. The area's total capacity stays."""
    draw, rows = np.ones(len(area)), np.flatnonzero((FUNCTION[kind] == SOCIAL) & np.isfinite(xy[:, 0]) & (area > 0))
    if len(rows):
        people = area[rows] * (WORKERS_PER_M2 + VISITORS_PER_M2)[kind[rows]]
        pull = density_around(xy[rows], people) ** CLUSTER_POWER
        pull = np.minimum(pull / np.average(pull, weights=people), BUSIEST)
        draw[rows] = pull / np.average(pull, weights=people)
    return draw


def _tenants(stock: Stock, poi: Places) -> tuple[Ints, Ints, Floats]:
    """Each POI takes the usual area of its kind. Together they fill at most the ground floor and what is not homes."""
    area = np.take(kind_column("m2_per_poi"), poi.kind)
    links = link_points(stock.layer, stock.footprint > 0, stock.footprint, poi, area > 0)
    rows, building = links.place, links.building
    room = np.maximum(stock.floor_area - stock.residential_area, stock.footprint)
    fit = np.minimum(ratio(room, group_sum(area[rows], building, len(stock))), 1)
    return building, poi.kind[rows], area[rows] * fit[building]
