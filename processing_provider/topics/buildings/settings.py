"""From a run's parameters to BuildingSettings."""

from typing import Any

from ....algorithms.buildings.settings import BuildingSettings
from ....algorithms.buildings.uses.mapping import read_mapping
from ....algorithms.buildings.uses.text import key
from ...run import Run
from ..preset import PRESET
from . import parameters as p

# Each parameter fills the setting that has its name in lower case.
ONE_FIELD = (p.FLOORS_FIELD, p.HEIGHT_FIELD, p.AREA_FIELD, p.DWELLINGS_FIELD)
SEVERAL_FIELDS = (p.USE_FIELDS, p.AOI_FIELDS, p.POI_FIELDS)
NUMBERS = (p.METRES_PER_FLOOR, p.AOI_THRESHOLD)
FLAGS = (p.FIND_FIELDS, p.COUNT_OVERLAPS_ONCE)


def read_settings(run: Run, as_published: bool | None = None) -> BuildingSettings:
    readers = (
        (ONE_FIELD, run.field),
        (SEVERAL_FIELDS, lambda parameter: tuple(run.fields(parameter))),
        (NUMBERS, run.number),
        (FLAGS, run.flag),
    )
    values: dict[str, Any] = {each.name().lower(): read(each) for group, read in readers for each in group}
    published = bool(run.choice(PRESET)) if as_published is None else as_published
    values["heights_in_feet"] = (None, False, True)[run.choice(p.HEIGHT_UNIT)]
    return BuildingSettings(**values, use_map=read_use_mapping(run), weigh_evidence=not published)


def read_use_mapping(run: Run) -> tuple[tuple[str, str], ...]:
    """Where both name a value, USE_MAP overrides USE_TABLE."""
    typed = [(value, name) for value, name in run.matrix(p.USE_MAP)] if run.given(p.USE_MAP) else []
    table, taken = run.optional_layer(p.USE_TABLE, shapes=False), {key(value) for value, _ in typed}
    filed = [] if table is None else [row for row in read_mapping(table) if key(row[0]) not in taken]
    return (*filed, *typed)
