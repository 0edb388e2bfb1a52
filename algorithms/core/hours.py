"""Recognises the hour of the day in field names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence

from .errors import InputError
from .translation import tr

HOURS = 24
HOUR_NAMES = tuple(f"h{hour:02d}" for hour in range(HOURS))
# With fewer, interpolation would invent most of the day, and any numbered fields could pass for hours.
FEWEST_HOURS = 12

_TIME = r"(\d{1,2})(?:[:.h_]?(00)(?:[:_]00)?)?(?!\d)\s*(?:([ap])\.?m\.?(?![a-z]))?"
_SPAN = re.compile(rf"(?<!\d){_TIME}[h时時点]?\s*(?:[-_~–至到]|to)\s*h?{_TIME}")
_MOMENT = re.compile(rf"(?<!\d)(?={_TIME})(\d+(?:[:.h_]00){{0,2}}(?!\d)(?:\s*[ap]\.?m\.?(?![a-z]))?)")
_HOUR_WORD = re.compile(r"(?:^|[^a-z])(?:h|hr|hour|t|time)[ _-]?#|#[ _]?(?:h|时|時|点)")


def _clock(number: str, half: str | None) -> int:
    return int(number) % 12 + 12 * (half == "p") if half else int(number)


def _readings(name: str) -> Iterator[tuple[str, int]]:
    """Each way to read a name as a pattern and an hour: "Pop_H07" is ("pop_h#", 7)."""
    text = unicodedata.normalize("NFKC", name).strip().lower()
    for span in _SPAN.finditer(text):
        start, end = _clock(span[1], span[3]), _clock(span[4], span[6])
        if end <= HOURS and (end - start) % HOURS == 1:
            yield f"{text[: span.start()]}#-#{text[span.end() :]}", start % HOURS
    for moment in _MOMENT.finditer(text):
        hour = _clock(moment[1], moment[3])
        # "24:00" is plainly midnight; a bare 24 may instead number the last hour of the day.
        yield f"{text[: moment.start()]}#{text[moment.end() :]}", 0 if hour == HOURS and moment[2] else hour


def hour_families(names: Sequence[str], fewest: int = FEWEST_HOURS) -> list[dict[int, str]]:
    """The sets of names that differ only in a number from 0 to 24. Those that say "hour" exclude the rest."""
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for name in names:
        for pattern, hour in _readings(name):
            found[pattern].setdefault(hour, name)
    # Fields numbered 1 to 12 are months more often than half a day.
    usable = {key: hours for key, hours in found.items() if len(hours) >= fewest and 12 < max(hours) <= HOURS}
    return [hours for key, hours in usable.items() if _HOUR_WORD.search(key)] or list(usable.values())


def find_hour_fields(names: Sequence[str]) -> dict[int, str]:
    """Hour (0 to 23) to field name; empty when there are none. Raises InputError when the names are ambiguous."""
    families = hour_families(names)
    if not families:
        return {}
    if len(families) > 1:
        raise InputError(
            tr(
                "There are several sets of hour fields, starting with {first}. Choose one set as the hour fields."
            ).format(first=", ".join(f"'{hours[min(hours)]}'" for hours in families))
        )
    hours = families[0]
    if HOURS in hours and 0 not in hours:
        raise InputError(
            tr(
                "The hour fields run from '{first}' to '{last}', so the hour after midnight could be either of them. "
                "Choose all 24 as the hour fields, in order, starting with the one for 00:00 to 01:00."
            ).format(first=hours[min(hours)], last=hours[HOURS])
        )
    return {hour: hours[hour] for hour in range(HOURS) if hour in hours}


def hour_fields(layer_name: str, names: Sequence[str], chosen: Sequence[str] = ()) -> dict[int, str]:
    """The user's choice or else those recognised. Chosen fields go by name where that is clear, else by their order."""
    try:
        found = find_hour_fields(chosen or names)
    except InputError as error:
        if len(chosen) != HOURS:
            raise InputError(tr("Layer '{layer}': {problem}").format(layer=layer_name, problem=error)) from None
        found = {}
    if len(chosen) == HOURS and len(found) < HOURS:
        return dict(enumerate(chosen))
    if not found or len(found) < len(chosen) <= HOURS:
        raise InputError(
            tr(
                "Layer '{layer}' needs a field for each hour, named like h00 to h23, or 24 fields chosen in order from "
                "midnight. Found: {fields}. For a table with one row per hour, run 'Prepare an activity grid' first."
            ).format(layer=layer_name, fields=", ".join(list(chosen or names)[:30]))
        )
    return found


def hours_text(hours: Sequence[int]) -> str:
    return ", ".join(f"{hour:02d}:00" for hour in hours)
