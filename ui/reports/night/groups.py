"""What the log and the report say about counted groups."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal, Table
from ....algorithms.core.numeric_fields import some
from ....algorithms.core.translation import tr
from ....algorithms.residents.census.groups import CARE_HOME_FACTOR, Group


def report_groups(groups: Sequence[Group], residents: Floats, journal: Journal) -> None:
    header = [tr("Group"), tr("Counted"), tr("Placed"), tr("In areas without residents"), tr("Outside the buildings")]
    for source, of_source in groupby(groups, lambda group: group.source):
        if source.overlap:
            text = tr("Polygons of layer '{layer}' overlap. Each building takes its groups from one of them.")
            journal.warn(text.format(layer=source.layer_name))
        if source.cut_by_ground:
            journal.warn(
                tr(
                    "Polygons of '{layer}' that reach beyond the study area ({n:,}) bring their groups by share of "
                    "area. Give that layer's total population field to share them by people instead."
                ).format(n=source.cut_by_ground, layer=source.layer_name)
            )
        rows = [_report_group(group, np.nan_to_num(residents), journal) for group in of_source]
        journal.assume(tr("Within each area, a group is shared among the buildings by their residents."))
        journal.show(Table(tr("Groups from layer '{layer}'").format(layer=source.layer_name), header, rows))


def _report_group(group: Group, people: Floats, journal: Journal) -> list[object]:
    """Returns the group's row of the table."""
    label, wanted, names, hosted = group.label, group.wanted, group.source.names, group.source.members.T @ people
    placed, homeless = np.nansum(group.members), (wanted > 0) & (hosted == 0)
    if group.favours_care_homes:
        text = tr("Group '{group}' makes up a share of care homes' residents up to {n} times that of other homes.")
        journal.assume(text.format(group=label, n=CARE_HOME_FACTOR))
    text = tr("Group '{group}': {placed:,.0f} of {total:,.0f} were placed in buildings.")
    journal.info(text.format(group=label, placed=placed, total=group.counted))
    if homeless.any():
        text = tr("Group '{group}': {n:,.0f} are unplaced, as their areas have no residents placed: {areas}.")
        journal.warn(text.format(group=label, n=wanted[homeless].sum(), areas=some(names[homeless])))
    if (missing := people[np.isnan(group.members)].sum()) > 0:
        text = tr("Group '{group}' has no count for buildings with {n:,.0f} residents. They get NULL, not 0.")
        journal.warn(text.format(group=label, n=missing))
    if (over := (wanted > hosted * (1 + 1e-6)) & ~homeless).any():
        text = tr(
            "Group '{group}' has more members than there are residents in these areas ({n:,}): {areas}. "
            "Its totals are kept. Check that it counts people, and in the census's year."
        )
        journal.warn(text.format(group=label, n=over.sum(), areas=some(names[over])))
    elif crowded := (group.members > people * (1 + 1e-6)).sum():
        text = tr("Group '{group}' has more members than there are residents in some buildings ({n:,}).")
        journal.warn(text.format(group=label, n=crowded))
    return [label, group.counted, placed, wanted[homeless].sum(), group.counted - wanted.sum()]
