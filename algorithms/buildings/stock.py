"""The buildings with everything that `buildingtypes` works out about them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..core.arrays import Floats, Ints, Mask
from ..core.layer import Layer
from .kinds import KINDS, TYPE_OF_KIND, TYPES

TYPE_SOURCES = ("own", "aoi", "poi", "guess")
FLOOR_SOURCES = ("given", "height", "imputed")
# Every number is rounded to this, so that a format which stores text, such as a Shapefile, gives it back exactly.
DECIMALS = 6


@dataclass(frozen=True)
class Unrecognised:
    value: str
    layer: str
    field: str
    features: int
    floor_area: float  # of the buildings that have the value, or that lie under the places that have it


@dataclass(frozen=True, eq=False)
class Stock:
    """One row per input feature. Every array can be rebuilt exactly from the fields that `buildingtypes` writes."""

    layer: Layer
    kind: Ints  # positions in KINDS; "unknown" where nothing gave evidence
    type_source: Ints  # positions in TYPE_SOURCES
    footprint: Floats  # m²; 0 for an empty shape or a repeat of another
    floors: Floats
    floor_source: Ints  # positions in FLOOR_SOURCES
    home_likelihood: Floats  # 0 to 1
    residential_area: Floats  # BIHL's A_i, times the likelihood where the type is in doubt
    unrecognised: tuple[Unrecognised, ...] = ()  # largest first; not among the written fields

    def __len__(self) -> int:
        return len(self.layer)

    @cached_property
    def btype(self) -> Ints:
        """Positions in TYPES."""
        return np.take(TYPE_OF_KIND, self.kind)

    @cached_property
    def floor_area(self) -> Floats:
        return self.footprint * self.floors

    def is_type(self, *names: str) -> Mask:
        return np.isin(self.btype, [TYPES.index(name) for name in names])

    def is_kind(self, *names: str) -> Mask:
        return np.isin(self.kind, [KINDS.index(name) for name in names])


@dataclass(frozen=True, eq=False)
class Places:
    """A POI, land-use or school layer, read through the vocabularies."""

    layer: Layer
    kind: Ints  # positions in KINDS; "unknown" where the value says nothing
    fields: tuple[str, ...] = ()
