from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition, advanced, report_destination
from ..tool import Group, Tool
from ..topics.buildings.parameters import building_parameters, buildings_parameter
from ..topics.census.parameters import census_parameters
from ..topics.night.parameters import FEATURE_FIELDS, GRID, GRID_FIELD, PRIOR_OUTPUT, RINGS, SEED, STOPS, SURVEY_FIELD
from ..topics.preset import PRESET

if TYPE_CHECKING:
    from ..run import Run


class BuildPrior(Tool):
    tool_id = "prior"
    toolbox_group = Group.STEPS
    title = tr("Build the prior")
    summary = tr(
        "A first estimate for each home, with a confidence weight: the pseudo-population and five LightGBM models.\n\n"
        "Give it the result of 'Infer building types and floor area', and give its result to 'Train BIHL'. "
        "The prior does not add up to the census yet."
    )

    def parameters(self) -> list[Definition]:
        buildings = buildings_parameter()
        buildings.setDescription(tr("Buildings with types"))
        return [
            buildings,
            *census_parameters(),
            STOPS,
            GRID,
            GRID_FIELD,
            *advanced(FEATURE_FIELDS, SURVEY_FIELD, RINGS, *building_parameters(), PRESET, SEED),
            PRIOR_OUTPUT,
            report_destination(),
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.residents.households.homes import gather
        from ...algorithms.residents.households.predictors import read_predictors
        from ...ui import styles
        from ..io.writing.output import Output
        from ..topics.buildings.reading import read_stock
        from ..topics.buildings.writing import stock_columns
        from ..topics.census.reading import read_census_input
        from ..topics.night.bihl import learn_prior, read_surroundings, require_counted_homes
        from ..topics.night.prior_fields import MEAN, prior_columns
        from ..topics.night.reading import read_survey
        from ..topics.night.saved_settings import hand_on_settings

        run.engine.warm_up("trees")
        stock = read_stock(run, run.journal.part(0, 0.25, tr("Buildings")), reuse=True)
        census = read_census_input(run, stock, run.journal.part(0.25, 0.35, tr("Census")))
        journal = run.journal.part(0.35, 0.55, tr("Surroundings"))
        survey_field, feature_fields = run.field("SURVEY_FIELD"), run.fields("FEATURE_FIELDS")
        survey, predictors = (
            read_survey(stock, survey_field, journal),
            read_predictors(stock.layer, feature_fields, journal),
        )
        around = read_surroundings(run, stock, journal)
        homes = gather(stock, census, around, survey, predictors)
        require_counted_homes(homes, stock)
        prior = learn_prior(run, homes, run.journal.part(0.55, 1, tr("Prior")))
        journal.facts.update(survey_field=survey_field, feature_fields="\n".join(feature_fields))
        journal.facts["prior_preset"] = str(run.choice("PRESET"))
        hand_on_settings(run, with_earlier_steps=True)
        columns = {column.name: column for column in [*stock_columns(stock), *prior_columns(homes, prior, around)]}
        style = styles.counts(MEAN, columns[MEAN].values)
        run.write_layer("OUTPUT", Output(list(columns.values()), extends=stock.layer, style=style))
