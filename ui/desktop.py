"""What Inhabit adds to the QGIS window: a toolbar button, a menu and, once asked for, the panel."""

from typing import Any

from qgis.core import QgsSettings
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from ..algorithms.core.translation import tr
from .panel.dock import Panel
from .panel.launcher import Launcher

MENU = "&Inhabit"
PANEL_OPEN = "inhabit/panel_open"


class Desktop:
    def __init__(self, iface: Any, icon: QIcon) -> None:
        self._iface = iface
        self.launcher = Launcher(iface)
        self.panel: Panel | None = None
        self.toggle = QAction(icon, tr("Inhabit panel"), self.launcher)
        self.toggle.setObjectName("InhabitPanelAction")
        self.toggle.setCheckable(True)
        self.toggle.triggered.connect(self._show_panel)
        iface.addToolBarIcon(self.toggle)
        for action in (self.toggle, *self.launcher.actions.values()):
            iface.addPluginToMenu(MENU, action)
        # Open at first, so that a new user sees where to begin.
        if QgsSettings().value(PANEL_OPEN, True, type=bool):
            self._show_panel(True)

    def remove(self) -> None:
        self.launcher.runner.cancel()
        self._iface.removeToolBarIcon(self.toggle)
        for action in (self.toggle, *self.launcher.actions.values()):
            self._iface.removePluginMenu(MENU, action)
        if self.panel is not None:
            self.panel.blockSignals(True)
            self.panel.ask.close_down()
            self._iface.removeDockWidget(self.panel)
            # At once, not later: a reload would otherwise find two panels of one name.
            sip.delete(self.panel)
        sip.delete(self.launcher)

    def _show_panel(self, shown: bool) -> None:
        if self.panel is None:
            self.panel = Panel(self._iface, self.launcher)
            self._iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.panel)
            self.panel.visibilityChanged.connect(self.toggle.setChecked)
            self.panel.openedStateChanged.connect(_remember)
        self.panel.setUserVisible(shown)
        self.toggle.setChecked(shown)


def _remember(opened: bool) -> None:
    QgsSettings().setValue(PANEL_OPEN, opened)
