from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition, advanced, described
from ..tool import Group, Tool
from ..topics.estimates.parameters import BUILDINGS, FIELD, HOUR_FIELDS, INTERVAL_FIELDS, POPULATION_FIELD, ZONES
from ..topics.exposure.parameters import AREAS, EDGE_RULE, EXTRA_FIELDS, HOURS, NAME_FIELD, OUTPUT, REPORT

if TYPE_CHECKING:
    from ..run import Run


class PeopleWithin(Tool):
    tool_id = "peoplewithin"
    toolbox_group = Group.CHECK
    title = tr("Count people within areas")
    summary = tr(
        "Counts residents, groups and the people at chosen hours in any polygons, such as flood zones.\n\n"
        "Polygons may overlap, and each is counted on its own. Every figure comes with its range between the edge "
        "rules, and each polygon with how much of it the data covers. Only residents get a 90% interval: the error "
        "of an hour or a group is larger, and is not known."
    )

    def parameters(self) -> list[Definition]:
        residents = described(FIELD, tr("The main figure to count."), tr("Field with residents"))
        return [
            *(BUILDINGS, AREAS, NAME_FIELD, ZONES, HOURS, EDGE_RULE),
            *advanced(residents, EXTRA_FIELDS, HOUR_FIELDS, *INTERVAL_FIELDS, POPULATION_FIELD),
            *(OUTPUT, REPORT),
        ]

    def compute(self, run: Run) -> None:
        from ..topics.exposure.reading import read_question
        from ..topics.exposure.writing import areas_output, write_summary

        question = read_question(run, run.journal.part(0, 0.5, tr("Reading")))
        journal = run.journal.part(0.5, 1, tr("Counting"))
        answer = question.answer(journal)
        run.write_layer(OUTPUT, areas_output(answer))
        run.write_file(REPORT, lambda path: write_summary(path, answer))
