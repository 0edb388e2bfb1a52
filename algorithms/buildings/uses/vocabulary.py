"""From the words and codes in a use field to kinds of place.

A file in vocabularies/ has rows of scope, kind and values. The scope is empty, a Role or "field:NAME", where NAME is a
field or a code list; the narrowest scope that knows a value wins. The kind "unknown" marks a value that says nothing
about a building. A lone `*` is every other value of a field, `(empty)` its lack of one, and `#` any last character of a
code. A value that no file lists is read by its words.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path
from typing import Literal

from ...core.data_files import data_rows
from ...core.errors import InputError
from ...core.translation import tr
from ..kinds import HOME_KINDS, KINDS, combine
from .phrases import kind_of_phrase
from .text import key

Role = Literal["own", "aoi", "poi", "school", "state"]

_CHINESE = re.compile("[\u4e00-\u9fff]")
# German city models put ALKIS's object type before the code. All but 31001 are structures, such as roofs and masts.
_ALKIS_CODE = re.compile(r"(31001|5[13]00\d)_(\d{4})")


@cache
def _built_in() -> dict[tuple[str, str], str]:
    entries = {("", key(kind)): kind for kind in KINDS}
    for path in sorted(Path(__file__).with_name("vocabularies").glob("*.csv")):
        for row in data_rows(str(path), path.name):
            scope = _field_scope(row["scope"][6:]) if row["scope"].startswith("field:") else row["scope"]
            for value in row["values"].split():
                entries[scope, key(value).lstrip("0") if "#" in value else key(value)] = row["kind"]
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

    def is_mapped(self, text: str) -> bool:
        return key(text) in self._overrides

    def kind_of(self, text: str, role: Role = "own", field: str = "") -> str | None:
        """The kind that a cell names; None if nothing recognises it. `field` may name a code list instead."""
        if (text, role, field) not in self._seen:
            scopes = (_field_scope(field), role, "")
            if text.strip():
                kind = self._cell(text, scopes) or _built_in().get((scopes[0], "*"))
            else:
                kind = _built_in().get((scopes[0], "empty"), "unknown")
            self._seen[text, role, field] = kind
        return self._seen[text, role, field]

    def _cell(self, text: str, scopes: tuple[str, ...]) -> str | None:
        if kind := self._listed(text, scopes):
            return kind
        text = unicodedata.normalize("NFKC", text)
        for separator in "|;,、/+&":
            if separator in text:
                return self._several(text.split(separator), separator, scopes)
        field, equals, value = text.partition("=")
        if equals:
            scope = _field_scope(field.strip())
            return self._cell(value, (scope, *scopes[1:])) or _built_in().get((scope, "*"))
        if (scopes[0], "*") in _built_in():
            return None
        kind = kind_of_phrase(text, of_building=scopes[1] != "poi")
        return None if scopes[1] == "state" and kind != "disused" else kind

    def _several(self, parts: list[str], separator: str, scopes: tuple[str, ...]) -> str | None:
        if separator == ";" and _CHINESE.search(parts[0]):
            # Amap and Baidu go from the broad class to the narrow one, which may be a brand.
            listed = [kind for part in parts if (kind := self._overrides.get(key(part)))]
            if listed := listed or [kind for part in parts if (kind := self._listed(part, scopes))]:
                return listed[-1]
        kinds = [kind for part in parts if (kind := self._cell(part, scopes))]
        # "Mixed office/retail" is one phrase, which says what is mixed.
        if kinds[:1] == ["mixed"] == [kind_of_phrase(parts[0], of_building=True)] and not HOME_KINDS & {*kinds[1:]}:
            return kind_of_phrase(" and ".join(parts), of_building=True)
        # "Residential, garage" is a class and its subclass. Otherwise, as in a register's list, the parts are equals.
        is_list = separator not in ",/" or (scopes[0], key(parts[0])) in _built_in()
        if not is_list and set(kinds) == {"residential", "ancillary"}:
            return "ancillary"
        return reduce(combine, sorted(kinds, key="ancillary".__eq__)) if kinds else None

    def _listed(self, text: str, scopes: tuple[str, ...]) -> str | None:
        word = key(text)
        if word in self._overrides:
            return self._overrides[word]
        if code := _ALKIS_CODE.fullmatch(text.strip()):
            return self._listed(code[2], ("field:alkis",)) if code[1] == "31001" else "ancillary"
        # A field such as `shop` has a meaning of its own: shop=farm is no farm.
        if (scopes[0], "*") in _built_in():
            scopes = scopes[:1]
        forms = [word, word.removesuffix("s"), re.sub("(building|area|zone|use|建筑)s?$", "", word)]
        if word.isdecimal() or len(word) == 2:
            forms += [word[:known].ljust(len(word), "#") for known in range(len(word) - 1, 0, -1)]
        return next((kind for form in forms for scope in scopes if (kind := _built_in().get((scope, form)))), None)
