from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced, hidden, hidden_unless
from ..tool import Group, Tool
from ..topics.activity.parameters import ACTIVITY, HOUR_FIELDS
from ..topics.buildings.parameters import (
    BUILDING_FIELDS,
    BUILDING_PARAMETERS,
    BUILDINGS,
    HEIGHT_UNIT,
    PLACE_LAYERS,
    UNRECOGNISED,
    USE_TABLE,
)
from ..topics.census.parameters import PLACE_ALL, POPULATION_FIELD, STUDY_AREA, ZONE_ID_FIELD, ZONE_OUTPUT, ZONES
from ..topics.groups.parameters import GROUP_FIELDS, group_parameters
from ..topics.mdeff.parameters import MDEFF_LAYERS, MDEFF_SETTINGS
from ..topics.night.parameters import METHOD, MODEL, NIGHT_PARAMETERS, RESIDENTS_OUTPUT, SURVEY_FIELD
from ..topics.places.parameters import BED_OCCUPANCY, BEDS_FIELD
from ..topics.preset import PRESET
from ..topics.scenario.parameters import KNOWN, PLANNED

if TYPE_CHECKING:
    from ..run import Run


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
        shown = [
            BUILDINGS,
            *BUILDING_FIELDS,
            ZONES,
            POPULATION_FIELD,
            GROUP_FIELDS,
            KNOWN,
            PLANNED,
            *advanced(STUDY_AREA, PLACE_ALL, *PLACE_LAYERS, USE_TABLE, HEIGHT_UNIT, SURVEY_FIELD, METHOD),
        ]
        return [
            *shown,
            *hidden_unless(shown, *BUILDING_PARAMETERS, ZONE_ID_FIELD, *NIGHT_PARAMETERS, PRESET, *group_parameters()),
            *hidden(BEDS_FIELD, BED_OCCUPANCY, *MDEFF_LAYERS, *MDEFF_SETTINGS, ACTIVITY, HOUR_FIELDS),
            RESIDENTS_OUTPUT,
            ZONE_OUTPUT,
            REPORT,
            *advanced(UNRECOGNISED, MODEL),
        ]

    def compute(self, run: Run) -> None:
        from ..topics.night.start import start_night

        start_night(run)

        from ...algorithms.hourly.people.given import present_under
        from ..topics.buildings.reading import read_stock
        from ..topics.buildings.writing import write_unrecognised
        from ..topics.census.reading import read_census_input
        from ..topics.census.writing import write_zones
        from ..topics.day.writing import known_column
        from ..topics.groups.reading import read_groups
        from ..topics.groups.writing import group_columns
        from ..topics.night.reading import read_night
        from ..topics.night.writing import write_buildings
        from ..topics.patterns.night_gaps import report_night_gaps
        from ..topics.places.reading import read_present
        from ..topics.places.writing import presence_column
        from ..topics.scenario.reading import night_under, read_plan, status_columns

        stock = read_stock(run, run.journal.part(0, 0.25, tr("Buildings")))
        census = read_census_input(run, stock, run.journal.part(0.25, 0.35, tr("Census")))
        journal = run.journal.part(0.35, 0.95, tr("Residents"))
        plan = read_plan(run, stock, journal)
        today = read_night(run, stock, census, journal, plan)
        stock, journal = today.stock, run.journal.part(0.95, 1).named(tr("Residents"))
        groups = read_groups(run, stock, census, today.residents, journal)
        write_zones(run, stock, census, today, journal)
        write_unrecognised(run, stock, today.learned)

        night, zones, members = night_under(plan, today, census, groups, journal)
        present = present_under(plan, night.residents, read_present(run, night.stock, night.residents, journal))
        report_night_gaps(run, stock, census, today.residents, present[: len(stock)], journal)
        more = [presence_column(present), *group_columns(members, journal), *status_columns(plan, stock)]
        if plan.known.facts:
            more.append(known_column(plan.known.facts, len(plan)))
        write_buildings(run, zones, night, more)
