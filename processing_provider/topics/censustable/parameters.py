"""The parameters of `census`. Columns are typed in, since QGIS cannot list those below a table's title."""

from qgis.core import QgsProcessingParameterExtent, QgsProcessingParameterMapLayer

from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, TABLES, advanced, choice, described, field, layer, sink, text
from ..tables import CRS, ENCODING

INPUT = described(
    QgsProcessingParameterMapLayer("INPUT", tr("Census table, grid or raster")),
    tr(
        "A CSV file or workbook as the statistics office publishes it, a grid of points or of cell ids, or a "
        "population raster such as WorldPop."
    ),
)
BOUNDARIES = layer(
    "BOUNDARIES",
    tr("Boundaries"),
    tr("The polygons of the table's areas, with their codes or names. A grid or raster is clipped to them."),
    [POLYGONS],
    optional=True,
)
EXTENT = described(
    QgsProcessingParameterExtent("EXTENT", tr("Extent"), optional=True),
    tr("Keeps only the zones or cells that reach into this rectangle. They are not cut."),
)
POPULATION_FIELD = text(
    "POPULATION_FIELD",
    tr("Population field"),
    tr(
        "Leave empty to find it. Otherwise a column, a raster's band, or a year or category of a long table. "
        "Join several with ' + '."
    ),
)
_BY_VALUES = tr("Leave empty to find it by its values.")
KEY_FIELD = text("KEY_FIELD", tr("Key field of the table"), _BY_VALUES)
BOUNDARIES_KEY_FIELD = field(
    "BOUNDARIES_KEY_FIELD", tr("Key field of the boundaries"), _BY_VALUES, BOUNDARIES.name(), optional=True
)
SHEET = text("SHEET", tr("Sheet"), tr("Leave empty to take the sheet of the workbook that fits the boundaries."))
DECIMAL_MARK = choice(
    "DECIMAL_MARK",
    tr("Decimal mark"),
    tr("Needed only if every count could be read both ways, like 1.415."),
    [tr("Stop if it is unclear"), tr("Point: 1,415.5"), tr("Comma: 1.415,5")],
)
RASTER_UNIT = choice(
    "RASTER_UNIT",
    tr("Values of a raster"),
    tr("Automatic takes people per cell, and stops if the raster's name or values suggest a density."),
    [tr("Automatic"), tr("People per cell"), tr("People per km²")],
)
OUTPUT = sink("OUTPUT", tr("Census zones"), tr("Polygons with 'population' and the table's other columns."), POLYGONS)
UNMATCHED = sink(
    "UNMATCHED",
    tr("What did not match"),
    tr("The table's areas that have no boundary, with their people, and the boundaries that have no count."),
    TABLES,
    optional=True,
)

CENSUS_TABLE_PARAMETERS = [
    INPUT,
    BOUNDARIES,
    EXTENT,
    POPULATION_FIELD,
    *advanced(KEY_FIELD, BOUNDARIES_KEY_FIELD, SHEET, DECIMAL_MARK, CRS, RASTER_UNIT, ENCODING),
    OUTPUT,
    UNMATCHED,
]
