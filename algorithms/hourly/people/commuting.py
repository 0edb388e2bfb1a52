"""A day without an activity grid: workers leave home, jobs fill workplaces, and visitors go to shops and services."""

from dataclasses import dataclass

import numpy as np

from ...buildings.kinds import KINDS
from ...core.arrays import Floats, ratio
from ...core.hours import HOURS
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.translation import tr
from ...demography.age_groups import ADULTS
from ..day import Population
from ..places.jobs import counted_jobs, employed_residents
from ..places.premises import (
    FUNCTION,
    HOME,
    SOCIAL,
    VISITORS_PER_M2,
    WORK,
    WORKERS_PER_M2,
    Premises,
    is_mostly_untyped,
    row_sums,
)
from ..settings import CommutingSettings, DaySettings, Signal

VISITOR_CROWDING = 3.0  # times the usual peak; the outings that find no room are made outside the area


@dataclass(frozen=True, eq=False)
class Counts:
    layer: Layer
    field: str


class CommutingModel:
    def __init__(
        self,
        curves: Floats,
        premises: Premises,
        population: Population,
        jobs: Counts | None,
        employed: Counts | None,
        settings: DaySettings,
        assumed: CommutingSettings,
        journal: Journal,
    ) -> None:
        study, stock = population.study, premises.stock
        self.premises, self.curves, self.assumed, self.counted = premises, curves, assumed, study.counted
        self.adults = population.by_age[ADULTS]
        self.employed = self.adults * assumed.employed_share
        if employed is None:
            journal.assume(tr("{share:.0%} of residents aged 18 to 59 work.").format(share=assumed.employed_share))
        else:
            self.employed = employed_residents(
                employed.layer, employed.field, self.adults, assumed.employed_share, study, journal
            )

        density = WORKERS_PER_M2 / WORKERS_PER_M2[KINDS.index("office")] / assumed.office_m2_per_worker
        self.desks = premises.table(density * (FUNCTION == WORK))
        self.counters = premises.table(density * (FUNCTION == SOCIAL))
        self.seats = premises.table(VISITORS_PER_M2 * (FUNCTION != WORK))
        self.receptions = premises.table(VISITORS_PER_M2 * (FUNCTION == WORK))
        self.in_homes = stock.residential_area * density[stock.kind] * (FUNCTION[stock.kind] == HOME)
        usual = (row_sums(self.desks) + row_sums(self.counters) + self.in_homes) * study.counted
        self.jobs = usual if jobs is None else counted_jobs(jobs.layer, jobs.field, usual, study, journal)
        self.per_usual = ratio(self.jobs, usual)
        # Jobs counted where floor area suggests none keep the work curve, and any hours that the user gave.
        self.in_homes = np.where(usual > 0, self.in_homes * self.per_usual, self.jobs)
        self.unexplained = np.flatnonzero((usual == 0) & (self.jobs > 0))
        self.unexplained_open = premises.timetable.stated(self.unexplained, stock.kind[self.unexplained])

        guessed = is_mostly_untyped(stock, study.counted)
        self.closed = settings.signal == Signal.USAGE or (
            jobs is None and guessed and settings.signal != Signal.PRESENCE
        )
        self._state(jobs is None, journal)
        others = population.residents.sum() - self.adults.sum()
        self.totals = np.full(HOURS, population.residents.sum())
        if not self.closed:
            self.totals = others + np.array([self._adults(hour).sum() for hour in range(HOURS)])

    def place(self, hour: int, total: float, others: Floats) -> Floats:
        return self._adults(hour)

    def report(self, journal: Journal) -> None:
        if self.closed:
            return  # The jobs were scaled to the residents, so their number says nothing.
        journal.info(
            tr("The area has {jobs:,.0f} jobs and {employed:,.0f} employed residents.").format(
                jobs=self.jobs.sum(), employed=self.employed.sum()
            )
        )

    def _adults(self, hour: int) -> Floats:
        work, social = self.curves[WORK:, hour]
        at_work, out = self.assumed.attendance * work, min(self.assumed.outing_share * social, 1.0)
        desks, counters, seats, receptions = (
            self.premises.open_at(table, hour) for table in (self.desks, self.counters, self.seats, self.receptions)
        )
        # A workplace loses its visitors as its staff leave, or the evening's outings would fill the offices.
        seats = seats + receptions * min(float(ratio(work, social)), 1.0)
        # Shops and restaurants keep staff for as long as they have customers.
        serving = self.assumed.attendance * max(work, min(social, 1.0) / 2)
        workers = at_work * (desks * self.per_usual + self.in_homes) + serving * counters * self.per_usual
        workers[self.unexplained] *= self.unexplained_open[:, hour]
        # Residents keep the hours of the area's jobs, and those for whom it has no job keep the work curve.
        local = 1.0 if self.closed else min(float(ratio(self.jobs.sum(), self.employed.sum())), 1.0)
        away = self.employed * (local * float(ratio(workers.sum(), self.jobs.sum())) + (1 - local) * at_work)
        if self.closed:
            workers *= ratio(away.sum(), workers.sum())
        at_home, seats = self.adults - away, seats * self.counted
        outings = out * (at_home.sum() + workers.sum())
        visitors = seats * min(float(ratio(outings, seats.sum())), VISITOR_CROWDING)
        if self.closed or not seats.any():
            out *= float(ratio(visitors.sum(), outings))
        return np.column_stack([at_home * (1 - out), workers * (1 - out), visitors])

    def _state(self, from_floor_area: bool, journal: Journal) -> None:
        journal.facts["signal"] = tr("none: assumed daily curves")
        journal.warn(tr("There is no activity grid, so the hours rest on assumptions and were not measured."))
        if from_floor_area:
            journal.assume(
                tr(
                    "No jobs were given, so they come from floor area: {area:g} m² per office worker, "
                    "and more in shops, schools and industry."
                ).format(area=self.assumed.office_m2_per_worker)
            )
        journal.assume(
            tr(
                "At the busiest hours of a workday, {attendance:.0%} of workers are at work and {outing:.0%} of "
                "adults are at shops and services. People in transit count as in a building."
            ).format(attendance=self.assumed.attendance, outing=self.assumed.outing_share)
        )
        journal.assume(
            tr("As many workers come into the area as leave it, so its total stays the same.")
            if self.closed
            else tr("The area's total changes with the balance of its jobs and its employed residents.")
        )
