"""The verdicts, tables and figures of a comparison of methods."""

from collections.abc import Mapping

import numpy as np

from ....algorithms.core.arrays import Floats, Mask
from ....algorithms.core.journal import Chart, Journal, Table
from ....algorithms.core.translation import tr
from ....algorithms.evaluation.comparison import Comparison, too_few_zones
from ....algorithms.evaluation.contenders import Contenders
from ....algorithms.evaluation.settings import ABLATIONS, METHODS, comparison_labels, method_labels

ENOUGH_ZONES = 20
_BASELINE = "floor_area"


def report_comparison(found: Comparison, contenders: Contenders, journal: Journal) -> None:
    if found.folds:
        text = tr("{n:,} zones with people and homes are held out in {folds} rounds.")
        journal.info(text.format(n=contenders.homes.counted.sum(), folds=found.folds))
        _show_zones(found.names, found.scores["zones"], found.held_out, contenders.homes.census, journal)
        if contenders.ablations:
            _show_losses(found.losses, journal)
    else:
        journal.warn(too_few_zones(contenders))
    if found.surveyed:
        _show_survey(found.names, found.scores["survey"], found.surveyed, found.surveyed["survey"], journal)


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
