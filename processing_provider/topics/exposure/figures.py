"""The fields of an estimate that can be counted in an area, and their names in the result."""

from collections.abc import Mapping, Sequence

from ....algorithms.core.hours import HOUR_NAMES
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.demography.group_names import NAME_LENGTH, name_groups, recorded_groups
from ....algorithms.exposure.estimates import EVERYONE, OLDER, PUPILS, Figure

PRESENT = "present"
_SHORT_ENDINGS = {"min": "mn", "max": "mx", "low": "lo", "high": "hi"}


def list_figures(
    layer: Layer, main_field: str, hour_fields: Mapping[int, str], extra: Sequence[str] = ()
) -> list[Figure]:
    """Residents first, then the other figures of the night, then every hour that the layer has."""
    figures = [Figure(main_field, "residents", "res", tr("Residents"), EVERYONE)]
    if main_field != "residents":
        # It may be an hour or a group, which must not be reported as the residents.
        figures = [Figure(main_field, "people", "people", main_field)]
    is_ours = {"btype_src", "res_area", HOUR_NAMES[0]} & set(layer.fields)
    if PRESENT in layer.fields and is_ours:
        figures.append(Figure(PRESENT, PRESENT, "pres", tr("Present at night"), PRESENT))
    groups = recorded_groups(layer)
    # Each series' field at night, the prefix of its hours on the buildings, and that in the result.
    series = [(group.label, group.label, group.field, group.hour_prefix, group.hour_prefix) for group in groups]
    if is_ours:
        series += [(OLDER, tr("Aged 60+"), OLDER, OLDER, "old"), (PUPILS, tr("Pupils"), "", PUPILS, "pup")]
    for key, label, field, _, stem in series:
        if field in layer.fields:
            figures.append(Figure(field, field, stem, tr("Residents: {group}").format(group=label), key))
    for hour, field in hour_fields.items():
        name = HOUR_NAMES[hour]
        figures.append(Figure(field, name, name, tr("People at {hour:02d}:00").format(hour=hour), EVERYONE, hour))
        for key, label, _, prefix, stem in series:
            if (own := f"{prefix}_{name}") in layer.fields:
                text = tr("{group} at {hour:02d}:00").format(group=label, hour=hour)
                figures.append(Figure(own, own, f"{stem}_{name}", text, key, hour))
    # The user's own fields are named as groups are, which keeps them short and apart from the rest.
    extra = [field for field in extra if field not in {figure.field for figure in figures}]
    for number, named in enumerate(name_groups(extra, [group.field for group in groups]), 1):
        figures.append(Figure(named.label, named.field, f"x{number}", named.label, named.field))
    return figures


def name_with(figure: Figure, ending: str) -> str:
    """Such as h14_min or h14_high, or g1_h14_mn where the longer endings would not fit a Shapefile."""
    longest = "high" if ending in ("low", "high") else "max"
    return f"{figure.stem}_{ending if len(figure.stem) + len(longest) < NAME_LENGTH else _SHORT_ENDINGS[ending]}"
