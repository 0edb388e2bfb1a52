"""The field "present at night"."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ...io.writing.output import Column
from ...run import Run
from .reading import read_present


def present_column(run: Run, stock: Stock, residents: Floats, journal: Journal) -> Column:  # OLD
    return presence_column(read_present(run, stock, residents, journal))


def presence_column(present: Floats) -> Column:
    return Column("present", tr("Present at night (residents and guests)"), present)
