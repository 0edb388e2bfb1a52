"""Recognises the floors, height and use fields of a buildings layer: by their names, if their values fit."""

from dataclasses import replace

import numpy as np

from ..core import parsing
from ..core.journal import Journal
from ..core.layer import Layer
from .settings import FLOORS, HEIGHT, USES, BuildingFields, BuildingSettings, fields_named
from .uses.vocabulary import Vocabulary

MOST_CATEGORIES = 2_000  # a field with more holds names or ids


def _measure(layer: Layer, names: str, lowest: float, highest: float) -> str:
    for name in fields_named(layer.fields, names):
        parsed = parsing.parse(layer.column(name), str, "small")
        stated = parsed.values[parsed.values > 0]
        if len(stated) > len(parsed.stray) and lowest <= np.median(stated) <= highest:
            return name
    return ""


def _holds_uses(layer: Layer, name: str, vocabulary: Vocabulary) -> bool:
    texts = layer.texts(name)
    if len(texts.categories) > MOST_CATEGORIES:
        return False
    kinds = np.array([vocabulary.kind_of(value, "own", name) or "" for value in texts.categories])
    rows = np.bincount(texts.codes, minlength=len(kinds))
    return bool(rows[~np.isin(kinds, ["", "unknown"])].sum() > rows[kinds == ""].sum())


def complete_fields(
    layer: Layer, chosen: BuildingSettings, vocabulary: Vocabulary
) -> tuple[BuildingSettings, dict[str, tuple[str, ...]], dict[str, tuple[str, ...]]]:
    """The settings with fields found by name; those fields; and the ones left unread. Both by what they hold."""
    if not chosen.find_fields or chosen.floors_field or chosen.height_field or chosen.use_fields:
        return chosen, {}, {}
    floors, height = _measure(layer, FLOORS, 1, 60), _measure(layer, HEIGHT, 2, 200)
    uses = tuple(name for name in fields_named(layer.fields, USES) if _holds_uses(layer, name, vocabulary))
    unread = tuple(name for name in fields_named(layer.fields, USES) if not uses and (layer.texts(name) != "").any())
    found = {"floors": (floors,), "height": (height,), "use": uses}
    settings = replace(chosen, floors_field=floors, height_field=height, use_fields=uses)
    return settings, {role: names for role, names in found.items() if any(names)}, {"use": unread} if unread else {}


def find_fields(layer: Layer, chosen: BuildingFields, vocabulary: Vocabulary, journal: Journal) -> BuildingFields:
    found = complete_fields(layer, BuildingSettings(), vocabulary)[0]
    return BuildingFields(found.floors_field, found.height_field, "", found.use_fields)
