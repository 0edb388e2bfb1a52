"""What the rows of an activity table count, and whether rows of one place and time are parts or repeats."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ...core import parsing
from ...core.arrays import Floats, Ints, Mask
from ...core.errors import InputError
from ...core.layer import Layer
from ...core.numeric_fields import some
from ...core.translation import tr
from ...geometry.point_cells import distinct_rows
from ..tables.columns import candidates, is_total, mentions, named, role_of, same_name, tokens
from .settings import COUNT_ROWS

MOST_GROUPS = 300  # the world's countries
# Two measurements of the same crowd do not differ by this factor on the whole, so groups that do are its parts.
UNLIKE = 1.5


def _is_numeric(table: Layer, name: str) -> bool:
    parsed = parsing.parse(table.column(name)[:: max(1, len(table) // 2_000)], str, "small")
    return bool(np.isfinite(parsed.values).sum() > len(parsed.stray))


def _is_seen_about(table: Layer, name: str, place: Ints) -> bool:
    """Phones move, or share a place. The id of a cell or a sensor does neither."""
    codes = table.texts(name).codes
    return bool(len(distinct_rows(np.column_stack([place, codes]))[1]) > min(place.max() + 1, len(np.unique(codes))))


def _phone_field(table: Layer, free: Sequence[str], place: Ints, tabular: bool) -> str:
    """In a table of counts, a uuid that never recurs only numbers the rows, and a bare number counts phones."""
    names = sorted((name for name in free if mentions(name, "device")), key=lambda n: not mentions(n, "identifier"))
    if tabular:
        names = [name for name in names if mentions(name, "identifier") or not _is_numeric(table, name)]
        return next((name for name in names if name.lower() != "uuid" or not table.column(name).is_unique), "")
    bare = [name for name in free if name.lower() in ("id", "identifier") and _is_seen_about(table, name, place)]
    return next(iter(names + [name for name in bare if table.column(name).nunique() < len(table)]), "")


def _everyone(table: Layer, counts: list[str], free: Sequence[str]) -> list[str]:
    """Of several fields of counts, those that add up to all the people; more than one only for groups side by side."""
    for roles in (("men", "women"), ("present",)):
        groups = [name for name in free if mentions(name, *roles) and _is_numeric(table, name)]
        stems = {tuple(word for word in tokens(name) if not mentions(word, *roles)) for name in groups}
        if len(groups) > 1:
            counts = [name for name in counts if name not in groups or mentions(name, "total")]
            if not counts:
                return groups if len(stems) == 1 else []
    for role in ("users", "total"):
        counts = [name for name in counts if mentions(name, role) and not mentions(name, "rate")] or counts
    return counts if len(counts) == 1 else []


def counted_by(
    table: Layer, chosen: str, free: Sequence[str], place: Ints, slot: Ints, timed: bool
) -> tuple[list[str], str]:
    """The fields of counts to add up, and else that of phones' ids. With neither, each row is a phone seen.

    `slot` numbers the distinct places and times. A table that is not `timed` shows a single hour.
    """
    if chosen and chosen != COUNT_ROWS:
        names = [chosen] if same_name(chosen, table.fields) else chosen.split(" + ")
        return [named(table, name) for name in names], ""
    counts = [name for name in candidates(free, "value") if _is_numeric(table, name)]
    # A table of counts has one row for each place and time, and its places recur. A log of sightings does not.
    tabular = slot.max() + 1 >= 0.9 * len(table) and (len(table) >= 3 * (place.max() + 1) or not timed)
    phone = _phone_field(table, [name for name in free if name not in counts], place, tabular)
    # Beside a phone's id, a number is a ping's, unless it tells how many the phone stands for or a sensor has counted.
    kept = {"weight", *(() if "user" in tokens(phone) else ("count", "counts", "cnt", "value", "total"))}
    if phone and mentions(phone, "device") and _is_seen_about(table, phone, place):
        counts = [name for name in counts if mentions(name, "users") or kept & set(tokens(name))]
    if chosen or (phone and not counts):
        return [], phone
    if found := _everyone(table, counts, free):
        return found, ""
    unknown = [name for name in free if not mentions(name, "identifier", "period", "date", "time", "part", "x", "y")]
    numeric = counts or [name for name in unknown if _is_numeric(table, name)]
    possible = [name for name in numeric if role_of(name) != "measure"]
    if len(possible) == 1 and tabular:
        return possible, ""
    if possible or (numeric and tabular):
        raise InputError(
            tr(
                "It is not clear which field of '{layer}' counts people: {fields}. Name one as 'Value field', or "
                "several joined by ' + '. Enter {rows} there if each row is one phone seen."
            ).format(layer=table.name, fields=some(possible or numeric, 30), rows=COUNT_ROWS)
        )
    return [], ""


def fingerprints(table: Layer, fields: Sequence[str]) -> Ints:
    """Hashed, so that the same values get the same number in every file."""
    number = np.zeros(len(table), np.uint64)
    for name in fields:
        number = pd.util.hash_array(number) + pd.util.hash_array(table.texts(name))
    return number


def part_fields(table: Layer, free: Sequence[str], slot: Ints, value: Floats, ask: bool) -> list[str]:
    """The fields, such as age or type of visitor, by which a table splits each count. With `ask`, doubt stops it."""

    def split(name: str) -> Ints:
        return distinct_rows(np.column_stack([slot, table.texts(name).codes]))[0]

    parts: list[str] = []
    known = np.isfinite(value)
    for name in sorted(free, key=lambda name: (not mentions(name, "part"), not mentions(name, "date", "period"))):
        if slot.max() + 1 == len(slot):
            break
        texts = table.texts(name).remove_unused_categories()
        is_part = mentions(name, "part") and not mentions(name, "date")
        few = len(texts.categories) <= min(MOST_GROUPS, len(table) if is_part else len(table) / 3)
        if not few or role_of(name) in ("value", "measure") or (finer := split(name)).max() == slot.max():
            continue
        shared = known & (np.bincount(slot)[slot] > np.bincount(finer)[finer])
        level = pd.Series(value[shared]).groupby(texts.codes[shared]).mean()
        if mentions(name, "date", "period") and not is_part:
            slot = finer  # other days, which are averaged
        elif is_part or (level.max() > UNLIKE * level.min() and not mentions(name, "version")):
            parts, slot = [*parts, name], finer
        elif ask:
            raise parts_or_repeats(table.name, tr("They differ in '{field}'.").format(field=name))
    if ask and repeats_differ(slot, value):
        raise parts_or_repeats(table.name, tr("Their values differ."))
    return parts


def repeats_differ(slot: Ints, value: Floats) -> bool:
    """Whether taking each slot's mean would change the data by more than noise does."""
    mean = pd.Series(value).groupby(slot).transform("mean").to_numpy()
    return bool(np.nansum(np.abs(value - mean)) > 0.1 * np.nansum(value))


def parts_or_repeats(name: str, how: str) -> InputError:
    return InputError(
        tr(
            "Layer '{layer}' has several rows for the same place and time. {how} Set 'Repeated rows' to add them up "
            "if they are parts of a whole, or to count them once if they are not. Or filter the layer."
        ).format(layer=name, how=how)
    )


def without_double_counts(table: Layer, parts: Sequence[str], slot: Ints) -> Mask:
    """Where a row holds the total of a field's groups, those groups' rows are left out."""
    kept = np.ones(len(table), bool)
    for name in parts:
        texts = table.texts(name)
        total = np.array([is_total(text) for text in texts.categories])[texts.codes]
        kept &= total | ~np.isin(slot, slot[total])
    return kept
