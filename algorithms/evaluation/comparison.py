"""BIHL's Tables 6 to 8 for the user's data, scored only on counts that no method was shown."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Ints, Mask
from ..core.errors import InputError
from ..core.journal import Chart, Journal, Table
from ..core.translation import tr
from .contenders import Contenders
from .metrics import margin_of_mean, measure
from .settings import ABLATIONS, METHODS, comparison_labels, method_labels

FEWEST_ZONES = 3
ENOUGH_ZONES = 20
_BASELINE = "floor_area"


@dataclass(frozen=True, eq=False)
class Comparison:
    names: tuple[str, ...]
    held_out: dict[str, Floats]  # per zone; NaN for a zone that cannot be scored
    # By "zones" and "survey", then by measure, with one value per name.
    scores: dict[str, dict[str, Floats]]


def compare_methods(contenders: Contenders, survey: Floats | None, folds: int, journal: Journal) -> Comparison:
    census, names = contenders.homes.census, contenders.names
    fold = assign_folds(contenders.homes.counted, folds, contenders.bihl.seed)
    folds, scored = int(fold.max()) + 1, fold >= 0
    if scored.sum() >= FEWEST_ZONES:
        journal.info(
            tr("{n:,} zones with people and homes are held out in {folds} rounds.").format(n=scored.sum(), folds=folds)
        )
    else:
        too_few = tr(
            "Layer '{layer}' has too few zones with people and homes to hold any out: {n}, and it takes {least}. "
            "Only a survey can score the methods."
        ).format(layer=contenders.census.zones.name, n=scored.sum(), least=FEWEST_ZONES)
        if survey is None or not scored.any():
            raise InputError(too_few)
        journal.warn(too_few)
        folds = 0
    rounds = folds + (survey is not None)
    held_out, scores = {name: np.full(len(census), np.nan) for name in names}, {}
    for turn in range(folds):
        totals, losses = contenders.zone_totals(fold == turn, journal.part(turn / rounds, (turn + 1) / rounds))
        for name in names:
            held_out[name][fold == turn] = totals[name][fold == turn]
    if folds:
        scores["zones"] = score_methods(held_out, census)
        _show_zones(names, scores["zones"], held_out, census, journal)
        if contenders.ablations:
            _show_losses(losses, journal)
    if survey is not None:
        found = contenders.residents(journal.part(folds / rounds, 1))
        known = np.flatnonzero(np.isfinite(survey))
        residents = {name: found[name][known] for name in names}
        scores["survey"] = score_methods(residents, survey[known])
        _show_survey(names, scores["survey"], residents, survey[known], journal)
    return Comparison(names, held_out, scores)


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


def _verdict(where: str, names: tuple[str, ...], scores: Mapping[str, Floats], journal: Journal) -> None:
    labels, gap, margin = method_labels(), scores["vs_bihl"], scores["vs_margin"]
    ranked = [position for position in np.argsort(scores["mae"], kind="stable") if names[position] in METHODS]
    errors = ", ".join(f"{labels[names[position]]} {scores['mae'][position]:,.2f}" for position in ranked)

    def listed(chosen: Mask) -> str:
        return "; ".join(labels[name] for name in np.array(names)[chosen]) or tr("none")

    journal.info(tr("{where}, MAE from best to worst: {errors}.").format(where=where, errors=errors))
    journal.info(
        tr("Clearly better than BIHL there: {better}. Clearly worse: {worse}. The other gaps may be chance.").format(
            better=listed(gap < -margin), worse=listed(gap > margin)
        )
    )


def _table(
    title: str,
    shown: tuple[str, ...],
    keys: tuple[str, ...],
    names: tuple[str, ...],
    scores: Mapping[str, Floats],
    caption: str,
) -> Table:
    labels, keys = method_labels(), (*keys, "vs_bihl", "vs_margin")
    rows = [[labels[name], *(float(scores[key][names.index(name)]) for key in keys)] for name in shown]
    return Table(title, [tr("Method"), *(comparison_labels()[key] for key in keys)], rows, caption)


def _scatter(title: str, estimates: Mapping[str, Floats], counts: Floats, x_label: str) -> Chart:
    series = {method_labels()[name]: estimates[name] for name in (_BASELINE, "bihl")}
    return Chart(title, "scatter", counts, series, x_label, tr("Estimate"))


def _show_zones(
    names: tuple[str, ...],
    scores: Mapping[str, Floats],
    held_out: Mapping[str, Floats],
    census: Floats,
    journal: Journal,
) -> None:
    _verdict(tr("Held-out zones"), names, scores, journal)
    if (zones := scores["n"][0]) < ENOUGH_ZONES:
        journal.warn(tr("With only {n:.0f} zones, the order of the methods is largely chance.").format(n=zones))
    keys = ("mae", "mape", "smape", "r2")
    caption = tr(
        "Totals before rescaling, for zones whose counts the method had not seen. They test the level between zones, "
        "not the share of each building within one."
    )
    journal.show(_table(tr("Methods on held-out zones (Table 7)"), METHODS, keys, names, scores, caption))
    if ABLATIONS[0] in names:
        caption = tr("BIHL with one part taken away. A part helps if the MAE rises by more than the margin without it.")
        journal.show(_table(tr("Ablations (Table 6)"), ("bihl", *ABLATIONS), keys, names, scores, caption))
    journal.show(_scatter(tr("Held-out zones"), held_out, census, tr("Census")))


def _show_losses(losses: Mapping[str, Floats], journal: Journal) -> None:
    """Early stopping ends the two runs at different epochs."""
    epochs = np.arange(max(len(losses["bihl"]), len(losses["const_lam"])))
    series = {
        method_labels()[name]: np.append(losses[name], np.full(len(epochs) - len(losses[name]), np.nan))
        for name in ("bihl", "const_lam")
    }
    if len(epochs):
        title = tr("Training with a rising and a constant λ (Figure 6)")
        journal.show(Chart(title, "line", epochs + 1, series, tr("Epoch"), tr("Total loss"), tr("The last round.")))


def _show_survey(
    names: tuple[str, ...],
    scores: Mapping[str, Floats],
    residents: Mapping[str, Floats],
    survey: Floats,
    journal: Journal,
) -> None:
    _verdict(tr("Surveyed buildings"), names, scores, journal)
    keys = ("r2", "mbe", "mae", "mae_low", "mae_high")
    caption = tr("Final estimates for {n:,.0f} surveyed buildings, whose counts no method saw.")
    title = tr("Methods on the survey (Table 8)")
    journal.show(_table(title, names, keys, names, scores, caption.format(n=scores["n"][0])))
    journal.show(_scatter(tr("Surveyed buildings"), residents, survey, tr("Survey")))
