"""What the log and the report say about the census: how it was read, and where every person went."""

from collections.abc import Sequence

import numpy as np

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats, Ints, Mask, group_sum
from ....algorithms.core.journal import Journal, Table
from ....algorithms.core.numeric_fields import some
from ....algorithms.core.translation import tr
from ....algorithms.geometry.misalignment import china_hint
from ....algorithms.residents.census.census import POSSIBLE_HOME, Census


def report_census(census: Census, stock: Stock, field: str, journal: Journal) -> None:
    def warn(text: str, names: Sequence[object] | Ints, **more: object) -> None:
        if len(names):
            journal.warn(text.format(layer=census.zones.name, field=field, n=len(names), names=some(names), **more))

    text = tr(
        "Layer '{layer}': rows that repeat another zone's shape and count, and so count once: {n:,} (features {names})."
    )
    warn(text, census.rows.repeats)
    text = tr(
        "Layer '{layer}': rows that share a zone's name but not its count: {n:,} (features {names}). Each row's "
        "people are placed in its own shape."
    )
    warn(text, census.rows.namesakes)
    text = tr(
        "Layer '{layer}': rows that are further parts of a zone: {n:,} (features {names}). The zone's count is used "
        "once. If they are separate zones, choose a name field that tells them apart."
    )
    warn(text, census.rows.parts)
    text = tr("Layer '{layer}': zones that are the total of those inside them were left out: {n:,} ({names}).")
    warn(text, census.names[census.is_total])
    text = tr(
        "Layer '{layer}': zones overlap ({names}). Buildings in two zones went to the smaller: {buildings:,}. "
        "People whom both zones count are counted twice."
    )
    overlaps, missing = census.overlaps, np.isnan(census.population)
    warn(text, census.names[overlaps.loser] + " / " + census.names[overlaps.winner], buildings=overlaps.buildings)

    journal.info(
        tr("The census counts {people:,.0f} people. Zones with a count: {n:,}.").format(
            people=census.counted.sum(), n=(~missing & ~census.is_total).sum()
        )
    )
    text = tr(
        "Layer '{layer}', field '{field}': zones with a missing or suppressed count: {n:,} ({names}). Their "
        "buildings get NULL."
    )
    warn(text, census.names[missing])
    text = tr(
        "Layer '{layer}': zones with people but no buildings: {n:,} ({names}). Their {people:,.0f} people are unplaced."
    )
    empty = _without_buildings(census)
    warn(text, census.names[empty], people=census.unplaced[empty].sum())
    if census.lodgers.people.any():
        text = tr(
            "Small zones with no building of their own: {n:,}. Their {people:,.0f} people are taken to live in the "
            "homes that overlap or adjoin them."
        )
        journal.assume(text.format(n=len(np.unique(census.lodgers.zone)), people=census.lodgers.people.sum()))
    text = tr(
        "Zones that layer '{buildings}' covers only partly: {n:,} ({names}). Their buildings get a share of the count, "
        "and {people:,.0f} people stay unplaced. If no buildings are missing, choose to place everyone (PLACE_ALL)."
    )
    if census.outline is None:
        text += " " + tr("If they are an extract, giving its outline (STUDY_AREA) makes the shares more exact.")
    partly = ~empty & (census.unplaced > 0)
    warn(text, census.names[partly], buildings=stock.layer.name, people=census.unplaced[partly].sum())
    if census.outline and not census.outline.stated:
        journal.assume(tr("The buildings are taken to be complete within the study area that was saved with them."))
    text = tr(
        "Zones that layer '{buildings}' may cover only partly: {n:,} ({names}). All their people were placed. If the "
        "layer is an extract, give its outline (STUDY_AREA)."
    )
    warn(text, census.names[census.cover.doubtful], buildings=stock.layer.name)
    text = tr(
        "Zones whose homes have under 2 m² of floor per person: {n:,} ({names}). Their {people:,.0f} people were "
        "placed, but buildings are missing from '{buildings}', or field '{field}' does not count people."
    )
    overfull = census.cover.overfull
    warn(text, census.names[overfull], buildings=stock.layer.name, people=census.placeable[overfull].sum())
    outside = (census.zone_of_building < 0) & (stock.footprint > 0)
    text = tr("Buildings outside every zone get NULL: {n:,} (features {names}).")
    warn(text + (china_hint(journal) if outside.mean() > 0.02 else ""), stock.layer.ids[outside])


def report_people(census: Census, stock: Stock, residents: Floats, journal: Journal) -> None:
    total, people, in_homes = census.counted.sum(), np.nan_to_num(residents), stock.residential_area > 0
    counted = np.append(~np.isnan(census.population), False)[census.zone_of_building]
    _report_homeless(census, stock, journal)
    placed, unplaced, empty = people[counted].sum(), census.unplaced, _without_buildings(census)
    journal.facts.update(census_total=str(total), placed_total=str(placed), unplaced_total=str(unplaced.sum()))
    journal.info(
        tr("Of {total:,.0f} people, {placed:,.0f} were placed in buildings and {unplaced:,.0f} are unplaced.").format(
            total=total, placed=placed, unplaced=unplaced.sum()
        )
    )
    rows = [
        (tr("Placed in homes"), people[counted & in_homes].sum()),
        (tr("Placed in other buildings"), people[counted & ~in_homes].sum()),
        (tr("Unplaced: the zone has no buildings"), unplaced[empty].sum()),
        (tr("Unplaced: the buildings cover only part of the zone"), unplaced[~empty].sum()),
        (tr("Census"), total),
    ]
    journal.show(
        Table(
            tr("Where every person went"),
            [tr("Outcome"), tr("People"), tr("Share")],
            [[label, round(count), f"{count / (total or 1):.1%}"] for label, count in rows],
            tr("Zones without a count: {zones}. Buildings without an estimate: {buildings}.").format(
                zones=np.isnan(census.population).sum(), buildings=np.isnan(residents).sum()
            ),
        )
    )


def report_known_counts(census: Census, stock: Stock, residents: Floats, known: Floats, journal: Journal) -> None:
    """Where counts of single buildings, as from a survey, could not be kept or leave nothing for the others."""
    if (lost := np.isfinite(known) & np.isnan(residents)).any():
        text = tr(
            "Buildings with a known count but no shape get NULL: {n:,} (features {ids}). Their people are taken to be "
            "part of the census, which the other buildings share."
        )
        journal.warn(text.format(n=lost.sum(), ids=some(stock.layer.ids[lost])))

    def by_zone(values: Floats) -> Floats:
        return group_sum(values, census.zone_of_building, len(census.names))

    if (off := by_zone(np.isfinite(known + residents) & ~np.isclose(known, residents)) > 0).any():
        text = tr("Zones whose known counts cannot add up to the census, and were scaled to it: {n:,} ({names}).")
        journal.warn(text.format(n=off.sum(), names=some(census.names[off])))
    others = np.isnan(known) & (stock.residential_area > 0)
    full = (census.placeable > 0) & (by_zone(np.nan_to_num(known)) >= census.placeable) & (by_zone(others) > 0)
    if full.any():
        text = tr("Zones whose known counts take the whole census, so that their other homes get 0: {n:,} ({names}).")
        journal.warn(text.format(n=full.sum(), names=some(census.names[full])))


def _report_homeless(census: Census, stock: Stock, journal: Journal) -> None:
    homes = (stock.residential_area > 0) & (stock.home_likelihood >= POSSIBLE_HOME)
    homeless = (group_sum(homes, census.zone_of_building, len(census.names)) == 0) & (census.placeable > 0)
    if homeless.any():
        text = tr(
            "Zones with people but no homes: {n:,} ({names}). Their {people:,.0f} people fall back to the other "
            "buildings, by floor area."
        )
        journal.warn(
            text.format(n=homeless.sum(), people=census.placeable[homeless].sum(), names=some(census.names[homeless]))
        )


def _without_buildings(census: Census) -> Mask:
    return np.isclose(census.unplaced, census.counted) & (census.unplaced > 0)
