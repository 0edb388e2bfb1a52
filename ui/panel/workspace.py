"""What the project remembers of the panel's work: its folder, its area and its last estimate."""

import json
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProject
from qgis.PyQt.QtCore import QStandardPaths

SCOPE = "inhabit"


def recall(key: str) -> Any:
    text = QgsProject.instance().readEntry(SCOPE, key)[0]
    return json.loads(text) if text else None


def remember(key: str, value: Any) -> None:
    QgsProject.instance().writeEntry(SCOPE, key, json.dumps(value, default=str))


def recalled_layer(key: str) -> QgsMapLayer | None:
    return QgsProject.instance().mapLayer(recall(key) or "")


def folder() -> Path:
    """Beside the project's file. Before it has one, among the user's documents: temporary files end with QGIS."""
    project = QgsProject.instance()
    if project.absolutePath():
        path = Path(project.absolutePath(), f"{project.baseName()}_inhabit")
    elif not (path := Path(recall("folder") or "")).is_absolute():
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        path = Path(documents, "Inhabit", datetime.now().strftime("%Y-%m-%d %H.%M.%S"))
        remember("folder", str(path))
    path.mkdir(parents=True, exist_ok=True)
    return path


def new_file(name: str, suffix: str) -> Path:
    stem = "".join(letter if letter.isalnum() or letter in " -_" else " " for letter in name)
    paths = (folder() / f"{' '.join(stem.split())}{f' {n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


def remember_run(tool: Any, values: dict[str, Any], result: str) -> None:
    """The inputs of an estimate, and the layer that it wrote. Layers go by id, which survives a moved project."""
    ids = {layer.source(): layer.id() for layer in QgsProject.instance().mapLayers().values()}
    inputs = {}
    for definition in tool.parameterDefinitions():
        value = values.get(definition.name())
        if isinstance(value, dict):  # a selection, which is not saved with the project
            value = value.get("source")
        if not definition.isDestination() and value not in (None, "", []):
            inputs[definition.name()] = _layer_id(value, ids) if definition.type() in ("source", "raster") else value
    remember("run", inputs)
    remember("result", result)


def last_run() -> dict[str, Any]:
    return dict(recall("run") or {})


def _layer_id(source: Any, ids: dict[str, str]) -> Any:
    """Processing's history may put the provider's name before a source."""
    return ids.get(str(source)) or ids.get(str(source).partition("://")[2]) or source
