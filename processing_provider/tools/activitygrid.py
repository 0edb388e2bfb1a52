"""The 24-hour activity grid from tables, layers or rasters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...algorithms.core.hours import HOUR_NAMES, hour_families, hours_text
from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition
from ..tool import Group
from ..topics.activitygrid.parameters import GRID_PARAMETERS, INPUT, OUTPUT
from ..topics.tables import ENCODING, TableTool

if TYPE_CHECKING:
    from ..run import Run


class ActivityGrid(TableTool):
    tool_id = "activitygrid"
    toolbox_group = Group.PREPARE
    title = tr("Prepare an activity grid")
    summary = tr(
        "Makes the grid with 24 hourly values that 'Estimate hourly population' takes, from phone or location data "
        "in the form that you have it.\n\nFields are recognised by name, and the log says which were used. Days of one "
        "kind are averaged, a repeated point counts once, and a missing hour is interpolated and reported."
    )

    def parameters(self) -> list[Definition]:
        return [*GRID_PARAMETERS, OUTPUT, REPORT]

    def compute(self, run: Run) -> None:
        from ...algorithms.core.journal import Chart
        from ...algorithms.sources.activity.assemble import activity_sheets, prepare_grid
        from ...algorithms.sources.tables.files import read_tables
        from ...ui import styles
        from ..io.writing.output import Column, Output
        from ..topics.activitygrid.reading import read_geography, read_grid_settings

        journal, geography, settings = run.journal, read_geography(run), read_grid_settings(run)
        inputs: list[Any] = []
        for file in self.table_files:
            tables = read_tables(file.path, run.text(ENCODING) or "UTF-8", journal, sheet=file.sheet)
            inputs += activity_sheets(tables, settings, journal)
        inputs += run.layers(INPUT) if self.has_layers else []
        grid = prepare_grid(inputs, geography, settings, journal.part(0.2, 1))
        totals = grid.values.sum(axis=0)
        journal.info(
            tr("{cells:,} cells. The total is lowest at {low} and highest at {high}.").format(
                cells=len(grid.cells), low=hours_text([totals.argmin()]), high=hours_text([totals.argmax()])
            )
        )
        journal.show(
            Chart(tr("Activity through the day"), "line", range(len(totals)), {tr("Total"): totals}, tr("Hour"))
        )
        columns = [Column(name, hours_text([hour]), grid.values[:, hour]) for hour, name in enumerate(HOUR_NAMES)]
        style = styles.activity_grid(HOUR_NAMES, grid.values)
        if geography.cells and grid.rows is not None:
            hourly = {name for family in hour_families(geography.cells.fields) for name in family.values()}
            keep = [name for name in geography.cells.fields if name not in hourly]
            run.write_layer(OUTPUT, Output(columns, extends=geography.cells, rows=grid.rows, keep=keep, style=style))
        else:
            run.write_layer(OUTPUT, Output(columns, geometry=grid.cells, style=style))
