from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced, described
from ..tool import Group, Tool
from ..topics.activity.parameters import ACTIVITY, HOUR_FIELDS
from ..topics.buildings.parameters import BUILDING_PARAMETERS, BUILDINGS
from ..topics.census.parameters import ZONES, census_parameters
from ..topics.comparison.parameters import ABLATIONS, FOLDS, HELD_OUT, SCORES
from ..topics.mdeff.parameters import MDEFF_LAYERS
from ..topics.night.parameters import (
    DEVICE,
    FEATURE_FIELDS,
    GRID,
    GRID_FIELD,
    RINGS,
    SEED,
    STOPS,
    SURVEY_FIELD,
)
from ..topics.preset import PRESET

if TYPE_CHECKING:
    from ..run import Run


class Compare(Tool):
    tool_id = "compare"
    toolbox_group = Group.CHECK
    title = tr("Compare methods")
    summary = tr(
        "Scores floor area, MLR, random forest, LightGBM, MDEFF and BIHL on your own data, as in Tables 6 to 8 of the "
        "BIHL paper.\n\n"
        "Each method predicts zones whose counts it has not seen, before any rescaling. With a survey, its final "
        "estimate is also scored on the surveyed buildings, which no method learns from here.\n\n"
        "BIHL is trained up to twenty times, so this takes much longer than one estimate."
    )

    def parameters(self) -> list[Definition]:
        return [
            BUILDINGS,
            *census_parameters(),
            described(
                SURVEY_FIELD, tr("Known residents of some buildings, and NULL for the rest. Used only for scoring.")
            ),
            ABLATIONS,
            *advanced(*BUILDING_PARAMETERS, FOLDS, FEATURE_FIELDS, STOPS, RINGS, GRID, GRID_FIELD),
            *advanced(PRESET, DEVICE, SEED, ACTIVITY, HOUR_FIELDS, *MDEFF_LAYERS),
            SCORES,
            HELD_OUT,
            REPORT,
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.evaluation.comparison import compare_methods
        from ...ui.reports.night.comparison import report_comparison
        from ..topics.comparison.reading import read_contenders
        from ..topics.comparison.writing import held_out_output, scores_output

        run.engine.require("trees", "network", journal=run.journal)
        contenders, survey = read_contenders(run, run.journal.part(0, 0.1, tr("Buildings and census")))
        journal = run.journal.part(0.1, 1, tr("Comparison"))
        found = compare_methods(contenders, survey, run.integer(FOLDS), journal)
        report_comparison(found, contenders, journal)
        run.write_layer(SCORES, scores_output(found))
        run.write_layer(HELD_OUT, held_out_output(run.layer(ZONES), contenders, found))
