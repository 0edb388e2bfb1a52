"""What each building can hold. It is prepared once, and any type of day is a cheap view of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse

from ...buildings.kinds import KINDS
from ...buildings.stock import Places
from ...buildings.uses.vocabulary import Vocabulary
from ...core.arrays import Floats, Ints, Mask, group_sum, ratio
from ...core.journal import Journal
from ..settings import DayType
from ..study_area import StudyArea
from .enrolment import Schooling, enrol, school_hours
from .jobs import Counts, JobCount, count_jobs
from .kind_table import kind_texts, usual_days, workers_per_m2
from .learning import by_area_and_kind, kind_factors
from .occupancy import Occupancy
from .opening import open_days
from .premises import FUNCTION, HOME, M2_PER_RESIDENT, SOCIAL, WORK, Premises, divide_floor_area
from .school_sites import SchoolSites, given_sites, own_sites
from .timetable import HoursSources, Timetable, read_timetable

STAFF_DAYS, VISITOR_DAYS = usual_days(kind_texts("staff_day")), usual_days(kind_texts("visitor_day"))
STUDENT_DAYS = usual_days(["lectures"] * len(KINDS))
GUEST_DAYS = usual_days("bedridden" if kind in ("hospital", "care_home") else "lodging" for kind in KINDS)
JOBS_PER_RESIDENT = 0.02  # of small firms at a home address, cleaners and carers
# A grid tells the kinds apart in these hours, in which about these shares of residents and of staff are present.
DAYTIME, AT_HOME, AT_WORK = slice(10, 16), 0.45, 0.6


@dataclass(frozen=True, eq=False)
class PlaceInputs:
    poi: Places | None = None
    hours: HoursSources = field(default_factory=HoursSources)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    schools: Places | None = None
    school_hours: Sequence[Sequence[str]] = ()  # rows of a level and its hours
    jobs: Counts | None = None
    office_m2: float | None = None  # per worker; None for the measured densities


@dataclass(frozen=True, eq=False)
class Capacity:
    """Buildings without a night estimate hold nobody."""

    premises: Premises
    timetable: Timetable
    residents: Floats
    overnight: Floats  # guests and patients by building
    planned: Mask
    # One row per part of a building: the premises, then the homes, in which a few people work too.
    building: Ints
    kind: Ints
    part_jobs: Floats
    part_visitors: Floats
    part_students: Floats
    job_count: JobCount | None
    office_m2: float | None
    school_sites: SchoolSites
    schools: Mapping[int, Schooling]  # by age group
    grid_factors: Floats | None = None  # by kind, once learned from a grid

    @property
    def jobs_counted(self) -> bool:
        """Whether most of the jobs come from the user's counts."""
        return self.job_count is not None and self.job_count.counted.sum() >= self.job_count.assumed.sum()

    @property
    def jobs(self) -> Floats:
        return group_sum(self.part_jobs, self.building, len(self.residents))

    @property
    def students(self) -> Floats:
        """By building, in the busiest hour of a workday."""
        return group_sum(self.part_students, self.building, len(self.residents))

    def staff(self, day: DayType) -> Occupancy:
        """The people are jobs. The curves peak at 1 on a workday, so attendance is still to be applied."""
        return self._occupancy(self.building, self.kind, self.part_jobs, STAFF_DAYS, day)

    def visitors(self, day: DayType) -> Occupancy:
        return self._occupancy(self.building, self.kind, self.part_visitors, VISITOR_DAYS, day)

    def studying(self, day: DayType) -> Occupancy:
        return self._occupancy(self.building, self.kind, self.part_students, STUDENT_DAYS, day)

    def guests(self, day: DayType) -> Occupancy:
        """Patients stay all day, and others go out. Opening hours, being those of the reception, do not matter."""
        own = self.premises.stock.kind.copy()
        own[self.building[self.kind == KINDS.index("hospital")]] = KINDS.index("hospital")
        rows = np.flatnonzero(self.overnight > 0)
        return Occupancy(rows, own[rows], self.overnight[rows], own[rows], GUEST_DAYS[day], len(own))

    def published_open(self, day: DayType) -> tuple[Occupancy, Occupancy]:
        """Eq. 10 under Table 4, for work and for social activity."""
        premises, table_4 = self.premises, np.array([open_days(text) for text in kind_texts("published_hours")])
        people = premises.area / M2_PER_RESIDENT
        places = self._occupancy(premises.building, premises.kind, people, table_4.swapaxes(0, 1), day, flat=True)
        return places.where(FUNCTION[places.kind] == WORK), places.where(FUNCTION[places.kind] == SOCIAL)

    def learned_from(self, shares: sparse.csr_array, days: Floats, day: DayType) -> Capacity:
        """With the local density of each kind that a grid shows. `shares` is (buildings, cells), `days` (cells, 24).

        Only the kinds' ratios change. Counted jobs stay as they are.
        """
        shares = sparse.csr_array(shares.multiply(~self.planned[:, None]))
        homes = np.flatnonzero(self.residents > 0)
        at_home = np.full(len(homes), KINDS.index("residential"))
        expected = by_area_and_kind(shares, homes, at_home, AT_HOME * self.residents[homes])
        for people, share in ((self.staff(day), AT_WORK), (self.visitors(day), 1), (self.studying(day), 1)):
            present = share * people.people * people.curves[:, DAYTIME].mean(axis=1)[people.schedule]
            expected += by_area_and_kind(shares, people.building, people.kind, present)
        factors = np.where(FUNCTION == HOME, 1, kind_factors(expected, days[:, DAYTIME].mean(axis=1)))

        def scaled(people: Floats) -> Floats:
            return people * factors[self.kind] * ratio(people.sum(), people @ factors[self.kind])

        jobs = self.part_jobs if self.job_count else scaled(self.part_jobs)
        return replace(self, part_jobs=jobs, part_visitors=scaled(self.part_visitors), grid_factors=factors)

    def _occupancy(
        self, building: Ints, kind: Ints, people: Floats, usual: Floats, day: DayType, flat: bool = False
    ) -> Occupancy:
        rows = np.flatnonzero(people > 0)
        schedule, curves = self.timetable.schedules(building[rows], kind[rows], usual, day, flat)
        return Occupancy(building[rows], kind[rows], people[rows], schedule, curves, len(self.residents))


def find_capacity(
    study: StudyArea,
    residents: Floats,
    guests: Floats,
    by_age: Floats,
    inputs: PlaceInputs,
    published: bool,
    journal: Journal,
    planned: Mask | None = None,
) -> Capacity:
    """`guests` are those present at night besides the residents, and `by_age` is (7, buildings).

    No count or grid has seen the `planned` buildings, so their jobs come on top.
    """
    planned = np.zeros(len(residents), dtype=bool) if planned is None else planned
    stock, hours = study.stock, school_hours(inputs.school_hours, published)
    residents, guests = (np.nan_to_num(people) * study.counted for people in (residents, guests))
    timetable = read_timetable(stock, inputs.hours, inputs.vocabulary, journal)
    premises = divide_floor_area(stock, inputs.poi, np.where(study.counted, residents, np.nan), published)
    journal.advance(0.3)

    homes = np.flatnonzero((FUNCTION[stock.kind] == HOME) & (residents + guests > 0))
    building, kind = np.append(premises.building, homes), np.append(premises.kind, stock.kind[homes])
    in_homes = premises.usable_area[homes, HOME] * workers_per_m2("centre")[stock.kind[homes]]
    in_homes += JOBS_PER_RESIDENT * residents[homes]
    jobs, count = np.append(premises.workers(inputs.office_m2), in_homes) * study.counted[building], None
    if inputs.jobs is not None:
        count = count_jobs(inputs.jobs, building, kind, jobs * ~planned[building], study, ~planned, journal)
        jobs = jobs * count.factors[kind]
        usual = group_sum(jobs, building, len(stock))
        total = np.where(planned, usual, count.counted + count.assumed)
        new = np.flatnonzero((usual == 0) & (total > 0))
        jobs = np.append(jobs * ratio(total, usual)[building], total[new])
        building, kind = np.append(building, new), np.append(kind, stock.kind[new])
    visitors, students = (
        np.pad(people * study.counted[premises.building], (0, len(building) - len(people)))
        for people in (premises.visitors, premises.students)
    )
    journal.advance(0.6)

    sites = own_sites(study, premises) if inputs.schools is None else given_sites(study, inputs.schools, published)
    schools = enrol(stock.layer.xy, by_age, sites, hours, timetable, published, journal)
    parts = building, kind, jobs, visitors, students
    return Capacity(premises, timetable, residents, guests, planned, *parts, count, inputs.office_m2, sites, schools)
