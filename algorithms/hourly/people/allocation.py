"""Where the activity grid puts people at one hour (Eq. 7 to 12), with the paper's ablation and baseline."""

import numpy as np
from scipy import sparse

from ...core.arrays import Floats, ratio
from ...core.hours import HOURS
from ...core.journal import Journal
from ...core.translation import tr
from ..day import Population
from ..patterns.curves import signal_per_capacity
from ..patterns.grid import Grid
from ..patterns.patterns import Patterns, purity
from ..patterns.signal import NIGHT, decide_signal, signal_name
from ..patterns.unmixing import unmix_near
from ..places.placement import Placer
from ..places.premises import HOME, WORK, Premises
from ..settings import Allocation, DaySettings, Signal

# The multiples of their usual peak at which homes, workplaces and places to visit are full.
CROWDING = np.array([2.0, 8.0, 8.0])
NEVER_FULL = np.full(3, 1e9)
# How hard a cell's mix is drawn to that of its buildings, in hours of data at a curve's peak.
TRUST_IN_BUILDINGS = 4.0


class GridModel:
    """Places the people whom the signal sees. Buildings outside the grid form one more cell, with a modelled signal."""

    def __init__(
        self,
        grid: Grid,
        patterns: Patterns,
        premises: Premises,
        population: Population,
        settings: DaySettings,
        journal: Journal,
    ) -> None:
        self.premises, self.settings, self.curves = premises, settings, patterns.curves
        self.counted, residents = population.study.counted, population.residents
        self.signal = decide_signal(grid.days, grid.per_cell(residents), settings, journal)
        journal.facts["signal"] = signal_name(self.signal)

        outside = self.counted & ~grid.coverage.covered
        shares = sparse.csr_array(sparse.hstack([grid.coverage.shares, sparse.csr_array(outside[:, None] * 1.0)]))
        # That cell is nowhere, so it is the last that anyone is moved to.
        xy = np.vstack([grid.cells.xy, grid.cells.xy[0] + 1e9])
        plain = settings.published or settings.allocation != Allocation.MATCHED
        self.placer = Placer(shares, xy, NEVER_FULL if plain else CROWDING, (1,) if plain else (8,))

        self.homes = residents.copy()
        if settings.published:
            self.homes = np.where(premises.capacity[:, HOME] > 0, premises.capacity[:, HOME], residents) * self.counted
        self.full = self.placer.per_area(np.column_stack([self.homes, premises.capacity[:, WORK:]]))
        expected = self.full * signal_per_capacity(grid.days, self.full[:-1], self.curves)
        self.days = np.vstack([grid.days, expected[-1] @ self.curves])
        self.weights = np.vstack([patterns.mix.weights, expected[-1]])
        if not settings.published:
            expected *= ratio(self.days.sum(axis=1), (expected @ self.curves).sum(axis=1))[:, None]
            self.weights = unmix_near(self.days, self.curves, expected, TRUST_IN_BUILDINGS) + 1e-3 * expected

        # Eq. 7 holds the total. A count of people present moves it, from the residents once nightlife has ended.
        level = self.days.sum(axis=0)
        self.totals = np.full(HOURS, residents.sum())
        if self.signal == Signal.PRESENCE:
            self.totals *= level / level[NIGHT][level[NIGHT] > 0].min()
        # An hour without any signal says nothing about where people are.
        self.days[:, level == 0] = self.placer.per_area(residents)[:, None]
        self.totals[level == 0] = residents.sum()
        if outside.any():
            (journal.warn if residents[outside].sum() > 0.02 * residents.sum() else journal.assume)(
                tr(
                    "{n:,} buildings with {people:,.0f} residents lie outside the activity grid. "
                    "They follow the average day of the buildings inside it."
                ).format(n=outside.sum(), people=residents[outside].sum())
            )

    def place(self, hour: int, total: float, others: Floats) -> Floats:
        """(buildings, 3) adults. `total` counts everyone, and `others` (buildings, 3) the minors and older people."""
        people = total * ratio(self.days[:, hour], self.days[:, hour].sum())  # Eq. 7 and 15
        floor_area = self.premises.stock.floor_area[:, None]
        if self.settings.allocation == Allocation.BASELINE:
            return (
                self.placer.place(people[:, None] * [1, 0, 0], floor_area * [1, 0, 0])[:, :1] * self._uses()
            )  # Eq. 16
        open_now = (self.premises.open_at(table, hour) for table in self.premises.tables)
        capacity = np.column_stack([self.homes, *open_now])  # Eq. 10
        by_pattern = people[:, None] * self._pattern_shares(hour, capacity)  # Eq. 9
        if self.signal == Signal.PRESENCE:
            seen = self.placer.per_area(others)
            adults, rest = np.maximum(people - seen.sum(axis=1), 0), np.maximum(by_pattern - seen, 0)
            if adults.any():
                by_pattern = rest * ratio(adults, rest.sum(axis=1))[:, None]
        if self.settings.allocation == Allocation.UNMATCHED:
            capacity = np.repeat(floor_area, 3, axis=1)
        return self.placer.place(by_pattern, capacity)  # Eq. 11

    def report(self, journal: Journal) -> None:
        placer = self.placer
        if placer.moved_within + placer.moved_away < 0.0005 * placer.placed:
            return
        journal.info(
            tr(
                "{within:.1%} of the person-hours had no open building with room for their activity, and went to other "
                "buildings of their cell. {away:.1%} went to the nearest cells with open buildings."
            ).format(within=placer.moved_within / (placer.placed or 1), away=placer.moved_away / (placer.placed or 1))
        )

    def _pattern_shares(self, hour: int, capacity: Floats) -> Floats:
        """Eq. 8. Unless as published, a pattern fades in the cells whose places for it close earlier than most."""
        now = self.curves[:, hour]
        strength = self.weights * now
        if not self.settings.published and self.settings.allocation == Allocation.MATCHED:
            offered = self.placer.per_area(capacity)
            usual = np.maximum(ratio(offered.sum(axis=0), self.full.sum(axis=0)), now)
            strength *= ratio(ratio(offered, self.full), usual)
        strength[~strength.any(axis=1), HOME] = 1
        return purity(strength)

    def _uses(self) -> Floats:
        """The baseline knows no activities, so its people are labelled by what their building is."""
        shares = purity(self.premises.usable_area)
        shares[~shares.any(axis=1), -1] = 1
        return shares
