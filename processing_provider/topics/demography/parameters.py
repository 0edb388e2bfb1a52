"""Parameters of the residents' ages."""

from ....algorithms.core.translation import tr
from ....algorithms.demography.age_groups import AGE_GROUPS, AGE_LABELS
from ...parameter import POLYGONS, field, layer, matrix

AGE_SHARES = matrix(
    "AGE_SHARES",
    tr("Age shares"),
    tr("For residents without local age counts. The default is Wuhan's, from the paper. Any age bands will do."),
    [tr("Ages"), tr("Percent")],
    [(label, group["percent"]) for label, group in zip(AGE_LABELS, AGE_GROUPS, strict=True)],
)
AGE_FIELDS = field(
    "AGE_FIELDS",
    tr("Age fields of the zones"),
    tr(
        "Counts that cover all ages, with the ages in their names (age_0_14, age_15_64, age_65up), "
        "or seven fields in the order of the age shares."
    ),
    "ZONES",
    multiple=True,
    optional=True,
)
AGE_AREAS = layer(
    "AGE_AREAS",
    tr("Areas with age counts"),
    tr("Polygons with other boundaries, where the zones lack the ages."),
    [POLYGONS],
    optional=True,
)
AGE_AREA_FIELDS = field(
    "AGE_AREA_FIELDS",
    tr("Age fields of those areas"),
    tr("Named like the age fields of the zones."),
    "AGE_AREAS",
    multiple=True,
    optional=True,
)
GROUP_AGES = matrix(
    "GROUP_AGES",
    tr("Groups: their ages"),
    tr(
        "A group with ages is followed through the day. Give its name and its "
        "ages, such as 75+ or 6-11, if the name does not tell them."
    ),
    [tr("Group"), tr("Ages")],
)

AGE_PARAMETERS = (AGE_FIELDS, AGE_AREAS, AGE_AREA_FIELDS, AGE_SHARES, GROUP_AGES)
