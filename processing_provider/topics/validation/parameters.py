"""The estimate and the reference counts of `validate`."""

from ....algorithms.core.translation import tr
from ....algorithms.evaluation.settings import MatchSettings
from ...parameter import advanced, choice, field, flag, integer, layer, number, raster
from ..estimates.parameters import FIELD, HOUR_FIELDS, INTERVAL_FIELDS, POPULATION_FIELD, ZONES

BUILDINGS = layer(
    "BUILDINGS",
    tr("Buildings with estimates"),
    tr("The result of an estimate, or any polygons or points with a count of people."),
    optional=True,
)
RASTER = raster(
    "RASTER",
    tr("Or a raster estimate"),
    tr("People per cell, such as WorldPop or GHS-POP. Cells are shared among reference polygons by area."),
    optional=True,
)
REFERENCE = layer(
    "REFERENCE",
    tr("Reference layer"),
    tr("Buildings, points or polygons with trusted counts. Points in one building or cell are added up."),
    optional=True,
)
REFERENCE_FIELD = field(
    "REFERENCE_FIELD",
    tr("Field with the reference counts"),
    tr("Features with NULL are left out."),
    "REFERENCE",
    optional=True,
)
SURVEY_FIELD = field(
    "SURVEY_FIELD",
    tr("Or reference counts on the buildings"),
    tr("Known counts for some of the buildings, NULL elsewhere. It needs no reference layer."),
    "BUILDINGS",
    optional=True,
)
ALL_HOURS = flag(
    "ALL_HOURS",
    tr("Compare every hour"),
    tr("Compares the hour fields, or a raster's 24 bands, with the reference layer's hour fields."),
)
GROUP_BY = field(
    "GROUP_BY",
    tr("Also report by"),
    tr("A field of the reference layer, such as the district."),
    "REFERENCE",
    optional=True,
)
BUILDING_GROUP_BY = field(
    "BUILDING_GROUP_BY",
    tr("Also report by, for counts on the buildings"),
    tr("A field of the buildings, such as btype."),
    "BUILDINGS",
    optional=True,
)
SCALE = flag(
    "SCALE",
    tr("Scale the estimate to the reference total"),
    tr("For a reference in other units, such as dwellings or percent. Only the distribution is judged."),
)
REFERENCE_HOUR_FIELDS = field(
    "REFERENCE_HOUR_FIELDS",
    tr("Hour fields of the reference"),
    tr("Leave empty to find them by name."),
    "REFERENCE",
    multiple=True,
    optional=True,
)
EDGE_MATCH = choice(
    "EDGE_MATCH",
    tr("Estimates on a reference polygon's edge"),
    tr("Automatic keeps buildings whole, and shares larger polygons such as grid cells by area."),
    [tr("Automatic"), tr("Whole, where they overlap most"), tr("Shared by area")],
    MatchSettings.edge,
)
POINT_DISTANCE = number(
    "POINT_DISTANCE",
    tr("Distance from a point to its building, in metres"),
    tr("A reference point that lies in no building takes the nearest one within this distance."),
    MatchSettings.point_distance,
    maximum=1000,
)
MIN_COVERAGE = number(
    "MIN_COVERAGE",
    tr("Least share with an estimate"),
    tr("A reference polygon is left out if less of it has an estimate: of its buildings, cells or zones."),
    MatchSettings.least_coverage,
    maximum=1,
)
BAND = integer("BAND", tr("Raster band"), tr("The band to use when one field is compared."), 1, minimum=1)
NODATA_IS_ZERO = flag(
    "NODATA_IS_ZERO",
    tr("The raster's nodata means nobody"),
    tr("For products such as constrained WorldPop, which write nodata on land without buildings."),
)

INPUTS = [
    *(BUILDINGS, FIELD, RASTER, REFERENCE, REFERENCE_FIELD),
    *advanced(SURVEY_FIELD, ALL_HOURS, GROUP_BY, BUILDING_GROUP_BY, SCALE, ZONES, POPULATION_FIELD, HOUR_FIELDS),
    *advanced(REFERENCE_HOUR_FIELDS, *INTERVAL_FIELDS, EDGE_MATCH, POINT_DISTANCE, MIN_COVERAGE, BAND, NODATA_IS_ZERO),
]
