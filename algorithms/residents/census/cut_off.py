"""Whether the buildings layer was cut out of a larger place, so that the zones along its edge lack buildings.

One zone cannot tell a cut from a shore. All of them together can: at a cut, the floor area per person falls in step
with the share of each zone that the layer reaches; at a shore it does not.
"""

from dataclasses import dataclass

import numpy as np
from scipy import special

from ...core.arrays import Floats, Mask

FEWEST_EDGE_ZONES = 3
CUT_AMONG_EDGE_ZONES = 0.75  # the others have all their buildings on the near side of the cut
LAYER_ODDS = 100.0  # for a cut, over all edge zones, before anyone is held back
ZONE_ODDS = 1.5  # the same for each zone, and on average, so that a long shore cannot add up to a cut
# The spread of log floor area per person among whole zones: at least this, and this much until zones show otherwise.
LEAST_SPREAD, USUAL_SPREAD = 0.2, 0.5
# How far a zone's share of the buildings may be from its share of the ground, in log odds: quantiles of N(0, 1).
_UNEVENNESS = special.ndtri((np.arange(15) + 0.5) / 15)


@dataclass(frozen=True, eq=False)
class Cut:
    found: bool
    short: Mask  # zones that probably lack buildings, if there is a cut
    share: Floats  # of their people who live in the buildings that the layer has


def find_cut(space: Floats, in_layer: Floats, inside: Mask, edge: Mask, doubt: Floats) -> Cut:
    """`space` is floor area per person; `in_layer` the share of ground reached; `doubt` widens a zone's spread."""
    usual = np.log(space[inside])
    deviation = max(1.48 * float(np.median(np.abs(usual - np.median(usual)))), LEAST_SPREAD)
    spread = np.sqrt((len(usual) * deviation**2 + 2 * USUAL_SPREAD**2) / (len(usual) + 2)) * doubt[edge, None]
    observed = np.log(space[edge, None]) - np.median(usual)

    def likelihood(kept: Floats | float) -> Floats:
        # Student's t with 4 degrees of freedom: odd zones are common.
        return (1 + ((observed - np.log(kept)) / spread) ** 2 / 4) ** -2.5

    kept = special.expit(special.logit(np.maximum(in_layer[edge, None], 1e-4)) + _UNEVENNESS)
    if_cut = likelihood(kept)
    odds = CUT_AMONG_EDGE_ZONES / (1 - CUT_AMONG_EDGE_ZONES) * if_cut.mean(axis=1) / likelihood(1.0)[:, 0]
    evidence = np.log((1 - CUT_AMONG_EDGE_ZONES) * (1 + odds)).sum()
    short, share = np.zeros(len(space), bool), np.ones(len(space))
    short[edge], share[edge] = odds > ZONE_ODDS, np.average(kept, axis=1, weights=if_cut)
    found = len(odds) >= FEWEST_EDGE_ZONES and evidence > max(np.log(LAYER_ODDS), len(odds) * np.log(ZONE_ODDS))
    return Cut(bool(found), short, share)
