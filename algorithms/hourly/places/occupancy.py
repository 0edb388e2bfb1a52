"""One sort of people, such as staff or visitors, in the parts of buildings through one day."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ...core.arrays import Floats, Ints, Mask, group_sum


@dataclass(frozen=True, eq=False)
class Occupancy:
    # One row per part of a building.
    building: Ints
    kind: Ints
    people: Floats
    schedule: Ints
    curves: Floats  # (schedules, 24): the share of `people` who are present
    buildings: int

    @property
    def total(self) -> Floats:
        """`people` by building."""
        return group_sum(self.people, self.building, self.buildings)

    def at(self, hour: int) -> Floats:
        """Those present in each building (Eq. 10)."""
        return np.atleast_1d(self._by_schedule @ self.curves[:, hour])

    @cached_property
    def _by_schedule(self) -> sparse.coo_array:
        return sparse.coo_array((self.people, (self.building, self.schedule)), (self.buildings, len(self.curves)))

    def where(self, rows: Mask) -> Occupancy:
        return Occupancy(
            self.building[rows], self.kind[rows], self.people[rows], self.schedule[rows], self.curves, self.buildings
        )
