"""How a run read its buildings, as a model keeps it so that it reads other layers the same way."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ....algorithms.buildings.settings import RECOMMENDED, BuildingSettings
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ...run import Run
from .parameters import USE_MAP
from .settings import FLAGS, NUMBERS, ONE_FIELD, SEVERAL_FIELDS, read_settings


def saved_reading(run: Run) -> dict[str, Any]:
    """What differs from the defaults, under the parameters' names. Fields are lists, and the mapping is its cells."""
    settings, saved = read_settings(run), {}
    for parameter in (*ONE_FIELD, *SEVERAL_FIELDS, *NUMBERS, *FLAGS):
        name = parameter.name()
        if (value := getattr(settings, name.lower())) != getattr(RECOMMENDED, name.lower()):
            saved[name] = [value] if parameter in ONE_FIELD else list(value) if isinstance(value, tuple) else value
    if settings.use_map:
        saved[USE_MAP.name()] = [cell for row in settings.use_map for cell in row]
    return saved


def adopt_reading(run: Run, settings: BuildingSettings, saved: Mapping[str, Any], journal: Journal) -> BuildingSettings:
    """Fills the settings that the user left alone. A saved field counts only if this run's layer has it."""
    adopted: dict[str, Any] = {}
    same: list[str] = []
    lacking = False
    for parameter in (*ONE_FIELD, *SEVERAL_FIELDS, *NUMBERS, *FLAGS):
        name, value = parameter.name().lower(), saved.get(parameter.name())
        if getattr(settings, name) != (default := getattr(RECOMMENDED, name)):
            continue
        if isinstance(default, bool | float):
            if type(value) is type(default) and (value is False or value > 0):
                adopted[name] = value
        elif isinstance(value, list) and (layer := run.layer_of(parameter)) is not None:
            fields = [field for field in value if field in layer.fields]
            same, lacking = same + fields, lacking or not fields
            if fields:
                adopted[name] = fields[0] if parameter in ONE_FIELD else tuple(fields)
    if lacking:
        adopted.pop("find_fields", None)  # others of the usual names may stand in
    if isinstance(cells := saved.get(USE_MAP.name()), list) and not settings.use_map:
        adopted["use_map"] = tuple(zip(map(str, cells[::2]), map(str, cells[1::2]), strict=False))
    if same:
        journal.assume(tr("These fields are read as in the model's training: {fields}.").format(fields=", ".join(same)))
    return replace(settings, **adopted)
