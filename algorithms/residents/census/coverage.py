"""Zones of which the buildings layer shows only a part. Their people must not pile into the few buildings there are.

A park or a lake also leaves much of a zone without buildings, and a crowded estate also has little floor area per
person. So people are held back only where both hold at once: by a wide margin, or all along the layer's edge.
"""

import numpy as np
import shapely

from ...buildings.stock import FLOOR_SOURCES, Stock
from ...core.arrays import Floats, Ints, Mask, Shapes, group_sum, ratio
from ...core.journal import Journal
from ...core.numeric_fields import some
from ...core.translation import tr
from .census import Census
from .cut_off import find_cut

# Floor area per person, as a share of what is usual in the other zones, below which…
CUT_BY_EDGE = 0.4  # …a zone that reaches far beyond the whole layer is incomplete
MOSTLY_EMPTY = 0.12  # …a zone whose buildings stand in one corner is incomplete
SUSPICIOUS = 0.6  # …either is worth a warning
DOUBTFUL = 0.5  # …so is any zone at the edge
IMPOSSIBLE = 3.0  # m² per person, for layers without a complete zone to compare with
ENOUGH_BUILDINGS = 20  # to say what is usual
OTHER_USES = 0.05  # the weight of floor area that is not residential, which says little of a zone's people
MARGIN = 30.0  # m of gardens and streets around buildings


def covered_people(census: Census, stock: Stock, place_all: bool, journal: Journal) -> Floats:
    """The people of each zone who live in the buildings that the layer has."""
    people, zone = census.placeable, census.zone_of_building
    inhabited = people > 0
    space = ratio(group_sum(stock.floor_area, zone, len(people)), people, np.inf)
    buildings = group_sum(stock.footprint > 0, zone, len(people))
    in_layer = _share_in(_hull(stock.layer.xy), census.zones.geometry, inhabited)
    complete = inhabited & (in_layer > 0.9)

    if buildings[complete].sum() >= ENOUGH_BUILDINGS:
        living = group_sum(stock.residential_area + OTHER_USES * stock.floor_area, zone, len(people))
        living = ratio(living, people, np.inf)
        # A suburb has little floor area per person beside a centre of offices, and a wrong type hides homes.
        relative = np.maximum(space / np.median(space[complete]), living / np.median(living[complete]))
        # Guessed floors make a tower look crowded.
        guessed = group_sum(stock.floor_source == FLOOR_SOURCES.index("imputed"), zone, len(people)) > buildings / 2
        doubt = np.where(guessed, 2.5, 1)
        built = _built_share(census, stock, np.flatnonzero(relative < 2 * MOSTLY_EMPTY))
        unlike_any = space < np.percentile(space[complete], 5) / 1.5
        partial = ((in_layer < 0.5) & unlike_any & (relative * doubt < CUT_BY_EDGE)) | (
            (built < 0.25) & (relative * doubt < MOSTLY_EMPTY)
        )
        suspicious = ((in_layer < 0.7) & (relative < SUSPICIOUS)) | (built < 0.35)
        share = relative
        edge = inhabited & ~complete
        cut = find_cut(living, in_layer, complete, edge, np.where(guessed, 1.75, 1))
        if cut.found:
            suspicious |= edge
            partial, share = partial | cut.short, np.where(cut.short, cut.share, share)
        else:
            suspicious |= cut.short & (relative < DOUBTFUL)
    else:
        relative = space / (np.max(space[inhabited]) if inhabited.any() else 1)
        suspicious = (in_layer < 0.5) & ((space < 4 * IMPOSSIBLE) | (relative < CUT_BY_EDGE))
        partial = (in_layer < 0.25) & (space < IMPOSSIBLE) & (buildings.sum() >= ENOUGH_BUILDINGS)
        share = in_layer

    partial &= not place_all
    placeable = people * np.where(partial, share, 1)
    if partial.any():
        journal.warn(
            tr(
                "Zones that layer '{layer}' covers only partly: {n:,} ({names}). Their buildings get a share of the "
                "count, and {people:,.0f} people stay unplaced. Add the missing buildings. If none are missing, "
                "choose to place everyone (PLACE_ALL)."
            ).format(
                layer=stock.layer.name,
                n=partial.sum(),
                names=some(census.names[partial]),
                people=(people - placeable).sum(),
            )
        )
    suspicious &= ~partial
    if suspicious.any():
        journal.warn(
            tr(
                "Zones that layer '{layer}' may cover only partly: {n:,} ({names}). All their people were placed. If "
                "buildings are missing, the counts are too high."
            ).format(layer=stock.layer.name, n=suspicious.sum(), names=some(census.names[suspicious]))
        )
    open_land = (in_layer < 0.5) & ~partial & ~suspicious
    if open_land.any():
        journal.assume(
            tr(
                "Zones that reach far beyond the buildings: {n:,} ({names}). Nobody is taken to live in that part."
            ).format(n=open_land.sum(), names=some(census.names[open_land]))
        )
    return placeable


def _hull(xy: Floats) -> shapely.Geometry:
    """Nearly the convex hull of the centres: through those that reach furthest in each of 48 directions.

    Outlines would let one long hall that straddles a cut move the whole edge outwards.
    """
    xy = xy[np.isfinite(xy[:, 0])]
    reaches = (xy @ [np.cos(angle), np.sin(angle)] for angle in np.arange(24) * np.pi / 24)
    furthest = xy[np.ravel([(reach.argmin(), reach.argmax()) for reach in reaches])]
    return shapely.multipoints(furthest).convex_hull.buffer(MARGIN, quad_segs=2)


def _share_in(hull: shapely.Geometry, zones: Shapes, wanted: Mask) -> Floats:
    shapely.prepare(hull)
    share = np.ones(len(zones))
    edge = np.flatnonzero(wanted & ~shapely.covers(hull, zones))
    share[edge] = ratio(shapely.area(shapely.intersection(zones[edge], hull)), shapely.area(zones[edge]))
    return share


def _built_share(census: Census, stock: Stock, wanted: Ints) -> Floats:
    """The share of each wanted zone within the hull of its own buildings; 1 for the other zones."""
    share = np.ones(len(census.names))
    rows = np.flatnonzero(np.isin(census.zone_of_building, wanted))
    if len(rows):
        rows = rows[np.argsort(census.zone_of_building[rows], kind="stable")]
        corners = stock.layer.bounds[rows].reshape(-1, 2)
        owner = np.searchsorted(wanted, census.zone_of_building[rows]).repeat(2)
        hulls = shapely.buffer(shapely.convex_hull(shapely.linestrings(corners, indices=owner)), MARGIN, quad_segs=2)
        zones = census.zones.geometry[wanted]
        share[wanted] = ratio(shapely.area(shapely.intersection(zones, hulls)), shapely.area(zones))
    return share
