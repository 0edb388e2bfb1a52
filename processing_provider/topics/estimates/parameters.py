"""The layer and fields of an earlier result."""

from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, field, layer

BUILDINGS = layer(
    "BUILDINGS",
    tr("Buildings with estimates"),
    tr("The result of an estimate, or any polygons or points with a count of people."),
)
FIELD = field(
    "FIELD",
    tr("Field with people"),
    tr("Residents, a group or one hour."),
    "BUILDINGS",
    optional=True,
    default="residents",
)
HOUR_FIELDS = field(
    "HOUR_FIELDS",
    tr("Hour fields"),
    tr("Leave empty for h00 to h23. Choose 24 others, such as a group's, to use them instead."),
    "BUILDINGS",
    multiple=True,
    optional=True,
)
ZONES = layer(
    "ZONES",
    tr("Zones"),
    tr(
        "Best the zone output of the same run, else the census zones. They show how far the data reaches and "
        "who was not placed. Without them, the data is taken to cover the land among the buildings."
    ),
    [POLYGONS],
    optional=True,
)
POPULATION_FIELD = field(
    "POPULATION_FIELD",
    tr("Population field of the zones"),
    tr("Only for census zones. Inhabit's zone output needs none."),
    "ZONES",
    optional=True,
)
# Their defaults are Inhabit's own fields, which a layer need not have.
INTERVAL_FIELDS = [
    field(name, label, help_text, "BUILDINGS", optional=True, default=default)
    for name, default, label, help_text in (
        (
            "LOW_FIELD",
            "res_low",
            tr("Lower end of the interval"),
            tr("The low end of each building's 90% interval, if it has one."),
        ),
        (
            "HIGH_FIELD",
            "res_high",
            tr("Upper end of the interval"),
            tr("The high end of each building's 90% interval."),
        ),
        (
            "ZONE_FIELD",
            "zone_id",
            tr("Zone of each building"),
            tr("Errors cancel within a zone, since its total is fixed. Without this field they are added up in full."),
        ),
    )
]
