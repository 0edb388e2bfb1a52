"""Facts that the user knows, and the buildings that they are about."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import pandas as pd
import shapely

from ...core import parsing
from ...core.arrays import Floats, Ints, Mask, box_around
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer, fields_like
from ...core.limits import refuse_beyond
from ...core.numeric_fields import read_counts
from ...core.translation import tr
from ...geometry.boxes import box_pairs
from ...geometry.overlay import shares_within
from ..kinds import KINDS, TYPES
from ..stock import Stock

ROLES = ("residents", "pupils", "staff", "guests", "visitors", "event")
MOST_FACTS = 100_000
POINT_REACH = 20.0  # metres from a point to its building, as address points often lie on the street
# A crowd's polygon is open ground unless buildings cover this much of it. A festival does not fit in its kiosks.
BUILT_UP = 0.3
BEYOND_THE_TOWN = 1_000.0  # metres from the box around all buildings
_CROWDS = ("visitors", "event")


@dataclass(frozen=True, eq=False)
class Fact:
    role: str  # one of ROLES
    people: float
    rows: Ints  # of the Stock
    shares: Floats  # of the people, for each of the rows
    hours: str = ""  # in the grammar of opening hours
    outside: float | None = None  # the share who come from beyond the area
    label: str = ""  # for messages
    name: str = ""


@dataclass(frozen=True, eq=False)
class Known:
    facts: list[Fact] = field(default_factory=list)
    # Polygons on open ground, with their names. The facts number them on from the end of the Stock.
    places: Layer = field(default_factory=lambda: Layer.of("", []))
    missed: list[Fact] = field(default_factory=list)
    contradictions: list[tuple[Fact, Fact]] = field(default_factory=list)  # one that gave way, and the other


def match_facts(layer: Layer, stock: Stock, earlier_places: Mask, journal: Journal) -> Known:
    """`earlier_places` are the rows of the Stock that an earlier run made of open ground."""
    stated = _read(layer, journal)
    buildings, standing = stock.layer, stock.footprint > 0
    overlaps = shares_within(buildings, np.where(layer.area > 0, layer.geometry, np.array(None)))
    at_points = _at_points(layer, stock)
    town = shapely.box(*box_around(buildings.bounds))
    is_shed = stock.is_type("ancillary")
    facts, missed = [], []
    open_ground: dict[bytes, tuple[int, int]] = {}
    for index, fact in enumerate(stated):
        rows, share = (
            part[overlaps.indptr[index] : overlaps.indptr[index + 1]] for part in (overlaps.indices, overlaps.data)
        )
        area = layer.area[index]
        held = (share > 0.5) | (share * buildings.area[rows] > 0.5 * area)
        same = rows[earlier_places[rows] & (share > 0.99) & (buildings.area[rows] > 0.99 * area)]
        rows = rows[held & standing[rows]] if area else at_points[index]
        is_open = is_shed[rows].all() or (fact.role in _CROWDS and stock.footprint[rows].sum() < BUILT_UP * area)
        if area and is_open and shapely.dwithin(town, layer.shapes[index], BEYOND_THE_TOWN):
            key = layer.shapes[index].wkb
            own = same[:1] if len(same) else [len(stock) + open_ground.setdefault(key, (len(open_ground), index))[0]]
            facts.append(replace(fact, rows=np.array(own), shares=np.ones(1)))
        elif len(rows):
            facts.append(replace(fact, rows=np.sort(rows), shares=_shares(fact.role, np.sort(rows), stock)))
        else:
            missed.append(fact)
    chosen = [index for _, index in open_ground.values()]
    places = Layer.of(layer.name, layer.shapes[chosen], {"name": [stated[index].name or None for index in chosen]})
    facts, contradictions = _reconciled(facts)
    return Known(facts, places, missed, contradictions)


def _read(layer: Layer, journal: Journal) -> list[Fact]:
    what = tr("Facts in layer '{layer}'").format(layer=layer.name)
    refuse_beyond(MOST_FACTS, len(layer), what, tr("Give larger sets of counts as a survey field, or as jobs."))
    if missing := [name for name in ("role", "people") if not fields_like(name, layer.fields)]:
        raise InputError(
            tr("Layer '{layer}' has no field '{field}'. Each fact needs a 'role' and a number of 'people'.").format(
                layer=layer.name, field=missing[0]
            )
        )
    roles, hours, names, outside = (
        np.asarray(layer.texts(name)) if fields_like(name, layer.fields) else np.full(len(layer), "")
        for name in ("role", "hours", "name", "outside")
    )
    people, facts = read_counts(layer, "people", journal), []
    shares = parsing.numbers(
        pd.Series([text.rstrip("% ") for text in outside], dtype=object), partial(layer.locate, "outside")
    )
    for row in range(len(layer)):
        role = next((role for role in ROLES if role.rstrip("s") == roles[row].lower().rstrip("s")), "")
        share = shares[row] / (100 if outside[row].endswith("%") or shares[row] > 1 else 1)
        problems = {
            "role": ""
            if role
            else tr("'{value}' is no role. Use one of: {roles}.").format(value=roles[row], roles=", ".join(ROLES)),
            "people": "" if people[row] >= 0 else tr("Give the number of people, or 0 for an empty building."),
            "outside": tr("Give a share from 0 to 1, or leave it empty.") if share < 0 or share > 1 else "",
        }
        for name, problem in problems.items():
            if problem:
                raise InputError(f"{layer.locate(name, row)}: {problem}")
        label = f"{names[row] or '#' + str(layer.ids[row])} ({role}: {people[row]:,.0f})"
        nowhere = np.empty(0, int), np.empty(0)
        facts.append(
            Fact(
                role,
                float(people[row]),
                *nowhere,
                hours[row],
                None if np.isnan(share) else float(share),
                label,
                names[row],
            )
        )
    return facts


def _at_points(layer: Layer, stock: Stock) -> list[Ints]:
    """For each fact that is a point, the building under it or else the nearest; a shed only if nothing else is near."""
    found = [np.empty(0, int)] * len(layer)
    points = np.flatnonzero((layer.area == 0) & np.isfinite(layer.xy[:, 0]))
    centres = shapely.points(layer.xy[points])
    rows, point = box_pairs(stock.layer.bounds, np.hstack([layer.xy - POINT_REACH, layer.xy + POINT_REACH])[points])
    distance = shapely.distance(stock.layer.shapes[rows], centres[point])
    near = np.flatnonzero((distance <= POINT_REACH) & (stock.footprint[rows] > 0))
    beside_a_shed = stock.is_type("ancillary")[rows[near]] & (distance[near] > 0)
    for pair in near[np.lexsort((stock.footprint[rows[near]], -distance[near], ~beside_a_shed))]:
        found[points[point[pair]]] = rows[pair : pair + 1]
    return found


def _shares(role: str, rows: Ints, stock: Stock) -> Floats:
    """By the floor area that suits the role best."""
    floor, homes = stock.floor_area[rows], stock.residential_area[rows]
    kinds, types = np.take(KINDS, stock.kind[rows]), np.take(TYPES, stock.btype[rows])
    suited = {
        "residents": homes,
        "pupils": floor * (types == "education"),
        "guests": floor * np.isin(kinds, ["hotel", "hospital", "care_home", "dormitory"]),
    }
    lived_in = floor * (types != "ancillary")
    choices = (suited.get(role, 0 * floor), np.maximum(lived_in - homes, 0), lived_in, np.ones(len(rows)))
    weight = next(weight for weight in choices if weight.any())
    return weight / weight.sum()


def _reconciled(facts: list[Fact]) -> tuple[list[Fact], list[tuple[Fact, Fact]]]:
    """Nobody is counted twice. Of two facts about the same buildings, the later stands, unless their names differ.

    A fact about many buildings leaves those that have their own to them, and shares out the rest of its people.
    """
    contradictions: list[tuple[Fact, Fact]] = []
    latest: dict[tuple[object, ...], Fact] = {}
    for fact in facts:
        key = (*_subject(fact), fact.rows.tobytes(), fact.name.casefold())
        if key in latest and latest[key].people != fact.people:
            contradictions.append((latest[key], fact))
        latest[key] = fact
    kept: list[Fact] = []
    claims: dict[tuple[object, ...], list[tuple[Fact, float]]] = defaultdict(list)
    for fact in sorted(latest.values(), key=lambda fact: len(fact.rows)):
        inner = [
            [claim for claim in claims[(*_subject(fact), row)] if not np.array_equal(claim[0].rows, fact.rows)]
            for row in fact.rows.tolist()
        ]
        free, left = (
            np.array([not own for own in inner]),
            fact.people - sum(people for own in inner for _, people in own),
        )
        if not free.all() and (left < -0.5 or (left > 0.5 and not free.any())):
            contradictions.append((fact, next(own for own in inner if own)[0][0]))
        if free.any():
            weight = fact.shares[free] if fact.shares[free].any() else np.ones(free.sum())
            kept.append(replace(fact, people=max(left, 0), rows=fact.rows[free], shares=weight / weight.sum()))
            for row, share in zip(kept[-1].rows.tolist(), kept[-1].shares, strict=True):
                claims[(*_subject(fact), row)].append((fact, share * kept[-1].people))
    return kept, contradictions


def _subject(fact: Fact) -> tuple[str, str]:
    """Crowds at other hours are other people."""
    return fact.role, fact.hours if fact.role in _CROWDS else ""
