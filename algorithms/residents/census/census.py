"""The census as the methods use it, and the night estimate that they return."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Ints, Mask, Texts, group_sum
from ...core.layer import Layer
from ...geometry.coverage import Outline
from .zone_rows import ZoneRows


@dataclass(frozen=True, eq=False)
class Overlaps:
    """Pairs of zones that share buildings."""

    loser: Ints
    winner: Ints
    buildings: int


@dataclass(frozen=True, eq=False)
class Census:
    """One row per distinct zone, after repeated and split rows are resolved."""

    zones: Layer
    names: Texts
    population: Floats  # as published; NaN where missing or suppressed
    placeable: Floats  # the part that belongs in these buildings: what every method must place exactly
    zone_of_building: Ints  # -1 outside every zone
    rows: ZoneRows  # of the input layer
    is_total: Mask  # zones that only add up others, and so have no people of their own
    overlaps: Overlaps
    outline: Outline | None = None  # where the buildings are complete, if they are an extract

    @property
    def zone_of_row(self) -> Ints:
        return self.rows.zone

    @property
    def counted(self) -> Floats:
        """Each zone's own people, 0 where missing: these add up to the census."""
        return np.where(self.is_total, 0, np.nan_to_num(self.population))

    @property
    def unplaced(self) -> Floats:
        return self.counted - self.placeable

    def allocated(self, residents: Floats) -> Floats:
        """Each zone's people who are in a building."""
        return group_sum(np.nan_to_num(residents), self.zone_of_building, len(self.names))


@dataclass(frozen=True, eq=False)
class NightEstimate:
    residents: Floats  # NaN outside every zone and in zones without a count
    model_total: Floats  # per zone, before rescaling
    low: Floats | None = None
    high: Floats | None = None
    whole: Floats | None = None
