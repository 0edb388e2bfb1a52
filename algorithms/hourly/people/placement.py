"""Puts each cell's people into its open buildings (Eq. 11), and finds room for those whom they cannot take."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ...core.arrays import Floats, group_sum, ratio
from ...geometry.neighbours import nearest


@dataclass(frozen=True, eq=False)
class Placer:
    shares: sparse.csr_array  # (buildings, cells)
    xy: Floats  # of the cells
    # For each function, the multiple of its usual capacity that counts as full.
    crowding: Floats
    # People without room go to this many nearest cells.
    reach: int = 8

    @cached_property
    def _members(self) -> sparse.csr_array:
        return sparse.csr_array(self.shares.T)

    def per_area(self, values: Floats) -> Floats:
        """Column by column, as each lies in one block of memory."""
        return self._members @ values if values.ndim == 1 else np.column_stack([self._members @ v for v in values.T])

    def place(self, people: Floats, capacity: Floats) -> tuple[Floats, Floats]:
        """(buildings, functions) from people (cells, functions) and open capacity (buildings, functions).

        Also three counts: everyone, those moved to another function, and those moved to another cell.
        """
        offered = self.per_area(capacity)
        if not offered.any():
            return np.zeros_like(capacity), np.zeros(3)
        # Fullness is relative, so that a busy day everywhere does not flatten the map.
        room = offered * self.crowding * max(1.0, people.sum() / offered.sum())
        kept = np.minimum(people, room)
        loose, free = (people - kept).sum(axis=1), room - kept
        taken = np.minimum(loose, free.sum(axis=1))
        kept += free * ratio(taken, free.sum(axis=1))[:, None]
        loose -= taken
        kept += self._to_neighbours(loose, offered)
        placed = np.empty_like(capacity, order="F")
        for function, filled in enumerate(ratio(kept, offered).T):
            np.multiply(capacity[:, function], self.shares @ filled, out=placed[:, function])
        return placed, np.array([people.sum(), taken.sum(), loose.sum()])

    def _to_neighbours(self, loose: Floats, offered: Floats) -> Floats:
        total = offered.sum(axis=1)
        senders, takers = np.flatnonzero(loose > 0), np.flatnonzero(total > 0)
        if not len(senders):
            return np.zeros_like(offered)
        neighbours = takers[nearest(self.xy[senders], self.xy[takers], self.reach)[1]]
        per_place = np.repeat(loose[senders] / total[neighbours].sum(axis=1), neighbours.shape[1])
        return offered * group_sum(per_place, neighbours.ravel(), len(total))[:, None]
