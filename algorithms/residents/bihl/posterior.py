"""BIHL's second and third layers (§3.2, §3.3): what the network is taught, and its prediction."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

import numpy as np

from ...core.arrays import Floats, of_group, ratio
from ...core.journal import Journal
from ...engine.client import Engine
from ..households.homes import Homes
from .correction import Correction
from .forward import forward
from .prior import Prior
from .sample import Sample, draw_sample
from .settings import BihlSettings

FOLDS = 4  # one of them is held out
HELD_OUT_HOMES = 0.1  # as published, where every zone is in the loss


@dataclass(frozen=True, eq=False)
class Posterior:
    weights: Mapping[str, Floats]
    mean: float  # μ_log and σ_log of Eq. 7
    sd: float
    trust: float  # the share of the network's correction that is kept
    # Embed(z) by Homes.zone_keys. Recommended leaves it out: rescaling cancels it.
    zone_bias: Mapping[str, float]


@dataclass(frozen=True, eq=False)
class Training:
    history: Floats  # per epoch: the micro, macro and watched losses, and λ
    best_epoch: int
    wanted_device: str
    device: str
    reason: str  # why that device


def predict(homes: Homes, prior: Prior, posterior: Posterior) -> Floats:
    """People per home before rescaling: Eq. 6 and 8, or the prior times the network's trusted correction."""
    output = forward(posterior.weights, prior.base.matrix)
    if not prior.as_published:
        return prior.mean * np.exp(np.clip(posterior.trust * posterior.sd * output, -3, 3))
    bias = of_group(np.array([posterior.zone_bias.get(key, 0.0) for key in homes.zone_keys]), homes.zone, 0.0)
    return np.maximum(np.expm1(np.minimum(posterior.sd * (output + bias) + posterior.mean, 20)), 0)


def train_network(
    homes: Homes, prior: Prior, settings: BihlSettings, engine: Engine, journal: Journal
) -> tuple[Posterior, Training]:
    """Zones whose `homes.census` is NaN are held out."""
    random, base, published = np.random.default_rng([settings.seed, 1]), prior.base, settings.as_published
    sample = draw_sample(homes, base.people, settings.sample, FOLDS, random)
    correction = Correction.of(homes, prior.mean, base.households.variance, sample)
    data = (
        _targets(homes, prior, sample, random) if published else correction.for_network(base.matrix, prior.confidence)
    )
    # Eq. 7.
    mean, sd = float(data["label"].mean()), max(float(data["label"].std()), 0.1)
    data["label"] = (data["label"] - mean) / sd
    data["offset"] = np.zeros(len(data["x"])) if published else (data["offset"] - mean) / sd
    zones, data["zone"] = np.unique(np.append(data["zone"], len(homes.census)), return_inverse=True)
    zones, data["zone"] = zones[:-1], data["zone"][:-1]
    data["census"], data["zone_held"] = data["census"][zones], data["zone_held"][zones]

    job = asdict(settings.network) | {"mean": mean, "sd": sd, "seed": settings.seed, "device": settings.device}
    job |= {"shift": int(published), "starts_at_offset": not published}
    weights, used = engine.run("network", data, job, journal)
    history, best, bias = weights.pop("history"), int(weights.pop("best_epoch")), weights.pop("zone_bias")
    training = Training(history, best, settings.device, used["device"], used["reason"])
    if published:
        by_key = {homes.zone_keys[zone]: value for zone, value in zip(zones, bias.tolist(), strict=True)}
        return Posterior(weights, mean, sd, 1.0, by_key), training
    unseen = np.where(correction.fold == 0, sd * forward(weights, data["x"]), np.nan)
    return Posterior(weights, mean, sd, correction.earned_trust(unseen), {}), training


def _targets(homes: Homes, prior: Prior, sample: Sample, random: np.random.Generator) -> dict[str, Floats]:
    """Eq. 11's soft labels for the homes, and every zone's census for Eq. 13."""
    rows, people = np.union1d(sample.rows, homes.surveyed), prior.base.people
    survey, drawn = homes.survey[rows], np.isin(rows, sample.rows)
    expansion = np.zeros(len(rows))
    expansion[drawn] = ratio(sample.share * homes.by_zone(people)[sample.zone], people[sample.rows])
    return {
        "x": prior.base.matrix[rows],
        "label": np.where(np.isnan(survey), prior.log_moments[0][rows], np.log1p(survey)),
        "weight": np.where(np.isnan(survey), prior.confidence[rows], 1.0),
        "held": random.permutation(len(rows)) < int(HELD_OUT_HOMES * len(rows)),
        "zone": np.where(drawn, homes.zone[rows], len(homes.census)),
        "expansion": expansion,
        "census": homes.census,
        "zone_held": np.zeros(len(homes.census), dtype=bool),
    }
