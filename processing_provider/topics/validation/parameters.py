"""The estimate and the reference counts of `validate`."""

from ....algorithms.core.translation import tr
from ....algorithms.evaluation.settings import MatchSettings
from ...parameter import Definition, advanced, choice, field, flag, integer, layer, number, raster
from ..estimates.parameters import coverage_parameters, estimate_field, hour_fields_parameter, interval_parameters


def validation_parameters() -> list[Definition]:
    return [
        layer(
            "BUILDINGS",
            tr("Buildings with estimates"),
            tr("The result of an estimate, or any polygons or points with a count of people."),
            optional=True,
        ),
        estimate_field(tr("Field with the estimate"), tr("Residents, a group or one hour."), optional=True),
        raster(
            "RASTER",
            tr("Or a raster estimate"),
            tr("People per cell, such as WorldPop or GHS-POP. Cells are shared among reference polygons by area."),
            optional=True,
        ),
        layer(
            "REFERENCE",
            tr("Reference layer"),
            tr("Buildings, points or polygons with trusted counts. Points in one building or cell are added up."),
            optional=True,
        ),
        field(
            "REFERENCE_FIELD",
            tr("Field with the reference counts"),
            tr("Features with NULL are left out."),
            "REFERENCE",
            optional=True,
        ),
        *advanced(
            field(
                "SURVEY_FIELD",
                tr("Or reference counts on the buildings"),
                tr("Known counts for some of the buildings, NULL elsewhere. It needs no reference layer."),
                "BUILDINGS",
                optional=True,
            ),
            flag(
                "ALL_HOURS",
                tr("Compare every hour"),
                tr("Compares the hour fields, or a raster's 24 bands, with the reference layer's hour fields."),
            ),
            field(
                "GROUP_BY",
                tr("Also report by"),
                tr("A field of the reference layer, such as the district."),
                "REFERENCE",
                optional=True,
            ),
            field(
                "BUILDING_GROUP_BY",
                tr("Also report by, for counts on the buildings"),
                tr("A field of the buildings, such as btype."),
                "BUILDINGS",
                optional=True,
            ),
            flag(
                "SCALE",
                tr("Scale the estimate to the reference total"),
                tr("For a reference in other units, such as dwellings or percent. Only the distribution is judged."),
            ),
            *coverage_parameters(),
            hour_fields_parameter(),
            field(
                "REFERENCE_HOUR_FIELDS",
                tr("Hour fields of the reference"),
                tr("Leave empty to find them by name."),
                "REFERENCE",
                multiple=True,
                optional=True,
            ),
            *interval_parameters(),
            *_matching_parameters(),
        ),
    ]


def _matching_parameters() -> list[Definition]:
    return [
        choice(
            "EDGE_MATCH",
            tr("Estimates on a reference polygon's edge"),
            tr("Automatic keeps buildings whole, and shares larger polygons such as grid cells by area."),
            [tr("Automatic"), tr("Whole, where they overlap most"), tr("Shared by area")],
            MatchSettings.edge,
        ),
        number(
            "POINT_DISTANCE",
            tr("Distance from a point to its building, in metres"),
            tr("A reference point that lies in no building takes the nearest one within this distance."),
            MatchSettings.point_distance,
            maximum=1000,
        ),
        number(
            "MIN_COVERAGE",
            tr("Least share with an estimate"),
            tr("A reference polygon is left out if less of it has an estimate: of its buildings, cells or zones."),
            MatchSettings.least_coverage,
            maximum=1,
        ),
        integer("BAND", tr("Raster band"), tr("The band to use when one field is compared."), 1, minimum=1),
        flag(
            "NODATA_IS_ZERO",
            tr("The raster's nodata means nobody"),
            tr("For products such as constrained WorldPop, which write nodata on land without buildings."),
        ),
    ]
