"""Facts and planned buildings."""

from ....algorithms.core.translation import tr
from ...parameter import layer

KNOWN = layer(
    "KNOWN",
    tr("What you know"),
    tr(
        "Points or polygons with a 'role' (residents, pupils, staff, guests, visitors or event) and a number of "
        "'people'. They may also have 'hours', a 'name', and 'outside', the share who come from beyond the area."
    ),
    optional=True,
)
PLANNED = layer(
    "PLANNED",
    tr("Planned buildings"),
    tr(
        "Buildings that the census does not count yet, with floors, a height or dwellings, and a use. They add people, "
        "and replace the buildings that they stand on."
    ),
    optional=True,
)
