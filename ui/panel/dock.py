"""The panel: the steps to an estimate, and questions on the map."""

from typing import Any

from qgis.core import QgsMapLayer, QgsProject, QgsVectorLayer
from qgis.gui import QgsDockWidget, QgsScrollArea
from qgis.PyQt.QtWidgets import QFrame, QProgressBar, QVBoxLayout, QWidget

from ...algorithms.core.translation import tr
from .ask import AskBox
from .launcher import Launcher
from .player import follows_clock
from .results import has_estimates, show_only
from .steps import Steps
from .widgets import button, row


class Panel(QgsDockWidget):
    def __init__(self, iface: Any, launcher: Launcher) -> None:
        super().__init__("Inhabit", iface.mainWindow())
        self.setObjectName("InhabitPanel")
        self.steps, self.ask, bar = Steps(iface, launcher), AskBox(iface, launcher), QProgressBar()
        progress = row(bar, button("cancel", tr("Cancel"), launcher.runner.cancel))
        scroll = QgsScrollArea()
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(QWidget())
        column = QVBoxLayout(scroll.widget())
        column.setContentsMargins(4, 4, 4, 4)
        for part in (progress, self.steps, self.ask):
            column.addWidget(part)
        column.addStretch(1)
        self.setWidget(scroll)
        self.setMinimumWidth(max(box.minimumSizeHint().width() for box in (self.steps, self.ask)) + 30)
        progress.hide()

        launcher.runner.busy_changed.connect(progress.setVisible)
        launcher.runner.busy_changed.connect(bar.reset)
        launcher.runner.progress_changed.connect(bar.setValue)
        launcher.estimated.connect(self._show_result)
        iface.currentLayerChanged.connect(self._follow_active)
        project = QgsProject.instance()
        project.layersAdded.connect(self._list_results)
        project.readProject.connect(self._choose_topmost)
        for signal in (launcher.remembered, project.readProject):  # the zones of the estimate are known only now
            signal.connect(self.ask.read_again)
        project.cleared.connect(self._start_afresh)
        self._list_results(list(project.mapLayers().values()))
        self.ask.choose(iface.activeLayer())

    def _list_results(self, added: list[QgsMapLayer]) -> None:
        everything = QgsProject.instance().mapLayers().values()
        self.ask.layers.setExceptedLayerList([layer for layer in everything if not has_estimates(layer)])
        for layer in sorted(filter(has_estimates, reversed(added)), key=follows_clock):  # a day has the most to tell
            self.ask.choose(layer)
            self.steps.setCollapsed(True)  # the answers need the room
        self.ask.follow_choice()

    def _show_result(self, layer: QgsVectorLayer) -> None:
        show_only(layer)
        self.ask.choose(layer)

    def _follow_active(self, layer: QgsMapLayer | None) -> None:
        if layer in QgsProject.instance().layerTreeRoot().checkedLayers():
            self.ask.choose(layer)

    def _choose_topmost(self) -> None:
        self.ask.choose(next(filter(has_estimates, QgsProject.instance().layerTreeRoot().checkedLayers()), None))

    def _start_afresh(self) -> None:
        self.ask.forget()
        self.steps.setCollapsed(False)
