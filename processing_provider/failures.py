"""What a user reads when a run cannot finish."""

import traceback
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsMessageLog,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..algorithms.core.errors import Cancelled, InhabitError
from ..algorithms.core.translation import tr
from .parameter import Definition

LOG_TAB = "Inhabit"


def explain(error: Exception) -> str:
    if isinstance(error, InhabitError | QgsProcessingException):
        return str(error)
    if isinstance(error, Cancelled):
        return tr("Cancelled. Nothing was written.")
    QgsMessageLog.logMessage("".join(traceback.format_exception(error)), LOG_TAB, Qgis.MessageLevel.Info, False)
    if isinstance(error, ImportError):
        return tr("QGIS's Python lacks a library ({reason}). Run 'Check set-up' for the fix.").format(reason=error)
    if isinstance(error, MemoryError):
        return tr("There is not enough memory. Close other programs, or run a smaller area.")
    if isinstance(error, OSError):
        return tr("A file could not be used: {reason}.").format(reason=error)
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if Path(frame.filename).is_relative_to(Path(__file__).parents[1])] or frames
    return tr(
        "Inhabit stopped on something that it did not expect: {reason} ({place}). Run 'Check set-up'. If that finds "
        "nothing, please report this with the details under View > Panels > Log Messages > Inhabit."
    ).format(reason=str(error)[:300] or type(error).__name__, place=f"{Path(ours[-1].filename).stem} {ours[-1].lineno}")


def release(error: BaseException | None) -> None:
    """Free the run's layers and files now. Held by the error's frames, they could outlive QGIS, and crash its exit."""
    while error is not None:
        traceback.clear_frames(error.__traceback__)
        error = error.__cause__ or error.__context__


def wrong_kind(definition: Definition, value: Any, context: QgsProcessingContext) -> str:
    """Empty unless a raster was given for a vector layer or the reverse, which Processing calls "not found"."""
    if definition.type() not in ("source", "raster") or not value or not isinstance(value, str | QgsMapLayer):
        return ""
    if definition.checkValueIsAcceptable(value, context):
        return ""
    layer = QgsProcessingUtils.mapLayerFromString(value, context) if isinstance(value, str) else value
    if definition.type() == "source" and isinstance(layer, QgsRasterLayer):
        text = tr(
            "'{label}' ({name}) takes a vector layer, and '{layer}' is a raster. Choose polygons, points or a table."
        )
        if definition.name() == "ZONES":
            text += " " + tr("The tool inhabit:census makes zones of a population raster.")
    elif definition.type() == "raster" and isinstance(layer, QgsVectorLayer):
        text = tr("'{label}' ({name}) takes a raster, and '{layer}' is a vector layer. Choose a raster.")
    else:
        return ""
    return text.format(label=definition.description(), name=definition.name(), layer=layer.name())
