"""Reads a vector source once, into a Layer whose shapes and columns are converted when they are needed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd
from qgis.core import Qgis, QgsFeature

from ....algorithms.core.arrays import Ints, Mask, Texts
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.limits import MAX_FEATURES, refuse_beyond
from ....algorithms.core.parallel import check
from ....algorithms.core.shape_store import ShapeStore
from ....algorithms.core.translation import tr
from . import bulk
from .shapes import stored_shapes
from .sources import VectorSource
from .space import Space
from .values import plain

CHECK_EVERY = 5_000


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

    shapes = ShapeStore.of(np.broadcast_to(np.array(None), len(ids)))
    typed = Layer(source.name, shapes, ids, tuple(source.features.fields().names()), read_column, source.facts)

    @cache
    def read_written(name: str) -> pd.Series | None:
        return source.text_origins[name].read(typed, name) if name in source.text_origins else None

    layer = replace(typed, read_written=read_written)
    if space and source.features.wkbType() != Qgis.WkbType.NoGeometry:
        rows = np.flatnonzero(wanted(layer)) if wanted else np.arange(len(ids))
        layer = replace(layer, shapes=stored_shapes(source, read_wkb, ids, rows, space, journal))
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
) -> tuple[Ints, Callable[[Ints], Texts], Callable[[str], pd.Series]]:
    fields = source.features.fields()

    @cache
    def column(name: str) -> pd.Series:
        index = fields.indexOf(name)
        values = np.empty(len(features), dtype=object)
        for start in range(0, len(features), CHECK_EVERY):  # on one thread: two would only take turns
            check()
            part = features[start : start + CHECK_EVERY]
            values[start : start + CHECK_EVERY] = [plain(feature.attribute(index)) for feature in part]
        if not fields.at(index).isNumeric():
            return pd.Series(values, dtype=object)
        return pd.to_numeric(pd.Series(values, dtype=object), errors="coerce")

    def wkb(part: Ints) -> Texts:
        return np.fromiter((features[row].geometry().asWkb().data() or None for row in part.tolist()), object)

    return np.fromiter((feature.id() for feature in features), np.int64, len(features)), wkb, column
