"""Districts, streets and buildings. Each district has its own street grid; one smooth warp then bends them all."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.random import Generator

from ..buildings.kinds import KINDS
from ..core.arrays import Floats, Ints, Mask, Shapes, Texts
from ..geometry.neighbours import nearest
from ..geometry.point_cells import distinct_rows, voronoi_cells
from .plans import BLOCK_SIZES, LANDMARKS, PLAN_NAMES, PLANS
from .settings import CENTRE

BUILDINGS_PER_DISTRICT = 125
RIVER_HALF_WIDTH = 26.0
MAIN_ROAD_HALF_WIDTH = 9.0
# Points are complex numbers here, so that turning one is a product.
_CORNERS = np.array([-0.5 - 0.5j, 0.5 - 0.5j, 0.5 + 0.5j, -0.5 + 0.5j])


def as_xy(points: Floats) -> Floats:
    return np.stack([points.real, points.imag], axis=-1)


def _stretch(points: Floats, size: Floats) -> Floats:
    return points.real * size.real + 1j * points.imag * size.imag


@dataclass(frozen=True, eq=False)
class Site:
    """The districts, from the centre outwards."""

    seeds: Floats  # those of the districts, then some in the countryside that bound the outermost
    character: Texts
    turn: Floats
    block_size: Floats
    spacing: float
    phase: Floats

    @property
    def radius(self) -> float:
        return self.spacing * float(np.sqrt(len(self.character) / np.pi))

    def river_y(self, x: Floats) -> Floats:
        bends = 95 * np.sin(x / 310 + self.phase[0]) + 0.1 * self.radius * np.sin(2 * x / self.radius + self.phase[1])
        return bends + 0.22 * x - 0.3 * self.radius - 60

    def river(self, half_width: float = RIVER_HALF_WIDTH) -> Shapes:
        x = np.arange(-1.2 * self.radius, 1.2 * self.radius, 30)
        return shapely.buffer(shapely.linestrings(x, self.river_y(x)), half_width, cap_style="flat")

    def on_land(self, points: Floats) -> Mask:
        slope = self.river_y(points.real + 1) - self.river_y(points.real)
        return np.abs(points.imag - self.river_y(points.real)) > (RIVER_HALF_WIDTH + 16) * np.hypot(1, slope)

    @cached_property
    def outlines(self) -> Shapes:
        return voronoi_cells(as_xy(self.seeds), 2 * self.spacing)[: len(self.character)]

    def warp(self, xy: Floats) -> Floats:
        """From the straight plan to map coordinates."""
        x, y = xy[..., 0], xy[..., 1]
        x = x + 26 * np.sin(y / 170 + self.phase[2]) + 40 * np.sin(y / 430 + self.phase[3])
        y = y + 26 * np.sin(x / 190 + self.phase[4]) + 40 * np.sin(x / 470 + self.phase[5])
        return (np.stack([x, y], axis=-1) + CENTRE).round(2)

    def bend(self, shapes: Shapes) -> Shapes:
        return shapely.transform(shapely.segmentize(shapes, 35), self.warp)

    def holds(self, corners: Floats, district: Ints) -> Mask:
        """Whether each row of corners is on land and clear of the main roads round its district."""
        own = self.seeds[district, None]
        clear = np.all(self.on_land(corners), axis=1)
        for rival in nearest(as_xy(corners.mean(axis=1)), as_xy(self.seeds), 3)[1].T:
            other = self.seeds[rival, None]
            depth = ((corners - (own + other) / 2) * np.conj(own - other)).real
            clear &= (depth >= MAIN_ROAD_HALF_WIDTH * np.abs(own - other)).all(axis=1)
        return clear


@dataclass(frozen=True, eq=False)
class Blocks:
    district: Ints
    index: Floats  # column + row * 1j in the district's grid
    plan: Ints

    def place(self, site: Site, rows: Ints, shares: Floats) -> Floats:
        """Positions on the plan of points given as shares of their block, one row of them per block."""
        district = self.district[rows, None]
        local = _stretch(self.index[rows, None] + shares, site.block_size[district])
        return site.seeds[district] + site.turn[district] * local


@dataclass(frozen=True, eq=False)
class Layout:
    site: Site
    blocks: Blocks
    # One row per building from here on.
    block: Ints
    corners: Floats
    kind: Ints
    floors: Floats

    @property
    def district(self) -> Ints:
        return self.blocks.district[self.block]

    def is_kind(self, *names: str) -> Mask:
        return np.isin(self.kind, [KINDS.index(name) for name in names])

    def block_outlines(self, rows: Ints, scale: float) -> Shapes:
        squares = shapely.polygons(as_xy(self.blocks.place(self.site, rows, scale * _CORNERS)))
        return shapely.intersection(squares, self.site.outlines[self.blocks.district[rows]])

    def side_streets(self) -> Shapes:
        rows = np.unique(self.block)
        corners = as_xy(self.blocks.place(self.site, rows, _CORNERS))
        ends = np.stack([corners, np.roll(corners, -1, axis=1)], axis=2).reshape(-1, 2, 2)
        once = distinct_rows(ends.mean(axis=1).round(1))[1]
        outlines = self.site.outlines[np.repeat(self.blocks.district[rows], 4)[once]]
        return shapely.intersection(shapely.linestrings(ends[once]), outlines)


def _site(districts: int, spacing: float, rng: Generator) -> Site:
    # A sunflower spiral fills a disc evenly with any number of seeds.
    rank = np.arange(int((np.sqrt(districts) + 4) ** 2))
    seeds = spacing * np.sqrt((rank + 0.5 * (rank > 0)) / np.pi) * np.exp(1j * (rank * 2.39996 + rng.uniform(0, 7)))
    seeds += 0.17 * spacing * (rank > 0) * np.exp(1j * rng.uniform(0, 7, len(rank)))
    outward = rank[:districts] / districts
    character = rng.choice(["suburb", "estate", "industry"], districts, p=[0.8, 0.17, 0.03]).astype(object)
    character[outward < 0.2 + rng.uniform(0, 0.12, districts)] = "inner"
    character[(outward < 0.06) | (rank[:districts] % 60 == 0)] = "centre"
    # Turned towards the centre, as streets are that grew along the roads out of town.
    turn = np.exp(1j * (np.angle(seeds[:districts]) + rng.normal(0, 0.25, districts)))
    site = Site(seeds, character, turn, np.zeros(districts, complex), spacing, rng.uniform(0, 7, 6))
    docks = 0.72 * site.radius + 1j * site.river_y(np.array(0.72 * site.radius))
    character[1 + np.argsort(np.abs(seeds[1:districts] - docks))[: max(1, districts // 11)]] = "industry"
    site.block_size[:] = [complex(*BLOCK_SIZES[name]) for name in character] * rng.uniform(0.92, 1.1, districts)
    return site


def _blocks(site: Site, rng: Generator) -> Blocks:
    reach = int(site.spacing / 66) + 1
    steps = np.arange(-reach, reach + 1)
    grid = (steps[:, None] + 1j * steps).ravel()
    district = np.repeat(np.arange(len(site.character)), len(grid))
    every = Blocks(district, np.tile(grid, len(site.character)), district)
    centres = every.place(site, np.arange(len(district)), np.zeros(1))[:, 0]
    closest = nearest(as_xy(centres), as_xy(site.seeds))[0][:, 0]
    near = np.abs(centres - site.seeds[district]) - closest < np.abs(site.block_size[district]) * 0.8
    district, index = district[near], every.index[near]
    plan = np.array([PLAN_NAMES.index(name) for name in site.character])[district]
    plan[rng.random(len(plan)) < 0.04] = PLAN_NAMES.index("park")
    middle = (index == 0) & (site.character[district] != "industry")
    middle &= site.on_land(site.seeds[district, None] + 60 * _CORNERS).all(axis=1)
    plan[middle] = np.resize([PLAN_NAMES.index(name) for name in LANDMARKS], middle.sum())
    return Blocks(district, index, plan)


def _fill_blocks(site: Site, blocks: Blocks, rng: Generator) -> list[Floats]:
    parts = []
    for number, plan in enumerate(PLANS.values()):
        rows = np.flatnonzero(blocks.plan == number)
        block, (x, y, width, depth) = np.repeat(rows, len(plan.lots)), np.tile(plan.lots, (len(rows), 1)).T
        count, odds = len(block), np.array(list(plan.kinds.values()))
        if not count:
            continue
        kind = rng.choice([KINDS.index(name) for name in plan.kinds], count, p=odds / odds.sum())
        shed = kind == KINDS.index("ancillary")
        width_used, depth_used = (
            1 - plan.slack * rng.random((2, count)) * [[1 if plan.slack > 0.1 else 0.1], [1.5]]
        ) * np.where(shed, 0.5, 1)
        centre = x + 1j * (y + depth * (1 - depth_used) * rng.uniform(-0.5, 0.5, count))
        size = width * width_used + 1j * depth * depth_used
        corners = blocks.place(site, block, centre[:, None] + _stretch(_CORNERS, size[:, None]))
        floors = plan.floors * rng.lognormal(0, 0.18, len(blocks.plan))[block] * rng.lognormal(0, 0.18, count)
        floors = np.where(shed, 1, np.maximum(1, floors.round()))
        kept = site.holds(corners, blocks.district[block])
        parts.append((block[kept], corners[kept], kind[kept], floors[kept]))
    return [np.concatenate(arrays) for arrays in zip(*parts, strict=True)]


def lay_out(buildings: int, rng: Generator) -> Layout:
    """Exactly this many buildings."""
    districts = max(8, round(buildings / BUILDINGS_PER_DISTRICT))
    spacing = 100 + 25.8 * np.sqrt(buildings / districts)
    while True:
        site = _site(districts, float(spacing), rng)
        blocks = _blocks(site, rng)
        block, corners, kind, floors = _fill_blocks(site, blocks, rng)
        if len(block) >= buildings:
            break
        spacing *= 1.03 * np.sqrt(buildings / len(block))
    # The surplus comes off the edge, block by block, which frays the outline. Landmarks and works stay longer.
    remoteness = np.abs(corners[:, 0]) / site.radius * rng.lognormal(0, 0.1, len(blocks.plan))[block]
    remoteness[blocks.plan[block] == PLAN_NAMES.index("industry")] *= 0.7
    remoteness[blocks.index[block] == 0] *= 0.8
    kept = np.argsort(remoteness, kind="stable")[:buildings]
    kept = kept[np.argsort(block[kept], kind="stable")]
    return Layout(site, blocks, block[kept], corners[kept], kind[kept], floors[kept])
