"""Outputs that go through Processing's own sink: temporary layers, appends, and servers other than PostGIS."""

import gc
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingUtils, QgsProject, QgsVectorLayer
from qgis.PyQt import sip

from ....algorithms.core.journal import Journal
from . import bulk_writing, files
from .appearance import Appearance
from .destinations import Destination
from .feature_writing import fill_sink
from .layout import Layout

# From here on a scratch layer costs twice the time and memory of a file.
LARGE_ROWS = 20_000


def fill(
    tool: QgsProcessingAlgorithm,
    parameters: dict[str, Any],
    context: QgsProcessingContext,
    destination: Destination,
    layout: Layout,
    appearance: Appearance,
    journal: Journal,
) -> str:
    """Gives the layer's address."""
    is_temporary = not (destination.path or destination.server or destination.appends)
    if is_temporary and layout.rows >= LARGE_ROWS and layout.shown is None and bulk_writing.serves(layout, ".gpkg"):
        return _in_temporary_file(context, destination, layout, appearance, journal)
    sink, uri = tool.parameterAsSink(
        parameters, destination.name, context, layout.bare_fields(), layout.wkb_type, layout.crs
    )
    try:
        fill_sink(sink, layout, journal)
    except BaseException:
        queued = context.layersToLoadOnCompletion()
        context.setLayersToLoadOnCompletion({key: queued[key] for key in queued if key != uri})
        raise
    if (layer := context.temporaryLayerStore().mapLayer(uri)) is not None:
        appearance.apply(layer)
        if layout.shown is not None:
            # One digit for each feature, which is looked up at once however many are chosen.
            digits = np.where(layout.shown, b"1", b"0").tobytes().decode()
            layer.setSubsetString(f"substr('{digits}', $id, 1) = '1'")
    return str(uri)


def _in_temporary_file(
    context: QgsProcessingContext, destination: Destination, layout: Layout, appearance: Appearance, journal: Journal
) -> str:
    """In Processing's own folder, which QGIS empties when it closes. It is handed over as a scratch layer would be."""
    path = Path(QgsProcessingUtils.generateTempFilename(f"{destination.name}.gpkg", context))
    files.write(layout, path, path.stem, destination, appearance, journal)
    layer = files.open_layer(path, path.stem)
    layer.setName(layout.output.title or destination.label)
    appearance.apply(layer)
    _close_on_exit(path.parents[1])
    return str(context.temporaryLayerStore().addMapLayer(layer).id())


@cache
def _close_on_exit(folder: Path) -> None:
    """A script may still hold such a layer when QGIS exits. A file that stayed open until after that would crash it."""

    def close() -> None:
        for layer in (each for each in gc.get_objects() if type(each) is QgsVectorLayer and not sip.isdeleted(each)):
            if layer.parent() is None and Path(layer.source()).is_relative_to(folder):
                sip.delete(layer)

    QgsProject.instance().destroyed.connect(close)
