"""Settings of `census`."""

from dataclasses import dataclass
from enum import IntEnum

DECIMAL_MARKS = ("", ".", ",")


class RasterUnit(IntEnum):
    AUTOMATIC = 0
    PER_CELL = 1
    PER_KM2 = 2


@dataclass(frozen=True)
class CensusSettings:
    """Names are "" where they are to be found."""

    population: str = ""  # fields or categories, joined by " + "; for a raster, its bands
    key_field: str = ""
    boundary_field: str = ""
    decimal_mark: str = ""
    raster_unit: RasterUnit = RasterUnit.AUTOMATIC
