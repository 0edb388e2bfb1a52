from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import POLYGONS, REPORT, Definition, layer, sink
from ..tool import Group, Tool

if TYPE_CHECKING:
    from ..run import Run

BEFORE = layer("BEFORE", tr("Before"), tr("An estimate of residents, or of every hour."))
AFTER = layer("AFTER", tr("After"), tr("Another estimate of the same place: a plan, a correction or another day."))
AREAS = layer(
    "AREAS",
    tr("Areas"),
    tr("Polygons to add the changes up in. Leave empty to compare building by building."),
    [POLYGONS],
    optional=True,
)
OUTPUT = sink("OUTPUT", tr("Difference"), tr("After minus before: d_res for the residents, and d_h00 to d_h23."))


class CompareEstimates(Tool):
    tool_id = "difference"
    toolbox_group = Group.CHECK
    title = tr("Compare two estimates")
    summary = tr(
        "Shows where there are more people and where fewer, by building or by area, for every hour.\n\n"
        "Buildings are matched by their shapes. One that was added held nobody before, and one that was removed "
        "holds nobody after."
    )

    def parameters(self) -> list[Definition]:
        return [BEFORE, AFTER, AREAS, OUTPUT, REPORT]

    def compute(self, run: Run) -> None:
        from ...algorithms.core.errors import InputError
        from ...algorithms.core.hours import HOUR_NAMES
        from ...algorithms.exposure.difference import compare_estimates
        from ...algorithms.geometry.misalignment import no_overlap, within_extent
        from ...algorithms.geometry.overlay import check_polygons
        from ...ui.reports.difference import report_difference, side_name
        from ..topics.difference import by_area, by_building
        from ..topics.estimates.reading import RESIDENTS, read_estimate

        after, before = run.layer(AFTER), run.layer(BEFORE)
        fields = [RESIDENTS, *(HOUR_NAMES if set(HOUR_NAMES) <= set(before.fields) & set(after.fields) else ())]
        values = [{field: read_estimate(run, side, field) for field in fields} for side in (before, after)]
        if not within_extent(before, after):
            raise InputError(no_overlap(before, after, run.journal))
        journal = run.journal.part(0.6, 1, tr("Difference"))
        difference = compare_estimates(before, after, *values)
        buildings = after.appended(before.take(difference.removed))
        report_difference(difference, buildings, before, after, journal)
        title = tr("Difference: {after} minus {before}").format(after=side_name(after), before=side_name(before))
        if (areas := run.optional_layer(AREAS)) is None:
            run.write_layer(OUTPUT, by_building(difference, buildings, before, title))
            return
        check_polygons(areas)
        if not within_extent(areas, buildings):
            raise InputError(no_overlap(areas, after, journal))
        run.write_layer(OUTPUT, by_area(difference, buildings, areas, title))
