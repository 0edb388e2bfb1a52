"""On a fine grid a building spans several cells and belongs to one. The people of the others live in it too."""

from dataclasses import replace

import numpy as np
import shapely

from ...buildings.stock import Stock
from ...core.arrays import Floats, Ints, Mask, Shapes, group_sum, of_group, ratio, spread
from ...core.layer import Layer
from ...geometry.boxes import box_pairs
from ...geometry.coverage import COMPLETE
from ...geometry.overlay import share_inside
from .census import POSSIBLE_HOME, Census, Lodgers
from .rounding import whole_people

# The widest cell of a grid, and the widest zone of another shape, that is fine. A wider one lacks its buildings.
FINE_CELL, FINE_ZONE = 300.0, 120.0  # metres
FEWEST_CELLS = 10  # of one size, to be a grid
ADJOINING = 10.0  # metres; on a grid, homes in the next cell adjoin too
# The least floor area for each person taken in, by homes that overlap the cell and by those that adjoin it.
OVERLAP_ROOM, ADJOINING_ROOM = 2.0, 10.0  # m²


def lodge_empty_cells(census: Census, stock: Stock) -> Census:
    """Moves the people of small zones with no building of their own to the homes that overlap or adjoin them."""
    area, zone, zones = census.zones.area, census.zone_of_building, len(census.names)
    usual = np.median(area)
    on_grid = np.isclose(area, usual, rtol=0.05).sum() >= max(FEWEST_CELLS, zones / 2)
    built = group_sum(stock.footprint * ~stock.is_type("ancillary"), zone, zones) > 0
    fine = (area > 0) & (area <= (FINE_CELL if on_grid else FINE_ZONE) ** 2)
    cells = np.flatnonzero(fine & ~built & (census.counted > 0))
    if not len(cells):
        return census
    shapes, people = census.zones.shapes[cells], census.counted[cells]
    able = np.flatnonzero((stock.floor_area > 0) & np.isfinite(of_group(census.population, zone, 0)))
    home, cell, weight = _hosts(stock, able, shapes, people, max(np.sqrt(usual) * on_grid, ADJOINING))

    if census.outline:
        inside = share_inside(Layer.of("", shapes), census.outline.shapes)
        people = people * np.where(inside < COMPLETE, inside * (inside > 0.5), 1)
    else:
        people = people * ~_at_the_edge(census, cells, np.unique(cell))
    kept = people[cell] > 0
    home, cell, weight = home[kept], cell[kept], weight[kept]
    moved = spread(people, weight, cell)
    # Whole counts move as whole people, so that the zones' whole people still add up to the census.
    moved = np.where(people[cell] % 1 == 0, whole_people(moved, cell, len(cells)), moved)
    lodgers, zone, placeable = Lodgers(home, cells[cell], moved), zone.copy(), census.placeable.copy()
    # A grid that lists only inhabited cells leaves some of these homes in no zone.
    zone[home] = np.where(zone[home] < 0, lodgers.zone, zone[home])
    placeable[lodgers.zone] = 0
    placeable += group_sum(moved, zone[home], zones)
    return replace(census, zone_of_building=zone, placeable=placeable, lodgers=lodgers)


def _hosts(stock: Stock, able: Ints, cells: Shapes, people: Floats, reach: float) -> tuple[Ints, Ints, Floats]:
    """Pairs of a building and a cell, with weights: the nearest homes with room, else what overlaps the cell."""
    around = shapely.bounds(cells) + np.array([-1, -1, 1, 1]) * reach
    host, cell = box_pairs(stock.layer.bounds[able], around)
    host = able[host]
    footprints = stock.layer.shapes[host]
    distance = shapely.distance(footprints, cells[cell])
    share, touching = np.zeros(len(host)), distance == 0
    shared = shapely.area(shapely.intersection(footprints[touching], cells[cell[touching]]))
    share[touching] = ratio(shared, stock.layer.area[host[touching]], 1.0).round(6)

    no_shed = ~stock.is_type("ancillary")[host]
    homes = stock.residential_area[host] * (stock.home_likelihood[host] >= POSSIBLE_HOME) * no_shed
    weight, pending = np.zeros(len(host)), np.ones(len(cells), bool)
    for room, ring, least in (
        (homes, share, OVERLAP_ROOM),
        (homes, distance <= ADJOINING, ADJOINING_ROOM),
        (homes, distance <= reach, ADJOINING_ROOM),
        (stock.floor_area[host] * no_shed, share, ADJOINING_ROOM),
    ):
        fits = pending & (group_sum(room * (ring > 0), cell, len(cells)) >= least * people)
        weight += room * ring * fits[cell]
        pending &= ~fits
    return host[weight > 0], cell[weight > 0], weight[weight > 0]


def _at_the_edge(census: Census, cells: Ints, hosted: Ints) -> Mask:
    """Cells beside people who have no building near them. There the layer ends, and the next homes are not theirs."""
    lost = (census.counted > 0) & (census.placeable == 0)
    lost[cells[hosted]] = False
    near, _ = shapely.STRtree(census.zones.shapes[lost]).query(census.zones.shapes[cells[hosted]], "dwithin", 1.0)
    return np.isin(np.arange(len(cells)), hosted[near])
