"""The provider setting that names the engine's interpreter."""

from processing.core.ProcessingConfig import ProcessingConfig, Setting
from qgis.core import QgsSettings

from ..algorithms.core.translation import tr

NAME = "INHABIT_PYTHON"
_KEY = f"Processing/Configuration/{NAME}"


def register(group: str) -> None:
    setting = Setting(group, NAME, tr("Python for the engine (empty: the one in QGIS)"), "", valuetype=Setting.FILE)
    ProcessingConfig.addSetting(setting)
    setting.read()


def unregister() -> None:
    if NAME in ProcessingConfig.settings:
        ProcessingConfig.removeSetting(NAME)


def engine_python() -> str:
    """The chosen interpreter, or "" for the one in QGIS."""
    return str(QgsSettings().value(_KEY, "") or "")


def set_engine_python(python: str) -> None:
    ProcessingConfig.setSettingValue(NAME, python)
