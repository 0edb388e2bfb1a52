"""MDEFF on whichever of its optional layers a run has."""

from dataclasses import replace

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.residents.mdeff.environment import Environment
from ....algorithms.residents.mdeff.settings import AS_PUBLISHED, RECOMMENDED, MdeffSettings
from ....algorithms.sources.activity.grid import read_activity, read_count_grid
from ...run import Run
from ..activity.reading import read_activity_input
from ..buildings.parameters import POI, POI_FIELDS
from ..buildings.reading import read_places
from ..preset import PRESET
from .parameters import KERNEL_RADIUS, NIGHT_LIGHTS, ROADS, WEEKEND_ACTIVITY, WEIGHTS


def read_environment(run: Run, stock: Stock, grid: Layer | None, grid_field: str, journal: Journal) -> Environment:
    weekend = run.optional_layer(WEEKEND_ACTIVITY)
    return Environment(
        weekday=read_activity_input(run, journal),
        weekend=None if weekend is None else read_activity(weekend, [], journal),
        grid=None if grid is None else read_count_grid(grid, grid_field, journal),
        roads=run.optional_layer(ROADS),
        lights=run.raster(NIGHT_LIGHTS, around=stock.layer) if run.given(NIGHT_LIGHTS) else None,
        poi=read_places(run, POI, POI_FIELDS),
    )


def mdeff_settings(run: Run) -> MdeffSettings:
    return replace(
        AS_PUBLISHED if run.choice(PRESET) else RECOMMENDED,
        qualities={key: run.number(weight) for key, weight in WEIGHTS.items() if run.given(weight)},
        kernel_radius=run.number(KERNEL_RADIUS),
    )
