"""How much of each building is lived in."""

import numpy as np

from ..core.arrays import Floats, Ints, Mask
from ..core.layer import Layer
from .kinds import KINDS, TYPE_OF_KIND, TYPES
from .likelihood import home_likelihood
from .settings import BuildingSettings
from .stock import DECIMALS, TYPE_SOURCES
from .uses.inference import AOI, POI
from .uses.values import UNKNOWN
from .uses.vocabulary import HOME_TYPES

GUESS = TYPE_SOURCES.index("guess")
MIXED, ANCILLARY = KINDS.index("mixed"), KINDS.index("ancillary")
# Places that rent a room or two. A hotel, a school or a church takes the whole building.
TENANTS = [KINDS.index(name) for name in ("shop", "restaurant", "bar", "leisure", "clinic", "office", "kindergarten")]
TENANT_AREA = 150.0  # m² of floor for each
FLATS_ABOVE_FROM = 2  # floors
DWELLING_AREA = 80.0  # m² of floor, in a building that is not known to be all homes
SHED_AREA = 15.0  # m² of floor
# In a residential area, a building that looks this much like a home counts as one in full.
LOOKS_LIKE_HOME = 0.5
_IS_HOME = np.array([TYPES[position] in HOME_TYPES for position in TYPE_OF_KIND])


def is_home(kind: Ints) -> Mask:
    return _IS_HOME[kind]


def weigh_evidence(
    layer: Layer,
    kind: Ints,
    source: Ints,
    footprint: Floats,
    floors: Floats,
    tenants: Floats,
    settings: BuildingSettings,
) -> tuple[Ints, Ints, Floats]:
    """Kinds, their sources and the likelihood of homes, after holding Eq. 1's winners against each building's form."""
    in_area = (source == AOI) & is_home(kind) & settings.weigh_evidence
    # A café on the street does not empty the floors above it, unless the tenants fill half the building.
    has_room = (floors >= FLATS_ABOVE_FROM) & (tenants * TENANT_AREA < footprint * floors / 2)
    above_shops = (source == POI) & np.isin(kind, TENANTS) & has_room & settings.weigh_evidence
    btype = np.take(TYPE_OF_KIND, np.where(in_area | above_shops, UNKNOWN, kind))
    likelihood = home_likelihood(layer, btype, footprint, floors)
    likelihood[in_area] = np.minimum(likelihood[in_area] / LOOKS_LIKE_HOME, 1)

    shed = in_area & (footprint * floors < SHED_AREA)
    above_shops &= likelihood >= LOOKS_LIKE_HOME
    kind = np.select([shed, above_shops], [ANCILLARY, MIXED], kind)
    likelihood[~is_home(kind) & (kind != UNKNOWN)] = 0
    return kind, np.where(shed | (kind == UNKNOWN), GUESS, source), likelihood.round(DECIMALS)


def as_second_use(kind: Ints, main: Ints, floors: Floats) -> Floats:
    """A factor on the likelihood: where homes are the second use, the `main` one takes at least half the floors."""
    second = (kind == MIXED) & ~is_home(main) & (main != UNKNOWN)
    return np.where(second, floors / 2 / np.maximum(floors - 1, floors / 2), 1)


def residential_area(
    kind: Ints, footprint: Floats, floors: Floats, likelihood: Floats, dwellings: Floats, settings: BuildingSettings
) -> Floats:
    """BIHL §2.2.2: every floor of a home, and all but the ground floor of a mixed building.

    A mixed building of one floor is said to have homes, so the recommended settings give them half of it.
    A count of dwellings overrules the use: none means no homes, and any means room for them.
    """
    upper = np.maximum(floors - 1, floors / 2 if settings.weigh_evidence else 0)
    area = footprint * np.where(kind == MIXED, upper, floors) * likelihood
    needed = np.minimum(dwellings * DWELLING_AREA, footprint * floors)
    return np.select([dwellings == 0, dwellings > 0], [0, np.maximum(area, needed)], area).round(DECIMALS)
