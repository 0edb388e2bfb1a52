"""What the log and the report say about the census: how it was read, and where every person went."""

from collections.abc import Sequence

import numpy as np

from ...algorithms.buildings.stock import Stock
from ...algorithms.core.arrays import Floats, Ints, Mask
from ...algorithms.core.journal import Journal, Table
from ...algorithms.core.numeric_fields import some
from ...algorithms.core.translation import tr
from ...algorithms.geometry.misalignment import china_hint
from ...algorithms.residents.census.census import Census

LEAST_SPACE = 1.0  # m² of floor per person, over the whole layer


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
    outside = (census.zone_of_building < 0) & (stock.footprint > 0)
    text = tr("Buildings outside every zone get NULL: {n:,} (features {names}).")
    warn(text + (china_hint(journal) if outside.mean() > 0.02 else ""), stock.layer.ids[outside])
    if (floor_area := stock.floor_area[census.zone_of_building >= 0].sum()) < LEAST_SPACE * census.placeable.sum():
        journal.warn(
            tr(
                "Layer '{layer}', field '{field}': {people:,.0f} people cannot live on {area:,.0f} m² of floor. "
                "Check that the field counts people, and that no buildings are missing."
            ).format(layer=census.zones.name, field=field, people=census.placeable.sum(), area=floor_area)
        )


def report_people(census: Census, stock: Stock, residents: Floats, journal: Journal) -> None:
    total, people, in_homes = census.counted.sum(), np.nan_to_num(residents), stock.residential_area > 0
    counted = np.append(~np.isnan(census.population), False)[census.zone_of_building]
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


def _without_buildings(census: Census) -> Mask:
    return (census.placeable == 0) & (census.unplaced > 0)
