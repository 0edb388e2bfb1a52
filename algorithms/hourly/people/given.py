"""The people whom the user knows to be in a building. They replace the model's, and the rest make way for them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...buildings.kinds import FUNCTION_OF_KIND
from ...buildings.scenario.known import Fact
from ...buildings.scenario.planned import Plan
from ...buildings.stock import Stock
from ...core.arrays import Floats, Ints
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.translation import tr
from ..places.capacity import GUEST_DAYS, STAFF_DAYS, STUDENT_DAYS, VISITOR_DAYS
from ..places.enrolment import school_hours
from ..places.opening import open_days, open_shares
from ..places.premises import HOME
from ..settings import DayType
from .cohorts import GOES_OUT, IS_MINOR
from .commuting import Commuting
from .crowd import AT_HOME, FREE, GUESTS, POOLS, PUPILS, STAFF, STUDENTS, VISITORS, Crowd

POOL_OF_ROLE = {"pupils": PUPILS, "staff": STAFF, "guests": GUESTS, "visitors": VISITORS, "event": VISITORS}
# Of those who could come from within the area, at most this share do, unless the user says how many are from outside.
MOST_DRAWN = 0.5


@dataclass(frozen=True, eq=False)
class Presence:
    """One fact on one type of day."""

    fact: Fact
    pool: int
    people: Floats  # by hour
    # The model's pools that it stands in for, and the hours at which it does.
    replaces: tuple[int, ...]
    replacing: Floats


@dataclass(frozen=True, eq=False)
class Given:
    """The facts at one hour."""

    rows: Ints  # the buildings that have any
    pools: Floats  # (pools, those buildings)
    events: Floats  # in each of them, the visitors whom no ordinary day's grid has seen
    replaced: list[tuple[int, Ints]]  # pools, and the buildings in which they take nobody else
    outsiders: float  # the people whom they add to the area
    shortfall: float  # those among them who were expected from within it


def present_under(plan: Plan, residents: Floats, present: Floats) -> Floats:
    """Known guests stand in for the estimated ones, and a building that is replaced has none."""
    guests = np.full(len(present), np.nan)
    guests[np.flatnonzero(plan.replaced)] = 0
    for fact in plan.known.facts:
        if fact.role == "guests":
            guests[fact.rows] = np.nan_to_num(guests[fact.rows]) + fact.people * fact.shares
    return np.where(np.isnan(guests), present, np.nan_to_num(residents) + guests)


def presences(facts: Sequence[Fact], stock: Stock, usual: Commuting) -> list[Presence]:
    found, always = [], np.ones(HOURS)
    for fact in facts:
        if fact.role == "residents":
            # A home without residents is vacant, but an office is not.
            if not fact.people and (np.take(FUNCTION_OF_KIND, stock.kind[fact.rows]) <= HOME).all():
                found.append(Presence(fact, AT_HOME, 0 * always, (PUPILS, STAFF, STUDENTS, VISITORS), always))
            continue
        pool = POOL_OF_ROLE[fact.role]
        if pool == PUPILS and stock.is_kind("university")[fact.rows].all():
            pool = STUDENTS
        shares = _hours(fact, pool, usual)
        replaces = (PUPILS, STUDENTS) if fact.role == "pupils" else (pool,)
        found.append(Presence(fact, pool, fact.people * shares, replaces, shares if fact.role == "event" else always))
    return found


def absent_on(facts: Sequence[Fact], day_types: Sequence[DayType]) -> list[Fact]:
    """The facts whose hours fall on none of these days."""
    timed = [fact for fact in facts if fact.hours and fact.people and fact.role != "residents"]
    days = [open_days(fact.hours, occasion=True) for fact in timed]
    return [
        fact
        for fact, shares in zip(timed, days, strict=True)
        if shares is not None and not shares[list(day_types)].any()
    ]


def place_given(
    facts: Sequence[Presence], crowd: Crowd, hour: int, *, jobs_counted: bool, people_counted: bool, spare: float
) -> Given:
    """Takes out of `crowd` the people whom the facts stand in for, and those whom they draw from within the area.

    Counts of jobs or of people already hold the outsiders of an ordinary day. `spare` more people are there to draw on.
    """
    rows = np.unique(np.concatenate([np.empty(0, int), *(presence.fact.rows for presence in facts)]))
    pools, events = np.zeros((len(POOLS), len(rows))), np.zeros(len(rows))
    replaced, outsiders = [], 0.0
    wanted, most = np.zeros(len(POOLS)), np.full(len(POOLS), MOST_DRAWN)
    for presence in facts:
        fact, pool, people = presence.fact, presence.pool, presence.people[hour]
        own = np.searchsorted(rows, fact.rows)
        pools[pool, own] += people * fact.shares
        if fact.role == "event":
            events[own] += people * fact.shares
        modelled = 0.0
        for other in presence.replaces if presence.replacing[hour] else ():
            modelled += crowd.pools[other, fact.rows].sum()
            crowd.pools[other, fact.rows] = 0
            replaced.append((other, fact.rows))
        outside = (fact.outside or 0) * (max(people - modelled, 0) if pool == STAFF else people)
        if (pool == STAFF and jobs_counted) or (people_counted and fact.role != "event"):
            outside = 0
        if pool == GUESTS:
            outside = people - modelled
        outsiders += outside
        wanted[pool] += people - outside - modelled
        if fact.outside is not None:
            most[pool] = 1

    # A school takes first the pupils who had no place, and those for whom it has none go elsewhere.
    returning = min(wanted[PUPILS], crowd.pupils_elsewhere)
    if wanted[PUPILS] > 0 or not crowd.count([PUPILS]):
        crowd.pupils_elsewhere -= returning
        wanted[PUPILS] -= returning
        outsiders += 0 if people_counted else returning
    left = crowd.take(wanted[PUPILS], [PUPILS], IS_MINOR * (wanted[PUPILS] > 0), most[PUPILS])
    if jobs_counted:
        wanted[STAFF] = crowd.take(wanted[STAFF], [STAFF], most=MOST_DRAWN)
    adults = wanted[FREE].sum()
    left += crowd.take(adults, [AT_HOME, VISITORS], GOES_OUT * (adults > 0), most[FREE].max())
    shortfall = max(left - spare * MOST_DRAWN, 0)
    return Given(rows, pools, events, replaced, outsiders + shortfall, shortfall)


def _hours(fact: Fact, pool: int, usual: Commuting) -> Floats:
    """The share of the fact's people who are there at each hour."""
    shares = _usual_hours(fact, pool, usual)
    if not fact.hours and fact.role == "event":
        raise InputError(tr("{fact} has no hours. Give it hours such as 18:00-22:00.").format(fact=fact.label))
    if not fact.hours:
        return shares
    stated = open_shares(fact.hours, usual.day_type, occasion=True)
    if stated is None:
        text = tr("{fact} has the hours '{text}'. Write them like 18:00-22:00, Mo-Fr 08:00-16:00 or 24/7.")
        raise InputError(text.format(fact=fact.label, text=fact.hours))
    attendance = usual.routine.attendance if pool in (STAFF, STUDENTS) else 1.0
    # Hours without days are a workday's for schools and workplaces, which keep their usual share of the weekend.
    names_days = fact.hours.lstrip()[:1].isalpha() or "24/7" in fact.hours
    if pool in (PUPILS, STUDENTS, STAFF) and usual.day_type != DayType.WORKDAY and not names_days:
        attendance = shares.max()
    # A crowd that stays under an hour is still there whole.
    return stated / (stated.max() or 1) * attendance


def _usual_hours(fact: Fact, pool: int, usual: Commuting) -> Floats:
    """Those of the model's people in these buildings, or else of the buildings' kind."""
    if pool == PUPILS:
        enrolled = np.array([level.enrolled[fact.rows].sum() for level in usual.classes])
        if not enrolled.any():
            return school_hours((), published=False)["primary"][usual.day_type]
        return enrolled @ np.array([level.hours for level in usual.classes]) / enrolled.sum()
    day, kind = usual.day_type, usual.capacity.premises.stock.kind[fact.rows]
    occupancy, by_kind = {
        STAFF: (usual.staff, STAFF_DAYS),
        STUDENTS: (usual.students, STUDENT_DAYS),
        VISITORS: (usual.visitors, VISITOR_DAYS),
        GUESTS: (usual.guests, GUEST_DAYS),
    }[pool]
    shares = fact.shares @ by_kind[day][kind]
    if occupancy is not None and len((parts := occupancy.where(np.isin(occupancy.building, fact.rows))).people):
        shares = parts.people @ parts.curves[parts.schedule] / parts.people.sum()
    return shares * (usual.routine.attendance if pool in (STAFF, STUDENTS) else 1)
