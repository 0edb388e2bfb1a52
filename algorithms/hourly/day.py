"""Joins the night, the minors and older people, and the adults into 24 hours (Eq. 13 and 14)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..buildings.stock import Stock
from ..core.arrays import Floats, ratio
from ..core.hours import HOURS
from ..core.journal import Journal
from ..core.translation import tr
from ..demography.age_groups import ADULTS
from ..demography.aged_groups import AgedGroup
from ..demography.ages import band_shares
from .patterns.curves import assumed_curves
from .places.premises import HOME, WORK
from .places.schools import WEAK_PERCEPTION_ENDS, Schooling
from .settings import DaySettings
from .study_area import StudyArea

# The weight of the day's model against the night estimate, by hour.
PUBLISHED_DAY = (np.arange(HOURS) >= WEAK_PERCEPTION_ENDS).astype(float)
SMOOTH_DAY = np.interp(np.arange(HOURS), [4, WEAK_PERCEPTION_ENDS, 21, 24], [0, 1, 1, 0])


@dataclass(frozen=True, eq=False)
class Population:
    study: StudyArea
    residents: Floats  # 0 where the building is not counted
    by_age: Floats  # (7, buildings): Eq. 4
    schools: Mapping[int, Schooling]

    def whereabouts(self, people: Floats, group: int, hour: int) -> tuple[Floats, Floats | float]:
        """Residents of a group other than the adults: those at home, and those at school."""
        if group not in self.schools or not self.schools[group].attending[:, hour].any():
            return people, 0.0
        away, at_school = self.schools[group].at(people, hour)
        return people - away, at_school


class AdultModel(Protocol):
    totals: Floats  # everyone in the area, by hour

    def place(self, hour: int, total: float, others: Floats) -> Floats:
        """(buildings, 3): adults by activity. Only their proportions matter."""

    def report(self, journal: Journal) -> None: ...


@dataclass(frozen=True, eq=False)
class Day:
    """Arrays over buildings are (buildings, 24), and NaN where there is no night estimate."""

    people: Floats
    totals: Floats  # (24, 3): home, work and social in the whole area
    by_activity: list[Floats]  # empty unless asked for
    by_age: list[Floats]
    kept: Floats  # by hour, the share of the minors and older people who are in the area: 1 unless the totals forbid

    @property
    def peak_hour(self) -> Floats:
        """The first fullest hour; NaN for a building that is always empty."""
        peak, most = np.full(len(self.people), np.nan), np.zeros(len(self.people))
        for hour, people in enumerate(self.people.T):
            # With a margin, so that rounding does not choose among equal hours.
            fuller = people > most * (1 + 1e-9)
            peak[fuller], most[fuller] = hour, people[fuller]
        return peak


def simulate(population: Population, model: AdultModel, settings: DaySettings, journal: Journal) -> Day:
    count, night = len(population.residents), population.residents.sum()
    daylight = PUBLISHED_DAY if settings.published else SMOOTH_DAY
    totals = np.array(settings.totals) if settings.totals else night + daylight * (model.totals - night)
    # Hours come first, so that each output field is one block of memory.
    people, by_function = np.empty((HOURS, count)), np.empty((HOURS, 3))
    kept = np.empty(HOURS)
    by_activity = np.zeros((3 * settings.split_by_activity, HOURS, count))
    by_age = np.zeros((len(population.by_age) * settings.split_by_age, HOURS, count))
    for hour in range(HOURS):
        journal.advance(hour / HOURS)
        others, adults = np.zeros((3, count)), np.zeros((3, count))
        for group, members in enumerate(population.by_age):
            if group != ADULTS:
                at_home, at_school = population.whereabouts(members, group, hour)
                others[HOME] += at_home
                others[WORK] += at_school
                if settings.split_by_age:
                    by_age[group, hour] = at_home + at_school
        adults[HOME] = population.by_age[ADULTS]
        if daylight[hour]:
            total = totals[hour] if settings.totals else model.totals[hour]
            placed = model.place(hour, total, others.T).T
            adults = (1 - daylight[hour]) * adults + daylight[hour] * _scaled(placed, total - others.sum())
        adults = _scaled(adults, totals[hour] - others.sum())
        # Differs from 1 only if the total is below the minors and older people, or there are no adults.
        kept[hour] = max(float(ratio(totals[hour] - adults.sum(), others.sum())), 0)
        everyone = adults + others * kept[hour]
        people[hour], by_function[hour] = everyone.sum(axis=0), everyone.sum(axis=1)
        if settings.split_by_activity:
            by_activity[:, hour] = everyone
        if settings.split_by_age:
            by_age[:, hour] *= kept[hour]
            by_age[ADULTS, hour] = adults.sum(axis=0)
    model.report(journal)
    for values in (people, by_activity, by_age):
        values[..., ~population.study.counted] = np.nan
    return Day(people.T, by_function, [part.T for part in by_activity], [part.T for part in by_age], kept)


def follow(group: AgedGroup, population: Population, day: Day) -> Floats:
    """(buildings, 24) for a counted group, which spends the day like others of its age. NaN stays NaN."""
    known, ages = np.nan_to_num(group.members), band_shares(group.band)
    people = np.zeros((HOURS, len(known)))
    for age in np.flatnonzero(ages).tolist():
        for hour in range(HOURS):
            people[hour] += sum(population.whereabouts(known, age, hour)) * (ages[age] * day.kept[hour])
    # A school keeps the pupils who come to it, even if its own area has no count.
    people[:, np.isnan(group.members) & ~people.any(axis=0)] = np.nan
    return people.T


def add_guests(day: Day, stock: Stock, guests: Floats, settings: DaySettings, journal: Journal) -> None:
    """Patients stay all day, and hotel guests follow the home curve. They count as adults at home."""
    rows = np.flatnonzero(guests > 0)
    if not len(rows):
        return
    if not settings.with_guests:
        text = tr("The hours leave out {n:,.0f} hotel guests and patients, who are in the field 'present' only.")
        journal.assume(text.format(n=guests[rows].sum()))
        return
    text = tr("The hours include {n:,.0f} patients and hotel guests. The guests are in as much as residents are.")
    journal.assume(text.format(n=guests[rows].sum()))
    stays = stock.is_kind("hospital", "care_home")[rows, None]
    staying = guests[rows, None] * np.where(stays, 1, assumed_curves(settings.day_type)[HOME])
    for people in (day.people, *day.by_activity[:1], *day.by_age[ADULTS : ADULTS + 1]):
        people[rows] += staying
    day.totals[:, HOME] += staying.sum(axis=0)


def _scaled(values: Floats, total: float) -> Floats:
    return values * ratio(np.maximum(total, 0), values.sum())
