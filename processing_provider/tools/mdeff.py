"""Night population from the dual environment."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced
from ..tool import Group, Tool
from ..topics.activity.parameters import ACTIVITY, HOUR_FIELDS
from ..topics.buildings.parameters import BUILDING_PARAMETERS, BUILDINGS
from ..topics.census.parameters import ZONE_OUTPUT, census_parameters
from ..topics.mdeff.parameters import MDEFF_LAYERS, MDEFF_SETTINGS
from ..topics.night.parameters import (
    GRID,
    GRID_FIELD,
    RESIDENTS_OUTPUT,
)
from ..topics.preset import PRESET

if TYPE_CHECKING:
    from ..run import Run


class Mdeff(Tool):
    tool_id = "mdeff"
    toolbox_group = Group.STEPS
    title = tr("Estimate night population (MDEFF)")
    summary = tr(
        "Estimates residents from each building's capacity and its surroundings, and makes every zone add up.\n\n"
        "It uses whichever of these you give: an activity grid, a night grid, roads, night lights and residential "
        "points of interest. It needs no engine. The result of the building types step is taken as it is."
    )

    def parameters(self) -> list[Definition]:
        return [
            BUILDINGS,
            *census_parameters(),
            ACTIVITY,
            *MDEFF_LAYERS,
            *advanced(HOUR_FIELDS, *MDEFF_SETTINGS, GRID, GRID_FIELD, *BUILDING_PARAMETERS, PRESET),
            RESIDENTS_OUTPUT,
            ZONE_OUTPUT,
            REPORT,
        ]

    def compute(self, run: Run) -> None:
        from ..topics.buildings.reading import read_stock
        from ..topics.census.reading import read_census_input
        from ..topics.night.reading import read_night
        from ..topics.night.writing import write_residents

        stock = read_stock(run, run.journal.part(0, 0.3, tr("Buildings")), reuse=True)
        census = read_census_input(run, stock, run.journal.part(0.3, 0.45, tr("Census")))
        journal = run.journal.part(0.45, 1, tr("Residents"))
        write_residents(run, census, read_night(run, stock, census, journal, method="mdeff"), journal)
