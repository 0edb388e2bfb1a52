"""The kind that a phrase names, from the words in it that words.csv knows."""

import re
from collections.abc import Iterator
from functools import cache, reduce
from itertools import groupby

from ...core.data_files import data_rows
from ..kinds import BROAD, HOME_KINDS, combine
from .text import without_accents

# A word's meaning is a kind, or one of these.
AND, NOT, VOID = "and", "not", "void"
Word = tuple[str, bool]  # its meaning, and whether it is weak
MIXED = ("mixed", True)
_UNSPACED = re.compile("[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]")


def _spaced(text: str) -> str:
    """Lower-case words between single spaces. Büro, Buero and Buro become one."""
    plain = without_accents(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text))
    return re.sub(r"(?<=[aou])e", "", " ".join(re.findall(r"[^\W_]+", plain)))


@cache
def _words() -> tuple[dict[str, Word], set[str]]:
    """Each spelling with the spaces that it needs around it, and all beginnings of those."""
    words: dict[str, Word] = {}
    for row in data_rows(__file__, "words.csv"):
        for word in row["words"].split():
            stem, anywhere = _spaced(word), bool(_UNSPACED.search(word))
            starts = ("", " ") if anywhere or word.startswith("*") else (" ",)
            ends = ("",) if anywhere or word.endswith("*") else (" ", "s ", "es ")[: 3 if len(stem) > 3 else 1]
            for spelling in (start + stem + end for start in starts for end in ends):
                words.setdefault(spelling, (row["meaning"], bool(row["weak"])))
    return words, {spelling[:end] for spelling in words for end in range(1, len(spelling) + 1)}


def _find(phrase: str) -> Iterator[Word]:
    """From left to right, and at each place the longest, so that a fire station is no station."""
    (words, beginnings), text, start = _words(), f" {_spaced(phrase)} ", 0
    while start < len(text):
        end, longest = start + 1, ""
        while end <= len(text) and text[start:end] in beginnings:
            longest = text[start:end] if text[start:end] in words else longest
            end += 1
        if longest:
            yield words[longest]
        start += len(longest.rstrip()) or 1


def _kind_of_part(words: list[Word]) -> str:
    strong = [kind for kind, weak in words if not weak]
    others = [kind for kind in strong if kind not in HOME_KINDS]
    # "House" and "condo" are homes only where nothing says otherwise, as it does in a court house or an office condo.
    homes = [kind for kind, weak in words if kind in HOME_KINDS and not (weak and others)]
    if "ancillary" in strong:
        return "ancillary"
    if homes:
        home = next((kind for kind in ("care_home", "dormitory", "mixed") if kind in homes), reduce(combine, homes))
        return home if others == ["agriculture"] or home == "care_home" else reduce(combine, others, home)
    kinds = others or [kind for kind, _ in words]
    return ([kind for kind in kinds if kind not in BROAD] or kinds)[-1]


def kind_of_phrase(phrase: str, of_building: bool) -> str | None:
    """A building has all the uses that are named. A place is what its last word says, as a home goods store is."""
    words, denied, no_homes = list[Word](), False, False
    for meaning, weak in _find(phrase):
        if meaning in (VOID, "disused") and not denied:
            return "disused" if meaning == "disused" and of_building else "unknown"
        if not denied and meaning != NOT:
            words.append((meaning, weak))
        elif denied and meaning in HOME_KINDS and not any(word[0] in HOME_KINDS and word != MIXED for word in words):
            words.append(("other", True))
            no_homes = True
        denied = meaning == NOT
    if not of_building:
        ranked = sorted(words, key=lambda word: not word[1])
        named = [kind for kind, weak in ranked if kind != AND and not (weak and kind in HOME_KINDS)]
        return None if not named else "unknown" if named[-1] == "ancillary" else named[-1]
    # "Mixed" implies homes, unless the phrase denies them or names two other uses that are mixed.
    no_homes |= len({kind for kind, weak in words if not weak} - {AND, "ancillary", *HOME_KINDS}) > 1
    words = [("mixed", False) if word == MIXED else word for word in words if not (no_homes and word == MIXED)]
    parts = [_kind_of_part(list(part)) for joins, part in groupby(words, lambda word: word[0] == AND) if not joins]
    # A house with a garage is a house.
    return reduce(combine, sorted(parts, key="ancillary".__eq__)) if parts else None
