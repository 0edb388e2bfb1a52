"""Registers the toolbox and, in desktop QGIS, the panel with its menu and toolbar entries.

This file and what it imports at the top must load on Python 3.9, to say that it is too old.
"""

import platform
import sys
from typing import Any

from qgis.core import Qgis, QgsApplication, QgsMessageLog

from .algorithms.core.translation import tr
from .algorithms.engine.settings import OLDEST_PYTHON
from .ui.language import use_language


class InhabitPlugin:
    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.providers: list[Any] = []
        self.desktop: Any = None

    def initProcessing(self) -> None:
        if self.providers:
            return
        # The tools translate their titles as they are imported.
        use_language()
        from .processing_provider.models import ModelProvider
        from .processing_provider.provider import InhabitProvider

        self.providers = [InhabitProvider(), ModelProvider()]
        for provider in self.providers:
            QgsApplication.processingRegistry().addProvider(provider)

    def initGui(self) -> None:
        self.initProcessing()
        from .ui.desktop import Desktop

        self.desktop = Desktop(self.iface, self.providers[0].icon())

    def unload(self) -> None:
        if self.desktop is not None:
            self.desktop.remove()
            self.desktop = None
        while self.providers:
            QgsApplication.processingRegistry().removeProvider(self.providers.pop())


class UnsupportedPython:
    """Stands in for the plugin where the rest of it would stop at a syntax that Python does not know yet."""

    def __init__(self, iface: Any) -> None:
        use_language()
        fix = (
            tr("Install the current QGIS for macOS from qgis.org, which has a newer one.")
            if sys.platform == "darwin"
            else tr("Install a QGIS that is built with a newer one, such as that of conda-forge or Flatpak.")
        )
        message = tr("Inhabit needs Python 3.10 or newer, and this QGIS has Python {version}. {fix}")
        self.iface, self.message = iface, message.format(version=platform.python_version(), fix=fix)

    def initProcessing(self) -> None:
        QgsMessageLog.logMessage(self.message, "Inhabit", Qgis.MessageLevel.Critical)

    def initGui(self) -> None:
        self.iface.messageBar().pushMessage("Inhabit", self.message, Qgis.MessageLevel.Critical, 0)

    def unload(self) -> None:
        pass


def create_plugin(iface: Any) -> Any:
    return (UnsupportedPython if sys.version_info < OLDEST_PYTHON else InhabitPlugin)(iface)
