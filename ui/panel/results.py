"""Inhabit's results among the project's layers."""

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)

from ...algorithms.core.translation import tr

DAYS = ("workday", "saturday", "sunday")


def has_estimates(layer: object) -> bool:
    if not isinstance(layer, QgsVectorLayer):
        return False
    names = set(layer.fields().names())
    return "start" not in names and ("peak_hour" in names or {"residents", "floor_area"} <= names)


def fact(layer: QgsVectorLayer, name: str) -> str:
    """What the run that wrote the layer recorded under this name."""
    return "\n".join(layer.metadata().keywords().get(f"inhabit:{name}", []))


def results() -> list[QgsVectorLayer]:
    """In the order of the layer tree."""
    return [
        layer for node in QgsProject.instance().layerTreeRoot().findLayers() if has_estimates(layer := node.layer())
    ]


def degrees_of(layer: QgsVectorLayer) -> QgsRectangle:
    to_degrees = QgsCoordinateTransform(layer.crs(), QgsCoordinateReferenceSystem("EPSG:4326"), QgsProject.instance())
    to_degrees.setBallparkTransformsAreAppropriate(True)
    try:
        return to_degrees.transformBoundingBox(layer.extent())
    except QgsCsException:
        return QgsRectangle()


def same_place(first: QgsVectorLayer, second: QgsVectorLayer) -> bool:
    return bool(degrees_of(first).intersects(degrees_of(second)))


def show_only(shown: QgsVectorLayer) -> None:
    """Results cover each other, so the one that is asked about is the one on the map."""
    root = QgsProject.instance().layerTreeRoot()
    for layer in results():
        root.findLayer(layer).setItemVisibilityChecked(layer is shown)


def load_results(uris: list[str]) -> list[QgsVectorLayer]:
    """On top, in place of the layers that showed the same files."""
    project, loaded = QgsProject.instance(), []
    for position, uri in enumerate(uris):
        layer = QgsVectorLayer(uri, "")
        layer.loadDefaultStyle()  # again, as QGIS's window does: the constructor resets the style's temporal settings
        layer.setName(layer.metadata().title() or tr("People"))
        path = uri.partition("|")[0]
        project.removeMapLayers(
            [old.id() for old in project.mapLayers().values() if old.source().partition("|")[0] == path]
        )
        project.layerTreeRoot().insertLayer(position, project.addMapLayer(layer, False)).setExpanded(not position)
        loaded.append(layer)
    return loaded
