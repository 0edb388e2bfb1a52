"""Reads a vector source once, into a Layer of valid metric shapes and lazily converted columns."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
import shapely
from osgeo import ogr
from qgis.core import Qgis, QgsFeature, QgsGeometry, QgsWkbTypes

from ....algorithms.core.arrays import Ints, Mask, Shapes, Texts
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.limits import MAX_FEATURES, refuse_beyond
from ....algorithms.core.parallel import in_chunks
from ....algorithms.core.translation import tr
from ....algorithms.geometry.neighbours import located
from . import bulk
from .sources import VectorSource
from .space import Space
from .values import plain

CHECK_EVERY = 5_000
WALL = 1e-6  # area over perimeter squared


@dataclass(frozen=True, eq=False)
class Reading:
    source: VectorSource
    layer: Layer
    has_shapes: bool
    # The untouched rows, for outputs that carry them on: one of the two is set.
    table: bulk.BulkTable | None
    features: list[QgsFeature] | None
    # The rows that outputs are to have; all of them if None.
    chosen: Mask | None = None


def read_layer(
    source: VectorSource, space: Space | None, journal: Journal, wanted: Callable[[Layer], Mask] | None = None
) -> Reading:
    """Without a `space`, shapes are left out. `wanted` picks from the columns the rows whose shapes are needed."""
    _check_size(source, source.features.featureCount())
    features, table = None, bulk.read_table(source, journal)
    if table is None:
        features = read_features(source, journal)
        ids, read_wkb, read_column = _feature_columns(source, features)
    else:
        ids, read_wkb, read_column = table.ids, table.wkb, table.column
    journal.info(tr("Read {count:,} features from '{layer}'.").format(count=len(ids), layer=source.name))

    shapes = np.full(len(ids), None, dtype=object)
    typed = Layer(source.name, shapes, ids, tuple(source.features.fields().names()), read_column, source.facts)

    @cache
    def read_written(name: str) -> pd.Series | None:
        return source.text_origins[name].read(typed, name) if name in source.text_origins else None

    layer = replace(typed, read_written=read_written)
    if space and source.features.wkbType() != Qgis.WkbType.NoGeometry:
        rows = np.flatnonzero(wanted(layer)) if wanted else np.arange(len(ids))
        shapes[rows] = _metric_shapes(source, read_wkb, ids, rows, space, journal)
    return Reading(source, layer, space is not None, table, features)


def read_features(source: VectorSource, journal: Journal) -> list[QgsFeature]:
    features: list[QgsFeature] = []
    for feature in source.features.getFeatures():
        features.append(feature)
        if len(features) % CHECK_EVERY == 0:
            journal.check()
            _check_size(source, len(features))  # some providers cannot count ahead
    # A selection arrives in an order that changes from run to run.
    return sorted(features, key=QgsFeature.id) if source.is_subset else features


def _check_size(source: VectorSource, count: int) -> None:
    what = tr("Features in layer '{layer}'").format(layer=source.name)
    refuse_beyond(MAX_FEATURES, count, what, tr("Filter the layer, or run one region at a time."))


def _feature_columns(
    source: VectorSource, features: list[QgsFeature]
) -> tuple[Ints, Callable[[slice], Texts], Callable[[str], pd.Series]]:
    fields, rows = source.features.fields(), np.arange(len(features))

    def each(read: Callable[[QgsFeature], Any]) -> Texts:
        return in_chunks(lambda part: np.fromiter((read(features[i]) for i in part.tolist()), object, len(part)), rows)

    @cache
    def column(name: str) -> pd.Series:
        index = fields.indexOf(name)
        values = each(lambda feature: plain(feature.attribute(index)))
        if not fields.at(index).isNumeric():
            return pd.Series(values, dtype=object)
        return pd.to_numeric(pd.Series(values, dtype=object), errors="coerce")

    def wkb(part: slice) -> Texts:
        return np.fromiter((feature.geometry().asWkb().data() or None for feature in features[part]), object)

    return np.fromiter((feature.id() for feature in features), np.int64, len(features)), wkb, column


def _metric_shapes(
    source: VectorSource, read_wkb: Callable[[slice], Texts], ids: Ints, rows: Ints, space: Space, journal: Journal
) -> Shapes:
    sample = [slice(start, start + 10) for start in range(0, len(ids) + 1, max(10, len(ids) // 100))]
    for parts in (sample, [slice(0, len(ids))]):  # the second only if hardly any feature has a shape
        corners = shapely.bounds(_decode(np.concatenate([read_wkb(part) for part in parts]))).reshape(-1, 2)
        if len(corners := corners[located(corners)]):
            space.admit(source.name, source.crs, corners)
            break
    if not (len(corners) and len(rows)):
        return _noting_gaps(source, np.full(len(rows), None, dtype=object), journal)
    invalid = np.zeros(len(rows), dtype=bool)

    # One pass, so that one thread can validate while another decodes, which holds the GIL.
    def prepare(part: Ints, invalid_part: Mask) -> Shapes:
        shapes = _decode(read_wkb(slice(part[0], part[-1] + 1))[part - part[0]])
        shapes = space.convert_shapes(source.name, shapes, source.crs, space.crs)
        invalid_part[:] = ~shapely.is_valid(shapes) & ~shapely.is_missing(shapes)
        shapes[invalid_part] = np.fromiter(map(_repair, shapes[invalid_part]), object)
        return shapes

    shapes = in_chunks(prepare, rows, invalid, rows=CHECK_EVERY)
    if invalid.any():
        journal.info(
            tr("Invalid shapes repaired for measuring in '{layer}': {count:,}, such as feature {id}.").format(
                layer=source.name, count=invalid.sum(), id=ids[rows[invalid.argmax()]]
            )
        )
    return _noting_gaps(source, shapes, journal)


def _noting_gaps(source: VectorSource, shapes: Shapes, journal: Journal) -> Shapes:
    if missing := shapely.is_missing(shapes).sum():
        journal.warn(
            tr("Features without a shape in '{layer}': {count:,}. They are kept, and take no part.").format(
                layer=source.name, count=missing
            )
        )
    return shapes


def _decode(wkb: Texts) -> Shapes:
    try:
        shapes = shapely.from_wkb(wkb)
    except (NotImplementedError, shapely.errors.ShapelyError):
        # GEOS refuses curves, solids and open rings.
        shapes = shapely.from_wkb(np.fromiter(map(_straighten, wkb), object), on_invalid="ignore")
    raised = shapely.get_coordinate_dimension(shapes) > 2
    shapes[raised] = shapely.force_2d(shapes[raised])
    shapes[shapely.is_empty(shapes)] = None
    return shapes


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
