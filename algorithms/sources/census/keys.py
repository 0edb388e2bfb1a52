"""Finds, by their values, the columns that join a table to its boundaries."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations

import numpy as np
import pandas as pd

from ...core.arrays import Ints
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.translation import tr
from ...geometry.point_cells import distinct_rows
from ..tables.columns import UNREADABLE, mentions, named, plain, same_name

# Numbers that a program gave the features. They match any other serial number by accident.
_SERIAL = re.compile(r"(ogc_)?fid(_\d+)?|objectid(_\d+)?|shape_?(area|leng(th)?)", re.IGNORECASE)
_CODE = re.compile(r"[a-z]*\d[\w./-]*")
_LEADING = re.compile(rf"({_CODE.pattern})(?:\s*[-–:|]\s+|\s*[:|]\s*|\s+)(?=\D)(.*)")
_TRAILING = re.compile(rf"(.*?)\s*(?:[(\[]|\s[-–:]\s)({_CODE.pattern})[)\]]?")
_KIND = re.compile(
    r"\b(city|town(ship)?|village|cdp|borough|county|parish|municipality|district|ward|zone|(census )?tract|stadt"
    r"|gemeinde|bezirk|commune|distrito|municipio|comune)( of| de| di)?\b"
)
_PUNCTUATION = re.compile(rf"[^\w{UNREADABLE}]|_")
KEY_COLUMNS = 12  # keys stand among a table's first columns, unless their name says that they are keys


def _written(text: str) -> str:
    """Without what spreadsheets add to a code: 'x, ="x" and x.0."""
    if text.isascii() and text.isalnum():
        return text.lower()
    text = " ".join(plain(text).split()).strip("'=\"*†").lstrip(". ")
    if not (text.endswith("0") and text[0].isdigit()):
        return text
    # A tract such as 5350001.10 loses its last zero as a number.
    return re.sub(r"^(\d{4,}\.\d)0$", r"\1", re.sub(r"^(\d+)[.,]00?$", r"\1", text))


def _bare(text: str) -> str:
    """Without punctuation and leading zeros."""
    text = _PUNCTUATION.sub("", text)
    return re.sub(r"^0+(?=\d)", "", text) if text.startswith("0") else text


def _split(text: str) -> tuple[str, str]:
    """The code and the name in "01 Old Town" or "Old Town (01)"."""
    if match := _LEADING.fullmatch(text):
        return match[1], match[2]
    if match := _TRAILING.fullmatch(text):
        return match[2], match[1]
    return (text, "") if _CODE.fullmatch(text) else ("", text)


def _digits(text: str) -> str:
    """The code after its prefix: 1400000US08999 or KU091."""
    return _bare(re.sub(r".*[a-z]", "", _split(text)[0]))


def _name(text: str) -> str:
    """Up to the first comma, after which offices put the larger area."""
    name = _bare(re.split(r"[,;]", _split(text)[1])[0])
    return "" if name.isdigit() else name


def _short_name(text: str) -> str:
    """Without the kind of area: "Alba city", or "Ward 1" for 1."""
    return _bare(_KIND.sub("", re.split(r"[,;]", text)[0]))


# From the strictest to the loosest. Each takes a key that `_written` has tidied.
_FORMS: tuple[Callable[[str], str], ...] = (str, _bare, lambda t: _bare(_split(t)[0]), _digits, _name, _short_name)


@dataclass(frozen=True, eq=False)
class Join:
    """Keys number the matched zones first, then the table's other areas."""

    fields: tuple[str, ...]  # of the table; several where a code is split over them
    boundary_fields: tuple[str, ...]
    of_row: Ints
    of_boundary: Ints  # -1 where the table lacks it
    names: list[str]  # of the keys, as the table writes them
    matched: int
    share: float  # of the table's areas


@dataclass(frozen=True, eq=False)
class _Side:
    fields: tuple[str, ...]
    codes: Ints  # of each row, among `values`
    values: list[str]


def _side(layer: Layer, *fields: str) -> _Side:
    texts = [layer.texts(name) for name in fields]
    row_codes, first = distinct_rows(np.column_stack([each.codes for each in texts]))
    joined, *others = (np.asarray(each[first], object) for each in texts)
    codes, values = pd.factorize(sum(others, joined)) if others else (np.arange(len(joined)), joined)
    return _Side(fields, codes[row_codes], values.tolist())


def _may_be_key(layer: Layer, name: str) -> bool:
    column = layer.column(name)
    # Canada numbers its tracts like 5350001.10.
    fractions = pd.api.types.is_float_dtype(column) and (column % 1 > 0).any() and column.min() < 10_000
    counts = mentions(name, "population", "count", "rate", "men", "women") and not mentions(name, "identifier")
    numeric = pd.to_numeric(column[:50], errors="coerce").notna().any()
    return not (fractions or _SERIAL.fullmatch(name) or (numeric and (counts or mentions(name, "age", "period"))))


def _table_sides(table: Layer, boundaries: Layer) -> Iterator[_Side]:
    names = [
        name
        for position, name in enumerate(table.fields)
        if position < KEY_COLUMNS
        or (position >= len(table.fields) - 5 or mentions(name, "identifier") or same_name(name, boundaries.fields))
    ]
    sides = [_side(table, name) for name in names if _may_be_key(table, name)]
    yield from sides
    # A code in parts, such as state, county and tract.
    parts = [side.fields[0] for side in sides if all(re.fullmatch(r"\d[\dAB]{0,6}|", v) for v in side.values[:100])]
    for length in (2, 3, 4):
        for start in range(len(parts) - length + 1):
            at = table.fields.index(parts[start])
            if list(table.fields[at : at + length]) == parts[start : start + length]:
                yield _side(table, *parts[start : start + length])


def _paired(layer: Layer, sides: Sequence[_Side], unique: bool = True) -> list[_Side]:
    """Two fields whose values recur, such as a district and a ward, and that may name an area only together."""
    recurring = [side for side in sides if len(side.fields) == 1 and 1 < len(side.values) < len(layer)][:5]
    pairs = (
        _side(layer, *first.fields, *second.fields)
        for first, second in (permutations if unique else combinations)(recurring, 2)
        if not unique or len(first.values) * len(second.values) >= len(layer)
    )
    return [pair for pair in pairs if not unique or len(pair.values) == len(layer)]


def find_join(table: Layer, boundaries: Layer, table_field: str, boundary_field: str, journal: Journal) -> Join | None:
    """The pair of columns, each in one of its forms, that matches the most boundaries. None if no pair convinces."""
    ours = [_side(table, named(table, table_field))] if table_field else list(_table_sides(table, boundaries))
    fields = [boundary_field] if boundary_field else [f for f in boundaries.fields if _may_be_key(boundaries, f)]
    theirs = [_side(boundaries, name) for name in fields]
    if not table_field and (pairs_of_names := _paired(boundaries, theirs)):
        ours, theirs = ours + _paired(table, ours, unique=False), theirs + pairs_of_names
    garbled = any(UNREADABLE in value for side in ours for value in side.values[:100_000])

    @cache
    def written(side: _Side) -> list[str]:
        # Letters that one side could not read are left out of both.
        return [_written(re.sub(r"[^\0-\x7f]", "", value) if garbled else value) for value in side.values]

    @cache
    def form(side: _Side, number: int) -> pd.Index:
        """A form that makes two different keys alike leaves both unmatched."""
        journal.check()
        if number > 1 and all(map(str.isdigit, written(side))):
            return form(side, 1) if _FORMS[number] is not _name else pd.Index([None] * len(side.values), dtype=object)
        keys = pd.Series([_FORMS[number](value) or None for value in written(side)], dtype=object)
        if number > 1 and keys.dropna().duplicated().any():
            keys = keys.where(pd.Series([_bare(v) for v in written(side)]).groupby(keys).transform("nunique") == 1)
        return pd.Index(keys, dtype=object)

    found: list[tuple[tuple[float, ...], Join]] = []

    def complete() -> list[tuple[tuple[float, ...], Join]]:
        return [(s, join) for s, join in found if join.matched > 1 and s[0] >= min(len(boundaries), len(join.names))]

    for forms in (range(2), range(len(_FORMS))):
        for own, other in ((own, other) for own in ours for other in theirs):
            possible, shared = min(len(own.values), len(other.values)), {}
            if any(score[0] > possible and _names_boundaries(join) for score, join in complete()):
                continue
            for a, b in ((a, b) for a in forms for b in forms if (a > 0) == (b > 0)):
                shared[a, b] = form(own, a).dropna().intersection(form(other, b).dropna())
                if len(shared[0, 0]) == possible:
                    break
            a, b = max(shared, key=lambda pair: (len(shared[pair]), -sum(pair)))
            if len(keys := shared[a, b]):
                join = _join(own, other, keys.get_indexer(form(own, a)), keys.get_indexer(form(other, b)), len(keys))
                # Small numbers match by chance more readily than names and long codes do.
                small = all(re.fullmatch(r"\d{1,3}", key) for key in keys[:1000])
                alike = bool(same_name(own.fields[0], other.fields))
                placed = alike or own.fields[0] in table.fields[:3] or mentions(own.fields[0], "identifier", "cell")
                most = max(join.share, len(keys) / len(other.values))
                if not small or table_field or most > (0.5 if placed else 0.9):
                    found.append(((len(keys) * (0.6 if small else 1), alike, join.share), join))
        if complete():
            break
    found = [pair for pair in found if _names_boundaries(pair[1]) or boundary_field] or [
        pair for pair in found if pair[1].matched > 1 and pair[1].share >= 0.5
    ]
    return _best(found, table, boundaries) if found else None


def _names_boundaries(join: Join) -> bool:
    """A field with one value for many boundaries, such as their county, does not."""
    return bool((join.of_boundary >= 0).sum() < 2 * join.matched)


def _join(own: _Side, other: _Side, own_keys: Ints, other_keys: Ints, matched: int) -> Join:
    rest = own_keys < 0
    own_keys[rest] = matched + np.arange(rest.sum())
    names = np.empty(matched + rest.sum(), object)
    names[own_keys] = own.values
    share = matched / len(names)
    return Join(own.fields, other.fields, own_keys[own.codes], other_keys[other.codes], list(names), matched, share)


def _best(found: Sequence[tuple[tuple[float, ...], Join]], table: Layer, boundaries: Layer) -> Join:
    top, best = max(found, key=lambda pair: pair[0])

    def first_rows(join: Join) -> Ints:
        return np.append(np.unique(join.of_row, return_index=True)[1], -1)[join.of_boundary]

    rivals = [join for score, join in found if score == top and (first_rows(join) != first_rows(best)).any()]
    if rivals:
        pairs = dict.fromkeys(
            f"{' + '.join(join.fields)} = {' + '.join(join.boundary_fields)}" for join in [best, *rivals]
        )
        raise InputError(
            tr(
                "'{table}' can be joined to '{boundaries}' by {pairs}, with different results. Choose the key field "
                "of each (KEY_FIELD, BOUNDARIES_KEY_FIELD)."
            ).format(table=table.name, boundaries=boundaries.name, pairs=", ".join(pairs))
        )
    # Short codes that agree with the names are no accident, and also match where a name is misspelt.
    matched = best.of_boundary >= 0
    agreeing = [join for _, join in found if (first_rows(join) == first_rows(best))[matched].all()]
    return max([best, *agreeing], key=lambda join: join.matched)
