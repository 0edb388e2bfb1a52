"""The provider setting that names the server from which OpenStreetMap data is downloaded."""

from processing.core.ProcessingConfig import ProcessingConfig, Setting
from qgis.core import QgsSettings

from ..algorithms.core.translation import tr

NAME = "INHABIT_OVERPASS"
DEFAULT = "https://overpass-api.de/api/interpreter"


def register(group: str) -> None:
    setting = Setting(group, NAME, tr("Overpass server for OpenStreetMap downloads"), DEFAULT)
    ProcessingConfig.addSetting(setting)
    setting.read()


def unregister() -> None:
    if NAME in ProcessingConfig.settings:
        ProcessingConfig.removeSetting(NAME)


def overpass_server() -> str:
    return str(QgsSettings().value(f"Processing/Configuration/{NAME}", "") or "").strip() or DEFAULT
