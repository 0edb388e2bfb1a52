from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition, advanced, report_destination
from ..tool import Group, Tool
from ..topics.activity.parameters import activity_parameters
from ..topics.buildings.parameters import building_parameters, buildings_parameter, unrecognised_destination
from ..topics.census.parameters import census_parameters, zone_destination
from ..topics.groups.parameters import group_parameters
from ..topics.mdeff.parameters import MDEFF_LAYERS, MDEFF_SETTINGS
from ..topics.night.parameters import MODEL, NIGHT_PARAMETERS, RESIDENTS_OUTPUT
from ..topics.places.parameters import guest_parameters
from ..topics.preset import PRESET

if TYPE_CHECKING:
    from ..run import Run

MOST_NEEDED = ("FLOORS_FIELD", "HEIGHT_FIELD", "USE_FIELDS", "METHOD")


class Residents(Tool):
    tool_id = "residents"
    toolbox_group = Group.ESTIMATE
    title = tr("Estimate residents per building")
    summary = tr(
        "Shares each census zone's people among its buildings, so that every zone adds up exactly.\n\n"
        "Only the buildings, the zones and their population field are needed. Floors or height and a use field "
        "improve the result most.\n\n"
        "The result has residents, a 90% interval (res_low, res_high) and whole people (res_int)."
    )

    def parameters(self) -> list[Definition]:
        zones, population, *census_options = census_parameters()
        options = [*building_parameters(), *NIGHT_PARAMETERS, PRESET, *census_options]
        return [
            buildings_parameter(),
            zones,
            population,
            *advanced(*sorted(options, key=lambda option: option.name() not in MOST_NEEDED)),
            *advanced(*group_parameters(), *guest_parameters(), *MDEFF_LAYERS, *MDEFF_SETTINGS, *activity_parameters()),
            RESIDENTS_OUTPUT,
            zone_destination(),
            report_destination(),
            *advanced(MODEL, unrecognised_destination()),
        ]

    def compute(self, run: Run) -> None:
        from ..topics.buildings.reading import read_stock
        from ..topics.buildings.writing import write_unrecognised
        from ..topics.census.reading import read_census_input
        from ..topics.groups.reading import read_groups
        from ..topics.groups.writing import group_columns
        from ..topics.night.reading import read_night, start_night
        from ..topics.night.writing import write_residents
        from ..topics.patterns.night_gaps import report_night_gaps
        from ..topics.places.writing import present_column

        start_night(run)
        stock = read_stock(run, run.journal.part(0, 0.25, tr("Buildings")))
        census = read_census_input(run, stock, run.journal.part(0.25, 0.35, tr("Census")))
        night = read_night(run, stock, census, run.journal.part(0.35, 0.95, tr("Residents")))
        stock, journal = night.stock, run.journal.part(0.95, 1, tr("Residents"))
        groups = group_columns(read_groups(run, stock, census, night.residents, journal), journal)
        present = present_column(run, stock, night.residents, journal)
        report_night_gaps(run, stock, census, night.residents, present.values, journal)
        write_residents(run, census, night, journal, [present, *groups])
        write_unrecognised(run, stock)
