"""The home, work and social curves, (3, 24): assumed, saved, or regressed on the buildings."""

import numpy as np

from ...buildings.kinds import FUNCTIONS
from ...core.arrays import Floats, ratio
from ...core.data_files import data_rows
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.layer import Layer
from ...core.translation import tr
from ..settings import DayType
from .unmixing import least_squares, to_peak

# Weekend values are relative to the workday's peak.
CURVES = data_rows(__file__, "curves.csv")

PRIOR_CELLS = 1.0  # the assumed curves weigh as much as this many typical cells


def assumed_curves(day_type: DayType) -> Floats:
    """On a workday each peaks at 1."""
    prefix = "" if day_type == DayType.WORKDAY else "weekend_"
    return np.array([[float(row[prefix + function]) for row in CURVES] for function in FUNCTIONS])


def read_curves(layer: Layer) -> Floats:
    """A saved PATTERNS table. Every release must read every earlier one: add columns, but never change these."""
    names = {name.strip().lower(): name for name in layer.fields}
    table = np.array([layer.numbers(names.get(name, name)) for name in ("hour", *FUNCTIONS)])
    rows = np.flatnonzero(~np.isnan(table).all(axis=0))  # a spreadsheet may leave blank ones
    hour, *columns = table[:, rows]
    if sorted(hour.tolist()) != list(range(HOURS)):
        raise InputError(
            tr("Layer '{layer}' must have one row for each hour from 0 to 23, in the field 'hour'.").format(
                layer=layer.name
            )
        )
    for function, values in zip(FUNCTIONS, columns, strict=True):
        wrong = rows[~np.isfinite(values) | (values < 0)]
        if len(wrong):
            raise InputError(
                tr("{place}: a daily curve needs a number of 0 or more.").format(place=layer.locate(function, wrong[0]))
            )
    if not np.any(columns):
        raise InputError(tr("The curves in '{layer}' are zero all day.").format(layer=layer.name))
    return to_peak(np.array(columns)[:, np.argsort(hour)])


def regress_curves(days: Floats, capacity: Floats, day_type: DayType, doubt: float = 0.0) -> Floats:
    """For each hour, the signal per unit of each function's capacity, over all cells: days ≈ capacity @ curves.

    Few cells cannot tell the functions apart, so the fit leans on the assumed curves, scaled to the area's own total.
    It leans harder with `doubt`, the share of floor area whose type is a guess.
    """
    assumed = assumed_curves(day_type)
    prior = assumed * ratio(days.sum(axis=0), capacity.sum(axis=0) @ assumed)
    weighted = capacity * _precision(capacity)[:, None]
    gram = weighted.T @ capacity
    pull = np.where(gram.diagonal() > 0, (PRIOR_CELLS / len(days) + doubt**2) * gram.diagonal(), 1.0)
    curves = least_squares(gram + np.diag(pull), days.T @ weighted + pull * prior.T).T
    return to_peak(np.where(curves.any(axis=1, keepdims=True), curves, prior))


def signal_per_capacity(days: Floats, capacity: Floats, curves: Floats) -> Floats:
    """The three scales b for which days ≈ (capacity * b) @ curves. None falls far below the common one."""
    weighted = capacity * _precision(capacity)[:, None]
    moments = ((weighted.T @ days) * curves).sum(axis=1)
    scales = least_squares((weighted.T @ capacity) * (curves @ curves.T), moments[None])[0]
    common = ratio(days.sum(), (capacity.sum(axis=0) @ curves).sum())
    return np.maximum(scales, 0.25 * common)


def _precision(capacity: Floats) -> Floats:
    """Counts scatter more in fuller cells."""
    size = capacity.sum(axis=1)
    return ratio(np.ones(1), size + 0.1 * size.mean())
