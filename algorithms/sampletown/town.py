"""The sample town as the layers that a user would have, gaps included, and the truth behind them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
import shapely
from numpy.random import Generator
from scipy import ndimage

from ..buildings.kinds import KINDS
from ..core.arrays import Floats, Ints, Texts, group_sum
from ..core.errors import InputError
from ..core.hours import HOUR_NAMES
from ..core.journal import Journal
from ..core.layer import Layer, Raster
from ..core.parallel import in_chunks
from ..core.translation import tr
from ..geometry.point_cells import parallelograms, square_bins
from ..sources.activity.grid import CELL_SIZE, sum_rows
from .layout import Layout, as_xy, lay_out
from .people import AGES, SCHOOL_OF_AGE, People, simulate
from .scenery import flood, land_use, rings, roads, stops
from .settings import FEWEST_BUILDINGS, MOST_BUILDINGS, TownSettings

SURVEYED = 200
LIGHT_PIXEL = 100.0
# What a mapper would write, where that is not the kind's own name.
_WORDS = {
    "mixed": "mixed use",
    "ancillary": "garage",
    "industry": "industrial",
    "shop": "retail",
    "transport": "train_station",
    "care_home": "nursing_home",
    "leisure": "sports_centre",
    "primary": "school",
    "junior_high": "school",
    "senior_high": "school",
}
_LEVELS = {"primary": "primary school", "junior_high": "junior high school", "senior_high": "senior high school"}


@dataclass(frozen=True, eq=False)
class Town:
    # buildings, zones, aoi, poi, stops, schools, roads, rings, jobs, night_grid, activity, flood, truth
    layers: dict[str, Layer]
    night_lights: Raster
    residents: Floats  # the truth, by building
    people: People

    def __getitem__(self, name: str) -> Layer:
        return self.layers[name]

    @property
    def hourly(self) -> Floats:
        """True people in each building, (buildings, 24), hotel guests and patients included."""
        return self.people.present

    @property
    def curves(self) -> dict[str, Floats]:
        """True people at "home", at "work" (or school) and at "social" places, 24 values each."""
        return self.people.curves


def _names(layout: Layout) -> Texts:
    """Such as "Hotel 2", for the buildings that a list of sites would name."""
    labels = _words(layout.kind, _LEVELS | {"care_home": "care home"})
    numbered = pd.Series(labels).str.capitalize() + " " + (pd.Series(labels).groupby(labels).cumcount() + 1).astype(str)
    return np.where(layout.is_kind("house", "ancillary"), np.array(None), numbered.to_numpy(object))


def _words(kind: Ints, words: dict[str, str]) -> Texts:
    return np.array([words.get(name, name) for name in KINDS], dtype=object)[kind]


@dataclass(frozen=True, eq=False)
class _Surveyor:
    """Records the town as imperfectly as real data does."""

    layout: Layout
    footprints: Layer
    people: People
    rng: Generator

    @cached_property
    def residents(self) -> Floats:
        return self.people.ages.sum(axis=1).astype(float)

    def _some(self, share: Floats | float) -> Floats:
        return self.rng.random(len(self.footprints)) < share

    def buildings(self) -> Layer:
        layout, count = self.layout, len(self.footprints)
        # Small buildings go unrecorded most often, and mappers cover some districts better than others.
        neglect = self.rng.uniform(0.4, 1.6, len(layout.site.character))[layout.district]
        neglect *= np.where(layout.is_kind("house", "ancillary"), 1.3, 0.6)
        unlabelled = self._some(0.18 * neglect) & np.isnan(self.people.beds)
        homes = np.flatnonzero(layout.is_kind("house", "apartments", "mixed"))
        surveyed = self.rng.choice(homes, min(SURVEYED, len(homes) // 10), replace=False)
        survey = np.full(count, np.nan)
        survey[surveyed] = self.residents[surveyed]
        age = 110 * (1 - np.abs(layout.corners[:, 0]) / layout.site.radius) + self.rng.normal(20, 12, count)
        columns = {
            "bid": np.arange(1, count + 1),
            "use": np.where(unlabelled, np.array(None), _words(layout.kind, _WORDS)),
            "floors": np.where(self._some(0.25 * neglect), np.nan, layout.floors),
            "height": np.where(self._some(0.6), np.nan, (layout.floors * self.rng.normal(3.1, 0.15, count)).round(1)),
            "year_built": 2020 - np.maximum(age, 0).astype(int),
            "beds": self.people.beds,
            "survey": survey,
            "name": _names(layout),
        }
        return Layer.of("buildings", self.footprints.geometry, columns)

    def zones_and_jobs(self) -> tuple[Layer, Layer]:
        site, people = self.layout.site, self.people
        used, zone = np.unique(self.layout.district, return_inverse=True)
        shapes = site.bend(site.outlines[used])
        no_car = self.rng.binomial(people.ages.sum(axis=1), np.where(self.layout.is_kind("house"), 0.07, 0.38))
        counts = {
            "population": self.residents,
            **dict(zip(AGES, people.ages.T, strict=True)),
            "age_60up": people.ages[:, -2:].sum(axis=1),
            "employed": people.employed,
            "no_car": no_car,
            "jobs": people.jobs,
        }
        totals = {name: group_sum(values, zone, len(used)).astype(int) for name, values in counts.items()}
        names = {"zone": [f"Z{number + 1:02d}" for number in range(len(used))]}
        jobs = Layer.of("jobs", shapes, names | {"jobs": totals.pop("jobs")})
        return Layer.of("zones", shapes, names | totals), jobs

    def poi(self) -> Layer:
        layout = self.layout
        listed = np.where(layout.is_kind("apartments"), 0.3, 0.85) * ~layout.is_kind("house", "ancillary")
        rows = np.flatnonzero(self._some(listed))
        category = _words(layout.kind[rows], _WORDS | {"shop": "supermarket", "mixed": "cafe"})
        return Layer.of("poi", shapely.points(self.footprints.xy[rows]), {"category": category})

    def schools(self) -> Layer:
        rows = np.flatnonzero(self.layout.is_kind(*SCHOOL_OF_AGE.values()))
        return Layer.of(
            "schools", shapely.points(self.footprints.xy[rows]), {"level": _words(self.layout.kind[rows], _LEVELS)}
        )

    def grids(self) -> tuple[Layer, Layer]:
        """People present, as a phone company would estimate them: each cell is off by its own factor, each hour too."""
        cell, centres = square_bins(self.footprints.xy, CELL_SIZE)
        true = sum_rows(self.people.present, cell, len(centres))
        seen = (true * self.rng.lognormal(0, 0.08, (len(true), 1)) * self.rng.lognormal(0, 0.04, true.shape)).round(1)
        squares, ids = parallelograms(centres, CELL_SIZE * np.eye(2)), {"cell": np.arange(1, len(true) + 1)}
        activity = Layer.of("activity", squares, ids | dict(zip(HOUR_NAMES, seen.T, strict=True)))
        night = Layer.of("night_grid", squares, ids | {"people": seen[:, 1:5].mean(axis=1).round(1)})
        return night, replace(activity, facts={"days": "workday", "day_type": tr("workday")})

    def night_lights(self) -> Raster:
        xy = self.footprints.xy
        west, north = np.floor(xy[:, 0].min() / LIGHT_PIXEL) - 5, np.ceil(xy[:, 1].max() / LIGHT_PIXEL) + 5
        row, column = (north - xy[:, 1] / LIGHT_PIXEL).astype(int), (xy[:, 0] / LIGHT_PIXEL - west).astype(int)
        light = np.zeros((row.max() + 6, column.max() + 6))
        np.add.at(light, (row, column), self.people.present[:, 21] + 0.5 * self.people.jobs)
        glow = ndimage.gaussian_filter(light, 1.3) ** 0.7 * self.rng.lognormal(0, 0.1, light.shape)
        corner = (west * LIGHT_PIXEL, LIGHT_PIXEL, 0.0, north * LIGHT_PIXEL, 0.0, -LIGHT_PIXEL)
        return Raster("night_lights", glow[None].round(2), tuple(map(float, corner)))

    def truth(self) -> Layer:
        columns = {"bid": np.arange(1, len(self.footprints) + 1), "true_kind": _words(self.layout.kind, {})}
        columns |= {"true_res": self.residents.astype(int)}
        columns |= {
            f"true_{name}": hour.astype(np.int32) for name, hour in zip(HOUR_NAMES, self.people.present.T, strict=True)
        }
        return Layer.of("truth", shapely.points(self.footprints.xy), columns)


def generate(
    buildings: int = TownSettings.buildings, seed: int = TownSettings.seed, journal: Journal | None = None
) -> Town:
    """The same size and seed give the same town. Coordinates are metres in settings.EPSG."""
    if not FEWEST_BUILDINGS <= buildings <= MOST_BUILDINGS:
        raise InputError(
            tr("The sample town can have {fewest} to {most} buildings.").format(
                fewest=FEWEST_BUILDINGS, most=MOST_BUILDINGS
            )
        )
    journal, rng = journal or Journal(), np.random.default_rng(seed)
    layout = lay_out(buildings, rng)
    journal.advance(0.25)
    footprints = Layer.of(
        "buildings", in_chunks(lambda part: shapely.polygons(layout.site.warp(as_xy(part))), layout.corners)
    )
    people = simulate(layout, footprints.area * layout.floors, footprints.xy, rng, journal.part(0.3, 0.6))
    surveyor = _Surveyor(layout, footprints, people, rng)
    layers = [*surveyor.zones_and_jobs(), *surveyor.grids()]
    for step, make in enumerate((surveyor.buildings, surveyor.poi, surveyor.schools, surveyor.truth)):
        journal.advance(0.6 + 0.04 * step)
        layers.append(make())
    for step, draw in enumerate((land_use, roads, stops, rings, flood)):
        journal.advance(0.76 + 0.04 * step)
        layers.append(draw(layout))
    return Town({layer.name: layer for layer in layers}, surveyor.night_lights(), surveyor.residents, people)
