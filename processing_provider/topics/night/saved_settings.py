"""How a run read its layers, kept in a model so that it reads other layers the same way."""

import json
from collections.abc import Mapping
from typing import Any

from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ...io.metadata import WRITTEN_FIELDS
from ...parameter import Definition
from ...run import Run
from ..buildings.parameters import BUILDINGS
from ..buildings.saving import saved_reading
from ..census.parameters import POPULATION_FIELD, ZONE_ID_FIELD
from .parameters import GRID_FIELD, SURVEY_FIELD

FIELDS = (POPULATION_FIELD, ZONE_ID_FIELD, SURVEY_FIELD, GRID_FIELD)
FACT = "reading"


def settings_to_save(run: Run, with_earlier_steps: bool = False) -> dict[str, Any]:
    earlier = dict(json.loads(run.layer(BUILDINGS).facts.get(FACT, "{}"))) if with_earlier_steps else {}
    earlier.pop(SURVEY_FIELD.name(), None)  # each step has its own, or none
    chosen = {field.name(): [run.field(field)] for field in FIELDS if run.has(field) and run.field(field)}
    return earlier | saved_reading(run) | chosen


def hand_on_settings(run: Run, with_earlier_steps: bool = False) -> None:
    """Leaves them in the output's metadata, for the model that a later step saves."""
    run.journal.facts[FACT] = json.dumps(settings_to_save(run, with_earlier_steps), ensure_ascii=False)


def saved_field(run: Run, field: Definition, saved: Mapping[str, Any], journal: Journal) -> str:
    """The field that the user chose, else the one of the model's training if this run's layer has it."""
    names = saved.get(field.name())
    if run.given(field) or not isinstance(names, list) or (layer := run.layer_of(field)) is None:
        return run.field(field)
    # An earlier estimate is no survey, even if it has the survey's name.
    ours = {"residents", "res_int"} & set(layer.facts.get(WRITTEN_FIELDS, "").splitlines())
    if name := next((name for name in names if name in layer.fields and name not in ours), ""):
        journal.assume(tr("These fields are read as in the model's training: {fields}.").format(fields=name))
    return str(name)
