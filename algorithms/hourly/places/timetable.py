"""When each place is open: the table by kind, then the user's table, then the building's own field."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...buildings.kinds import FUNCTION_OF_KIND, KINDS, TYPE_OF_KIND, TYPES
from ...buildings.stock import Places, Stock
from ...buildings.uses.vocabulary import Vocabulary, key
from ...core.arrays import Floats, Ints, Mask
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import some
from ...core.translation import tr
from ...geometry.overlay import overlap_shares
from ..settings import DaySettings
from .kind_table import PREMISES
from .opening import open_shares


@dataclass(frozen=True)
class HoursSources:
    rows: Sequence[Sequence[str]] = ()  # of a type, kind, use value or land use, and its hours
    field: str = ""
    use_fields: Sequence[str] = ()
    aoi: Places | None = None


@dataclass(frozen=True, eq=False)
class Timetable:
    open: Floats  # (schedules, 24); the first are those of KINDS
    own: Ints  # each building's schedule for everything in it but homes; -1 where its uses keep their own
    edited: Mask  # by kind: the user gave these hours

    def schedule(self, building: Ints, kind: Ints) -> Ints:
        return np.where(self.own[building] >= 0, self.own[building], kind)

    def stated(self, building: Ints, kind: Ints) -> Floats:
        """(buildings, 24): the hours that the user gave, and always open where there are none."""
        given = (self.own[building] >= 0) | self.edited[kind]
        return np.where(given[:, None], self.open[self.schedule(building, kind)], 1.0)


def build_timetable(
    stock: Stock, sources: HoursSources, vocabulary: Vocabulary, settings: DaySettings, journal: Journal
) -> Timetable:
    column = "published_hours" if settings.published else "hours"
    schedules = [open_shares(PREMISES[kind][column], settings.day_type) for kind in KINDS]
    own, edited = np.full(len(stock), -1), np.zeros(len(KINDS), dtype=bool)
    # Types first, so that a row for bars holds whether it stands above or below the row for commercial.
    for name, text in sorted(sources.rows, key=lambda row: key(row[0]) not in map(key, TYPES)):
        shares = open_shares(text, settings.day_type)
        if shares is None:
            raise InputError(
                tr(
                    "The opening hours table gives '{name}' the hours '{text}'. Write them like 09:00-17:30, "
                    "Mo-Fr 08:00-18:00, 24/7 or closed."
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
        for kind in kinds:
            schedules[kind], edited[kind] = shares, True
        # A building that closes takes its tenants with it.
        own[buildings | np.isin(stock.kind, kinds)] = len(schedules)
        schedules.append(shares)
    if sources.field:
        _read_field(stock.layer, sources.field, settings, schedules, own, journal)
    journal.assume(
        tr("Opening hours are the paper's Table 4, except where you gave others.")
        if settings.published
        else tr("Opening hours are typical ones for each kind of place, except where you gave others.")
    )
    return Timetable(np.array(schedules), own, edited)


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
        plots = Layer.of(land.name, land.geometry[_rows_with(value, land, sources.aoi.fields)])
        if len(plots):
            found |= overlap_shares(stock.layer, plots) @ np.ones(len(plots)) > 0.5
    return found


def _rows_with(value: str, layer: Layer, fields: Sequence[str]) -> Mask:
    found = np.zeros(len(layer), dtype=bool)
    for texts in map(layer.texts, fields):
        found |= np.array([bool(text) and key(text) == key(value) for text in texts.categories])[texts.codes]
    return found


def _read_field(
    layer: Layer, field: str, settings: DaySettings, schedules: list[Floats | None], own: Ints, journal: Journal
) -> None:
    """Add the field's schedules, and point its buildings at them."""
    texts = layer.texts(field)
    position, unread = np.full(len(texts.categories), -1), np.zeros(len(texts.categories), dtype=bool)
    for code, text in enumerate(texts.categories):
        journal.check()
        shares = open_shares(text, settings.day_type) if text else None
        unread[code] = bool(text) and shares is None
        if shares is not None:
            position[code] = len(schedules)
            schedules.append(shares)
    given = position[texts.codes]
    own[given >= 0] = given[given >= 0]
    journal.info(tr("{n:,} buildings have their own opening hours.").format(n=(given >= 0).sum()))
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
