"""Reads opening hours as the share of each hour that a place is open."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.data_files import data_rows
from ...core.hours import HOURS
from ..settings import DayType

_DAYS = ("mo", "tu", "we", "th", "fr", "sa", "su")
_WEEKDAY = {DayType.WORKDAY: 2, DayType.SATURDAY: 5, DayType.SUNDAY: 6}  # a workday is a Wednesday
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR = 12 * 31  # days; only their order matters
_SHORTEST_SEASON = 80  # days; a place that is open on fewer is shut on an ordinary day
_OPEN_END = 4  # hours assumed after "18:00+"
_LANGUAGES = [
    {word: name for name in (*_DAYS, "off") for word in row[name].split()}
    for row in data_rows(__file__, "weekdays.csv")
]
_WORDS = {
    r'\|\|.*|"[^"]*"(?::(?=\s))?|\b(?:open|unknown|daily)\b': " ",
    r"\b(mo|tu|we|th|fr|sa|su)(?:n|es?|d|dnes|u|urs?|i|t|tur)?(?:day)?s?\b\.?": r"\1",
    rf"\b({'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?": r"\1",
    r"[–—−~至到]|\bto\b": "-",
    r"24/7|(?<![-\d])24 ?(?:h|hrs|hours)$|^always$|全天|24小时": "00:00-24:00",
    r"\((sunrise|dawn|sunset|dusk) ?[-+] ?\d\d:\d\d\)": r"\1",
    r"\b(?:sunrise|dawn)\b": "06:00",
    r"\b(?:sunset|dusk)\b": "18:00",
    r"\bmidnight\b": "24:00",
    r"\bnoon\b": "12:00",
    r"-late\b": "+",
    r"\b(?:closed|never)\b|关闭": "off",
    r"&|\band\b": ",",
    r"[\n|]": ";",
    r"\s*([-,;])\s*": r"\1",
    r"\s+": " ",
}
_MONTH = f"(?:{'|'.join(_MONTHS)})"
_IN_YEAR = r"(?:20\d\d )?"
_NUMBER = r"\d\d?(?![\d:.])"
_OFFSET = r"(?: ?[-+]\d+ days?)?"
_NTH = rf"(?:{'|'.join(_DAYS)})\[[-\d,]+\]{_OFFSET}"
_DATE = rf"{_IN_YEAR}(?:{_MONTH} ?(?:{_NUMBER}|{_NTH})|easter{_OFFSET})"
_SEASON = (
    rf"{_DATE}(?:-(?:{_DATE}|{_MONTH}|{_NUMBER})|\+)?(?:,{_NUMBER})*|{_IN_YEAR}{_MONTH}(?:-{_IN_YEAR}{_MONTH})?"
    rf"|week ?{_NUMBER}(?:[-,/]{_NUMBER})*|summer|winter|20\d\d(?:-20\d\d|\+)?(?= {_MONTH}| [a-z]{{2}}\b)"
)
_DAY = rf"(?:{_NTH}|(?:{'|'.join(_DAYS)}|ph|sh)(?![a-z]){_OFFSET})"
_TIME = r"(\d{1,2})(?:[:.h]?([0-5]\d)(?::00)?|h)?(?!\d)(?: ?([ap])\.?m\.?(?![a-z]))?"
_RANGE = re.compile(rf"{_TIME}(?:-{_TIME}\+?|\+)")
_RULE = re.compile(
    rf"(?P<seasons>(?:(?:{_SEASON})[,: ]*)*)(?P<days>(?:{_DAY}[-,: ]*)*)"
    rf"(?P<times>(?:{_RANGE.pattern}(?:[, ](?=\d))?)*) ?(?P<off>off)?(?P<end>[,;.: ]*)"
)


@dataclass(frozen=True, eq=False)
class _Rule:
    season: Mask  # by day of the year
    days: list[int]
    ranges: list[tuple[float, float]]
    off: bool
    adds: bool  # to the earlier hours of its days, instead of replacing them


def open_shares(text: str, day_type: DayType = DayType.WORKDAY, occasion: bool = False) -> Floats | None:
    """24 shares, or None if the text is not understood or names no time at all."""
    days = open_days(text, occasion)
    return None if days is None or np.isnan(days).all() else np.nan_to_num(days[day_type], nan=1.0)


def open_days(text: str, occasion: bool = False) -> Floats | None:
    """(day types, 24) shares, NaN where the text leaves the hours as usual. None if it is not understood.

    Understands plain ranges ("10-18", "9am-5pm"), the paper's 24 zeros and ones, and OpenStreetMap's `opening_hours`.
    The day is an ordinary one: no holiday, and in the longest season in which the place is open.
    For an `occasion`, a season of one day counts too, and the workday is the fullest weekday.
    """
    text = unicodedata.normalize("NFKC", text).lower().strip()
    flags = re.sub(r"[\s,\[\]]", "", text)
    if re.fullmatch("[01]{24}", flags):
        return np.tile(np.array(list(flags), dtype=float), (len(DayType), 1))
    if not text or len(text) > 1000:
        return None
    if (rules := _rules(text)) is not None:
        return _ordinary_days(rules, occasion)
    # "ma" is Monday in Finland and Tuesday in France, so the languages that fit must agree.
    readings = [_ordinary_days(rules, occasion) for words in _LANGUAGES if (rules := _rules(_translated(text, words)))]
    return readings[0] if readings and all(np.array_equal(readings[0], r, equal_nan=True) for r in readings) else None


def _translated(text: str, words: dict[str, str]) -> str:
    """Empty unless every word is of this language."""
    word = r"(?:周|星期).|[月火水木金土日](?:曜日?)?|[a-zà-öø-ÿ]{2,}"
    known = all(found in words or found in ("ph", "off") for found in re.findall(word, text))
    return re.sub(rf"({word})\.?", lambda found: f" {words.get(found[1], found[1])} ", text) if known else ""


def _rules(text: str) -> list[_Rule] | None:
    for pattern, replacement in _WORDS.items():
        text = re.sub(pattern, replacement, text).strip(" ;")
    # An hour past 12 shows a 24-hour clock.
    hours = [hour for found in _RANGE.findall(text) for hour in (found[0], found[3]) if hour]
    full_clock = any(int(hour) > 12 for hour in hours)
    rules: list[_Rule] = []
    position, separator, days = 0, ";", list(range(7))
    while position < len(text):
        match = _RULE.match(text, position)
        if not match or match.end() == position or (ranges := _ranges(match["times"], full_clock)) is None:
            return None
        # "9-12;14-18" names no days, and people mean both ranges.
        continues = bool(rules and ranges and not (match["days"] or match["seasons"] or match["off"]))
        days = days if continues else _days(match["days"])
        season = rules[-1].season if continues else _season(match["seasons"])
        rules.append(_Rule(season, days, ranges, bool(match["off"]), continues or ";" not in separator))
        position, separator = match.end(), match["end"]
    return rules


def _ordinary_days(rules: list[_Rule], occasion: bool) -> Floats:
    rules = [rule for rule in rules if rule.days]
    # A text that only says when a place is shut leaves the other hours as usual.
    otherwise = np.nan if all(rule.off for rule in rules) else 0.0
    in_force = np.ones((1, len(rules)), dtype=bool)
    length = np.array([_YEAR])
    if not all(rule.season.all() for rule in rules):
        in_force, length = np.unique(np.array([rule.season for rule in rules]).T, axis=0, return_counts=True)
    weeks = [_week([rule for rule, holds in zip(rules, row, strict=True) if holds], otherwise) for row in in_force]
    open_length = length * [week.any() for week in weeks]
    week = weeks[(open_length if occasion or open_length.sum() >= _SHORTEST_SEASON else length).argmax()]
    weekdays = [_WEEKDAY[day] for day in DayType]
    if occasion:
        weekdays[DayType.WORKDAY] = max((2, 1, 3, 0, 4), key=lambda day: np.nan_to_num(week[day], nan=1).sum())
    return week[weekdays].reshape(len(DayType), HOURS, 60).mean(axis=2)


def _week(rules: list[_Rule], otherwise: float) -> Floats:
    """By weekday and minute."""
    day = HOURS * 60
    minutes = np.zeros((7, 2 * day))  # a night runs on into the next day
    minutes[:, :day] = otherwise
    for rule in rules:
        if not rule.ranges or not (rule.adds or rule.off):
            minutes[rule.days] = 0
        if not rule.ranges and not rule.off:
            minutes[rule.days, :day] = np.nan
        for start, end in rule.ranges:
            minutes[rule.days, round(start * 60) : round(end * 60)] = not rule.off
    return np.where(np.roll(minutes[:, day:], 1, axis=0) > 0, 1.0, minutes[:, :day])


def _season(text: str) -> Mask:
    """Dates that move from year to year, such as Easter, count as no day."""
    season = np.full(_YEAR, not text)
    for part in re.findall(_SEASON, text):
        dates = re.findall(rf"({_MONTH}) ?(\d\d?(?!\d))?", part)
        if part.startswith("week"):
            numbers = [int(number) for number in re.findall(r"\d+", part)]
            first, last = 7 * numbers[0] - 7, 7 * numbers[min(1, len(numbers) - 1) if "-" in part else 0] - 1
        elif part in ("summer", "winter"):
            first, last = (5 * 31, 8 * 31 - 1) if part == "summer" else (8 * 31, 5 * 31 - 1)
        elif dates and "easter" not in part:
            first = 31 * _MONTHS.index(dates[0][0]) + int(dates[0][1] or 1) - 1
            last = 31 * _MONTHS.index(dates[-1][0]) + int(dates[-1][1] or (1 if "[" in part else 31)) - 1
        elif part[:4].isdigit() and "easter" not in part:
            first, last = 0, _YEAR - 1
        else:
            continue
        season[(first + np.arange((last - first) % _YEAR + 1)) % _YEAR] = True
    return season


def _days(selector: str) -> list[int]:
    """Holidays and days such as a month's first Saturday are not ordinary ones."""
    if not selector:
        return list(range(7))
    if re.match(r"[ps]h [a-z]", selector):
        return []
    days = []
    for part in re.split("[,: ]", re.sub(_NTH, "", selector)):
        ends = [_DAYS.index(name) for name in part.split("-") if name in _DAYS]
        if ends:
            days += [(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)]
    return days


def _ranges(times: str, full_clock: bool) -> list[tuple[float, float]] | None:
    ranges: list[tuple[float, float]] = []
    parts = _RANGE.findall(times)
    for hour, minute, half, end_hour, end_minute, end_half in parts:
        start = _clock(hour, minute, half)
        end = _clock(end_hour, end_minute, end_half) if end_hour else start + _OPEN_END
        if start > HOURS or end > 2 * HOURS:
            return None
        if end_half and not half and start + 12 < end:  # 1-5pm
            start += 12
        elif half and end_hour and not end_half and end < start < end + 12:  # 9am-5
            end += 12
        elif end_hour and not (full_clock or half or end_half or end_hour.startswith("0")):
            if ranges and start < ranges[-1][1] <= start + 12:  # 9-12, 2-6
                start, end = start + 12, end % 12 + 12
            elif end <= start and (end >= 4 or len(ranges) + 1 < len(parts)):  # 9:00-5:00, and 9-1, 2-5
                end += 12
            elif end <= start or (1 <= start < 5 and not hour.startswith("0")):  # 10-2 and 2-6 could be day or night
                return None
        ranges.append((start, end if end > start else end + HOURS))
    return ranges


def _clock(hour: str, minute: str, half: str) -> float:
    return (int(hour) % 12 + 12 * (half == "p") if half else int(hour)) + int(minute or 0) / 60
