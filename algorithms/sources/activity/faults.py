"""Grids whose cells cannot be compared or added up as they stand."""

import numpy as np
import shapely

from ...core.arrays import Floats, Mask
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import some
from ...core.translation import tr
from ...geometry.overlay import overlap_shares
from ...geometry.point_cells import distinct_rows

FEWEST_DAYS = 6  # different ones, to tell a common scale from chance
ALL_BUT_ROUNDING = 0.95


def refuse_own_scales(days: Floats, name: str) -> None:
    """Where each cell's day is a share of its own peak, mean or base hour, a park weighs as much as a station."""
    days = days[:: max(1, len(days) // 5_000)]
    days = days[(days > 0).sum(axis=1) > 1]
    days = days[distinct_rows(days)[1]]
    # A few phones in each cell give equal peaks by chance.
    if len(days) < FEWEST_DAYS or len(np.unique(days)) < 10:
        return
    measures = np.column_stack([days.max(axis=1), days.sum(axis=1), days])
    usual = np.median(measures, axis=0)
    common = (np.abs(measures - usual) <= 0.01 * usual).mean(axis=0) >= ALL_BUT_ROUNDING
    # An index has one base hour. A night that is alike everywhere is something else.
    common[2:] &= (common & (usual > 0))[2:].sum() == 1
    # Shares and indices are round numbers: 1, 100, 255, or a day of them.
    scales = np.array([1, 10, 100, 255, 1000])
    common &= np.isclose(usual[:, None], np.append(scales, 24 * scales), rtol=0.01).any(axis=1)
    if common.any() and np.ptp(days, axis=0).max() > 0.05 * days.max():
        raise InputError(
            tr(
                "Every cell of '{layer}' is scaled to its own peak or level ({value:.3g} in all of them), so the grid "
                "does not tell which cells are the busy ones. Use counts, or an index with one scale for all cells: "
                "multiply each cell by its own size. Or leave the grid out, and give jobs instead."
            ).format(layer=name, value=usual[common][0])
        )


def total_polygons(cells: Layer, values: Floats, journal: Journal) -> Mask:
    """The polygons that only sum up the cells inside them, such as a row for the whole city."""
    is_total, large = np.zeros(len(cells), bool), np.flatnonzero(cells.area > 1.9 * cells.area.min())
    if len(large):
        outer, inner = shapely.STRtree(shapely.points(cells.xy)).query(cells.shapes[large], predicate="contains")
        large = large[np.bincount(outer[cells.area[inner] < cells.area[large[outer]]], minlength=len(large)) > 1]
    if not len(large):
        return is_total
    shares = overlap_shares(cells, cells.take(large)).T.tocsr()
    shares.data *= cells.area[shares.indices] < np.repeat(cells.area[large], np.diff(shares.indptr))
    holds = (shares > 0.5).sum(axis=1) > 1
    large, shares = large[holds], shares[np.flatnonzero(holds)]
    is_total[large] = True
    inside, own = shares @ (values.sum(axis=1) * ~is_total), values[large].sum(axis=1)
    filled = shares @ (cells.area * ~is_total) > 0.9 * cells.area[large]
    holds_all = shares @ ~is_total > 0.9 * (~is_total).sum()
    unclear = ~(np.isclose(own, inside, rtol=0.05) | filled | holds_all)
    if unclear.any():
        raise InputError(
            tr(
                "Layer '{layer}', feature {id} lies over other cells and is not their sum, so its people may be "
                "counted twice. Remove it, or cut those cells out of it."
            ).format(layer=cells.name, id=cells.ids[large[unclear][0]])
        )
    if len(large):
        text = tr("Layer '{layer}': polygons that sum up the cells inside them were left out (features {ids}).")
        journal.warn(text.format(layer=cells.name, ids=some(cells.ids[large])))
    return is_total
