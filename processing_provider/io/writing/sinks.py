"""Outputs that go through Processing's own sink: temporary layers, appends, and servers other than PostGIS."""

from typing import Any

import numpy as np
from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext

from ....algorithms.core.journal import Journal
from .appearance import Appearance
from .destinations import Destination
from .feature_writing import fill_sink
from .layout import Layout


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
