"""The Inhabit toolbox."""

import importlib
import pkgutil
from pathlib import Path

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from . import engine_setting, overpass_setting, tools
from .tool import Tool

ICON = str(Path(__file__).parents[1] / "ui" / "icons" / "inhabit.svg")


class InhabitProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "inhabit"

    def name(self) -> str:
        return "Inhabit"

    def icon(self) -> QIcon:
        return QIcon(ICON)

    def svgIconPath(self) -> str:
        return ICON

    def load(self) -> bool:
        engine_setting.register(self.name())
        overpass_setting.register(self.name())
        self.refreshAlgorithms()
        return True

    def unload(self) -> None:
        engine_setting.unregister()
        overpass_setting.unregister()

    def loadAlgorithms(self) -> None:
        for entry in pkgutil.iter_modules(tools.__path__):
            module = importlib.import_module(f"{tools.__name__}.{entry.name}")
            for member in vars(module).values():
                if isinstance(member, type) and issubclass(member, Tool) and member.__module__ == module.__name__:
                    self.addAlgorithm(member())
