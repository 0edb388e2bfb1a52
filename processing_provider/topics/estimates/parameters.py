"""An earlier result as the input of a tool that checks or uses it."""

from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, Definition, field, layer

RESIDENTS = "residents"
# The fields of our own outputs, which need not be there.
OUR_FIELDS = {"LOW_FIELD": "res_low", "HIGH_FIELD": "res_high", "ZONE_FIELD": "zone_id"}


def estimates_layer() -> Definition:
    return layer(
        "BUILDINGS",
        tr("Buildings with estimates"),
        tr("The result of an estimate, or any polygons or points with a count of people."),
    )


def estimate_field(label: str, help_text: str, *, optional: bool = False) -> Definition:
    return field("FIELD", label, help_text, "BUILDINGS", default=RESIDENTS, optional=optional)


def hour_fields_parameter() -> Definition:
    return field(
        "HOUR_FIELDS",
        tr("Hour fields"),
        tr("Leave empty for h00 to h23. Choose 24 others, such as a group's, to use them instead."),
        "BUILDINGS",
        multiple=True,
        optional=True,
    )


def interval_parameters() -> list[Definition]:
    labels = {
        "LOW_FIELD": (
            tr("Lower end of the interval"),
            tr("The low end of each building's 90% interval, if it has one."),
        ),
        "HIGH_FIELD": (tr("Upper end of the interval"), tr("The high end of each building's 90% interval.")),
        "ZONE_FIELD": (
            tr("Zone of each building"),
            tr("Errors cancel within a zone, since its total is fixed. Without this field they are added up in full."),
        ),
    }
    return [field(name, *labels[name], "BUILDINGS", optional=True, default=ours) for name, ours in OUR_FIELDS.items()]


def coverage_parameters() -> list[Definition]:
    return [
        layer(
            "ZONES",
            tr("Zones"),
            tr(
                "Best the zone output of the same run, else the census zones. They show how far the data reaches and "
                "who was not placed. Without them, the data is taken to cover the land among the buildings."
            ),
            [POLYGONS],
            optional=True,
        ),
        field(
            "POPULATION_FIELD",
            tr("Population field of the zones"),
            tr("Only for census zones. Inhabit's zone output needs none."),
            "ZONES",
            optional=True,
        ),
    ]
