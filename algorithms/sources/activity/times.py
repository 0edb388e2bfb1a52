"""Columns of dates and times as days and minutes. What could be read in two ways is named, not guessed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.translation import tr
from ..tables.columns import mentions
from ..tables.spellings import Moment, read_moment
from .settings import GridSettings

MINUTES = 1440
# A day is a date's ordinal, or one of these where the data gives only its kind, or 0 where it gives nothing.
NAMED_DAYS = {"": 0, "workday": -1, "weekend": -2, "saturday": -3, "sunday": -4}
_SECONDS = re.compile(r"(?<=\d:\d\d):([0-5]\d(?:\.\d+)?)(?![\d,])")
_WEEK = ("sunday", "workday", "workday", "workday", "workday", "workday", "saturday")


@dataclass(frozen=True, eq=False)
class Times:
    day: Ints
    minute: Floats  # NaN where there is no time of day
    hours: Ints | int = 1  # how many each row stands for


def day_type(day: int) -> str:
    return _WEEK[day % 7] if day > 0 else list(NAMED_DAYS)[-day]


def _days(moments: Sequence[Moment], texts: Sequence[str], locate: Callable[[int], str], order: str) -> Ints:
    def ordinals(reading: int) -> Ints:
        return np.array([day.toordinal() if (day := m.dates[reading]) else NAMED_DAYS[m.day_type] for m in moments])

    readings = [ordinals(0), ordinals(1)]
    dated = (readings[0] > 0) | (readings[1] > 0)
    allowed = readings if order == "automatic" else [readings[order == "month first"]]
    possible = [days for days in allowed if (days[dated] > 0).all()]
    if not possible:
        row = int(np.argmax(dated & (allowed[0] <= 0)))
        raise InputError(
            tr("{place}: the date '{value}' has its day and month in the other order. Write all dates alike.").format(
                place=locate(row), value=texts[row]
            )
        )
    if (differs := possible[0] != possible[-1]).any():
        row = int(np.argmax(differs))
        raise InputError(
            tr(
                "{place}: the date '{value}' is ambiguous. It could be {first} or {second}. Set 'Order of dates'."
            ).format(
                place=locate(row),
                value=texts[row],
                first=date.fromordinal(possible[0][row]),
                second=date.fromordinal(possible[1][row]),
            )
        )
    return possible[0]


def settle_hour_24(minute: Floats, place: str, settings: GridSettings) -> Floats:
    """Hours numbered 1 to 24 either end with midnight or count the hours of the day from 1."""
    if (minute == 0).any() or not (minute == MINUTES).any():
        return minute % MINUTES
    if settings.hour_24 == "ask":
        raise InputError(
            tr(
                "{place}: the hours run from 1 to 24, which is ambiguous. The hour after midnight could be 1 or 24. "
                "Set 'Hours numbered 1 to 24'."
            ).format(place=place)
        )
    return (minute - 60 * (settings.hour_24 == "last hour")) % MINUTES


def resolve(
    moments: Sequence[Moment], texts: Sequence[str], locate: Callable[[int], str], settings: GridSettings
) -> Times:
    day = _days(moments, texts, locate, settings.date_order)
    minute = np.array([np.nan if moment.minute is None else moment.minute for moment in moments])
    minute = settle_hour_24(minute, locate(int(np.argmax(minute == MINUTES))), settings)
    zoned = next((row for row, moment in enumerate(moments) if moment.zone), None)
    if zoned is not None and settings.utc_offset is None:
        text = tr("{place}: '{value}' is in UTC, not local time.").format(place=locate(zoned), value=texts[zoned])
        raise InputError(text + " " + tr("Set 'Hours from UTC to local time', to 0 if the times are local after all."))
    return Times(day, minute, np.array([moment.hours for moment in moments], int))


def _moment(text: str, read: Callable[[str], Moment | None]) -> Moment | None:
    """Seconds are added apart, so that `read` sees each minute of a log only once."""
    if not (seconds := _SECONDS.search(text)):
        return read(text)
    moment = read(text[: seconds.start()] + text[seconds.end() :])
    if moment is None or moment.minute is None:
        return None
    return Moment(moment.dates, moment.minute + float(seconds[1]) / 60, zone=moment.zone)


def _period_length(numbers: pd.Series, layer: Layer, field: str, settings: GridSettings) -> float | None:
    """In hours, if the field numbers the periods of the day."""
    count = numbers.nunique()
    if not count or (numbers % 1).any() or (mentions(field, "date") and not mentions(field, "time")):
        return None
    if settings.period_hours and 0 <= numbers.min() <= numbers.max() <= 24 / settings.period_hours:
        return settings.period_hours
    if numbers.min() not in (0, 1) or numbers.max() - numbers.min() != count - 1:
        return None
    if count in (48, 72, 96, 144, 288) or (count in (8, 12) and mentions(field, "numbered")):
        return 24 / count
    if count in (3, 4, 6, 8, 12):
        raise InputError(
            tr(
                "Layer '{layer}', field '{field}' runs from {first:g} to {last:g}. Those could be hours, or periods "
                "of {hours:g} hours. Set 'Hours in a numbered period'."
            ).format(layer=layer.name, field=field, first=numbers.min(), last=numbers.max(), hours=24 / count)
        )
    return None


def read_times(layer: Layer, field: str, settings: GridSettings, journal: Journal) -> Times:
    column = layer.texts(field).remove_unused_categories()
    texts, codes = column.categories.tolist(), column.codes

    def locate(position: int) -> str:
        return layer.locate(field, int(np.argmax(codes == position)))

    numbers = pd.to_numeric(pd.Series(texts, dtype=object), errors="coerce").dropna()
    if len(numbers) == sum(map(bool, texts)) and (length := _period_length(numbers, layer, field, settings)):
        text = tr("Layer '{layer}', field '{field}' numbers periods of {minutes:g} minutes, the first from midnight.")
        journal.assume(text.format(layer=layer.name, field=field, minutes=60 * length))
        first = numbers.min() if numbers.max() * length >= 24 else 0
        minute = ((numbers - first) * 60 * length).reindex(range(len(texts))).to_numpy()
        return Times(np.zeros(len(layer), int), minute[codes], max(1, round(length)))
    # A spreadsheet stores 06:00 as 0.25, and 0600 as 600 beside a plain 0.
    fractions = len(numbers) > 2 and numbers.between(0, 1).all()
    moments, read = [], cache(read_moment)
    for position, text in enumerate(texts):
        journal.check()
        if fractions and position in numbers.index:
            moment: Moment | None = Moment(minute=round(numbers[position] * MINUTES) % MINUTES)
        else:
            moment = _moment(text, read) if text else Moment()
        if moment is None:
            raise InputError(
                tr(
                    "{place}: '{value}' is not a date or time that can be read. Write it like 2024-03-31 14:00 or 14, "
                    "or choose another field."
                ).format(place=locate(position), value=text[:60])
            )
        moments.append(moment)
    times = resolve(moments, texts, locate, settings)
    minute = times.minute
    if np.isfinite(minute).any():
        # Spreadsheets write midnight as the bare date.
        minute = np.where(np.isnan(minute) & (times.day > 0), 0, minute)
    return Times(times.day[codes], minute[codes], np.asarray(times.hours)[codes])


def local(times: Times, utc_offset: float | None) -> Times:
    if not utc_offset:
        return times
    days, minute = np.divmod(times.minute + 60 * utc_offset, MINUTES)
    return Times(np.where(times.day > 0, times.day + np.nan_to_num(days).astype(int), times.day), minute)
