"""What each building's floor area is used for, and how many people that takes (Eq. 5)."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from ...buildings.kinds import FUNCTION_OF_KIND, KINDS
from ...buildings.stock import FLOOR_SOURCES, Places, Stock
from ...buildings.uses.inference import link_points
from ...core.arrays import Floats, Ints, Mask, group_sum, ratio
from ...core.parallel import meanwhile
from ...geometry.density import density_around
from . import fitted
from .guests import LODGINGS, lodgings_at_points
from .kind_table import kind_column, kind_texts, per_m2, workers_per_m2

HOME, WORK, SOCIAL = range(3)
FUNCTION = np.array(FUNCTION_OF_KIND)
M2_PER_RESIDENT = 40.0
SMALLEST_WORKPLACE = 200.0  # m² of footprint; an untyped building below it is ever more likely a shed
LARGEST_WORKPLACE = 10_000.0  # m² of footprint; beyond it an untyped building is a hall, a yard or a canopy
LARGEST_RESTAURANT = 1500.0  # m²
PASSING_TRADE = np.isin(KINDS, ["commercial", "shop", "restaurant", "bar", "transport", "station"])

Parts: TypeAlias = tuple[Ints, Ints, Floats]  # buildings, kinds and m²


@dataclass(frozen=True, eq=False)
class Premises:
    """The parts of buildings that are not dwellings: one row per building and use."""

    stock: Stock
    building: Ints
    kind: Ints
    area: Floats
    # By building: 0 outside a centre to 1 within, and the m² of its homes that were taken for workspace.
    centrality: Floats
    surplus: Floats
    # As published, every square metre counts the same.
    published: bool

    def workers(self, office_m2: float | None = None) -> Floats:
        """Jobs by row. `office_m2` holds for offices everywhere, and the other kinds keep their ratio to it."""
        centre, elsewhere = workers_per_m2("centre"), workers_per_m2("elsewhere")
        if office_m2:
            return self.area * centre[self.kind] / (centre[KINDS.index("office")] * office_m2)
        density = elsewhere[self.kind] + (centre - elsewhere)[self.kind] * self.centrality[self.building]
        return self.area * density * self._pull

    @cached_property
    def visitors(self) -> Floats:
        return self.area * per_m2("m2_per_visitor")[self.kind] * self._pull

    @cached_property
    def _pull(self) -> Floats:
        """Shops among shops draw more people per m² than one that stands alone. The area's total stays."""
        people, xy = self.area * per_m2("m2_per_visitor")[self.kind], self.stock.layer.xy[self.building]
        rows, pull = np.flatnonzero(PASSING_TRADE[self.kind] & np.isfinite(xy[:, 0]) & (people > 0)), np.ones(len(xy))
        if len(rows):
            busy = density_around(xy[rows], people[rows]) ** fitted.CLUSTER_POWER
            busy = np.clip(busy / np.average(busy, weights=people[rows]), *fitted.PULL_RANGE)
            pull[rows] = busy / np.average(busy, weights=people[rows])
        return pull

    @cached_property
    def students(self) -> Floats:
        return self.area * per_m2("m2_per_student")[self.kind]

    @cached_property
    def usable_area(self) -> Floats:
        """(buildings, 3): Eq. 5 by function."""
        return np.column_stack([self.stock.residential_area - self.surplus, *self._by_function(self.area)])

    @cached_property
    def capacity(self) -> Floats:
        """(buildings, 3): the people whom each function holds in its busiest ordinary hour."""
        plain = self.usable_area / M2_PER_RESIDENT
        if self.published:
            return plain
        return np.column_stack([plain[:, HOME], *self._by_function(self.workers() + self.visitors + self.students)])

    def _by_function(self, values: Floats) -> list[Floats]:
        function = FUNCTION[self.kind]
        return [group_sum(values * (function == one), self.building, len(self.stock)) for one in (WORK, SOCIAL)]


def divide_floor_area(stock: Stock, poi: Places | None, residents: Floats | None, published: bool) -> Premises:
    """Share out the floor area by each building's kind and, unless as published, by its POIs and its residents."""
    spare = np.maximum(stock.floor_area - stock.residential_area, 0)
    with meanwhile(lambda: [] if poi is None or published else [_tenants(stock, poi)]) as tenants:
        centrality, surplus = _centre(stock, None if published else residents)
    parts = tenants()
    if not published:
        floored = _share_with_floors(stock, centrality)
        spare, surplus = spare * floored, surplus * floored
    if parts:
        let = group_sum(parts[0][2], parts[0][0], len(stock))
        spare, surplus = np.maximum(spare - let, 0), np.clip(surplus + spare - let, 0, surplus)
    rows = np.flatnonzero((FUNCTION[stock.kind] > HOME) & (spare > 0))
    typed = (rows, stock.kind[rows], spare[rows])
    typed, above = (typed, 0 * spare) if published else _by_floor(stock.footprint, typed)
    parts.append(typed)
    in_use = np.minimum(stock.footprint / SMALLEST_WORKPLACE, 1) ** 2
    untyped = spare * stock.is_kind("unknown") * in_use / np.maximum(stock.footprint / LARGEST_WORKPLACE, 1)
    untyped_uses = {"commercial": (0.25, 0.25), "office": (0.5, 0.5)} if published else fitted.UNTYPED_USES
    guesses = [(spare * stock.is_kind("mixed"), fitted.MIXED_USES), (untyped + above, untyped_uses)]
    for area, uses in [*guesses, (surplus, fitted.SURPLUS_USES)]:
        for use, shares in uses.items():
            used = area * np.interp(centrality, (0, 1), shares)
            rows = np.flatnonzero(used > 0)
            parts.append((rows, np.full(len(rows), KINDS.index(use)), used[rows]))
    building, kind, area = (np.concatenate(column) for column in zip(*parts, strict=True))
    return Premises(stock, building, kind, area, centrality, surplus * centrality, published)


def untyped_share(stock: Stock, counted: Mask) -> float:
    return float(ratio(stock.floor_area @ (counted & stock.is_type("unknown")), stock.floor_area @ counted))


def is_mostly_untyped(stock: Stock, counted: Mask) -> bool:
    return untyped_share(stock, counted) > 0.5


def _centre(stock: Stock, residents: Floats | None) -> tuple[Floats, Floats]:
    """Each building's centrality, and the residential floor area that its residents do not need."""
    homes, surplus = stock.residential_area, np.zeros(len(stock))
    if residents is not None and (lived_in := (residents > 0) & (homes > 0)).any():
        order = np.flatnonzero(lived_in)[np.argsort(homes[lived_in] / residents[lived_in])]
        housed, area = (np.append(0, np.cumsum(values[order])) for values in (residents, homes))
        tight = fitted.TIGHT_SHARE * housed[-1]
        need = np.clip(np.interp(tight, housed, area) / tight, *fitted.RESIDENT_NEEDS)
        # A house is one household's however large, and a known home with nobody in it stands empty.
        open_to_work = np.where(stock.is_kind("unknown"), residents >= 0, lived_in)
        open_to_work &= ~stock.is_type("house", "dormitory")
        surplus[open_to_work] = np.maximum(homes - need * residents, 0)[open_to_work]
    # Halls, yards, car parks and roomy homes are large without making a centre.
    workspace = (
        (stock.floor_area - homes + surplus * stock.is_kind("unknown", "mixed"))
        * ~stock.is_type("ancillary", "industry")
        * (stock.floors >= 2)
    )
    # Over the built-up ground only, so that neither a lake nor the edge of the data thins a centre out.
    ground = ratio(np.ones(1), density_around(stock.layer.xy, np.ones(len(stock))))
    floor, land = (density_around(stock.layer.xy / fitted.CENTRE_SCALE, area) for area in (workspace, ground))
    around = np.nan_to_num(ratio(floor, land))
    centrality = np.interp(around, fitted.CENTRE_RATIOS, (0, 1))
    return centrality, surplus * (centrality > 0)


def _share_with_floors(stock: Stock, centrality: Floats) -> Floats:
    """A wide building whose floors were not counted is more often a tall hall, or a tower on a podium, than a block."""
    doubtful = (stock.floor_source != FLOOR_SOURCES.index("given")) & ~stock.is_kind("hotel", "hospital")
    doubtful &= stock.is_type("commercial", "industry", "transport", "other", "unknown")
    upper = np.minimum(stock.footprint, np.interp(centrality, (0, 1), fitted.WIDEST_UPPER_FLOOR))
    return np.where(doubtful, ratio(stock.footprint + upper * (stock.floors - 1), stock.floor_area, 1.0), 1.0)


def _by_floor(footprint: Floats, parts: Parts) -> tuple[Parts, Floats]:
    """Halls are tall without having many floors, and a tower is often typed by what is on its ground floor.

    Also gives each building's m² of higher floors whose use is unknown.
    """
    building, kind, area = parts
    floors = kind_column("floors")[kind]
    most = np.where(floors > 0, floors * footprint[building], np.inf)
    dining = np.isin(kind, [KINDS.index("restaurant"), KINDS.index("bar")])
    own = np.minimum(area, np.where(dining, np.minimum(most, LARGEST_RESTAURANT), most))
    above = np.array([KINDS.index(name) if name else -1 for name in kind_texts("above")])[kind]
    unknown = above == KINDS.index("unknown")
    known = (above >= 0) & ~unknown & (area > own)
    parts = np.append(building, building[known]), np.append(kind, above[known]), np.append(own, (area - own)[known])
    return parts, group_sum((area - own) * unknown, building, len(footprint))


def _tenants(stock: Stock, poi: Places) -> Parts:
    """Each POI takes the usual area of its kind. Together they fill at most the ground floor and what is not homes."""
    area = kind_column("m2_per_poi")[poi.kind]
    links = link_points(stock.layer, stock.footprint > 0, stock.footprint, poi, (area > 0) & ~LODGINGS[poi.kind])
    rows, building = links.place, links.building
    hosts, kinds, taken, _ = lodgings_at_points(stock, poi)
    spare = stock.floor_area - np.maximum(stock.residential_area, group_sum(taken, hosts, len(stock)))
    fit = np.minimum(ratio(np.maximum(spare, stock.footprint), group_sum(area[rows], building, len(stock))), 1)
    return np.append(building, hosts), np.append(poi.kind[rows], kinds), np.append(area[rows] * fit[building], taken)
