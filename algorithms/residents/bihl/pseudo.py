"""The pseudo-population, BIHL Eq. 2."""

import numpy as np

from ...core.arrays import Floats, of_group, spread
from ..households.homes import Homes


def pseudo_population(homes: Homes) -> Floats:
    """Eq. 2 with the grid brought to the census's total. The zone stands in where there is no cell."""
    area, in_grid = homes["area"], homes.cell >= 0
    counted = of_group(homes.census, homes.zone) >= 0
    by_zone = spread(np.nan_to_num(homes.census), area, homes.zone)
    by_zone = np.where(counted, by_zone, area * by_zone.sum() / area[counted].sum())
    if not in_grid.any():
        return by_zone
    by_cell = spread(homes.cell_counts, area, homes.cell)
    return np.where(in_grid, by_cell * by_zone[in_grid].sum() / by_cell.sum(), by_zone)
