"""Turns what the user knows of a building or a place into a row of the layer of facts."""

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QLineEdit, QSpinBox, QVBoxLayout, QWidget

from ...algorithms.core.translation import tr
from . import workspace
from .map_tools import moved
from .widgets import button, row

FIELDS = "field=role:string&field=people:double&field=hours:string&field=outside:double&field=name:string"
USUAL_HOURS = {"visitors": "10:00-18:00", "event": "19:00-22:00"}


class CorrectionForm(QWidget):
    submitted = pyqtSignal(dict)  # role, people and hours

    def __init__(self) -> None:
        super().__init__()
        self.role, self.people, self.hours = QComboBox(), QSpinBox(), QLineEdit()
        for role, label in (
            ("residents", tr("residents")),
            ("pupils", tr("pupils")),
            ("staff", tr("staff")),
            ("guests", tr("guests or patients")),
            ("visitors", tr("visitors")),
            ("event", tr("at an event")),
        ):
            self.role.addItem(label, role)
        self.role.setAccessibleName(tr("Who they are"))
        self.people.setRange(0, 10_000_000)
        self.people.setAccessibleName(tr("Number of people"))
        self.hours.setAccessibleName(tr("Hours"))
        self.hours.setToolTip(tr("Such as 19:00-22:00, or Su 10:00-12:00 for Sundays only."))
        self.apply = button("correct", tr("Correct and update the day"), self._submit)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for part in (row(self.people, self.role, stretched=1), self.hours, self.apply):
            column.addWidget(part)
        self.role.currentIndexChanged.connect(self._offer_hours)
        self._offer_hours()

    def offer(self, role: str, people: float) -> None:
        self.role.setCurrentIndex(self.role.findData(role))
        self.people.setValue(round(people))

    def _offer_hours(self) -> None:
        self.hours.setText(USUAL_HOURS.get(self.role.currentData(), ""))
        self.hours.setVisible(self.role.currentData() in USUAL_HOURS)

    def _submit(self) -> None:
        self.people.interpretText()
        self.submitted.emit(
            {"role": self.role.currentData(), "people": self.people.value(), "hours": self.hours.text().strip() or None}
        )


def add_fact(
    layer: QgsVectorLayer | None, shape: QgsGeometry, crs: QgsCoordinateReferenceSystem, values: dict[str, object]
) -> bool:
    """To `layer`, or to a new file. It takes the place of an earlier fact about the same people there."""
    layer = _new_layer() if layer is None else layer
    if not layer.isValid() or any(
        value and layer.fields().lookupField(name) < 0 for name, value in values.items() if name != "name"
    ):
        return False
    workspace.remember("known", layer.id())
    wants_points = layer.geometryType() == Qgis.GeometryType.Point
    shape = shape.pointOnSurface() if wants_points else shape if shape.area() else shape.buffer(1, 2)
    fact = QgsFeature(layer.fields())
    fact.setGeometry(moved(shape, crs, layer.crs(), layer.transformContext()).coerceToType(layer.wkbType())[0])
    for name, value in values.items():
        if (index := layer.fields().lookupField(name)) >= 0:
            fact.setAttribute(index, value)
    there = layer.getFeatures(QgsFeatureRequest(fact.geometry().boundingBox().buffered(1e-7)))
    same = [name for name in ("role", "hours") if layer.fields().lookupField(name) >= 0]
    earlier = [
        old.id()
        for old in there
        if all(old[name] == fact[name] or not (old[name] or fact[name]) for name in same)
        and old.geometry().hausdorffDistance(fact.geometry()) < 1e-6
    ]
    # The user's own unsaved edits stay theirs to save.
    was_edited = layer.isEditable()
    if not (was_edited or layer.startEditing()):
        return False
    added = layer.deleteFeatures(earlier) and layer.addFeature(fact)
    return bool(added and (was_edited or layer.commitChanges()))


def _new_layer() -> QgsVectorLayer:
    from ..styles import plain

    project, path = QgsProject.instance(), str(workspace.new_file("known", ".gpkg"))
    empty = QgsVectorLayer(f"MultiPolygon?crs=EPSG:4326&{FIELDS}", "", "memory")
    QgsVectorFileWriter.writeAsVectorFormatV3(
        empty, path, project.transformContext(), QgsVectorFileWriter.SaveVectorOptions()
    )
    layer = QgsVectorLayer(path, tr("What you know"))
    if layer.isValid():
        plain("areas")(layer)
        project.layerTreeRoot().insertLayer(0, project.addMapLayer(layer, False))
    return layer
