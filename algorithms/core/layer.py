"""A user's layer as arrays, in the run's metric coordinates."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd

from . import parsing
from .arrays import Floats, Ints, Shapes
from .errors import InputError
from .shape_store import ShapeStore
from .translation import tr


def fields_like(name: str, fields: Sequence[str]) -> list[str]:
    """As in QGIS: the field of exactly that name, else those that differ only in case and outer spaces."""
    return [name] if name in fields else [f for f in fields if f.strip().casefold() == name.strip().casefold()]


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    # Valid 2D shapes in metres; None where a feature has no shape.
    shapes: ShapeStore
    # Feature ids as QGIS shows them, for messages.
    ids: Ints
    fields: tuple[str, ...]
    read_column: Callable[[str], pd.Series]
    # What the run that made this layer left in its metadata; see Journal.facts.
    facts: Mapping[str, str] = field(default_factory=dict)
    read_written: Callable[[str], pd.Series | None] = lambda _: None
    # The layer that `appended` started from. Its rows come first.
    base: Layer | None = None

    @classmethod
    def of(cls, name: str, geometry: Any, columns: Mapping[str, Any] | None = None) -> Layer:
        """A layer from shapes and columns that are already in memory."""
        frame = pd.DataFrame({key: pd.Series(values).reset_index(drop=True) for key, values in (columns or {}).items()})
        shapes = ShapeStore.of(geometry)
        return cls(name, shapes, np.arange(1, len(shapes) + 1), tuple(frame), frame.__getitem__)

    @classmethod
    def at_points(cls, xy: Floats) -> Layer:
        return cls.of("", ShapeStore.at_points(xy))

    def __len__(self) -> int:
        return len(self.shapes)

    def take(self, rows: Ints) -> Layer:
        """These rows only."""

        def column(name: str) -> pd.Series:
            return self.read_column(name).iloc[rows].reset_index(drop=True)

        def written(name: str) -> pd.Series:
            return self.as_written(name).iloc[rows].reset_index(drop=True)

        return Layer(self.name, self.shapes.take(rows), self.ids[rows], self.fields, column, self.facts, written)

    def appended(self, *others: Layer) -> Layer:
        """This layer's rows, then those of the others. Fields match by name, and are missing where a layer lacks them.

        An Output can extend the result, if this layer came from `Run`.
        """
        layers, fields = [self, *filter(len, others)], list(self.fields)
        if len(layers) == 1:
            return self
        for other in layers[1:]:
            fields += [name for name in other.fields if not fields_like(name, fields)]
        starts = np.cumsum([0, *map(len, layers)])

        def stacked(read: Callable[[Layer, str], pd.Series], name: str) -> pd.Series:
            parts = [
                read(layer, alike[0]).set_axis(pd.RangeIndex(start, start + len(layer)))
                for layer, start in zip(layers, starts, strict=False)
                if (alike := fields_like(name, layer.fields))
            ]
            # A column with nothing in it must not turn numbers into text.
            filled = [part for part in parts if part.notna().any()] or parts[:1]
            return pd.concat(filled).reindex(pd.RangeIndex(starts[-1]))

        return Layer(
            self.name,
            ShapeStore.joined([layer.shapes for layer in layers]),
            np.concatenate([layer.ids for layer in layers]),
            tuple(fields),
            partial(stacked, Layer.column),
            self.facts,
            partial(stacked, Layer.as_written),
            self if self.base is None else self.base,
        )

    @property
    def geometry(self) -> Shapes:
        """All the shapes at once. Of a large layer, ask `shapes` for those that are needed."""
        return self.shapes.whole

    @property
    def area(self) -> Floats:
        """Square metres; 0 for points, lines and missing shapes."""
        return self.shapes.measures.area

    @property
    def bounds(self) -> Floats:
        return self.shapes.measures.bounds

    @property
    def xy(self) -> Floats:
        """Centroids, (n, 2); NaN for missing shapes."""
        return self.shapes.measures.xy

    def column(self, name: str) -> pd.Series:
        return self.read_column(self._field(name))

    def as_written(self, name: str) -> pd.Series:
        """As `column`, but where QGIS took a text file's field for decimals, the file's own text: "1.410", not 1.41."""
        text = self.read_written(self._field(name))
        return self.column(name) if text is None else text

    def _field(self, name: str) -> str:
        alike = fields_like(name, self.fields)
        if len(alike) != 1:
            raise InputError(
                tr("Layer '{layer}' has no field '{field}'. Choose one of: {fields}.").format(
                    layer=self.name, field=name, fields=", ".join(self.fields)
                )
            )
        return alike[0]

    def numbers(self, name: str) -> Floats:
        """A field as floats, NaN where missing. Numbers stored as text are read too."""
        return parsing.numbers(self.column(name), lambda row: self.locate(name, row))

    def texts(self, name: str) -> pd.Categorical:
        """A field as trimmed text, "" where missing. Work on `.categories`, then index by `.codes`."""
        if name not in self._texts:
            self._texts[name] = parsing.texts(self.column(name))
        return self._texts[name]

    @cached_property
    def _texts(self) -> dict[str, pd.Categorical]:
        return {}

    def locate(self, name: str, row: int) -> str:
        """The start of a message about one value."""
        return tr("Layer '{layer}', field '{field}', feature {id}").format(
            layer=self.name, field=name, id=self.ids[row]
        )


@dataclass(frozen=True, eq=False)
class Raster:
    name: str
    # (bands, rows, columns), NaN where there is no data.
    values: Floats
    # GDAL's six numbers, in the raster's own CRS.
    geotransform: tuple[float, ...]
    # Convert (n, 2) coordinates between the raster's CRS and the run's metres.
    to_metres: Callable[[Floats], Floats] = np.asarray
    from_metres: Callable[[Floats], Floats] = np.asarray
    band_names: tuple[str, ...] = ()
