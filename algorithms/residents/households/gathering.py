"""From the buildings, the census and any further evidence to Homes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from ...buildings.kinds import TYPES
from ...buildings.likelihood import depth
from ...buildings.stock import FLOOR_SOURCES, TYPE_SOURCES, Stock
from ...core.arrays import Floats, Ints, located
from ...core.journal import Journal
from ...core.parallel import in_chunks
from ...geometry.neighbours import point_tree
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
    use_density: Floats | None = None  # as learned for each building's use value


def gather(stock: Stock, census: Census | None, evidence: Evidence, journal: Journal) -> Homes:
    return homes_in(stock, census, look_around(stock, evidence.layers, journal), evidence)


def plain_homes(stock: Stock, census: Census | None) -> Homes:
    """With only what each building says of itself."""
    rows = home_rows(stock)
    dwellings, area, source = stock.dwellings[rows], stock.residential_area[rows], stock.type_source[rows]
    unknown, counted = stock.is_type("unknown")[rows], dwellings > 0
    stated = (source == TYPE_SOURCES.index("own")) | (source == TYPE_SOURCES.index("census")) & ~unknown
    features: dict[str, Feature] = {
        "area": np.where(counted & unknown, stock.floor_area[rows], area),
        "type": pd.Categorical.from_codes(stock.btype[rows], TYPES),
        "likelihood": np.where(counted, 1, np.clip(stock.home_likelihood[rows], 1e-4, 1)),
        "footprint": stock.footprint[rows],
        "floors": stock.floors[rows],
        "depth": depth(stock.layer, stock.footprint)[rows],
        "imputed": (stock.floor_source[rows] == FLOOR_SOURCES.index("imputed")).astype(float),
        "inferred": (~stated).astype(float),
    }
    zone, counts, keys = np.full(len(rows), -1), np.empty(0), []
    if census is not None:
        zone, counts = census.zone_of_building[rows], np.where(np.isnan(census.population), np.nan, census.placeable)
        keys = [f"{name}|{count:g}" for name, count in zip(census.names, census.population, strict=True)]
    none, no_cell = np.full(len(rows), np.nan), np.full(len(rows), -1)
    return Homes(rows, stock.layer.xy[rows], features, zone, counts, keys, none, no_cell, none, dwellings)


def homes_in(stock: Stock, census: Census | None, around: Surroundings, evidence: Evidence) -> Homes:
    homes = plain_homes(stock, census)
    rows, features = homes.rows, {**homes.features, **_neighbourhood(stock, homes.rows)}
    features["use_density"] = np.ones(len(rows)) if evidence.use_density is None else evidence.use_density[rows]
    for name, values in (("poi", around.poi), ("stops", around.stops), ("location", around.location)):
        if not np.isnan(values[rows]).all():
            features[name] = values[rows]
    if not np.isnan(around.ring[rows]).all():
        rings, ring = np.unique(np.nan_to_num(around.ring[rows]), return_inverse=True)
        features["ring"] = pd.Categorical.from_codes(ring, [f"{number:g}" for number in rings])
        features.pop("location", None)
    features.update({FIELD_PREFIX + name: values[rows] for name, values in evidence.predictors.items()})
    cell, count = np.full(len(rows), -1), around.cell_count[rows]
    if (in_grid := count >= 0).any():
        features["phones"], cell[in_grid] = count, np.unique(around.cell[rows][in_grid], return_inverse=True)[1]
    survey = homes.survey if evidence.survey is None else evidence.survey[rows]
    return replace(homes, features=features, survey=survey, cell=cell, cell_count=count)


def _neighbourhood(stock: Stock, rows: Ints) -> dict[str, Floats]:
    """Of the buildings next to each home, and of its quarter: floors, the share that is homes, the ground covered."""
    others = located(stock.layer.xy)
    others = others[stock.footprint[others] > 0]
    tree, ranks = point_tree(stock.layer.xy[others]), list(range(1, min(QUARTER + 1, len(others)) + 1))
    floors, homes, floor_area, footprint = (
        values[others] for values in (np.log(stock.floors), stock.residential_area, stock.floor_area, stock.footprint)
    )

    def summarise(rows: Ints) -> Floats:
        distance, found = tree.query(stock.layer.xy[rows], ranks)
        # The nearest is the home itself, which stands in if it is alone.
        quarter = found[:, 1:] if len(ranks) > 1 else found
        columns = [np.exp(floors[quarter[:, :NEIGHBOURS]].mean(axis=1))]
        for near in (quarter[:, :NEIGHBOURS], quarter):
            circle = np.pi * distance[:, min(near.shape[1], len(ranks) - 1)] ** 2 + 1
            columns.append(homes[near].sum(axis=1) / floor_area[near].sum(axis=1))
            columns.append(np.clip((near.shape[1] + 1) * footprint[near].mean(axis=1) / circle, 0.02, 1))
        # Homes come in rows of a kind, so a building with no like beside it is more often something else.
        ratios = footprint[quarter[:, :NEIGHBOURS]] / np.maximum(stock.footprint[rows, None], 1)
        columns.append(np.sort(np.abs(np.log(ratios)), axis=1)[:, :2].mean(axis=1) + 0.05)
        return np.column_stack(columns)

    names = ("neighbour_floors", "neighbour_homes", "cover", "quarter_homes", "quarter_cover", "unlike")
    columns = in_chunks(summarise, rows).T if len(rows) else np.empty((len(names), 0))
    return dict(zip(names, np.ascontiguousarray(columns), strict=True))
