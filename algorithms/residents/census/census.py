"""The census as the methods use it, and the night estimate that they return."""

from dataclasses import dataclass, field

import numpy as np

from ...core.arrays import Floats, Ints, Mask, Texts, group_sum
from ...core.layer import Layer
from ...geometry.coverage import Outline
from .zone_rows import ZoneRows

# A zone in which no building is this likely to be a home has none. Else one kiosk among offices would house everyone.
POSSIBLE_HOME = 0.1


@dataclass(frozen=True, eq=False)
class Overlaps:
    """Pairs of zones that share buildings."""

    loser: Ints
    winner: Ints
    buildings: int


def _no_rows() -> Ints:
    return np.empty(0, np.intp)


@dataclass(frozen=True, eq=False)
class Cover:
    """How much of each zone the buildings layer has."""

    share: Floats  # of the zone's people who live in the layer's buildings, if it has any
    doubtful: Ints = field(default_factory=_no_rows)  # may lack buildings, but hold too few people to ask about
    overfull: Ints = field(default_factory=_no_rows)  # have more people than their homes can hold


@dataclass(frozen=True, eq=False)
class Lodgers:
    """People of zones without a building, who live in homes that belong to another zone. One row for each pair."""

    building: Ints = field(default_factory=_no_rows)
    zone: Ints = field(default_factory=_no_rows)  # that counted them
    people: Floats = field(default_factory=lambda: np.empty(0))


@dataclass(frozen=True, eq=False)
class Census:
    """One row per distinct zone, after repeated and split rows are resolved."""

    zones: Layer
    names: Texts
    population: Floats  # as published; NaN where missing or suppressed
    placeable: Floats  # the people in the zone's buildings, lodgers included: what every method must place exactly
    zone_of_building: Ints  # -1 outside every zone
    rows: ZoneRows  # of the input layer
    is_total: Mask  # zones that only add up others, and so have no people of their own
    overlaps: Overlaps
    outline: Outline | None = None  # where the buildings are complete, if they are an extract
    lodgers: Lodgers = field(default_factory=Lodgers)
    cover: Cover = field(default_factory=lambda: Cover(np.ones(1)))

    @property
    def zone_of_row(self) -> Ints:
        return self.rows.zone

    @property
    def counted(self) -> Floats:
        """Each zone's own people, 0 where missing: these add up to the census."""
        return np.where(self.is_total, 0, np.nan_to_num(self.population))

    @property
    def unplaced(self) -> Floats:
        return (self.counted - self.placeable - self._lodged_elsewhere).round(9)

    def allocated(self, residents: Floats) -> Floats:
        """Each zone's people who are in a building."""
        return group_sum(np.nan_to_num(residents), self.zone_of_building, len(self.names)) + self._lodged_elsewhere

    @property
    def _lodged_elsewhere(self) -> Floats:
        """By zone: its people in the buildings of others, less their people in its own."""
        people, zones = self.lodgers.people, len(self.names)
        taken_in = group_sum(people, self.zone_of_building[self.lodgers.building], zones)
        return group_sum(people, self.lodgers.zone, zones) - taken_in


@dataclass(frozen=True, eq=False)
class NightEstimate:
    residents: Floats  # NaN outside every zone and in zones without a count
    model_total: Floats  # per zone, before rescaling
    low: Floats | None = None
    high: Floats | None = None
    whole: Floats | None = None
    known: Floats | None = field(default=None, kw_only=True)  # the counts that buildings were to keep; NaN for others
