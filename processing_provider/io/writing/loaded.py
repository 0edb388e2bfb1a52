"""Loaded layers whose file or table a run replaces. Left alone, they would read new rows by their old fields."""

from collections.abc import Iterator
from dataclasses import dataclass

from qgis.core import QgsDataProvider, QgsMapLayer, QgsProcessingContext, QgsProject, QgsRenderContext, QgsVectorLayer

from ....algorithms.core.translation import tr
from ..reading.sources import Source, identify
from .appearance import Appearance
from .containers import is_database
from .destinations import Destination, cannot_write
from .files import open_layer
from .protection import same_file, table_of


@dataclass(frozen=True)
class Written:
    destination: Destination
    table: str
    appearance: Appearance

    def refresh(self, context: QgsProcessingContext) -> None:
        """On the main thread. A layer keeps its style for as long as the fields that the style reads are there."""
        if (path := self.destination.path) and self.table:
            # Drops QGIS's pooled handles on the file as it was. Two threads that open one GeoPackage can deadlock.
            open_layer(path, self.table if is_database(path) else "").reload()
        for layer, source in _in_the_same_place(self.destination, context):
            if layer.isEditable():
                continue
            layer.reload()
            if not _shows(source, self.destination, self.table):
                continue
            layer.setDataSource(layer.source(), layer.name(), layer.providerType(), QgsDataProvider.ProviderOptions())
            renderer = layer.renderer() if isinstance(layer, QgsVectorLayer) else None
            fits = renderer is not None and renderer.usedAttributes(QgsRenderContext()) <= set(layer.fields().names())
            self.appearance.apply(layer, restyle=not fits)
            layer.triggerRepaint()


def _in_the_same_place(destination: Destination, context: QgsProcessingContext) -> Iterator[tuple[QgsMapLayer, Source]]:
    for store in (context.project() or QgsProject.instance(), context.temporaryLayerStore()):
        for layer in store.mapLayers().values():
            source = identify(layer)
            in_file = destination.path and source.path and same_file(destination.path, source.path)
            if in_file or (destination.server and destination.server.is_named_by(source.uri, source.table)):
                yield layer, source


def _shows(source: Source, destination: Destination, table: str) -> bool:
    return not (destination.path and is_database(destination.path)) or table_of(source).lower() == table.lower()


def refuse_while_edited(destination: Destination, context: QgsProcessingContext) -> None:
    for layer, source in _in_the_same_place(destination, context):
        replaced = destination.kind == "package" or _shows(source, destination, destination.layer_name)
        if layer.isEditable() and replaced and not destination.appends:
            raise cannot_write(destination, tr("layer '{layer}' is being edited").format(layer=layer.name()))
