"""Connects tr() to the translations in i18n/."""

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QTranslator

from ..algorithms.core.translation import use_translator

CONTEXT = "Inhabit"
FOLDER = Path(__file__).parents[1] / "i18n"
# QGIS names Chinese by its script, Qt's files by the country.
ALIASES = {"zh-Hans": "zh_CN", "zh_Hans": "zh_CN", "zh": "zh_CN"}


def use_language(language: str = "", folder: Path = FOLDER) -> None:
    """Speak QGIS's language where there is a translation. Call it before the tools are imported."""
    language = language or QgsApplication.instance().translation() or QgsApplication.locale()
    translator = QTranslator()
    if translator.load(f"inhabit_{ALIASES.get(language, language)}", str(folder)):
        # Encoded here because PyQt would take the source text as ASCII.
        use_translator(lambda text: translator.translate(CONTEXT, text.encode()) or text)
    else:
        use_translator(str)
