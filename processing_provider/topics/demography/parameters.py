"""Parameters of the residents' ages."""

from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, field, layer, matrix, text

COUNTRY = text(
    "COUNTRY",
    tr("Country, for the residents' ages"),
    tr(
        "An ISO code such as FI, or an English name. Residents without local age counts get that country's ages. "
        "Left empty, it is found from the location."
    ),
)
AGE_SHARES = matrix(
    "AGE_SHARES",
    tr("Age shares"),
    tr("In place of the country's: rows such as 0-14 and 17.5. Any bands will do that cover all ages."),
    [tr("Ages"), tr("Percent")],
)
AGE_FIELDS = field(
    "AGE_FIELDS",
    tr("Age fields of the zones"),
    tr(
        "Counts that cover all ages, with the ages in their names (age_0_14, age_15_64, age_65up), "
        "or seven fields for 0-2, 3-5, 6-11, 12-14, 15-17, 18-59 and 60+. Left empty, they are found by name."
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
    tr("Named like the age fields of the zones. Left empty, they are found by name."),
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

AGE_PARAMETERS = (COUNTRY, AGE_FIELDS, AGE_AREAS, AGE_AREA_FIELDS, AGE_SHARES, GROUP_AGES)
