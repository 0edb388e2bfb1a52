"""The log lines and tables of the household stage."""

import numpy as np

from ...algorithms.core.journal import Journal
from ...algorithms.core.translation import tr
from ...algorithms.residents.households.homes import FIELD_PREFIX, Homes
from ...algorithms.residents.households.model import HouseholdEstimate


def report_households(homes: Homes, base: HouseholdEstimate, journal: Journal) -> None:
    in_grid = homes.cell >= 0
    if in_grid.any() and not in_grid.all():
        journal.info(
            tr("Homes without a grid count are estimated without the grid (homes: {n:,}).").format(n=(~in_grid).sum())
        )
    if base.model.grid_noise is not None and in_grid.any():
        k = np.average(base.grid_trust[in_grid], weights=base.people[in_grid])
        journal.info(
            tr("Trust in the grid, learned from the census: k = {k:.2f} (0 ignores it, 1 follows it).").format(k=k)
        )


def feature_label(name: str) -> str:
    return {
        "area": tr("Residential floor area"),
        "type": tr("Residential type"),
        "likelihood": tr("Likelihood of a home"),
        "footprint": tr("Footprint"),
        "floors": tr("Floors"),
        "depth": tr("Building depth"),
        "neighbour_floors": tr("Neighbours' floors"),
        "neighbour_homes": tr("Share of homes among neighbours"),
        "cover": tr("Ground covered by buildings"),
        "quarter_homes": tr("Share of homes in the quarter"),
        "quarter_cover": tr("Ground covered in the quarter"),
        "imputed": tr("Floors are imputed"),
        "inferred": tr("Type is inferred"),
        "poi": tr("Points of interest nearby"),
        "stops": tr("Stops nearby"),
        "location": tr("Location category"),
        "ring": tr("Ring"),
        "phones": tr("Grid count"),
    }.get(name, name.removeprefix(FIELD_PREFIX))
