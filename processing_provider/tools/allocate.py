from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.errors import InputError
from ...algorithms.core.translation import tr
from ..parameter import Definition, advanced, field, report_destination
from ..tool import Group, Tool
from ..topics.activity.parameters import activity_parameters
from ..topics.buildings.parameters import building_parameters, buildings_parameter
from ..topics.day import parameters as day
from ..topics.demography.parameters import AGE_PARAMETERS
from ..topics.night.parameters import seed_parameter
from ..topics.patterns import parameters as patterns
from ..topics.places import day_parameters as places
from ..topics.places.parameters import guest_parameters
from ..topics.preset import preset_parameter

if TYPE_CHECKING:
    from ...algorithms.buildings.stock import Stock
    from ...algorithms.core.arrays import Floats
    from ...algorithms.core.journal import Journal
    from ..run import Run


class Allocate(Tool):
    tool_id = "allocate"
    toolbox_group = Group.STEPS
    title = tr("Allocate people by hour")
    summary = tr(
        "Turns any estimate of residents per building into people per building for 24 hours.\n\n"
        "Minors go to school and older people stay at home. The rest follow the activity grid, or else the jobs, into "
        "the open buildings that suit their activity.\n\n"
        "Types, floors and groups are taken from the fields of an earlier Inhabit run where the layer has them. "
        "Without saved curves, they are found from the grid. Give the census zones and the points of interest again "
        "to get the same result as 'Estimate hourly population'."
    )

    def parameters(self) -> list[Definition]:
        return [
            buildings_parameter(),
            field(
                "RESIDENTS_FIELD",
                tr("Residents field"),
                tr("Any night estimate. Buildings where it is NULL get NULL, unless it only covers the homes."),
                "BUILDINGS",
                default="residents",
            ),
            *activity_parameters(),
            places.JOBS,
            places.JOBS_FIELD,
            day.OUTLINE,
            *advanced(patterns.PATTERNS_INPUT, places.SCHOOLS, places.SCHOOL_FIELD, day.DAY_TYPE),
            *advanced(patterns.SIGNAL, day.HOURLY_TOTALS, day.ALLOCATION, places.OPENING_HOURS, places.OPENING_FIELD),
            *advanced(*AGE_PARAMETERS, places.SCHOOL_HOURS, day.EMPLOYED, day.EMPLOYED_FIELD, day.EMPLOYED_SHARE),
            *advanced(day.ATTENDANCE, day.OUTING_SHARE, places.AREA_PER_WORKER),
            *advanced(day.ADD_GUESTS, day.SPLIT_ACTIVITY, day.SPLIT_AGES),
            *advanced(*guest_parameters(), *building_parameters()),
            *advanced(preset_parameter(), patterns.SOM_SIZE, seed_parameter()),
            day.OUTPUT,
            day.TIMESERIES,
            report_destination(),
        ]

    def compute(self, run: Run) -> None:
        import numpy as np

        from ...algorithms.demography.group_names import record_groups, recorded_groups
        from ...algorithms.exposure.coverage import part_warning
        from ...algorithms.hourly.study_area import StudyArea
        from ..io.writing.output import Column
        from ..topics.buildings.reading import read_stock
        from ..topics.day.reading import estimate_day, read_day_inputs
        from ..topics.day.writing import earlier_hour_fields, write_day
        from ..topics.places.writing import present_column

        journal = run.journal.part(0, 0.15, tr("What was read"))
        inputs, buildings = read_day_inputs(run, "PATTERNS", journal), run.layer("BUILDINGS")
        if text := part_warning(buildings):
            journal.warn(text)
        names = recorded_groups(buildings)
        record_groups(names, journal)
        groups = {name.field: buildings.numbers(name.field) for name in names}

        journal = run.journal.part(0.15, 0.3, tr("Buildings"))
        stock = read_stock(run, journal, reuse=True)
        residents = _residents(stock, run.field("RESIDENTS_FIELD"), journal)
        # The night's step may have had a beds field that this one was not given.
        keeps_present = "present" in buildings.facts.get("fields", "").split() and "present" in buildings.fields
        if keeps_present and run.field("RESIDENTS_FIELD") == "residents" and not run.given("BEDS_FIELD"):
            present = Column("present", tr("Present at night (residents and guests)"), buildings.numbers("present"))
        else:
            present = present_column(run, stock, residents, journal)
        study = StudyArea(stock, np.isfinite(residents), run.optional_layer("ZONES"))
        estimate = estimate_day(run, inputs, study, residents, present.values, groups, run.journal.part(0.3, 0.95))
        journal = run.journal.part(0.95, 1).named(tr("Hours"))
        write_day(run, estimate, buildings, [present], earlier_hour_fields(buildings), journal)


def _residents(stock: Stock, field: str, journal: Journal) -> Floats:
    import numpy as np

    from ...algorithms.core.numeric_fields import read_counts

    buildings = stock.layer
    residents = read_counts(buildings, field, journal)
    if not (residents > 0).any():
        raise InputError(
            tr("Layer '{layer}', field '{field}' holds no residents. Choose the field with the night estimate.").format(
                layer=buildings.name, field=field
            )
        )
    # Many estimates cover the homes only. One that has a 0 anywhere, like Inhabit's, means its NULLs.
    no_home = np.isnan(residents) & (stock.residential_area == 0) & ~stock.is_type("unknown")
    if no_home.any() and not (residents == 0).any():
        text = tr("Buildings that are not homes and have no value in '{field}' have no residents (buildings: {n:,}).")
        journal.assume(text.format(field=field, n=no_home.sum()))
        residents = np.where(no_home, 0, residents)
    if missing := len(residents) - (residents >= 0).sum():
        journal.warn(
            tr(
                "{n:,} buildings have no value in '{field}', so they take nobody at any hour. If they are offices, "
                "shops or other buildings without residents, set it to 0."
            ).format(n=missing, field=field)
        )
    return residents
