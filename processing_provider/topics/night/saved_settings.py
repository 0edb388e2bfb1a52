"""How a run read its layers, kept in a model so that it reads other layers the same way."""

import json
from collections.abc import Mapping
from typing import Any

from ....algorithms.buildings.fields import find_fields
from ....algorithms.buildings.settings import BuildingFields
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ...io.metadata import OUR_FIELDS
from ...run import Run
from ..buildings.reading import read_use_mapping, read_vocabulary

# Each field parameter, and the layer that it belongs to.
FIELDS = {
    **dict.fromkeys(("FLOORS_FIELD", "HEIGHT_FIELD", "AREA_FIELD", "USE_FIELDS", "SURVEY_FIELD"), "BUILDINGS"),
    **dict.fromkeys(("POPULATION_FIELD", "ZONE_ID_FIELD"), "ZONES"),
    "AOI_FIELDS": "AOI",
    "POI_FIELDS": "POI",
    "GRID_FIELD": "GRID",
}
NUMBERS = ("METRES_PER_FLOOR", "AOI_THRESHOLD")
FLAGS = ("FIND_FIELDS", "COUNT_OVERLAPS_ONCE")  # both are on by default
ROLES = (("FLOORS_FIELD", "HEIGHT_FIELD"), ("USE_FIELDS",))  # the parameters of each say the same thing
FACT = "reading"


def settings_to_save(run: Run) -> dict[str, Any]:
    """A tool that does not describe buildings has those settings from the steps before it."""
    describes = run.tool.parameterDefinition("USE_MAP") is not None
    return _own_settings(run) if describes else _handed_on(run) | _chosen_fields(run)


def hand_on_settings(run: Run, with_earlier_steps: bool = False) -> None:
    """Leaves them in the output's metadata, for the model that a later step saves."""
    earlier = _handed_on(run) if with_earlier_steps else {}
    earlier.pop("SURVEY_FIELD", None)  # each prior has its own, or none
    run.journal.facts[FACT] = json.dumps(earlier | _own_settings(run), ensure_ascii=False)


def adopt_settings(run: Run, saved: Mapping[str, Any], as_published: bool, journal: Journal) -> None:
    """Fills the parameters that the user left alone."""
    adopted: dict[str, Any] = {"PRESET": int(as_published)}
    if saved.get("COUNT_OVERLAPS_ONCE") is False:
        adopted["COUNT_OVERLAPS_ONCE"] = False
    if saved.get("FIND_FIELDS") is False and not any(saved.get(name) for role in ROLES for name in role):
        adopted["FIND_FIELDS"] = False
    for name in NUMBERS:
        if isinstance(value := saved.get(name), float) and value > 0 and _at_default(run, name):
            adopted[name] = value
    if isinstance(cells := saved.get("USE_MAP"), list) and not run.given("USE_MAP") and not run.given("USE_TABLE"):
        adopted["USE_MAP"] = [str(cell) for cell in cells]
    run.parameters = {**run.parameters, **adopted}

    same = _same_fields(run, saved)
    if same:
        names = ", ".join(field for fields in same.values() for field in fields)
        journal.assume(tr("These fields are read as in the model's training: {fields}.").format(fields=names))
    _choose(run, same)
    if stand_ins := _stand_ins(run, saved):
        names = ", ".join(field for fields in stand_ins.values() for field in fields)
        journal.assume(
            tr("The layer lacks some fields of the model's training, so these are read instead: {fields}.").format(
                fields=names
            )
        )
        _choose(run, stand_ins)


def _handed_on(run: Run) -> dict[str, Any]:
    return dict(json.loads(run.layer("BUILDINGS").facts.get(FACT, "{}")))


def _chosen_fields(run: Run) -> dict[str, Any]:
    return {name: fields for name in FIELDS if (fields := run.fields(name))}


def _own_settings(run: Run) -> dict[str, Any]:
    saved = _chosen_fields(run)
    saved |= {name: run.number(name) for name in NUMBERS if not _at_default(run, name)}
    saved |= {name: False for name in FLAGS if not run.flag(name)}
    if mapping := read_use_mapping(run):
        saved["USE_MAP"] = [cell for row in mapping for cell in row]
    return saved


def _at_default(run: Run, name: str) -> bool:
    return bool(run.number(name) == run.tool.parameterDefinition(name).defaultValue())


def _choose(run: Run, chosen: Mapping[str, list[str]]) -> None:
    values = {name: fields if name.endswith("FIELDS") else fields[0] for name, fields in chosen.items()}
    run.parameters = {**run.parameters, **values}


def _same_fields(run: Run, saved: Mapping[str, Any]) -> dict[str, list[str]]:
    """The saved fields that this run's layers have."""
    run.layer("BUILDINGS")  # read first, as the first layer fixes the run's metric CRS
    same = {}
    for name, parent in FIELDS.items():
        if isinstance(saved.get(name), list) and not run.given(name) and run.given(parent):
            layer = run.layer(parent)
            # An earlier estimate is no survey, even if it has the survey's name.
            ours = {"residents", "res_int"} & set(layer.facts.get(OUR_FIELDS, "").splitlines())
            same[name] = [field for field in saved[name] if field in layer.fields and field not in ours]
    return {name: fields for name, fields in same.items() if fields}


def _stand_ins(run: Run, saved: Mapping[str, Any]) -> dict[str, list[str]]:
    """Fields recognised by name, for the floors or the uses that the model had and this run still lacks."""
    lacking = [name for role in ROLES if any(map(saved.get, role)) and not any(map(run.given, role)) for name in role]
    if not lacking or not run.flag("FIND_FIELDS"):
        return {}
    found = find_fields(run.layer("BUILDINGS"), BuildingFields(), read_vocabulary(run), Journal())
    fields = {"FLOORS_FIELD": (found.floors,), "HEIGHT_FIELD": (found.height,), "USE_FIELDS": found.uses}
    return {name: list(fields[name]) for name in lacking if any(fields[name])}
