from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition
from ..tool import Group
from ..topics.censustable.parameters import CENSUS_TABLE_PARAMETERS
from ..topics.tables import TableTool

if TYPE_CHECKING:
    from ..run import Run


class PrepareCensus(TableTool):
    tool_id = "census"
    toolbox_group = Group.PREPARE
    title = tr("Prepare census zones")
    summary = tr(
        "Makes the zones that the estimates take from what a statistics office publishes: a table and its boundaries, "
        "a grid, or a population raster.\n\nThe keys are found by their values, and the population by its name. "
        "Titles, totals and footnotes are passed over, and a table of several years gives its latest. The log says "
        "what was used, and lists what did not match with its people."
    )

    def parameters(self) -> list[Definition]:
        return [*CENSUS_TABLE_PARAMETERS, REPORT]

    def compute(self, run: Run) -> None:
        from ...ui.reports.published_census import report_zones
        from ..topics.censustable.reading import read_region, read_zones
        from ..topics.censustable.writing import write_zones

        region = read_region(run)
        run.journal.advance(0.2)
        zones = read_zones(run, self.table_files, region)
        report_zones(zones, region.boundaries, run.journal.part(0.9, 1))
        write_zones(run, zones, region.boundaries)
