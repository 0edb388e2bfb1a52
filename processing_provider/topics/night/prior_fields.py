"""The fields that `prior` writes and `bihl` reads back."""

from dataclasses import fields

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.prior import Prior
from ....algorithms.residents.households.homes import Homes
from ....algorithms.residents.households.surroundings import Surroundings
from ...io.writing.output import Column

# In the order of Surroundings' fields.
SURROUNDINGS = ("n_poi", "n_stops", "loc_class", "loc_ring", "grid_cell", "grid_count")
MEAN, SD = "prior_mean", "prior_sd"
SHAPEFILE_NAME = 10  # characters


def prior_columns(homes: Homes, prior: Prior, around: Surroundings) -> list[Column]:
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


def remembered_fields(layer: Layer, fact: str) -> list[str]:
    """The fields that `prior` was given, under the shorter names that a Shapefile has since given them."""
    return [
        name[:SHAPEFILE_NAME] if name not in layer.fields and name[:SHAPEFILE_NAME] in layer.fields else name
        for name in layer.facts.get(fact, "").splitlines()
    ]


def read_prior_columns(layer: Layer) -> tuple[Floats, Floats, Surroundings]:
    missing = [name for name in (MEAN, SD, *SURROUNDINGS) if name not in layer.fields]
    if missing:
        raise InputError(
            tr(
                "Layer '{layer}' has no field '{field}'. Run 'Build the prior' (inhabit:prior) first and give its "
                "result here, or use 'Estimate residents per building', which does every step."
            ).format(layer=layer.name, field=missing[0])
        )
    return layer.numbers(MEAN), layer.numbers(SD), Surroundings(*map(layer.numbers, SURROUNDINGS))
