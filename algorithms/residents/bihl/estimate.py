"""The whole of BIHL: from homes to a fitted model, and from its prediction to residents that match the census."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ...buildings.stock import Stock
from ...core.arrays import Floats, of_group
from ...core.journal import Journal
from ..census.census import Census, NightEstimate
from ..census.totals import rescale
from ..floor_area import finish, usual_doubt
from ..households.calibration import Spread, calibrate
from ..households.homes import Homes
from ..households.local import local_factor
from ..intervals import count_dispersion
from .posterior import Posterior, predict, train_network
from .prior import Prior, PriorModel, apply_prior
from .settings import BihlSettings
from .training_range import Experience, experience_of

if TYPE_CHECKING:
    from ...engine.client import Engine


@dataclass(frozen=True, eq=False)
class Model:
    """All that prediction needs."""

    prior: PriorModel
    posterior: Posterior
    spread: Spread
    experience: Experience
    # Embed(z) by Homes.zone_keys. Recommended leaves it out: rescaling cancels it.
    zone_bias: Mapping[str, float]
    # The settings that made the buildings' types and floors, by parameter name.
    reading: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Fit:
    model: Model
    prior: Prior
    raw: Floats  # people per home, before rescaling
    history: Floats = field(default_factory=lambda: np.empty((0, 4)))


def fit_network(homes: Homes, prior: Prior, settings: BihlSettings, engine: Engine, journal: Journal) -> Fit:
    """Zones whose `homes.census` is NaN are held out, and still predicted."""
    training = train_network(homes, prior, settings, engine, journal)
    spread = calibrate(homes, prior.households, prior.base, _dispersion(homes, prior))
    bias = dict(zip(homes.zone_keys, training.zone_bias.tolist(), strict=True)) if settings.as_published else {}
    model = Model(prior.model, training.posterior, spread, experience_of(homes), bias)
    return Fit(model, prior, _raw(homes, prior, model), training.history)


def apply_model(homes: Homes, model: Model) -> Fit:
    prior = apply_prior(homes, model.prior)
    return Fit(model, prior, _raw(homes, prior, model))


def place(
    homes: Homes, fit: Fit, stock: Stock, census: Census | None, survey: Floats | None, journal: Journal
) -> NightEstimate:
    """Residents with their intervals: rescaled to each zone exactly, or as predicted where there is no census."""
    weight, recommended = np.zeros(len(stock)), not fit.model.prior.as_published
    weight[homes.rows] = fit.raw
    if recommended:
        weight[homes.rows] *= local_factor(homes, fit.raw, fit.prior.households.variance)
    if census is None:
        residents = weight if survey is None else np.where(np.isnan(survey), weight, survey)
    else:
        residents = rescale(weight, stock, census, journal, survey)
    # As published the labels are floor area, so the error is that method's.
    doubt = usual_doubt(stock, residents)
    if recommended:
        doubt = replace(doubt, dispersion=_dispersion(homes, fit.prior))
        doubt.variance[homes.rows] = fit.prior.households.variance
        doubt.width[homes.rows] = fit.model.spread.width(fit.prior.households)
    return finish(residents, homes.by_zone(fit.raw), stock, census, survey, doubt)


def _dispersion(homes: Homes, prior: Prior) -> float:
    """By this census, which may count people where the model's counted dwellings."""
    coefficients = prior.model.coefficients
    per_house = np.exp(coefficients["level"] + coefficients["house"]) * homes.level(prior.households.people)
    return count_dispersion(per_house)


def _raw(homes: Homes, prior: Prior, model: Model) -> Floats:
    bias = np.array([model.zone_bias.get(key, 0.0) for key in homes.zone_keys])
    return predict(prior, model.posterior, of_group(bias, homes.zone, 0.0))
