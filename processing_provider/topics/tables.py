"""What the tools that read published tables share: their files, their encoding and their coordinates."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterCrs,
    QgsProcessingParameters,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ...algorithms.core.errors import InputError
from ...algorithms.core.translation import tr
from ...algorithms.sources.tables.suffixes import TABLE_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from ..parameter import described, text
from ..tool import Tool

if TYPE_CHECKING:
    from ...algorithms.core.arrays import Floats
    from ..run import Run

CRS = described(
    QgsProcessingParameterCrs("CRS", tr("CRS of X and Y fields"), optional=True),
    tr("Needed only if a table's coordinates are not longitude and latitude."),
)
ENCODING = text("ENCODING", tr("Encoding of text files"), tr("Such as UTF-8, GBK, Windows-1252 or UTF-16."), "UTF-8")
_INPUT = "INPUT"


@dataclass(frozen=True)
class TableFile:
    path: Path
    sheet: str = ""


def _table_file(entry: Any, context: QgsProcessingContext) -> TableFile | None:
    """Also for a file that was merely dropped into QGIS, which takes a title for the field names."""
    layer = QgsProcessingUtils.mapLayerFromString(entry, context, False) if isinstance(entry, str) else entry
    if isinstance(layer, QgsVectorLayer):
        whole = not (layer.subsetString() or layer.isEditable() or layer.vectorJoins())
        as_filed = whole and layer.fields().names() == layer.dataProvider().fields().names()
        readable = layer.dataProvider().encoding().upper() in ("", "UTF-8", "SYSTEM")
        if layer.providerType() != "ogr" or layer.isSpatial() or not as_filed or not readable:
            return None
    source = layer.source() if isinstance(layer, QgsMapLayer) else entry
    parts = QgsProviderRegistry.instance().decodeUri("ogr", source) if isinstance(source, str) else {}
    path = Path(parts.get("path") or "")
    if path.suffix.lower() not in TABLE_SUFFIXES or parts.get("subset") or not path.is_file():
        return None
    return TableFile(path, parts.get("layerName") or "" if path.suffix.lower() in WORKBOOK_SUFFIXES else "")


class TableTool(Tool):
    """Reads the text files and workbooks in its INPUT by itself, and leaves the rest to QGIS."""

    table_files: list[TableFile]

    def _split(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[list[TableFile], Any]:
        given, entries = parameters.get(_INPUT) or [], []
        several = self.parameterDefinition(_INPUT).type() == "multilayer"
        for entry in given if isinstance(given, list) else [given]:
            # A folder stands for its text files and rasters.
            is_folder = several and isinstance(entry, str) and len(entry) < 255 and Path(entry).is_dir()
            files = sorted(Path(entry).iterdir()) if is_folder else []
            entries += [str(f) for f in files if f.suffix.lower() in (*TEXT_SUFFIXES, ".tif", ".tiff")] or [entry]
        found = [_table_file(entry, context) for entry in entries]
        others = [entry for entry, file in zip(entries, found, strict=True) if file is None]
        return [file for file in found if file], others if several else next(iter(others), None)

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        files, others = self._split(parameters, context)
        stand_in = QgsVectorLayer("None", "", "memory") if files else None
        return super().checkParameterValues(parameters | {_INPUT: others or stand_in}, context)

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        from ..io.reading.sources import file_source

        self.table_files, others = self._split(parameters, context)
        self.has_layers = bool(others) or not self.table_files
        ready = super().prepareAlgorithm(parameters | {_INPUT: others}, context, feedback)
        self._sources["TABLE_FILES"] = [file_source(file.path) for file in self.table_files]
        return ready


def admit_coordinates(run: Run, name: str, xy: Floats, stated: str) -> QgsCoordinateReferenceSystem:
    """The CRS of a table's coordinates: the one that it states, else the user's, else longitude and latitude."""
    import numpy as np

    crs = QgsCoordinateReferenceSystem(stated) if stated else run.value(CRS, QgsProcessingParameters.parameterAsCrs)
    if not crs.isValid():
        x, y = np.median(xy, axis=0)
        if abs(x) > 180 or abs(y) > 90:
            raise InputError(
                tr(
                    "The coordinates of '{layer}', near {x:.8g}, {y:.8g}, are not longitude and latitude. "
                    "Set 'CRS of X and Y fields', or check that X and Y are not swapped."
                ).format(layer=name, x=x, y=y)
            )
        crs = QgsCoordinateReferenceSystem("EPSG:4326")
    run.space.admit(name, crs, xy)
    return crs
