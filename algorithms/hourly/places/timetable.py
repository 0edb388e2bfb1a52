"""When each place is open: its kind's own day, then the user's table, then the building's own field."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...buildings.kinds import FUNCTION_OF_KIND, KINDS, TYPE_OF_KIND, TYPES
from ...buildings.stock import Places, Stock
from ...buildings.uses.text import key
from ...buildings.uses.vocabulary import Vocabulary
from ...core.arrays import Floats, Ints, Mask
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import some
from ...core.translation import tr
from ...geometry.overlay import overlap_shares
from ..settings import DayType
from .opening import open_days

QUIET = 0.1  # of its usual peak: the least that a place holds at an hour when it is said to be open
_IS_HOME = np.array(FUNCTION_OF_KIND) == 0


@dataclass(frozen=True)
class HoursSources:
    rows: Sequence[Sequence[str]] = ()  # of a type, kind, use value or land use, and its hours
    field: str = ""
    use_fields: Sequence[str] = ()
    aoi: Places | None = None


@dataclass(frozen=True, eq=False)
class Timetable:
    """The hours that the user stated."""

    open: Floats  # (day types, statements, 24); NaN where a statement leaves the hours as usual
    # The statement for everything in each building but homes, and for each kind; -1 where there is none.
    of_building: Ints
    of_kind: Ints
    from_field: int = 0  # buildings

    def statement(self, building: Ints, kind: Ints) -> Ints:
        own = self.of_building[building]
        return np.where((own >= 0) & ~_IS_HOME[kind], own, self.of_kind[kind])

    def open_share(self, statement: Ints, day: DayType) -> Floats:
        """(statements, 24): always open where nothing was stated."""
        return np.nan_to_num(np.vstack([self.open[day], np.ones(HOURS)]), nan=1.0)[statement]

    def schedules(self, building: Ints, kind: Ints, usual: Floats, day: DayType, flat: bool) -> tuple[Ints, Floats]:
        """A schedule for each part, and their curves. `usual` is (day types, kinds, 24).

        Within stated hours a place keeps the shape of its kind's day, unless `flat`, and still reaches its peak.
        """
        statement, schedule = self.statement(building, kind), kind.copy()
        stated = statement >= 0
        pairs, pair = np.unique(statement[stated] * len(KINDS) + kind[stated], return_inverse=True)
        schedule[stated] = len(KINDS) + pair
        is_open, shape = self.open[:, pairs // len(KINDS)], usual[:, pairs % len(KINDS)]
        full = np.ones_like(shape)
        if not flat:
            full = np.maximum(shape, QUIET)
            full /= np.clip((full * (is_open != 0)).max(axis=(0, 2), keepdims=True, initial=0), QUIET, 1)
        return schedule, np.vstack([usual[day], np.where(np.isnan(is_open), shape, is_open * full)[day]])


def read_timetable(stock: Stock, sources: HoursSources, vocabulary: Vocabulary, journal: Journal) -> Timetable:
    statements: list[Floats] = []
    of_building, of_kind, from_field = np.full(len(stock), -1), np.full(len(KINDS), -1), 0
    # Types first, so that a row for bars holds whether it stands above or below the row for commercial.
    for name, text in sorted(sources.rows, key=lambda row: key(row[0]) not in map(key, TYPES)):
        days = open_days(text)
        if days is None:
            raise InputError(
                tr(
                    "The opening hours table gives '{name}' the hours '{text}'. Write them on a 24-hour clock, like "
                    "09:00-17:30, Mo-Fr 08:00-18:00, 24/7 or closed."
                ).format(name=name, text=text)
            )
        kinds = _kinds_named(name)
        buildings = np.zeros(len(stock), dtype=bool) if kinds else _buildings_with(name, stock, sources)
        if not kinds and not buildings.any():
            kinds = _kinds_named(vocabulary.kind_of(name, "aoi") or "")
        if not kinds and not buildings.any():
            raise InputError(
                tr(
                    "The opening hours table names '{name}', which is no kind of place and no value of the use or "
                    "land use fields. The kinds are: {kinds}."
                ).format(name=name, kinds=", ".join(KINDS))
            )
        if kinds and all(FUNCTION_OF_KIND[kind] <= 0 for kind in kinds):
            journal.warn(tr("The opening hours for '{name}' change nothing: homes are always open.").format(name=name))
            continue
        # A building that closes takes its tenants with it.
        of_kind[kinds] = of_building[buildings | np.isin(stock.kind, kinds)] = len(statements)
        statements.append(days)
    if sources.field:
        own, days_of = _read_field(stock.layer, sources.field, journal)
        of_building, from_field = np.where(own >= 0, len(statements) + own, of_building), int((own >= 0).sum())
        statements += days_of
    return Timetable(np.reshape(statements, (-1, len(DayType), HOURS)).swapaxes(0, 1), of_building, of_kind, from_field)


def _kinds_named(name: str) -> list[int]:
    """A type stands for all its kinds."""
    return [
        kind
        for kind, (kind_name, btype) in enumerate(zip(KINDS, TYPE_OF_KIND, strict=True))
        if key(name) in (key(kind_name), key(TYPES[btype]))
    ]


def _buildings_with(value: str, stock: Stock, sources: HoursSources) -> Mask:
    """Those with this value in a use field, or mostly on land that has it."""
    found = _rows_with(value, stock.layer, sources.use_fields)
    if sources.aoi is not None:
        land = sources.aoi.layer
        plots = Layer.of(land.name, land.shapes[_rows_with(value, land, sources.aoi.fields)])
        if len(plots):
            found |= overlap_shares(stock.layer, plots) @ np.ones(len(plots)) > 0.5
    return found


def _rows_with(value: str, layer: Layer, fields: Sequence[str]) -> Mask:
    found = np.zeros(len(layer), dtype=bool)
    for texts in map(layer.texts, fields):
        found |= np.array([bool(text) and key(text) == key(value) for text in texts.categories])[texts.codes]
    return found


def _read_field(layer: Layer, field: str, journal: Journal) -> tuple[Ints, list[Floats]]:
    """Each building's position among the field's statements, or -1, and those statements."""
    texts, statements = layer.texts(field), list[Floats]()
    position = np.full(len(texts.categories), -1)
    for code, text in enumerate(texts.categories):
        journal.check()
        if (days := open_days(text)) is not None:
            position[code] = len(statements)
            statements.append(days)
    unread = (position < 0) & (texts.categories != "")
    if unread.any():
        rows = np.flatnonzero(unread[texts.codes])
        journal.warn(
            tr(
                "Layer '{layer}', field '{field}': the opening hours of {n:,} buildings were not understood, so those "
                "of their kind are used: {values} (features {ids}). Write them like Mo-Fr 09:00-17:30."
            ).format(
                layer=layer.name,
                field=field,
                n=len(rows),
                values=some(texts.categories[unread].tolist()),
                ids=some(layer.ids[rows]),
            )
        )
    return position[texts.codes], statements
