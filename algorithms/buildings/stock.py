"""The buildings with everything that `buildingtypes` works out about them."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Ints, Mask
from ..core.layer import Layer
from .kinds import KINDS, TYPE_OF_KIND, TYPES
from .settings import RECOMMENDED, BuildingSettings

TYPE_SOURCES = ("own", "aoi", "poi", "guess", "census")
FLOOR_SOURCES = ("given", "height", "imputed")
# Every number is rounded to this, so that a format which stores text, such as a Shapefile, gives it back exactly.
DECIMALS = 6
# The fields that hold a Stock. The last three are written only where some building has a value.
WRITTEN = ("btype", "bkind", "btype_src", "foot_m2", "floors_est", "floors_src", "floor_area", "home_prob", "res_area")
DWELLINGS, USE_VALUE, SITE_NAME = "dwell_n", "use_value", "site_name"


def no_rows() -> Ints:
    return np.empty(0, np.intp)


def no_texts(rows: int) -> pd.Categorical:
    return pd.Categorical.from_codes(np.zeros(rows, np.int8), [""])


@dataclass(frozen=True)
class Unrecognised:
    value: str
    layer: str
    field: str
    features: int
    floor_area: float  # of the buildings that have the value, or that lie under the places that have it


@dataclass(frozen=True)
class Meaning:
    """What the census says of an unrecognised use value."""

    kind: str  # a name in KINDS; "" where the census is not sure
    home_chance: float
    density: float  # people per floor area, where an ordinary home has 1


@dataclass(frozen=True, eq=False)
class Findings:
    """What was met on the way from a layer to its Stock. Rows are those of the layer."""

    found: dict[str, tuple[str, ...]] = field(default_factory=dict)  # fields that nobody chose, by what they hold
    unread: dict[str, tuple[str, ...]] = field(default_factory=dict)  # fields that only look as if they held it
    no_area: Ints = field(default_factory=no_rows)
    overlapping: Ints = field(default_factory=no_rows)
    overlap_area: float = 0.0  # m² left out
    impossible_floors: int = 0
    in_feet: bool = False  # the heights
    no_homes: int = 0  # buildings whose state, such as a ruin's, rules homes out
    edited: int | None = None  # only for a Stock restored from an earlier run's fields
    other_floors: Ints = field(default_factory=no_rows)  # where the user's own field disagrees with the restored one


@dataclass(frozen=True, eq=False)
class Stock:
    """One row per input feature. Every array can be rebuilt exactly from the fields that `buildingtypes` writes."""

    layer: Layer
    kind: Ints  # positions in KINDS; "unknown" where nothing gave evidence
    type_source: Ints  # positions in TYPE_SOURCES
    footprint: Floats  # m²; 0 for an empty shape or a repeat of another
    floors: Floats
    floor_source: Ints  # positions in FLOOR_SOURCES
    home_likelihood: Floats  # 0 to 1, from use and form alone
    residential_area: Floats  # BIHL's A_i, times the likelihood where the type is in doubt
    dwellings: Floats  # NaN where unknown
    unrecognised_use: pd.Categorical  # the building's own use value where no vocabulary knows it; else ""
    place_name: pd.Categorical  # of a school, hotel or the like, from a point in it or its grounds; else ""
    settings: BuildingSettings = RECOMMENDED  # with the fields that were found by name
    unrecognised: tuple[Unrecognised, ...] = ()  # largest first; not among the written fields
    findings: Findings = field(default_factory=Findings)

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
class FieldValues:
    """A use field, looked up once for each distinct value."""

    field: str
    values: list[str]
    kinds: Ints  # for each value, a position in KINDS; -1 if unrecognised
    codes: Ints  # for each row, a position in `values`


@dataclass(frozen=True, eq=False)
class Places:
    """A layer whose use fields were read through the vocabularies: points of interest, land use or schools."""

    layer: Layer
    kind: Ints  # positions in KINDS; "unknown" where the value says nothing
    values: tuple[FieldValues, ...] = ()

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(values.field for values in self.values)
