from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition, advanced, hidden, report_destination
from ..tool import Group, Tool
from ..topics.buildings.parameters import building_parameters, buildings_parameter
from ..topics.census.parameters import census_parameters, zone_destination
from ..topics.night.parameters import (
    FEATURE_FIELDS,
    GRID,
    GRID_FIELD,
    RESIDENTS_OUTPUT,
    RINGS,
    SAVED_MODEL,
    STOPS,
    SURVEY_FIELD,
)
from ..topics.preset import PRESET

if TYPE_CHECKING:
    from ..run import Run


class ApplyModel(Tool):
    tool_id = "applymodel"
    toolbox_group = Group.STEPS
    title = tr("Apply a saved model")
    summary = tr(
        "Estimates residents with a model that an earlier run saved: for a planned estate, or for another city. "
        "It needs no engine.\n\n"
        "With census zones, each zone adds up to its count. Without them, homes are as full as where the model "
        "was trained.\n\n"
        "Fields left empty are read as in training, if the layer has them. Give the other layers of that run again. "
        "The field 'beyond' marks buildings unlike any that the model saw."
    )

    def parameters(self) -> list[Definition]:
        return [
            SAVED_MODEL,
            buildings_parameter(),
            *census_parameters(optional=True),
            *building_parameters(),
            *advanced(FEATURE_FIELDS, SURVEY_FIELD, STOPS, RINGS, GRID, GRID_FIELD),
            *hidden(PRESET),
            RESIDENTS_OUTPUT,
            zone_destination(),
            report_destination(),
        ]

    def compute(self, run: Run) -> None:
        from pathlib import Path

        import numpy as np

        from ...algorithms.core.errors import InputError
        from ...algorithms.residents.bihl.estimate import apply_model, place
        from ...algorithms.residents.bihl.model_file import load_model
        from ...algorithms.residents.bihl.training_range import beyond, predictor_fields, report_absent
        from ...algorithms.residents.exhibits import report_estimate
        from ..io.writing.output import Column
        from ..topics.buildings.reading import read_stock
        from ..topics.census.reading import read_census_input
        from ..topics.night.bihl import read_homes
        from ..topics.night.reading import read_survey
        from ..topics.night.saved_settings import adopt_settings
        from ..topics.night.writing import write_residents

        model = load_model(Path(run.text("MODEL")))
        if run.given("ZONE_OUTPUT") and not run.given("ZONES"):
            raise InputError(tr("Zone totals need census zones. Choose the zones, or skip that output."))
        journal = run.journal.part(0, 0.4, tr("Buildings"))
        adopt_settings(run, model.reading, model.prior.as_published, journal)
        stock = read_stock(run, journal, reuse=True)
        journal = run.journal.part(0.4, 0.5, tr("Census"))
        census = read_census_input(run, stock, journal) if run.given("ZONES") else None

        journal = run.journal.part(0.5, 1, tr("Residents"))
        survey = read_survey(stock, run.field("SURVEY_FIELD"), journal)
        fields = predictor_fields(model.prior.inputs, stock.layer.fields, run.fields("FEATURE_FIELDS"))
        homes = read_homes(run, stock, census, survey, journal.part(0, 0.5), fields)
        report_absent(homes, model.prior, journal)
        strange = np.zeros(len(stock), dtype=int)
        strange[homes.rows] = beyond(homes, model.experience, stock.layer.ids, journal)
        night = place(homes, apply_model(homes, model), stock, census, survey, journal)
        if census is None:
            journal.assume(
                tr(
                    "There is no census, so homes are as full as where the model was trained: {n:,.0f} people in all."
                ).format(n=night.residents.sum())
            )
        journal.facts["method"] = tr("BIHL, from a saved model")
        report_estimate(stock, census, night, journal)
        write_residents(run, stock, census, night, journal, [Column("beyond", tr("Unlike the training data"), strange)])
