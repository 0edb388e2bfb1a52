"""Households, and each person's day. Nothing here comes from the estimation methods, so it can test them."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ..buildings.kinds import FUNCTIONS, KINDS
from ..core.arrays import Floats, Ints
from ..core.hours import HOURS
from ..core.journal import Journal
from ..geometry.neighbours import nearest
from .layout import Layout

# Field name and share of the town: the groups of SWPP-HSTPE Table 1, with the oldest split at 75.
AGES = {
    "age_0_2": 0.03, "age_3_5": 0.03, "age_6_11": 0.06, "age_12_14": 0.03, "age_15_17": 0.03,
    "age_18_59": 0.6, "age_60_74": 0.14, "age_75up": 0.08,
}  # fmt: skip
INFANT, ADULT, OLDEST = 0, 5, 7
SCHOOL_OF_AGE = {1: "kindergarten", 2: "primary", 3: "junior_high", 4: "senior_high"}
# Square metres of floor for each dwelling, bed, job and visitor.
DWELLING_AREA = {"apartments": 95, "mixed": 130, "dormitory": 32, "care_home": 45}
BED_AREA = {"hotel": 50, "hospital": 90, "care_home": 40}
JOB_AREA = {
    "office": 22, "industry": 55, "warehouse": 140, "hospital": 45, "shop": 130, "restaurant": 120, "bar": 200,
    "leisure": 250, "hotel": 250, "mixed": 500, "transport": 150, "care_home": 250,
    **dict.fromkeys(SCHOOL_OF_AGE.values(), 90),
}  # fmt: skip
DAY_VISITOR_AREA = {"shop": 10, "restaurant": 14, "leisure": 20, "mixed": 120, "transport": 15}
EVENING_VISITOR_AREA = {"shop": 22, "restaurant": 7, "bar": 8, "leisure": 10, "mixed": 160, "transport": 25}


@dataclass(frozen=True, eq=False)
class People:
    ages: Ints  # (buildings, AGES): residents
    employed: Ints  # by home
    jobs: Ints  # by workplace
    beds: Floats  # NaN where the kind has none
    present: Floats  # (buildings, 24), at half past each hour; guests and patients included
    curves: dict[str, Floats]  # people at home, at work or school, and out, for each hour


def _capacity(layout: Layout, floor_area: Floats, area_each: dict[str, int]) -> Floats:
    return floor_area / np.array([area_each.get(kind, np.inf) for kind in KINDS])[layout.kind]


def _residents(layout: Layout, floor_area: Floats, rng: Generator) -> Ints:
    """Dwelling sizes, household sizes and ages all vary by district, and some homes stand empty."""
    district, districts = layout.district, len(layout.site.character)
    spacious = rng.lognormal(0, 0.12, districts)[district] * rng.lognormal(0, 0.15, len(district))
    house = layout.is_kind("house")
    dwellings = np.where(
        house, 1 + (floor_area > 330), (_capacity(layout, floor_area, DWELLING_AREA) / spacious).round()
    )
    households = rng.binomial(dwellings.astype(int), 0.94)
    others = np.where(house, 1.7, 0.9) * rng.lognormal(0, 0.1, districts)[district]
    people = households + rng.poisson(households * others * ~layout.is_kind("dormitory", "care_home"))
    shares = np.exp(rng.normal(0, 0.3, (districts, 1)) * [-1, -1, -1, -1, -1, 0, 1, 1.5]) * list(AGES.values())
    shares = (shares / shares.sum(axis=1, keepdims=True))[district]
    shares[layout.is_kind("dormitory")] = np.eye(len(AGES))[ADULT]
    shares[layout.is_kind("care_home")] = np.eye(len(AGES))[OLDEST]
    return rng.multinomial(people, shares)


class _Diary:
    """Adds up trips. Each takes one person from a building to another between two times."""

    def __init__(self, sleepers: Ints, journal: Journal) -> None:
        self.sleepers, self.journal = sleepers, journal
        self.changes = np.zeros((len(sleepers), HOURS + 1), dtype=np.int32)
        self.out = {"work": np.zeros(HOURS + 1), "social": np.zeros(HOURS + 1)}

    def trips(self, purpose: str, home: Ints, place: Ints, start: Floats, end: Floats) -> None:
        first, last = (np.clip(np.ceil(time - 0.5), 0, HOURS).astype(int) for time in (start, np.maximum(start, end)))
        flat = self.changes.reshape(-1)
        for hour, sign in ((first, 1), (last, -1)):
            self.journal.check()
            self.out[purpose] += sign * np.bincount(hour, minlength=HOURS + 1)
            flat += sign * np.bincount(place * (HOURS + 1) + hour, minlength=len(flat))
            flat -= sign * np.bincount(home * (HOURS + 1) + hour, minlength=len(flat))

    def present(self) -> Floats:
        return self.sleepers[:, None] + self.changes[:, :HOURS].cumsum(axis=1, dtype=float)

    def curves(self) -> dict[str, Floats]:
        work, social = (changes[:HOURS].cumsum() for changes in self.out.values())
        return dict(zip(FUNCTIONS, (self.sleepers.sum() - work - social, work, social), strict=True))


def _each(counts: Ints) -> Ints:
    """One entry per person, holding the building's row."""
    return np.repeat(np.arange(len(counts)), counts)


def simulate(layout: Layout, floor_area: Floats, xy: Floats, rng: Generator, journal: Journal) -> People:
    """One workday in a closed town: nobody commutes in or out, and travel takes no time."""
    ages = _residents(layout, floor_area, rng)
    beds = _capacity(layout, floor_area, BED_AREA).round()
    guests = rng.binomial(beds.astype(int), 0.75) * ~layout.is_kind("care_home")
    diary = _Diary(ages.sum(axis=1) + guests, journal)
    popularity = rng.lognormal(0, 0.3, len(xy))

    def destinations(area_each: dict[str, int], count: int) -> Ints:
        # The small constant keeps a hamlet without such places working.
        weight = _capacity(layout, floor_area, area_each) * popularity + 1e-12
        return _each(rng.multinomial(count, weight / weight.sum()))

    def outings(home: Ints, start: Floats, hours: float, places: dict[str, int], latest: float) -> None:
        end = np.minimum(start + rng.gamma(4, hours / 4, len(home)), latest)
        diary.trips("social", home, destinations(places, len(home)), start, end)

    for age, kind in SCHOOL_OF_AGE.items():
        schools = np.flatnonzero(layout.is_kind(kind))
        schools = schools if len(schools) else np.flatnonzero(layout.is_kind(*SCHOOL_OF_AGE.values()))
        if len(schools):
            home = _each(rng.binomial(ages[:, age], 0.95))
            school = schools[nearest(xy[home], xy[schools])[1][:, 0]]
            diary.trips("work", home, school, rng.normal(7.9, 0.3, len(home)), rng.normal(15 + age / 3, 0.6, len(home)))
    journal.advance(0.4)

    employed = rng.binomial(ages[:, ADULT], 0.76)
    home = _each(employed)
    workplace = destinations(JOB_AREA, len(home))
    # Shops and restaurants open later than offices and works.
    start = rng.normal(8.2, 0.9, len(home)) + 2.0 * layout.is_kind(*EVENING_VISITOR_AREA)[workplace]
    end = start + rng.normal(8.6, 0.9, len(home))
    diary.trips("work", home, workplace, start, end)
    out = rng.random(len(home)) < 0.45
    outings(home[out], end[out] + rng.exponential(0.9, out.sum()), 2.2, EVENING_VISITOR_AREA, 24)
    journal.advance(0.7)

    able = ages[:, ADULT + 1 :].sum(axis=1) * ~layout.is_kind("care_home")
    free = ages[:, ADULT] - employed + rng.binomial(able, 0.5) + guests * layout.is_kind("hotel")
    home = _each(rng.binomial(free, 0.8))
    outings(home, np.maximum(rng.normal(12.5, 2.2, len(home)), 8), 2.6, DAY_VISITOR_AREA, 18)
    home = _each(rng.binomial(free, 0.25))
    outings(home, 18 + rng.exponential(0.9, len(home)), 2.2, EVENING_VISITOR_AREA, 24)
    jobs = np.bincount(workplace, minlength=len(xy))
    return People(ages, employed, jobs, np.where(beds > 0, beds, np.nan), diary.present(), diary.curves())
