from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import POLYGONS, Definition, advanced, report_destination, sink
from ..tool import Group, Tool
from ..topics.activity.parameters import activity_parameters
from ..topics.buildings.parameters import building_parameters, buildings_parameter
from ..topics.day import parameters as day
from ..topics.night.parameters import seed_parameter
from ..topics.preset import preset_parameter

if TYPE_CHECKING:
    from ..run import Run


class FindPatterns(Tool):
    tool_id = "patterns"
    toolbox_group = Group.STEPS
    title = tr("Find daily patterns")
    summary = tr(
        "Finds the home, work and social curves in an activity grid, and each cell's mix of them.\n\n"
        "The buildings' types tell which curve is which. Save the curves to use them again, with one table for "
        "workdays and one for weekends."
    )

    def parameters(self) -> list[Definition]:
        return [
            buildings_parameter(),
            *activity_parameters(optional=False),
            *building_parameters(),
            day.study_area_parameter(),
            day.day_type_parameter(),
            *advanced(day.saved_curves_parameter("SAVED_PATTERNS")),
            *advanced(preset_parameter(), day.som_parameter(), seed_parameter()),
            sink(
                "OUTPUT",
                tr("Pattern cells"),
                tr("The cells with their share of each pattern, its fit, their functional purity and SOM cluster."),
                POLYGONS,
            ),
            day.curves_destination(by_default=True),
            report_destination(),
        ]

    def compute(self, run: Run) -> None:
        import numpy as np

        from ...algorithms.core.journal import Journal
        from ...algorithms.hourly.patterns.grid import lay_grid
        from ...algorithms.hourly.places.premises import report_missing_functions
        from ...algorithms.hourly.study_area import StudyArea
        from ...algorithms.sources.activity.grid import read_activity
        from ..topics.buildings.reading import read_stock
        from ..topics.day.writing import write_curves
        from ..topics.patterns.reading import read_day_settings, read_patterns, read_premises
        from ..topics.patterns.writing import write_cells

        run.engine.warm_up("som")
        stock = read_stock(run, run.journal.part(0, 0.4, tr("Buildings")), reuse=True)
        journal = run.journal.part(0.4, 0.7, tr("Daily patterns"))
        activity = read_activity(run.layer("ACTIVITY"), run.fields("HOUR_FIELDS"), journal)
        saved = run.optional_layer("SAVED_PATTERNS", shapes=False)
        settings = read_day_settings(run, activity, saved, journal)
        # Opening hours play no part in the curves, so what is said about them is left out.
        premises = read_premises(run, stock, settings, Journal(is_cancelled=journal.is_cancelled))
        estimated = np.isfinite(stock.layer.numbers("residents")) if "residents" in stock.layer.fields else None
        counted = estimated if estimated is not None and estimated.any() else np.ones(len(stock), dtype=bool)
        report_missing_functions(premises, counted, journal)
        grid = lay_grid(activity, StudyArea(stock, counted, run.optional_layer("ZONES")), journal)
        journal = run.journal.part(0.7, 1, tr("Daily patterns"))
        patterns = read_patterns(run, grid, premises, saved, settings, True, journal)
        write_cells(run, grid, patterns)
        write_curves(run, patterns.curves)
