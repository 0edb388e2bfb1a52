"""A trained model: the household stage and BIHL's two learners, from homes to residents that match the census."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..buildings.stock import Stock
from ..core.arrays import Floats
from ..core.journal import Journal
from ..engine.client import Engine
from .bihl.posterior import Posterior, Training, predict, train_network
from .bihl.prior import Ensemble, Prior, apply_prior, learner_inputs
from .bihl.settings import BihlSettings
from .census.census import Census, NightEstimate
from .census.totals import scale_to_census
from .floor_area import area_rule_errors, finish
from .households.calibration import Widths, calibrate, error_variance
from .households.homes import Homes
from .households.local import local_factor
from .households.model import HouseholdEstimate, HouseholdModel, apply_households, fit_households
from .households.terms import starting_terms
from .households.uses import LearnedUse
from .intervals import count_dispersion
from .training_range import TrainingRange, training_range


@dataclass(frozen=True, eq=False)
class Model:
    """All that prediction needs."""

    as_published: bool
    households: HouseholdModel
    widths: Widths
    training_range: TrainingRange
    ensemble: Ensemble | None
    posterior: Posterior | None
    uses: Mapping[str, LearnedUse] = field(default_factory=dict)  # by unrecognised use value
    # How the layers of the training were read, by parameter name.
    reading: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Fit:
    model: Model
    homes: Homes
    prior: Prior
    raw: Floats  # people per home, before rescaling
    training: Training | None = None


def fit_base(homes: Homes, settings: BihlSettings, journal: Journal) -> HouseholdEstimate:
    inputs = learner_inputs(homes, settings)
    start = HouseholdModel(inputs, starting_terms(inputs, settings.use_category))
    return fit_households(homes, start, not settings.as_published, journal)


def fit_network(homes: Homes, prior: Prior, settings: BihlSettings, engine: Engine, journal: Journal) -> Fit:
    return as_fit(homes, prior, *train_network(homes, prior, settings, engine, journal))


def as_fit(homes: Homes, prior: Prior, posterior: Posterior | None = None, training: Training | None = None) -> Fit:
    base = prior.base
    widths = calibrate(homes, base.households, base.people, _dispersion(homes, base))
    model = Model(prior.as_published, base.model, widths, training_range(homes), prior.ensemble, posterior)
    return Fit(model, homes, prior, predict(homes, prior, posterior) if posterior else prior.mean, training)


def apply_model(homes: Homes, model: Model) -> Fit:
    prior = apply_prior(apply_households(homes, model.households), model.ensemble, model.as_published)
    return Fit(model, homes, prior, predict(homes, prior, model.posterior) if model.posterior else prior.mean)


def place(fit: Fit, stock: Stock, census: Census | None, survey: Floats | None) -> NightEstimate:
    """Residents with their intervals: rescaled to each zone exactly, or as predicted where there is no census."""
    homes, households = fit.homes, fit.prior.base.households
    weight, recommended = np.zeros(len(stock)), not fit.model.as_published
    weight[homes.rows] = fit.raw
    if recommended:
        weight[homes.rows] *= local_factor(homes, fit.raw, households)
    if census is None:
        residents = weight if survey is None else np.where(np.isnan(survey), weight, survey)
    else:
        residents = scale_to_census(weight, stock, census, survey)
    # As published the labels are floor area, so the error is that method's.
    errors = area_rule_errors(stock, residents)
    if recommended:
        errors = replace(errors, dispersion=_dispersion(homes, fit.prior.base))
        errors.variance[homes.rows] = error_variance(homes, households, fit.raw, errors.dispersion)
        errors.width[homes.rows] = fit.model.widths.of(households)
    return finish(residents, homes.by_zone(fit.raw), stock, census, survey, errors)


def _dispersion(homes: Homes, base: HouseholdEstimate) -> float:
    """By this census, which may count people where the model's counted dwellings."""
    per_house = np.exp(base.model.coefficient("level") + base.model.coefficient("house"))
    return count_dispersion(per_house * homes.level(base.households.people))
