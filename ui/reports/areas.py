"""What is said of the people in areas and cells."""

from collections.abc import Mapping

import numpy as np

from ...algorithms.core.arrays import Floats
from ...algorithms.core.journal import Journal
from ...algorithms.core.translation import tr
from ...algorithms.exposure.raster import Rasteriser


def report_raster(cells: Rasteriser, bands: Mapping[str, Floats], journal: Journal) -> float:
    """Accounts for the first band's people, and returns their number."""
    field, values = next(iter(bands.items()))
    placed = np.diff(cells.shares.indptr) > 0
    total = float(np.nansum(values[placed]))
    journal.info(
        tr("The raster has {columns:,} by {rows:,} cells, and holds {total:,.0f} people in '{field}'.").format(
            columns=cells.grid.columns, rows=cells.grid.rows, total=total, field=field
        )
    )
    if (lost := np.nansum(values[~placed])) > 0:
        journal.warn(tr("{n:,.0f} people are in buildings without a shape, and are not in the raster.").format(n=lost))
    if missing := np.isnan(values).sum():
        journal.warn(
            tr("Buildings without an estimate: {n:,}. A cell with only such buildings is nodata.").format(n=missing)
        )
    return total
