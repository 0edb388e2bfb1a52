from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced, hidden
from ..tool import Group, Tool
from ..topics.buildings.parameters import BUILDING_PARAMETERS, BUILDINGS
from ..topics.census.parameters import ZONE_OUTPUT, ZONES, census_parameters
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
            BUILDINGS,
            *census_parameters(optional=True),
            *BUILDING_PARAMETERS,
            *advanced(FEATURE_FIELDS, SURVEY_FIELD, STOPS, RINGS, GRID, GRID_FIELD),
            *hidden(PRESET),  # the model overrules it
            RESIDENTS_OUTPUT,
            ZONE_OUTPUT,
            REPORT,
        ]

    def compute(self, run: Run) -> None:
        from pathlib import Path

        from ...algorithms.core.errors import InputError
        from ...algorithms.residents.households.predictors import predictor_fields
        from ...algorithms.residents.model_file import load_model
        from ...algorithms.residents.night import apply_saved, unlike_training
        from ...ui.reports.night.estimate import report_applied
        from ..io.writing.output import Column
        from ..topics.buildings.reading import read_stock
        from ..topics.census.reading import read_census_input
        from ..topics.night.reading import read_evidence, read_survey
        from ..topics.night.saved_settings import FIELDS, saved_field
        from ..topics.night.writing import write_residents

        model = load_model(Path(run.text(SAVED_MODEL)))
        if run.given(ZONE_OUTPUT) and not run.given(ZONES):
            raise InputError(tr("Zone totals need census zones. Choose the zones, or skip that output."))
        journal = run.journal.part(0, 0.4, tr("Buildings"))
        stock = read_stock(run, journal, reuse=True, saved=model.reading, as_published=model.as_published)
        population, zone_id, survey, count = (saved_field(run, field, model.reading, journal) for field in FIELDS)
        journal = run.journal.part(0.4, 0.5, tr("Census"))
        census = read_census_input(run, stock, journal, population, zone_id) if run.given(ZONES) else None

        journal = run.journal.part(0.5, 1, tr("Residents"))
        fields = predictor_fields(model.households.inputs, stock.layer.fields, run.fields(FEATURE_FIELDS))
        evidence = read_evidence(run, stock, read_survey(stock, census, survey, journal), journal, fields, count)
        night = apply_saved(model, stock, census, evidence, journal)
        report_applied(night, census, journal)
        beyond = Column("beyond", tr("Unlike the training data"), unlike_training(night).astype(int))
        write_residents(run, census, night, journal, [beyond])
