"""Numbers and text as people type them. All work is done on a column's distinct values."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from .arrays import Floats, Ints
from .errors import InputError
from .translation import tr

# "small" values, such as floors, never reach a thousand. "counts" have no lists or ranges.
Expect = Literal["any", "small", "counts"]

_SIGNS = str.maketrans("−′’”", "-''\"")
_FOOT, _INCH = 0.3048, 0.0254
_UNITS = {
    r"m|met(er|re)s?|米|公尺|m\^?2|sq\.? ?m|平方米|平米|%": 1.0,
    r"f|fl|floors?|stor(e?ys?|ies)|levels?|层|層|楼|樓|階|階建て?|층": 1.0,
    r"people|persons?|residents?|inh\.?|hab\.?|人|户|戸|호|명": 1.0,
    r"'|ft\.?|feet|foot": _FOOT,
    r"ft\^?2|sq\.? ?ft": _FOOT**2,
    r"万人?": 1e4,
}
# Blanks, and the marks with which statistical offices and spreadsheets withhold a value.
_MISSING = re.compile(
    r"[-–—.…:*/?_#]*|[(\[]?[xcsdnuz][)\]]?|x+|[<≤]=? ?\d+|#?n[/.]?[ad]\.?|nan|null|none|<na>|<null>|-?inf(inity)?"
    r"|unknown|missing|no ?data|not available|suppressed|confidential|secret|无|未知|保密|缺失"
)
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_GROUPED = re.compile(r"([-+]?[1-9]\d{0,2}([ ,.'])(?:\d{2,3}\2)*\d{3})(?:(?!\2)([.,])(\d+))?")
_DECIMAL = re.compile(r"[-+]?(?:\d+|(?=[.,]\d))(?:([.,])\d*)?(?:e[-+]?\d+)?")
_WITH_UNIT = re.compile(r"(.*?\d) ?([^\d.,]\D*(?:(?<=[mt^])2)?)?")
_FEET_AND_INCHES = re.compile(r"(\d+) ?(?:'|ft) ?(\d{1,2}(?:\.\d+)?) ?(?:\"|''|in)")
_AT_LEAST = re.compile(r"(?:[>≥]=?|over|more than) ?(?=\d)|(?<=\d) ?(?:\+|or more|and over|plus)|以上$")
_GROUND_AND = re.compile(r"(?:g|gf|r|rc|rdc|p|pb|eg) ?\+ ?(\d+)")  # the ground floor and so many more
_LIST = re.compile(r" ?; ?|(?<=\d) ?[-–~] ?(?=\d)")


@dataclass(frozen=True, eq=False)
class Parsed:
    values: Floats  # NaN where missing or not a number
    stray: Ints  # rows that hold a word which is neither a number nor a mark for "missing"
    guessed: Ints  # rows such as 1,234, read as thousands because the other values are whole


def texts(column: pd.Series) -> pd.Categorical:
    codes, values = pd.factorize(column)
    # A code list stored as floats reads 120302.0, and must match "120302".
    words = [str(int(v)) if isinstance(v, float) and v.is_integer() else str(v).strip() for v in values.tolist()]
    merged, categories = pd.factorize(np.array([*words, ""], dtype=object))
    return pd.Categorical.from_codes(merged[codes], categories)


def numbers(column: pd.Series, locate: Callable[[int], str]) -> Floats:
    """Floats, NaN where missing. `locate(row)` starts the message about a value that is no number."""
    parsed = parse(column, locate)
    refuse_stray(parsed, column, locate)
    return parsed.values


def refuse_stray(parsed: Parsed, column: pd.Series, locate: Callable[[int], str]) -> None:
    if len(parsed.stray):
        row = parsed.stray[0]
        raise InputError(
            tr("{place}: '{value}' is not a number. Correct it, empty it, or choose another field.").format(
                place=locate(row), value=str(column.iloc[row])[:60]
            )
        )


def parse(column: pd.Series, locate: Callable[[int], str], expect: Expect = "any") -> Parsed:
    if pd.api.types.is_numeric_dtype(column):
        values = column.to_numpy(dtype=float, na_value=np.nan, copy=True)
        values[np.isinf(values)] = np.nan
        return Parsed(values, np.empty(0, int), np.empty(0, int))

    codes, distinct = pd.factorize(column)
    cells = [_read_cell(value, expect) for value in distinct.tolist()]
    readings = [reading for cell in cells for reading in cell or ()]
    decimal_marks = {reading.decimal_mark for reading in readings}
    # Whole numbers beside 1,234 speak for thousands, unless one of them shows that thousands go unmarked.
    whole = [abs(reading.value) for reading in readings if reading.bare]
    grouped = expect == "counts" and 0 < max(whole, default=0) < 1000

    values, guessed = np.full(len(cells) + 1, np.nan), []
    for position, cell in enumerate(cells):
        total = 0.0
        for reading in cell or ():
            mark = reading.doubtful_mark
            if not mark or expect == "small" or mark in decimal_marks:
                total += reading.value
                continue
            if _other(mark) not in decimal_marks:
                if not grouped:
                    raise _ambiguous(locate(int(np.argmax(codes == position))), str(distinct[position]))
                guessed.append(position)
            total += round(reading.value * 1000, 6)
        if cell:
            values[position] = total / len(cell)
    values[np.isinf(values)] = np.nan
    stray = [position for position, cell in enumerate(cells) if cell is None]
    return Parsed(values[codes], np.flatnonzero(np.isin(codes, stray)), np.flatnonzero(np.isin(codes, guessed)))


@dataclass(slots=True)
class _Reading:
    value: float  # with a doubtful mark taken as the decimal mark
    decimal_mark: str = ""  # the mark that this number proves to be the decimal one
    doubtful_mark: str = ""
    bare: bool = False  # digits only


def _read_cell(value: object, expect: Expect) -> list[_Reading] | None:
    """The numbers in one cell: none if it is missing, several for 3;4, None for a stray word."""
    if isinstance(value, int | float):
        return [_Reading(float(value))]
    text = " ".join(unicodedata.normalize("NFKC", str(value)).translate(_SIGNS).casefold().split()).lstrip("'~≈")
    if expect == "small" and (upper := _GROUND_AND.fullmatch(text)):
        return [_Reading(int(upper[1]) + 1.0)]
    if expect == "small" and not re.search(r"\d ?\+ ?\d", text):
        text = _AT_LEAST.sub("", text)
    if reading := _read_digits(text):
        return [reading]
    if _MISSING.fullmatch(text):
        return []
    found = [_read_measure(part) for part in ([text] if expect == "counts" else _LIST.split(text.strip(";")))]
    # Three numbers joined by hyphens are a date.
    if not all(found) or (len(found) > 2 and ";" not in text):
        return None
    return [reading for reading in found if reading]


def _read_measure(text: str) -> _Reading | None:
    if match := _FEET_AND_INCHES.fullmatch(text):
        return _Reading(float(match[1]) * _FOOT + float(match[2]) * _INCH)
    match = _WITH_UNIT.fullmatch(text)
    reading = _read_digits(match[1]) if match else None
    if not match or not reading or not match[2]:
        return reading
    for pattern, factor in _UNITS.items():
        if re.fullmatch(pattern, match[2]):
            reading.value *= factor
            return reading
    return None


def _read_digits(text: str) -> _Reading | None:
    if match := _AMBIGUOUS.fullmatch(text):
        return _Reading(float(text.replace(",", ".")), doubtful_mark=match[1])
    if match := _DECIMAL.fullmatch(text):
        return _Reading(float(text.replace(",", ".")), match[1] or "", bare=not match[1])
    if match := _GROUPED.fullmatch(text):
        return _Reading(float(f"{match[1].replace(match[2], '')}.{match[4] or 0}"), match[3] or _other(match[2]))
    return None


def _other(mark: str) -> str:
    return {",": ".", ".": ","}.get(mark, "")


def _ambiguous(place: str, text: str) -> InputError:
    return InputError(
        tr(
            "{place}: '{value}' is ambiguous. The mark could separate thousands or decimals, and no other value "
            "shows which. Remove the thousands separators, or store the field as numbers."
        ).format(place=place, value=text)
    )
