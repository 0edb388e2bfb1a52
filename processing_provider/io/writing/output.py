"""What a tool hands over to be written."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry

from ....algorithms.core.arrays import Ints, Shapes
from ....algorithms.core.layer import Layer

Style = Callable[[Any], None]
WORKBOOKS = (".xlsx", ".ods")


@dataclass(frozen=True, eq=False)
class Column:
    """Floats (NaN is NULL), integers, booleans, datetime64, or text as an array or Categorical (None is NULL)."""

    name: str
    alias: str
    values: Any
    # Floats that hold whole numbers, so that some can be NULL.
    whole: bool = False


@dataclass(frozen=True, eq=False)
class Output:
    """An input layer with more columns (`extends`), new shapes (`geometry`), or a table (neither)."""

    columns: Sequence[Column]
    # A layer from `Run`, or one with rows `appended` to it. Its features keep their own shapes, attributes and CRS.
    extends: Layer | None = None
    # Which of its rows to write, in what order and how often; all of them if None.
    rows: Ints | None = None
    # Which of its fields to keep; all of them if None.
    keep: Sequence[str] | None = None
    # Fields of an earlier run that this one outdates without replacing them.
    drop: Sequence[str] = ()
    edit_geometry: Callable[[QgsGeometry], QgsGeometry] | None = None
    # New shapes in the run's metres. They are written in `crs`, or else in that of the first input.
    geometry: Shapes | None = None
    crs: QgsCoordinateReferenceSystem | None = None
    style: Style | None = None
    # The name of a temporary layer, where the parameter's label will not do. A saved one has its file's or table's.
    title: str = ""
    # Stored in its metadata, over those of the run.
    facts: Mapping[str, str] = field(default_factory=dict)
