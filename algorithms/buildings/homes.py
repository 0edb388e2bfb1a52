"""How much of each building is lived in."""

import numpy as np

from ..core.arrays import Floats, Ints, Mask
from ..core.layer import Layer
from .fitted import DWELLING_AREA, LOOKS_LIKE_HOME, NEARLY_ALL, OUTBUILDING_AREA, SHED_AREA, TENANT_AREA
from .kinds import HOME_KINDS, KINDS, TYPE_OF_KIND
from .likelihood import home_likelihood
from .settings import BuildingSettings
from .stock import DECIMALS, TYPE_SOURCES
from .uses.inference import AOI, POI
from .uses.values import HOUSE, UNKNOWN

GUESS = TYPE_SOURCES.index("guess")
MIXED, ANCILLARY = KINDS.index("mixed"), KINDS.index("ancillary")
DISUSED, COMMUNAL = KINDS.index("disused"), [KINDS.index("dormitory"), KINDS.index("care_home")]
# Places that rent a room or two. A hotel, a school or a church takes the whole building.
TENANTS = [KINDS.index(name) for name in ("shop", "restaurant", "bar", "leisure", "clinic", "office", "kindergarten")]
EATERIES, COMMERCIAL = [KINDS.index("restaurant"), KINDS.index("bar")], KINDS.index("commercial")
FLATS_ABOVE_FROM = 2  # floors
_IS_HOME = np.array([kind in HOME_KINDS for kind in KINDS])


def is_home(kind: Ints) -> Mask:
    return _IS_HOME[kind]


def weigh_evidence(
    layer: Layer,
    kind: Ints,
    source: Ints,
    footprint: Floats,
    floors: Floats,
    tenants: Floats,
    unlabelled: Mask,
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
    if settings.weigh_evidence:
        small = footprint * floors < OUTBUILDING_AREA
        if (~small).any() and (source[~small] == TYPE_SOURCES.index("own")).mean() >= NEARLY_ALL:
            shed |= small & unlabelled & (kind == UNKNOWN)
    above_shops &= likelihood >= LOOKS_LIKE_HOME
    # Nor is a shopping centre a restaurant, just because one is mapped in it.
    larger = (source == POI) & np.isin(kind, EATERIES) & (tenants * TENANT_AREA < footprint * floors / 4)
    kind = np.select([shed, above_shops, larger & settings.weigh_evidence], [ANCILLARY, MIXED, COMMERCIAL], kind)
    likelihood[~is_home(kind) & (kind != UNKNOWN)] = 0
    return kind, np.where(shed | (kind == UNKNOWN), GUESS, source), likelihood.round(DECIMALS)


def as_second_use(kind: Ints, main: Ints, floors: Floats) -> Floats:
    """A factor on the likelihood: where homes are the second use, the `main` one takes at least half the floors."""
    second = (kind == MIXED) & ~is_home(main) & (main != UNKNOWN)
    return np.where(second, floors / 2 / np.maximum(floors - 1, floors / 2), 1)


def dwellings_of(counts: Floats, are_units: bool, kind: Ints) -> Floats:
    """Dwellings from a field of `counts`, which are either those or units of any use, as the Dutch register has."""
    ordinary = is_home(kind) & ~np.isin(kind, COMMUNAL)
    if are_units:
        homes = np.select([kind == MIXED, is_home(kind), kind == UNKNOWN], [np.maximum(counts - 1, 1), counts, np.nan])
        counts = np.where(counts > 0, homes, counts)
    # Some formats store an empty number as 0, and some registers count the dwellings of flats only.
    more_zeros = np.bincount(kind[ordinary], (counts[ordinary] == 0) * 1 - (counts[ordinary] > 0), len(KINDS))
    zero_is_missing = (more_zeros.sum() > 0) | (more_zeros[kind] > 0) & (kind == HOUSE)
    # People in a hall or a care home have no dwellings to count.
    unknown = np.isin(kind, COMMUNAL) & (counts <= 1) | zero_is_missing & (counts == 0)
    return np.select([unknown, (kind == DISUSED) & np.isfinite(counts)], [np.nan, 0], counts)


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
