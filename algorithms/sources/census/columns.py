"""What each column of a census table is, and its figures."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from ...core import parsing
from ...core.arrays import Floats, Ints, Mask
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import read_counts
from ...core.translation import tr
from ...geometry.point_cells import distinct_rows
from ..tables.columns import mentions, plain
from ..tables.layout import FLAG, MARK, NUMBER, TEXT, YEAR, Table, kind_of
from . import wording

COUNTRY_FIELD = re.compile(r"(cntr|country)[ _]?(id|code)?", re.IGNORECASE)


def _figures(layer: Layer, name: str) -> pd.Series:
    """Without the flags that follow provisional figures."""
    column = layer.as_written(name)
    if pd.api.types.is_numeric_dtype(column):
        return column
    codes, values = pd.factorize(column)
    tidy = [re.sub(r'^="(.*)"$|^(:) \w$', r"\1\2", re.sub(FLAG, "", str(value).strip())) for value in values]
    return pd.Series(np.array([*tidy, ""], object)[codes], dtype=object)


class Columns:
    """`keys` gives each row's area. Only the `judged` rows decide what a column is."""

    def __init__(
        self, table: Table, fields: list[str], keys: Ints, judged: Mask, decimal_mark: str, journal: Journal
    ) -> None:
        self.table, self.layer, self.fields, self.keys, self.judged = table, table.layer, fields, keys, judged
        self.decimal_mark, self.journal = decimal_mark, journal
        self.numbers = cache(self._numbers)

    def _numbers(self, name: str) -> Floats:
        """Leniently, to compare columns. `counts` reads the figures that are used."""
        with suppress(ValueError, TypeError):  # plain whole numbers, as most are
            if (column := self.layer.as_written(name)).dtype == object:
                return column.to_numpy().astype(str).astype(np.int64).astype(float)
        column = _figures(self.layer, name)
        try:
            return parsing.parse(column, str, "counts").values
        except InputError:
            with suppress(InputError):
                return parsing.parse(self._with_example(column), str, "counts").values[:-1]
        return parsing.parse(column, str, "small").values

    def _mark(self) -> str:
        """The decimal mark that the user chose, or else the only one that the table's other figures show."""
        cells = " ".join(f"<{cell}>" for name in self.fields[:50] for cell in self.sample(name))
        shown = {*re.findall(r"<-?\d+([.,])\d\d? ?%?>", cells)}
        shown |= {"." if mark == "," else "," for mark in re.findall(r"<\d{1,3}([.,])\d{3}\1\d{3}>", cells)}
        return self.decimal_mark or (shown.pop() if len(shown) == 1 else "")

    def _with_example(self, column: pd.Series) -> pd.Series:
        """With one more figure at the end, which shows the decimal mark. "1.415" alone could be read both ways."""
        mark = self._mark()
        # A share of "2.5" in another column does not make 1.415 people likely.
        would_divide = not self.decimal_mark and column.astype(str).str.contains(mark, regex=False).any()
        return pd.Series([*column, "" if would_divide else f"0{mark}5"], dtype=object)

    def counts(self, name: str, rows: Ints, unit: float) -> Floats:
        column = _figures(self.layer, name)[rows].reset_index(drop=True)
        column = column.where(self.judged[rows] | np.isfinite(self.numbers(name)[rows]))
        if not pd.api.types.is_numeric_dtype(column):
            column = self._with_example(column)
        part = Layer.of(self.layer.name, np.full(len(column), None), {name: column})
        part = replace(part, ids=np.resize(self.layer.ids[rows], len(column)))
        try:
            return (read_counts(part, name, self.journal) if unit == 1 else part.numbers(name) * unit)[: len(rows)]
        except InputError as error:
            if len(parsing.parse(column, str, "small").stray) or pd.api.types.is_numeric_dtype(column):
                raise
            raise InputError(f"{error} " + tr("Or set 'Decimal mark' (DECIMAL_MARK).")) from error

    def sample(self, name: str) -> list[str]:
        column = self.layer.column(name)[self.judged]
        return [str(value).strip() for value in column[:: max(1, len(column) // 200)].dropna().unique()]

    def _repeats_in_each_area(self, name: str) -> bool:
        """As years and codes of categories do, and counts do not."""
        codes = self.layer.texts(name).codes[self.judged]
        areas, values = len(np.unique(self.keys[self.judged])), len(np.unique(codes))
        return bool(areas > 1 and self._pairs(name) > max(areas, 0.6 * areas * values))

    def _pairs(self, name: str) -> int:
        """The number of different areas and values."""
        return len(distinct_rows(np.column_stack([self.keys, self.layer.texts(name).codes])[self.judged])[1])

    def is_period(self, name: str) -> bool:
        values = [value for value in self.sample(name) if value]
        if not values or mentions(name, "population", "count", "divides") or wording.moment(name):
            return False
        if mentions(name, "period", "date") and all(map(wording.dated, values)):
            # Where each area has one row, each may have been counted in a year of its own.
            return len(values) == 1 or self._pairs(name) > len(np.unique(self.keys[self.judged]))
        if all(map(wording.moment, values)):
            return self._repeats_in_each_area(name)
        return plain(name) in ("month", "quarter", "monat", "quartal", "月") and all(map(str.isdigit, values))

    def is_measure(self, name: str) -> bool:
        kinds = np.array([kind_of(value) for value in self.sample(name)], int)
        figures, label = np.isin(kinds, (NUMBER, YEAR)).sum(), self.table.described(name)
        if mentions(label, "population", "count") and not mentions(name, "identifier", "version"):
            figures = sum(bool(re.match(r"\W*\d", value)) for value in self.sample(name))
            return figures > 0
        if not figures or figures < (kinds >= TEXT).sum() / 2 or mentions(name, "identifier", "x", "y"):
            return False
        names_a_count = mentions(label, "total", "men", "women") or wording.age_band(name) or wording.moment(name)
        is_code = mentions(name, "divides") or plain(name) in ("age", "alter") or self._repeats_in_each_area(name)
        return bool(names_a_count and not re.match(r"(?i)cat\d", name)) or not (is_code and (kinds > MARK).any())

    def names_pieces(self, name: str) -> bool:
        """Whether a field names smaller areas, each within one area, or the countries that share a border cell."""
        values = len(np.unique(self.layer.texts(name).codes[self.judged]))
        areas = len(np.unique(self.keys[self.judged]))
        if COUNTRY_FIELD.fullmatch(name):
            codes = all(re.fullmatch(r"(?!EU)[A-Z]{2}(-[A-Z]{2})*", value) for value in self.sample(name))
            return codes and self._pairs(name) > areas
        return mentions(name, "place") and self._pairs(name) == values > areas > 1
