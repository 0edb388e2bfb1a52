"""Pointing at the map, and the outline of what was asked about."""

from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsFeatureRequest,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor

from .. import palette


def outline(canvas: QgsMapCanvas) -> QgsRubberBand:
    band, fill = QgsRubberBand(canvas, Qgis.GeometryType.Polygon), QColor(palette.SELECTED)
    fill.setAlpha(45)
    band.setFillColor(fill)
    band.setStrokeColor(QColor(palette.WORK))
    band.setWidth(3)
    return band


class Pointer(QgsMapTool):
    """Gives a point for each click or, while `draws`, a polygon for a right click after three corners or more."""

    pointed = pyqtSignal(QgsGeometry)  # in the map's CRS

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.draws = False
        self.sketch = outline(canvas)
        self._corners: list[QgsPointXY] = []

    def canvasReleaseEvent(self, event: Any) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        if self.draws and is_left:
            self._corners.append(event.mapPoint())
        elif self.draws:
            corners = self._corners
            self.start_again()
            if len(corners) >= 3:
                self.pointed.emit(QgsGeometry.fromPolygonXY([corners]))
        elif is_left:
            self.pointed.emit(QgsGeometry.fromPointXY(event.mapPoint()))

    def canvasMoveEvent(self, event: Any) -> None:
        if self._corners:
            self.sketch.setToGeometry(QgsGeometry.fromPolygonXY([[*self._corners, event.mapPoint()]]))

    def keyPressEvent(self, event: Any) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.start_again()

    def deactivate(self) -> None:
        self.start_again()
        super().deactivate()

    def start_again(self) -> None:
        self._corners = []
        self.sketch.reset(Qgis.GeometryType.Polygon)


def moved(shape: QgsGeometry, source: Any, target: Any, context: Any) -> QgsGeometry:
    copy = QgsGeometry(shape)
    copy.transform(QgsCoordinateTransform(source, target, context))
    return copy


def polygon_at(point: QgsGeometry, canvas: QgsMapCanvas, layers: list[Any]) -> tuple[QgsGeometry, str] | None:
    """The first of the layers' polygons that holds the point, in the map's CRS, with its name."""
    crs = canvas.mapSettings().destinationCrs()
    for layer in layers:
        if isinstance(layer, QgsVectorLayer) and layer.geometryType() == Qgis.GeometryType.Polygon:
            request = QgsFeatureRequest().setDestinationCrs(crs, QgsProject.instance().transformContext())
            for feature in layer.getFeatures(request.setFilterRect(point.boundingBox().buffered(1e-9))):
                if feature.geometry().intersects(point):
                    name = feature["name"] if layer.fields().lookupField("name") >= 0 else None
                    return feature.geometry(), str(name or layer.name())
    return None
