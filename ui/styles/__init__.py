"""Layer styles. Each function returns a `Style`, which may run on any thread: it touches only the layer it is given."""

from .categories import building_types, hot_spots, pattern_cells
from .outlines import plain, query_areas, sites, zones
from .quantities import activity_grid, changes, counts, hourly, residuals, time_series
from .raster import population_raster
from .symbols import Style

__all__ = [
    "Style",
    "activity_grid",
    "building_types",
    "changes",
    "counts",
    "hot_spots",
    "hourly",
    "pattern_cells",
    "plain",
    "population_raster",
    "query_areas",
    "residuals",
    "sites",
    "time_series",
    "zones",
]
