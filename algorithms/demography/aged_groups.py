"""Counted groups whose ages tell how they spend the day."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..core.arrays import Floats, ratio
from ..core.errors import InputError
from ..core.translation import tr
from .ages import age_band, band_in_name, band_shares
from .group_names import GroupName


@dataclass(frozen=True, eq=False)
class AgedGroup:
    members: Floats  # by building; NaN where its area has no count
    band: tuple[int, int]  # first and last age


def aged_groups(
    groups: Mapping[str, Floats], names: Sequence[GroupName], rows: Sequence[Sequence[str]]
) -> dict[str, AgedGroup]:
    """The groups that have ages, by field. `rows` give the ages that a name does not tell."""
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
    bands = {name.field: stated.get(name.field) or band_in_name(name.label) for name in names}
    return {field: AgedGroup(groups[field], band) for field, band in bands.items() if band}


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
