"""Parameters for the census zones."""

from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, Definition, advanced, field, flag, layer, sink


def census_parameters(optional: bool = False) -> list[Definition]:
    return [
        layer(
            "ZONES",
            tr("Census zones"),
            tr("Polygons with a count of residents. Each building belongs to the zone that it overlaps most."),
            [POLYGONS],
            optional=optional,
        ),
        field(
            "POPULATION_FIELD",
            tr("Population field"),
            tr("Residents of each zone. Where the count is empty, suppressed or negative, the buildings get NULL."),
            "ZONES",
            optional=optional,
            # Without a default, the dialog would preselect the first field, which is usually an id.
            default=None if optional else "population",
        ),
        *advanced(
            field(
                "ZONE_ID_FIELD",
                tr("Zone name field"),
                tr("Names the zones in the result. Rows with the same name and count are one zone, and count once."),
                "ZONES",
                optional=True,
            ),
            flag(
                "PLACE_ALL",
                tr("Place everyone, even in zones that the buildings only partly cover"),
                tr(
                    "Where the buildings clearly fill only part of a zone, the people of the rest are reported as "
                    "unplaced. Turn this on if you know that no buildings are missing."
                ),
            ),
        ),
    ]


def zone_destination() -> Definition:
    return sink(
        "ZONE_OUTPUT",
        tr("Zone totals"),
        tr(
            "The zones with their census count, the people placed and unplaced, and the model's total before rescaling."
        ),
        POLYGONS,
        optional=True,
    )
