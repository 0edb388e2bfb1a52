"""The chains in models/, as a toolbox of their own: a model can be read only once its tools are registered."""

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingModelAlgorithm, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..algorithms.core import translation
from ..algorithms.core.translation import tr
from .provider import ICON

FOLDER = Path(__file__).parents[1] / "models"
# The entries of a model file that people read. The names of a model and its outputs are ids, and stay English.
TEXT_KEYS = ("description", "component_description", "help", "ALG_DESC")


class ModelProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "inhabitmodels"

    def name(self) -> str:
        return tr("Inhabit models")

    def icon(self) -> QIcon:
        return QIcon(ICON)

    def svgIconPath(self) -> str:
        return ICON

    def loadAlgorithms(self) -> None:
        for path in sorted(FOLDER.glob("*.model3")):
            model = QgsProcessingModelAlgorithm()
            if model.fromFile(str(path)):
                model.loadVariant(_translated(model.toVariant()))
                self.addAlgorithm(model)


def _translated(entry: Any, key: str = "") -> Any:
    if isinstance(entry, dict) and key != "outputs":
        return {name: _translated(value, key if key == "help" else name) for name, value in entry.items()}
    if key == "options" and isinstance(entry, list):
        return [translation.tr(option) for option in entry]
    return translation.tr(entry) if key in TEXT_KEYS and isinstance(entry, str) else entry
