"""BIHL's second and third layers (§3.2, §3.3): what the network is taught, and its prediction."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ...core.arrays import Floats, of_group, ratio
from ...core.journal import Journal
from ...core.translation import tr
from ..households.homes import Homes
from ..households.residuals import Residuals, earned_trust, report_trust
from .forward import forward
from .prior import Prior
from .sample import Sample, draw_sample
from .settings import BihlSettings

if TYPE_CHECKING:
    from ...engine.client import Engine

FOLDS = 4  # one of them is held out
HELD_OUT_HOMES = 0.1  # as published, where every zone is in the loss
# A survey of this size weighs as much in the micro loss as all of the prior's labels.
SURVEY_PARITY = 100
# Eq. 13 is unbounded, so one miscounted zone would take the whole gradient.
LARGEST_LOG_GAP = 0.7


@dataclass(frozen=True, eq=False)
class Posterior:
    weights: Mapping[str, Floats]
    mean: float  # μ_log and σ_log of Eq. 7
    sd: float
    trust: float  # the share of the network's correction that is kept


@dataclass(frozen=True, eq=False)
class Training:
    posterior: Posterior
    zone_bias: Floats  # Embed(z), per zone
    history: Floats  # per epoch: the micro, macro and watched losses, and λ


def predict(prior: Prior, posterior: Posterior, bias: Floats) -> Floats:
    """People per home before rescaling: Eq. 6 and 8, or the prior times the network's trusted correction."""
    output = forward(posterior.weights, prior.matrix)
    if prior.model.as_published:
        return np.maximum(np.expm1(np.minimum(posterior.sd * (output + bias) + posterior.mean, 20)), 0)
    return prior.mean * np.exp(np.clip(posterior.trust * posterior.sd * output, -3, 3))


def train_network(homes: Homes, prior: Prior, settings: BihlSettings, engine: Engine, journal: Journal) -> Training:
    random = np.random.default_rng([settings.seed, 1])
    sample = draw_sample(homes, prior.base, settings.sample, FOLDS, random)
    left = Residuals.of(homes, prior.mean, prior.households.variance)
    lesson = (
        _published(homes, prior, sample, random) if settings.as_published else _corrective(homes, prior, sample, left)
    )
    # Eq. 7.
    mean, sd = float(lesson["label"].mean()), max(float(lesson["label"].std()), 0.1)
    lesson["label"] = (lesson["label"] - mean) / sd
    lesson["offset"] = np.zeros(len(lesson["x"])) if settings.as_published else (lesson["offset"] - mean) / sd
    zones, lesson["zone"] = np.unique(np.append(lesson["zone"], len(homes.census)), return_inverse=True)
    zones, lesson["zone"] = zones[:-1], lesson["zone"][:-1]
    lesson["census"], lesson["zone_held"] = lesson["census"][zones], lesson["zone_held"][zones]

    job = asdict(settings.network) | {"mean": mean, "sd": sd, "seed": settings.seed, "device": settings.device}
    job |= {"shift": int(settings.as_published), "starts_at_offset": not settings.as_published}
    weights, used = engine.run("network", lesson, job, journal)
    history, best, zone_bias = weights.pop("history"), int(weights.pop("best_epoch")), np.zeros(len(homes.census))
    zone_bias[zones] = weights.pop("zone_bias")
    report_device(used["device"], used["reason"], settings.device, journal)
    journal.info(tr("The network trained for {n} epochs, and epoch {best} is kept.").format(n=len(history), best=best))

    posterior = Posterior(weights, mean, sd, 1.0)
    if not settings.as_published:
        held = np.concatenate([sample.zone_fold[sample.zone], sample.survey_fold]) == 0
        unseen = np.where(held, sd * forward(weights, lesson["x"]), np.nan)
        posterior = replace(posterior, trust=earned_trust(homes, left, *sample.split(unseen, len(homes.surveyed))))
        report_trust(tr("Network"), posterior.trust, journal)
    return Training(posterior, zone_bias, history)


def _published(homes: Homes, prior: Prior, sample: Sample, random: np.random.Generator) -> dict[str, Floats]:
    """The ensemble's soft labels for the homes, and every zone's census."""
    rows = np.union1d(sample.rows, homes.surveyed)
    survey, drawn = homes.survey[rows], np.isin(rows, sample.rows)
    expansion = np.zeros(len(rows))
    expansion[drawn] = ratio(sample.share * homes.by_zone(prior.base)[sample.zone], prior.base[sample.rows])
    return {
        "x": prior.matrix[rows],
        "label": np.where(np.isnan(survey), prior.log_moments[0][rows], np.log1p(survey)),
        "weight": np.where(np.isnan(survey), prior.confidence[rows], 1.0),
        "held": random.permutation(len(rows)) < int(HELD_OUT_HOMES * len(rows)),
        "zone": np.where(drawn, homes.zone[rows], len(homes.census)),
        "expansion": expansion,
        "census": homes.census,
        "zone_held": np.zeros(len(homes.census), dtype=bool),
    }


def _corrective(homes: Homes, prior: Prior, sample: Sample, left: Residuals) -> dict[str, Floats]:
    """The prior as offset and as label, so that only the census and the survey pull away from it."""
    surveyed, totals = homes.surveyed[sample.surveyed], homes.by_zone(prior.mean)
    rows, none = np.concatenate([sample.rows, surveyed]), np.zeros(len(surveyed))
    offset, confidence = np.log(np.maximum(prior.mean[rows], 1e-9)), prior.confidence[sample.rows]
    precision = left.survey_precision[sample.surveyed]
    survey_weight = precision * ratio(confidence.sum() * len(surveyed) / SURVEY_PARITY, precision.sum())
    return {
        "x": prior.matrix[rows],
        "offset": offset,
        "label": offset + np.concatenate([np.zeros(len(sample.rows)), left.survey[sample.surveyed]]),
        "weight": np.concatenate([confidence, survey_weight]),
        "held": np.concatenate([np.zeros(len(sample.rows), dtype=bool), sample.survey_fold == 0]),
        "zone": np.concatenate([sample.zone, np.full(len(surveyed), len(homes.census))]),
        "expansion": np.concatenate(
            [ratio(sample.share * of_group(totals, sample.zone), prior.mean[sample.rows]), none]
        ),
        "census": np.maximum(totals, 1e-9) * np.exp(np.clip(left.zone, -LARGEST_LOG_GAP, LARGEST_LOG_GAP)),
        "zone_held": sample.zone_fold == 0,
    }


def report_device(device: str, reason: str, wanted: str, journal: Journal) -> None:
    if reason == "out_of_memory":
        journal.warn(tr("The GPU ran out of memory, so the network was trained again on the CPU."))
    elif reason == "no_gpu" and wanted == "gpu":
        journal.warn(
            tr("No GPU was found, so the CPU is used. A GPU needs a CUDA or MPS build of PyTorch in the engine.")
        )
    elif reason == "small_job":
        journal.info(tr("The job is too small to gain from the GPU."))
    journal.info(tr("Device: {device}.").format(device=f"GPU ({device})" if reason == "gpu" else device))
