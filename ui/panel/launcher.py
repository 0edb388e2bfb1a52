"""Starts tools from the panel."""

from collections.abc import Callable
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingFeedback,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QObject, QTimer
from qgis.PyQt.QtWidgets import QAction

from ...algorithms.core.translation import tr
from .guess import guess_inputs

# The sample town's other layers start hidden, as together they would bury the buildings.
TOWN_BASE_MAP = ("buildings", "zones", "roads", "aoi")
# A first run should show what it assumed, and the panel charts home, work and social apart.
EXTRAS: dict[str, object] = {"REPORT": "TEMPORARY_OUTPUT", "SPLIT_ACTIVITY": True}


class Launcher(QObject):
    def __init__(self, iface: Any) -> None:
        super().__init__()
        self._iface = iface
        # The running task only borrows its context and feedback.
        self._running: tuple[Any, ...] = ()
        guessed = tr("Opens the tool with layers and fields guessed from this project.")
        self.actions: dict[str, QAction] = {}
        self._add("sampletown", tr("Open the sample town"), tr("A synthetic town to try."), self._sample_town)
        self._add("residents", tr("Residents per building…"), guessed, lambda: _estimate("residents"))
        self._add("hourly", tr("People for every hour…"), guessed, lambda: _estimate("hourly"))
        self._add(
            "checksetup", tr("Check set-up…"), tr("Checks or installs the engine."), lambda: _open("checksetup", {})
        )

    def _add(self, name: str, label: str, tip: str, start: Callable[[], None]) -> None:
        self.actions[name] = QAction(label, self)
        self.actions[name].setToolTip(tip)
        self.actions[name].triggered.connect(lambda: start())

    def _sample_town(self) -> None:
        from processing.tools.dataobjects import createContext

        if self._running:
            return
        feedback = QgsProcessingFeedback()
        context = createContext(feedback)
        tool = QgsApplication.processingRegistry().createAlgorithmById("inhabit:sampletown")
        if tool is None:  # the task would crash QGIS
            raise RuntimeError("Inhabit's toolbox is not loaded.")
        task = QgsProcessingAlgRunnerTask(tool, {"OUTPUT": "TEMPORARY_OUTPUT"}, context, feedback)
        self._running = tool, context, feedback
        task.executed.connect(self._show_town)
        QgsApplication.taskManager().addTask(task)

    def _show_town(self, succeeded: bool, results: dict[str, Any]) -> None:
        from processing.gui.Postprocessing import handleAlgorithmResults

        (tool, context, feedback), self._running = self._running, ()
        if not succeeded:
            self._iface.messageBar().pushMessage("Inhabit", feedback.textLog().strip(), Qgis.MessageLevel.Critical)
            return
        before = set(QgsProject.instance().mapLayers())
        handleAlgorithmResults(tool, context, feedback, results)
        for node in QgsProject.instance().layerTreeRoot().findLayers():
            if node.layerId() not in before:
                node.setItemVisibilityChecked(node.name() in TOWN_BASE_MAP)
                if node.name() == "buildings":
                    self._iface.setActiveLayer(node.layer())
                    # After QGIS's own zoom to the first layers of a project.
                    QTimer.singleShot(200, self._iface.zoomToActiveLayer)
        message = tr("This town is synthetic. Next, press 'Residents per building…' or 'People for every hour…'.")
        self._iface.messageBar().pushMessage("Inhabit", message, Qgis.MessageLevel.Info, 10)


def _estimate(tool: str) -> None:
    values = project_inputs()
    notice = tr("Inputs were guessed. Please check them, also under Advanced.") if values else ""
    _open(tool, values | EXTRAS, notice)


def _open(tool: str, values: dict[str, object], notice: str = "") -> None:
    from processing.tools.general import createAlgorithmDialog

    dialog = createAlgorithmDialog(f"inhabit:{tool}", values)
    if notice:
        dialog.messageBar().pushMessage(notice, Qgis.MessageLevel.Info, 0)
    # Shown first, so that it is not modal; the loop keeps its Python half alive, as Processing's own menus do.
    dialog.show()
    dialog.exec()


def project_inputs() -> dict[str, object]:
    nodes = QgsProject.instance().layerTreeRoot().findLayers()
    layers = [node.layer() for node in sorted(nodes, key=lambda node: not node.isVisible())]
    return guess_inputs([layer for layer in layers if isinstance(layer, QgsVectorLayer) and layer.isValid()])
