"""The buildings that can hold residents, with everything known about them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
import pandas as pd

from ...buildings.kinds import TYPES
from ...buildings.likelihood import depth
from ...buildings.stock import FLOOR_SOURCES, TYPE_SOURCES, Stock
from ...core.arrays import Floats, Ints, Mask, group_sum, of_group, ratio
from ...core.parallel import in_chunks
from ...core.translation import tr
from ...geometry.neighbours import located, point_tree
from ..census.census import Census

if TYPE_CHECKING:
    from .surroundings import Surroundings

Feature: TypeAlias = "Floats | pd.Categorical"
FIELD_PREFIX = "field:"  # marks the user's own predictors
NEIGHBOURS, QUARTER = 8, 32  # nearest buildings
ODD_ZONE = 5.0  # times fuller or emptier than the median zone


@dataclass(frozen=True, eq=False)
class Homes:
    """One row per building with residential floor area."""

    rows: Ints  # positions in the stock
    xy: Floats
    features: Mapping[str, Feature]
    zone: Ints  # -1 outside every zone
    census: Floats  # per zone; NaN where unknown or held out
    zone_keys: Sequence[str]  # name and count, by which a saved model knows a zone again
    survey: Floats  # NaN where unknown
    cell: Ints  # -1 without a grid count
    cell_count: Floats

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, name: str) -> Floats:
        return np.asarray(self.features[name])

    def is_type(self, *names: str) -> Mask:
        return np.asarray(pd.Categorical(self.features["type"]).isin(names))

    def by_zone(self, values: Floats) -> Floats:
        return group_sum(values, self.zone, len(self.census))

    @cached_property
    def counted(self) -> Mask:
        """The zones to learn from. Eq. 13 divides by the census, so empty ones are left out."""
        return (self.census > 0) & (self.by_zone(np.ones(len(self))) > 0)

    @cached_property
    def surveyed(self) -> Ints:
        return np.flatnonzero(~np.isnan(self.survey))

    def level(self, people: Floats) -> float:
        """The one factor that brings the counted zones to their sum, the odd ones aside; 1 where there are none."""
        totals = self.by_zone(people)
        census, totals = (values[self.counted & (totals > 0)] for values in (self.census, totals))
        if not len(census):
            return 1.0
        gap = np.log(census / totals)
        usual = np.abs(gap - np.sort(gap)[len(gap) // 2]) < np.log(ODD_ZONE)
        return float(census[usual].sum() / totals[usual].sum())

    def zone_factor(self, people: Floats) -> Floats:
        """What brings each home's zone to its census; 1 where there is no count to learn from."""
        return of_group(np.where(self.counted, ratio(self.census, self.by_zone(people), 1.0), 1.0), self.zone, 1.0)


def home_rows(stock: Stock) -> Ints:
    return np.flatnonzero((stock.residential_area > 0) & np.isfinite(stock.layer.xy[:, 0]))


def gather(
    stock: Stock,
    census: Census | None,
    around: Surroundings,
    survey: Floats | None = None,
    predictors: Mapping[str, Feature] | None = None,
) -> Homes:
    rows = home_rows(stock)
    likelihood = np.clip(stock.home_likelihood[rows], 1e-4, 1)
    features: dict[str, Feature] = {
        "area": stock.residential_area[rows],
        "type": pd.Categorical.from_codes(stock.btype[rows], TYPES),
        "likelihood": likelihood,
        "footprint": stock.footprint[rows],
        "floors": stock.floors[rows],
        "depth": depth(stock.layer, stock.footprint)[rows],
        **_neighbourhood(stock, rows),
        "imputed": (stock.floor_source[rows] == FLOOR_SOURCES.index("imputed")).astype(float),
        "inferred": (stock.type_source[rows] != TYPE_SOURCES.index("own")).astype(float),
    }
    for name, values in (("poi", around.poi), ("stops", around.stops), ("location", around.location)):
        if not np.isnan(values[rows]).all():
            features[name] = values[rows]
    if not np.isnan(around.ring[rows]).all():
        rings, ring = np.unique(np.nan_to_num(around.ring[rows]), return_inverse=True)
        features["ring"] = pd.Categorical.from_codes(ring, [f"{number:g}" for number in rings])
        features.pop("location", None)
    features.update({FIELD_PREFIX + name: values[rows] for name, values in (predictors or {}).items()})
    in_grid = around.cell_count[rows] >= 0
    cell = np.full(len(rows), -1)
    cell[in_grid] = np.unique(around.cell[rows][in_grid], return_inverse=True)[1]
    return Homes(
        rows,
        stock.layer.xy[rows],
        features,
        zone=np.full(len(rows), -1) if census is None else census.zone_of_building[rows],
        census=np.empty(0) if census is None else np.where(np.isnan(census.population), np.nan, census.placeable),
        zone_keys=[]
        if census is None
        else [f"{a}|{b:g}" for a, b in zip(census.names, census.population, strict=True)],
        survey=np.full(len(rows), np.nan) if survey is None else survey[rows],
        cell=cell,
        cell_count=around.cell_count[rows],
    )


def _neighbourhood(stock: Stock, rows: Ints) -> dict[str, Floats]:
    """Of the buildings next to each home, and of its quarter: floors, the share that is homes, the ground covered."""
    others = located(stock.layer.xy)
    others = others[stock.footprint[others] > 0]
    tree, ranks = point_tree(stock.layer.xy[others]), list(range(1, min(QUARTER + 1, len(others)) + 1))
    floors, homes, floor_area, footprint = (
        values[others] for values in (np.log(stock.floors), stock.residential_area, stock.floor_area, stock.footprint)
    )

    def summarise(xy: Floats) -> Floats:
        distance, found = tree.query(xy, ranks)
        # The nearest is the home itself, which stands in if it is alone.
        quarter = found[:, 1:] if len(ranks) > 1 else found
        columns = [np.exp(floors[quarter[:, :NEIGHBOURS]].mean(axis=1))]
        for near in (quarter[:, :NEIGHBOURS], quarter):
            circle = np.pi * distance[:, min(near.shape[1], len(ranks) - 1)] ** 2 + 1
            columns.append(homes[near].sum(axis=1) / floor_area[near].sum(axis=1))
            columns.append(np.clip((near.shape[1] + 1) * footprint[near].mean(axis=1) / circle, 0.02, 1))
        return np.column_stack(columns)

    names = ("neighbour_floors", "neighbour_homes", "cover", "quarter_homes", "quarter_cover")
    columns = in_chunks(summarise, stock.layer.xy[rows]).T if len(rows) else np.empty((len(names), 0))
    return dict(zip(names, np.ascontiguousarray(columns), strict=True))


def feature_label(name: str) -> str:
    return {
        "area": tr("Residential floor area"),
        "type": tr("Residential type"),
        "likelihood": tr("Likelihood of a home"),
        "footprint": tr("Footprint"),
        "floors": tr("Floors"),
        "depth": tr("Building depth"),
        "neighbour_floors": tr("Neighbours' floors"),
        "neighbour_homes": tr("Share of homes among neighbours"),
        "cover": tr("Ground covered by buildings"),
        "quarter_homes": tr("Share of homes in the quarter"),
        "quarter_cover": tr("Ground covered in the quarter"),
        "imputed": tr("Floors are imputed"),
        "inferred": tr("Type is inferred"),
        "poi": tr("Points of interest nearby"),
        "stops": tr("Stops nearby"),
        "location": tr("Location category"),
        "ring": tr("Ring"),
        "phones": tr("Grid count"),
    }.get(name, name.removeprefix(FIELD_PREFIX))
