"""Scores matched estimates against reference counts: overall, by hour and by group."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.arrays import Floats, Ints, Mask, Texts, ratio
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.translation import tr
from ..exposure.interval import BuildingIntervals, interval_of_sums
from .matching import Matching
from .metrics import measure

MOST_GROUPS = 10_000


@dataclass(frozen=True, eq=False)
class Pairs:
    """(fields, units), with one field or one for each hour."""

    names: list[str]
    estimate: Floats
    reference: Floats
    coverage: Floats  # per unit
    inside_interval: Floats  # 1, 0 or NaN
    totals_ratio: float  # the reference's over the estimate's
    scaled: bool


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
    apart, scale = float(np.median(scale)), scale if to_reference_total else np.ones_like(scale)
    inside = np.full(estimate.shape, np.nan)
    if interval:
        low, high = scale * interval[0], scale * interval[1]
        # A shed that is rightly given nobody would flatter the interval.
        tested = np.isfinite(low + high) & ((high > 0) | (reference > 0))
        slack = 1e-6 * np.maximum(high, 1)
        inside = np.where(tested, (reference >= low - slack) & (reference <= high + slack), np.nan)
    coverage = matching.coverage(next(iter(estimates.values())))
    return Pairs(list(estimates), estimate * scale, reference, coverage, inside, apart, to_reference_total)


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
    return Scores(np.array(fields, dtype=object), np.array(labels, dtype=object), metrics)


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
