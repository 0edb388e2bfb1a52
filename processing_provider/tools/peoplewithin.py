from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingException

from ...algorithms.core.translation import tr
from ..failures import explain
from ..parameter import Definition
from ..tool import Group
from ..topics.estimates.parameters import BUILDINGS
from ..topics.exposure.page import ToolWithPage
from ..topics.exposure.parameters import AREAS, AREAS_OUTPUT, NAME_FIELD, PAGE, QUESTION, SITES

if TYPE_CHECKING:
    from ...algorithms.exposure.estimates import Estimates
    from ..run import Run


class PeopleWithin(ToolWithPage):
    tool_id = "peoplewithin"
    toolbox_group = Group.CHECK
    title = tr("Count people within areas")
    summary = tr(
        "Counts residents, groups and the people at chosen hours in any polygons, such as flood zones.\n\n"
        "Polygons may overlap, and each is counted on its own. The residents and every hour come with a 90% interval, "
        "every figure with its range between the edge rules, and each polygon with how much of it the data covers."
    )

    def parameters(self) -> list[Definition]:
        return [BUILDINGS, AREAS, NAME_FIELD, *QUESTION, AREAS_OUTPUT, SITES, PAGE]

    def reader(self, parameters: dict[str, Any], context: Any, feedback: Any) -> Callable[[], tuple[Estimates, Any]]:
        """For the panel, which asks many questions of one layer: gives a function that reads it on any thread."""
        from ...algorithms.core.parallel import checking
        from ..run import Run
        from ..topics.exposure.reading import read_question

        self.prepareAlgorithm(parameters, context, feedback)

        def read() -> tuple[Estimates, Any]:
            try:
                run = Run(self, parameters, context, feedback, self._sources)
                with checking(run.journal.check):
                    return read_question(run).estimates, run.space.crs
            except Exception as error:
                raise QgsProcessingException(self._failure or explain(error)) from None

        return read

    def compute(self, run: Run) -> None:
        from ...algorithms.exposure.within import count_within
        from ...algorithms.geometry.misalignment import no_overlap
        from ...algorithms.geometry.overlay import check_polygons
        from ...ui.reports.handout.summary import summarise_areas
        from ..topics.exposure.reading import area_names, read_question
        from ..topics.exposure.writing import answer_columns, areas_output, sites_output

        buildings, areas = run.layer(BUILDINGS), run.layer(AREAS)
        check_polygons(areas)
        question, names = read_question(run), area_names(run, areas)
        journal = run.journal.part(0.5, 1, tr("Counting"))
        answer = count_within(areas, question, journal)
        if not (answer.buildings.any() or answer.coverage.any()):
            journal.warn(no_overlap(areas, buildings, journal))
        run.write_layer(AREAS_OUTPUT, areas_output(areas, answer_columns(answer, question, names, journal), question))
        if answer.sites is not None:
            run.write_layer(SITES, sites_output(answer.sites, names, question))
        self.write_page(run, lambda: summarise_areas(areas, names, answer, question))
