"""A source's WKB as valid, flat shapes in the run's metres."""

from collections.abc import Callable
from typing import Any

import numpy as np
import shapely
from osgeo import ogr
from qgis.core import Qgis, QgsGeometry, QgsWkbTypes

from ....algorithms.core.arrays import Ints, Shapes, Texts, located
from ....algorithms.core.journal import Journal
from ....algorithms.core.parallel import chunks_of, in_chunks, side_by_side
from ....algorithms.core.shape_store import Measures, ShapeStore
from ....algorithms.core.translation import tr
from .sources import VectorSource
from .space import Space

CHUNK_ROWS = 5_000
WALL = 1e-6  # area over perimeter squared


def stored_shapes(
    source: VectorSource, read_wkb: Callable[[Ints], Texts], ids: Ints, rows: Ints, space: Space, journal: Journal
) -> ShapeStore:
    """The shapes of `rows` are checked and measured now. Only those that took work to mend are kept in memory."""
    name, crs, wanted = source.name, source.crs, rows if _admit(source, read_wkb, len(ids), space) else rows[:0]
    kept, is_kept, invalid = np.full(len(ids), None, dtype=object), np.ones(len(ids), bool), np.zeros(len(ids), bool)
    measures = Measures.blank(len(ids))

    def metric(rows: Ints) -> tuple[Shapes, bool]:
        shapes, straightened = _decode(read_wkb(rows))
        return space.convert_shapes(name, shapes, crs, space.crs), straightened

    # One pass, so that one thread can validate while another decodes, which holds the GIL.
    def check(rows: Ints) -> None:
        shapes, straightened = metric(rows)
        invalid[rows] = faulty = ~shapely.is_valid(shapes) & ~shapely.is_missing(shapes)
        shapes[faulty] = np.fromiter(map(_repair, shapes[faulty]), object)
        is_kept[rows] = keep = faulty | straightened
        kept[rows[keep]] = shapes[keep]
        measures.fill(rows, shapes)

    def read(rows: Ints) -> Shapes:
        shapes, fresh = kept[rows], ~is_kept[rows]
        if fresh.any():
            used, position = np.unique(rows[fresh], return_inverse=True)
            shapes[fresh] = in_chunks(lambda part: metric(part)[0], used)[position]
        return shapes

    side_by_side(check, chunks_of(wanted, CHUNK_ROWS))
    if invalid.any():
        journal.info(
            tr("Invalid shapes repaired for measuring in '{layer}': {count:,}, such as feature {id}.").format(
                layer=name, count=invalid.sum(), id=ids[invalid.argmax()]
            )
        )
    if missing := np.isnan(measures.xy[rows, 0]).sum():
        journal.warn(
            tr("Features without a shape in '{layer}': {count:,}. They are kept, and take no part.").format(
                layer=name, count=missing
            )
        )
    return ShapeStore(len(ids), read, measures)


def _admit(source: VectorSource, read_wkb: Callable[[Ints], Texts], count: int, space: Space) -> bool:
    """Whether the layer has any shape."""
    every = np.arange(count)
    for rows in (every[every % max(10, count // 100) < 10], every):  # the second only if hardly any has a shape
        corners = shapely.bounds(_decode(read_wkb(rows))[0]).reshape(-1, 2)
        if len(corners := corners[located(corners)]):
            space.admit(source.name, source.crs, corners)
            return True
    return False


def _decode(wkb: Texts) -> tuple[Shapes, bool]:
    """The shapes, and whether they had to be straightened."""
    try:
        shapes, straightened = shapely.from_wkb(wkb), False
    except (NotImplementedError, shapely.errors.ShapelyError):
        # GEOS refuses curves, solids and open rings.
        shapes, straightened = shapely.from_wkb(np.fromiter(map(_straighten, wkb), object), on_invalid="ignore"), True
    raised = shapely.get_coordinate_dimension(shapes) > 2
    shapes[raised] = shapely.force_2d(shapes[raised])
    shapes[shapely.is_empty(shapes)] = None
    return shapes, straightened


def _straighten(wkb: bytes | None) -> bytes | None:
    if not wkb:
        return None
    geometry = QgsGeometry()
    geometry.fromWkb(wkb)
    if any(is_solid(part.wkbType()) for part in geometry.constParts()):
        return _footprint(geometry)
    geometry.convertToStraightSegment()
    if geometry.type() == Qgis.GeometryType.Polygon:
        for polygon in geometry.parts():
            for ring in (polygon.exteriorRing(), *map(polygon.interiorRing, range(polygon.numInteriorRings()))):
                if ring is not None:
                    ring.close()
    return None if geometry.isEmpty() else geometry.asWkb().data()


def is_solid(wkb_type: Qgis.WkbType) -> bool:
    return QgsWkbTypes.flatType(wkb_type) in (Qgis.WkbType.PolyhedralSurface, Qgis.WkbType.TIN, Qgis.WkbType.Triangle)


def _footprint(solids: QgsGeometry) -> bytes | None:
    """As seen from above."""
    faces = ogr.Geometry(ogr.wkbMultiPolygon)
    for part in solids.constParts():
        if part.dimension() == 2:
            solid = ogr.CreateGeometryFromWkb(part.asWkb().data())
            solid.FlattenTo2D()
            for face in ogr.ForceTo(solid, ogr.wkbMultiPolygon):
                faces.AddGeometry(face)
    faces.CloseRings()
    shape = shapely.from_wkb(bytes(faces.ExportToIsoWkb()), on_invalid="ignore")
    footprint = None if shape is None else _repair(shape)
    return None if footprint is None else footprint.wkb


def _repair(shape: Any) -> Any:
    """Parts are repaired one by one, so that two which overlap merge instead of cancelling out."""
    parts = shapely.get_parts(shape)
    # Walls, which have no area from above, would leave slivers.
    if len(parts) > 1 and (wide := shapely.area(shapely.convex_hull(parts)) > WALL * shapely.length(parts) ** 2).any():
        parts = parts[wide]
    parts = shapely.get_parts(shapely.make_valid(parts))
    dimensions = shapely.get_dimensions(parts)
    repaired = shapely.union_all(parts[dimensions == dimensions.max(initial=0)])
    return None if repaired.is_empty else repaired
