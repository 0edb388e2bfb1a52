from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced
from ..tool import Group, Tool
from ..topics.activity.parameters import ACTIVITY, HOUR_FIELDS, REQUIRED_ACTIVITY
from ..topics.buildings.parameters import BUILDING_PARAMETERS, BUILDINGS
from ..topics.census.parameters import STUDY_AREA
from ..topics.day.parameters import DAY_TYPE, OUTLINE
from ..topics.night.parameters import SEED
from ..topics.patterns.parameters import CELLS, PATTERNS, SAVED_PATTERNS, SOM_SIZE
from ..topics.preset import PRESET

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
        curves = PATTERNS.clone()
        curves.setCreateByDefault(True)
        return [
            *(BUILDINGS, REQUIRED_ACTIVITY, *BUILDING_PARAMETERS, OUTLINE, DAY_TYPE),
            *advanced(HOUR_FIELDS, STUDY_AREA, SAVED_PATTERNS, PRESET, SOM_SIZE, SEED),
            CELLS,
            curves,
            REPORT,
        ]

    def compute(self, run: Run) -> None:
        import numpy as np

        from ...algorithms.hourly.patterns.grid import lay_grid
        from ...algorithms.hourly.patterns.patterns import find_patterns
        from ...algorithms.hourly.prepare import with_workplaces
        from ...algorithms.hourly.study_area import StudyArea
        from ...algorithms.sources.activity.grid import read_activity
        from ...ui.reports.day.patterns import report_grid, report_patterns
        from ...ui.reports.day.places import report_premises
        from ..topics.buildings.reading import read_stock
        from ..topics.census.reading import read_outline
        from ..topics.day.reading import read_day_type
        from ..topics.patterns.reading import read_som, saved_curves
        from ..topics.patterns.writing import write_cells, write_curves
        from ..topics.places.reading import read_premises

        run.engine.warm_up("som")
        stock = read_stock(run, run.journal.part(0, 0.4, tr("Buildings")), reuse=True)
        journal, published = run.journal.part(0.4, 0.7, tr("Daily patterns")), bool(run.choice(PRESET))
        activity = read_activity(run.layer(ACTIVITY), run.fields(HOUR_FIELDS), journal)
        saved = run.optional_layer(SAVED_PATTERNS, shapes=False)
        day_type, curves = read_day_type(run, activity, saved, journal), saved_curves(saved, journal)
        residents = stock.layer.numbers("residents") if "residents" in stock.layer.fields else np.array([np.nan])
        estimated = np.isfinite(residents)
        counted = estimated if estimated.any() else np.ones(len(stock), dtype=bool)
        study = StudyArea(stock, counted, run.optional_layer(OUTLINE), read_outline(run, stock.layer))
        whole, seen = with_workplaces(study)
        residents = np.where(whole.counted, np.nan_to_num(residents), np.nan)
        premises = read_premises(run, stock, residents if estimated.any() else None, published)
        report_premises(premises, whole.counted, journal)
        grid = lay_grid(activity, seen, journal)
        report_grid(grid, journal)
        journal = run.journal.part(0.7, 1, tr("Daily patterns"))
        patterns = find_patterns(grid, premises, curves, published, day_type, read_som(run), run.engine, True, journal)
        report_patterns(patterns, journal)
        write_cells(run, grid, patterns)
        write_curves(run, patterns.curves)
