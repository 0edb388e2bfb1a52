"""What a field holds, as far as its name tells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ...core.data_files import data_rows
from .text import key

SHAPEFILE_NAME = 10  # characters


@dataclass(frozen=True)
class Named:
    """The roles of a use field: `use` is one whatever its values, and `likely_use` only if they are known.

    A `broad_use` only fills the gaps of others, and an `actual_use` overrules them. A `last_use` is read if no other
    is found, and a `tag` or `actual_tag` beside OpenStreetMap's `building`.
    A `state` says whether the building stands and can be lived in.
    """

    role: str = ""
    codes: str = ""  # the code list that its values follow


@cache
def _rows() -> list[dict[str, str]]:
    return data_rows(__file__, "field_names.csv")


def _is(field: str, name: str) -> bool:
    if name.startswith("~"):
        return bool(re.fullmatch(name[1:], field.strip().lower()))
    # In a cut name the gaps count: nombre_d_e is of floors, and nombre_de_ of dwellings.
    cut = [re.sub(r"\W", "_", text[:SHAPEFILE_NAME].lower()) for text in (field, name, name.replace("_", ""))]
    return key(field) == key(name) or (len(field) == SHAPEFILE_NAME and cut[0] in cut[1:])


def identify(fields: Sequence[str]) -> dict[str, Named]:
    """The fields that field_names.csv knows, in its order."""
    known: dict[str, Named] = {}
    for row in _rows():
        if not row["needs"] or any(_is(field, name) for name in row["needs"].split() for field in fields):
            for field in (field for name in row["names"].split() for field in fields if _is(field, name)):
                known.setdefault(field, Named(row["role"], row["codes"]))
    return known
