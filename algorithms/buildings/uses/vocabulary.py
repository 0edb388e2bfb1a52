"""From the words and codes in a use field to kinds of place.

A file in vocabularies/ has rows of scope, kind and values. The scope is empty, a role ("own", "aoi", "poi", "school")
or "field:NAME"; the narrowest scope that knows a value wins. The kind "unknown" marks a value that says nothing about
a building. `*_shop` matches an ending, a lone `*` every other value of a field, and `#` a digit of an Amap code.
"""

import csv
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path
from typing import Literal

from ...core.errors import InputError
from ...core.translation import tr
from ..kinds import KINDS, TYPE_OF_KIND, TYPES

Role = Literal["own", "aoi", "poi", "school"]

HOME_TYPES = ("residential", "apartments", "house", "dormitory", "mixed")
_TYPE = {kind: TYPES[position] for kind, position in zip(KINDS, TYPE_OF_KIND, strict=True)}
_LEVELS = {"kindergarten", "primary", "junior_high", "senior_high"}
# Kinds that a second value may make more exact, with the types that it may choose from.
_BROAD = {
    "residential": HOME_TYPES,
    "commercial": ("commercial", "office"),
    "education": ("education",),
    "school": ("education",),
    "office": ("office",),
    "other": ("other", "office", "education", "commercial", "transport"),
    "transport": ("transport",),
}
_CHINESE = re.compile("[\u4e00-\u9fff]")
_AMAP_CODE = re.compile(r"0[23]\d{4}|\d\d[0-4]\d{3}")


def key(text: str) -> str:
    """A value without case, accents, spacing or punctuation. Codes stay apart: 1.1 is not 11, nor -1 1."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if not "\u0300" <= c <= "\u036f")
    words = [word for word in re.split(r"[\s_\-.,;:/|()'\"’–、。]+", plain) if word]
    joined = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
    if joined.isdecimal():
        # A spreadsheet drops a code's leading zeros.
        return ("-" if plain.lstrip("' ").startswith("-") else "") + (joined.lstrip("0") or "0")
    return joined or plain.strip("' ")


def combine(main: str, second: str) -> str:
    """The kind of a building with two stated uses."""
    if main == "unknown":
        return second
    if second in ("unknown", "ancillary") or main == "ancillary":
        return main
    if (_TYPE[main] in HOME_TYPES) != (_TYPE[second] in HOME_TYPES):
        return main if _TYPE[main] == "dormitory" else "mixed"
    if main != second and {main, second} <= _LEVELS:
        return "primary" if {main, second} == {"kindergarten", "primary"} else "school"
    if _TYPE[second] in _BROAD.get(main, ()) and second != "education":
        return second
    return main


@cache
def _built_in() -> dict[tuple[str, str], str]:
    entries = {("", key(kind)): kind for kind in KINDS}
    for path in sorted(Path(__file__).with_name("vocabularies").glob("*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                scope = _field_scope(row["scope"][6:]) if row["scope"].startswith("field:") else row["scope"]
                for value in row["values"].split():
                    entries[scope, value if "*" in value or "#" in value else key(value)] = row["kind"]
    return entries


def _field_scope(field: str) -> str:
    # Cut as a Shapefile cuts names, so that isced_leve is still isced:level.
    return "field:" + key(field[:10])


class Vocabulary:
    """The built-in vocabularies under the user's own (value, type) pairs."""

    def __init__(self, overrides: Iterable[tuple[str, str]] = ()) -> None:
        self._overrides: dict[str, str] = {}
        self._seen: dict[tuple[str, str, str], str | None] = {}
        for value, name in overrides:
            if not value.strip() or not name.strip():
                continue
            kind = _built_in().get(("own", key(name))) or _built_in().get(("", key(name)))
            if kind is None:
                raise InputError(
                    tr(
                        "The use mapping gives '{value}' the type '{name}', which does not exist. Use one of: {types}."
                    ).format(value=value, name=name, types=", ".join(KINDS))
                )
            if self._overrides.setdefault(key(value), kind) != kind:
                raise InputError(
                    tr("The use mapping gives '{value}' two types, {first} and {second}. Keep one.").format(
                        value=value, first=self._overrides[key(value)], second=kind
                    )
                )

    def kind_of(self, text: str, role: Role = "own", field: str = "") -> str | None:
        """The kind that a cell names; None if nothing recognises it."""
        if not text.strip():
            return "unknown"
        if (text, role, field) not in self._seen:
            scopes = (_field_scope(field), role, "")
            self._seen[text, role, field] = self._cell(text, scopes) or _built_in().get((scopes[0], "*"))
        return self._seen[text, role, field]

    def reads_as_amap_code(self, text: str) -> bool:
        return bool(_AMAP_CODE.fullmatch(text) and key(text) not in self._overrides and self.kind_of(text))

    def _cell(self, text: str, scopes: tuple[str, ...]) -> str | None:
        if kind := self._word(text, scopes):
            return kind
        text = unicodedata.normalize("NFKC", text)
        for separator in ("|", ";", ",", "、", "/", "+", "&"):
            if separator in text:
                parts = text.split(separator)
                kinds = [kind for part in parts if (kind := self._cell(part, scopes))]
                if separator == ";" and _CHINESE.search(text):
                    # Amap and Baidu go from the broad class to the narrow one.
                    kinds = [self._overrides[key(p)] for p in parts if key(p) in self._overrides][-1:] or kinds[-1:]
                return reduce(combine, kinds) if kinds else None
        field, equals, value = text.partition("=")
        if equals:
            scope = _field_scope(field.strip())
            return self._word(value, (scope, *scopes[1:])) or _built_in().get((scope, "*"))
        return None

    def _word(self, text: str, scopes: tuple[str, ...]) -> str | None:
        word = key(text)
        if word in self._overrides:
            return self._overrides[word]
        # A field such as `shop` has a meaning of its own: shop=farm is no farm.
        if (scopes[0], "*") in _built_in():
            scopes = scopes[:1]
        forms = [word, word.removesuffix("s"), re.sub("(building|area|zone|use|建筑)s?$", "", word)]
        if code := _AMAP_CODE.fullmatch(unicodedata.normalize("NFKC", text).strip(" '")):
            forms += [code[0][:4] + "##", code[0][:2] + "####"]
        if re.fullmatch(r"[\w ]+", text):
            forms.append("*_" + re.split("[_ ]", text.strip().casefold())[-1])
        return next((kind for form in forms for scope in scopes if (kind := _built_in().get((scope, form)))), None)
