"""The fields that `prior` writes and `bihl` reads back."""

from dataclasses import fields

import numpy as np

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.prior import Prior, with_moments
from ....algorithms.residents.households.homes import Homes
from ....algorithms.residents.households.surroundings import Surroundings
from ....ui import styles
from ...io.writing.output import Column, Output
from ...run import Run
from ..buildings.writing import stock_columns
from ..preset import PRESET
from .parameters import FEATURE_FIELDS, PRIOR_OUTPUT, SURVEY_FIELD
from .saved_settings import hand_on_settings

# In the order of Surroundings' fields.
SURROUNDINGS = ("n_poi", "n_stops", "loc_class", "loc_ring", "grid_cell", "grid_count")
MEAN, SD = "prior_mean", "prior_sd"
SHAPEFILE_NAME = 10  # characters


def write_prior(run: Run, stock: Stock, homes: Homes, prior: Prior, around: Surroundings) -> None:
    run.journal.facts.update(
        survey_field=run.field(SURVEY_FIELD),
        feature_fields="\n".join(run.fields(FEATURE_FIELDS)),
        prior_preset=str(run.choice(PRESET)),
    )
    hand_on_settings(run, with_earlier_steps=True)
    columns = {column.name: column for column in [*stock_columns(stock), *_columns(homes, prior, around)]}
    style = styles.counts(MEAN, columns[MEAN].values)
    run.write_layer(PRIOR_OUTPUT, Output(list(columns.values()), extends=stock.layer, style=style))


def _columns(homes: Homes, prior: Prior, around: Surroundings) -> list[Column]:
    def per_building(values: Floats, otherwise: float = np.nan) -> Floats:
        result = np.full(len(around.poi), otherwise, dtype=float)
        result[homes.rows] = values
        return result

    aliases = [
        tr("Points of interest within 500 m"),
        tr("Stops within 500 m"),
        tr("Location category"),
        tr("Ring"),
        tr("Grid cell"),
        tr("Count of the grid cell"),
    ]
    log_mean, log_variance = prior.log_moments
    return [
        Column("pseudo", tr("Pseudo-population"), per_building(prior.pseudo(homes), 0)),
        Column(MEAN, tr("Prior mean"), per_building(prior.mean, 0)),
        Column(SD, tr("Spread of the ensemble"), per_building(prior.sd, 0)),
        Column("log_mean", tr("Mean of log(1 + people)"), per_building(log_mean)),
        Column("log_sd", tr("Spread of log(1 + people)"), per_building(np.sqrt(log_variance))),
        Column("confidence", tr("Confidence weight"), per_building(prior.confidence)),
        *(
            Column(name, alias, getattr(around, source.name), whole=source.name != "cell_count")
            for name, alias, source in zip(SURROUNDINGS, aliases, fields(around), strict=True)
        ),
    ]


def fields_of_prior(run: Run, layer: Layer, journal: Journal) -> tuple[str, list[str]]:
    """The survey field and the further predictors: as chosen, else those of the step before."""
    if layer.facts.get("prior_preset") not in (None, str(run.choice(PRESET))):
        journal.warn(
            tr(
                "The prior of '{layer}' was built with the other preset, so this result is a mix of the two. "
                "Choose the same settings (PRESET) in both steps."
            ).format(layer=layer.name)
        )
    survey = run.field(SURVEY_FIELD) or "".join(_remembered(layer, "survey_field"))
    return survey, run.fields(FEATURE_FIELDS) or _remembered(layer, "feature_fields")


def _remembered(layer: Layer, fact: str) -> list[str]:
    """The fields that `prior` was given, under the shorter names that a Shapefile has since given them."""
    return [
        name[:SHAPEFILE_NAME] if name not in layer.fields and name[:SHAPEFILE_NAME] in layer.fields else name
        for name in layer.facts.get(fact, "").splitlines()
    ]


def read_surroundings(layer: Layer) -> Surroundings:
    missing = [name for name in (MEAN, SD, *SURROUNDINGS) if name not in layer.fields]
    if missing:
        raise InputError(
            tr(
                "Layer '{layer}' has no field '{field}'. Run 'Build the prior' (inhabit:prior) first and give its "
                "result here, or use 'Estimate residents per building', which does every step."
            ).format(layer=layer.name, field=missing[0])
        )
    return Surroundings(*map(layer.numbers, SURROUNDINGS))


def read_moments(layer: Layer, homes: Homes, prior: Prior, journal: Journal) -> Prior:
    read = with_moments(prior, layer.numbers(MEAN)[homes.rows], layer.numbers(SD)[homes.rows])
    if prior.ensemble and not np.allclose(read.mean, prior.mean, rtol=1e-4):
        journal.warn(
            tr(
                "The layer's prior was edited, or made with other settings, so the saved model will not give exactly "
                "this result. Use the same zones, preset and seed in both steps."
            )
        )
    return read
