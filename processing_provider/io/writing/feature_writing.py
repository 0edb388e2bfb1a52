"""The general writer: features through a QGIS sink, for any source and any format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from qgis.core import QgsCoordinateTransformContext, QgsFeature, QgsFeatureSink, QgsGeometry, QgsVectorFileWriter
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QDateTime

from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ..reading.values import is_nested, plain
from ..reading.vectors import read_features
from .containers import DATABASES, GDB_SIGNATURE
from .layout import Layout, unused_name
from .output import WORKBOOKS, Column

BATCH_ROWS = 5_000
SHEET_ROWS = 1_048_576
_NOT_IN_SHEET_NAMES = re.compile(r"[\[\]:*?/\\']")
# Text that would be run as a formula. In a CSV a signed number or a lone dash is harmless; a workbook types its cells.
_FORMULAS = {"CSV": re.compile(r"\s*(?:[=@]|[+-](?![\d\s.,]*$))"), "ODS": re.compile("of:=")}


def driver_for(path: Path, spatialite: bool) -> str:
    # LIBKML, which QGIS would choose, refuses invalid and missing shapes.
    usual = {**DATABASES, ".kml": "KML"}.get(path.suffix.lower()) or QgsVectorFileWriter.driverForExtension(path.suffix)
    return "SpatiaLite" if spatialite else str(usual)


def write_file(
    layout: Layout, path: Path, driver: str, table: str, shape_column: str, encoding: str, journal: Journal
) -> None:
    if path.suffix.lower() in WORKBOOKS:
        if layout.rows >= SHEET_ROWS:
            raise OSError(tr("a sheet holds only {rows:,} rows").format(rows=SHEET_ROWS))
        table = _NOT_IN_SHEET_NAMES.sub("_", table)[:31]
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName, options.layerName = driver, table
    options.fileEncoding = encoding if driver in ("ESRI Shapefile", "CSV", "MapInfo File") else "UTF-8"
    options.datasourceOptions = QgsVectorFileWriter.defaultDatasetOptions(driver)
    shapes = [f"GEOMETRY_NAME={unused_name(shape_column or 'geom', layout.fields.names())}"]
    in_sqlite = [*shapes, f"FID={unused_name('ogc_fid', layout.fields.names())}", "LAUNDER=NO"]
    options.layerOptions = {
        "GPKG": [*layout.package_options(), *shapes],
        "SQLite": in_sqlite,
        "SpatiaLite": in_sqlite,
        "OpenFileGDB": [f"FID={unused_name('OBJECTID', layout.fields.names())}", GDB_SIGNATURE],
        "CSV": ["GEOMETRY=AS_WKT", "CREATE_CSVT=YES"],
        # FlatGeobuf's index drops features that have no shape.
        "FlatGeobuf": [f"SPATIAL_INDEX={'NO' if layout.lacks_shapes() else 'YES'}"],
    }.get(driver, QgsVectorFileWriter.defaultLayerOptions(driver))
    if path.exists():
        options.actionOnExistingFile = QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
    writer = QgsVectorFileWriter.create(
        str(path), layout.fields, layout.wkb_type, layout.crs, QgsCoordinateTransformContext(), options
    )
    try:
        if writer.hasError() != QgsVectorFileWriter.WriterError.NoError:
            raise OSError(writer.errorMessage())
        fill_sink(writer, layout, journal, formula=_FORMULAS.get(driver))
    finally:
        sip.delete(writer)


def fill_sink(sink: QgsFeatureSink, layout: Layout, journal: Journal, formula: re.Pattern[str] | None = None) -> None:
    bases = _bases(layout, journal)
    for start in range(0, layout.rows, BATCH_ROWS):
        journal.advance(start / layout.rows)
        part = slice(start, min(start + BATCH_ROWS, layout.rows))
        added = np.empty((part.stop - start, len(layout.columns)), dtype=object)
        for position, column in enumerate(layout.columns):
            added[:, position] = _python_values(column, part)
        batch = []
        for values, (geometry, attributes) in zip(added.tolist(), bases, strict=False):
            attributes += values
            feature = QgsFeature()
            feature.setAttributes([_as_text(value, formula) for value in attributes] if formula else attributes)
            feature.setGeometry(geometry)
            batch.append(feature)
        if not sink.addFeatures(batch, QgsFeatureSink.Flag.FastInsert):
            raise OSError(sink.lastError())
    if not sink.flushBuffer():
        raise OSError(sink.lastError())


def _bases(layout: Layout, journal: Journal) -> Iterator[tuple[QgsGeometry, list[Any]]]:
    """Each row's shape and carried attributes."""
    reading, output = layout.reading, layout.output
    if reading is None:
        yield from ((_shape(wkb), []) for wkb in ([None] * layout.rows if layout.wkb is None else layout.wkb))
        return
    features = reading.features
    if features is None:  # read in bulk, and wanted in a form that the bulk writer does not serve
        by_id = {feature.id(): feature for feature in read_features(reading.source, journal)}
        features = [by_id[feature_id] for feature_id in reading.layer.ids.tolist()]
    features, source = features + layout.appended, reading.source.features
    kept = [reading.layer.fields.index(name) for name in layout.carried]
    nested = [index for index in kept if is_nested(source.fields().at(index))]
    keeps_all, to_multi = len(kept) == len(reading.layer.fields), layout.changes_shapes
    for row in range(len(features)) if output.rows is None else output.rows:
        geometry = features[row].geometry() if layout.wkb is None else _shape(layout.wkb[row])
        if to_multi and layout.wkb is None:
            geometry.convertToMultiType()
        attributes = features[row].attributes()
        for index in nested:
            attributes[index] = plain(attributes[index])
        yield (
            output.edit_geometry(geometry) if output.edit_geometry else geometry,
            attributes if keeps_all else [attributes[index] for index in kept],
        )


def _shape(wkb: bytes | None) -> QgsGeometry:
    geometry = QgsGeometry()
    if wkb:
        geometry.fromWkb(wkb)
    return geometry


def _python_values(column: Column, part: slice) -> Any:
    values = column.values[part]
    missing = pd.isna(values)
    if values.dtype.kind == "M":
        codes, moments = pd.factorize(values.astype("datetime64[s]"))
        return np.array([*(QDateTime(moment) for moment in moments.tolist()), None], dtype=object)[codes]
    if column.whole:
        values = np.where(missing, 0, values).round().astype(np.int64)
    objects = np.asarray(values).astype(object)
    objects[missing] = None
    return objects


def _as_text(value: Any, formula: re.Pattern[str]) -> Any:
    return f"'{value}" if isinstance(value, str) and formula.match(value) else value
