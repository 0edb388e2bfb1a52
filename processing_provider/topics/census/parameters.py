"""Parameters for the census zones."""

from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, Definition, advanced, field, flag, layer, sink


def _zones(optional: bool) -> Definition:
    text = tr("Polygons with a count of residents. Each building belongs to the zone that it overlaps most.")
    return layer("ZONES", tr("Census zones"), text, [POLYGONS], optional=optional)


def _population(optional: bool) -> Definition:
    text = tr("Residents of each zone. Where the count is empty, suppressed or negative, the buildings get NULL.")
    # Without a default, the dialog would preselect the first field, which is usually an id.
    default = None if optional else "population"
    return field("POPULATION_FIELD", tr("Population field"), text, "ZONES", optional=optional, default=default)


ZONES = _zones(optional=False)
POPULATION_FIELD = _population(optional=False)
ZONE_ID_FIELD = field(
    "ZONE_ID_FIELD",
    tr("Zone name field"),
    tr("Names the zones in the result. Rows with the same name and count are one zone, and count once."),
    "ZONES",
    optional=True,
)
STUDY_AREA = layer(
    "STUDY_AREA",
    tr("Study area, if the buildings are an extract"),
    tr(
        "Polygons within which the buildings are complete, such as the outline that you clipped them with. A zone "
        "that reaches beyond them brings only the people who live in the buildings that you have."
    ),
    [POLYGONS],
    optional=True,
)
PLACE_ALL = flag(
    "PLACE_ALL",
    tr("Place everyone: no buildings are missing"),
    tr("Puts all of each zone's people in its buildings, even where these seem to be only a part of the zone's."),
)
ZONE_OUTPUT = sink(
    "ZONE_OUTPUT",
    tr("Zone totals"),
    tr("The zones with their census count, the people placed and unplaced, and the model's total before rescaling."),
    POLYGONS,
    optional=True,
)


def census_parameters(optional: bool = False) -> list[Definition]:
    return [_zones(optional), _population(optional), *advanced(STUDY_AREA, PLACE_ALL, ZONE_ID_FIELD)]
