"""The way from an empty project to an estimate, with what each step found."""

from html import escape
from typing import Any

from qgis.core import (
    Qgis,
    QgsDistanceArea,
    QgsExpression,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsSettings,
    QgsVectorLayer,
)
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import QTimer, QUrl
from qgis.PyQt.QtWidgets import QLabel, QVBoxLayout, QWidget

from ...algorithms.core.translation import tr
from .. import palette
from . import workspace
from .guess import population_field
from .launcher import Launcher
from .results import fact
from .widgets import button, rich_label, row

MOST_SUMMED = 50_000  # zones; more would hold up the window
BASE_MAP = "connections/xyz/items/OpenStreetMap/url"  # QGIS's own connection
FURTHER = ("AOI", "POI", "SCHOOLS", "JOBS", "ACTIVITY", "KNOWN", "PLANNED")


class Steps(QgsCollapsibleGroupBoxBasic):
    def __init__(self, iface: Any, launcher: Launcher) -> None:
        super().__init__(tr("Get an estimate"))
        self._canvas, self._launcher = iface.mapCanvas(), launcher
        self.buildings, self.zones, self.population = (
            _layers(tr("Buildings")),
            _layers(tr("Census")),
            QgsFieldComboBox(),
        )
        self.population.setAccessibleName(tr("Population field"))
        self.population.setAllowEmptyFieldName(True)
        self.found = {step: rich_label() for step in ("area", "buildings", "census", "estimate")}
        self.found["estimate"].setOpenExternalLinks(True)
        self.estimate = button(
            "estimate", tr("Estimate"), launcher.estimate_week, tr("Residents, and every hour of the week.")
        )
        self._base_map = button("basemap", tr("Add a map"), self._add_base_map, tr("OpenStreetMap, to find your area."))
        use_view = button("area", tr("Use this view"), self._use_view, tr("Imports keep what lies in the map's view."))
        osm = button(
            "fromosm",
            tr("OSM…"),
            lambda: launcher.open_import("fromosm", "openstreetmap"),
            tr("Import from OpenStreetMap"),
        )
        files = button(
            "footprints",
            tr("Files…"),
            lambda: launcher.open_import("footprints", "buildings"),
            tr("Import footprints from Google, Microsoft, Overture or a register"),
        )
        census = button("import_census", tr("Import…"), lambda: launcher.open_import("census", "census"))
        settings = button(
            "hourly", tr("Settings…"), launcher.actions["hourly"].trigger, launcher.actions["hourly"].toolTip()
        )
        town = button("sampletown", tr("No data yet? Open the sample town"), launcher.actions["sampletown"].trigger)
        self._town = town

        content = QWidget()  # the box would show every part of its own again when it unfolds
        QVBoxLayout(self).addWidget(content)
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        for part in (
            *(town, row(_title(1, tr("Area")), self._base_map, use_view), self.found["area"]),
            *(row(_title(2, tr("Buildings")), osm, files), self.buildings, self.found["buildings"]),
            *(
                row(_title(3, tr("Census")), census),
                row(self.zones, self.population, stretched=-1),
                self.found["census"],
            ),
            *(row(_title(4, tr("Estimate")), settings, self.estimate), self.found["estimate"]),
        ):
            column.addWidget(part)

        # Layers arrive in the project before they arrive in its tree.
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self.refresh)
        project = QgsProject.instance()
        for signal in (project.layersAdded, project.layersRemoved, project.readProject, launcher.remembered):
            signal.connect(self._refresh_soon)
        project.cleared.connect(self._forget)
        launcher.runner.busy_changed.connect(self._refresh_soon)
        for picker in (self.buildings, self.zones, self.population):
            picker.activated.connect(self._choose)
        self.refresh()

    def refresh(self) -> None:
        project, chosen = QgsProject.instance(), self._launcher.chosen
        for name in ("BUILDINGS", "ZONES"):
            if name in chosen and project.mapLayer(chosen[name]) is None:
                chosen.clear()
        values = self._launcher.inputs()
        buildings, zones = (project.mapLayer(str(values.get(name))) for name in ("BUILDINGS", "ZONES"))
        self.buildings.setLayer(buildings)
        self.zones.setLayer(zones)
        self.population.setLayer(zones)
        self.population.setField(values.get("POPULATION_FIELD", ""))
        further = [layer.name() for name in FURTHER if (layer := project.mapLayer(str(values.get(name))))]
        self.found["area"].setText(_muted(workspace.recall("area_size") or tr("Optional. It limits what is imported.")))
        self.found["buildings"].setText(_muted(_buildings_found(buildings, further)))
        self.found["census"].setText(_muted(_census_found(zones, self.population.currentField())))
        self.found["estimate"].setText(_estimate_found(workspace.recalled_layer("result")))
        ready = buildings is not None and bool(self.population.currentField())
        self.estimate.setEnabled(ready and not self._launcher.runner.is_busy)
        self._town.setVisible(buildings is None)
        self._base_map.setVisible(not project.count() and bool(QgsSettings().value(BASE_MAP)))

    def _refresh_soon(self, *_: object) -> None:
        self._soon.start(0)

    def _forget(self) -> None:
        self._launcher.chosen = {}
        self._refresh_soon()

    def _choose(self) -> None:
        layers = {"BUILDINGS": self.buildings.currentLayer(), "ZONES": self.zones.currentLayer()}
        chosen = {name: layer.id() for name, layer in layers.items() if layer is not None}
        if (zones := layers["ZONES"]) is not None:
            chosen["POPULATION_FIELD"] = (
                self.population.currentField() if self.sender() is not self.zones else population_field(zones)
            )
        self._launcher.chosen = chosen
        self.refresh()

    def _use_view(self) -> None:
        view, crs = self._canvas.extent(), self._canvas.mapSettings().destinationCrs()
        if not (crs.isValid() and QgsProject.instance().count()):
            self._launcher.runner.tell(tr("First add a map or a layer, and zoom to your area."))
            return
        ruler = QgsDistanceArea()
        ruler.setSourceCrs(crs, QgsProject.instance().transformContext())
        ruler.setEllipsoid("WGS84")
        west, south, east, north = view.xMinimum(), view.yMinimum(), view.xMaximum(), view.yMaximum()
        width, height = (
            ruler.measureLine(QgsPointXY(west, south), QgsPointXY(*end)) / 1000
            for end in ((east, south), (west, north))
        )
        workspace.remember("area", f"{west},{east},{south},{north} [{crs.authid() or crs.toWkt()}]")
        workspace.remember("area_size", tr("{width:,.1f} by {height:,.1f} km.").format(width=width, height=height))
        self.refresh()

    def _add_base_map(self) -> None:
        address = QUrl.toPercentEncoding(QgsSettings().value(BASE_MAP)).data().decode()
        layer = QgsRasterLayer(f"type=xyz&zmax=19&url={address}", "OpenStreetMap", "wms")
        layer.hueSaturationFilter().setSaturation(-80)
        QgsProject.instance().addMapLayer(layer)


def _title(number: int, text: str) -> QLabel:
    return QLabel(f"<b>{number}. {escape(text)}</b>")


def _muted(text: str) -> str:
    return f"<small>{escape(text)}</small>"


def _layers(name: str) -> QgsMapLayerComboBox:
    picker = QgsMapLayerComboBox()
    picker.setFilters(Qgis.LayerFilters(Qgis.LayerFilter.PolygonLayer | Qgis.LayerFilter.PointLayer))
    picker.setAllowEmptyLayer(True)
    picker.setAccessibleName(name)
    picker.setSizeAdjustPolicy(picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return picker


def _buildings_found(layer: QgsVectorLayer | None, further: list[str]) -> str:
    if layer is None:
        return tr("Import footprints, or add a layer of your own.")
    text = tr("{n:,} buildings.").format(n=layer.featureCount())
    return f"{text} {tr('Also used: {layers}.').format(layers=', '.join(dict.fromkeys(further)))}" if further else text


def _census_found(layer: QgsVectorLayer | None, field: str) -> str:
    if layer is None or not field:
        return tr("Import a census table or raster, or choose zones and their population field.")
    index = layer.fields().indexOf(field)
    if layer.featureCount() > MOST_SUMMED or not layer.fields().at(index).isNumeric():
        return tr("{n:,} zones.").format(n=layer.featureCount())
    people = layer.aggregate(Qgis.Aggregate.Sum, f"max({QgsExpression.quotedColumnRef(field)}, 0)")[0]
    return tr("{n:,} zones with {people:,.0f} people.").format(n=layer.featureCount(), people=people or 0)


def _estimate_found(layer: QgsVectorLayer | None) -> str:
    if layer is None:
        return _muted(tr("It takes a few seconds for a town."))
    report = workspace.recall("report")
    link = f' <a href="{escape(QUrl.fromLocalFile(report).toString())}">{escape(tr("Report"))}</a>' if report else ""
    return f"<small>{placed_text(layer)}{link}</small>"


def placed_text(layer: QgsVectorLayer) -> str:
    """As HTML. People whom the estimate could not place must not go unseen."""
    placed, unplaced = (float(fact(layer, name) or "nan") for name in ("placed_total", "unplaced_total"))
    if not unplaced >= 0.5:
        return escape(tr("All {placed:,.0f} residents are placed.").format(placed=placed)) if placed >= 0 else ""
    text = tr("{unplaced:,.0f} people of the census ({share:.0%}) are in no building, and are not counted.")
    text = text.format(unplaced=unplaced, share=unplaced / (placed + unplaced))
    return f'<b><font color="{palette.ALERT}">{escape(text)}</font></b>'
