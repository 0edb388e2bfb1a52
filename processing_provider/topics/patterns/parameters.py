"""Parameters of the daily patterns."""

from ....algorithms.core.translation import tr
from ....algorithms.hourly.settings import SomSettings
from ...parameter import POLYGONS, TABLES, choice, integer, layer, sink

SIGNAL = choice(
    "SIGNAL",
    tr("What the activity grid measures"),
    tr(
        "The area's total follows a count of people present. Under a usage index, such as a heat map of app "
        "use, it stays at the census. Automatic compares the late evening with the night."
    ),
    [tr("Automatic"), tr("People present"), tr("Usage index")],
)
SOM_SIZE = integer(
    "SOM_SIZE",
    tr("Neurons on each side of the SOM"),
    tr("The self-organising map sorts the cells' days into this number squared of clusters."),
    SomSettings.size,
    minimum=2,
    maximum=10,
)
SAVED_PATTERNS = layer(
    "SAVED_PATTERNS",
    tr("Saved daily curves"),
    tr("The table of curves from an earlier run, with the fields hour, home, work and social, to use again."),
    [TABLES],
    optional=True,
)
# 'Allocate people by hour' takes the same table under the name of the destination that makes it.
PATTERNS_INPUT = SAVED_PATTERNS.clone()
PATTERNS_INPUT.setName("PATTERNS")
PATTERNS = sink(
    "PATTERNS",
    tr("Daily curves"),
    tr("The home, work and social curves by hour, to use again in other runs."),
    TABLES,
    optional=True,
)
CELLS = sink(
    "OUTPUT",
    tr("Pattern cells"),
    tr("The cells with their share of each pattern, its fit, their functional purity and SOM cluster."),
    POLYGONS,
)
