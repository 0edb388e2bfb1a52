"""Works out an Output's fields, shapes and CRS, for either writer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np
import pandas as pd
import shapely
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsFeature, QgsField, QgsFields, QgsWkbTypes
from qgis.PyQt.QtCore import QMetaType

from ....algorithms.core.arrays import Mask, Texts
from ....algorithms.core.journal import Journal
from ....algorithms.core.parallel import in_chunks
from ....algorithms.core.translation import tr
from ..metadata import WRITTEN_FIELDS
from ..reading.shapes import is_solid
from ..reading.space import Space
from ..reading.values import is_nested
from ..reading.vectors import Reading
from .carried import FID, appended_columns, appended_features, chosen_rows, only, reading_of
from .output import Column, Output

# QGIS filters a GeoPackage's times as text, and so misplaces those that are stored without milliseconds.
EXACT_TIMES = "DATETIME_PRECISION=MILLISECOND"
# By numpy's dtype.kind; all else is text.
_FIELD_TYPES = {
    "f": QMetaType.Type.Double,
    "i": QMetaType.Type.LongLong,
    "u": QMetaType.Type.LongLong,
    "b": QMetaType.Type.Bool,
    "M": QMetaType.Type.QDateTime,
}
_MIXED = (Qgis.WkbType.GeometryCollection, Qgis.WkbType.Unknown)
_SINGLE = (Qgis.WkbType.Point, Qgis.WkbType.LineString, Qgis.WkbType.Polygon)
_MULTI = (Qgis.WkbType.MultiPoint, Qgis.WkbType.MultiLineString, Qgis.WkbType.MultiPolygon)


@dataclass(frozen=True, eq=False)
class Layout:
    output: Output
    reading: Reading | None
    # The input's fields that are carried on, each with its name in the output.
    carried: dict[str, str]
    appended: list[QgsFeature]
    fields: QgsFields
    # New shapes; None where the input's are carried on.
    wkb: Texts | None
    wkb_type: Qgis.WkbType
    crs: QgsCoordinateReferenceSystem
    rows: int
    # Where all rows are written for the sake of a model's next step, those that a filter is to show.
    shown: Mask | None = None

    @property
    def columns(self) -> Sequence[Column]:
        """With numpy or Categorical values."""
        return self.output.columns

    @cached_property
    def key_name(self) -> str:
        """A GeoPackage's key. An input's `fid` that repeats stays an ordinary field: as the key it would lose rows."""
        name = next(iter(self.carried), "")  # QGIS misplaces the attributes unless the key comes first
        if name.lower() == FID and self.reading:
            values = self.reading.layer.column(name)
            if values.dtype.kind in "iu" and values.is_unique and (values >= 0).all():
                return name
        return unused_name(FID, self.fields.names())

    def package_options(self) -> list[str]:
        return [f"FID={self.key_name}", EXACT_TIMES]

    def bare_fields(self) -> QgsFields:
        """Processing's sink warns of each alias and comment that its provider cannot store."""
        fields = QgsFields()
        for field in map(QgsField, self.fields):
            field.setAlias("")
            field.setComment("")
            fields.append(field)
        return fields

    def lacks_shapes(self) -> bool:
        if self.output.extends is not None:
            return bool(np.isnan(self.output.extends.xy).any())
        return self.output.geometry is None or bool(shapely.is_missing(self.output.geometry).any())

    def facts(self) -> dict[str, str]:
        """What the input's metadata hands on."""
        earlier = self.reading.layer.facts if self.reading else {}
        ours = [name for name in earlier.get(WRITTEN_FIELDS, "").splitlines() if name in self.carried]
        ours += [column.name for column in self.columns]
        # Those of the whole estimate, so that later tools can tell that they are given a part.
        features = len(self.reading.layer) + len(self.appended) if self.reading and self.is_part else self.rows
        return {**earlier, WRITTEN_FIELDS: "\n".join(ours), "features": str(features)}

    @property
    def changes_shapes(self) -> bool:
        """Whether the input's shapes cannot be copied as they are."""
        return self.wkb is not None or bool(self.reading and self.wkb_type != self.reading.source.features.wkbType())

    @property
    def is_part(self) -> bool:
        return self.reading is not None and self.reading.chosen is not None


def unused_name(name: str, taken: Collection[str]) -> str:
    """`name`, or a numbered form of it that fits a Shapefile."""
    lowered = {other.lower() for other in taken}
    numbered = (f"{name[: 9 - len(str(n))]}_{n}" for n in count(1))
    return name if name.lower() not in lowered else next(n for n in numbered if n.lower() not in lowered)


def lay_out(output: Output, readings: Sequence[Reading], space: Space, journal: Journal, whole: bool) -> Layout:
    """With `whole`, the rows that the user did not choose are written too."""
    output = replace(output, columns=[replace(column, values=_as_array(column.values)) for column in output.columns])
    fields, carried, wkb, reading, shown = QgsFields(), {}, None, None, None
    appended: list[QgsFeature] = []
    if (layer := output.extends) is not None:
        reading = reading_of(layer, readings)
        carried, crs = _carried(output, reading, journal), reading.source.crs
        for old, new in carried.items():
            field = QgsField(reading.source.features.fields().field(old))
            field.setName(new)
            if layer.base is not None:  # the appended rows' values may be longer
                field.setLength(0)
                field.setPrecision(0)
            # As JSON text, which every format holds.
            fields.append(QgsField(new, QMetaType.Type.QString) if is_nested(field) else field)
        output = replace(output, columns=[*appended_columns(output, layer, reading), *output.columns])
        shown = chosen_rows(output, layer, reading)
        if shown is not None and not whole:
            output, shown = only(output, shown), None
        appended, wkb_type = appended_features(layer, reading, space)
        # Few formats hold solids, alone or in collections.
        if reading.has_shapes and (is_solid(wkb_type) or QgsWkbTypes.flatType(wkb_type) in _MIXED):
            wkb, wkb_type = _encode(space.convert_shapes(layer.name, layer.geometry, space.crs, crs))
        rows = len(layer if output.rows is None else output.rows)
    elif output.geometry is not None:
        crs, rows = output.crs or space.input_crs, len(output.geometry)
        wkb, wkb_type = _encode(space.convert_shapes(output.title, output.geometry, space.crs, crs))
    else:
        wkb_type, crs, rows = Qgis.WkbType.NoGeometry, QgsCoordinateReferenceSystem(), len(output.columns[0].values)
    for column in output.columns:
        if len(column.values) != rows:
            raise ValueError(f"Column {column.name} has {len(column.values)} values for {rows} rows")
        kind = "i" if column.whole else column.values.dtype.kind
        field = QgsField(column.name, _FIELD_TYPES.get(kind, QMetaType.Type.QString))
        field.setAlias(column.alias)
        fields.append(field)
    return Layout(output, reading, carried, appended, _with_distinct_aliases(fields), wkb, wkb_type, crs, rows, shown)


def _with_distinct_aliases(fields: QgsFields) -> QgsFields:
    """A GeoPackage refuses an alias that another field has."""
    distinct, taken = QgsFields(), set()
    for field in map(QgsField, fields):
        if field.alias() and field.alias() in taken:
            field.setAlias(f"{field.alias()} ({field.name()})")
        taken.add(field.alias())
        distinct.append(field)
    return distinct


def _as_array(values: Any) -> Any:
    return values if isinstance(values, pd.Categorical) else np.asarray(values)


def _carried(output: Output, reading: Reading, journal: Journal) -> dict[str, str]:
    """Our own fields from an earlier run give way. A user's field of the same name is kept under another."""
    layer, new = reading.layer, {column.name.lower() for column in output.columns}
    if WRITTEN_FIELDS in layer.facts:
        ours = set(layer.facts[WRITTEN_FIELDS].lower().splitlines())
    else:  # an export loses the metadata, but this field shows where the layer came from
        ours = {name.lower() for name in layer.fields} if "btype_src" in layer.fields else set()
    outdated = ours & (new | {name.lower() for name in output.drop})
    if output.rows is not None:
        outdated.add(FID)
    carried: dict[str, str] = {}
    for name in layer.fields:
        if name.lower() in outdated or (output.keep is not None and name not in output.keep):
            continue
        carried[name] = name
        if name.lower() in new:
            carried[name] = unused_name(name, [*layer.fields, *new, *carried.values()])
            journal.info(
                tr("Field '{field}' of '{layer}' is kept as '{renamed}', since the result uses its name.").format(
                    field=name, layer=layer.name, renamed=carried[name]
                )
            )
    return carried


def _encode(shapes: Any) -> tuple[Texts, Qgis.WkbType]:
    present = ~shapely.is_missing(shapes)
    dimensions = np.unique(shapely.get_dimensions(shapes[present])) if present.any() else [2]
    wkb_type, single = Qgis.WkbType.Unknown, present & (shapely.get_type_id(shapes) < shapely.GeometryType.MULTIPOINT)
    if len(dimensions) == 1 and (single == present).all():
        wkb_type = _SINGLE[dimensions[0]]
    elif len(dimensions) == 1:
        wkb_type, shapes = _MULTI[dimensions[0]], shapes.copy()
        collect = (shapely.multipoints, shapely.multilinestrings, shapely.multipolygons)[dimensions[0]]
        if single.any():
            shapes[single] = collect(shapes[single], indices=np.arange(single.sum()))
    return in_chunks(shapely.to_wkb, shapes), wkb_type
