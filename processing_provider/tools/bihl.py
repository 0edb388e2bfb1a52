from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced
from ..tool import Group, Tool
from ..topics.census.parameters import ZONE_OUTPUT, census_parameters
from ..topics.groups.parameters import group_parameters
from ..topics.night.parameters import (
    DEVICE,
    FEATURE_FIELDS,
    MODEL,
    PRIOR_BUILDINGS,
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
            PRIOR_BUILDINGS,
            *census_parameters(),
            *advanced(FEATURE_FIELDS, SURVEY_FIELD, *group_parameters(), PRESET, DEVICE, SEED),
            RESIDENTS_OUTPUT,
            ZONE_OUTPUT,
            MODEL,
            REPORT,
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.residents.bihl.prior import apply_prior, fit_prior
        from ...algorithms.residents.model import fit_base, fit_network
        from ...algorithms.residents.night import night_of, require_counted_homes, study_homes
        from ...ui.reports.night.estimate import report_night
        from ..topics.buildings.reading import read_stock
        from ..topics.census.reading import read_census_input
        from ..topics.groups.reading import read_groups
        from ..topics.groups.writing import group_columns
        from ..topics.night import prior_fields
        from ..topics.night.reading import bihl_settings, read_evidence, read_survey
        from ..topics.night.saved_settings import settings_to_save
        from ..topics.night.writing import write_model, write_residents

        run.engine.require("network", journal=run.journal)
        around = prior_fields.read_surroundings(run.layer(PRIOR_BUILDINGS))
        stock = read_stock(run, run.journal.part(0, 0.15, tr("Buildings")), reuse=True)
        census = read_census_input(run, stock, run.journal.part(0.15, 0.25, tr("Census")))
        settings, journal = bihl_settings(run), run.journal.part(0.25, 0.4, tr("Prior"))
        survey_field, fields = prior_fields.fields_of_prior(run, stock.layer, journal)
        survey = read_survey(stock, census, survey_field, journal)
        evidence = read_evidence(run, stock, survey, journal, {field: field for field in fields})
        study = study_homes(stock, census, evidence, settings, journal.part(0, 0), around)
        require_counted_homes(homes := study.homes, stock)
        base = fit_base(homes, settings, journal.part(0, 0.3))
        # The layer holds the prior's values. A saved model needs its trees as well, which the seed grows again.
        if run.given(MODEL):
            prior = fit_prior(homes, base, settings, run.engine, journal.part(0.3, 1))
        else:
            prior = apply_prior(base, None, settings.as_published)
        prior = prior_fields.read_moments(stock.layer, homes, prior, journal)
        fit = fit_network(homes, prior, settings, run.engine, run.journal.part(0.4, 0.9, tr("Network")))
        journal = run.journal.part(0.9, 1, tr("Residents"))
        night = night_of(fit, study, census, survey)
        report_night(night, census, journal)
        surveyed = {SURVEY_FIELD.name(): [survey_field]} if survey_field else {}
        write_model(run, night, settings_to_save(run, with_earlier_steps=True) | surveyed)
        groups = read_groups(run, stock, census, night.residents, journal)
        write_residents(run, census, night, journal, group_columns(groups, journal))
