"""BIHL's first layer (§3.1): pseudo-population, the LightGBM ensemble and its confidence."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from ...core.arrays import Floats, Ints, ratio
from ...core.journal import Journal
from ...core.translation import tr
from ..households.features import Input, choose_inputs, feature_matrix
from ..households.homes import Feature, Homes
from ..households.model import Households, fit_households, household_terms, predict_households
from ..households.residuals import Residuals, earned_trust, report_trust
from .forest import Forest
from .grid import grid_correction, grid_noise, pseudo_population
from .sample import draw_sample
from .settings import BihlSettings, TreeSettings

if TYPE_CHECKING:
    from ...engine.client import Engine


@dataclass(frozen=True, eq=False)
class PriorModel:
    as_published: bool
    use_category: bool
    inputs: tuple[Input, ...]
    coefficients: Mapping[str, float] = field(default_factory=dict)  # of the household model
    grid_noise: float | None = None
    forest: Forest | None = None
    trust: float = 1.0  # the share of the trees' correction that is kept


@dataclass(frozen=True, eq=False)
class Prior:
    """Per home."""

    model: PriorModel
    matrix: Floats
    households: Households
    base: Floats  # the household model, with the grid as far as it is trusted
    grid_trust: Floats  # k
    mean: Floats  # Eq. 3
    sd: Floats

    @property
    def log_moments(self) -> tuple[Floats, Floats]:
        return log_moments(self.mean, self.sd)

    @property
    def confidence(self) -> Floats:
        return confidence(self.log_moments[1])

    def pseudo(self, homes: Homes) -> Floats:
        """M_i, the ensemble's labels. A surveyed home has its count."""
        guess = pseudo_population(homes) if self.model.as_published else self.base * homes.zone_factor(self.base)
        return np.where(np.isnan(homes.survey), guess, homes.survey)


def ensemble_moments(members: Floats) -> tuple[Floats, Floats]:
    """Eq. 3: the mean and standard deviation over K models."""
    return members.mean(axis=1), members.std(axis=1)


def log_moments(mean: Floats, sd: Floats) -> tuple[Floats, Floats]:
    """Eq. 4: μ and σ² of the normal distribution that log(1 + p) follows (Eq. 5)."""
    variance = np.log1p((sd / (1 + mean)) ** 2)
    return np.log1p(mean) - variance / 2, variance


def confidence(log_variance: Floats) -> Floats:
    """w_i of Eq. 11: 1 where the models agree, a half where they differ as much as on average."""
    return 1 / (1 + ratio(log_variance, np.full(1, log_variance.mean())))


def fit_base(homes: Homes, settings: BihlSettings, journal: Journal) -> Prior:
    """The prior before its trees, which needs no engine."""
    inputs = choose_inputs(_features(homes, settings.as_published), settings)
    model = PriorModel(settings.as_published, settings.use_category, inputs)
    matrix = _matrix(homes, model)
    terms = household_terms(homes, inputs, matrix, settings.use_category)
    model = replace(model, coefficients=fit_households(homes, terms, journal))
    households = predict_households(homes, terms, model.coefficients)
    if (homes.cell_count > 0).any() and not settings.as_published:
        model = replace(model, grid_noise=grid_noise(homes, households.people, households.variance))
    return _with_grid(homes, model, matrix, households)


def fit_prior(homes: Homes, settings: BihlSettings, engine: Engine, journal: Journal) -> Prior:
    prior = fit_base(homes, settings, journal.part(0, 0.3))
    random = np.random.default_rng(settings.seed)
    sample = draw_sample(homes, prior.base, settings.sample, settings.trees.members, random)
    surveyed, training = homes.surveyed[sample.surveyed], journal.part(0.3, 0.8)
    if settings.as_published:
        rows = np.union1d(sample.rows, surveyed)
        labels, never = np.log1p(prior.pseudo(homes)[rows]), np.full(len(rows), -1)
        forest = _train(prior.matrix[rows], labels, np.ones(len(rows)), never, settings, engine, training)
        return _with_trees(prior, replace(prior.model, forest=forest))

    # The labels are the pseudo-population over the household model, each weighted by what is known of it.
    left = Residuals.of(homes, prior.base, prior.households.variance)
    matrix = prior.matrix[np.concatenate([sample.rows, surveyed])]
    labels = np.concatenate([left.zone[sample.zone], left.survey[sample.surveyed]])
    weight = np.concatenate([left.zone_precision[sample.zone] * sample.share, left.survey_precision[sample.surveyed]])
    fold = np.concatenate([sample.zone_fold[sample.zone], sample.survey_fold])
    forest = _train(matrix, labels, weight, fold, settings, engine, training)
    unseen = np.where(fold >= 0, forest.predict(matrix)[np.arange(len(fold)), fold], np.nan)
    trust = earned_trust(homes, left, *sample.split(unseen, len(homes.surveyed)))
    report_trust("LightGBM", trust, journal)
    return _with_trees(prior, replace(prior.model, forest=forest, trust=trust))


def apply_prior(homes: Homes, model: PriorModel) -> Prior:
    matrix = _matrix(homes, model)
    terms = household_terms(homes, model.inputs, matrix, model.use_category)
    return _with_trees(_with_grid(homes, model, matrix, predict_households(homes, terms, model.coefficients)), model)


def with_moments(prior: Prior, mean: Floats, sd: Floats, journal: Journal) -> Prior:
    """The prior with the values that a layer holds. Homes without any, such as those added since, keep their own."""
    usable = np.isfinite(mean + sd) & (mean > 0) & (sd >= 0)
    mean, sd = np.where(usable, mean, prior.mean), np.where(usable, sd, prior.sd)
    if prior.model.forest is not None and not np.allclose(mean, prior.mean, rtol=1e-4):
        journal.warn(
            tr(
                "The layer's prior was edited, or made with other settings, so the saved model will not give exactly "
                "this result. Use the same zones, preset and seed in both steps."
            )
        )
    return replace(prior, mean=mean, sd=sd)


def tree_parameters(trees: TreeSettings, rows: int) -> dict[str, object]:
    """For LightGBM. Without subsampling, five seeds would give five equal models."""
    return {
        "num_leaves": trees.leaves,
        "learning_rate": trees.learning_rate,
        "bagging_fraction": trees.row_share if rows > 20 else 1.0,
        "bagging_freq": 1,
        "feature_fraction": trees.column_share,
        "lambda_l2": trees.ridge,
        "min_data_in_leaf": int(np.clip(rows // 20, 1, 20)),
        "min_data_in_bin": 1,
    }


def _train(
    x: Floats, y: Floats, weight: Floats, fold: Ints, settings: BihlSettings, engine: Engine, journal: Journal
) -> Forest:
    trees = settings.trees
    parameters = tree_parameters(trees, len(y))
    job = {"members": trees.members, "rounds": trees.rounds, "seed": settings.seed, "parameters": parameters}
    return Forest(**engine.run("trees", {"x": x, "y": y, "weight": weight, "fold": fold}, job, journal)[0])


def _features(homes: Homes, as_published: bool) -> Mapping[str, Feature]:
    """The grid is a feature only as published. Otherwise an untrusted grid would get back in this way."""
    return {**homes.features, "phones": homes.cell_count} if as_published else homes.features


def _matrix(homes: Homes, model: PriorModel) -> Floats:
    return feature_matrix(replace(homes, features=_features(homes, model.as_published)), model.inputs)


def _with_grid(homes: Homes, model: PriorModel, matrix: Floats, households: Households) -> Prior:
    base, trust = households.people, np.zeros(len(homes))
    if model.grid_noise is not None and (homes.cell_count > 0).any():
        factor, trust = grid_correction(homes, base * homes.zone_factor(base), households.variance, model.grid_noise)
        base = base * factor
    return Prior(model, matrix, households, base, trust, base, np.zeros(len(homes)))


def _with_trees(prior: Prior, model: PriorModel) -> Prior:
    if model.forest is None:
        return prior
    output = np.clip(model.forest.predict(prior.matrix), -30, 30)
    members = (
        np.maximum(np.expm1(output), 0) if model.as_published else prior.base[:, None] * np.exp(model.trust * output)
    )
    mean, sd = ensemble_moments(members)
    return replace(prior, model=model, mean=mean, sd=sd)
