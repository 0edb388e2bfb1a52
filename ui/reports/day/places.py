"""What was assumed and found about beds, workplaces, opening hours and schools."""

import numpy as np

from ....algorithms.buildings.kinds import KINDS
from ....algorithms.core.arrays import Floats, Mask, group_sum
from ....algorithms.core.journal import Journal, Table
from ....algorithms.core.translation import tr
from ....algorithms.demography.age_groups import AGE_LABELS
from ....algorithms.hourly.places.capacity import Capacity
from ....algorithms.hourly.places.enrolment import M2_PER_PUPIL
from ....algorithms.hourly.places.guests import Sleepers
from ....algorithms.hourly.places.jobs import JobCount
from ....algorithms.hourly.places.kind_table import PREMISES, workers_per_m2
from ....algorithms.hourly.places.premises import SOCIAL, WORK, Premises, is_mostly_untyped
from ....algorithms.hourly.places.school_sites import LEVELS
from ....algorithms.hourly.settings import DayType


def report_sleepers(found: Sleepers, journal: Journal) -> None:
    if found.assumed.any():
        areas = {kind: PREMISES[kind]["m2_per_sleeper"] for kind in ("hotel", "hospital", "care_home")}
        journal.assume(
            tr(
                "{n:,} hotels, hospitals and care homes have no count of beds. They hold one person at night for each "
                "{hotel}, {hospital} and {care_home} m² of floor."
            ).format(n=found.assumed.sum(), **areas)
        )
    if found.lost_points:
        text = tr("Hotels and hospitals that are a point with no building near it, which get no guests: {n:,}.")
        journal.info(text.format(n=found.lost_points))
    if found.guests > 0:
        journal.info(tr("{n:,.0f} people are present at night besides the residents.").format(n=found.guests))


def report_premises(premises: Premises, counted: Mask, journal: Journal) -> None:
    area = counted @ premises.usable_area
    if is_mostly_untyped(premises.stock, counted):
        journal.warn(
            tr(
                "Most of the floor area has no known type, so workplaces and shops were guessed from size and shape. "
                "Give a use field, land use or points of interest."
            )
        )
    if not area[WORK]:
        journal.warn(tr("No building is an office, school or factory, so people work in others or outside the area."))
    if not area[SOCIAL]:
        journal.warn(tr("No building is a shop or other place to visit, so people go to others or leave the area."))
    if (surplus := float(counted @ premises.surplus)) >= 1000:
        journal.assume(
            tr(
                "In the centre, {area:,.0f} m² of homes and untyped buildings are more than their residents need, "
                "and count as workspace."
            ).format(area=round(surplus, -3))
        )


def report_capacity(capacity: Capacity, counted: Mask, by_age: Floats, journal: Journal) -> None:
    """`by_age` is (7, buildings)."""
    report_premises(capacity.premises, counted, journal)
    if capacity.timetable.from_field:
        journal.info(tr("{n:,} buildings have their own opening hours.").format(n=capacity.timetable.from_field))
    journal.assume(
        tr("Opening hours are the paper's Table 4, except where you gave others.")
        if capacity.premises.published
        else tr("Each kind of place has a typical day of its own, within any opening hours that you gave.")
    )
    if capacity.job_count is not None:
        _report_counts(capacity.job_count, journal)
    elif capacity.office_m2:
        text = tr("No jobs were given, so they come from floor area: {area:g} m² per office worker.")
        journal.assume(text.format(area=capacity.office_m2))
    else:
        centre, elsewhere = (1 / workers_per_m2(where)[KINDS.index("office")] for where in ("centre", "elsewhere"))
        journal.assume(
            tr(
                "No jobs were given, so they come from floor area, at densities measured in Melbourne: {centre:.0f} m² "
                "per office worker in a centre, and {elsewhere:.0f} m² elsewhere."
            ).format(centre=centre, elsewhere=elsewhere)
        )
    _report_schools(capacity, by_age, journal)
    if journal.wants_exhibits:
        journal.show(_by_kind(capacity))


def _report_counts(count: JobCount, journal: Journal) -> None:
    placed, assumed = count.counted.sum(), count.assumed.sum()
    journal.info(
        tr("{placed:,.0f} of the {total:,.0f} jobs in '{layer}' lie in the study area.").format(
            placed=placed, total=count.listed, layer=count.layer_name
        )
    )
    if count.doubtful > placed / 4:
        journal.warn(
            tr(
                "{n:,.0f} jobs come from areas of '{layer}' that lie mostly outside the study area, and were "
                "shared by ground area. The daytime total may be far off: use smaller areas if you can."
            ).format(n=count.doubtful, layer=count.layer_name)
        )
    if not count.complete:
        journal.assume(
            tr(
                "The points of '{layer}' are taken to be only some of the employers. The other workplaces keep the "
                "{jobs:,.0f} jobs that their floor area suggests. If the layer lists all jobs, sum it by area first."
            ).format(layer=count.layer_name, jobs=assumed)
        )
    elif assumed >= 0.5:
        (journal.warn if assumed > placed / 4 else journal.assume)(
            tr("{n:,} buildings lie in no area with a job count. Their floor area suggests {jobs:,.0f} jobs.").format(
                n=(count.assumed > 0).sum(), jobs=assumed
            )
        )
    if count.complete and placed < count.replaced / 4:
        journal.warn(
            tr(
                "'{layer}' has {placed:,.0f} jobs where floor area suggests {usual:,.0f}. Check that its field counts "
                "the jobs of all trades, and not firms or thousands."
            ).format(layer=count.layer_name, placed=placed, usual=count.replaced)
        )


def _report_schools(capacity: Capacity, by_age: Floats, journal: Journal) -> None:
    sites, schools = capacity.school_sites, capacity.schools
    if sites.lost:
        text = tr("Schools in '{layer}' with no building in the study area, which take no pupils: {n:,}.")
        journal.warn(text.format(layer=sites.layer_name, n=sites.lost))
    enrolled = {group: school.enrolled for group, school in schools.items()}
    if capacity.premises.published:
        _report_nearest_schools(capacity, by_age, enrolled, journal)
    elif schools:
        journal.assume(
            tr(
                "Minors choose among the schools of their level by size and distance. A school is full at {area:g} m² "
                "for each pupil, and one without a level takes ages 6 to 17."
            ).format(area=M2_PER_PUPIL)
        )
        left = {group: by_age[group].sum() - people.sum() for group, people in enrolled.items()}
        if ages := [AGE_LABELS[group] for group in left if left[group] >= 0.5]:
            (journal.warn if sum(left.values()) > by_age[list(left)].sum() / 4 else journal.assume)(
                tr(
                    "{n:,.0f} pupils aged {ages} have no school with room in reach, so they leave the area in school "
                    "hours. If it has more schools, give them as a layer (SCHOOLS)."
                ).format(n=sum(left.values()), ages=", ".join(ages))
            )
    if len(hours := np.flatnonzero(sum(school.hours(DayType.WORKDAY) for school in schools.values()))):
        journal.assume(tr("By the school hours, the last pupils leave by {hour}:00.").format(hour=hours[-1] + 1))


def _report_nearest_schools(capacity: Capacity, by_age: Floats, enrolled: dict[int, Floats], journal: Journal) -> None:
    if without := [group for group in LEVELS.values() if group not in enrolled and by_age[group].any()]:
        journal.warn(
            tr(
                "No school was found for ages {ages}, so these {n:,.0f} children stay at home all day. "
                "Give a layer of schools with their levels."
            ).format(ages=", ".join(AGE_LABELS[group] for group in without), n=by_age[without].sum())
        )
    if not enrolled:
        return
    journal.assume(tr("Minors attend the nearest school of their level. A school without a level takes ages 6 to 17."))
    pupils = np.sum(list(enrolled.values()), axis=0)
    if (crowded := pupils > capacity.premises.stock.floor_area).any():
        journal.warn(
            tr(
                "School buildings with under 1 m² for each pupil: {n:,}, with up to {most:,.0f} pupils. "
                "Schools are probably missing from the data."
            ).format(n=crowded.sum(), most=pupils[crowded].max())
        )


def _by_kind(capacity: Capacity) -> Table:
    premises, size = capacity.premises, len(KINDS)
    area = group_sum(premises.area, premises.kind, size)
    jobs, others = (
        group_sum(people, capacity.kind, size)
        for people in (capacity.part_jobs, capacity.part_visitors + capacity.part_students)
    )
    return Table(
        tr("Places by kind"),
        [tr("Kind"), tr("Floor area (m²)"), tr("Jobs"), tr("m² per job"), tr("Usual visitors and students")],
        [
            [KINDS[k], round(area[k]), round(jobs[k]), round(area[k] / jobs[k]) if jobs[k] else "", round(others[k])]
            for k in np.argsort(-area)
            if area[k] >= 1
        ],
        tr("Floor area that is not lived in, with the densities used in this run."),
    )
