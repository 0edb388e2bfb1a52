"""The panel: from the sample town, through the two main tools, to exploring their results."""

from typing import Any

from qgis.core import Qgis, QgsApplication, QgsMapLayer, QgsProject, QgsVectorLayer
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsDockWidget, QgsMapLayerComboBox, QgsScrollArea
from qgis.PyQt.QtWidgets import QFrame, QGroupBox, QHBoxLayout, QLabel, QPushButton, QToolButton, QVBoxLayout, QWidget

from ...algorithms.core.translation import tr
from .launcher import Launcher
from .player import Player, follows_clock
from .selection import SelectionView
from .totals import has_estimates


class Panel(QgsDockWidget):
    def __init__(self, iface: Any, launcher: Launcher) -> None:
        super().__init__("Inhabit", iface.mainWindow())
        self.setObjectName("InhabitPanel")
        self._iface = iface
        self.player = Player(iface.mapCanvas())
        self.selection = SelectionView()
        self.layers = QgsMapLayerComboBox()
        self.layers.setFilters(Qgis.LayerFilter.VectorLayer)
        self.layers.setAccessibleName(tr("Result layer"))
        self._hint = QLabel(tr("Run an estimate, or open a saved result, to explore it here."))
        self._hint.setWordWrap(True)
        self._select = QToolButton()
        self._select.setIcon(QgsApplication.getThemeIcon("/mActionSelectRectangle.svg"))
        self._select.setToolTip(tr("Select buildings"))

        scroll = QgsScrollArea()
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(QWidget())
        column = QVBoxLayout(scroll.widget())
        column.addWidget(_start_box(launcher))
        column.addWidget(self._explore_box())
        column.addStretch(1)
        self.setWidget(scroll)
        self.setMinimumWidth(scroll.widget().minimumSizeHint().width() + 20)

        self._select.clicked.connect(self._start_selecting)
        self.layers.layerChanged.connect(self._explore)
        self.player.slider.valueChanged.connect(self.selection.set_hour)
        self.selection.chart.hour_clicked.connect(self.player.slider.setValue)
        self.selection.set_hour(self.player.slider.value())
        iface.currentLayerChanged.connect(self._choose)
        QgsProject.instance().layersAdded.connect(self._list_results)
        QgsProject.instance().readProject.connect(self._choose_topmost)
        self._list_results(list(QgsProject.instance().mapLayers().values()))
        self._choose(iface.activeLayer())

    def _explore_box(self) -> QGroupBox:
        box = QGroupBox(tr("Explore"))
        choice = QHBoxLayout()
        choice.addWidget(self.layers, 1)
        choice.addWidget(self._select)
        column = QVBoxLayout(box)
        column.addWidget(self._hint)
        column.addLayout(choice)
        column.addWidget(self.player)
        column.addWidget(self.selection)
        return box

    def _list_results(self, added: list[QgsMapLayer]) -> None:
        everything = QgsProject.instance().mapLayers().values()
        self.layers.setExceptedLayerList([layer for layer in everything if not has_estimates(layer)])
        for layer in sorted(added, key=follows_clock):  # of several, a day has the most to explore
            self._choose(layer)
        self._explore(self.layers.currentLayer())

    def _choose_topmost(self) -> None:
        shown = QgsProject.instance().layerTreeRoot().checkedLayers()
        self._choose(next(filter(has_estimates, shown), None))

    def _choose(self, layer: QgsMapLayer | None) -> None:
        if has_estimates(layer):
            self.layers.setLayer(layer)

    def _explore(self, layer: QgsVectorLayer | None) -> None:
        layer = layer if has_estimates(layer) else None
        self._hint.setVisible(layer is None)
        for widget in (self.layers, self._select, self.selection):
            widget.setVisible(layer is not None)
        self.player.setVisible(follows_clock(layer))
        if follows_clock(layer):
            self.player.adopt(layer)
        self.selection.set_layer(layer)

    def _start_selecting(self) -> None:
        self._iface.setActiveLayer(self.layers.currentLayer())
        self._iface.actionSelectRectangle().trigger()


def _start_box(launcher: Launcher) -> QGroupBox:
    box = QgsCollapsibleGroupBoxBasic(tr("Estimate"))  # folds away, to leave the chart room on a small screen
    column = QVBoxLayout(box)
    for name, action in launcher.actions.items():
        button = QPushButton(action.text())
        button.setObjectName(name)
        button.setToolTip(action.toolTip())
        button.clicked.connect(action.trigger)
        column.addWidget(button)
    return box
