"""How far estimates lie from reference counts: BIHL Eq. 14 to 16 and the measures of its Table 8."""

from dataclasses import dataclass, fields

import numpy as np
from scipy.special import stdtrit

from ..core.arrays import Floats, Ints, Mask, group_sum, ratio


@dataclass(frozen=True, eq=False)
class Metrics:
    """One value per group; NaN where a measure is not defined."""

    n: Floats
    reference: Floats
    estimate: Floats
    mae: Floats
    mae_low: Floats
    mae_high: Floats
    mape: Floats
    smape: Floats
    rmse: Floats
    r2: Floats
    r: Floats
    mbe: Floats
    misplaced: Floats
    coverage: Floats

    def columns(self) -> dict[str, Floats]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


def margin_of_mean(variance: Floats, n: Floats) -> Floats:
    """Half the 95% confidence interval of a mean of `n` values, by Student's t. `variance` is over n, not n - 1."""
    return stdtrit(np.maximum(n - 1, 1), 0.975) * np.sqrt(ratio(variance, n - 1, np.nan))


def measure(
    estimate: Floats,
    reference: Floats,
    group: Ints | None = None,
    groups: int = 1,
    inside_interval: Floats | None = None,
) -> Metrics:
    """Pairs with a missing side are left out. `inside_interval` is 1, 0, or NaN for a unit without an interval."""
    known = np.isfinite(estimate) & np.isfinite(reference)
    f, y = estimate[known], reference[known]
    member = np.zeros(len(y), int) if group is None else group[known]
    inside = np.full(len(y), np.nan) if inside_interval is None else inside_interval[known]

    def total(values: Floats) -> Floats:
        return group_sum(values, member, groups)

    def mean(values: Floats, among: Mask | None = None) -> Floats:
        if among is None:
            return ratio(total(values), n, np.nan)
        return ratio(total(np.where(among, values, 0)), total(among), np.nan)

    def deviation(values: Floats) -> Floats:
        # Rounding must not make a constant look as if it varied.
        difference = values - mean(values)[member]
        return np.where(np.abs(difference) > 1e-12 * np.abs(values), difference, 0)

    n, error = total(np.ones(len(y))), f - y
    absolute, dy, df = np.abs(error), deviation(y), deviation(f)
    mae = mean(absolute)  # Eq. 14
    margin = margin_of_mean(mean(deviation(absolute) ** 2), n)
    return Metrics(
        n=n,
        reference=total(y),
        estimate=total(f),
        mae=mae,
        mae_low=np.maximum(mae - margin, 0),
        mae_high=mae + margin,
        mape=100 * mean(ratio(absolute, y), y > 0),  # Eq. 15, which an empty unit would divide by zero
        smape=100 * mean(ratio(2 * absolute, np.abs(y) + np.abs(f))),  # Eq. 16; 0 against 0 is no error
        rmse=np.sqrt(mean(error**2)),
        r2=1 - ratio(total(error**2), total(dy**2), np.nan),
        r=ratio(total(dy * df), np.sqrt(total(dy**2) * total(df**2)), np.nan),
        mbe=mean(error),
        misplaced=ratio(total(absolute), 2 * total(y), np.nan),
        coverage=mean(inside, np.isfinite(inside)),
    )
