"""The 24-hour activity grid from tables, layers or rasters."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingContext, QgsProcessingFeedback, QgsVectorLayer

from ...algorithms.core.hours import HOUR_NAMES, hour_families, hours_text
from ...algorithms.core.translation import tr
from ..parameter import POLYGONS, Definition, report_destination, sink
from ..tool import Group, Tool
from ..topics.activitygrid.parameters import grid_parameters

if TYPE_CHECKING:
    from ..run import Run

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


def _split_input(parameters: dict[str, Any]) -> tuple[list[Path], list[Any]]:
    """Text files, which are read directly, and what QGIS opens. A folder stands for its tables and rasters."""
    given, entries = parameters.get("INPUT") or [], []
    for entry in given if isinstance(given, list) else [given]:
        files = sorted(Path(entry).iterdir()) if isinstance(entry, str) and os.path.isdir(entry) else None  # noqa: PTH112
        found = [str(file) for file in files or () if file.suffix.lower() in (*TEXT_SUFFIXES, ".tif", ".tiff")]
        entries += found or [entry]
    is_text = [
        isinstance(entry, str) and entry.lower().endswith(TEXT_SUFFIXES) and Path(entry).is_file() for entry in entries
    ]
    pairs = list(zip(entries, is_text, strict=True))
    return [Path(entry) for entry, text in pairs if text], [entry for entry, text in pairs if not text]


class ActivityGrid(Tool):
    tool_id = "activitygrid"
    toolbox_group = Group.PREPARE
    title = tr("Prepare an activity grid")
    summary = tr(
        "Makes the grid with 24 hourly values that 'Estimate hourly population' takes, from phone or location data "
        "in the form that you have it.\n\nFields are recognised by name, and the log says which were used. Days of one "
        "kind are averaged, a repeated point counts once, and a missing hour is interpolated and reported."
    )

    def parameters(self) -> list[Definition]:
        return [
            *grid_parameters(),
            sink("OUTPUT", tr("Activity grid"), tr("Cells with the fields h00 to h23."), POLYGONS),
            report_destination(),
        ]

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        files, others = _split_input(parameters)
        stand_in = QgsVectorLayer("None", "", "memory")
        return super().checkParameterValues(parameters | {"INPUT": others or [stand_in] * bool(files)}, context)

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        from ..io.reading.sources import Source

        files, others = _split_input(parameters)
        ready = super().prepareAlgorithm(parameters | {"INPUT": others}, context, feedback)
        # As sources, they are safe from being overwritten.
        self._sources["TEXT_FILES"] = [Source(f.stem, QgsCoordinateReferenceSystem(), str(f), f, "") for f in files]
        return ready

    def compute(self, run: Run) -> None:
        from ...algorithms.core.journal import Chart
        from ...algorithms.sources.activity.assemble import prepare_grid
        from ...algorithms.sources.tables.textfile import read_text_table
        from ...ui import styles
        from ..io.writing.output import Column, Output
        from ..topics.activitygrid.reading import read_geography, read_grid_settings

        journal, geography, (files, others) = run.journal, read_geography(run), _split_input(run.parameters)
        inputs = [read_text_table(file, run.text("ENCODING") or "UTF-8", journal) for file in files]
        grid = prepare_grid(
            [*inputs, *(run.layers("INPUT") if others or not files else ())],
            geography,
            read_grid_settings(run),
            journal.part(0.2, 1),
        )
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
            run.write_layer("OUTPUT", Output(columns, extends=geography.cells, rows=grid.rows, keep=keep, style=style))
        else:
            run.write_layer("OUTPUT", Output(columns, geometry=grid.cells, style=style))
