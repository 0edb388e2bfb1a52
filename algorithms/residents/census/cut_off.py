"""Whether zones lack buildings, and what share of their people lives in the buildings that there are.

A whole zone has the usual floor area per person, however much of its ground is empty. In a zone that was cut, floor
area per person falls in step with the share of the ground that is left. What is usual is learnt from both kinds, so
a corridor without one whole zone can be weighed too.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import special

from ...core.arrays import Floats, Ints
from .fitted import SPACE_SPREAD, UNEVENNESS, USUAL_SPACE, ZONE_SPREADS

WHOLE = 0.97  # of a zone's ground
SAMPLE = 400  # zones that suffice to say what is usual
_LEVELS = np.linspace(-3, 3, 81) + np.log(USUAL_SPACE)
_STEPS = np.linspace(-4, 4, 33)


@dataclass(frozen=True, eq=False)
class Cut:
    evidence: float  # log odds that the layer was cut, against its being complete
    throughout: float  # the same for a cut along its whole edge
    share: Floats  # if it was: of each zone's people who live in the layer's buildings; 1 where none seem missing
    level_error: float  # of the usual floor area per person, in logs


def weigh_cut(space: Floats, ground: Floats, noise: Floats, cut_shares: Mapping[float, float]) -> Cut:
    """By zone: floor area per person, the share of ground that the layer reaches, and the log variance of the first."""
    edge, inner = np.flatnonzero(ground < WHOLE), np.flatnonzero(ground >= WHOLE)

    def kept(rows: Ints) -> Floats:
        """(zones, steps): the logs of the shares of its homes that each zone may have kept."""
        steps = special.logit(np.clip(ground[rows, None], 1e-5, WHOLE)) + _STEPS
        return special.log_expit(steps)

    def chances(rows: Ints, unevenness: float) -> Floats:
        # The shift keeps a zone's expected share of the homes at its share of the ground.
        chance = _student(_STEPS + unevenness**2 * (0.5 - ground[rows, None]), unevenness)
        return chance / chance.sum(axis=1, keepdims=True)

    def if_whole(rows: Ints, levels: Floats, spread: float) -> Floats:
        """Likelihoods, (zones, levels)."""
        return _student(np.log(space[rows, None]) - levels, np.sqrt(spread**2 + noise[rows, None]))

    def if_cut(rows: Ints, levels: Floats, spread: float) -> Floats:
        """Likelihoods, (zones, levels, steps)."""
        miss = (np.log(space[rows, None]) - kept(rows))[:, None] - levels[:, None]
        return _student(miss, np.sqrt(spread**2 + noise[rows, None, None]))

    # Both kinds are sampled, since a few edge zones among thousands hold all the evidence.
    rows, inner_rows = (kind[:: len(kind) // SAMPLE + 1] for kind in (edge, inner))
    shares = np.array([0, *cut_shares])[:, None, None]
    fit = np.empty((len(ZONE_SPREADS), len(UNEVENNESS), len(shares), len(_LEVELS)))
    for i, spread in enumerate(ZONE_SPREADS):
        whole, cut = if_whole(rows, _LEVELS, spread), if_cut(rows, _LEVELS, spread)
        of_inner = np.log(if_whole(inner_rows, _LEVELS, spread)).sum(axis=0)
        for j, uneven in enumerate(UNEVENNESS):
            either = (1 - shares) * whole + shares * np.einsum("zls,zs->zl", cut, chances(rows, uneven))
            fit[i, j] = np.log(either).sum(axis=1) + of_inner + np.log(ZONE_SPREADS[spread] * UNEVENNESS[uneven])
    fit -= 0.5 * ((_LEVELS - np.log(USUAL_SPACE)) / SPACE_SPREAD) ** 2
    complete, throughout = special.logsumexp(fit[:, :, [0, -1]], axis=(0, 1, 3))
    fit = fit[:, :, 1:] + np.log(list(cut_shares.values()))[:, None]
    any_cut = special.logsumexp(fit)

    belief = np.exp(fit - any_cut)
    spread, uneven, share = (
        float(np.einsum(f"ijkl->{axis}", belief) @ list(values))
        for axis, values in zip("ijk", (ZONE_SPREADS, UNEVENNESS, cut_shares), strict=True)
    )
    # The median, since "all whole" and "all cut" can be two peaks with nothing between them.
    by_level = belief.sum(axis=(0, 1, 2))
    low, level, high = np.interp([0.16, 0.5, 0.84], np.cumsum(by_level) - by_level / 2, _LEVELS)
    level_error = float(high - low) / 2
    whole, cut = (given(edge, np.array([level]), np.hypot(spread, level_error)) for given in (if_whole, if_cut))
    weight, part = cut[:, 0] * chances(edge, uneven), np.ones(len(space))
    short = share * weight.sum(axis=1) > (1 - share) * whole[:, 0]
    part[edge] = np.exp(short * np.average(kept(edge), axis=1, weights=weight))
    return Cut(float(any_cut - complete), float(throughout - complete), part, level_error)


def _student(miss: Floats, scale: Floats | float) -> Floats:
    """Student's t with 4 degrees of freedom, but for a constant: odd zones are common."""
    base = np.square(miss * (0.5 / scale))
    base += 1
    result = np.sqrt(base)
    result *= np.square(base, out=base)
    return np.divide(1 / scale, result, out=result)
