"""BIHL's Tables 6 to 8 for the user's data, scored only on counts that no method was shown."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Ints, Mask
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.translation import tr
from .contenders import Contenders
from .metrics import margin_of_mean, measure

FEWEST_ZONES = 3


@dataclass(frozen=True, eq=False)
class Comparison:
    names: tuple[str, ...]
    held_out: dict[str, Floats]  # per zone; NaN for a zone that cannot be scored
    # By "zones" and "survey", then by measure, with one value per name.
    scores: dict[str, dict[str, Floats]]
    folds: int  # 0 where the zones are too few
    losses: dict[str, Floats]  # each network's total loss by epoch, in the last round
    surveyed: dict[str, Floats]  # the counts, as "survey", and each method's estimates of them


def compare_methods(contenders: Contenders, survey: Floats | None, folds: int, journal: Journal) -> Comparison:
    census, names = contenders.homes.census, contenders.names
    fold = assign_folds(contenders.homes.counted, folds, contenders.bihl.seed)
    folds, scored = int(fold.max()) + 1, fold >= 0
    if scored.sum() < FEWEST_ZONES:
        if survey is None or not scored.any():
            raise InputError(too_few_zones(contenders))
        folds = 0
    rounds = folds + (survey is not None)
    held_out, scores = {name: np.full(len(census), np.nan) for name in names}, {}
    losses: dict[str, Floats] = {}
    surveyed: dict[str, Floats] = {}
    for turn in range(folds):
        totals, losses = contenders.zone_totals(fold == turn, journal.part(turn / rounds, (turn + 1) / rounds))
        for name in names:
            held_out[name][fold == turn] = totals[name][fold == turn]
    if folds:
        scores["zones"] = score_methods(held_out, census)
    if survey is not None:
        found = contenders.residents(journal.part(folds / rounds, 1))
        known = np.flatnonzero(np.isfinite(survey))
        surveyed = {"survey": survey[known]} | {name: found[name][known] for name in names}
        scores["survey"] = score_methods({name: surveyed[name] for name in names}, survey[known])
    return Comparison(names, held_out, scores, folds, losses, surveyed)


def too_few_zones(contenders: Contenders) -> str:
    return tr(
        "Layer '{layer}' has too few zones with people and homes to hold any out: {n}, and it takes {least}. "
        "Only a survey can score the methods."
    ).format(layer=contenders.census.zones.name, n=contenders.homes.counted.sum(), least=FEWEST_ZONES)


def assign_folds(scored: Mask, folds: int, seed: int) -> Ints:
    """Each zone's round; -1 for one that is not scored."""
    fold = np.full(len(scored), -1)
    fold[scored] = np.random.default_rng(seed).permutation(scored.sum()) % folds
    return fold


def score_methods(estimates: Mapping[str, Floats], counts: Floats) -> dict[str, Floats]:
    """The usual measures, and each method's MAE minus BIHL's with the 95% margin of that paired difference."""
    table = np.array(list(estimates.values()))
    shared = np.isfinite(table + counts).all(axis=0)
    table, counts = table[:, shared], counts[shared]
    method = np.repeat(np.arange(len(table)), len(counts))
    scores = measure(table.ravel(), np.tile(counts, len(table)), method, len(table)).columns()
    del scores["coverage"]
    worse = np.abs(table - counts) - np.abs(estimates["bihl"][shared] - counts)
    return scores | {"vs_bihl": worse.mean(axis=1), "vs_margin": margin_of_mean(worse.var(axis=1), scores["n"])}
