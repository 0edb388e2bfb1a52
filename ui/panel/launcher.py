"""Starts tools from the panel and the menu, and remembers the project's last estimate."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProject, QgsVectorLayer
from qgis.gui import QgsGui
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal, pyqtSlot
from qgis.PyQt.QtWidgets import QAction

from ...algorithms.core.translation import tr
from . import workspace
from .guess import guess_inputs
from .results import DAYS, degrees_of, fact, load_results, results, same_place
from .runner import Runner, registered

# Imported layers with other names start hidden, as together they would bury the buildings.
BASE_MAP = ("buildings", "zones", "roads", "aoi", "landuse")
DESTINATIONS = dict(zip(("OUTPUT", "SATURDAY", "SUNDAY"), DAYS, strict=True))
NAMES_A_FACT = re.compile(r"\((residents|pupils|staff|guests|visitors|event): \d")
WORKDAY = 1  # of DAY_TYPE


class Launcher(QObject):
    estimated = pyqtSignal(QgsVectorLayer)  # the result to show
    remembered = pyqtSignal()

    def __init__(self, iface: Any) -> None:
        super().__init__()
        self._iface, self.runner = iface, Runner(iface, self)
        # The user's choices in the panel, which overrule the last run and the guesses.
        self.chosen: dict[str, Any] = {}
        filled = tr("Opens the tool with this project's last settings, or with layers guessed from their names.")
        self.actions: dict[str, QAction] = {}
        self._add("sampletown", tr("Open the sample town"), tr("A synthetic town to try."), self._sample_town)
        self._add("residents", tr("Residents per building…"), filled, lambda: self._open_estimate("residents"))
        self._add("hourly", tr("People for every hour…"), filled, lambda: self._open_estimate("hourly"))
        self._add(
            "checksetup", tr("Check set-up…"), tr("Checks or installs the engine."), lambda: _open("checksetup", {})
        )
        QgsGui.historyProviderRegistry().entryUpdated.connect(self._note_dialog_run)

    def inputs(self) -> dict[str, Any]:
        """Those of the last run, or guesses if it had other buildings, under the user's choices in the panel."""
        project, last, guessed = QgsProject.instance(), workspace.last_run(), project_inputs()
        same_place = last and self.chosen.get("BUILDINGS", last.get("BUILDINGS")) == last.get("BUILDINGS")
        values = last if same_place and (project.mapLayer(str(last.get("BUILDINGS"))) or not guessed) else guessed
        if values.get("ZONES") != self.chosen.get("ZONES", values.get("ZONES")):
            values = {name: value for name, value in values.items() if name not in _fields_of("ZONES")}
        known = workspace.recalled_layer("known")
        return values | self.chosen | ({"KNOWN": known.id()} if known else {})

    def open_import(self, tool: str, name: str) -> None:
        """Its result is saved with the panel's other files, so that it is still there when the project is reopened."""
        values = {"OUTPUT": str(workspace.new_file(name, ".gpkg"))}
        if area := workspace.recall("area"):
            values["EXTENT"] = area
        _open(tool, values)

    def estimate_week(self) -> None:
        values, folder = self.inputs() | {"DAY_TYPE": WORKDAY}, workspace.folder()
        # A grid was measured on one kind of day, so it gives that day alone.
        days = {"OUTPUT": "day"} if values.get("ACTIVITY") else DESTINATIONS
        if values.get("ACTIVITY"):
            values["DAY_TYPE"] = self.inputs().get("DAY_TYPE", 0)
        files = {name: str(folder / f"{day}.gpkg") for name, day in days.items()}
        files |= {"ZONE_OUTPUT": str(folder / "zone totals.gpkg"), "REPORT": str(folder / "report.html")}

        def show(written: dict[str, Any]) -> None:
            corrected = [layer.id() for layer in results() if layer.source().startswith(str(folder / "corrected"))]
            QgsProject.instance().removeMapLayers(corrected)
            *layers, zones = load_results([written[name] for name in (*days, "ZONE_OUTPUT")])
            workspace.remember_run(self.runner.tool, self.inputs(), layers[0].id())
            workspace.remember("zones", zones.id())
            workspace.remember("report", written["REPORT"])
            self._announce(layers[0])

        self.runner.start("hourly", values | files, show)

    def update_day(self, shown: QgsVectorLayer) -> None:
        """Places the facts again in the last estimate's night, on the kind of day that is shown and on the others."""
        base, values, folder = workspace.recalled_layer("result"), self.inputs(), workspace.folder()
        if base is None or not same_place(base, shown) or "peak_hour" not in base.fields().names():
            notice = tr("The settings of this estimate are not known. Give its jobs or its grid again, and run.")
            _open("allocate", {"BUILDINGS": shown.id(), "KNOWN": values.get("KNOWN")}, notice)
            return
        takes = {definition.name() for definition in registered("allocate").parameterDefinitions()} - {"PLANNED"}
        values = {name: value for name, value in values.items() if name in takes} | {"BUILDINGS": base.id()}
        day = fact(base, "days") or DAYS[0]
        loaded = {fact(layer, "days") for layer in results()} - {day}
        days = {"OUTPUT": day} | {
            name: other for name, other in DESTINATIONS.items() if other in loaded and name != "OUTPUT"
        }
        files = {name: str(folder / f"corrected {day}.gpkg") for name, day in days.items()}
        wanted = fact(shown, "days")

        def show(written: dict[str, Any]) -> None:
            layers = load_results([written[name] for name in days])
            self._announce(next((layer for layer in layers if fact(layer, "days") == wanted), layers[0]))
            for warning in self.runner.log.warnings:
                if NAMES_A_FACT.search(warning):  # the others were given with the estimate
                    self.runner.tell(warning, Qgis.MessageLevel.Warning)

        self.runner.start("allocate", values | files | {"DAY_TYPE": DAYS.index(day) + 1}, show)

    def _announce(self, layer: QgsVectorLayer) -> None:
        self.estimated.emit(layer)
        self.remembered.emit()

    def _add(self, name: str, label: str, tip: str, start: Callable[[], None]) -> None:
        self.actions[name] = QAction(label, self)
        self.actions[name].setToolTip(tip)
        self.actions[name].triggered.connect(lambda: start())

    def _open_estimate(self, tool: str) -> None:
        values = self.inputs()
        guessed = values and not workspace.last_run()
        notice = tr("Inputs were guessed. Please check them, also under Advanced.") if guessed else ""
        _open(tool, values | {"REPORT": "TEMPORARY_OUTPUT"}, notice)

    # Declared without the signal's third argument, which PyQt cannot convert.
    @pyqtSlot("qlonglong", "QVariantMap")
    def _note_dialog_run(self, _: int, entry: dict[str, Any]) -> None:
        """Processing's history hears of every run from a dialog, also one that was opened from the toolbox."""
        tool, written = str(entry.get("algorithm_id")), entry.get("results") or {}
        if tool in ("inhabit:hourly", "inhabit:residents") and written:
            values = entry["parameters"]["inputs"]
            QTimer.singleShot(0, lambda: self._note_estimate(tool.partition(":")[2], values, written))
        elif tool == "inhabit:fromosm" and written:
            QTimer.singleShot(0, lambda: self._tidy(str(written["OUTPUT"])))

    def _note_estimate(self, tool: str, values: dict[str, Any], written: dict[str, Any]) -> None:
        def loaded(name: str) -> str:
            layers, result = QgsProject.instance().mapLayers(), str(written.get(name, ""))
            return next(
                (
                    key
                    for key, layer in layers.items()
                    if result and (key == result or layer.source().startswith(result))
                ),
                "",
            )

        self.chosen = {}
        workspace.remember_run(registered(tool), values, loaded("OUTPUT"))
        workspace.remember("zones", loaded("ZONE_OUTPUT"))
        workspace.remember("report", written.get("REPORT"))
        self.remembered.emit()

    def _sample_town(self) -> None:
        def show(written: dict[str, Any]) -> None:
            from processing.gui.Postprocessing import handleAlgorithmResults

            handleAlgorithmResults(self.runner.tool, self.runner.context, self.runner.log, written)
            self._tidy(written["OUTPUT"])
            self.runner.tell(tr("This town is synthetic. Next, press 'Estimate'."))

        self.runner.start("sampletown", {"OUTPUT": "TEMPORARY_OUTPUT"}, show)

    def _tidy(self, package: str) -> None:
        for node in QgsProject.instance().layerTreeRoot().findLayers():
            if node.layer() and node.layer().source().startswith(package):
                node.setItemVisibilityChecked(node.name() in BASE_MAP)
                if node.name() == "buildings":
                    self._iface.setActiveLayer(node.layer())
                    # After QGIS's own zoom to the first layers of a project.
                    QTimer.singleShot(200, partial(self._look_at, node.layerId()))

    def _look_at(self, layer_id: str) -> None:
        """A project that took degrees from its first layer would show the town squashed."""
        project = QgsProject.instance()
        if (layer := project.mapLayer(layer_id)) is None:
            return
        centre = degrees_of(layer).center()
        if project.crs().isGeographic() and all(
            same.source().startswith(layer.source().partition("|")[0]) for same in project.mapLayers().values()
        ):
            zone = (32601 if centre.y() >= 0 else 32701) + int(centre.x() + 180) // 6 % 60
            project.setCrs(QgsCoordinateReferenceSystem.fromEpsgId(zone))
        self._iface.zoomToActiveLayer()


def _fields_of(layer: str) -> set[str]:
    fields = (each for each in registered("hourly").parameterDefinitions() if each.type() == "field")
    return {each.name() for each in fields if each.parentLayerParameterName() == layer}


def _open(tool: str, values: dict[str, Any], notice: str = "") -> None:
    from processing.tools.general import createAlgorithmDialog

    dialog = createAlgorithmDialog(f"inhabit:{tool}", values)
    if notice:
        dialog.messageBar().pushMessage(notice, Qgis.MessageLevel.Info, 0)
    # Shown first, so that it is not modal; the loop keeps its Python half alive, as Processing's own menus do.
    dialog.show()
    dialog.exec()


def project_inputs() -> dict[str, Any]:
    nodes = QgsProject.instance().layerTreeRoot().findLayers()
    layers = [node.layer() for node in sorted(nodes, key=lambda node: not node.isVisible())]
    own = workspace.recalled_layer("known")
    return guess_inputs(
        [layer for layer in layers if isinstance(layer, QgsVectorLayer) and layer.isValid() and layer is not own]
    )
