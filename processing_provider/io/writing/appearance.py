"""Gives an output its style, field aliases and metadata: in its file, and again when QGIS loads it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from qgis.core import (
    QgsLayerMetadata,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingLayerPostProcessorInterface,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtXml import QDomDocument

from .output import WORKBOOKS, Style


@dataclass(frozen=True)
class Appearance:
    style: Style | None
    metadata: QgsLayerMetadata
    aliases: dict[str, str]

    def apply(self, layer: QgsMapLayer, restyle: bool = True) -> None:
        for name, alias in self.aliases.items():
            layer.setFieldAlias(layer.fields().lookupField(name), alias)
        if restyle and self.style and (layer.isSpatial() or not isinstance(layer, QgsVectorLayer)):
            self.style(layer)
        layer.setMetadata(self.metadata)

    def store(self, layer: QgsMapLayer) -> None:
        """Make it the file's default, so that it also arrives from qgis_process and on reopening. Closes the layer."""
        uri, name, style = layer.source(), layer.name(), QDomDocument()
        in_package = isinstance(layer, QgsVectorLayer) and layer.storageType() == "GPKG"
        try:
            if not layer.isValid():  # some formats cannot open a file that has no rows
                return
            self.apply(layer)
            if in_package:
                layer.exportNamedStyle(style)
            else:
                if layer.isSpatial() or Path(uri).suffix.lower() not in WORKBOOKS:
                    layer.saveDefaultStyle(QgsMapLayer.StyleCategory.AllStyleCategories)
                layer.saveDefaultMetadata()
        finally:
            sip.delete(layer)
        if in_package:
            # Only now: QGIS reads a package without locks, and that handle fails once another has written.
            registry = QgsProviderRegistry.instance()
            registry.saveLayerMetadata("ogr", uri, self.metadata)
            registry.saveStyle("ogr", uri, style.toString(), "", name, "Inhabit", "", True, "")


class ApplyOnLoad(QgsProcessingLayerPostProcessorInterface):
    # QGIS does not keep the Python half of a post-processor alive.
    _waiting: ClassVar[list["ApplyOnLoad"]] = []

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._waiting[:] = [*(other for other in self._waiting if not sip.isdeleted(other)), self]

    def postProcessLayer(self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: Any) -> None:
        self._appearance.apply(layer)
        layer.triggerRepaint()
        if self in self._waiting:
            self._waiting.remove(self)
