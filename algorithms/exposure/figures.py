"""The fields of an estimate that can be counted in a polygon, and their names in the result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..core.errors import InputError
from ..core.hours import HOUR_NAMES, hours_text
from ..core.layer import Layer
from ..core.translation import tr
from ..demography.group_names import NAME_LENGTH, GroupName, name_groups, recorded_groups

PRESENT = "present"


@dataclass(frozen=True)
class Figure:
    field: str  # on the buildings
    name: str  # in the result
    stem: str  # of the names of its range
    label: str
    group: GroupName | None = None
    hour: int | None = None

    @property
    def range_names(self) -> tuple[str, str]:
        fits = len(self.stem) + 4 <= NAME_LENGTH
        return (f"{self.stem}_min", f"{self.stem}_max") if fits else (f"{self.stem}_mn", f"{self.stem}_mx")


def list_figures(
    layer: Layer, residents_field: str, hour_fields: Mapping[int, str], hours: Sequence[int], extra: Sequence[str]
) -> list[Figure]:
    """Residents first. Every hour that the layer has is listed; `hours` are only checked."""
    if missing := [hour for hour in hours if hour not in hour_fields]:
        raise InputError(
            tr("Layer '{layer}' has no field for {hours}. Choose other hours.").format(
                layer=layer.name, hours=hours_text(missing)
            )
        )
    figures = [Figure(residents_field, "residents", "res", tr("Residents"))]
    if residents_field != "residents":
        # It may be an hour or a group, which must not be reported as the residents.
        figures = [Figure(residents_field, "people", "people", residents_field)]
    if PRESENT in layer.fields and {"btype_src", "res_area", HOUR_NAMES[0]} & set(layer.fields):
        figures.append(Figure(PRESENT, PRESENT, "pres", tr("Present at night")))
    groups = recorded_groups(layer)
    for group in groups:
        label = tr("Residents: {group}").format(group=group.label)
        figures.append(Figure(group.field, group.field, group.hour_prefix, label, group))
    for hour, field in hour_fields.items():
        label = tr("People at {hour:02d}:00").format(hour=hour)
        figures.append(Figure(field, HOUR_NAMES[hour], HOUR_NAMES[hour], label, hour=hour))
        for group in groups:
            if (name := group.hour_fields[hour]) in layer.fields:
                label = tr("{group} at {hour:02d}:00").format(group=group.label, hour=hour)
                figures.append(Figure(name, name, name, label, group, hour))
    # The user's own fields are named as groups are, which keeps them short and apart from the rest.
    extra = [field for field in extra if field not in {figure.field for figure in figures}]
    for number, own in enumerate(name_groups(extra, [group.field for group in groups]), 1):
        figures.append(Figure(own.label, own.field, f"x{number}", own.label))
    return figures
