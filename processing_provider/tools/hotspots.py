from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputNumber

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, described, number, sink
from ..tool import Group, Tool
from ..topics.estimates.parameters import BUILDINGS, FIELD

if TYPE_CHECKING:
    from ..run import Run

DISTANCE = number(
    "DISTANCE",
    tr("Distance band in metres"),
    tr(
        "Buildings whose centres are this close are neighbours. Leave it empty for the shortest distance "
        "that gives a neighbour to every building but the remote ones."
    ),
    None,
    maximum=1e7,
)
OUTPUT = sink("OUTPUT", tr("Hot spots"), tr("The buildings, with gi_bin from -3 (cold) to 3 (hot), z and p."))


class HotSpots(Tool):
    tool_id = "hotspots"
    toolbox_group = Group.CHECK
    title = tr("Find hot spots")
    summary = tr(
        "Finds where buildings with many people, or with few, cluster more than chance would explain.\n\n"
        "It uses Getis-Ord Gi* in a fixed distance band, and the Benjamini-Hochberg correction for testing many "
        "buildings at once. Buildings without a value are left out."
    )

    def parameters(self) -> list[Definition]:
        return [
            BUILDINGS,
            described(FIELD, tr("Residents, one hour such as h14, or any other number."), tr("Field to test")),
            DISTANCE,
            OUTPUT,
            REPORT,
        ]

    def extra_outputs(self) -> list[QgsProcessingOutputDefinition]:
        return [QgsProcessingOutputNumber("DISTANCE_USED", tr("Distance band used, in metres"))]

    def compute(self, run: Run) -> None:
        from ...algorithms.evaluation.hotspots import find_hot_spots
        from ...ui import styles
        from ...ui.reports.hotspots import report_hot_spots
        from ..io.writing.output import Column, Output
        from ..topics.estimates.reading import estimate_field_name

        buildings, field = run.layer(BUILDINGS), estimate_field_name(run)
        journal = run.journal.part(0.3, 1, tr("Hot spots"))
        spots = find_hot_spots(buildings, field, run.optional_number(DISTANCE) or None, journal)
        report_hot_spots(spots, field, not run.optional_number(DISTANCE), journal)
        columns = [
            Column("gi_z", tr("Gi* z-score"), spots.z),
            Column("gi_p", tr("p-value, two-sided"), spots.p),
            Column("gi_q", tr("p-value, corrected"), spots.q),
            Column("gi_bin", tr("Hot (1 to 3) or cold (-1 to -3)"), spots.level, whole=True),
            Column("gi_n", tr("Neighbours"), spots.neighbours, whole=True),
        ]
        style = styles.hot_spots("gi_bin", (field, "gi_z", "gi_q"))
        run.write_layer(OUTPUT, Output(columns, extends=buildings, style=style))
        run.results["DISTANCE_USED"] = spots.band
