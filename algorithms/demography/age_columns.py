"""Finds the columns of a table that count people by age.

A name alone is no proof: age_0_14 may count buildings. Columns are taken only as a set that is named alike, covers
every age once, and adds up to the population.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import TypeAlias

import numpy as np

from ..core.arrays import Floats
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.numeric_fields import read_counts

Band: TypeAlias = tuple[int, int]  # first and last age
Bands: TypeAlias = dict[str, Band]  # by field

LAST_AGE = 89  # an open band such as 50+ is spread evenly up to here
OLDEST_START = 60  # the last band starts here at the earliest
SAME_TOTAL = 0.1  # ages are often suppressed, rounded, or a year older than the total
_BETWEEN = re.compile(
    r"[ _]*(?:歳|岁|歲|세|years?)?[ _]*(?:[-–_~〜.]|to|bis|tot|t|al?|至|)[ _]*(?:unter|under|u)?[ _]*"
)
_BEFORE = re.compile(r"(?:under|unter|below|less.than|moins.de|menos.de|over|(?<![a-xz])(?:ab|[lg][te]|u)|[<>≥≤]=?)$")
_BELOW = re.compile(r"under|unter|below|less|younger|moins|menos| (?:l[te]|u)$|<|≤|未満|以下|미만|이하")
_SEX = re.compile(r"(?<![a-z])(?:[mfwhv]|(?:fe)?males?|(?:wo)?men|mannen|vrouwen|hombres|mujeres)(?![a-z])|[男女남여%]")
_NOT_AGES = re.compile(
    r"buil|dwell|hous|constr|bau|bouw|wohn|woning|logem|viviend|inc(?!l)|earn|rent|(?<!fe)min|time|km|m2"
)


def age_sets(fields: Sequence[str]) -> list[Bands]:
    """Each family of names, such as the men's and the women's, that covers every age once: its finest bands."""
    families: defaultdict[tuple[str, ...], dict[tuple[int, int | None], str]] = defaultdict(dict)
    # Of names that differ only in their ending, the shortest is likeliest to count everyone.
    for name in sorted(fields, key=len, reverse=True):
        for family, first, last in _readings(name):
            families[family][first, last] = name
    found = (max(_chains(family), key=len) for family in families.values() if len(family) > 1)
    return [bands for bands in found if len(bands) > 1]


def _readings(name: str) -> Iterator[tuple[tuple[str, ...], int, int | None]]:
    """Every way to see ages in a name: its family, the first age, and the last or None. Most lead nowhere."""
    text = unicodedata.normalize("NFKC", name).casefold()

    def family(start: int, end: int) -> tuple[str, ...]:
        stem = _BEFORE.sub("", text[:start].rstrip(" _-.:"))
        return stem.rstrip(" _-.:"), *_SEX.findall(text[end:]), *re.findall(r"\d+", text[end:])

    numbers = list(re.finditer(r"\d+", text))
    for one, other in pairwise(numbers):
        if _BETWEEN.fullmatch(text[one.end() : other.start()]) and len(other[0]) < 4:
            yield family(one.start(), other.end()), int(one[0]), int(other[0])
    for number in numbers:
        digits, own = number[0], family(*number.span())
        if len(digits) == 4:
            yield own, int(digits[:2]), int(digits[2:])
        elif len(digits) < 4:
            before = _BEFORE.search(text[: number.start()].rstrip(" _-.:"))
            if _BELOW.search(f"{text[number.end() :]} {before[0] if before else ''}"):
                yield own, 0, int(digits)
            else:
                yield own, int(digits), None


def _chains(family: dict[tuple[int, int | None], str]) -> list[Bands]:
    """For each way of writing the bands' ends, the longest run of them from birth to old age."""
    starts = sorted({first for first, _ in family})
    ends_are_starts = all(last is None for _, last in family) and len(starts) > 5
    chains = []
    for overlap in (0, 1):  # 0-14 and 15-64, or 0-15 and 15-65
        best: dict[int, Bands] = {}  # by the age at which the run starts
        for (first, last), name in sorted(family.items(), key=lambda item: -item[0][0]):
            if last is not None:
                # "Under 5" is followed by 5, and "4 and under" too.
                afters = {last + 1 - overlap, last} if first == 0 else {last + 1 - overlap}
            else:
                afters = {start for start in starts if start > first} if ends_are_starts else {first + 1}
            runs = [{name: (first, after - 1)} | best[after] for after in afters if after > first and after in best]
            if OLDEST_START <= first <= 110 and (last is None or last >= LAST_AGE):
                runs.append({name: (first, 125)})
            if runs:
                best[first] = max([*runs, best.get(first, {})], key=len)
        chains.append({name: (min(a, LAST_AGE), min(b, LAST_AGE)) for name, (a, b) in best.get(0, {}).items()})
    return chains


def find_age_columns(layer: Layer, totals: Sequence[Floats] | None) -> Bands:
    """The set, or the two sets by sex, that adds up to one of the `totals` by row, or to 100; {} if none does.

    Without `totals` the user has said that the layer holds ages, and the set with the most people is taken.
    """
    sums = []
    for bands in age_sets([name for name in layer.fields if not _NOT_AGES.search(name.casefold())]):
        try:
            sums.append((bands, np.sum([read_counts(layer, name, Journal()) for name in bands], axis=0)))
        except InputError:
            continue
    sums.sort(key=lambda found: -len(found[0]))
    both = [
        (one | other, first + second)
        for (one, first), (other, second) in combinations(sums, 2)
        if sorted(one.values()) == sorted(other.values()) and np.isclose(np.nansum(first), np.nansum(second), rtol=0.4)
    ]
    if totals is None:
        return max([*sums, *both], key=lambda found: np.nansum(found[1]), default=({},))[0]
    for total in (*totals, np.full(len(layer), 100.0), np.ones(len(layer))):
        for bands, people in (*sums, *both):
            stated = (people > 0) & (total > 0)
            if stated.any() and np.median(np.abs(people[stated] / total[stated] - 1)) <= SAME_TOTAL:
                return bands
    return {}
