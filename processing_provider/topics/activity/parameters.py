"""The activity grid's parameters."""

from ....algorithms.core.translation import tr
from ...parameter import Definition, field, layer


def _grid(optional: bool) -> Definition:
    return layer(
        "ACTIVITY",
        tr("Activity grid"),
        tr(
            "Cells or points with a value for each hour of the day, such as counts of phones. "
            "'Prepare an activity grid' makes one from tables, files per hour or rasters."
        ),
        optional=optional,
    )


ACTIVITY, REQUIRED_ACTIVITY = _grid(optional=True), _grid(optional=False)
HOUR_FIELDS = field(
    "HOUR_FIELDS",
    tr("Hour fields"),
    tr(
        "Leave empty if they are named like h00 to h23, in any order. Otherwise choose all 24, "
        "starting with the one for 00:00 to 01:00."
    ),
    ACTIVITY.name(),
    multiple=True,
    optional=True,
)
