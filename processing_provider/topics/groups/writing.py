"""The groups' fields on the buildings."""

from collections.abc import Mapping

from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.demography.group_names import earlier_group_fields, groups_in
from ...io.writing.output import Column

__all__ = ["earlier_group_fields", "group_columns", "group_hour_columns"]


def group_columns(groups: Mapping[str, Floats], journal: Journal) -> list[Column]:
    return [
        Column(name.field, tr("Residents: {group}").format(group=name.label), groups[name.field])
        for name in groups_in(journal.facts)
        if name.field in groups
    ]


def group_hour_columns(by_hour: Mapping[str, Floats], journal: Journal) -> list[Column]:
    """`by_hour` holds (buildings, 24) under the name of the group's night field."""
    return [
        Column(field, tr("{group} at {hour:02d}:00").format(group=name.label, hour=hour), by_hour[name.field][:, hour])
        for name in groups_in(journal.facts)
        if name.field in by_hour
        for hour, field in enumerate(name.hour_fields)
    ]
