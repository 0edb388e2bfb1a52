from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition, advanced, layer, report_destination
from ..tool import Group, Tool
from ..topics.census.parameters import census_parameters, zone_destination
from ..topics.night.parameters import (
    DEVICE,
    FEATURE_FIELDS,
    MODEL,
    RESIDENTS_OUTPUT,
    SEED,
    SURVEY_FIELD,
)
from ..topics.preset import PRESET

if TYPE_CHECKING:
    from ..run import Run


class TrainBihl(Tool):
    tool_id = "bihl"
    toolbox_group = Group.STEPS
    title = tr("Train BIHL")
    summary = tr(
        "Trains the network on the prior and the census, then scales each zone to its count exactly.\n\n"
        "Give it the result of 'Build the prior', with the same preset and seed. "
        "Left empty, the survey field and the further predictors are those of that step."
    )

    def parameters(self) -> list[Definition]:
        return [
            layer("BUILDINGS", tr("Buildings with the prior"), tr("The result of 'Build the prior'.")),
            *census_parameters(),
            *advanced(FEATURE_FIELDS, SURVEY_FIELD, PRESET, DEVICE, SEED),
            RESIDENTS_OUTPUT,
            zone_destination(),
            MODEL,
            report_destination(),
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.residents.bihl.prior import fit_base, fit_prior, with_moments
        from ...algorithms.residents.exhibits import report_estimate
        from ...algorithms.residents.households.homes import gather
        from ...algorithms.residents.households.predictors import read_predictors
        from ..topics.buildings.reading import read_stock
        from ..topics.census.reading import read_census_input
        from ..topics.night.bihl import bihl_settings, learn_residents, require_counted_homes
        from ..topics.night.prior_fields import read_prior_columns, remembered_fields
        from ..topics.night.reading import read_survey
        from ..topics.night.writing import write_residents

        run.engine.warm_up("network")
        buildings = run.layer("BUILDINGS")
        mean, sd, around = read_prior_columns(buildings)
        stock = read_stock(run, run.journal.part(0, 0.15, tr("Buildings")), reuse=True)
        census = read_census_input(run, stock, run.journal.part(0.15, 0.25, tr("Census")))
        journal = run.journal.part(0.25, 0.4, tr("Prior"))
        if buildings.facts.get("prior_preset") not in (None, str(run.choice("PRESET"))):
            journal.warn(
                tr(
                    "The prior of '{layer}' was built with the other preset, so this result is a mix of the two. "
                    "Choose the same settings (PRESET) in both steps."
                ).format(layer=buildings.name)
            )
        survey_field = run.field("SURVEY_FIELD") or "".join(remembered_fields(buildings, "survey_field"))
        survey = read_survey(stock, survey_field, journal)
        fields = run.fields("FEATURE_FIELDS") or remembered_fields(buildings, "feature_fields")
        homes = gather(stock, census, around, survey, read_predictors(buildings, fields, journal))
        require_counted_homes(homes, stock)
        # The layer holds the prior's values. A saved model needs its trees as well, which the seed grows again.
        settings = bihl_settings(run)
        prior = (
            fit_prior(homes, settings, run.engine, journal)
            if run.given("MODEL")
            else fit_base(homes, settings, journal)
        )
        prior = with_moments(prior, mean[homes.rows], sd[homes.rows], journal)
        night = learn_residents(run, homes, prior, stock, census, survey, run.journal.part(0.4, 0.98, tr("Network")))
        journal = run.journal.part(0.98, 1, tr("Residents"))
        report_estimate(stock, census, night, journal)
        write_residents(run, stock, census, night, journal)
