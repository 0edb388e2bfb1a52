"""The field "present at night"."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.hourly.places.guests import present_at_night
from ...io.writing.output import Column
from ...run import Run


def present_column(run: Run, stock: Stock, residents: Floats, journal: Journal) -> Column:
    present = present_at_night(stock, residents, run.field("BEDS_FIELD"), run.number("BED_OCCUPANCY"), journal)
    return Column("present", tr("Present at night (residents and guests)"), present)
