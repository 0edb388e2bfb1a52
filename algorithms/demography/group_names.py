"""Field names for population groups, and the record by which later tools find them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass

from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.translation import tr

NAME_LENGTH = 10  # a Shapefile's limit
MOST_GROUPS = 99  # so that "g99_h14" leaves room for a suffix


@dataclass(frozen=True)
class GroupName:
    label: str  # as the user knows it
    field: str  # its residents: g_age75
    hour_prefix: str  # g1, for g1_h00 to g1_h23

    @property
    def hour_fields(self) -> list[str]:
        return [f"{self.hour_prefix}_h{hour:02d}" for hour in range(24)]


def name_groups(labels: Sequence[str], taken: Iterable[str] = ()) -> list[GroupName]:
    """Short ASCII names that differ from each other and from `taken`, whatever the case."""
    if len(labels) > MOST_GROUPS:
        raise InputError(
            tr("{n} group fields were chosen. Choose at most {limit}.").format(n=len(labels), limit=MOST_GROUPS)
        )
    used, names = {name.lower() for name in taken}, []
    for number, label in enumerate(labels, 1):
        stem = "g_" + (re.sub("[^a-z0-9]+", "_", label.lower()).strip("_") or str(number))
        field, attempt = stem[:NAME_LENGTH].rstrip("_"), 1
        while field in used:
            attempt += 1
            field = stem[: NAME_LENGTH - len(f"_{attempt}")].rstrip("_") + f"_{attempt}"
        used.add(field)
        names.append(GroupName(label, field, f"g{number}"))
    return names


def record_groups(names: Sequence[GroupName], journal: Journal) -> None:
    journal.facts["groups"] = json.dumps([asdict(name) for name in names], ensure_ascii=False)


def groups_in(facts: Mapping[str, str]) -> list[GroupName]:
    """The recorded groups; none if the record was edited into something else."""
    try:
        return [
            GroupName(str(entry["label"]), str(entry["field"]), str(entry["hour_prefix"]))
            for entry in json.loads(facts.get("groups", "[]"))
        ]
    except (ValueError, TypeError, KeyError):
        return []


def recorded_groups(layer: Layer) -> list[GroupName]:
    """The groups in an earlier output. A format that keeps no metadata still has the names, in order."""
    if "groups" in layer.facts:
        return [name for name in groups_in(layer.facts) if name.field in layer.fields]
    if "residents" not in layer.fields:
        return []
    ours = [field for field in layer.fields[layer.fields.index("residents") :] if field.startswith("g_")]
    return [GroupName(field[2:], field, f"g{number}") for number, field in enumerate(ours, 1)]


def earlier_group_fields(layer: Layer) -> list[str]:
    """The fields that a new run on an earlier output makes stale."""
    return [field for name in recorded_groups(layer) for field in (name.field, *name.hour_fields)]
