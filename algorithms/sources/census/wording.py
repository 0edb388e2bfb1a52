"""What the names of a census table's columns and categories say: who is counted, at what age, when, in what unit."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

import numpy as np

from ...core.arrays import Floats
from ..tables.columns import mentions, plain, tokens
from ..tables.spellings import read_moment

OLDEST = 200
_YEAR = r"(?<!\d)((?:19|20)\d\d)"
_DATE = re.compile(r"\d\d?[-./]\d\d?[-./]\d{2,4}|\d{4}(?:[-./]\d\d?){1,2}")
_BAND = re.compile(r"(?<!\d)(\d{1,3})\s?(?:[-–_~〜]|to|bis|a|tot|al?|至)\s?(unter |under )?(\d{1,3})(?!\d)")
_BELOW = re.compile(r"(?:under|unter|below|less than|moins de|menos de|_lt|<)[ _]?(\d{1,3})(?!\d)|(\d+)歳未満")
_AT_MOST = re.compile(r"(\d+) ?(?:years )?(?:and|or) (?:under|younger|less)")
_OPEN = re.compile(r"\+|\d ?[-–](?:\s|$)|plus|over|older|more|mehr|alter$|mas$|_ge\d|_gt\d|_open|以上")
# The whole population in the US Census Bureau's tables.
_US_TOTAL = re.compile(r"(p1|p12|p001|b0100[13]|dp1|dp05|s0101_c01)_?0+1[nec]?\b")
_UNITS = (
    (
        r"(?<!per )(?<!je )(?<!/)(thousands|\bths\b|\btsd\b|\btausend|milliers|\bmiles de|千人|[(x'] ?1?[ ,.]?000s?\b)",
        1e3,
    ),
    (r"\bin 1[ ,.]?000\b", 1e3),
    (r"万人", 1e4),
)


def age_band(name: str) -> tuple[int, int] | None:
    """The first and last age in a category of ages: "0-4", "Y_GE65", "3 bis unter 6 Jahre" or "7"."""
    text = _DATE.sub("", plain(name))
    if band := _BAND.search(text):
        first, last = int(band[1]), int(band[3]) - bool(band[2])
        return (first, last) if first <= last <= 125 else None
    if below := _BELOW.search(text):
        return 0, int(below[1] or below[2]) - 1
    if at_most := _AT_MOST.search(text):
        return 0, int(at_most[1])
    numbers = [int(number) for number in re.findall(r"\d+", text) if int(number) <= 125]
    return (numbers[0], OLDEST if _OPEN.search(text) else numbers[0]) if len(numbers) == 1 else None


def names_ages(name: str) -> bool:
    """Unlike a bare number, which may be a day or a code."""
    band = age_band(name)
    is_range = band is not None and band[0] < band[1] and not re.match(r"\S*[a-z]\d+_0", plain(name))
    return not _whole(name) and (is_range or (mentions(name, "age") and bool(band or not mentions(name, "total"))))


def _whole(name: str) -> bool:
    return bool(_US_TOTAL.match(plain(name)))


def moment(text: str, month_first: bool = False) -> tuple[int, ...] | None:
    """A key that sorts years, quarters and dates; None for other text."""
    if not text.isdigit() and (read := read_moment(text)) and any(read.dates):
        day = read.dates[month_first and "." not in text] or max(filter(None, read.dates))
        return day.year, day.month, day.day
    year = re.search(_YEAR, text)
    if not year or len(text) > 40 or re.fullmatch(r"\d{5}|\d{7}|\d{9}|\d+[.,]\d*[1-9]", text):
        return None
    # A day beside a month's name in another language must not decide the order.
    rest = text[year.end() :] if re.search(r"[^\W\d]{3}", text) else text[: year.start()] + " " + text[year.end() :]
    return int(year[1]), *(int(number) for number in re.findall(r"\d+", rest))


def dated(text: str, month_first: bool = False) -> tuple[int, ...] | None:
    """As `moment`, in a column that is known to hold dates: a spreadsheet may have left a count of days."""
    read = read_moment(text) if re.fullmatch(r"\d{5}(\.\d+)?", text) else None
    return moment(str(read.dates[0]) if read else text, month_first)


def _year_in(name: str) -> tuple[int, ...] | None:
    if short := re.search(r"^[a-z](\d\d)_[a-z]|pop_?([012]\d)$", plain(name)):
        year = 2000 + int(short[1] or short[2])
        return (year - 100 * (year > date.today().year + 5),)
    found = re.search(rf"(\d\d?[./]\d\d?[./])?{_YEAR}(\s?[-qm]\d\d?){{0,2}}(?!\d)", plain(name))
    return moment(found[0]) if found else None


def latest(moments: Sequence[tuple[int, ...]], known: Floats) -> tuple[int, ...]:
    """The latest that has been published for at least half as many zones as any, and is no forecast."""
    usable = [when for when, count in zip(moments, known, strict=True) if count >= known.max() / 2]
    return max([when for when in usable if when[0] <= date.today().year] or [min(usable)])


def unit_size(text: str) -> float:
    """1000 for figures "in thousands"."""
    return next((size for words, size in _UNITS if re.search(words, plain(text))), 1.0)


def counts_something_else(name: str) -> bool:
    one_sex = mentions(name, "men") != mentions(name, "women")
    return not _whole(name) and (one_sex or mentions(name, "other", "rate") or names_ages(name))


def _greatest(names: Sequence[str], values: Floats, among: list[int]) -> list[int]:
    """The one of which the others are copies or parts. A part's name says more than that of the whole."""
    known = np.nan_to_num(values[:, among])
    totals, top = known.sum(axis=0), int(np.argmax(known.sum(axis=0)))
    covers = (known <= known[:, [top]] * 1.01 + 1).mean(axis=0) >= 0.95
    longer = np.array(
        [
            len(names[at]) > len(names[among[top]])
            or len(tokens(names[at])) > len(tokens(names[among[top]]))
            or mentions(names[among[top]], "total") > mentions(names[at], "total")
            for at in among
        ]
    )
    parts = covers & (totals <= 0.9 * totals[top]) & longer
    return [among[top]] if (parts | (known == known[:, [top]]).all(axis=0)).all() else _sum_of_the_rest(values, among)


def _newest(names: Sequence[str], values: Floats, among: list[int]) -> list[int]:
    years = {at: when for at in among if (when := _year_in(names[at]))}
    if not years:
        return among
    newest = latest(list(years.values()), np.isfinite(values[:, list(years)]).sum(axis=0))
    return [at for at in among if years.get(at, newest) == newest]


def _sum_of_the_rest(values: Floats, among: list[int]) -> list[int]:
    known = np.nan_to_num(values[:, among])
    fits = np.isclose(2 * known, known.sum(axis=1, keepdims=True), rtol=0.01, atol=2).mean(axis=0) >= 0.9
    return [among[at] for at in np.flatnonzero(fits)] if len(among) > 2 and fits.sum() == 1 else []


def _both_sexes(names: Sequence[str], values: Floats, among: list[int]) -> list[int]:
    """Where two names differ only in a letter for the sex, as TOT_M and TOT_F do: their total, or else the two."""
    by_name = {plain(names[at]): at for at in among}
    pairs = [
        [by_name[twin], at]
        for name, at in by_name.items()
        for letter in "mh"
        if (twin := re.sub(r"(?<![a-z])f(?![a-z])", letter, name)) != name and twin in by_name
    ]
    if not pairs:
        return []
    known = np.nan_to_num(values)
    pair = max(pairs, key=lambda pair: known[:, pair].sum())
    both = known[:, pair].sum(axis=1)
    # A pair that is less than another count is only some of the people.
    says_people = len(names[pair[0]]) == 1 or mentions(names[pair[0]], "population", "sum")
    if known[:, among].sum(axis=0).max() > 1.05 * both.sum() or not says_people:
        return []
    totals = [at for at in among if np.isclose(known[:, at], both, rtol=0.05, atol=10).mean() >= 0.9]
    return [at for at in totals if at not in pair][:1] or pair


def _all_ages(names: Sequence[str]) -> bool:
    """Whether the bands run from birth to old age without overlapping. Their ends may be written either way."""
    bands = sorted(filter(None, map(age_band, names)))
    steps = [later[0] - earlier[1] for earlier, later in pairwise(bands) if earlier != later]
    return len(bands) > 1 and bands[0][0] == 0 and bands[-1][1] >= 80 and all(step in (0, 1) for step in steps)


def everyone(names: Sequence[str], values: Floats, heading: str = "") -> list[int]:
    """The columns of `values` (zones, names) that add up to the population; none if that is not sure.

    `heading` is the name of the column whose categories they are.
    """
    given = [at for at in range(len(names)) if np.isfinite(values[:, at]).any()]
    by_age = mentions(heading, "age")
    plausible = [at for at in given if not counts_something_else(names[at])]
    sexes = _both_sexes(names, values, _newest(names, values, plausible))
    if sexes and not any(mentions(names[at], "total") for at in plausible if at not in sexes):
        return sexes
    for says in (
        lambda name: mentions(name, "population") or _whole(name),
        lambda name: mentions(name, "total") or name in ("T", "_T", "TOT"),
        lambda name: not heading and (mentions(name, "count") or moment(name)),
    ):
        if found := [at for at in plausible if says(names[at])]:
            return _greatest(names, values, _newest(names, values, found))
    counts = _newest(names, values, [at for at in given if not mentions(names[at], "rate", "other")])
    total = _sum_of_the_rest(values, counts)
    if total and total[0] in plausible and not (by_age and age_band(names[total[0]])):
        return total
    men, women = ([at for at in counts if mentions(names[at], sex)] for sex in ("men", "women"))
    whole = [at for at in men + women if not names_ages(names[at])]
    if len(whole) == 2 and whole[0] in men and whole[1] in women and not heading:
        return whole
    ages = [at for at in counts if by_age or names_ages(names[at])]
    ages = [at for at in ages if at not in men + women] or (ages if len(men) == len(women) else [])
    if _all_ages([names[at] for at in ages]):
        return ages
    if heading and not by_age and ((mentions(heading, "divides") and len(names) > 1) or len(men) == len(women) == 1):
        sums = np.nansum(values, axis=0)
        hides_total = len(names) > 2 and 0.8 < sums.max() / max(sums.sum() - sums.max(), 1) < 1.25 and not men
        return [] if hides_total else given if mentions(heading, "divides") else men + women
    return (
        plausible if len(plausible) == 1 == sum(not mentions(names[at], "rate") for at in given) and not heading else []
    )
