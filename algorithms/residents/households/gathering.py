"""From the buildings, the census and any further evidence to Homes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from ...buildings.kinds import TYPES
from ...buildings.likelihood import depth
from ...buildings.stock import FLOOR_SOURCES, TYPE_SOURCES, Stock
from ...core.arrays import Floats, Ints
from ...core.journal import Journal
from ...core.parallel import in_chunks
from ...geometry.neighbours import located, point_tree
from ..census.census import Census
from .homes import FIELD_PREFIX, Feature, Homes, home_rows
from .surroundings import SurroundingLayers, Surroundings, look_around

NEIGHBOURS, QUARTER = 8, 32  # nearest buildings


@dataclass(frozen=True, eq=False)
class Evidence:
    """What is known besides the buildings and the census. Arrays have one value per building."""

    survey: Floats | None = None  # NaN where unknown
    predictors: Mapping[str, Feature] = field(default_factory=dict)
    layers: SurroundingLayers = field(default_factory=SurroundingLayers)


def gather(stock: Stock, census: Census | None, evidence: Evidence, journal: Journal) -> Homes:
    return homes_in(stock, census, look_around(stock, evidence.layers, journal), evidence)


def homes_in(stock: Stock, census: Census | None, around: Surroundings, evidence: Evidence) -> Homes:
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
    features.update({FIELD_PREFIX + name: values[rows] for name, values in evidence.predictors.items()})
    if (around.cell_count >= 0).any():
        features["phones"] = around.cell_count[rows]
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
        survey=np.full(len(rows), np.nan) if evidence.survey is None else evidence.survey[rows],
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
