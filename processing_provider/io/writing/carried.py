"""The input's rows that an output carries on: the chosen ones, and any that were appended to them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import shapely
from qgis.core import Qgis, QgsFeature, QgsField, QgsGeometry, QgsWkbTypes
from qgis.PyQt.QtCore import QMetaType

from ....algorithms.core.arrays import Mask
from ....algorithms.core.layer import Layer
from ..reading.space import Space
from ..reading.vectors import Reading
from .output import Column, Output

FID = "fid"
POINT_SIZE = 0.5  # metres from the centre to the side of the square that stands for a point among polygons


def reading_of(layer: Layer, readings: Sequence[Reading]) -> Reading:
    base = layer if layer.base is None else layer.base
    return next(reading for reading in readings if reading.layer is base)


def chosen_rows(output: Output, layer: Layer, reading: Reading) -> Mask | None:
    """Of the output's rows; None for all. Appended rows count as chosen."""
    if reading.chosen is None:
        return None
    chosen = np.append(reading.chosen, np.ones(len(layer) - len(reading.layer), dtype=bool))
    return chosen if output.rows is None else chosen[output.rows]


def only(output: Output, kept: Mask) -> Output:
    rows = np.arange(len(kept)) if output.rows is None else output.rows
    return replace(output, rows=rows[kept], columns=[replace(c, values=c.values[kept]) for c in output.columns])


def appended_columns(output: Output, layer: Layer, reading: Reading) -> list[Column]:
    """The fields that only the appended rows have."""
    taken = {FID, *(name.lower() for name in (*output.drop, *(column.name for column in output.columns)))}
    columns = []
    for name in layer.fields[len(reading.layer.fields) :]:
        if name.lower() not in taken and (output.keep is None or name in output.keep):
            values = layer.column(name)
            numeric = pd.api.types.is_numeric_dtype(values)
            array = values.to_numpy(float, na_value=np.nan) if numeric else layer.texts(name).remove_categories("")
            columns.append(Column(name, "", array if output.rows is None else array[output.rows]))
    return columns


def appended_features(layer: Layer, reading: Reading, space: Space) -> tuple[list[QgsFeature], Qgis.WkbType]:
    """The appended rows with the input's fields and CRS, and a shape type that holds them all."""
    source, start = reading.source, len(reading.layer)
    shapes, wkb_type = layer.shapes[start:], source.features.wkbType()
    if not len(shapes):
        return [], wkb_type
    if QgsWkbTypes.geometryType(wkb_type) == Qgis.GeometryType.Point:
        shapes = shapely.point_on_surface(shapes)
    elif QgsWkbTypes.geometryType(wkb_type) == Qgis.GeometryType.Polygon:
        thin = shapely.get_dimensions(shapes) < 2
        shapes[thin] = shapely.buffer(shapes[thin], POINT_SIZE, cap_style="square")
    if (shapely.get_num_geometries(shapes) > 1).any():
        wkb_type = QgsWkbTypes.multiType(wkb_type)
    fields = source.features.fields()
    columns = [_appended_values(field, layer, start) for field in fields]
    features = []
    for row, wkb in enumerate(shapely.to_wkb(space.convert_shapes(layer.name, shapes, space.crs, source.crs))):
        feature, geometry = QgsFeature(fields), QgsGeometry()
        feature.setAttributes([column[row] for column in columns])
        if wkb:
            geometry.fromWkb(wkb)
            feature.setGeometry(next(iter(geometry.coerceToType(wkb_type)), geometry))
        features.append(feature)
    return features, wkb_type


def _appended_values(field: QgsField, layer: Layer, start: int) -> list[Any]:
    column = layer.column(field.name())
    if field.name().lower() == FID and pd.api.types.is_numeric_dtype(column[:start].infer_objects()):
        first = int(np.nan_to_num(column[:start].astype(float).max())) + 1
        return list(range(first, first + len(layer) - start))
    if field.type() == QMetaType.Type.QString:
        return [text or None for text in layer.texts(field.name())[start:]]
    return [_converted(field, value) for value in column[start:].tolist()]


def _converted(field: QgsField, value: Any) -> Any:
    try:
        return None if pd.isna(value) else field.convertCompatible(value)
    except ValueError:  # text in a field of numbers
        return None
