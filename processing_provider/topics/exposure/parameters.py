"""The areas to count people in, and what is written of them."""

from ....algorithms.core.hours import HOUR_NAMES, hours_text
from ....algorithms.core.translation import tr
from ....algorithms.exposure.settings import EdgeRule, rule_names
from ...parameter import (
    POLYGONS,
    TABLES,
    advanced,
    choice,
    described,
    field,
    file_destination,
    layer,
    raster,
    sink,
    text,
)
from ..estimates.parameters import FIELD, HOUR_FIELDS, INTERVAL_FIELDS, POPULATION_FIELD, ZONES

AREAS = layer("AREAS", tr("Areas to count"), tr("Any polygons. Buffer points and lines first."), [POLYGONS])
NAME_FIELD = field(
    "NAME_FIELD",
    tr("Name of each area"),
    tr("For warnings and the page. Left empty, a field such as 'name' is used."),
    "AREAS",
    optional=True,
)
HOURS = choice(
    "HOURS",
    tr("Hours"),
    tr("The hours to count. Leave empty for all that the buildings have."),
    [hours_text([hour]) for hour in range(len(HOUR_NAMES))],
    [],
)
EDGE_RULE = choice(
    "EDGE_RULE",
    tr("Buildings on the edge"),
    tr("For an evacuation, count every building touched. The range between the rules is always given."),
    rule_names(),
    EdgeRule.SHARE,
)
EXTRA_FIELDS = field(
    "EXTRA_FIELDS",
    tr("More fields to count"),
    tr("Inhabit's groups and the people present at night are counted without being chosen."),
    "BUILDINGS",
    multiple=True,
    optional=True,
)
# What `read_question` reads besides the buildings.
QUESTION = [
    *(HOURS, ZONES, EDGE_RULE),
    *advanced(described(FIELD, tr("The main figure to count."), tr("Field with residents"))),
    *advanced(EXTRA_FIELDS, HOUR_FIELDS, *INTERVAL_FIELDS, POPULATION_FIELD),
]
HAZARD = raster(
    "HAZARD", tr("Hazard raster"), tr("The depth of a flood, or any other intensity. The first band is read.")
)
THRESHOLDS = text(
    "THRESHOLDS",
    tr("Thresholds"),
    tr("The values at which each class starts, in the raster's unit, such as 0.3, 1, 2 for metres of water."),
    "0.3, 1, 2",
)
AREAS_OUTPUT = sink(
    "OUTPUT", tr("People within areas"), tr("The areas with their counts, ranges and warnings."), POLYGONS
)
CLASSES_OUTPUT = sink(
    "OUTPUT",
    tr("People by hazard class"),
    tr("A row for each class, lowest first. Buildings where the raster has no data get a last row of their own."),
    TABLES,
)
SITES = sink(
    "SITES",
    tr("Sites"),
    tr("The schools, care homes, hospitals, hotels and fullest buildings inside, by name, with their people."),
    optional=True,
)
PAGE = file_destination(
    "REPORT",
    tr("Page to hand over"),
    tr(
        "One page with the map, the figures, the day's curve and the sites. A PDF's layout is also added to the "
        "project, where you can edit it."
    ),
    tr("PDF files (*.pdf);;HTML files (*.html)"),
)
