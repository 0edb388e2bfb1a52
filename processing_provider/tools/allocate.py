from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced
from ..tool import Group, Tool
from ..topics.activity.parameters import ACTIVITY, HOUR_FIELDS
from ..topics.buildings import parameters as buildings
from ..topics.census import parameters as census
from ..topics.day import parameters as day
from ..topics.demography.parameters import AGE_PARAMETERS
from ..topics.night import parameters as night
from ..topics.patterns import parameters as patterns
from ..topics.places import parameters as places
from ..topics.preset import PRESET
from ..topics.scenario.parameters import KNOWN, PLANNED

if TYPE_CHECKING:
    from ..run import Run


class Allocate(Tool):
    tool_id = "allocate"
    toolbox_group = Group.STEPS
    title = tr("Allocate people by hour")
    summary = tr(
        "Turns any estimate of residents per building into people per building for 24 hours.\n\n"
        "Residents go to work, to school and out as time-use surveys say. Jobs by area, or an activity grid, set how "
        "full the area gets. Use it to try another day or scenario without repeating the night.\n\n"
        "Types, floors and groups are taken from the fields of an earlier Inhabit run where the layer has them. "
        "Without saved curves, they are found from the grid. Give the census zones, places, jobs and grid again "
        "to get the same result as 'Estimate hourly population'."
    )

    def parameters(self) -> list[Definition]:
        return [
            *(
                buildings.BUILDINGS,
                day.RESIDENTS_FIELD,
                day.OUTLINE,
                day.DAY_TYPE,
                places.JOBS,
                places.JOBS_FIELD,
                ACTIVITY,
            ),
            *(KNOWN, PLANNED),
            *advanced(HOUR_FIELDS, patterns.PATTERNS_INPUT, census.STUDY_AREA, *AGE_PARAMETERS, *day.DAY_OPTIONS),
            *advanced(*buildings.BUILDING_PARAMETERS, PRESET, night.SEED),
            *(day.OUTPUT, day.SATURDAY, day.SUNDAY, day.TIMESERIES, REPORT),
        ]

    def compute(self, run: Run) -> None:
        from ..topics.buildings.reading import read_stock
        from ..topics.day.earlier import check_inputs_kept
        from ..topics.day.night import earlier_night
        from ..topics.day.reading import read_day_request, read_prepared_day, simulate_days
        from ..topics.day.writing import earlier_hour_fields, write_days

        request = read_day_request(run, patterns.PATTERNS_INPUT, run.journal.part(0, 0.15, tr("What was read")))
        check_inputs_kept(run, run.journal)
        journal = run.journal.part(0.15, 0.3, tr("Buildings"))
        stock = read_stock(run, journal, reuse=True)
        asleep = earlier_night(run, stock, journal)
        prepared = read_prepared_day(run, request, asleep, run.journal.part(0.3, 0.6))
        days = simulate_days(run, request, prepared, asleep.plan.known.facts, run.journal.part(0.6, 0.95))
        write_days(run, days, prepared, asleep.columns, earlier_hour_fields(stock.layer), run.journal.part(0.95, 1))
