"""What the log says about ages."""

from collections.abc import Mapping, Sequence

from ...algorithms.core.journal import Journal
from ...algorithms.core.translation import tr
from ...algorithms.demography.aged_groups import AgedGroup
from ...algorithms.demography.ages import LAST_AGE
from ...algorithms.demography.group_names import GroupName


def report_aged_groups(names: Sequence[GroupName], aged: Mapping[str, AgedGroup], journal: Journal) -> None:
    for name in names:
        if name.field in aged:
            first, last = aged[name.field].band
            ages = f"{first}+" if last == LAST_AGE else f"{first}-{last}"
            journal.assume(tr("Group '{group}' is read as people aged {ages}.").format(group=name.label, ages=ages))
        else:
            journal.warn(
                tr(
                    "Group '{group}' is counted at home only, with no hourly fields. If it is an age group, give its "
                    "ages under 'Groups: their ages' (GROUP_AGES)."
                ).format(group=name.label)
            )
