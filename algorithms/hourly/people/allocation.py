"""Where the activity grid puts people at one hour (Eq. 7 to 12), with the paper's ablation and baseline."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from ...core.arrays import Floats, Mask, ratio
from ...core.hours import HOURS
from ..patterns.curves import signal_per_capacity
from ..patterns.grid import Grid
from ..patterns.patterns import Patterns, purity
from ..patterns.signal import SignalReading
from ..patterns.unmixing import unmix_near
from ..places.occupancy import Occupancy
from ..places.premises import FUNCTION, HOME, SOCIAL, WORK
from ..settings import Allocation, DaySettings, Signal
from .cohorts import IS_ADULT
from .commuting import Commuting
from .crowd import AT_HOME, POOLS, STAFF, STUDENTS, VISITORS
from .fitted import CROWDING, EARLIEST_FADE, TRUST_IN_BUILDINGS
from .given import Given
from .placement import Placer

NEVER_FULL = np.full(3, 1e9)


@dataclass(frozen=True, eq=False)
class Room:
    """Some of the people for whom the buildings have room."""

    pool: int
    function: int
    occupancy: Occupancy


@dataclass(frozen=True, eq=False)
class GridModel:
    """Places the people whom the signal sees. Buildings outside the grid form one more cell, with a modelled signal."""

    settings: DaySettings
    signal: SignalReading
    curves: Floats
    placer: Placer
    rules: Mask  # the buildings that it fills
    rooms: list[Room]
    homes: Floats  # their capacity
    adults: Floats  # those under 60 who live there
    floor_area: Floats
    uses: Floats  # (buildings, 3): the shares of each building's floor area
    full: Floats  # (cells, 3): their capacity
    days: Floats  # (cells, 24)
    weights: Floats  # (cells, 3): their mix of the curves
    level: Floats  # by hour, the people in the area over those at night

    @property
    def counts_people(self) -> bool:
        return self.signal.kind == Signal.PRESENCE

    def place(self, hour: int, total: float, seen: Floats, given: Given) -> tuple[Floats, Floats]:
        """The free people (pools, buildings), of whom only the proportions matter, and how many were moved.

        `total` counts everyone. `seen` (3, buildings) are those among them who are placed already.
        """
        people = total * ratio(self.days[:, hour], self.days[:, hour].sum())  # Eq. 7 and 15
        pools, allocation = np.zeros((len(POOLS), len(self.homes))), self.settings.allocation
        rooms = [room.occupancy.at(hour) for room in self.rooms]
        floor_area = self.floor_area.copy()
        for pool, rows in given.replaced:
            floor_area[rows] = 0
            for room, offered in zip(self.rooms, rooms, strict=True):
                offered[rows] *= room.pool != pool
        if allocation == Allocation.BASELINE:
            placed, moved = self.placer.place(people[:, None] * [1, 0, 0], floor_area[:, None] * [1, 0, 0])  # Eq. 16
            # It knows no activities, so its people are labelled by what their building is.
            pools[[AT_HOME, STAFF, VISITORS]] = placed[:, 0] * self.uses.T
            return pools, moved

        capacity = np.zeros((3, len(self.homes)))  # Eq. 10
        capacity[HOME] = self.homes
        for room, offered in zip(self.rooms, rooms, strict=True):
            capacity[room.function] += offered
        by_pattern = people[:, None] * self._pattern_shares(hour, capacity.T)  # Eq. 9
        if self.counts_people:
            in_cell = self.placer.per_area(seen.T)
            free, rest = np.maximum(people - in_cell.sum(axis=1), 0), np.maximum(by_pattern - in_cell, 0)
            if free.any():
                by_pattern = rest * ratio(free, rest.sum(axis=1))[:, None]
        if allocation == Allocation.UNMATCHED:
            placed, moved = self.placer.place(by_pattern, np.repeat(floor_area[:, None], 3, axis=1))
            pools[[AT_HOME, STAFF, VISITORS]] = placed.T
            return pools, moved
        if not self.settings.published:
            capacity[HOME] = self.adults
        placed, moved = self.placer.place(by_pattern, capacity.T)  # Eq. 11
        pools[AT_HOME], filled = placed[:, HOME], placed.T
        np.divide(filled, np.maximum(capacity, 1e-300, out=capacity), out=filled)
        for room, offered in zip(self.rooms, rooms, strict=True):
            pools[room.pool] += np.multiply(offered, filled[room.function], out=offered)
        return pools, moved

    def _pattern_shares(self, hour: int, capacity: Floats) -> Floats:
        """Eq. 8. Unless as published, a pattern fades in the cells whose places for it close earlier than most."""
        now = self.curves[:, hour]
        strength = self.weights * now
        if self.settings.refined:
            offered = self.placer.per_area(capacity)
            usual = np.maximum(ratio(offered.sum(axis=0), self.full.sum(axis=0)), EARLIEST_FADE * now)
            strength *= ratio(ratio(offered, self.full), usual)
        strength[~strength.any(axis=1), HOME] = 1
        return purity(strength)


def grid_model(
    grid: Grid, patterns: Patterns, signal: SignalReading, usual: Commuting, rules: Mask, settings: DaySettings
) -> GridModel:
    premises, curves, residents = usual.capacity.premises, patterns.curves, usual.members.sum(axis=0) * rules
    outside = rules & ~grid.coverage.covered
    shares = sparse.csr_array(sparse.hstack([grid.coverage.shares, sparse.csr_array(outside[:, None] * 1.0)]))
    # That cell is nowhere, so it is the last that anyone is moved to.
    xy = np.vstack([grid.cells.xy, grid.cells.xy[0] + 1e9])
    placer = Placer(shares, xy, *((CROWDING, 8) if settings.refined else (NEVER_FULL, 1)))

    rooms, peak = _rooms(usual, settings.published), np.zeros((3, len(residents)))
    peak[HOME] = residents
    if settings.published:
        peak[HOME] = np.where(premises.capacity[:, HOME] > 0, premises.capacity[:, HOME], residents) * rules
    for room in rooms:
        peak[room.function] += room.occupancy.total
    full = placer.per_area(peak.T)
    expected = full * signal_per_capacity(grid.days, full[:-1], curves)
    days, weights = np.vstack([grid.days, expected[-1] @ curves]), np.vstack([patterns.mix.weights, expected[-1]])
    if not settings.published:
        expected *= ratio(days.sum(axis=1), (expected @ curves).sum(axis=1))[:, None]
        weights = unmix_near(days, curves, expected, TRUST_IN_BUILDINGS) + 1e-3 * expected
    level = signal.level(days) if signal.kind == Signal.PRESENCE else np.ones(HOURS)
    # An hour without any signal says nothing about where people are.
    days[:, ~days.any(axis=0)] = placer.per_area(residents)[:, None]
    uses = purity(premises.usable_area)
    uses[~uses.any(axis=1), SOCIAL] = 1
    floor_area = premises.stock.floor_area * rules
    rooms = [replace(room, occupancy=room.occupancy.where(rules[room.occupancy.building])) for room in rooms]
    homes, adults = peak[HOME].copy(), usual.members[IS_ADULT].sum(axis=0) * rules
    return GridModel(
        settings, signal, curves, placer, rules, rooms, homes, adults, floor_area, uses, full, days, weights, level
    )


def _rooms(usual: Commuting, published: bool) -> list[Room]:
    if published:
        work, social = usual.capacity.published_open(usual.day_type)
        return [Room(STAFF, WORK, work), Room(VISITORS, SOCIAL, social)]
    rooms = [Room(STUDENTS, WORK, usual.students)]
    staff = replace(usual.staff, people=usual.staff.people * usual.routine.attendance)
    for pool, occupancy in (STAFF, staff), (VISITORS, usual.visitors):
        social = FUNCTION[occupancy.kind] == SOCIAL
        rooms += [Room(pool, WORK, occupancy.where(~social)), Room(pool, SOCIAL, occupancy.where(social))]
    return rooms
