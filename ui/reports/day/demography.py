"""What the log says about ages."""

from collections.abc import Mapping, Sequence

from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from ....algorithms.core.numeric_fields import some
from ....algorithms.core.translation import tr
from ....algorithms.demography.age_columns import LAST_AGE
from ....algorithms.demography.age_groups import ADULTS, OLDER
from ....algorithms.demography.aged_groups import AgedGroup
from ....algorithms.demography.ages import AgeCounts, Ages
from ....algorithms.demography.group_names import GroupName


def report_ages(ages: Ages, local: AgeCounts | None, default: Floats, source: str, journal: Journal) -> None:
    """`source` says where the `default` shares come from."""
    if local is not None:
        text = tr("Ages are counted in layer '{layer}', in {n} fields: {fields}.")
        journal.info(text.format(layer=local.areas.name, n=len(local.bands), fields=some(list(local.bands))))
    if ages.assumed > 0:
        journal.assume(
            tr(
                "The ages of {n:,.0f} residents are not local counts. They come from {source}: {minors:.0%} under 18 "
                "and {older:.0%} aged 60 and over."
            ).format(n=ages.assumed, source=source, minors=default[:ADULTS].sum(), older=default[OLDER])
        )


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
