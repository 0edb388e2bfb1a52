"""One date, time or kind of day, as people and programs write it."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, datetime, timedelta

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?"
_YEAR = r"(?:19|20)\d\d"
# `a` and `b` are the day and the month, in an order that one date alone may not show.
_DATES = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<y>{_YEAR}) ?[-/._年] ?(?P<m>\d\d?|{_MONTH}) ?[-/._月] ?(?P<d>\d\d?)(?!\d)日?",
        rf"(?P<y>{_YEAR})(?P<m>\d\d)(?P<d>\d\d)",
        rf"(?P<a>\d\d?)[-/.] ?(?P<b>\d\d?)[-/.] ?(?P<y>{_YEAR}|\d\d)(?!\d)",
        rf"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?P<m>{_MONTH})[-, /]*(?P<y>{_YEAR}|\d\d)(?!\d)",
        rf"(?P<m>{_MONTH})[- /](?P<d>\d\d?)(?:st|nd|rd|th)?[-, /]+(?P<y>{_YEAR})",
    )
]
_CLOCK = re.compile(
    r"(?:h|hr|hour|t)?[ _]?(?P<hour>\d\d?)(?:[-:._h时時点시]?(?P<minute>[0-5]\d)"
    r"(?:[-:._m分]?(?P<second>[0-5]\d(?:[.,]\d+)?))?)?"
    r" ?(?:h|uhr|时|時台?|点|시|分|秒)? ?"
    r"(?:(?P<half>[ap])\.?m\.?)? ?(?P<zone>z|utc|gmt|(?:utc|gmt)?[-+]\d\d(?::?\d\d)?)?"
)
_SPAN = re.compile(r"(\d\d?)(?::00)?[h时時点]? ?(?:[-–~〜_至]|to) ?(\d\d?)(?::00|(:59))? ?(?:[h时時点]|uhr)?")
LONGEST_PERIOD = 6  # hours
_DAY_WORDS = {
    "weekend": r"week-?ends?|wochenende|fin de semana|周末|休息日|休日",
    "saturday": r"sat(urday)?|samstag|samedi|s[aá]bado|sabato|zaterdag|周六|星期六|土曜日?|토요일",
    "sunday": r"sun(day)?|sonntag|dimanche|domingo|domenica|zondag|周日|星期[日天]|日曜日?|일요일",
    "workday": r"(work|working|week) ?days?|(mon|tues?|wed(nes)?|thu(rs)?|fri)(day)?|工作日|平日|(周|星期)[一二三四五]"
    r"|(mon|diens|donners|frei|werk)tag|mittwoch|(lun|mar|mercre|jeu|vendre)di|(lune|marte|mercole|giove|vener)d[iì]"
    r"|lunes|martes|mi[eé]rcoles|jueves|viernes|laborable|(maan|dins|woens|donder|vrij|werk)dag|[月火水木金]曜日?"
    r"|[월화수목금]요일",
}
_EXCEL_EPOCH, _UNIX_EPOCH = datetime(1899, 12, 30), datetime(1970, 1, 1)


@dataclass(frozen=True, slots=True)
class Moment:
    # The date read with the day first and with the month first; None where there is none or it cannot be.
    dates: tuple[date | None, date | None] = (None, None)
    minute: float | None = None  # of the day; 1440 for a bare hour 24
    day_type: str = ""  # where the text names the kind of day instead of a date
    zone: str = ""  # "utc" where the text says so, "unix" for a count of seconds
    hours: int = 1  # of a period that starts then


def _date(year: str, month: str, day: str) -> date | None:
    try:
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
        return date(int(year) + 2000 * (len(year) == 2), number, int(day))
    except ValueError:
        return None


def _dates(match: re.Match[str]) -> tuple[date | None, date | None]:
    if "a" in match.groupdict():
        return _date(match["y"], match["b"], match["a"]), _date(match["y"], match["a"], match["b"])
    day = _date(match["y"], match["m"], match["d"])
    return day, day


def _clock(text: str) -> tuple[float, str] | None:
    if not (match := _CLOCK.fullmatch(text)) or int(match["hour"]) > (12 if match["half"] else 24):
        return None
    hour = int(match["hour"]) % 12 + 12 * (match["half"] == "p") if match["half"] else int(match["hour"])
    minute = 60 * hour + int(match["minute"] or 0) + float((match["second"] or "0").replace(",", ".")) / 60
    utc = re.fullmatch(r"z|utc|gmt|\D*00:?(00)?", match["zone"] or "")
    return minute % 1440 if match["minute"] else minute, "utc" if utc else ""


def _counted(epoch: datetime, seconds: float, zone: str, timed: bool = True) -> Moment:
    moment = epoch + timedelta(seconds=round(seconds))
    minute = 60 * moment.hour + moment.minute + moment.second / 60
    return Moment((moment.date(), moment.date()), minute if timed else None, zone=zone)


def _number(text: str) -> Moment | None:
    """What a spreadsheet or a program leaves of a time: a count of days or seconds."""
    value = float(text.replace(",", "."))
    if 30_000 < value < 80_000:
        return _counted(_EXCEL_EPOCH, value * 86_400, "", timed=not text.isdigit())
    for per_second in (1, 1000):
        if 1e9 <= value / per_second < 1.9e9:
            return _counted(_UNIX_EPOCH, value / per_second, "unix")
    return Moment(minute=60 * value) if value < 24 and not text.isdigit() else None


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).lstrip("'")


def read_moment(text: str) -> Moment | None:
    """None if the text is neither a date, a time nor a kind of day."""
    text = re.sub(r"^(\d{6,})[.,]0+$", r"\1", _tidy(text))  # 20240315.0, from a column of floats
    if re.fullmatch(r"\d+([.,]\d+)?", text) and (moment := _number(text)):
        return moment
    if re.fullmatch(r"\d{3}", text):  # 930, where a spreadsheet dropped the zero of 0930
        text = f"0{text}"
    if re.fullmatch(r"(public |bank )?holidays?|feiertag|festivo|节假日|祝日", text):
        return Moment(day_type="sunday")
    for kind, words in _DAY_WORDS.items():
        if re.fullmatch(words, text):
            return Moment(day_type=kind)
    text = re.sub(rf"^{_WEEKDAY},? ", "", text)
    dates: tuple[date | None, date | None] = (None, None)
    if match := next(filter(None, (pattern.match(text) for pattern in _DATES)), None):
        dates, text = _dates(match), text[match.end() :].lstrip("-_, ").removeprefix("at ")
        if not any(dates):
            return None
        if not text:
            return Moment(dates)
    if span := _SPAN.fullmatch(text):
        hours = (int(span[2]) + bool(span[3]) - int(span[1])) % 24
        if 0 < hours <= LONGEST_PERIOD and max(int(span[1]), int(span[2])) <= 24 and (":" in text or not any(dates)):
            return Moment(dates, int(span[1]) % 24 * 60, hours=hours)
        if not any(dates):
            return None
    clock = _clock(text)
    return clock and Moment(dates, clock[0], zone=clock[1])


def moment_in_name(name: str) -> Moment:
    """What a file's or a band's name tells, as in "wushan2018-09-25-09-18-31" or "pop_0713_h10"."""
    text = _tidy(name)
    day_type = next(
        (kind for kind, words in _DAY_WORDS.items() if re.search(rf"(?<![a-z])({words})(?![a-z])", text)), ""
    )
    dates: tuple[date | None, date | None] = (None, None)
    for pattern in _DATES[:3]:
        if (match := pattern.search(text)) and any(_dates(match)):
            dates, before, after = _dates(match), text[: match.start()], text[match.end() :]
            stamp = re.match(r"[-_ t]?(\d\d?(?:[-_.:h]?\d\d){0,2})(?![\da-gi-z])", after)
            if stamp and (clock := _clock(stamp[1])):
                return Moment(dates, clock[0], day_type)
            text = f"{before} {after}"
            break
    marked = re.search(
        r"(?<![a-z])(?:h|hr|hour)[-_ ]?(\d\d?(?:00)?)(?!\d)|(?<!\d)(\d\d?(?: ?[ap]m|h(?![a-z])|时|時|点))", text
    )
    last = re.search(r"(?<!\d)(\d\d?(?:[-_.:]?00)?)[^\da-z]*$", text)
    clock = _clock((marked[1] or marked[2]) if marked else last[1] if last else "")
    return Moment(dates, clock[0] if clock else None, day_type)
