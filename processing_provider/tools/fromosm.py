"""Inputs from an OpenStreetMap extract."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingParameterExtent

from ...algorithms.core.translation import tr
from ..parameter import Definition, described, file, file_destination
from ..tool import Group, Tool

if TYPE_CHECKING:
    from ..run import Run


class FromOsm(Tool):
    tool_id = "fromosm"
    toolbox_group = Group.PREPARE
    title = tr("Import from OpenStreetMap")
    summary = tr(
        "Turns an OpenStreetMap extract into one GeoPackage with buildings, land use, points of interest, stops, "
        "schools and roads.\n\nLevels, heights, flats and opening hours are kept. Add census zones, and run "
        "'Estimate residents per building'. The data is © OpenStreetMap contributors, under the ODbL."
    )

    def parameters(self) -> list[Definition]:
        return [
            file(
                "INPUT",
                tr("OpenStreetMap extract"),
                tr("An .osm.pbf or .osm file. It should cover your census zones completely."),
                tr("OpenStreetMap files (*.pbf *.osm)"),
            ),
            described(
                QgsProcessingParameterExtent("EXTENT", tr("Extent"), optional=True),
                tr("Keeps only what touches this rectangle, such as that of your zones. Shapes are not cut."),
            ),
            file_destination(
                "OUTPUT",
                tr("GeoPackage"),
                tr("Gets the layers buildings, landuse, poi, stops, schools and roads."),
                tr("GeoPackage (*.gpkg)"),
                optional=False,
            ),
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.sources.osm.extract import read_extract
        from ...ui import styles
        from ..io.reading.space import WGS84
        from ..io.writing.output import Column, Output

        degrees = QgsCoordinateReferenceSystem(WGS84)
        run.space.use(degrees)
        extent = self.parameterAsExtent(run.parameters, "EXTENT", run.context, degrees)
        box = None if extent.isNull() else (extent.xMinimum(), extent.yMinimum(), extent.xMaximum(), extent.yMaximum())
        run.journal.facts["source"] = "© OpenStreetMap contributors, ODbL"
        outputs: dict[str, Output] = {}
        for name, table in read_extract(Path(run.text("INPUT")), box, run.journal).items():
            if table.empty:
                run.journal.info(tr("Layer '{layer}' is left out, as the extract has none.").format(layer=name))
            else:
                run.journal.info(tr("Layer '{layer}': {count:,} features.").format(layer=name, count=len(table)))
                tags = table.drop(columns="geometry")
                columns = [Column(tag, "", tags[tag].where(tags[tag] != "").to_numpy(object)) for tag in tags]
                role: Any = name  # each layer is named after its style
                outputs[name] = Output(
                    columns, geometry=table["geometry"].to_numpy(), title=name, style=styles.plain(role)
                )
        run.journal.info(
            tr(
                "Next, run 'Estimate residents per building' on the buildings and your census zones. Add landuse, poi "
                "and stops under Advanced. Their fields are recognised."
            )
        )
        run.write_package("OUTPUT", outputs, load=True)
