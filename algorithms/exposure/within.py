"""People in areas, with everything that could make the figure wrong."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from ..core.arrays import Z_90, Floats, Ints, Mask, ratio
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.parallel import check, side_by_side
from ..geometry.boxes import box_pairs, within_box
from ..geometry.neighbours import point_tree
from ..geometry.overlay import share_inside, shares_within
from . import fitted
from .estimates import EVERYONE, Estimates, Figure
from .hour_interval import Hours, hour_intervals
from .interval import interval_of_sums
from .settings import EdgeRule
from .sites import find_sites

# Land without buildings counts as empty, not as unknown, from this coverage.
EMPTY_LAND_COVERAGE = 0.5
# Areas are counted in batches of about this many pairs with buildings, so that overlaps cost no memory.
BATCH_PAIRS = 150_000
# Figures are counted in blocks of about this many values, since their intervals take a dozen tables of that size.
BLOCK_VALUES, FEWEST_FIGURES = 1_000_000, 8
AT_ONCE = 4  # batches or blocks, however many cores there are


@dataclass(frozen=True, eq=False)
class Question:
    estimates: Estimates
    hours: Sequence[int] = ()  # none for all
    rule: EdgeRule = EdgeRule.SHARE
    with_sites: bool = False

    @property
    def figures(self) -> list[Figure]:
        return [figure for figure in self.estimates.values if not self.hours or figure.hour in (None, *self.hours)]

    @property
    def headline(self) -> Figure:
        """Everyone at the first chosen hour, or else the residents."""
        return (self.estimates.figure(EVERYONE, self.hours[0]) if self.hours else None) or self.estimates.main

    def has_interval(self, figure: Figure) -> bool:
        if figure.hour is None:
            return figure == self.estimates.main and self.estimates.intervals is not None
        return self.estimates.main.series == EVERYONE


@dataclass(frozen=True, eq=False)
class Count:
    """One figure, per area. NaN where the data says nothing."""

    value: Floats  # by the chosen edge rule
    least: Floats  # in buildings wholly inside
    most: Floats  # in every building that the area touches
    low: Floats  # the 90% interval of the value
    high: Floats
    unknown: Floats  # residents of the buildings that lack this figure


@dataclass(frozen=True, eq=False)
class Answer:
    """Per area."""

    counts: dict[Figure, Count]
    coverage: Floats
    unplaced: Floats  # people of its zones; NaN without zones
    buildings: Floats
    without_estimate: Floats
    loose: Mask  # whether it holds residents whose error no zone total keeps in check
    guessed_use: Floats  # shares of its floor area
    guessed_floors: Floats
    given: Floats  # buildings with a figure from the user
    sites: pd.DataFrame | None  # see find_sites


def count_within(areas: Layer, question: Question, journal: Journal | None = None) -> Answer:
    estimates, journal = question.estimates, journal or Journal()
    batches, coverage = _batches(areas, estimates.layer), share_inside(areas, estimates.covered) * (areas.area > 0)

    def answer_for(rows: Ints) -> Answer:
        batch = areas.take(rows)
        shares, unplaced = shares_of(estimates.layer, batch), unplaced_around(batch, estimates)
        answer = tally(shares, coverage[rows], unplaced, question, ground=batch.area * coverage[rows])
        if answer.sites is not None:
            answer.sites["area"] = rows[answer.sites["area"]]
        return answer

    answers = side_by_side(answer_for, batches, AT_ONCE, journal.advance)
    return _joined(answers, np.argsort(np.concatenate(batches)))


def shares_of(buildings: Layer, areas: Layer) -> sparse.csr_array:
    """(areas, buildings). Only the buildings near the areas are looked at."""
    near = within_box(buildings.bounds, areas.bounds)
    shares = shares_within(buildings.take(near), areas.geometry)
    return sparse.csr_array((shares.data, near[shares.indices], shares.indptr), shape=(len(areas), len(buildings)))


def unplaced_around(areas: Layer, estimates: Estimates) -> Floats:
    zones = estimates.zones
    if zones is None or not np.isfinite(zones.unplaced).any():
        return np.full(len(areas), np.nan)
    short = zones.unplaced > 0
    return (shares_within(areas, zones.layer.shapes[short]) > 0).T @ zones.unplaced[short]


def tally(
    shares: sparse.csr_array,
    coverage: Floats,
    unplaced: Floats,
    question: Question,
    weights: sparse.csr_array | None = None,
    ground: Floats | float = 0.0,
) -> Answer:
    """`shares` is (areas, buildings). `weights` replaces those of the edge rule. `ground` is each area's m²."""
    estimates, figures = question.estimates, question.figures
    touching, inside = _with_data(shares, np.ones(shares.nnz)), _with_data(shares, np.floor(shares.data))
    if weights is None:
        weights = {EdgeRule.SHARE: shares, EdgeRule.TOUCHING: touching, EdgeRule.INSIDE: inside}[question.rule]
    rows = np.flatnonzero(np.bincount(shares.indices))
    share, touched, whole, weight = (matrix[:, rows] for matrix in (shares, touching, inside, weights))
    buildings, residents = touched @ np.ones(len(rows)), np.nan_to_num(estimates.residents[rows])
    empty = (buildings == 0) & (coverage >= EMPTY_LAND_COVERAGE)
    at_night = np.full((2, len(buildings)), np.nan)
    if estimates.intervals:
        at_night[:] = interval_of_sums(weights, estimates.residents, estimates.intervals, estimates.layer.xy)
    residents_error = np.nan_to_num(ratio((at_night[1] - at_night[0]) / (2 * Z_90), weight @ residents))

    def count(block: list[Figure]) -> dict[Figure, Count]:
        check()
        people = estimates.table(block, rows)
        unknown = ~np.isfinite(people)
        people[unknown] = 0
        # An empty field in the covered area holds nobody. Anywhere else, no building with a value means no answer.
        answered = (touched @ ~unknown > 0) | empty[:, None]
        interval = np.full((2, len(buildings), len(block)), np.nan)
        if block[0] == estimates.main:
            interval[:, :, 0] = at_night
        if hourly := {i: f for i, f in enumerate(block) if f.hour is not None and question.has_interval(f)}:
            table, hours = people.take(list(hourly), axis=1), list(hourly.values())
            interval[:, :, list(hourly)] = _by_hour(weight, rows, table, hours, residents_error, ground, estimates)
        ends = (weight @ people, whole @ people, touched @ people, *interval)
        columns = [*(np.where(answered, end, np.nan) for end in ends), share @ (unknown * residents[:, None])]
        return {figure: Count(*(column[:, index] for column in columns)) for index, figure in enumerate(block)}

    size = max(BLOCK_VALUES // max(len(rows), 1), FEWEST_FIGURES)
    blocks = [figures[start : start + size] for start in range(0, len(figures), size)]
    counts = {figure: each for block in side_by_side(count, blocks, AT_ONCE) for figure, each in block.items()}

    def floor_share(field: str, value: str) -> Floats:
        area = estimates.floor_area[rows]
        return ratio(share @ (area * (estimates.texts(field)[rows] == value)), share @ area)

    tied = estimates.intervals.zone[rows] >= 0 if estimates.intervals else np.ones(len(rows), bool)
    return Answer(
        counts,
        coverage,
        unplaced,
        buildings,
        touched @ ~np.isfinite(estimates.residents[rows]),
        touched @ (~tied * residents) > 0,
        floor_share("btype_src", "guess"),
        floor_share("floors_src", "imputed"),
        touched @ np.asarray(estimates.texts("known")[rows] != ""),
        find_sites(weights, estimates, question.hours) if question.with_sites else None,
    )


def _by_hour(
    weight: sparse.csr_array,
    rows: Ints,
    people: Floats,
    hourly: list[Figure],
    residents_error: Floats,
    ground: Floats | float,
    estimates: Estimates,
) -> tuple[Floats, Floats]:
    """The intervals' ends, (areas, figures). `weight` and `people` are those of the `rows` that the areas touch."""
    at_night = {f.series: np.nan_to_num(values[rows]) for f, values in estimates.values.items() if f.hour is None}
    away = [estimates.away_per_m2[figure] for figure in hourly]
    hours = Hours(
        people,
        np.column_stack([at_night.get(figure.series, np.zeros(len(rows))) for figure in hourly]),
        fitted.UNSEEN * np.outer(estimates.floor_area[rows], away),
        np.array([figure.series != EVERYONE for figure in hourly]),
        estimates.kinds.codes[rows],
        estimates.layer.xy[rows],
        estimates.given[rows],
    )
    # Beyond one square, most of those outdoors are counted in the area's own buildings.
    ground = np.broadcast_to(np.minimum(ground, np.sqrt(ground) * fitted.SQUARE), len(residents_error))
    outdoors = fitted.OUTDOORS * np.outer(ground * estimates.floor_per_ground, away)
    error = fitted.DAY_ERRORS.get(estimates.layer.facts.get("day_basis", ""), fitted.DAY_ERRORS["none"])
    return hour_intervals(weight, hours, residents_error, outdoors, error)


def _batches(areas: Layer, buildings: Layer) -> list[Ints]:
    """Neighbours go together, as they share buildings. A sample of those tells how many each box holds."""
    step = max(len(buildings) // 5_000, 1)
    pairs = step * np.bincount(box_pairs(buildings.bounds[::step], areas.bounds)[1], minlength=len(areas))
    order = point_tree(np.nan_to_num(areas.bounds[:, :2])).indices
    batch = np.cumsum(pairs[order]) // max(BATCH_PAIRS, len(buildings))
    return np.split(order, np.flatnonzero(np.diff(batch)) + 1)


def _joined(answers: list[Answer], order: Ints) -> Answer:
    def join(parts: list[Any]) -> Any:
        first = parts[0]
        if is_dataclass(first):
            return type(parts[0])(*(join([getattr(part, field.name) for part in parts]) for field in fields(first)))
        if isinstance(first, dict):
            return {key: join([part[key] for part in parts]) for key in first}
        if isinstance(first, pd.DataFrame):
            return pd.concat(parts).sort_values("area", kind="stable", ignore_index=True)
        return None if first is None else np.concatenate(parts)[order]

    return join(answers)


def _with_data(matrix: sparse.csr_array, data: Floats) -> sparse.csr_array:
    return sparse.csr_array((data, matrix.indices, matrix.indptr), shape=matrix.shape)
