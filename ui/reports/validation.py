"""What `validate` says of its scores."""

import numpy as np

from ...algorithms.core.arrays import Floats, Mask
from ...algorithms.core.journal import Chart, Journal, Table
from ...algorithms.core.translation import tr
from ...algorithms.evaluation.matching import Matching
from ...algorithms.evaluation.settings import metric_labels
from ...algorithms.evaluation.validation import Pairs, Scores

# Totals that differ by more than this factor are probably in different units.
TOTALS_APART = 1.25
FEWEST_EXACT = 3


def report_validation(matching: Matching, counts: Floats, pairs: Pairs, scores: Scores, journal: Journal) -> None:
    """`counts` are those of the reference features."""
    if pairs.scaled:
        journal.assume(tr("The estimate was scaled to the reference total, so only its distribution is judged."))
    elif not 1 / TOTALS_APART <= pairs.totals_ratio <= TOTALS_APART:
        journal.warn(
            tr(
                "The reference total is {factor:.3g} times the estimated one. Check that both cover the same "
                "ground. If it counts something else, such as dwellings, choose to scale the estimate to it."
            ).format(factor=pairs.totals_ratio)
        )
    both = np.isfinite(pairs.estimate + pairs.reference)
    exact = np.isclose(pairs.estimate, pairs.reference)[both & (pairs.reference > 0)]
    if len(exact) >= FEWEST_EXACT and exact.mean() > 0.9:
        journal.warn(
            tr("The estimate equals the reference. If it was made from these counts, the scores prove nothing.")
        )
    _say_what_is_left_out(matching, counts, both[0], pairs.coverage, journal)
    _show(pairs, scores, journal)


def _say_what_is_left_out(
    matching: Matching, counts: Floats, compared: Mask, coverage: Floats, journal: Journal
) -> None:
    counted, used = np.isfinite(counts), matching.per_feature(compared) == 1
    journal.info(
        tr("{used:,} of the {counted:,} reference features with a count were compared.").format(
            used=used.sum(), counted=counted.sum()
        )
    )
    if counts[lost := counted & ~used].any():
        journal.warn(
            tr("Reference features without an estimate are left out: {n:,}, with {people:,.0f} people.").format(
                n=lost.sum(), people=counts[lost].sum()
            )
        )
    if partly := (compared & (coverage < 0.95) & (matching.empty == 0)).sum():
        journal.warn(
            tr(
                "Reference features with an estimate for only a part: {n:,}. Theirs may be too low; the residual "
                "layer's field 'covered' gives the share."
            ).format(n=partly)
        )


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 6) + 0.0:.3g}"


def _show(pairs: Pairs, scores: Scores, journal: Journal) -> None:
    labels, metrics = metric_labels(), scores.metrics
    overall = [(labels[key], float(values[0])) for key, values in metrics.items()]
    main = ("mae", "mape", "rmse", "r2", "mbe", "misplaced", "coverage")
    journal.info("; ".join(f"{labels[k]} {_rounded(metrics[k][0])}" for k in main if np.isfinite(metrics[k][0])) + ".")
    caption = tr("MAPE leaves out units with a reference of 0. MBE is the estimate minus the reference.")
    journal.show(Table(tr("The estimate against the reference"), [tr("Measure"), tr("Value")], overall, caption))
    shown = ("n", "mae", "mape", "smape", "rmse", "r2", "r", "mbe", "misplaced")
    by_hour, by_group = (scores.field != "") & (scores.group == ""), (scores.field == "") & (scores.group != "")
    for title, heading, names, chosen in (
        (tr("By hour"), tr("Hour"), scores.field, by_hour),
        (tr("By group"), tr("Group"), scores.group, by_group),
    ):
        if chosen.any():
            rows = list(zip(names[chosen], *(metrics[key][chosen] for key in shown), strict=True))
            journal.show(Table(title, [heading, *(labels[key] for key in shown)], rows))
    journal.show(
        Chart(
            tr("Each unit"),
            "scatter",
            pairs.reference.mean(axis=0),
            {tr("Estimate"): pairs.estimate.mean(axis=0)},
            tr("Reference"),
            tr("Estimate"),
            tr("Means over the hours.") if by_hour.any() else "",
        )
    )
