"""Zones of which the layer has only some of the buildings. Their people must not pile into the few that there are.

Crowding alone removes nobody, for camps are crowded. People are held back where a study area says that buildings are
missing, or where the census goes on beyond the last building. A layer that could be either is refused.
"""

import numpy as np
import shapely

from ...buildings.stock import FLOOR_SOURCES, TYPE_SOURCES, Stock
from ...core.arrays import Floats, Ints, Mask, Shapes, group_sum, ratio
from ...core.errors import InputError
from ...core.layer import Layer
from ...core.numeric_fields import some
from ...core.translation import tr
from ...geometry.coverage import MARGIN, Outline, built_area
from ...geometry.edges import polygon_parts
from ...geometry.overlay import overlap_shares, share_inside
from .census import Census, Cover
from .cut_off import WHOLE, weigh_cut
from .fitted import ANCHOR, ANY_CUT, BUILT_RIM, EVEN, KNOWN_CUT, LEVEL_ERROR, LIKELY, OPEN, POSSIBLE, RIM, SURE

ENOUGH_BUILDINGS = 20  # to tell anything from where they end
OTHER_USES = 0.03  # the weight of floor area that is not residential, which says little of a zone's people
HOUSEHOLD = 12  # people; no more than this in a building is a family, however small the building
HUT, FAMILY_SPACE = 40.0, 250.0  # m² of ground, and of floor
EMPTY, TIGHT, IMPOSSIBLE = 5000.0, 12.0, 2.0  # m² of floor per person
FEWEST_ZONES = 3  # one or two crowded zones beside open land are no pattern
MATERIAL = 0.02  # of the people: the least that is worth a question


def measure_cover(census: Census, stock: Stock, place_all: bool) -> Cover:
    """Raises InputError where the layer could be complete or could be an extract."""
    zones, people, outline = len(census.names), census.placeable, census.outline
    may_ask = not place_all and np.count_nonzero(stock.footprint) >= ENOUGH_BUILDINGS
    if may_ask:
        _refuse_thousands(census, stock)
    cover, in_doubt = Cover(np.ones(zones)), False
    if people.any() and outline and not place_all:
        cover = Cover(_within_outline(census, stock, outline))
    elif people.any() and may_ask:
        cover, in_doubt = _without_outline(census, stock)
    # A share is a whole number of people, so that the whole people of the buildings add up to it.
    kept = np.where(cover.share < 1, np.minimum(np.ceil(people * cover.share - 0.5).clip(1), people), people)
    overfull = _crowded(census, stock, kept, IMPOSSIBLE, 3 * HOUSEHOLD)
    vouched = outline is not None and outline.stated
    if may_ask and not vouched and kept[overfull].sum() > MATERIAL * kept.sum():
        text = tr(
            "Buildings are missing from layer '{layer}': the homes of some zones ({n:,}: {names}) would have under "
            "2 m² of floor per person. Add the missing buildings, or check the types, floors and population field."
        )
        raise _question(text, census, stock, np.flatnonzero(overfull))
    if in_doubt:
        text = tr(
            "Buildings may be missing from layer '{layer}' in the zones at its edge ({n:,}: {names}). If so, their "
            "people would crowd into the buildings that it has."
        )
        raise _question(text, census, stock, cover.doubtful)
    return Cover(ratio(kept, people, 1.0), cover.doubtful, np.flatnonzero(overfull))


def _refuse_thousands(census: Census, stock: Stock) -> None:
    """Counts such as 2.4 are in thousands, or have lost their zeros, if the homes would stand all but empty."""
    people = census.placeable
    homes = _by_zone(census, stock.residential_area)[people > 0].sum()
    if (census.counted % 1 > 0).any() and homes > EMPTY * people.sum():
        raise InputError(
            tr(
                "Layer '{layer}' has {people:,.1f} people for {area:,.0f} m² of homes, so its counts seem to be in "
                "thousands. If so, multiply the population field by 1000. If not, choose to place everyone (PLACE_ALL)."
            ).format(layer=census.zones.name, people=people.sum(), area=homes)
        )


def _within_outline(census: Census, stock: Stock, outline: Outline) -> Floats:
    weighed, living = census.placeable > 0, _living_area(census, stock)
    core = shapely.buffer(outline.shapes, -RIM)
    ground, core_ground = (_ground(census, weighed, land) for land in (outline.shapes, core))
    every = _by_zone(census, living)
    within = _by_zone(census, living * _stand_on(stock, outline.shapes))
    # An outline with few buildings along it was drawn around a place, and may have cut nothing.
    rim_share = 1 - core_ground @ (census.zones.area * weighed) / max(ground @ (census.zones.area * weighed), 1)
    on_rim = ~_stand_on(stock, core)[np.append(weighed, False)[census.zone_of_building]]
    cuts = on_rim.mean() >= BUILT_RIM * rim_share

    if (within < every).any():
        # Buildings beyond the outline stand for as much ground as the same floor area within it, or for their land.
        land = _ground(census, weighed, built_area(stock.layer.bounds))
        ground = np.where(within < every, np.fmin(ground * ratio(every, within, np.nan), land), ground)
    ground[_is_whole_camp(census, stock) & (ground < OPEN)] = 1
    share, space = np.ones(len(ground)), every[weighed] / census.placeable[weighed]
    noise = _noise(census, stock)[weighed]
    share[weighed] = weigh_cut(space, ground[weighed], noise, KNOWN_CUT if cuts else ANY_CUT).share
    return share


def _without_outline(census: Census, stock: Stock) -> tuple[Cover, bool]:
    """The cover, and whether its doubtful zones are worth a question."""
    people, shapes, zones = census.placeable, census.zones.geometry, len(census.names)
    weighed = (people > 0) & ~_is_whole_camp(census, stock)
    if not weighed.any():
        return Cover(np.ones(zones)), False
    lost = (people == 0) & (census.unplaced > 0) & (census.zones.area > 0)
    land = built_area(stock.layer.bounds)
    ground, noise = _ground(census, weighed | lost, land), _noise(census, stock)[weighed]
    space = _by_zone(census, _living_area(census, stock))[weighed] / people[weighed]
    cut = weigh_cut(space, ground[weighed], noise, ANY_CUT)
    share = np.ones(zones)
    share[weighed] = cut.share
    short, edge = share < 1, weighed & (ground < WHOLE)

    # The hard evidence: next to the zones at the edge, the census counts people and the layer has no building.
    beyond = lost & (ground < 0.5)
    goes_on = census.unplaced[beyond].sum() > MATERIAL * people.sum()
    goes_on &= shapely.STRtree(shapes[beyond]).query(shapes[edge], "dwithin", 1.0).size > 0
    if not goes_on and _stand_apart(census, stock, land):
        return Cover(np.ones(zones)), False
    tight = _crowded(census, stock, people * edge, TIGHT, HOUSEHOLD)
    pattern = short.sum() >= FEWEST_ZONES or (tight & short).any()
    anchored = cut.level_error < LEVEL_ERROR and people[ground > 0.9].sum() > ANCHOR * (people @ share)
    if goes_on and pattern and anchored and cut.evidence > SURE:
        # At a cut, the first missing buildings stand within the margin.
        ground = _ground(census, weighed, shapely.buffer(land, -0.7 * MARGIN, join_style="mitre"))
        share[weighed] = weigh_cut(space, ground[weighed], noise, ANY_CUT).share
        return Cover(share), False

    unbuilt = (people * weighed) @ (1 - ground) / people.sum()
    # The more ground lies open, the more a wrong guess would cost, and the less evidence is worth a question.
    if goes_on:
        likely = cut.evidence > (EVEN if unbuilt > OPEN / 2 else LIKELY)
    else:
        likely = bool(pattern) and cut.evidence > (LIKELY if unbuilt > OPEN / 2 else SURE)
    material = people @ (1 - share) > MATERIAL * people.sum()
    # With no whole zone to compare with, a cut can only be ruled out, or fail to be.
    mostly_tight = people[tight].sum() > people.sum() / 2
    possible = ((goes_on or mostly_tight) and cut.throughout > POSSIBLE) or (
        mostly_tight and tight.sum() >= FEWEST_ZONES
    )
    if not (likely and material) and possible and unbuilt > OPEN:
        return Cover(np.ones(zones), np.flatnonzero(edge)), True
    return Cover(np.ones(zones), np.flatnonzero(short & likely)), bool(likely and material)


def _stand_apart(census: Census, stock: Stock, land: Shapes) -> bool:
    """Whether most people live in several villages or camps, each in its own zone. An extract is all of a piece."""
    parts, zone = polygon_parts(land)[0], census.zone_of_building
    if len(parts) < 2:
        return False
    rows = np.flatnonzero(zone >= 0)[:: len(zone) // 20_000 + 1]
    point, part = overlap_shares(Layer.at_points(stock.layer.xy[rows]), Layer.of("", parts)).nonzero()
    part, zone = np.unique([part, zone[rows[point]]], axis=1)
    apart = np.setdiff1d(zone, zone[np.bincount(part)[part] > 1])
    return bool(len(apart) > 1 and census.placeable[apart].sum() > census.placeable.sum() / 2)


def _question(text: str, census: Census, stock: Stock, zones: Ints) -> InputError:
    ways_on = tr(
        "If the layer is an extract, give the polygon within which it is complete as the study area (STUDY_AREA). "
        "If no buildings are missing, choose to place everyone (PLACE_ALL). Both are under Advanced."
    )
    return InputError(f"{text.format(layer=stock.layer.name, n=len(zones), names=some(census.names[zones]))} {ways_on}")


def _by_zone(census: Census, values: Floats) -> Floats:
    return group_sum(values, census.zone_of_building, len(census.names))


def _ground(census: Census, wanted: Mask, land: Shapes) -> Floats:
    """The share of each wanted zone that lies on the land."""
    share = np.ones(len(wanted))
    share[wanted] = share_inside(census.zones.take(np.flatnonzero(wanted)), land)
    return share


def _stand_on(stock: Stock, land: Shapes) -> Mask:
    shapely.prepare(land)
    return shapely.intersects_xy(land[0], *stock.layer.xy.T)


def _of_huts(census: Census, stock: Stock) -> Mask:
    """Zones that are built mostly of tiny buildings, with a family for each. Fewer people would mean sheds."""
    tiny = (stock.footprint > 0) & (stock.footprint < HUT)
    huts, mostly = _by_zone(census, tiny), _by_zone(census, stock.footprint * np.where(tiny, 1, -1)) > 0
    return mostly & (huts >= ENOUGH_BUILDINGS) & (census.placeable > 2 * huts)


def _is_whole_camp(census: Census, stock: Stock) -> Mask:
    """However little room a camp has, a family in every hut is no sign that huts are missing."""
    return _of_huts(census, stock) & (census.placeable <= HOUSEHOLD * _by_zone(census, stock.footprint > 0))


def _living_area(census: Census, stock: Stock) -> Floats:
    """By building. A hut in a camp counts as the floor that a family has elsewhere."""
    is_hut = np.append(_of_huts(census, stock), False)[census.zone_of_building] & (stock.footprint > 0)
    return np.where(is_hut, FAMILY_SPACE, stock.residential_area + OTHER_USES * stock.floor_area)


def _noise(census: Census, stock: Stock) -> Floats:
    """The log variance of a zone's floor area per person that comes from having few homes, or guessed floors."""
    living = _living_area(census, stock)
    total, guessed = _by_zone(census, living), stock.floor_source == FLOOR_SOURCES.index("imputed")
    return 0.4 * ratio(_by_zone(census, living**2), total**2) + 0.1 * ratio(_by_zone(census, living * guessed), total)


def _crowded(census: Census, stock: Stock, people: Floats, space: float, household: float) -> Mask:
    """Zones with under `space` m² per person and over `household` people per home, whatever was guessed of them."""
    may_be_home = (stock.residential_area > 0) | (stock.type_source == TYPE_SOURCES.index("guess"))
    may_be_home |= np.append(_by_zone(census, stock.residential_area) == 0, False)[census.zone_of_building]
    # Where floors were guessed, a large footprint may be a tower's.
    most = np.where(stock.floor_source == FLOOR_SOURCES.index("imputed"), np.minimum(stock.footprint / 30, 30), 0)
    room = _by_zone(census, may_be_home * stock.footprint * np.maximum(stock.floors, most))
    return (people * space > room) & (people > household * _by_zone(census, may_be_home))
