"""Counted groups whose ages tell how they spend the day."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..core.arrays import Floats, ratio
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.translation import tr
from .age_groups import ADULTS, OLDER
from .ages import age_band, band_in_name, band_shares
from .group_names import groups_in


@dataclass(frozen=True, eq=False)
class AgedGroup:
    members: Floats  # by building; NaN where its area has no count
    band: tuple[int, int]  # first and last age


def aged_groups(groups: Mapping[str, Floats], rows: Sequence[Sequence[str]], journal: Journal) -> dict[str, AgedGroup]:
    """The groups of minors or of older people, by field. `rows` give the ages that a name does not tell."""
    names = [name for name in groups_in(journal.facts) if name.field in groups]
    stated = {}
    for group, ages in rows:
        field = next((name.field for name in names if group.lower() in (name.label.lower(), name.field)), None)
        if field is None or age_band(ages) is None:
            raise InputError(
                tr(
                    "The table of the groups' ages has the row '{group}', '{ages}'. Name one of the groups ({groups}), "
                    "and ages such as 75+ or 6-11."
                ).format(group=group, ages=ages, groups=", ".join(name.label for name in names))
            )
        stated[field] = age_band(ages)
    followed = {}
    for name in names:
        band = stated.get(name.field) or band_in_name(name.label)
        if band is None or band_shares(band)[ADULTS]:
            journal.warn(
                tr(
                    "Group '{group}' is counted at home only, with no hourly fields. The day is defined for minors and "
                    "for people aged 60 and over: if it is such a group, give its ages under 'Groups: their ages'."
                ).format(group=name.label)
            )
            continue
        followed[name.field] = AgedGroup(groups[name.field], band)
        text = tr("Group '{group}' is read as older people, who stay at home all day.")
        if not band_shares(band)[OLDER]:
            text = tr("Group '{group}' is read as minors, who are at school or at home.")
        journal.assume(text.format(group=name.label))
    return followed


def with_room_for(groups: Sequence[AgedGroup], by_age: Floats) -> Floats:
    """Raise each building's age groups to hold its counted groups, so that no hour has more of a group than people.

    The residents stay the same. Groups with the same years of age are taken to be the same people.
    """
    if not groups:
        return by_age
    residents, needed = by_age.sum(axis=0), np.zeros_like(by_age)
    for first, after in pairwise(sorted({edge for group in groups for edge in (group.band[0], group.band[1] + 1)})):
        most = np.zeros(len(residents))
        for group in groups:
            if group.band[0] <= first <= group.band[1]:
                most = np.fmax(most, group.members * (after - first) / (group.band[1] + 1 - group.band[0]))
        needed += band_shares((first, after - 1))[:, None] * most
    needed *= np.minimum(ratio(residents, needed.sum(axis=0)), 1)
    spare = np.maximum(by_age - needed, 0)
    return needed + spare * ratio(np.maximum(residents - needed.sum(axis=0), 0), spare.sum(axis=0))
