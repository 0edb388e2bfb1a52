"""The night under a plan: known residents first, then planned homes on top of the census.

It needs no model, so it also serves an estimate that was saved earlier.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from ..buildings.scenario.known import Fact
from ..buildings.scenario.planned import Plan
from ..buildings.stock import Stock
from ..core.arrays import Floats, Ints, Mask, group_sum, located, of_group, ratio, spread
from ..core.errors import InputError
from ..core.layer import Layer
from ..core.translation import tr
from ..geometry.neighbours import nearest
from ..geometry.overlay import host
from .census.census import NightEstimate
from .census.rounding import whole_people

SIMILAR_HOMES = 30
NEAR_BUILDINGS = 200
# For counting the dwellings of homes that state none: a smaller home is one, and a block has one per FLAT_AREA.
LARGEST_HOUSE, FLAT_AREA = 330.0, 110.0
LARGEST_HOUSEHOLD = 6.0
# A home with e times the floor area counts as if it stood this much farther away.
METRES_PER_LOG_SIZE = 1_000.0
PLANNED_ERROR = 1.6  # the factor that spans the 90% interval of a planned home, or of one building under a wide fact


@dataclass(frozen=True, eq=False)
class ScenarioNight:
    """Rows are those of the plan."""

    stock: Stock
    night: NightEstimate
    zone: Ints
    groups: dict[str, Floats]
    scaled: list[tuple[Fact, float]]  # facts that cannot add up to their zone, and the people whom they got
    displaced: float  # residents of the replaced buildings
    added: float


def apply_plan(
    plan: Plan, stock: Stock, night: NightEstimate, zone: Ints, groups: Mapping[str, Floats], added_zone: Ints
) -> ScenarioNight:
    """`stock`, `night`, `zone` and `groups` are those of the existing buildings."""
    existing, every, planned = len(stock), plan.stock_of(stock), plan.planned
    added, gone = len(plan) - existing, np.append(plan.replaced, np.zeros(len(plan) - existing, bool))

    def longer(values: Floats | None) -> Floats:
        return np.append(night.residents if values is None else values, np.zeros(added))

    zone = np.append(zone, added_zone)
    before = longer(night.residents)
    if (new := plan.newly_planned).any():
        before[new] = _planned_residents(every, new, stock, night.residents)
    facts = [fact for fact in plan.known.facts if fact.role == "residents"]
    stated, exact = _stated(facts, before)
    # A planned home is on top of the census, and so is a camp in a zone that has no buildings.
    in_census = np.where(planned | ~np.isin(zone, zone[:existing][np.isfinite(night.residents)]), -1, zone)
    surveyed = (longer(night.low) == longer(night.high)) & (before > 0) & ~planned & (night.low is not None)
    after = _around(stated, before, surveyed, in_census, every.floor_area)
    scaled = [
        (fact, float(after[fact.rows].sum()))
        for fact in facts
        if not np.allclose(after[fact.rows], stated[fact.rows], atol=0.05)
    ]

    groups = {
        name: np.where(gone, 0, _regrouped(longer(values), before, after, new, zone, in_census))
        for name, values in groups.items()
    }
    residents = np.where(gone, 0, after)
    low, high = (np.where(gone, 0, longer(end) * ratio(after, before)) for end in (night.low, night.high))
    rough = (new | (np.isfinite(stated) & ~(before > 0))) & ~exact
    low, high = np.where(rough, after / PLANNED_ERROR, low), np.where(rough, after * PLANNED_ERROR, high)
    count = zone.max() + 1
    whole = np.where(gone, 0, whole_people(after, np.where(planned, count, in_census), count + 1))
    night = replace(
        night,
        residents=residents,
        low=None if night.low is None else np.where(exact, residents, low),
        high=None if night.high is None else np.where(exact, residents, high),
        whole=None if night.whole is None else whole,
    )
    return ScenarioNight(every, night, zone, groups, scaled, float(np.nansum(after[gone])), float(residents[new].sum()))


def zones_by_neighbour(added: Layer, stock: Stock, zone: Ints, zones: Layer | None) -> Ints:
    """That of the nearest building in the same shape, if there are shapes. A shape without buildings is no zone."""
    rows, own, found = located(stock.layer.xy), located(added.xy), np.full(len(added), -1)
    if not len(own):
        return found
    near = rows[nearest(added.xy[own], stock.layer.xy[rows], NEAR_BUILDINGS)[1]]
    same = np.ones(near.shape, bool)
    if zones is not None:
        shape, (buildings, back) = host(added, zones)[own, None], np.unique(near, return_inverse=True)
        same = (host(stock.layer.take(buildings), zones)[back].reshape(near.shape) == shape) & (shape >= 0)
    found[own] = np.where(same.any(axis=1), zone[near[np.arange(len(own)), same.argmax(axis=1)]], -1)
    return found


def _planned_residents(every: Stock, planned: Mask, stock: Stock, residents: Floats) -> Floats:
    """As full as the homes of a similar size nearby: per dwelling where they are stated, else per floor area."""
    homes = (
        (stock.residential_area > 0) & (stock.home_likelihood >= 0.5) & np.isfinite(residents + stock.layer.xy[:, 0])
    )
    if not homes.any():
        homes = (stock.residential_area > 0) & np.isfinite(residents + stock.layer.xy[:, 0])
    area, dwellings = every.residential_area[planned], every.dwellings[planned]
    asked = np.column_stack([np.nan_to_num(every.layer.xy[planned]), METRES_PER_LOG_SIZE * np.log1p(area)])

    def density(like: Mask, size: Floats) -> Floats:
        known = np.column_stack([stock.layer.xy[like], METRES_PER_LOG_SIZE * np.log1p(stock.residential_area[like])])
        similar = nearest(asked, known, SIMILAR_HOMES)[1]
        return ratio(residents[like][similar].sum(axis=1), size[like][similar].sum(axis=1))

    if not homes.any():
        if area.any():
            raise InputError(tr("There are no homes with residents, from which to tell how full the planned ones are."))
        return np.zeros(len(area))
    if (counted := homes & (stock.dwellings > 0)).any():
        household = density(counted, stock.dwellings)
    else:
        likely = np.where(stock.residential_area < LARGEST_HOUSE, 1, stock.residential_area / FLAT_AREA)
        household = np.minimum(density(homes, likely), LARGEST_HOUSEHOLD)
    return np.where(dwellings >= 0, dwellings * household, area * density(homes, stock.residential_area))


def _stated(facts: list[Fact], estimate: Floats) -> tuple[Floats, Mask]:
    """Residents by the facts, NaN elsewhere, and the buildings whose own figure is certain."""
    stated, exact = np.full(len(estimate), np.nan), np.zeros(len(estimate), bool)
    for fact in facts:
        weight = np.nan_to_num(estimate[fact.rows]) if np.nansum(estimate[fact.rows]) > 0 else fact.shares
        stated[fact.rows] = np.nan_to_num(stated[fact.rows]) + fact.people * weight / weight.sum()
        exact[fact.rows] = len(fact.rows) == 1 or not fact.people
    return stated, exact


def _around(stated: Floats, before: Floats, surveyed: Mask, zone: Ints, floor_area: Floats) -> Floats:
    """The other buildings of each zone share what the facts leave. Facts that cannot add up give way to the census."""
    zones, fixed = zone.max() + 1, np.isfinite(stated)
    touched = of_group(group_sum(fixed, zone, zones), zone, 0) > 0
    totals = group_sum(np.nan_to_num(before), zone, zones)
    kept = np.where(fixed, stated, np.nan_to_num(before) * surveyed)
    free = ~fixed & ~surveyed & np.isfinite(before)
    weight = np.nan_to_num(before) * free
    weight = np.where(of_group(group_sum(weight, zone, zones), zone, 0) > 0, weight, floor_area * free)
    after = kept + spread(np.maximum(totals - group_sum(kept, zone, zones), 0), weight, zone)
    after = spread(
        totals, np.where(of_group(group_sum(after, zone, zones), zone, 0) > 0, after, np.nan_to_num(before)), zone
    )
    return np.where(touched & (fixed | np.isfinite(before)), after, np.where(fixed, stated, before))


def _regrouped(group: Floats, before: Floats, after: Floats, planned: Mask, zone: Ints, in_census: Ints) -> Floats:
    """A group keeps its share of each building and its total in each zone. New residents are like their zone's."""
    zones, counted = zone.max() + 1, np.isfinite(group + before) & ~planned
    members, everyone = (group_sum(np.where(counted, values, 0), zone, zones) for values in (group, before))
    usual = of_group(ratio(members, everyone, np.nan), zone)
    usual = np.where(np.isnan(usual) & (planned | (after == 0)), members.sum() / max(everyone.sum(), 1e-9), usual)
    moved = after * np.where((before > 0) & ~planned, ratio(group, before), usual)
    rescaled = np.minimum(spread(members, np.nan_to_num(moved), in_census), np.fmax(after, moved))
    return np.where(
        (after == before) & (before == 0), group, np.where((in_census >= 0) & np.isfinite(moved), rescaled, moved)
    )
