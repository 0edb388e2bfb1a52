"""One population and one row of other columns for each area, from a table that may be long by year, sex or age."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints, Mask, Texts, group_sum
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.numeric_fields import some
from ...core.translation import tr
from ...geometry.point_cells import distinct_rows
from ..tables.columns import is_total, mentions, named, plain, same_name, sum_known
from ..tables.layout import TEXT, Table, kind_of
from . import wording
from .columns import COUNTRY_FIELD, Columns
from .settings import CensusSettings

MOST_CATEGORIES = 250  # that come along as columns


@dataclass(frozen=True, eq=False)
class Tally:
    """Arrays have a row for each key."""

    population: Floats
    columns: dict[str, tuple[str, Floats | Texts]]  # label and values by name
    fields: list[str]  # those that were added up
    kept: dict[str, list[str]]  # the year and categories that were used, by field
    unit: float
    incomplete: Mask  # a part of its sum was withheld


def tally(
    table: Table, keys: Ints, wanted: Mask, key_fields: Sequence[str], settings: CensusSettings, journal: Journal
) -> Tally:
    """`keys` gives each row's area. Only the `wanted` areas decide how the table is read, or can stop the run."""
    fields = [name for name in table.layer.fields if name not in key_fields]
    columns = Columns(table, fields, keys, wanted[keys], settings.decimal_mark, journal)
    return _Reader(columns, len(wanted)).read(settings.population)


def _age_name(category: str) -> str:
    """In the form that the estimates recognise."""
    band = wording.age_band(category)
    if band is None:
        return category
    return f"age_{band[0]}" + ("_plus" if band[1] == wording.OLDEST else f"_{band[1]}" * (band[1] > band[0]))


class _Reader:
    def __init__(self, columns: Columns, count: int) -> None:
        self.columns, self.count, self.journal = columns, count, columns.journal
        self.table, self.layer, self.fields = columns.table, columns.layer, columns.fields
        self.keys, self.judged = columns.keys, columns.judged
        self.kept: dict[str, Mask] = {}  # by field, the rows of the year or categories that count
        self.added: list[str] = []  # the fields of which several categories count

    def read(self, chosen: str) -> Tally:
        fields, categories = self._users_choice(chosen)
        periods = [name for name in self.fields if name not in fields and self.columns.is_period(name)]
        measures = [
            name for name in self.fields if name in fields or (name not in periods and self.columns.is_measure(name))
        ]
        fields = fields or self._population_fields(measures, sure=bool(categories))
        value = sum_known(np.column_stack([self.columns.numbers(name) for name in fields]))
        others = [name for name in self.fields if name not in measures]
        self._keep_chosen(categories, others)
        for name in periods:
            if name not in self.kept:
                self.kept[name] = self._latest(name, value)
        pieces = [name for name in others if name not in self.kept and self.columns.names_pieces(name)]
        self.added += [name for name in pieces if COUNTRY_FIELD.fullmatch(name)]
        while name := self._next_split([name for name in others if name not in (*self.kept, *pieces)]):
            self._keep_everyone(name, value)
        self._add_pieces(pieces, value)
        rows = self._once(self._rows(), fields[0], value)
        labels = [self.table.described(name) for name in fields]
        stated = [
            str(self.layer.texts(name)[rows[0]]) for name in others if mentions(name, "version") or name in self.kept
        ]
        if not chosen:
            self._refuse_other_subject(labels, others, rows)
        unit = max(map(wording.unit_size, [*labels, *stated, self.table.titles]))
        counts = np.column_stack([self.columns.counts(name, rows, unit) for name in fields])
        population = self._by_key(sum_known(counts), rows)
        incomplete = (group_sum(np.isnan(counts).any(axis=1), self.keys[rows], self.count) > 0) & np.isfinite(
            population
        )
        if pieces := [name for name in self.added if name in pieces]:
            text = tr("'{table}': the rows of one area that differ in '{field}' were added up.")
            self.journal.assume(text.format(table=self.layer.name, field=pieces[-1]))
        columns = self._other_columns([name for name in self.fields if [name] != fields], measures, rows)
        kept = {name: list(self.layer.texts(name)[mask].unique()) for name, mask in self.kept.items()}
        for name in self.kept:
            if name not in periods:
                columns |= self._category_columns(name, value * unit)
        return Tally(population, columns, fields, kept, unit, incomplete)

    def _users_choice(self, chosen: str) -> tuple[list[str], list[str]]:
        """The fields among the names that the user gave, and the other names."""
        by_label = {plain(self.table.labels.get(name, "")): name for name in self.fields}

        def field(name: str) -> str:
            numbered = re.fullmatch(r"(?i)(field|column)?[ _]?\d\d?", name)
            return (
                named(self.layer, name) if numbered else same_name(name, self.fields) or by_label.get(plain(name), "")
            )

        names = [] if not chosen.strip() else [chosen.strip()] if field(chosen.strip()) else chosen.split(" + ")
        names = [name.strip() for name in names if name.strip()]
        return [field(name) for name in names if field(name)], [name for name in names if not field(name)]

    def _population_fields(self, measures: list[str], sure: bool) -> list[str]:
        sample = np.flatnonzero(self.judged)[:5_000]
        values = (
            np.array([self.columns.numbers(name)[sample] for name in measures]).reshape(len(measures), len(sample)).T
        )
        found = wording.everyone([self.table.described(name) for name in measures], values)
        if not found and not (sure and len(measures) == 1):
            names = [self.table.described(name) for name in measures or self.fields]
            raise InputError(
                tr(
                    "It is not clear which column of '{table}' holds the population: {names}. Name it as 'Population "
                    "field' (POPULATION_FIELD), or join several with ' + ' to add them up."
                ).format(table=self.layer.name, names=some(names, 30))
            )
        return [measures[at] for at in found] or measures

    def _keep_chosen(self, categories: list[str], fields: list[str]) -> None:
        for category in categories:
            for name in fields:
                texts = self.layer.texts(name)
                dates = {text: wording.moment(text) or (0,) for text in texts.categories[:MOST_CATEGORIES]}
                years = sorted((text for text in dates if str(dates[text][0]) == category), key=dates.__getitem__)
                if alike := [text for text in texts.categories if plain(text) == plain(category)] or years[-1:]:
                    self.added += [name] * (name in self.kept)
                    self.kept[name] = self.kept.get(name, np.zeros(len(texts), bool)) | texts.isin(alike)
                    break
            else:
                self.layer.column(category)

    def _rows(self, but: str = "") -> Mask:
        return np.all(
            [np.ones(len(self.keys), bool), *(kept for name, kept in self.kept.items() if name != but)], axis=0
        )

    def _slots(self, rows: Mask, *fields: str) -> tuple[Ints, Ints]:
        codes = [self.layer.texts(name).codes[rows] for name in (*self.added, *fields)]
        return distinct_rows(np.column_stack([self.keys[rows], *codes]))

    def _latest(self, name: str, value: Floats) -> Mask:
        texts, rows = self.layer.texts(name), self._rows() & self.judged & np.isfinite(value)
        known, readings = np.bincount(texts.codes[rows], minlength=len(texts.categories)), []
        for month_first in (False, True):
            moments = [
                wording.dated(text, month_first) or (int(text) if text.isdigit() else -1,) for text in texts.categories
            ]
            newest = wording.latest(moments, known)
            readings.append(np.array([when == newest for when in moments]))
        if (readings[0] != readings[1]).any():
            raise InputError(
                tr(
                    "'{table}', field '{field}': the latest date is '{first}' if the day comes first, and '{second}' "
                    "if the month does. Name the one to use as 'Population field' (POPULATION_FIELD)."
                ).format(
                    table=self.layer.name,
                    field=name,
                    first=texts.categories[readings[0]][0],
                    second=texts.categories[readings[1]][0],
                )
            )
        return readings[0][texts.codes]

    def _next_split(self, fields: list[str]) -> str:
        """The field that tells the remaining rows of most areas apart. Of a code and its label, the label."""
        rows = self._rows() & self.judged
        slots = len(self._slots(rows)[1])
        if slots == rows.sum():
            return ""

        def rank(name: str) -> tuple[bool, bool, int, bool, int]:
            values = self.columns.sample(name)
            is_label = any(kind_of(value) == TEXT for value in values)
            finer = len(self._slots(rows, name)[1])
            # Once a total is chosen, the other fields' categories can be compared by their figures.
            has_total = any(mentions(value, "total", "population") for value in values)
            return finer >= 1.4 * slots, has_total, finer, is_label, sum(map(len, values))

        ranks = {name: rank(name) for name in fields}
        best = max(ranks, key=ranks.__getitem__, default="")
        return best if best and ranks[best][0] else ""

    def _add_pieces(self, fields: list[str], value: Floats) -> None:
        """Adds up an area's remaining rows, unless they look like copies, or one like the total of the others."""
        rows = self._rows() & self.judged
        slot, first = self._slots(rows)
        name = max(fields, key=lambda name: len(self._slots(rows, name)[1]), default="")
        if not name or len(self._slots(rows, name)[1]) == len(first):
            return
        by_area, shared = pd.Series(value[rows]).groupby(slot), np.bincount(slot) > 1
        top, total = by_area.max().to_numpy()[shared], by_area.sum().to_numpy()[shared]
        labels = self.layer.texts(name)[rows].unique()
        if np.isclose(2 * top, total, rtol=0.01).mean() >= 0.5 or any(map(is_total, labels)):
            raise InputError(
                tr(
                    "'{table}' has several rows for each area, which differ in '{field}'. Some seem to repeat or sum "
                    "up others. Keep either the totals or their parts."
                ).format(table=self.layer.name, field=name)
            )
        if (by_area.min().to_numpy()[shared] < top).any():
            self.added.append(name)

    def _pivot(self, name: str, value: Floats, rows: Mask) -> pd.DataFrame:
        texts = self.layer.texts(name)
        sums = pd.Series(value[rows]).groupby([self.keys[rows], texts.codes[rows]]).sum(min_count=1)
        return sums.unstack().rename(columns=dict(enumerate(texts.categories)))

    def _keep_everyone(self, name: str, value: Floats) -> None:
        rows = self._rows() & self.judged
        categories, found = list(self.layer.texts(name)[rows].unique()), []
        if len(categories) <= 10 * MOST_CATEGORIES:
            wide = self._pivot(name, value, rows)
            categories = list(wide)
            found = wording.everyone(categories, wide.to_numpy(float), name)
        if not found:
            raise InputError(
                tr(
                    "'{table}' has several rows for each area, which differ in '{field}': {names}. Name the one that "
                    "counts everyone as 'Population field' (POPULATION_FIELD), or join several with ' + ' to add them."
                ).format(table=self.layer.name, field=name, names=some(categories, 30))
            )
        self.kept[name] = self.layer.texts(name).isin([categories[at] for at in found])
        self.added += [name] * (len(found) > 1)

    def _once(self, kept: Mask, field: str, value: Floats) -> Ints:
        """A row that repeats another counts once. Rows with a figure come first."""
        rows = np.flatnonzero(kept)
        if not np.isfinite(value[kept & self.judged]).any():
            text = tr("'{table}', field '{field}' holds no counts for these areas. Choose another field.")
            raise InputError(text.format(table=self.layer.name, field=field))
        order = np.argsort(np.isnan(value[rows]), kind="stable")
        rows, (slot, first) = rows[order], distinct_rows(self._slots(kept)[0][order, None])
        clash = np.flatnonzero((np.abs(value[rows] - value[rows[first]][slot]) > 0) & self.judged[rows])
        if len(clash):
            row, other = rows[clash[0]], rows[first[slot[clash[0]]]]
            raise InputError(
                tr(
                    "{place}: the same area is in row {other} with another count ({first:g} and {second:g}). Keep one "
                    "row for each area, or choose a key field that tells them apart (KEY_FIELD)."
                ).format(
                    place=self.layer.locate(field, row),
                    other=self.layer.ids[other],
                    first=value[row],
                    second=value[other],
                )
            )
        rows = np.sort(rows[first])
        return rows[np.argsort(~self.judged[rows], kind="stable")]

    def _refuse_other_subject(self, labels: list[str], fields: list[str], rows: Ints) -> None:
        """A column called "Value" is no population where the title or the only indicator says households or men."""
        subjects = [name for name in fields if mentions(name, "version", "divides") and name not in self.kept]
        said = [str(self.layer.texts(name)[rows[0]]) for name in subjects]
        wrong = [text for text in said if wording.counts_something_else(text)]
        if not any(mentions(text, "population") for text in (*labels, *said, *self.kept, self.table.titles)):
            wrong += [self.table.titles] * mentions(re.sub(r"(?i)\b(area|code)s?\b", "", self.table.titles), "other")
        if wrong:
            raise InputError(
                tr(
                    "'{table}' seems not to count the whole population: it says '{text}'. If it does, name the column "
                    "as 'Population field' (POPULATION_FIELD)."
                ).format(table=self.layer.name, text=wrong[0][:200])
            )

    def _by_key(self, values: Floats, rows: Ints) -> Floats:
        known = group_sum(np.isfinite(values), self.keys[rows], self.count) > 0
        return np.where(known, group_sum(np.nan_to_num(values), self.keys[rows], self.count), np.nan)

    def _other_columns(self, names: list[str], measures: list[str], rows: Ints) -> dict[str, tuple[str, Texts]]:
        """Where an area has several rows, counts are added up, and whatever else differs among them is dropped."""
        first, columns = rows[distinct_rows(self.keys[rows, None])[1]], {}
        for name in names:
            self.journal.check()
            texts = self.layer.texts(name)
            differs = len(distinct_rows(np.column_stack([self.keys[rows], texts.codes[rows]]))[1]) > len(first)
            is_figure = name in measures and not texts.categories.astype(str).str.fullmatch(r"0\d+").any()
            is_rate = mentions(self.table.described(name), "rate")
            if is_figure and not (differs and is_rate):
                adds_up = (self.added and wording.names_ages(name)) or ({*self.added} - {*self.kept} and not is_rate)
                used = rows if differs or adds_up else first
                columns[name] = (self.table.labels.get(name, ""), self._by_key(self.columns.numbers(name)[used], used))
            elif not differs and any(texts.categories):
                values = np.full(self.count, None)
                values[self.keys[first]] = np.asarray(texts, object)[first]
                values[values == ""] = None
                columns[name] = (self.table.labels.get(name, ""), values)
        return columns

    def _category_columns(self, name: str, value: Floats) -> dict[str, tuple[str, Floats]]:
        """A long table's ages, sexes or indicators, side by side."""
        rows = self._rows(but=name) & self.judged
        once = np.zeros(len(rows), bool)
        once[np.flatnonzero(rows)[self._slots(rows, name)[1]]] = True
        if len(self.layer.texts(name)[once].unique()) > MOST_CATEGORIES:
            return {}
        wide, columns = self._pivot(name, value, once).reindex(range(self.count)), {}
        used = set() if name in self.added else set(self.layer.texts(name)[self.kept[name]])
        by_age = mentions(name, "age") or sum(map(wording.names_ages, wide)) > 0.7 * wide.shape[1]
        for category in (category for category in wide if category and category not in used):
            short = _age_name(category) if by_age else category if len(category) > 2 else f"{name}_{category}"
            columns[category if short in columns else short] = (category, wide[category].to_numpy(float))
        return columns
