from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputNumber

from ...algorithms.core.translation import tr
from ...algorithms.exposure.settings import USUAL_CELL_SIZE
from ..parameter import REPORT, Definition, advanced, flag, number, raster, raster_destination
from ..tool import Group, Tool
from ..topics.estimates.parameters import BUILDINGS, FIELD, HOUR_FIELDS, POPULATION_FIELD, ZONES

if TYPE_CHECKING:
    from ..run import Run

ALL_HOURS = flag("ALL_HOURS", tr("One band for each hour"), tr("Writes 24 bands instead; band 1 is 00:00."))
CELL_SIZE = number(
    "CELL_SIZE", tr("Cell size in metres"), tr("Cell edges lie on multiples of it."), USUAL_CELL_SIZE, minimum=0.1
)
MATCH_RASTER = raster(
    "MATCH_RASTER",
    tr("Raster to match"),
    tr("Takes this raster's CRS and cells instead, so that the two can be compared cell by cell."),
    optional=True,
)
OUTPUT = raster_destination("OUTPUT", tr("People per cell"), tr("A GeoTIFF."))


class ToRaster(Tool):
    tool_id = "toraster"
    toolbox_group = Group.CHECK
    title = tr("Make a population raster")
    summary = tr(
        "Writes people per cell as a GeoTIFF, to set beside WorldPop or GHS-POP.\n\n"
        "Each building is shared among cells by its footprint, so the raster's sum is the layer's total. Empty land "
        "is 0, and cells beyond the data are nodata."
    )

    def parameters(self) -> list[Definition]:
        return [
            BUILDINGS,
            FIELD,
            ALL_HOURS,
            CELL_SIZE,
            MATCH_RASTER,
            *advanced(ZONES, POPULATION_FIELD, HOUR_FIELDS),
            OUTPUT,
            REPORT,
        ]

    def extra_outputs(self) -> list[QgsProcessingOutputDefinition]:
        return [QgsProcessingOutputNumber("TOTAL", tr("People in the first band"))]

    def compute(self, run: Run) -> None:
        import numpy as np

        from ...algorithms.exposure.coverage import covered_area
        from ...algorithms.exposure.raster import fit_grid, rasteriser, square_cells
        from ...ui import styles
        from ...ui.reports.areas import part_warning, report_raster
        from ..topics.estimates import reading as estimates
        from ..topics.exposure.geotiff import check_geotiff, raster_crs, write_geotiff

        check_geotiff(run, OUTPUT)
        buildings = run.layer(BUILDINGS)
        by_hour = run.flag(ALL_HOURS) or run.given(HOUR_FIELDS)
        fields = estimates.read_whole_day(run, buildings) if by_hour else [estimates.estimate_field_name(run)]
        bands = {field: estimates.read_estimate(run, buildings, field) for field in fields}
        first = bands[fields[0]]
        bounds = buildings.bounds[np.any([np.isfinite(values) for values in bands.values()], axis=0)]
        if run.given(MATCH_RASTER):
            geotransform = run.raster(MATCH_RASTER, around=buildings).geotransform
            crs = run.sources_of(MATCH_RASTER)[0].crs
        else:
            geotransform, crs = square_cells(run.number(CELL_SIZE)), raster_crs(run.space, buildings)
        grid = fit_grid(bounds, geotransform, len(bands), partial(run.space.convert, source=run.space.crs, target=crs))

        journal = run.journal.part(0.4, 1, tr("Sharing buildings among cells"))
        covered = covered_area(buildings, first, estimates.read_zone_account(run, buildings, first))
        if text := part_warning(buildings):
            journal.warn(text)
        journal.advance(0.3)
        cells = rasteriser(buildings, grid, covered)
        run.results["TOTAL"] = report_raster(cells, bands, journal)
        estimates.inherit_facts(run, buildings)
        style = styles.population_raster(np.concatenate([cells.peopled(bands[field]) for field in fields[::6]]))
        run.write_file(OUTPUT, lambda path: write_geotiff(path, cells, bands, crs, journal), style)
