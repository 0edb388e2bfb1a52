"""BIHL Table 3: which distribution the pseudo-population follows."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.special import gammaln, log_ndtr, xlogy

from ...core.arrays import Floats

# Shapes are fitted on this many evenly spaced ranks, and then scored on all values.
RANKS = 2_000


@dataclass(frozen=True)
class Distribution:
    name: str
    aic: float
    bic: float


def compare_distributions(pseudo: Floats) -> list[Distribution]:
    """The continuous fits include the Jacobian of log(1 + M), so that all four are on the scale of counts."""
    logs, counts = np.log1p(pseudo), np.round(pseudo)
    if len(pseudo) < 10 or logs.std() < 1e-6:
        return []
    ranks = ((np.arange(min(RANKS, len(logs))) + 0.5) * len(logs) / min(RANKS, len(logs))).astype(int)
    some = np.sort(pseudo)[ranks]
    mean, log_sd, usual = logs.mean(), np.log(logs.std()), max(counts.mean(), 1e-9)

    def negative_binomial(x: Floats, log_size: float) -> float:
        size = np.exp(log_size)
        ways = gammaln(x + size) - gammaln(size) - gammaln(x + 1)
        return float((ways + size * np.log(size / (size + usual)) + xlogy(x, usual / (size + usual))).sum())

    # A skew of 0 is a saddle point, so the search starts on the side that the data leans to.
    lean = np.sign(((logs - mean) ** 3).mean())
    start = [mean - lean * logs.std(), log_sd + 0.3, 2 * lean]
    shape = minimize(lambda p: -_skew_normal(np.log1p(some), *p), start, bounds=[(-50, 50), (-15, 5), (-50, 50)]).x
    log_size = minimize_scalar(lambda p: -negative_binomial(np.round(some), p), bounds=(-8, 14), method="bounded").x
    normal = _skew_normal(logs, mean, log_sd, 0)
    fits = [
        ("log_normal", normal - logs.sum(), 2),
        ("log_skew_normal", max(_skew_normal(logs, *shape), normal) - logs.sum(), 3),
        ("poisson", (xlogy(counts, usual) - usual - gammaln(counts + 1)).sum(), 1),
        ("negative_binomial", negative_binomial(counts, log_size), 2),
    ]
    return [Distribution(name, 2 * k - 2 * fit, k * np.log(len(pseudo)) - 2 * fit) for name, fit, k in fits]


def _skew_normal(x: Floats, centre: float, log_scale: float, skew: float) -> float:
    z = (x - centre) / np.exp(log_scale)
    return float((log_ndtr(skew * z) - z**2 / 2 - log_scale + np.log(2 / np.pi) / 2).sum())
