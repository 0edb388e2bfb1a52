"""How many people are in these polygons? The question, and an answer that states what it rests on."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..core.arrays import Floats, Texts
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.numeric_fields import read_counts
from ..core.translation import tr
from ..geometry.misalignment import no_overlap
from ..geometry.overlay import dissolve
from .figures import Figure
from .settings import EdgeRule, rule_names
from .within import Count, Doubt, Estimates, Tally, report_doubts


@dataclass(frozen=True)
class Basis:
    rule: str
    day_type: str
    signal: str
    assumptions: list[str]


@dataclass(frozen=True, eq=False)
class Answer:
    question: Question
    tally: Tally
    counts: dict[Figure, Count]  # residents first
    interval: tuple[Floats, Floats] | None
    doubts: list[Doubt]
    warnings: Texts  # per polygon
    basis: Basis

    @property
    def headline(self) -> Figure:
        """The first chosen hour, or else the residents."""
        hours = self.question.hours[:1]
        return next((f for f in self.counts if f.hour in hours and not f.group), self.question.figures[0])


@dataclass(frozen=True, eq=False)
class Question:
    polygons: Layer
    names: Texts
    estimates: Estimates
    figures: list[Figure]
    hours: list[int]  # none for all
    rule: EdgeRule

    def answer(self, journal: Journal) -> Answer:
        buildings, tally = self.estimates.layer, Tally(self.polygons, self.estimates, self.rule)
        if not (tally.buildings.any() or tally.coverage.any()):
            journal.warn(no_overlap(self.polygons, buildings, journal))
        asked = [figure for figure in self.figures if not self.hours or figure.hour in (None, *self.hours)]
        counts = {asked[0]: tally.residents}
        for done, figure in enumerate(asked[1:]):
            journal.advance(0.5 + 0.5 * done / len(asked))
            counts[figure] = tally.count(read_counts(buildings, figure.field, journal))
        # One hour stands for the others, which would repeat its warning.
        first_hour = next((figure.hour for figure in asked if figure.hour is not None), None)
        doubts = tally.doubts(
            {f.label: counts[f] for f in asked[1:] if f.hour is None or (f.hour == first_hour and not f.group)},
            [counts[f] for f in asked if f.hour is not None and not f.group],
        )
        warnings = report_doubts(doubts, self.names, journal)
        if len(self.polygons) == 1:
            shown = [f for f in counts if (self.hours or f.hour is None) and np.isfinite(counts[f].value[0])]
            for figure in shown:
                count = counts[figure]
                journal.info(
                    tr("{figure}: {value:,.0f} ({least:,.0f} to {most:,.0f} by the edge rules).").format(
                        figure=figure.label, value=count.value[0], least=count.least[0], most=count.most[0]
                    )
                )
        return Answer(self, tally, counts, tally.interval(), doubts, warnings, self._basis(tally, journal))

    def all_together(self) -> Question:
        """The polygons as one, so that an overlap counts once, at every hour."""
        union = Layer.of(self.polygons.name, dissolve(self.polygons.geometry))
        return replace(self, polygons=union, names=np.array([self.polygons.name]), hours=[])

    def _basis(self, tally: Tally, journal: Journal) -> Basis:
        facts, own = self.estimates.layer.facts, []
        by_hour = {figure.group for figure in self.figures if figure.hour is not None}
        if by_hour:
            own.append(tr("Hours have no interval: their error is larger than that of residents, and is not known."))
            if night_only := [f.group.label for f in self.figures if f.group and f.group not in by_hour]:
                own.append(tr("Known only at night, by home: {groups}.").format(groups="; ".join(night_only)))
        if tally.has_loose_errors:
            own.append(tr("Where a zone's total does not hold, the interval adds up its buildings' errors in full."))
        if self.rule == EdgeRule.SHARE:
            own.append(tr("People are spread evenly over each building's footprint."))
        if not self.estimates.layer.area.any():
            own.append(tr("The buildings are points, so the edge rules agree and their range says nothing."))
        if not self.estimates.zones:
            own.append(tr("No zones were given, so people whom the estimate could not place are not reported."))
        for text in own:
            journal.assume(text)
        unknown = tr("not recorded in the layer") if by_hour else tr("none: residents only")
        return Basis(
            rule_names()[self.rule],
            facts.get("day_type", unknown),
            facts.get("signal", unknown),
            # The latest step first: the day's assumptions matter most, and a page or a Shapefile cuts off the rest.
            [*own, *reversed(facts.get("assumptions", "").splitlines())],
        )
