"""The night estimate that a run's parameters ask for."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ....algorithms.buildings.scenario.planned import Plan
from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.settings import DEVICES, PRESETS, BihlSettings
from ....algorithms.residents.census.census import Census
from ....algorithms.residents.households.gathering import Evidence
from ....algorithms.residents.households.predictors import read_predictors
from ....algorithms.residents.households.surroundings import SurroundingLayers
from ....algorithms.residents.night import Night, estimate_night, require_counted_homes
from ....algorithms.residents.settings import METHODS, NightSettings
from ....algorithms.residents.survey import zeros_are_gaps
from ....ui.reports.night.estimate import report_night, report_survey
from ...run import Run
from ..buildings.parameters import POI
from ..preset import PRESET
from .parameters import DEVICE, FEATURE_FIELDS, GRID, GRID_FIELD, METHOD, MODEL, RINGS, SEED, STOPS, SURVEY_FIELD
from .writing import write_model


def read_night(
    run: Run, stock: Stock, census: Census, journal: Journal, plan: Plan | None = None, method: str = ""
) -> Night:
    """Estimates, reports, and queues the trained model. Later steps should use the result's `stock`."""
    settings, environment = NightSettings(method or METHODS[run.choice(METHOD)], bihl_settings(run)), None
    survey = read_survey(stock, census, run.field(SURVEY_FIELD), journal)
    survey = survey if plan is None else plan.survey(survey)
    evidence = read_evidence(run, stock, survey, journal) if settings.method == "bihl" else Evidence(survey)
    if settings.method == "mdeff":
        from ..mdeff.reading import mdeff_settings, read_environment

        settings, environment = (
            replace(settings, mdeff=mdeff_settings(run)),
            read_environment(run, stock, *read_grid(run), journal),
        )
    night = estimate_night(stock, census, settings, evidence, environment, run.engine, journal)
    if run.given(MODEL):
        require_counted_homes(night.fit.homes if night.fit else None, stock)
    write_model(run, night)
    if not night.fit and settings.method == "bihl":
        journal.warn(tr("No zone with people has homes to learn from, so the floor area method is used."))
    report_night(night, census, journal)
    return night


def bihl_settings(run: Run) -> BihlSettings:
    return replace(PRESETS[run.choice(PRESET)], device=DEVICES[run.choice(DEVICE)], seed=run.integer(SEED))


def read_survey(stock: Stock, census: Census | None, field: str, journal: Journal) -> Floats | None:
    if not field:
        return None
    survey = read_counts(stock.layer, field, journal)
    if zeros_are_gaps(survey, stock, census):
        survey = np.where(survey == 0, np.nan, survey)
        text = tr(
            "Layer '{layer}', field '{field}': most homes have a 0 and none is NULL, so 0 is read as not surveyed."
        )
        journal.assume(text.format(layer=stock.layer.name, field=field))
    report_survey(survey, journal)
    return survey


def read_evidence(
    run: Run,
    stock: Stock,
    survey: Floats | None,
    journal: Journal,
    fields: Mapping[str, str] | None = None,
    grid_field: str = "",
) -> Evidence:
    """`fields` gives the layer's field for each further predictor, and `grid_field` stands in for an empty one."""
    fields = {field: field for field in run.fields(FEATURE_FIELDS)} if fields is None else fields
    read = read_predictors(stock.layer, list(fields.values()), journal)
    poi, stops, rings = map(run.optional_layer, (POI, STOPS, RINGS))
    layers = SurroundingLayers(poi, stops, rings, *read_grid(run, grid_field))
    return Evidence(survey, {name: read[field] for name, field in fields.items()}, layers)


def read_grid(run: Run, stand_in: str = "") -> tuple[Layer | None, str]:
    grid, field = run.optional_layer(GRID), run.field(GRID_FIELD) or stand_in
    if grid is not None and not field:
        text = tr("Choose the field of '{layer}' that holds each cell's count (GRID_FIELD).")
        raise InputError(text.format(layer=grid.name))
    return grid, field
