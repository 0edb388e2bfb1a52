"""Writes a GeoPackage table or a Shapefile through GDAL's Arrow interface, with the general writer's result."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from osgeo import gdal, ogr, osr
from qgis.core import Qgis, QgsField, QgsWkbTypes
from qgis.PyQt.QtCore import QMetaType

from ....algorithms.core.journal import Journal
from ..reading import bulk
from ..reading.bulk import pa
from ..reading.values import plain
from .layout import Layout, unused_name
from .output import Column

BATCH_ROWS = 32_768
USUAL_WIDTH = 32  # leaves room for corrections by hand
_OGR_TYPES = {
    QMetaType.Type.Bool: (ogr.OFTInteger, ogr.OFSTBoolean),
    QMetaType.Type.Int: (ogr.OFTInteger, ogr.OFSTNone),
    QMetaType.Type.LongLong: (ogr.OFTInteger64, ogr.OFSTNone),
    QMetaType.Type.Double: (ogr.OFTReal, ogr.OFSTNone),
    QMetaType.Type.QString: (ogr.OFTString, ogr.OFSTNone),
    QMetaType.Type.QDate: (ogr.OFTDate, ogr.OFSTNone),
    QMetaType.Type.QDateTime: (ogr.OFTDateTime, ogr.OFSTNone),
}


def serves(layout: Layout, suffix: str, encoding: str = "UTF-8") -> bool:
    return (
        bulk.AVAILABLE
        and (suffix.lower() == ".gpkg" or (suffix.lower() == ".shp" and _fits_shapefile(layout, encoding)))
        and layout.output.edit_geometry is None
        and layout.wkb_type != Qgis.WkbType.NoGeometry
        and (layout.reading is None or (layout.reading.table is not None and not layout.changes_shapes))
    )


def _fits_shapefile(layout: Layout, encoding: str) -> bool:
    """QGIS's writer has its own ways with times and booleans, which a Shapefile lacks."""
    types = {field.type() for field in layout.fields}
    return encoding.upper() == "UTF-8" and not types & {QMetaType.Type.QDateTime, QMetaType.Type.Bool}


def write_file(layout: Layout, path: Path, table: str, shape_column: str, journal: Journal) -> None:
    in_package, shape = path.suffix.lower() == ".gpkg", unused_name(shape_column or "geom", layout.fields.names())
    with gdal.ExceptionMgr(useExceptions=True), gdal.quiet_errors():
        try:
            driver = ogr.GetDriverByName("GPKG" if in_package else "ESRI Shapefile")
            with ogr.Open(str(path), 1) if path.exists() else driver.CreateDataSource(str(path)) as dataset:
                crs = osr.SpatialReference(layout.crs.toWkt(Qgis.CrsWktVariant.PreferredGdal))
                crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
                naming = [f"GEOMETRY_NAME={shape}"]
                options = [*layout.package_options(), *naming] if in_package else ["ENCODING=UTF-8"]
                layer = dataset.CreateLayer(table, crs, _ogr_shape_type(layout.wkb_type), options)
                carried, names = _carried(layout), {}
                for field in layout.fields:
                    if not (in_package and field.name() == layout.key_name):
                        definition = _ogr_field(field)
                        if not in_package and definition.GetType() == ogr.OFTString:
                            definition.SetWidth(_text_width(layout, carried, field))
                        layer.CreateField(definition)
                        names[field.name()] = layer.schema[-1].GetName()  # a Shapefile cuts it short
                layer.StartTransaction()
                for start in range(0, layout.rows, BATCH_ROWS):
                    journal.advance(start / layout.rows)
                    batch = _batch(layout, carried, slice(start, start + BATCH_ROWS), shape)
                    batch = batch.rename_columns([names.get(name, name) for name in batch.column_names])
                    layer.WritePyArrow(batch, options=options if in_package else naming)
                layer.CommitTransaction()
        except RuntimeError as error:
            raise OSError(error) from error


def _text_width(layout: Layout, carried: Any, field: QgsField) -> int:
    """In bytes. A Shapefile pads every value to the width, and is rewritten whenever a longer one comes."""
    position = layout.fields.names().index(field.name()) - len(layout.carried)
    values = (
        carried.column(position + len(layout.carried))
        if position < 0
        else _arrow_values(layout.columns[position], slice(None))
    )
    return min(max(pa.compute.max(pa.compute.binary_length(values)).as_py() or 0, field.length() or USUAL_WIDTH), 254)


def _carried(layout: Layout) -> Any:
    """The input's carried fields and then its shapes; None for an output of new shapes."""
    if not (layout.reading and (source := layout.reading.table)):
        return None
    arrow = source.arrow.select([*layout.carried, source.geometry_name])
    if not layout.appended:
        return arrow
    values = [[plain(feature[name]) for feature in layout.appended] for name in layout.carried]
    values.append([feature.geometry().asWkb().data() or None for feature in layout.appended])
    schema = pa.schema([field.with_nullable(True) for field in arrow.schema])
    added = [pa.array(column).cast(field.type) for column, field in zip(values, schema, strict=True)]
    return pa.concat_tables([pa.table(arrow.columns, schema=schema), pa.table(added, schema=schema)])


def _batch(layout: Layout, arrow: Any, part: slice, shape: str) -> Any:
    arrays = {}
    if arrow is not None:
        if layout.output.rows is None:
            arrow = arrow[part]
        else:  # `take` first joins all the chunks that it is given
            rows = layout.output.rows[part]
            arrow = arrow[rows.min() : rows.max() + 1].take(rows - rows.min())
        arrays = dict(zip([*layout.carried.values(), shape], arrow.columns, strict=True))
    elif layout.wkb is not None:
        arrays[shape] = pa.array(layout.wkb[part], pa.binary())
    arrays |= {column.name: _arrow_values(column, part) for column in layout.columns}
    return pa.table(arrays).combine_chunks()


def _arrow_values(column: Column, part: slice) -> Any:
    values = column.values[part]
    kind = values.dtype.kind
    if kind == "M":
        return pa.array(values.astype("datetime64[ms]"), from_pandas=True)
    if column.whole or kind in "iu":
        return pa.array(np.round(values), from_pandas=True).cast(pa.int64())
    if kind in "fb":
        return pa.array(values.astype(float) if kind == "f" else values, from_pandas=True)
    categories = pd.Categorical(values)
    words = pa.array([str(word) for word in categories.categories], pa.string())
    return words.take(pa.array(categories.codes, mask=categories.codes < 0))


def _ogr_field(field: QgsField) -> ogr.FieldDefn:
    kind, subtype = _OGR_TYPES[QMetaType.Type(field.type())]
    definition = ogr.FieldDefn(field.name(), kind)
    definition.SetSubType(subtype)
    definition.SetAlternativeName(field.alias())
    return definition


def _ogr_shape_type(wkb_type: Qgis.WkbType) -> int:
    flat = int(QgsWkbTypes.flatType(wkb_type))
    return int(ogr.GT_SetModifier(flat, QgsWkbTypes.hasZ(wkb_type), QgsWkbTypes.hasM(wkb_type)))
