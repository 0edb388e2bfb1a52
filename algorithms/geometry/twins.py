"""The same building in two layers."""

import numpy as np
import pandas as pd

from ..core.arrays import Ints, located
from ..core.layer import Layer
from .neighbours import nearest
from .overlay import overlap_shares

SAME_POINT = 1.0  # metres


def same_shape(shapes: Layer, among: Layer) -> Ints:
    """The row of `among` with the same box and area, or -1. Repeated shapes pair up in their order."""

    def keys(layer: Layer) -> pd.MultiIndex:
        digest = pd.util.hash_pandas_object(pd.DataFrame(np.column_stack([layer.bounds, layer.area]).round(2)), False)
        return pd.MultiIndex.from_arrays([digest, digest.groupby(digest).cumcount()])

    if np.array_equal(shapes.bounds, among.bounds[: len(shapes)], equal_nan=True):
        return np.arange(len(shapes))
    return keys(among).get_indexer(keys(shapes))


def same_building(shapes: Layer, among: Layer) -> Ints:
    """As `same_shape`, and also a building that was redrawn: each of the two shapes holds most of the other."""
    twin = same_shape(shapes, among)
    rows, others = np.flatnonzero(twin < 0), np.flatnonzero(~np.isin(np.arange(len(among)), twin))
    rows, others = rows[located(shapes.bounds[rows])], others[located(among.bounds[others])]
    if not (len(rows) and len(others)):
        return twin
    first, second = shapes.take(rows), among.take(others)
    if first.area.any() or second.area.any():
        pairs = overlap_shares(first, second).tocoo()
        fit = np.minimum(pairs.data, pairs.data * first.area[pairs.row] / np.maximum(second.area[pairs.col], 1e-9))
        row, column = pairs.row, pairs.col
    else:
        distance, found = nearest(first.xy, second.xy)
        row, column, fit = np.arange(len(rows)), found[:, 0], 1 - distance[:, 0] / (2 * SAME_POINT)
    best = (
        pd.DataFrame({"row": row, "column": column, "fit": fit}).query("fit > 0.5").sort_values("fit", ascending=False)
    )
    best = best.drop_duplicates("row").drop_duplicates("column")
    twin[rows[best["row"]]] = others[best["column"]]
    return twin
