"""Lays the optional layers over the homes, and turns them into E_out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import sparse

from ...buildings.kinds import FUNCTION_OF_KIND, FUNCTIONS
from ...buildings.stock import Places
from ...core.arrays import Floats, Ints, of_group, ratio
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.journal import Journal
from ...core.layer import Layer, Raster
from ...geometry.density import kernel_density
from ...geometry.misalignment import no_overlap
from ...geometry.overlay import host, overlap_shares
from ...sources.activity.grid import CELL_SIZE, Activity
from ..census.census import Census
from .criteria import Criterion, Quality, closeness, correlation, group_mean, measure_quality, sample_raster
from .settings import MdeffSettings
from .surroundings import road_blocks, surroundings

NIGHT_HOUR = 3


@dataclass(frozen=True, eq=False)
class Environment:
    weekday: Activity | None = None
    weekend: Activity | None = None
    # Cells with one column of values.
    grid: Activity | None = None
    roads: Layer | None = None
    lights: Raster | None = None
    poi: Places | None = None


@dataclass(frozen=True, eq=False)
class Signal:
    key: str
    cells: Layer
    values: Floats  # (cells, hours)
    best: int  # the column that correlates best with the census: the paper's t_r
    correlations: Floats  # of each hour; empty for a grid without hours
    cell: Ints  # of each home
    zone_shares: sparse.csr_array  # (cells, zones)
    zone_cover: Floats  # the share of each zone's homes that lie on the grid


@dataclass(frozen=True, eq=False)
class ExternalEnvironment:
    closeness: Floats  # of each home
    block: Ints  # of each home; -1 where no roads enclose it
    qualities: Mapping[str, Quality]  # by criterion, as measured
    weights: Floats  # in the same order


def best_hour(by_zone: Floats, population: Floats) -> tuple[int, Floats]:
    """The hour whose zone totals have the highest Pearson correlation with the census, and each hour's."""
    r = np.array([correlation(hour, population) for hour in by_zone.T])
    return NIGHT_HOUR if np.isnan(r).all() else int(np.nanargmax(r)), r


def lay_signals(
    buildings: Layer, homes: Ints, census: Census, environment: Environment, journal: Journal
) -> list[Signal]:
    """The grids that were given. The first is the one for Eq. 1."""
    given = {key: grid for key in ("weekday", "weekend", "grid") if (grid := getattr(environment, key))}
    points = Layer.of(buildings.name, shapely.points(buildings.xy[homes]) if given else [])
    zone, zones, signals = census.zone_of_building[homes], len(census.population), []
    for step, (key, grid) in enumerate(given.items()):
        journal.advance(step / len(given))
        cell = host(points, grid.cells)
        if (cell < 0).all():
            raise InputError(no_overlap(grid.cells, buildings, journal))
        shares, cover = (
            overlap_shares(grid.cells, census.zones),
            np.nan_to_num(group_mean(cell >= 0, zone, zones), nan=1),
        )
        best, r = 0, np.empty(0)
        if grid.values.shape[1] == HOURS:
            population = np.where(np.bincount(shares.indices, minlength=zones) > 0, census.population * cover, np.nan)
            best, r = best_hour(shares.T @ grid.values, population)
        signals.append(Signal(key, grid.cells, grid.values, best, r, cell, shares, cover))
    return signals


def _criteria(
    xy: Floats, unit: Ints, environment: Environment, signals: Sequence[Signal], radius: float
) -> list[Criterion]:
    units, found = int(unit.max()) + 1, []
    if environment.lights:
        light, pixel = sample_raster(environment.lights, xy)
        found.append(Criterion("lights", group_mean(light, unit, units), pixel))
    if poi := environment.poi:
        residential = np.take(FUNCTION_OF_KIND, poi.kind) == FUNCTIONS.index("home")
        points = poi.layer.xy[residential & np.isfinite(poi.layer.xy[:, 0])]
        if len(points):
            centres = np.column_stack([group_mean(axis, unit, units) for axis in xy.T])
            found.append(Criterion("poi", kernel_density(centres, points, radius), radius))
    for signal in signals:
        density = of_group(ratio(signal.values[:, signal.best], signal.cells.area, np.nan), signal.cell)
        found.append(Criterion(signal.key, group_mean(density, unit, units), np.sqrt(np.median(signal.cells.area))))
    return [criterion for criterion in found if np.isfinite(criterion.values).any()]


def external_environment(
    buildings: Layer,
    homes: Ints,
    census: Census,
    environment: Environment,
    signals: Sequence[Signal],
    settings: MdeffSettings,
    journal: Journal,
) -> ExternalEnvironment:
    """Each home's quality-weighted TOPSIS closeness, 0 to 1 (DQW-TOPSIS)."""
    xy, zone = buildings.xy[homes], census.zone_of_building[homes]
    block = none = np.full(len(homes), -1)
    if environment.roads:
        block = road_blocks(xy, environment.roads, settings.largest_block)
    unit = surroundings(xy, block, signals[0].cell if signals else none)
    journal.advance(0.5)
    criteria = _criteria(xy, unit, environment, signals, settings.kernel_radius)
    if not criteria:
        return ExternalEnvironment(np.ones(len(homes)), block, {}, np.empty(0))

    density = ratio(census.population, census.zones.area, np.nan)
    measured = {c.key: measure_quality(c.values[unit], c.grain, CELL_SIZE, zone, density) for c in criteria}
    scores = np.array([settings.qualities.get(key, quality.score) for key, quality in measured.items()])
    weights = ratio(scores, scores.sum())

    table = np.column_stack([criterion.values for criterion in criteria])
    # One station or stadium would otherwise be the ideal, and leave every other block near 0.
    middle, cap = np.nanquantile(table, [0.5, 0.99], axis=0)
    table = np.where(np.isnan(table), middle, np.minimum(table, np.where(cap > 0, cap, np.inf)))
    return ExternalEnvironment(closeness(table, weights)[unit], block, measured, weights)
