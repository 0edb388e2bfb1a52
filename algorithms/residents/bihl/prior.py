"""BIHL's first layer (§3.1): the LightGBM ensemble, its log-normal prior and its confidence."""

from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Floats, Ints, ratio
from ...core.journal import Journal
from ...engine.client import Engine
from ..households.features import Input, choose_inputs
from ..households.homes import FIELD_PREFIX, Homes
from ..households.model import HouseholdEstimate
from .correction import Correction
from .forest import Forest
from .pseudo import pseudo_population
from .sample import draw_sample
from .settings import BihlSettings, TreeSettings

PAPER_FEATURES = ("area", "poi", "stops", "type", "location", "ring", "phones")


@dataclass(frozen=True, eq=False)
class Ensemble:
    forest: Forest
    trust: float = 1.0  # the share of the trees' correction that is kept


@dataclass(frozen=True, eq=False)
class Prior:
    """Per home."""

    as_published: bool
    base: HouseholdEstimate
    mean: Floats  # Eq. 3
    sd: Floats
    ensemble: Ensemble | None = None

    @property
    def log_moments(self) -> tuple[Floats, Floats]:
        return log_moments(self.mean, self.sd)

    @property
    def confidence(self) -> Floats:
        return confidence(self.log_moments[1])

    def pseudo(self, homes: Homes) -> Floats:
        """M_i, the ensemble's labels. A surveyed home has its count."""
        people = self.base.people
        guess = pseudo_population(homes) if self.as_published else people * homes.zone_factor(people)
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


def learner_inputs(homes: Homes, settings: BihlSettings) -> tuple[Input, ...]:
    """§2.2.4. The grid is a feature only as published: otherwise an untrusted grid would get back in this way."""
    left_out = ["location", "ring"] * (not settings.use_location) + ["type"] * (not settings.use_category)
    if settings.as_published:
        left_out += [name for name in homes.features if not name.startswith((*PAPER_FEATURES, FIELD_PREFIX))]
    else:
        left_out.append("phones")
    return choose_inputs({name: values for name, values in homes.features.items() if name not in left_out})


def fit_prior(homes: Homes, base: HouseholdEstimate, settings: BihlSettings, engine: Engine, journal: Journal) -> Prior:
    sample = draw_sample(
        homes, base.people, settings.sample, settings.trees.members, np.random.default_rng(settings.seed)
    )

    def train(rows: Ints, labels: Floats, weight: Floats, fold: Ints) -> Forest:
        arrays = {"x": base.matrix[rows], "y": labels, "weight": weight, "fold": fold}
        return Forest(**engine.run("trees", arrays, tree_job(settings.trees, len(rows), settings.seed), journal)[0])

    if settings.as_published:
        rows = np.union1d(sample.rows, homes.surveyed[sample.surveyed])
        labels = np.log1p(apply_prior(base, None, True).pseudo(homes)[rows])
        return apply_prior(base, Ensemble(train(rows, labels, np.ones(len(rows)), np.full(len(rows), -1))), True)

    correction = Correction.of(homes, base.people, base.households.variance, sample)
    rows, fold = correction.rows, correction.fold
    forest = train(rows, *correction.for_trees(), fold)
    unseen = np.where(fold >= 0, forest.predict(base.matrix[rows])[np.arange(len(fold)), fold], np.nan)
    return apply_prior(base, Ensemble(forest, correction.earned_trust(unseen)), False)


def apply_prior(base: HouseholdEstimate, ensemble: Ensemble | None, as_published: bool) -> Prior:
    """Without an ensemble, the prior is the household stage."""
    if ensemble is None:
        return Prior(as_published, base, base.people, np.zeros(len(base.people)))
    output = np.clip(ensemble.forest.predict(base.matrix), -30, 30)
    members = (
        np.maximum(np.expm1(output), 0) if as_published else base.people[:, None] * np.exp(ensemble.trust * output)
    )
    return Prior(as_published, base, *ensemble_moments(members), ensemble)


def with_moments(prior: Prior, mean: Floats, sd: Floats) -> Prior:
    """The prior with the values that a layer holds. Homes without any, such as those added since, keep their own."""
    usable = np.isfinite(mean + sd) & (mean > 0) & (sd >= 0)
    return replace(prior, mean=np.where(usable, mean, prior.mean), sd=np.where(usable, sd, prior.sd))


def tree_job(trees: TreeSettings, rows: int, seed: int, **more: object) -> dict[str, object]:
    """For LightGBM. Without subsampling, five seeds would give five equal models."""
    parameters = {
        "num_leaves": trees.leaves,
        "learning_rate": trees.learning_rate,
        "bagging_fraction": trees.row_share if rows > 20 else 1.0,
        "bagging_freq": 1,
        "feature_fraction": trees.column_share,
        "lambda_l2": trees.ridge,
        "min_data_in_leaf": int(np.clip(rows // 20, 1, 20)),
        "min_data_in_bin": 1,
    }
    return {"members": trees.members, "rounds": trees.rounds, "seed": seed, "parameters": parameters | more}
