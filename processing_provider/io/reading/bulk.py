"""Reads whole files through GDAL's Arrow interface, several times as fast as a feature loop.

It only speeds things up: it stands aside without pyarrow, and wherever QGIS shows something other than the file.
"""

import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from osgeo import gdal, ogr

from ....algorithms.core.arrays import Ints, Texts
from ....algorithms.core.journal import Journal
from .sources import VectorSource

try:
    import pyarrow as pa
    import pyarrow.compute  # noqa: F401 - loads pa.compute
except ImportError:
    pa = None

AVAILABLE = pa is not None and hasattr(ogr.Layer, "WritePyArrow")
# Another run may be saving into the same GeoPackage.
PATIENT = {"SQLITE_BUSY_TIMEOUT": "60000"}
BATCH_ROWS = 16_384  # GDAL reads a GeoPackage's batches on several cores
_DRIVERS = {".gpkg": "GPKG", ".fgb": "FlatGeobuf", ".shp": "ESRI Shapefile"}
# A Shapefile's lines and polygons, which QGIS shows as multi-part shapes.
_MULTI = {ogr.wkbLineString: ogr.wkbMultiLineString, ogr.wkbPolygon: ogr.wkbMultiPolygon}
_TYPES = {ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal, ogr.OFTString, ogr.OFTDate}
# Older versions shift times between zones on the way through Arrow.
if int(gdal.VersionInfo()) >= 3_11_00_00:
    _TYPES.add(ogr.OFTDateTime)


@dataclass(frozen=True, eq=False)
class BulkTable:
    arrow: Any
    key: str
    geometry_name: str

    @property
    def ids(self) -> Ints:
        return np.asarray(self.arrow[self.key].to_numpy())

    def wkb(self, rows: Ints) -> Texts:
        """`rows` must rise. They are taken chunk by chunk, as Arrow would first join all the chunks."""
        parts, start = [np.empty(0, object)], 0
        for chunk in self.arrow[self.geometry_name].chunks:
            first, stop = np.searchsorted(rows, [start, start + len(chunk)])
            if stop > first:
                parts.append(chunk.take(rows[first:stop] - start).to_numpy(zero_copy_only=False))
            start += len(chunk)
        return np.concatenate(parts)

    def column(self, name: str) -> pd.Series:
        values = self.arrow[name]
        # Only in a table does text reach pandas 3 without becoming Python's strings on the way.
        table = pa.table({name: values.cast(pa.string()) if pa.types.is_date(values.type) else values})
        return table.to_pandas(split_blocks=True, use_threads=False)[name]


def read_table(source: VectorSource, journal: Journal) -> BulkTable | None:
    driver = _DRIVERS.get(source.path.suffix.lower()) if source.path else None
    if not (AVAILABLE and source.mirrors_file and driver):
        return None
    is_shapefile = driver == _DRIVERS[".shp"]
    with gdal.ExceptionMgr(useExceptions=True), gdal.config_options(PATIENT):
        # A Shapefile's bytes come as they are, since the layer's encoding is for QGIS to say.
        dataset = gdal.OpenEx(str(source.path), gdal.OF_VECTOR, [driver], ["ENCODING="] * is_shapefile)
        layer = dataset.GetLayerByName(source.table) if source.table else dataset.GetLayer(0)
        shape_type = layer.GetGeomType()
        # A mixed layer is shown by QGIS as one of its types.
        if shape_type in (ogr.wkbUnknown, ogr.wkbNone) or any(
            field.GetType() not in _TYPES or field.GetSubType() == ogr.OFSTJSON for field in layer.schema
        ):
            return None
        if is_shapefile and not _is_plain_shapefile(layer, source):
            return None
        key, geometry_name = layer.GetFIDColumn() or "OGC_FID", layer.GetGeometryColumn() or "wkb_geometry"
        try:
            table = _whole(layer, journal)
        except pa.ArrowInvalid:  # text that is not UTF-8
            return None
        except RuntimeError:  # QGIS reads a Shapefile's damaged shape as none, which the run then reports
            if is_shapefile:
                return None
            raise
    if table.num_rows != source.features.featureCount() or len(set(table.column_names)) < table.num_columns:
        return None
    if is_shapefile and source.encoding.upper() != "UTF-8" and not _is_ascii(table):
        return None
    if is_shapefile and shape_type in _MULTI:
        shapes = _as_multi(table[geometry_name], _MULTI[shape_type])
        table = table.set_column(table.column_names.index(geometry_name), geometry_name, shapes)
    return BulkTable(table, key, geometry_name)


def _is_plain_shapefile(layer: ogr.Layer, source: VectorSource) -> bool:
    """Its dates are free text. Arrow would make a real day of 19650000, where QGIS shows none."""
    return (
        layer.GetGeomType() in (ogr.wkbPoint, *_MULTI)
        and [field.GetName() for field in layer.schema] == source.features.fields().names()
        and all(field.GetType() != ogr.OFTDate for field in layer.schema)
    )


def _whole(layer: ogr.Layer, journal: Journal) -> Any:
    stream = layer.GetArrowStreamAsPyArrow(["DATETIME_AS_STRING=YES", f"MAX_FEATURES_IN_BATCH={BATCH_ROWS}"])
    schema, batches = pa.schema(stream.schema), []
    for batch in stream:
        journal.check()
        batches.append(pa.RecordBatch.from_struct_array(batch))
    table = pa.Table.from_batches(batches, schema)
    table.validate(full=True)
    return table


def _is_ascii(table: Any) -> bool:
    texts = (column for column in table.columns if pa.types.is_string(column.type))
    return all(pa.compute.all(pa.compute.string_is_ascii(column), min_count=0).as_py() for column in texts)


def _as_multi(wkb: Any, multi_type: int) -> Any:
    """A single shape becomes the one part of a multi-part shape."""
    header = struct.pack("<BII", ogr.wkbNDR, multi_type, 1)
    prefix = pa.compute.if_else(pa.compute.starts_with(wkb, header[:5]), b"", header)
    return pa.compute.binary_join_element_wise(prefix, wkb, b"")
