"""The areas to count people in, and what is written of them."""

from ....algorithms.core.hours import HOUR_NAMES, hours_text
from ....algorithms.core.translation import tr
from ....algorithms.exposure.settings import EdgeRule, rule_names
from ...parameter import POLYGONS, choice, field, file_destination, layer, sink

AREAS = layer("AREAS", tr("Areas to count"), tr("Any polygons. Buffer points and lines first."), [POLYGONS])
NAME_FIELD = field("NAME_FIELD", tr("Name of each area"), tr("For warnings and the summary."), "AREAS", optional=True)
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
OUTPUT = sink("OUTPUT", tr("People within areas"), tr("The areas with their counts, ranges and warnings."), POLYGONS)
REPORT = file_destination(
    "REPORT",
    tr("One-page summary"),
    tr("A page to print, for all the areas together: map, day curve, groups and assumptions."),
    tr("HTML files (*.html)"),
)
