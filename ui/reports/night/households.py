"""The log lines and tables of the household stage."""

from collections.abc import Mapping

import numpy as np

from ....algorithms.buildings.stock import TYPE_SOURCES, Meaning, Stock
from ....algorithms.core.journal import Journal, Table
from ....algorithms.core.translation import tr
from ....algorithms.residents.households.homes import FIELD_PREFIX, Homes
from ....algorithms.residents.households.model import HouseholdEstimate
from ....algorithms.residents.households.uses import NO_VALUE, LearnedUse


def report_uses(
    stock: Stock, uses: Mapping[str, LearnedUse], meanings: Mapping[str, Meaning], journal: Journal
) -> None:
    buildings = stock.unrecognised_use[stock.type_source == TYPE_SOURCES.index("census")].value_counts()
    if buildings.get(NO_VALUE, 0) and NO_VALUE in uses and uses[NO_VALUE].home_chance < 0.8:
        text = tr(
            "By the counts, buildings of unknown use are homes {share:.0%} as often as they look it ({n:,} in all)."
        )
        journal.assume(text.format(share=uses[NO_VALUE].home_chance, n=buildings[NO_VALUE]))
    shown = {name: meaning for name, meaning in meanings.items() if buildings[name]}
    if not shown:
        return
    kinds = [meaning.kind for meaning in shown.values()]
    homes, unsure = kinds.count("residential"), kinds.count("")
    journal.assume(
        tr(
            "The meaning of unrecognised use values was learned from the census. Values for homes: {homes}. For other "
            "uses: {others}. Unsure, and partly taken as homes: {unsure}. The report lists them."
        ).format(homes=homes, others=len(kinds) - homes - unsure, unsure=unsure)
    )
    rows = [
        [
            *(name, int(buildings[name]), f"{uses[name].by_form:.0%}", f"{uses[name].of_homes:.0%}"),
            *(f"{meaning.home_chance:.0%}", None if np.isnan(meaning.density) else round(meaning.density, 2)),
            meaning.kind or tr("unsure"),
        ]
        for name, meaning in shown.items()
    ]
    header = [
        tr("Value"),
        tr("Buildings"),
        tr("Chance of homes, by size and shape"),
        tr("Chance of homes, with the census"),
    ]
    header += [tr("Share taken as homes"), tr("Density (usual home: 1)"), tr("Suggested type")]
    caption = tr(
        "To correct these, save the output 'Unrecognised use values', edit its field 'type', and give it back as the "
        "use mapping table."
    )
    journal.show(Table(tr("What the census says of the use values"), header, rows, caption))


def report_households(homes: Homes, base: HouseholdEstimate, journal: Journal) -> None:
    if (counted := base.households.counted).any():
        people = (base.people * homes.zone_factor(base.people))[counted].sum() / homes.dwellings[counted].sum()
        text = tr(
            "Homes whose dwellings are known: {n:,} of {homes:,}, with about {people:.2f} people in each dwelling."
        )
        journal.info(text.format(n=counted.sum(), homes=len(homes), people=people))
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
        "unlike": tr("Unlike its neighbours in size"),
        "use_density": tr("Density learned for the use value"),
        "imputed": tr("Floors are imputed"),
        "inferred": tr("Type is inferred"),
        "poi": tr("Points of interest nearby"),
        "stops": tr("Stops nearby"),
        "location": tr("Location category"),
        "ring": tr("Ring"),
        "phones": tr("Grid count"),
    }.get(name, name.removeprefix(FIELD_PREFIX))
