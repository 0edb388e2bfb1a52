"""Tells which column holds what, from the user's choice or else from its name."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from ...core.arrays import Floats
from ...core.data_files import data_rows
from ...core.errors import InputError
from ...core.layer import Layer, fields_like
from ...core.translation import tr

ROLES = ("measure", "x", "y", "shape", "time", "date", "cell", "value", "device", "part")
# What stands for a byte that the chosen encoding cannot read.
UNREADABLE = "\ufffd"


def plain(text: str) -> str:
    """Without case, accents and full-width forms."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)))
    return text.casefold()


def tokens(name: str) -> list[str]:
    return re.findall(f"[a-zа-я{UNREADABLE}]+", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))


@cache
def _pattern(role: str) -> re.Pattern[str]:
    """Words of an alphabet match whole tokens, and others match anywhere. An unreadable letter may be a vowel."""
    words = next(row["words"] for row in data_rows(__file__, "words.csv") if row["role"] == role).split()
    spelt = [word for word in words if re.fullmatch("[a-zа-я*_]+", word)]
    whole = "|".join(re.sub("[aeou]", f"[\\g<0>{UNREADABLE}]" if len(word) > 4 else "\\g<0>", word) for word in spelt)
    whole = f" (?:{whole}) ".replace("*", "[^ ]*").replace("_", " ")
    return re.compile("|".join([whole, *(word for word in words if word not in spelt)]))


def mentions(name: str, *roles: str) -> bool:
    text = f" {' '.join(tokens(name))} " + re.sub("[a-zа-я ]", "", plain(name))
    return any(_pattern(role).search(text) for role in roles)


def is_total(text: str) -> bool:
    """Whether a row's label starts or ends with a word for the whole, as in "Total" or "Both sexes"."""
    words = tokens(text) or text.split()
    return 0 < len(words) <= 5 and mentions(f"{words[0]} {words[-1]}", "total")


def role_of(name: str) -> str:
    """The first role with a word in the name, so "grid_x" is a coordinate. A total of something is a value."""
    roles = [role for role in ROLES if mentions(name, role)]
    words = set(tokens(name))
    numbers_things = words & {"id", "n", "num", "number"} and "device" not in roles and "count" not in words
    if "value" in roles and not {"measure", "x", "y"} & set(roles) and not numbers_things:
        return "value"
    return "date" if "date" in roles and "time" not in roles else roles[0] if roles else ""


def same_name(name: str, fields: Sequence[str]) -> str:
    """The field of that name, whatever its case and outer spaces; "" for none."""
    return next(iter(fields_like(name, fields)), "")


def named(layer: Layer, name: str) -> str:
    """The field that the user means by its name, or by its number from 1."""
    number = re.fullmatch(r"(?i)(?:field|column|col)?[ _]?(\d+)", name.strip())
    if not same_name(name, layer.fields) and number and 1 <= int(number[1]) <= len(layer.fields):
        return layer.fields[int(number[1]) - 1]
    layer.column(name)
    return same_name(name, layer.fields)


def candidates(fields: Sequence[str], role: str) -> list[str]:
    found = [name for name in fields if role_of(name) == role]
    if role in ("x", "y"):
        # Exports often give each place in several systems.
        for preferred in ("wgs", "lon|lng|lat", "mp|cent"):
            found = [name for name in found if re.search(preferred, name.lower())] or found
    if role in ("time", "date"):
        found = [name for name in found if not {"end", "to", "bis"} & set(tokens(name)) and "结束" not in name] or found
    return found


def choose(layer: Layer, role: str, chosen: str, label: str) -> str:
    """The chosen field, else the only one whose name fits the role, else ""."""
    found = [named(layer, chosen)] if chosen else candidates(layer.fields, role)
    if len(found) > 1:
        raise several(layer, found, label)
    return found[0] if found else ""


def sum_known(values: Floats) -> Floats:
    """Across columns; NaN where all are missing."""
    return np.where(np.isnan(values).all(axis=1), np.nan, np.nansum(values, axis=1))


def several(layer: Layer, fields: Sequence[str], label: str) -> InputError:
    return InputError(
        tr("Layer '{layer}' has several fields that could be meant: {fields}. Name one as '{label}'.").format(
            layer=layer.name, fields=", ".join(fields[:30]), label=label
        )
    )
