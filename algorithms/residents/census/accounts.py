"""Where every person of the census went."""

import numpy as np

from ...core.arrays import Floats, group_sum
from ...core.journal import Journal, Table
from ...core.translation import tr
from .census import Census


def allocated(census: Census, residents: Floats) -> Floats:
    return group_sum(np.nan_to_num(residents), census.zone_of_building, len(census.names))


def report_people(census: Census, residents: Floats, in_homes: Floats, journal: Journal) -> None:
    """`in_homes` marks the buildings with residential floor area."""
    total, people = census.counted.sum(), np.nan_to_num(residents)
    counted = np.append(~np.isnan(census.population), False)[census.zone_of_building]
    placed, unplaced = people[counted].sum(), census.counted - census.placeable
    journal.facts.update(census_total=str(total), placed_total=str(placed), unplaced_total=str(unplaced.sum()))
    journal.info(
        tr("Of {total:,.0f} people, {placed:,.0f} were placed in buildings and {unplaced:,.0f} are unplaced.").format(
            total=total, placed=placed, unplaced=unplaced.sum()
        )
    )
    rows = [
        (tr("Placed in homes"), people[counted & in_homes].sum()),
        (tr("Placed in other buildings"), people[counted & ~in_homes].sum()),
        (tr("Unplaced: the zone has no buildings"), unplaced[census.placeable == 0].sum()),
        (tr("Unplaced: the buildings cover only part of the zone"), unplaced[census.placeable > 0].sum()),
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
