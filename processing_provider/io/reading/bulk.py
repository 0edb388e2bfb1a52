"""Reads whole files through GDAL's Arrow interface, several times as fast as a feature loop.

It only speeds things up: it stands aside without pyarrow, and wherever QGIS shows something other than the file.
"""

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
_DRIVERS = ["GPKG", "FlatGeobuf"]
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
    if not (AVAILABLE and source.mirrors_file and source.path and source.path.suffix.lower() in (".gpkg", ".fgb")):
        return None
    with gdal.ExceptionMgr(useExceptions=True), gdal.config_options(PATIENT):
        dataset = gdal.OpenEx(str(source.path), gdal.OF_VECTOR, allowed_drivers=_DRIVERS)
        layer = dataset.GetLayerByName(source.table) if source.table else dataset.GetLayer(0)
        # A mixed layer is shown by QGIS as one of its types.
        if layer.GetGeomType() in (ogr.wkbUnknown, ogr.wkbNone) or any(
            field.GetType() not in _TYPES or field.GetSubType() == ogr.OFSTJSON for field in layer.schema
        ):
            return None
        stream = layer.GetArrowStreamAsPyArrow(["DATETIME_AS_STRING=YES"])
        schema, batches = pa.schema(stream.schema), []
        for batch in stream:
            journal.check()
            batches.append(pa.RecordBatch.from_struct_array(batch))
        key, geometry_name = layer.GetFIDColumn() or "OGC_FID", layer.GetGeometryColumn() or "wkb_geometry"
    table = pa.Table.from_batches(batches, schema)
    try:
        table.validate(full=True)
    except pa.ArrowInvalid:  # text that is not UTF-8
        return None
    return BulkTable(table, key, geometry_name) if table.num_rows == source.features.featureCount() else None
