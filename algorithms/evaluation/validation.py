"""Scores matched estimates against reference counts: overall, by hour and by group."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Ints, Mask, Texts, ratio
from ..core.errors import InputError
from ..core.journal import Chart, Journal, Table
from ..core.translation import tr
from ..exposure.interval import BuildingIntervals, interval_of_sums
from .matching import Matching
from .metrics import measure
from .settings import metric_labels

MOST_GROUPS = 10_000
# Totals that differ by more than this factor are probably in different units.
TOTALS_APART = 1.25
FEWEST_EXACT = 3


@dataclass(frozen=True, eq=False)
class Pairs:
    """(fields, units), with one field or one for each hour."""

    names: list[str]
    estimate: Floats
    reference: Floats
    coverage: Floats  # per unit
    inside_interval: Floats  # 1, 0 or NaN


@dataclass(frozen=True, eq=False)
class Scores:
    """One row per field and group. The first pools everything; "" stands for "all"."""

    field: Texts
    group: Texts
    metrics: dict[str, Floats]


def pair_up(
    matching: Matching,
    estimates: Mapping[str, Floats],
    references: Mapping[str, Floats],
    interval: tuple[Floats, Floats] | None,
    to_reference_total: bool,
    journal: Journal,
) -> Pairs:
    """`estimates` are per source, `references` per reference feature under the same keys, `interval` per unit."""
    estimate = np.array([matching.estimate(values) for values in estimates.values()])
    reference = np.array([matching.reference(references[name]) for name in estimates])
    both = np.isfinite(estimate + reference)
    if not both.any():
        raise InputError(
            tr("No reference count has an estimate to compare with. Check the fields, and that the layers overlap.")
        )
    scale = ratio(reference.sum(axis=1, where=both), estimate.sum(axis=1, where=both), 1.0)[:, None]
    if to_reference_total:
        journal.assume(tr("The estimate was scaled to the reference total, so only its distribution is judged."))
    else:
        if not 1 / TOTALS_APART <= np.median(scale) <= TOTALS_APART:
            journal.warn(
                tr(
                    "The reference total is {factor:.3g} times the estimated one. Check that both cover the same "
                    "ground. If it counts something else, such as dwellings, choose to scale the estimate to it."
                ).format(factor=np.median(scale))
            )
        scale = np.ones_like(scale)

    exact = np.isclose(estimate, reference)[both & (reference > 0)]
    if len(exact) >= FEWEST_EXACT and exact.mean() > 0.9:
        journal.warn(
            tr("The estimate equals the reference. If it was made from these counts, the scores prove nothing.")
        )

    inside = np.full(estimate.shape, np.nan)
    if interval:
        low, high = scale * interval[0], scale * interval[1]
        # A shed that is rightly given nobody would flatter the interval.
        tested = np.isfinite(low + high) & ((high > 0) | (reference > 0))
        slack = 1e-6 * np.maximum(high, 1)
        inside = np.where(tested, (reference >= low - slack) & (reference <= high + slack), np.nan)
    coverage = matching.coverage(next(iter(estimates.values())))
    _say_what_is_left_out(matching, next(iter(references.values())), both[0], coverage, journal)
    return Pairs(list(estimates), estimate * scale, reference, coverage, inside)


def unit_intervals(matching: Matching, estimate: Floats, own: BuildingIntervals, xy: Floats) -> tuple[Floats, Floats]:
    """A unit of one building has that building's interval."""
    weights = matching.weights
    single = np.diff(weights.indptr) == 1
    low, high = (np.nan, np.nan) if single.all() else interval_of_sums(weights, estimate, own, xy)
    return np.where(single, weights @ own.low, low), np.where(single, weights @ own.high, high)


def score(pairs: Pairs, matching: Matching, groups: pd.Categorical | None, journal: Journal) -> Scores:
    """`groups` is per reference feature."""
    units = pairs.estimate.shape[1]
    splits: list[tuple[Ints, list[str]]] = [(np.zeros(units, int), [""])]
    if groups is not None:
        splits.append(_groups_of_units(groups, matching, np.isfinite(pairs.estimate + pairs.reference).any(axis=0)))
    periods = [("", slice(None))]
    if len(pairs.names) > 1:
        periods += [(name, slice(row, row + 1)) for row, name in enumerate(pairs.names)]

    fields, labels, parts = [], [], []
    for member, names in splits:
        for field, rows in periods:
            journal.check()
            estimate, reference, inside = pairs.estimate[rows], pairs.reference[rows], pairs.inside_interval[rows]
            each = np.tile(member, len(estimate))
            parts.append(measure(estimate.ravel(), reference.ravel(), each, len(names), inside.ravel()).columns())
            if len(estimate) > 1:
                parts[-1] |= _interval_over_units(np.abs(estimate - reference), parts[-1]["mae"], member)
            fields += [field] * len(names)
            labels += names
    metrics = {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}
    scores = Scores(np.array(fields, dtype=object), np.array(labels, dtype=object), metrics)
    _show(pairs, scores, journal)
    return scores


def _interval_over_units(errors: Floats, mae: Floats, group: Ints) -> dict[str, Floats]:
    """A unit's hours err together, so the pooled MAE is only as sure as the number of units makes it."""
    each = mean_over_hours(errors)
    by_unit = measure(each, np.zeros(len(each)), group, len(mae))
    margin = by_unit.mae_high - by_unit.mae
    return {"mae_low": np.maximum(mae - margin, 0), "mae_high": mae + margin}


def mean_over_hours(values: Floats) -> Floats:
    return ratio(np.nansum(values, axis=0), np.isfinite(values).sum(axis=0), np.nan)


def _groups_of_units(groups: pd.Categorical, matching: Matching, compared: Mask) -> tuple[Ints, list[str]]:
    codes, rows = np.zeros(len(compared), int), np.flatnonzero(matching.unit >= 0)[::-1]
    codes[matching.unit[rows]] = groups.codes[rows]
    names, position = np.unique(np.asarray(groups.categories)[codes[compared]], return_inverse=True)
    if len(names) > MOST_GROUPS:
        raise InputError(
            tr("The field to group by has {n:,} values, and the limit is {limit:,}. Choose another.").format(
                n=len(names), limit=MOST_GROUPS
            )
        )
    codes[compared] = position
    return codes * compared, [name or tr("(no value)") for name in names]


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
