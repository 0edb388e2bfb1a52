"""How likely each building is to be a home, where its data does not say."""

import numpy as np

from ..core.arrays import Floats, Ints, ratio
from ..core.layer import Layer
from .fitted import DEEP, HALL, LEFTOVER_ODDS, LEFTOVER_SHARE, NARROW, NEIGHBOUR_STRENGTH, SHED, USUAL_ODDS
from .kinds import HOME_TYPES, TYPES
from .neighbours import among_similar


def home_likelihood(layer: Layer, btype: Ints, footprint: Floats, floors: Floats) -> Floats:
    """1 for a home type, 0 for another known type, and a guess from size, shape and neighbours for "unknown"."""
    is_home = np.isin(btype, [TYPES.index(name) for name in HOME_TYPES])
    unknown = btype == TYPES.index("unknown")
    likelihood = is_home.astype(float)
    if not unknown.any():
        return likelihood
    log_odds = _by_form(footprint[unknown], floors[unknown], depth(layer, footprint)[unknown])
    # In a register that types nearly everything, what is left over is seldom a home.
    log_odds -= LEFTOVER_ODDS * max(1 - unknown.mean() / LEFTOVER_SHARE, 0) * (len(btype) > 500)
    # Sheds stand beside homes as often as beside factories, so they are no evidence.
    typed = ~unknown & (btype != TYPES.index("ancillary"))
    if typed.any():
        # Against the layer's own share, as many layers label only the homes or only the rest.
        excess = likelihood[typed] - likelihood[typed].mean()
        log_odds += NEIGHBOUR_STRENGTH * among_similar(excess, typed, unknown, layer.xy, footprint)
    likelihood[unknown] = np.round(1 / (1 + np.exp(-log_odds)), 4)
    return likelihood


def depth(layer: Layer, footprint: Floats) -> Floats:
    """Metres between the long walls of a rectangle with the same area and perimeter. A point gets a usual depth."""
    area = layer.area
    half = layer.shapes.measures.length / 2
    long_side = (half + np.sqrt(np.maximum(half**2 - 4 * area, 0))) / 2
    # Large buildings grow longer rather than deeper.
    usual = np.minimum(np.sqrt(footprint / 2), 2.2 * footprint**0.3)
    return np.where(area > 0, ratio(area, np.maximum(long_side, np.sqrt(area))), usual)


def _by_form(footprint: Floats, floors: Floats, depth: Floats) -> Floats:
    """Log odds of a home: sheds are small or narrow, halls large and low, and rooms need daylight."""

    def over(value: Floats, limit: float, slope: float) -> Floats:
        return slope * np.log(np.maximum(value / limit, 1))

    def under(value: Floats, limit: float, slope: float) -> Floats:
        return over(1 / value, 1 / limit, slope)

    shed, narrow = under(np.maximum(footprint * np.sqrt(floors), 1), *SHED), under(np.maximum(depth, 0.5), *NARROW)
    hall, deep = over(footprint / floors**2, *HALL), over(depth, *DEEP)
    return np.log(USUAL_ODDS) - shed - narrow - hall - deep
