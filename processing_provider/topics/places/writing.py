"""The field "present at night"."""

from ....algorithms.core.arrays import Floats
from ....algorithms.core.translation import tr
from ...io.writing.output import Column


def presence_column(present: Floats) -> Column:
    return Column("present", tr("Present at night (residents and guests)"), present)
