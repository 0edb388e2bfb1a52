"""The activity grid as the hourly methods use it: cells with a value for each of the 24 hours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import shapely

from ...core import parsing
from ...core.arrays import Floats, Ints, Shapes, group_sum
from ...core.errors import InputError
from ...core.hours import FEWEST_HOURS, HOURS, hour_fields, hours_text
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.translation import tr
from ...geometry.point_cells import cells_of_points, distinct_rows, refuse_cells
from .counts import repeats_differ
from .faults import refuse_own_scales, total_polygons
from .settings import GridSettings

CELL_SIZE = GridSettings.cell_size


@dataclass(frozen=True, eq=False)
class Activity:
    # Polygons. Rows without a shape or any value are left out, so this need not be the user's layer.
    cells: Layer
    # (cells, 24): finite and not negative.
    values: Floats


def interpolate_hours(values: Floats) -> Floats:
    """Fill each row's NaN linearly between its neighbouring hours, around midnight too. Empty rows stay NaN."""
    filled = values.copy()
    rows = np.flatnonzero(np.isnan(values).any(axis=1) & ~np.isnan(values).all(axis=1))
    days, clock = np.tile(values[rows], 3), np.arange(3 * HOURS)
    today = slice(HOURS, 2 * HOURS)
    before = np.maximum.accumulate(np.where(np.isnan(days), 0, clock), axis=1)[:, today]
    after = np.minimum.accumulate(np.where(np.isnan(days), 3 * HOURS, clock)[:, ::-1], axis=1)[:, ::-1][:, today]
    start, end = np.take_along_axis(days, before, 1), np.take_along_axis(days, after, 1)
    filled[rows] = start + (end - start) * (clock[today] - before) / np.maximum(after - before, 1)
    return filled


def without_negatives(values: Floats, name: str, journal: Journal) -> Floats:
    """Counts cannot be negative or infinite: such values are codes for "no data"."""
    codes = (values < 0) | np.isinf(values)
    if codes.any():
        journal.warn(
            tr("Layer '{layer}': {count} impossible values, such as {value:g}, were read as missing.").format(
                layer=name, count=codes.sum(), value=values[codes][0]
            )
        )
    return np.where(codes, np.nan, values)


def complete_day(values: Floats, name: str, journal: Journal) -> Floats:
    """Interpolate what is missing, and say so."""
    missing = np.isnan(values)
    absent = missing.all(axis=0)
    if not np.nansum(values) > 0:
        raise InputError(
            tr("Layer '{layer}' has no activity: every hourly value is zero or empty. Check the fields.").format(
                layer=name
            )
        )
    if absent.any():
        text = tr("Layer '{layer}' has no data for {hours}. Those hours were interpolated, not read as zero.").format(
            layer=name, hours=hours_text(np.flatnonzero(absent).tolist())
        )
        if HOURS - absent.sum() < FEWEST_HOURS:
            text += " " + tr("That is most of the day, so the daily curve is a rough guess.")
        journal.warn(text)
    gaps = missing[~missing.all(axis=1)][:, ~absent]
    if gaps.any():
        journal.warn(
            tr(
                "Layer '{layer}': {count} empty values in {cells} cells were interpolated from the hours around them."
            ).format(layer=name, count=gaps.sum(), cells=gaps.any(axis=1).sum())
        )
    silent = np.flatnonzero(~absent & (np.nansum(values, axis=0) == 0))
    if len(silent):
        journal.warn(
            tr(
                "Layer '{layer}' is zero everywhere at {hours}. If that is a gap in the data, empty those values "
                "and they will be interpolated."
            ).format(layer=name, hours=hours_text(silent.tolist()))
        )
    return interpolate_hours(values)


def read_hours(layer: Layer, chosen: Sequence[str], journal: Journal) -> Floats:
    """(rows, 24), NaN where missing."""
    values = np.full((len(layer), HOURS), np.nan)
    fields = hour_fields(layer.name, layer.fields, chosen)
    names, rows = list(fields.values()), max(len(layer), 1)
    # As one column, so that "1.415" means the same at every hour.
    column = pd.concat([layer.as_written(name) for name in names], ignore_index=True)

    def locate(row: int) -> str:
        return layer.locate(names[row // rows], row % rows)

    journal.check()
    parsed = parsing.parse(column, locate, "counts")
    parsing.refuse_stray(parsed, column, locate)
    values[:, list(fields)] = parsed.values.reshape(len(names), -1).T
    return without_negatives(values, layer.name, journal)


def sum_rows(values: Floats, group: Ints, groups: int) -> Floats:
    return np.column_stack([group_sum(column, group, groups) for column in values.T])


def read_activity(layer: Layer, hour_fields: Sequence[str], journal: Journal) -> Activity:
    """Polygons or points with a field per hour. `hour_fields` may be empty: they are then recognised by name."""
    refuse_cells(int(np.count_nonzero(layer.area)), layer.name)
    values = read_hours(layer, hour_fields, journal)
    rows = _usable_rows(layer, values, journal)
    days = complete_day(values[rows], layer.name, journal)
    refuse_own_scales(days, layer.name)
    return _as_cells(layer, rows, days, journal)


def read_count_grid(layer: Layer, field: str, journal: Journal) -> Activity:
    """A grid with one count for each cell: its values have one column."""
    refuse_cells(int(np.count_nonzero(layer.area)), layer.name)
    values = without_negatives(layer.numbers(field)[:, None], layer.name, journal)
    rows = _usable_rows(layer, values, journal)
    return _as_cells(layer, rows, values[rows], journal)


def _usable_rows(layer: Layer, values: Floats, journal: Journal) -> Ints:
    rows = np.flatnonzero(np.isfinite(layer.xy[:, 0]) & ~np.isnan(values).all(axis=1))
    if not len(rows):
        raise InputError(
            tr(
                "Layer '{layer}' has no feature with both a shape and a value. "
                "To join a table to its grid, run 'Prepare an activity grid' first."
            ).format(layer=layer.name)
        )
    if len(rows) < len(layer):
        journal.warn(
            tr("Layer '{layer}': {count} features without a shape or without any value were left out.").format(
                layer=layer.name, count=len(layer) - len(rows)
            )
        )
    return rows


def _as_cells(layer: Layer, rows: Ints, values: Floats, journal: Journal) -> Activity:
    place = np.column_stack([layer.bounds[rows], layer.xy[rows]]).round(2)
    once = distinct_rows(np.column_stack([place, values]))[1]
    if len(once) < len(rows):
        journal.warn(
            tr("Layer '{layer}': {count} repeated features were counted once.").format(
                layer=layer.name, count=len(rows) - len(once)
            )
        )
    rows, values, place = rows[once], values[once], place[once]
    if not layer.area[rows].any():
        return _from_points(layer, rows, values, journal)
    cell, first = distinct_rows(place)
    if len(first) < len(rows):
        if repeats_differ(cell, values.sum(axis=1)) or repeats_differ(cell, values.max(axis=1)):
            raise InputError(
                tr(
                    "Layer '{layer}' has several rows for the same cell, with different values. If they are kinds of "
                    "day or groups of people, filter the layer to one, or run 'Prepare an activity grid' first."
                ).format(layer=layer.name)
            )
        text = tr("Layer '{layer}' has several rows for the same cell, with similar values. They were averaged.")
        journal.warn(text.format(layer=layer.name))
        values = sum_rows(values, cell, len(first)) / np.bincount(cell)[:, None]
    rows = rows[first]
    cells = layer if len(rows) == len(layer) else layer.take(rows)
    kept = np.flatnonzero(~total_polygons(cells, values, journal))
    return Activity(cells if len(kept) == len(cells) else cells.take(kept), values[kept])


def _from_points(layer: Layer, rows: Ints, values: Floats, journal: Journal) -> Activity:
    cell, shapes = cells_of_points(layer.xy[rows], CELL_SIZE, layer.name)
    report_point_cells(layer.name, shapes, journal)
    return Activity(replace(Layer.of(layer.name, shapes), facts=layer.facts), sum_rows(values, cell, len(shapes)))


def report_point_cells(name: str, shapes: Shapes, journal: Journal) -> None:
    journal.assume(
        tr("The points of '{layer}' were taken to stand for {cells} cells about {size:.0f} m across.").format(
            layer=name, cells=len(shapes), size=np.sqrt(np.median(shapely.area(shapes)))
        )
    )
