from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.hours import HOURS, hours_text
from ...algorithms.core.translation import tr
from ...algorithms.exposure.settings import EdgeRule, rule_names
from ..parameter import POLYGONS, Definition, advanced, choice, field, file_destination, layer, sink
from ..tool import Group, Tool
from ..topics.estimates import parameters as estimates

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
        zones, population = estimates.coverage_parameters()
        return [
            estimates.estimates_layer(),
            layer("AREAS", tr("Areas to count"), tr("Any polygons. Buffer points and lines first."), [POLYGONS]),
            field("NAME_FIELD", tr("Name of each area"), tr("For warnings and the summary."), "AREAS", optional=True),
            zones,
            choice(
                "HOURS",
                tr("Hours"),
                tr("The hours to count. Leave empty for all that the buildings have."),
                [hours_text([hour]) for hour in range(HOURS)],
                [],
            ),
            choice(
                "EDGE_RULE",
                tr("Buildings on the edge"),
                tr("For an evacuation, count every building touched. The range between the rules is always given."),
                rule_names(),
                EdgeRule.SHARE,
            ),
            *advanced(
                estimates.estimate_field(tr("Field with residents"), tr("The main figure to count.")),
                field(
                    "EXTRA_FIELDS",
                    tr("More fields to count"),
                    tr("Inhabit's groups and the people present at night are counted without being chosen."),
                    "BUILDINGS",
                    multiple=True,
                    optional=True,
                ),
                estimates.hour_fields_parameter(),
                *estimates.interval_parameters(),
                population,
            ),
            sink(
                "OUTPUT", tr("People within areas"), tr("The areas with their counts, ranges and warnings."), POLYGONS
            ),
            file_destination(
                "REPORT",
                tr("One-page summary"),
                tr("A page to print, for all the areas together: map, day curve, groups and assumptions."),
                tr("HTML files (*.html)"),
            ),
        ]

    def compute(self, run: Run) -> None:
        from ..topics.exposure.reading import read_question
        from ..topics.exposure.writing import areas_output, write_summary

        question = read_question(run, run.journal.part(0, 0.5, tr("Reading")))
        journal = run.journal.part(0.5, 1, tr("Counting"))
        answer = question.answer(journal)
        run.write_layer("OUTPUT", areas_output(answer))
        run.write_file("REPORT", lambda path: write_summary(path, answer))
