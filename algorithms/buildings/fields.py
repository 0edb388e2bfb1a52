"""Recognises the floors, height and use fields of a buildings layer: by their names, if their values fit."""

from dataclasses import replace

import numpy as np

from ..core import parsing
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.translation import tr
from .settings import FLOORS, HEIGHT, USES, BuildingFields, fields_named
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


def find_fields(layer: Layer, chosen: BuildingFields, vocabulary: Vocabulary, journal: Journal) -> BuildingFields:
    """Only for a user who chose none of the three: one who chose some has left the others empty on purpose."""
    if chosen.floors or chosen.height or chosen.uses:
        return chosen
    floors, height = _measure(layer, FLOORS, 1, 60), _measure(layer, HEIGHT, 2, 200)
    uses = tuple(name for name in fields_named(layer.fields, USES) if _holds_uses(layer, name, vocabulary))
    if not uses and (unread := [name for name in fields_named(layer.fields, USES) if (layer.texts(name) != "").any()]):
        journal.info(
            tr(
                "Layer '{layer}', field '{field}' was not read, as few of its values are known uses. If it holds "
                "the use, choose it as a use field, and the log will list the values to map."
            ).format(layer=layer.name, field=unread[0])
        )
    roles = ((tr("floors"), floors), (tr("height in metres"), height), (tr("use"), ", ".join(uses)))
    if found := [f"{name} ({role})" for role, name in roles if name]:
        journal.assume(
            tr("No floors, height or use field was chosen for '{layer}', so these were read: {fields}.").format(
                layer=layer.name, fields="; ".join(found)
            )
        )
    return replace(chosen, floors=floors, height=height, uses=uses)
