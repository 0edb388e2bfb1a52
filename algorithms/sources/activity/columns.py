"""Tells which column holds what, from the user's choice or else from its name."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ...core.errors import InputError
from ...core.layer import Layer, fields_like
from ...core.translation import tr


@cache
def _words() -> dict[str, list[str]]:
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        return {row["role"]: row["words"].split() for row in csv.DictReader(file)}


def _tokens(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name))
    return re.findall(r"[a-z]+", spaced.lower())


def mentions(name: str, role: str) -> bool:
    tokens = _tokens(name)
    return any(word in tokens if word.isascii() else word in name for word in _words()[role])


def role_of(name: str) -> str:
    """The first role with a word in the name, so "grid_x" is a coordinate. A total of something is a value."""
    tokens, roles = _tokens(name), [role for role in _words() if mentions(name, role)]
    if "value" in roles and not {"x", "y"} & set(roles) and not {"id", "n", "num", "number"} & set(tokens):
        return "value"
    return roles[0] if roles else ""


def same_name(name: str, fields: Sequence[str]) -> str:
    """The field of that name, whatever its case and outer spaces; "" for none."""
    return next(iter(fields_like(name, fields)), "")


def candidates(fields: Sequence[str], role: str) -> list[str]:
    found = [name for name in fields if role_of(name) == role]
    if role in ("x", "y"):
        # Exports often give each place in several systems.
        for preferred in ("wgs", "lon|lng|lat"):
            found = [name for name in found if re.search(preferred, name.lower())] or found
    if role in ("time", "date"):
        found = [name for name in found if "end" not in _tokens(name) and "结束" not in name] or found
    return found


def choose(layer: Layer, role: str, chosen: str, label: str, taken: Sequence[str] = ()) -> str:
    """The chosen field, else the only one whose name fits the role, else ""."""
    if chosen:
        layer.column(name := same_name(chosen, layer.fields) or chosen)
        return name
    found = candidates([name for name in layer.fields if name not in taken], role)
    if len(found) > 1:
        raise several(layer, found, label)
    return found[0] if found else ""


def several(layer: Layer, fields: Sequence[str], label: str) -> InputError:
    return InputError(
        tr("Layer '{layer}' has several fields that could be meant: {fields}. Name one as '{label}'.").format(
            layer=layer.name, fields=", ".join(fields[:30]), label=label
        )
    )
