from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced, hidden, hidden_unless
from ..tool import Group, Tool
from ..topics.activity.parameters import ACTIVITY, HOUR_FIELDS
from ..topics.buildings import parameters as buildings
from ..topics.census import parameters as census
from ..topics.day import parameters as day
from ..topics.demography.parameters import AGE_PARAMETERS
from ..topics.groups import parameters as groups
from ..topics.mdeff.parameters import MDEFF_LAYERS, MDEFF_SETTINGS
from ..topics.night import parameters as night
from ..topics.patterns import parameters as patterns
from ..topics.places import parameters as places
from ..topics.preset import PRESET
from ..topics.scenario.parameters import KNOWN, PLANNED

if TYPE_CHECKING:
    from ..run import Run


class Hourly(Tool):
    tool_id = "hourly"
    toolbox_group = Group.ESTIMATE
    title = tr("Estimate hourly population")
    summary = tr(
        "Estimates each building's residents, then the people in it at every hour of the day.\n\n"
        "Only the buildings, the zones and their population field are needed. Floors and a use field tell homes from "
        "workplaces. Jobs by area, or an activity grid such as hourly counts of phones, set how full the area gets.\n\n"
        "The result has the fields h00 to h23. Press play in the Temporal Controller to watch the day. "
        "'Allocate people by hour' shows every setting of the day."
    )

    def parameters(self) -> list[Definition]:
        shown = [
            *(buildings.BUILDINGS, buildings.FLOORS_FIELD, buildings.HEIGHT_FIELD, buildings.USE_FIELDS),
            *(census.ZONES, census.POPULATION_FIELD, day.DAY_TYPE, places.JOBS, places.JOBS_FIELD, ACTIVITY),
            *(KNOWN, PLANNED),
            *advanced(census.STUDY_AREA, census.PLACE_ALL, buildings.DWELLINGS_FIELD, buildings.HEIGHT_UNIT),
            *advanced(*buildings.PLACE_LAYERS, buildings.USE_TABLE, night.METHOD, groups.GROUP_FIELDS),
            *advanced(*AGE_PARAMETERS[:2], places.SCHOOLS, places.SCHOOL_FIELD, day.EMPLOYED_FIELD),
            *advanced(places.OPENING_HOURS, places.BEDS_FIELD, HOUR_FIELDS, patterns.SIGNAL),
            *advanced(day.HOURLY_TOTALS, day.SPLIT_ACTIVITY),
        ]
        return [
            *shown,
            *hidden_unless(shown, *buildings.BUILDING_PARAMETERS, census.ZONE_ID_FIELD, *night.NIGHT_PARAMETERS),
            *hidden_unless(shown, *groups.group_parameters(), *MDEFF_LAYERS, *MDEFF_SETTINGS, PRESET),
            *hidden_unless(shown, *AGE_PARAMETERS, *day.DAY_OPTIONS, patterns.SAVED_PATTERNS),
            *(day.OUTPUT, day.SATURDAY, day.SUNDAY, census.ZONE_OUTPUT, REPORT),
            *advanced(day.TIMESERIES),
            *hidden(patterns.PATTERNS, night.MODEL, buildings.UNRECOGNISED),
        ]

    def compute(self, run: Run) -> None:
        from ..topics.night.start import start_night

        start_night(run)

        from ..topics.buildings.reading import read_stock
        from ..topics.buildings.writing import write_unrecognised
        from ..topics.census.reading import read_census_input
        from ..topics.census.writing import write_zones
        from ..topics.day.night import fresh_night
        from ..topics.day.reading import read_day_request, read_prepared_day, simulate_days
        from ..topics.day.writing import write_days, zone_columns
        from ..topics.groups.reading import read_groups
        from ..topics.night.reading import read_night
        from ..topics.night.writing import outdated_fields
        from ..topics.patterns.night_gaps import report_night_gaps
        from ..topics.patterns.writing import write_curves
        from ..topics.scenario.reading import night_under, read_plan

        request = read_day_request(run, patterns.SAVED_PATTERNS, run.journal.part(0, 0.1, tr("What was read")))
        journal = run.journal.part(0.1, 0.25, tr("Buildings"))
        stock = read_stock(run, journal)
        plan = read_plan(run, stock, journal)
        counts = read_census_input(run, stock, run.journal.part(0.25, 0.3, tr("Census")))
        today = read_night(run, stock, counts, run.journal.part(0.3, 0.65, tr("Residents")), plan=plan)
        run.engine.release("trees", "network")
        journal = run.journal.part(0.65, 0.7).named(tr("Residents"))
        counted = read_groups(run, today.stock, counts, today.residents, journal)
        planned, zones, members = night_under(plan, today, counts, counted, journal)
        asleep = fresh_night(run, plan, today.stock, planned, zones, members, journal)

        prepared = read_prepared_day(run, request, asleep, run.journal.part(0.7, 0.85))
        days = simulate_days(run, request, prepared, plan.known.facts, run.journal.part(0.85, 0.97))
        journal, (_, main) = run.journal.part(0.97, 1).named(tr("Residents")), days[0]
        if not prepared.counts_people and run.given(night.GRID):
            report_night_gaps(run, planned.stock, zones, asleep.residents, asleep.present, journal)
        write_zones(run, today.stock, counts, today, journal, zone_columns(main), zones.zone_of_building)
        write_days(run, days, prepared, asleep.columns, outdated_fields(stock.layer), journal)
        write_curves(run, main.curves)
        write_unrecognised(run, today.stock, today.learned)
