"""Reads opening hours as the share of each hour that a place is open."""

import re
import unicodedata

import numpy as np

from ...core.arrays import Floats
from ...core.hours import HOURS
from ..settings import DayType

_DAYS = ("mo", "tu", "we", "th", "fr", "sa", "su")
_WEEKDAY = {DayType.WORKDAY: 2, DayType.SATURDAY: 5, DayType.SUNDAY: 6}  # a workday is a Wednesday
_WORDS = {
    r"\b(mo|tu|we|th|fr|sa|su)(?:n|es?|d|dnes|u|urs?|i|t|tur)?(?:day)?s?\b\.?:?": r"\1",
    r"[–—−~至到]|\bto\b": "-",
    r"24/7|\b24 ?(?:h|hrs|hours)$|^always$|全天|24小时": "0-24",
    r"\b(?:sunrise|dawn)\b": "6",
    r"\b(?:sunset|dusk)\b": "18",
    r"\bmidnight\b": "24",
    r"\bnoon\b": "12",
    r'"[^"]*"|\bopen\b|\bdaily\b|\|\|.*': "",
    r"\s*([-,;])\s*": r"\1",
}
_DAY = "(?:mo|tu|we|th|fr|sa|su|ph|sh)"
_RULE = re.compile(rf"((?:{_DAY}[-,]?)*)\s*(.*)")
_TIME = r"(\d{1,2})(?:[:.h]?(\d\d)(?::00)?|h)?\s*(?:([ap])\.?m\.?)?"
_RANGE = re.compile(rf"{_TIME}(?:-{_TIME}\+?|\+)")
_SEASONAL = re.compile(r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|week|easter)|\[\-?\d\]")
_OPEN_END = 4  # hours assumed after "18:00+"


def open_shares(text: str, day_type: DayType = DayType.WORKDAY) -> Floats | None:
    """24 shares, or None if the text is not understood.

    Understands plain ranges ("10-18", "9am-5pm"), the paper's 24 zeros and ones, and OpenStreetMap's weekly
    `opening_hours`. Rules for holidays, dates and seasons are passed over, since the day is an ordinary one.
    """
    text = unicodedata.normalize("NFKC", text).lower().strip()
    flags = re.sub(r"[\s,\[\]]", "", text)
    if re.fullmatch("[01]{24}", flags):
        return np.array(list(flags), dtype=float)
    week = _week(text)
    if week is None:
        return None
    today = _WEEKDAY[day_type]
    minutes = np.zeros(HOURS * 60)
    for start, end in week[today] + [(start - HOURS, end - HOURS) for start, end in week[today - 1]]:
        minutes[max(round(start * 60), 0) : max(round(end * 60), 0)] = 1
    return minutes.reshape(HOURS, 60).mean(axis=1)


def _week(text: str) -> list[list[tuple[float, float]]] | None:
    for pattern, replacement in _WORDS.items():
        text = re.sub(pattern, replacement, text).strip()
    week: list[list[tuple[float, float]]] = [[] for _ in _DAYS]
    understood = False
    named: list[int] = []
    for sentence in text.split(";"):
        if not sentence or _SEASONAL.search(sentence):
            continue
        # After a semicolon a rule replaces the hours of its days; after a comma it adds to them.
        for position, rule in enumerate(re.split(rf"(?:(?<=[\d+m])|(?<=off)|(?<=closed))[, ](?={_DAY}\b)", sentence)):
            selector, times = _RULE.findall(rule)[0]
            ranges = _ranges(times)
            if ranges is None:
                return None
            # "9-12;14-18" names no days, and people mean both ranges.
            continues = understood and not selector and bool(ranges)
            named = named if continues else _days(selector)
            for day in named:
                week[day] = week[day] + ranges if ranges and (position or continues) else ranges
            understood = understood or bool(named)
    return week if understood else None


def _days(selector: str) -> list[int]:
    if not selector:
        return list(range(7))
    days = []
    for part in selector.split(","):
        ends = [_DAYS.index(name) for name in part.split("-") if name in _DAYS]
        if ends:
            days += [(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)]
    return days


def _ranges(times: str) -> list[tuple[float, float]] | None:
    if times in ("off", "closed", "never", "关闭"):
        return []
    ranges = []
    for part in times.split(","):
        match = _RANGE.fullmatch(part)
        if not match or int(match[2] or 0) > 59 or int(match[5] or 0) > 59:
            return None
        start = _clock(*match.groups()[:3])
        end = _clock(*match.groups()[3:]) if match[4] else start + _OPEN_END
        if start > HOURS or end > 2 * HOURS:
            return None
        # A bare "9-5" is an office day to some and a night to others.
        if end < start <= 12 and not (match[5] or match[6] or part.split("-")[1].startswith("0")):
            return None
        ranges.append((start, end if end > start else end + HOURS))
    return ranges


def _clock(hour: str, minute: str | None, half: str | None) -> float:
    return (int(hour) % 12 + 12 * (half == "p") if half else int(hour)) + int(minute or 0) / 60
