from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ...algorithms.evaluation.settings import CompareSettings
from ..parameter import POLYGONS, TABLES, Definition, advanced, described, flag, integer, report_destination, sink
from ..tool import Group, Tool
from ..topics.activity.parameters import activity_parameters
from ..topics.buildings.parameters import building_parameters, buildings_parameter
from ..topics.census.parameters import census_parameters
from ..topics.mdeff.parameters import MDEFF_LAYERS
from ..topics.night import parameters as night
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
            buildings_parameter(),
            *census_parameters(),
            described(
                night.SURVEY_FIELD,
                tr("Known residents of some buildings, and NULL for the rest. Used only for scoring."),
            ),
            flag(
                "ABLATIONS",
                tr("Also test BIHL without each of its parts"),
                tr("No location, no building category, a constant λ, and no network. Takes about three times as long."),
                CompareSettings.ablations,
            ),
            *advanced(
                *building_parameters(),
                integer(
                    "FOLDS",
                    tr("Rounds"),
                    tr("The zones are split at random into this many parts, and each is held out in turn."),
                    CompareSettings.folds,
                    minimum=2,
                    maximum=20,
                ),
                night.FEATURE_FIELDS,
                night.STOPS,
                night.RINGS,
                night.GRID,
                night.GRID_FIELD,
                PRESET,
                night.DEVICE,
                night.SEED,
                *activity_parameters(),
                *MDEFF_LAYERS,
            ),
            sink("OUTPUT", tr("Scores"), tr("One row for each method on the zones, and one on the survey."), TABLES),
            sink(
                "ZONE_OUTPUT",
                tr("Held-out totals"),
                tr("The zones with the total that each method predicted without seeing their count."),
                POLYGONS,
                optional=True,
            ),
            report_destination(),
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.evaluation.comparison import compare_methods
        from ..topics.comparison.reading import read_contenders
        from ..topics.comparison.writing import held_out_output, scores_output

        run.engine.warm_up("trees", "network")
        contenders, survey = read_contenders(run, run.journal.part(0, 0.1, tr("Buildings and census")))
        found = compare_methods(contenders, survey, run.integer("FOLDS"), run.journal.part(0.1, 1, tr("Comparison")))
        run.write_layer("OUTPUT", scores_output(found))
        run.write_layer("ZONE_OUTPUT", held_out_output(run.layer("ZONES"), contenders, found))
