from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputNumber

from ...algorithms.core.translation import tr
from ...algorithms.evaluation.settings import metric_labels
from ..parameter import REPORT, TABLES, Definition, sink
from ..tool import Group, Tool
from ..topics.validation.parameters import INPUTS, SCALE

if TYPE_CHECKING:
    from ..run import Run

# Results take a measure's name in capitals, but for the two totals.
RESULT_NAMES = {"reference": "REFERENCE_TOTAL", "estimate": "ESTIMATE_TOTAL"}

OUTPUT = sink("OUTPUT", tr("Residuals"), tr("The reference features with their estimate and error."))
METRICS = sink(
    "METRICS",
    tr("Error measures"),
    tr("A table with one row overall, then one for each hour and each group."),
    TABLES,
    optional=True,
)


class Validate(Tool):
    tool_id = "validate"
    toolbox_group = Group.CHECK
    title = tr("Validate against reference counts")
    summary = tr(
        "Measures how far an estimate lies from counts that you trust, and maps the differences.\n\n"
        "The estimate is a layer, or a raster such as WorldPop. The counts are on buildings, points or polygons. Use "
        "counts that the estimate has not seen: against its own census zones it has no error, which proves nothing."
    )

    def parameters(self) -> list[Definition]:
        return [*INPUTS, OUTPUT, METRICS, REPORT]

    def extra_outputs(self) -> list[QgsProcessingOutputDefinition]:
        return [
            QgsProcessingOutputNumber(RESULT_NAMES.get(key, key.upper()), label)
            for key, label in metric_labels().items()
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.evaluation.validation import pair_up, score
        from ...ui.reports.validation import report_validation
        from ..topics.validation.reading import read_comparison
        from ..topics.validation.writing import metrics_output, residual_output

        given = read_comparison(run, run.journal.part(0, 0.8, tr("Matching the estimate to the reference")))
        journal = run.journal.part(0.8, 1, tr("Errors"))
        pairs = pair_up(given.matching, given.estimates, given.references, given.interval, run.flag(SCALE))
        scores = score(pairs, given.matching, given.groups, journal)
        report_validation(given.matching, next(iter(given.references.values())), pairs, scores, journal)
        run.write_layer(OUTPUT, residual_output(given.reference, given.matching, pairs))
        run.write_layer(METRICS, metrics_output(scores))
        for key, values in scores.metrics.items():
            run.results[RESULT_NAMES.get(key, key.upper())] = float(values[0]) if values[0] == values[0] else None
