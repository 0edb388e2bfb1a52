"""The sample town's layers that follow from its plan alone."""

import numpy as np
import shapely

from ..core.arrays import Shapes
from ..core.layer import Layer
from ..core.parallel import in_chunks
from ..geometry.neighbours import nearest
from ..geometry.point_cells import distinct_rows
from .layout import RIVER_HALF_WIDTH, Layout, Site, as_xy
from .plans import PLAN_NAMES, PLANS


def _off_the_river(shapes: Shapes, site: Site) -> Shapes:
    bank, shapes = site.river(RIVER_HALF_WIDTH + 8), shapes.copy()
    wet = shapely.STRtree(shapes).query(bank, predicate="intersects")
    shapes[wet] = in_chunks(lambda part: shapely.difference(part, bank), shapes[wet], rows=200)
    return shapes


def _main_roads(layout: Layout) -> Shapes:
    """The borders of the built districts, where buildings are near. These cross the river on bridges."""
    xy, ring = shapely.get_coordinates(layout.site.outlines[np.unique(layout.district)], return_index=True)
    ends = np.stack([xy[:-1], xy[1:]], axis=1)[ring[:-1] == ring[1:]]
    ends = ends[distinct_rows(ends.mean(axis=1).round(1))[1]]
    distance = nearest(ends.mean(axis=1), as_xy(layout.corners[:, 0]))[0][:, 0]
    return shapely.linestrings(ends[distance < 110])


def roads(layout: Layout) -> Layer:
    main, side = _main_roads(layout), shapely.get_parts(_off_the_river(layout.side_streets(), layout.site))
    side = side[shapely.length(side) > 1]
    lines = in_chunks(layout.site.bend, np.concatenate([main, side]))
    return Layer.of("roads", lines, {"highway": np.repeat(["secondary", "residential"], [len(main), len(side)])})


def stops(layout: Layout) -> Layer:
    main = _main_roads(layout)
    xy = shapely.get_coordinates(shapely.centroid(main[shapely.length(main) > 0.3 * layout.site.spacing]))
    xy = xy[layout.site.on_land(xy @ np.array([1, 1j]))]
    return Layer.of("stops", shapely.points(layout.site.warp(xy)), {"stop": np.arange(1, len(xy) + 1)})


def land_use(layout: Layout) -> Layer:
    """Parks, the river, and most of the built blocks."""
    site, blocks = layout.site, layout.blocks
    built = np.unique(layout.block)
    parks = np.flatnonzero(blocks.plan == PLAN_NAMES.index("park"))
    middles = as_xy(blocks.place(site, parks, np.zeros(1))[:, 0])
    parks = parks[nearest(middles, as_xy(layout.corners[:, 0]))[0][:, 0] < 90]
    rows = np.concatenate([built[(built % 7 > 0) | (blocks.index[built] == 0)], parks])
    shapes = np.append(_off_the_river(layout.block_outlines(rows, 0.92), site), site.river())
    uses = np.append(np.array([plan.land_use for plan in PLANS.values()])[blocks.plan[rows]], "water")
    shapes, source = shapely.get_parts(shapes, return_index=True)
    kept = shapely.area(shapes) > 200
    # A zero buffer mends the odd sliver whose sides cross when bent.
    bent = in_chunks(lambda part: shapely.buffer(site.bend(part), 0), shapes[kept])
    return Layer.of("aoi", bent, {"landuse": uses[source[kept]]})


def rings(layout: Layout) -> Layer:
    discs = shapely.buffer(shapely.Point(0, 0), layout.site.radius * np.array([0.3, 0.65, 1.6]))
    bands = np.append(discs[:1], shapely.difference(discs[1:], discs[:-1]))
    return Layer.of("rings", layout.site.bend(bands), {"ring": ["centre", "inner", "outer"]})


def flood(layout: Layout) -> Layer:
    """The land that the river covers in a rare flood, within the town."""
    site = layout.site
    x = np.linspace(-0.75, 0.75, 200) * site.radius
    width = (70 + 0.09 * site.radius) * (1 + 0.35 * np.sin(x / 140 + site.phase[[[2], [3]]]))
    width *= np.sqrt(1.02 - (x / x[-1]) ** 4)
    banks = site.river_y(x) + width * [[1], [-1]]
    outline = shapely.polygons(np.column_stack([np.append(x, x[::-1]), np.append(banks[0], banks[1, ::-1])]))
    return Layer.of("flood", site.bend(np.array([outline])), {"name": ["River flood (synthetic)"]})
