"""What is said of the user's facts and planned buildings."""

from collections.abc import Sequence

from ...algorithms.buildings.scenario.known import Fact
from ...algorithms.buildings.scenario.planned import Plan
from ...algorithms.core.journal import Journal
from ...algorithms.core.numeric_fields import some
from ...algorithms.core.translation import tr
from ...algorithms.residents.scenario import ScenarioNight

MOST_NAMED = 20


def scenario_text(plan: Plan) -> str:
    """For layer names and pages; "" without a scenario."""
    texts = ("", tr("with corrections"), tr("with planned buildings"), tr("with plans and corrections"))
    return texts[bool(plan.known.facts) + 2 * (plan.additions is not None)]


def report_plan(plan: Plan, journal: Journal) -> None:
    known = plan.known
    if known.facts:
        journal.info(
            tr("Facts that are placed first: {n:,} ({names}).").format(
                n=len(known.facts), names=some([f.label for f in known.facts])
            )
        )
    if len(known.places):
        journal.info(tr("Facts on open ground, which become places of their own: {n:,}.").format(n=len(known.places)))
    if known.missed:
        journal.warn(
            tr(
                "Facts that hit no building and are not used: {n:,} ({names}). Move each point onto its building, or "
                "draw a polygon for open ground."
            ).format(n=len(known.missed), names=some([fact.label for fact in known.missed], MOST_NAMED))
        )
    for lost, kept in known.contradictions[:MOST_NAMED]:
        journal.warn(
            tr(
                "The fact {lost} contradicts {kept}, which stands. If they are different people in one building, give "
                "them different names."
            ).format(lost=lost.label, kept=kept.label)
        )
    if plan.assumed_homes:
        journal.assume(
            tr("Planned buildings that state no known use are taken to be homes: {n:,}.").format(n=plan.assumed_homes)
        )


def report_absent(facts: Sequence[Fact], journal: Journal) -> None:
    for fact in facts[:MOST_NAMED]:
        text = tr("The fact {fact} has the hours '{hours}', which fall on none of the days of this run.")
        journal.warn(text.format(fact=fact.label, hours=fact.hours))


def report_scenario(plan: Plan, result: ScenarioNight, journal: Journal) -> None:
    for fact, people in result.scaled[:MOST_NAMED]:
        exceeds = tr("The fact {fact} exceeds the census of its zone, so its buildings get {people:,.0f} residents.")
        falls_short = tr(
            "The fact {fact} leaves nowhere for the rest of its zone's census, so it becomes {people:,.0f}."
        )
        journal.warn((exceeds if people < fact.people else falls_short).format(fact=fact.label, people=people))
    if plan.additions is None:
        return
    journal.assume(
        tr(
            "Planned buildings: {n:,}. They add {people:,.0f} residents on top of the census, as full as similar homes "
            "nearby."
        ).format(n=len(plan.additions), people=result.added)
    )
    if plan.replaced.any():
        journal.assume(
            tr(
                "Buildings that the planned ones replace: {n:,}. Their {people:,.0f} residents leave the estimate, "
                "which changes by {net:+,.0f} in all."
            ).format(n=plan.replaced.sum(), people=result.displaced, net=result.added - result.displaced)
        )
