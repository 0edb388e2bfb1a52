"""People in polygons, with everything that could make the figure wrong."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..core.arrays import Floats, Mask, Shapes, Texts
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.translation import tr
from ..geometry.overlay import share_inside, shares_within
from .coverage import ZoneAccount, part_warning
from .interval import BuildingIntervals, interval_of_sums
from .settings import EdgeRule

LEAST_COVERAGE = 0.95
# Land without buildings counts as empty, not as unknown, from this coverage.
EMPTY_LAND_COVERAGE = 0.5
# A gap matters from this share of a polygon's buildings or people.
NOTABLE_GAP = 0.01
# The edge rules disagree notably when their range is this share of the largest figure.
NOTABLE_RANGE = 0.25


@dataclass(frozen=True, eq=False)
class Estimates:
    """What is known about the buildings."""

    layer: Layer
    residents: Floats
    intervals: BuildingIntervals | None
    zones: ZoneAccount | None
    covered: Shapes


@dataclass(frozen=True, eq=False)
class Count:
    """Per polygon. NaN where the data says nothing."""

    value: Floats  # by the chosen edge rule
    least: Floats  # in buildings wholly inside
    most: Floats  # in every building that the polygon touches
    unknown: Floats  # residents of the buildings that lack this figure


class Tally:
    """Relates polygons to buildings once, then counts any field."""

    def __init__(self, polygons: Layer, estimates: Estimates, rule: EdgeRule) -> None:
        self.polygons, self.estimates, self.rule = polygons, estimates, rule
        share = shares_within(estimates.layer, polygons.geometry)
        self.weights = {
            EdgeRule.SHARE: share,
            EdgeRule.TOUCHING: _with_data(share, np.ones(share.nnz)),
            EdgeRule.INSIDE: _with_data(share, np.floor(share.data)),
        }
        self.buildings = self._touched(np.ones(len(estimates.layer)))
        self.without_estimate = self._touched(np.isnan(estimates.residents))
        self.coverage = share_inside(polygons, estimates.covered) * (polygons.area > 0)
        self.unplaced = np.full(len(polygons), np.nan)
        if (zones := estimates.zones) and np.isfinite(zones.unplaced).any():
            short = zones.unplaced > 0
            touched = shares_within(polygons, zones.layer.geometry[short])
            self.unplaced = _with_data(touched, np.ones(touched.nnz)).T @ zones.unplaced[short]
        self.residents = self.count(estimates.residents)

    def count(self, values: Floats) -> Count:
        known = np.isfinite(values)
        numbers = np.where(known, values, 0)
        unknown = self.weights[EdgeRule.SHARE] @ np.where(known, 0, np.nan_to_num(self.estimates.residents))
        # An empty field in the covered area holds nobody. Anywhere else, no building with a value means no answer.
        answered = (self._touched(known) > 0) | ((self.buildings == 0) & (self.coverage >= EMPTY_LAND_COVERAGE))
        value, least, most = (
            np.where(answered, self.weights[rule] @ numbers, np.nan)
            for rule in (self.rule, EdgeRule.INSIDE, EdgeRule.TOUCHING)
        )
        return Count(value, least, most, unknown)

    def interval(self) -> tuple[Floats, Floats] | None:
        """For residents only: nothing is known about the error of a group or an hour."""
        data = self.estimates
        if data.intervals is None:
            return None
        low, high = interval_of_sums(self.weights[self.rule], data.residents, data.intervals, data.layer.xy)
        unanswered = np.isnan(self.residents.value)
        return np.where(unanswered, np.nan, low), np.where(unanswered, np.nan, high)

    @property
    def has_loose_errors(self) -> bool:
        """Whether a polygon holds people whose error no zone total keeps in check."""
        data = self.estimates
        return bool(data.intervals and self._touched((data.intervals.zone < 0) & (data.residents > 0)).any())

    def doubts(self, others: Mapping[str, Count], hours: Sequence[Count]) -> list[Doubt]:
        """`others` are further figures by label, such as groups."""
        residents = self.residents
        notable = np.maximum(NOTABLE_GAP * np.nan_to_num(residents.value), 0.5)
        # An office on the edge is empty at night, so every hour is looked at.
        least, most = (np.array([getattr(count, end) for count in (residents, *hours)]) for end in ("least", "most"))
        cut = np.where(most - least > np.maximum(NOTABLE_RANGE * most, 1), most - least, 0).max(axis=0)
        if self.estimates.zones:
            uncovered = tr("The data covers only {value:.0%} of the area; people in the rest are not counted.")
        else:
            uncovered = tr(
                "Only {value:.0%} of the area lies among the estimated buildings. Give the zones to tell empty land "
                "from missing data."
            )
        part = part_warning(self.estimates.layer)
        doubts = [
            Doubt(np.full(len(cut), bool(part)), part, cut),
            Doubt(self.coverage < LEAST_COVERAGE, uncovered, self.coverage),
            Doubt(
                self.without_estimate > NOTABLE_GAP * self.buildings,
                tr("Buildings without an estimate are not counted: {value:,.0f}."),
                self.without_estimate,
            ),
            Doubt(
                self.unplaced >= notable,
                tr("{value:,.0f} people of its zones are in none of the buildings, and some may live here."),
                self.unplaced,
            ),
            Doubt(cut > 0, tr("The edge rule matters: the buildings on the edge hold up to {value:,.0f} people."), cut),
        ]
        lacking = tr("'{label}' is not known for buildings with {value:,.0f} residents.")
        doubts += [Doubt(count.unknown >= notable, lacking, count.unknown, label) for label, count in others.items()]
        return [doubt for doubt in doubts if doubt.applies.any()]

    def _touched(self, values: Floats) -> Floats:
        return self.weights[EdgeRule.TOUCHING] @ values


@dataclass(frozen=True, eq=False)
class Doubt:
    applies: Mask
    template: str
    value: Floats
    label: str = ""

    def text(self, row: int) -> str:
        return self.template.format(value=self.value[row], label=self.label)


def report_doubts(doubts: list[Doubt], names: Texts, journal: Journal) -> Texts:
    """Warns once for each kind of doubt, and returns each polygon's own text."""
    texts = np.full(len(names), "", dtype=object)
    for doubt in doubts:
        rows = np.flatnonzero(doubt.applies).tolist()
        texts[rows] = [f"{texts[row]} {doubt.text(row)}".strip() for row in rows]
        message = tr("Polygon {name}: {doubt}").format(name=names[rows[0]], doubt=doubt.text(rows[0]))
        if len(rows) > 1:
            message += " " + tr("Other polygons like it: {n:,}; see the field 'warning'.").format(n=len(rows) - 1)
        journal.warn(message)
    return texts


def _with_data(matrix: sparse.csr_array, data: Floats) -> sparse.csr_array:
    return sparse.csr_array((data, matrix.indices, matrix.indptr), shape=matrix.shape)
