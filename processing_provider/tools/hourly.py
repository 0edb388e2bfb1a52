from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition, advanced, report_destination
from ..tool import Group, Tool
from ..topics.activity.parameters import activity_parameters
from ..topics.buildings.parameters import building_parameters, buildings_parameter, unrecognised_destination
from ..topics.census.parameters import census_parameters, zone_destination
from ..topics.day import parameters as day
from ..topics.demography.parameters import AGE_PARAMETERS
from ..topics.groups.parameters import group_parameters
from ..topics.mdeff.parameters import mdeff_parameters
from ..topics.night.parameters import model_destination, night_parameters
from ..topics.patterns import parameters as patterns
from ..topics.places import day_parameters as places
from ..topics.places.parameters import guest_parameters
from ..topics.preset import preset_parameter

if TYPE_CHECKING:
    from ..run import Run


class Hourly(Tool):
    tool_id = "hourly"
    toolbox_group = Group.ESTIMATE
    title = tr("Estimate hourly population")
    summary = tr(
        "Estimates each building's residents, then the people in it at every hour of the day.\n\n"
        "It works best with an activity grid, such as hourly counts of phones. Without one, give jobs by area: the "
        "day then rests on stated assumptions. A use field (under Advanced) matters most, since it tells homes from "
        "workplaces.\n\n"
        "The result has the fields h00 to h23. Press play in the Temporal Controller to watch the day."
    )

    def parameters(self) -> list[Definition]:
        return [
            buildings_parameter(),
            *census_parameters(),
            *activity_parameters(),
            places.JOBS,
            places.JOBS_FIELD,
            *advanced(*building_parameters(), places.SCHOOLS, places.SCHOOL_FIELD, day.DAY_TYPE),
            *advanced(*night_parameters(), preset_parameter(), *group_parameters(), *guest_parameters()),
            *advanced(patterns.SIGNAL, day.HOURLY_TOTALS, day.ALLOCATION, places.OPENING_HOURS, places.OPENING_FIELD),
            *advanced(*AGE_PARAMETERS, places.SCHOOL_HOURS, day.EMPLOYED, day.EMPLOYED_FIELD, day.EMPLOYED_SHARE),
            *advanced(day.ATTENDANCE, day.OUTING_SHARE, places.AREA_PER_WORKER),
            *advanced(day.ADD_GUESTS, day.SPLIT_ACTIVITY, day.SPLIT_AGES, patterns.SAVED_PATTERNS, patterns.SOM_SIZE),
            *advanced(*mdeff_parameters()),
            day.OUTPUT,
            day.TIMESERIES,
            report_destination(),
            *advanced(patterns.PATTERNS, zone_destination(), model_destination(), unrecognised_destination()),
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.hourly.study_area import StudyArea
        from ..topics.buildings.reading import read_stock
        from ..topics.buildings.writing import stock_columns, write_unrecognised
        from ..topics.census.reading import read_census_input
        from ..topics.census.writing import write_zones, zone_column
        from ..topics.day.reading import estimate_day, read_day_inputs
        from ..topics.day.writing import write_curves, write_day
        from ..topics.groups.reading import read_groups
        from ..topics.groups.writing import group_columns
        from ..topics.night.reading import estimate_night, start_night
        from ..topics.night.writing import night_columns, outdated_fields
        from ..topics.patterns.night_gaps import report_night_gaps
        from ..topics.places.writing import present_column

        start_night(run)
        inputs = read_day_inputs(run, "SAVED_PATTERNS", run.journal.part(0, 0.1, tr("What was read")))
        stock = read_stock(run, run.journal.part(0.1, 0.25, tr("Buildings")))
        census = read_census_input(run, stock, run.journal.part(0.25, 0.3, tr("Census")))
        night = estimate_night(run, stock, census, run.journal.part(0.3, 0.65, tr("Residents")))
        run.engine.release("trees", "network")
        journal = run.journal.part(0.65, 0.7).named(tr("Residents"))
        write_zones(run, stock, census, night, journal)
        groups = read_groups(run, stock, census, night.residents, journal)
        present = present_column(run, stock, night.residents, journal)

        study = StudyArea.of_census(stock, census, night.residents)
        journal = run.journal.part(0.7, 0.97)
        estimate = estimate_day(run, inputs, study, night.residents, present.values, groups, journal)
        journal = run.journal.part(0.97, 1).named(tr("Hours"))
        if not estimate.compared_night and run.given("GRID"):
            report_night_gaps(run, stock, census, night.residents, present.values, journal.named(tr("Residents")))
        columns = [*stock_columns(stock), zone_column(census), *night_columns(night), present]
        write_day(
            run, estimate, stock.layer, columns + group_columns(groups, journal), outdated_fields(stock.layer), journal
        )
        write_curves(run, estimate.curves)
        write_unrecognised(run, stock)
