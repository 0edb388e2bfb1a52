"""The day and time of each row of a table, from whichever fields hold them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ...core.arrays import Ints
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.translation import tr
from ..tables import columns
from ..tables.spellings import read_moment
from .settings import GridSettings
from .times import NAMED_DAYS, Times, read_times

# The second is the name in Mapbox Movement.
_WEEKEND_FLAG = re.compile(r"(is_?)?weekend(_?flag)?|agg_day_period", re.IGNORECASE)
_DATE_PARTS = (("year", "month", "day"), ("年", "月", "日"))


def _is_slot(text: str) -> bool:
    moment = read_moment(text)
    return (text.isdigit() and len(text) < 4) or (moment is not None and moment.minute is not None)


def _names_day(text: str) -> bool:
    moment = read_moment(text)
    return moment is not None and bool(moment.day_type)


def _all_are(table: Layer, field: str, fits: Callable[[str], bool]) -> bool:
    """Whether a field whose name says little has several values, all of one kind."""
    texts = [str(text) for text in table.column(field)[:: max(1, len(table) // 5_000)].dropna().unique() if text != ""]
    return len(texts) > 1 and all(map(fits, texts))


def row_times(table: Layer, settings: GridSettings, taken: Sequence[str], journal: Journal) -> tuple[Times, list[str]]:
    """The date and the time may share a field or have one each. Where several give the time, they must agree."""
    chosen = [columns.named(table, name) for name in (settings.fields.time, settings.fields.date) if name]
    free = [name for name in table.fields if name not in (*taken, *chosen, settings.fields.value)]
    guessed = [] if settings.fields.time else columns.candidates(free, "time")
    if not guessed and not settings.fields.time:
        guessed = [name for name in free if columns.mentions(name, "numbered") and _all_are(table, name, _is_slot)]
    # Where the value field is named "weekend", one named "weekday" holds counts too.
    dated = settings.fields.date or columns.mentions(settings.fields.value, "date")
    days = [] if dated else columns.candidates(free, "date") or [n for n in free if _all_are(table, n, _names_day)]
    numbered = [name for name in days if table.texts(name).categories.astype(str).str.fullmatch(r"\d{0,3}").all()]
    day, used = _day_in_parts(table, settings, journal)
    minute, clock, hours = np.full(len(table), np.nan), "", Times.hours
    for name in chosen + guessed + [name for name in days if name not in numbered]:
        times = read_times(table, name, settings, journal)
        timed = np.isfinite(times.minute).any() and not (times.day.any() and not np.nanmax(times.minute) and clock)
        if timed and not clock:
            minute, clock, hours = times.minute, name, times.hours
        elif timed and not settings.fields.time and (times.minute // 60 != minute // 60)[np.isfinite(minute)].any():
            raise columns.several(table, [clock, name], tr("Time field"))
        day = np.where((day <= 0) & (times.day != 0), times.day, day)
        used.append(name)
    for name in numbered:
        flag = table.texts(name)
        if not day.any() and _WEEKEND_FLAG.fullmatch(name) and set(flag.categories) <= {"0", "1", ""}:
            day = np.where(flag == "1", NAMED_DAYS["weekend"], NAMED_DAYS["workday"])
            text = tr("Layer '{layer}', field '{field}': 0 is taken for workdays and 1 for weekends.")
            journal.assume(text.format(layer=table.name, field=name))
    varying = [name for name in numbered if table.column(name).nunique() > 1]
    if varying and not day.any() and settings.days != "all":
        raise InputError(
            tr(
                "Layer '{layer}', field '{field}': the days are numbered, which does not tell workdays from weekends. "
                "Write dates or names such as Monday, filter the layer to one kind, or set 'Days to average' to all."
            ).format(layer=table.name, field=varying[0])
        )
    return Times(day, minute, hours), used


def _day_in_parts(table: Layer, settings: GridSettings, journal: Journal) -> tuple[Ints, list[str]]:
    """From a field each for the year, the month and the day; else zeros."""
    found = ([columns.same_name(part, table.fields) for part in parts] for parts in _DATE_PARTS)
    if not (names := next(filter(all, found), [])):
        return np.zeros(len(table), int), []
    year, month, day = (np.asarray(table.texts(name), dtype=object) for name in names)
    label, texts = "-".join(names), pd.Series(year + "-" + month + "-" + day).replace("--", "")
    return read_times(replace(table, fields=(label,), read_column=lambda _: texts), label, settings, journal).day, names
