from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition
from ..tool import Group
from ..topics.estimates.parameters import BUILDINGS
from ..topics.exposure.page import ToolWithPage
from ..topics.exposure.parameters import CLASSES_OUTPUT, HAZARD, PAGE, QUESTION, SITES, THRESHOLDS

if TYPE_CHECKING:
    from ..run import Run


class HazardExposure(ToolWithPage):
    tool_id = "exposure"
    toolbox_group = Group.CHECK
    title = tr("Count people by hazard class")
    summary = tr(
        "Counts residents, groups and the people at chosen hours in each class of a raster, such as flood depths.\n\n"
        "Everyone is in exactly one class. With 'Every building touched' a building goes wholly to the highest class "
        "that it touches, and with 'Only buildings wholly inside' to the lowest. NoData is reported apart from dry "
        "land."
    )

    def parameters(self) -> list[Definition]:
        return [BUILDINGS, HAZARD, THRESHOLDS, *QUESTION, CLASSES_OUTPUT, SITES, PAGE]

    def compute(self, run: Run) -> None:
        from ...algorithms.core.parallel import meanwhile
        from ...algorithms.exposure.hazard import expose, read_thresholds
        from ...ui.reports.areas import class_names, report_hazard
        from ...ui.reports.handout.summary import summarise_hazard
        from ..topics.exposure.reading import read_question
        from ..topics.exposure.writing import answer_columns, classes_output, sites_output

        thresholds = read_thresholds(run.text(THRESHOLDS))
        question = read_question(run)
        with meanwhile(lambda: question.estimates.covered):
            raster = run.raster(HAZARD, around=question.estimates.layer)
        journal = run.journal.part(0.5, 1, tr("Counting"))
        exposure, names = expose(raster, thresholds, question), class_names(thresholds)
        answer = exposure.by_class(question)
        report_hazard(raster, exposure, answer, question, journal)
        columns = answer_columns(answer, question, names, journal)
        run.write_layer(CLASSES_OUTPUT, classes_output(thresholds, columns, bool(answer.buildings[-1]), question))
        if answer.sites is not None:
            run.write_layer(SITES, sites_output(answer.sites[answer.sites.area > 0], names, question))
        self.write_page(run, lambda: summarise_hazard(raster.name, exposure, answer, question), thresholds)
