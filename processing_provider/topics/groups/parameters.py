"""Count fields to carry to the buildings beside the residents."""

from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, Definition, field, layer, text

GROUP_FIELDS = field(
    "GROUP_FIELDS",
    tr("Groups: count fields of the zones"),
    tr(
        "Counts such as people aged 75 and over, or households without a car. Each is shared among its zone's "
        "buildings by their residents, and becomes a field that starts with g_."
    ),
    "ZONES",
    multiple=True,
    optional=True,
)
GROUP_AREAS = layer(
    "GROUP_AREAS",
    tr("Groups: areas with other boundaries"),
    tr("Polygons such as postal areas, where the zones lack the counts. They may reach beyond the study area."),
    [POLYGONS],
    optional=True,
)
GROUP_AREA_FIELDS = field(
    "GROUP_AREA_FIELDS",
    tr("Groups: count fields of those areas"),
    tr("The counts to carry from those areas. Give counts, not percentages."),
    "GROUP_AREAS",
    multiple=True,
    optional=True,
)
GROUP_BASE_FIELD = field(
    "GROUP_BASE_FIELD",
    tr("Groups: total population of those areas"),
    tr(
        "With it, an area that reaches beyond the study area brings its groups by share of people. Without "
        "it, by share of area, which is much rougher."
    ),
    "GROUP_AREAS",
    optional=True,
)
GROUP_SUM = text(
    "GROUP_SUM",
    tr("Groups: add the fields up under this name"),
    tr("Makes one group of all the chosen fields, such as '75+' from 75 to 79, 80 to 84 and 85 and over."),
)


def group_parameters() -> list[Definition]:
    return [GROUP_FIELDS, GROUP_AREAS, GROUP_AREA_FIELDS, GROUP_BASE_FIELD, GROUP_SUM]
