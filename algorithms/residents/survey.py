"""Known residents of single buildings, from a field."""

import numpy as np

from ..buildings.stock import Stock
from ..core.arrays import Floats
from .census.census import Census

FEWEST_ZEROS = 20


def zeros_are_gaps(survey: Floats, stock: Stock, census: Census | None) -> bool:
    """Whether the survey's zeros stand for "not surveyed", as they do where a format or a join wrote 0 for NULL.

    That is so if most homes have one, no home is left open, and the counts fall far short of the census.
    """
    at_homes = survey[stock.residential_area > 0]
    if (at_homes == 0).sum() <= max(len(at_homes) / 2, FEWEST_ZEROS) or np.isnan(at_homes).any():
        return False
    return census is None or bool(np.nansum(survey) < census.placeable.sum() / 2)
