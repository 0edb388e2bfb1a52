"""Joins the records of all inputs into one average day on one set of cells."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import shapely
from scipy import sparse

from ...core.arrays import Floats, Ints, Mask, Shapes, group_sum, ratio
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.journal import Journal
from ...core.layer import Layer, Raster
from ...core.translation import tr
from ...geometry.misalignment import no_overlap
from ...geometry.neighbours import nearest
from ...geometry.overlay import host
from ...geometry.point_cells import distinct_rows, lattice_cells, nearest_cells, refuse_cells, square_cells
from ..tables.layout import Table
from .counts import parts_or_repeats, repeats_differ
from .days import choose_days
from .faults import refuse_own_scales
from .grid import complete_day, report_point_cells, sum_rows
from .places import Geography
from .records import Records, raster_records, table_records, times_in_names
from .settings import GridSettings
from .times import Times, local

BUSY_HOURS = 12  # rows a day


@dataclass(frozen=True, eq=False)
class Prepared:
    cells: Shapes
    values: Floats  # (cells, 24)
    rows: Ints | None  # of the layer of cells, if the user gave one and its polygons are the cells


def activity_sheets(tables: Sequence[Table], settings: GridSettings, journal: Journal) -> list[Layer]:
    """Of one file: its largest table, and the other sheets with the same fields."""
    main = max(tables, key=lambda table: len(table.layer) * len(table.layer.fields))
    if len(main.layer) and not main.has_header and not (settings.fields.value or settings.fields.hours):
        first = (f"{n}: {main.layer.column(name)[0][:20]}" for n, name in enumerate(main.layer.fields[:30], 1))
        raise InputError(
            tr(
                "'{layer}' has no header row. Give the columns' numbers as 'Value field', 'Time field', and "
                "'Cell id field of the table' or 'X field' and 'Y field'. Its first row is: {row}."
            ).format(layer=main.layer.name, row="; ".join(first))
        )
    if main.passed_over:
        journal.info(main.remark())
    used = [table for table in tables if table.layer.fields == main.layer.fields]
    if len(used) < len(tables):
        journal.info(tr("The sheets used are: {sheets}.").format(sheets=", ".join(table.sheet for table in used)))
    return [table.layer for table in used]


def _read_all(
    inputs: Sequence[Layer | Raster], geography: Geography, settings: GridSettings, journal: Journal
) -> list[Records]:
    named = times_in_names([one.name for one in inputs], settings)
    parts = []
    for step, one in enumerate(inputs):
        journal.advance(step / len(inputs))
        own = Times(named.day[step], named.minute[step])
        if isinstance(one, Raster):
            parts.append(raster_records(one, own, settings, journal))
        elif len(one):
            parts.append(table_records(one, own, geography, settings, journal))
        else:
            journal.warn(tr("Layer '{layer}' has no rows, so it counts as missing data.").format(layer=one.name))
    if not sum(len(part.value) for part in parts):
        raise InputError(tr("The activity data holds no values. Choose other files or layers."))
    for reading, count in Counter(part.reading for part in parts).items():
        text = tr("The data was read with {reading}.") if count == 1 else tr("{n} inputs were read with {reading}.")
        journal.info(text.format(reading=reading, n=count))
    if parts[0].counted != "values":
        journal.assume(tr("No field holds a count, so each row is one phone seen. If one does, set 'Value field'."))
    if len({(part.sites.shapes is None, part.counted) for part in parts}) > 1:
        raise InputError(tr("The inputs mix points with cells, or counts with plain rows. Prepare one kind at a time."))
    return parts


def _point_cells(xy: Floats, name: str, settings: GridSettings, journal: Journal) -> tuple[Ints, Shapes]:
    if settings.point_cells == "nearest":
        refuse_cells(len(xy), name)
        cell, shapes = np.arange(len(xy)), nearest_cells(xy, settings.cell_size)
    elif settings.point_cells == "automatic" and (own := lattice_cells(xy, settings.cell_size, name)) is not None:
        cell, shapes = np.arange(len(xy)), own
    else:
        cell, shapes = square_cells(xy, settings.cell_size, name)
        if len(xy) > 1 and np.median(nearest(xy[:5000], xy, 2)[0][:, 1]) > 1.5 * settings.cell_size:
            journal.warn(
                tr(
                    "The points lie much further apart than the cell size, so most of the area gets no cell. "
                    "Choose a larger size or, for masts, the area nearest to each point."
                )
            )
    report_point_cells(name, shapes, journal)
    return cell, shapes


def _count_once(
    key: Floats, value: Floats, settings: GridSettings, sightings: bool, journal: Journal
) -> tuple[Ints, Floats]:
    """The first row and the value of each distinct key."""
    group, first = distinct_rows(key)
    total, count = _known_sums(value, group, len(first))
    if settings.repeats == "add":
        return first, total
    mean = ratio(total, count, np.nan)
    if len(first) < len(value):
        differing = len(np.unique(group[np.isfinite(value) & ~np.isclose(value, mean[group])]))
        text = tr("{count:,} values repeat a place and time, and were counted once.").format(
            count=len(value) - len(first)
        )
        if differing:
            text += " " + tr(
                "In {count:,} cases they differ, and their mean was taken. If such rows are parts of a total, "
                "set 'Repeated rows' to add them up."
            ).format(count=differing)
        (journal.warn if differing > 0.01 * len(first) or sightings else journal.info)(text)
    return first, mean


def _known_sums(value: Floats, group: Ints, groups: int) -> tuple[Floats, Floats]:
    """Each group's sum, NaN if it has no value, and its number of values."""
    count = group_sum(np.isfinite(value), group, groups)
    return np.where(count > 0, group_sum(np.nan_to_num(value), group, groups), np.nan), count


def _hourly_counts(slot: Ints, who: Ints, value: Floats, journal: Journal) -> tuple[Ints, Floats]:
    """The first row and the value of each slot. Counts of the same people are averaged; groups are added up."""
    group, first = distinct_rows(np.column_stack([slot, who]))
    if len(first) < len(value):
        journal.info(tr("Where a place has several counts within one hour, their mean was taken."))
    value = ratio(*_known_sums(value, group, len(first)), np.nan)
    if not who.any():
        return first, value
    group, rows = distinct_rows(slot[first])
    return first[rows], _known_sums(value, group, len(rows))[0]


def _unrecorded_days(place: Ints, places: int, day: Ints, hour: Ints, known: Mask, journal: Journal) -> Floats | None:
    """(places, 24): the days to take out of each average, as a busy place that has no row all day was not empty."""
    dates, day = np.unique(day, return_inverse=True)
    if len(dates) == 1:
        return None
    recorded = sparse.csr_array((np.ones(len(day), dtype=bool), (place, day)), shape=(places, len(dates)))
    days = np.diff(recorded.indptr)
    gaps = (days < len(dates)) & (np.bincount(place, minlength=places) >= BUSY_HOURS * days)
    if not gaps.any():
        return None
    text = tr("{count:,} busy places have no row on some days. Those days were left out of their average.")
    journal.warn(text.format(count=gaps.sum()))
    observed = np.zeros((len(dates), HOURS))
    observed[day[known], hour[known]] = 1
    return (observed.sum(axis=0) - recorded @ observed) * gaps[:, None]


def _average_day(
    place: Ints, places: int, day: Ints, hour: Ints, value: Floats, omits_zeros: bool, unrecorded: Floats | None
) -> Floats:
    """(places, 24). An hour that no row mentions is missing. In one that some do, a place without a row is zero."""
    slot, known = place * HOURS + hour, np.isfinite(value)

    def summed(weights: Floats | Mask) -> Floats:
        return group_sum(weights, slot, places * HOURS).reshape(places, HOURS)

    days = summed(known)
    if omits_zeros:
        seen = distinct_rows(np.column_stack([day, hour])[known])
        snapshots = np.bincount(hour[known][seen[1]], minlength=HOURS)
        # A blank only takes away a day on which other places have data.
        observed = np.isin(day * HOURS + hour, (day * HOURS + hour)[known][seen[1]])
        days = snapshots - summed(~known & observed) - (0 if unrecorded is None else unrecorded)
    return ratio(summed(np.nan_to_num(value)), days, np.nan)


def prepare_grid(
    inputs: Sequence[Layer | Raster], geography: Geography, settings: GridSettings, journal: Journal
) -> Prepared:
    parts = _read_all(inputs, geography, settings, journal.part(0, 0.6))
    name = inputs[0].name if len(inputs) == 1 else f"{inputs[0].name} … {inputs[-1].name}"

    def joined(read: Callable[[Records], Any]) -> Floats:
        journal.check()
        return np.concatenate([read(part) for part in parts])

    xy, starts = joined(lambda part: part.sites.xy), np.cumsum([0] + [len(part.sites.xy) for part in parts])
    site = joined(lambda part: part.site) + np.repeat(starts[:-1], [len(part.site) for part in parts])
    times = local(
        Times(joined(lambda part: part.times.day), joined(lambda part: part.times.minute)), settings.utc_offset
    )
    used = np.isfinite(xy[site, 0] + times.minute) & choose_days(times.day, settings, journal)
    if not used.any():
        raise InputError(tr("No row of '{layer}' has both a place and a time on the chosen days.").format(layer=name))
    site, day, minute, value = site[used], times.day[used], times.minute[used], joined(lambda part: part.value)[used]
    place, first = distinct_rows(distinct_rows(xy.round(1))[0][site, None])
    origin = site[first]  # of each place, among all sites
    journal.advance(0.7)

    shapes, rows = None, None
    if parts[0].sites.shapes is not None:
        refuse_cells(len(origin), name)
        cell, shapes = np.arange(len(origin)), joined(lambda part: part.sites.shapes)[origin]
    cells = geography.cells
    if cells and cells.area.any():
        if all(part.sites.ids is not None for part in parts):
            rows = joined(lambda part: part.sites.ids)[origin]
        else:
            cell, rows = _into_cells(Layer.of(name, shapely.points(xy[origin])), cells, journal)
        shapes = cells.shapes[rows]
    elif shapes is None:
        cell, shapes = _point_cells(xy[origin], name, settings, journal)
    journal.advance(0.8)

    sightings = parts[0].counted != "values"
    who = distinct_rows(joined(lambda part: np.zeros(len(part.value), np.uint64) + part.who)[used, None])[0]
    key = np.column_stack([place, day, minute, who])
    if len(parts) > 1 and not sightings and settings.repeats == "automatic":
        # Inputs that are named for days of the week are averaged.
        source = np.repeat(np.arange(len(parts)), [len(part.value) for part in parts])[used]
        means = pd.Series(np.where(day < 0, np.nan, value)).groupby([distinct_rows(key)[0], source]).mean()
        if repeats_differ(means.index.codes[0], means.to_numpy()):
            raise parts_or_repeats(name, tr("They are in different inputs."))
    first, value = _count_once(key, value, settings, sightings, journal)
    place, day, hour, who = place[first], day[first], (minute[first] // 60).astype(int), who[first]
    if not sightings:
        first, value = _hourly_counts(np.column_stack([place, day, hour]), who, value, journal)
        place, day, hour = place[first], day[first], hour[first]
    elif parts[0].counted == "devices":
        # A phone is one person in each hour, shared among the places where it was seen.
        visit = distinct_rows(np.column_stack([who, day, hour]))[0]
        value = value / np.bincount(visit, value)[visit]
    journal.advance(0.9)

    omits_zeros = all(part.omits_zeros for part in parts)
    unrecorded = None
    if omits_zeros and not sightings:
        unrecorded = _unrecorded_days(place, len(cell), day, hour, np.isfinite(value), journal)
    if omits_zeros and unrecorded is None and not np.isnan(value).any():
        # Without blanks to fill, millions of points need no row each.
        inside = cell[place] >= 0
        value, place, cell = value * inside, np.maximum(cell[place], 0), np.arange(len(shapes))
    values = complete_day(_average_day(place, len(cell), day, hour, value, omits_zeros, unrecorded), name, journal)
    known = np.isfinite(values[:, 0])
    if not sightings:
        refuse_own_scales(values[known], name)
    kept = group_sum(known, cell, len(shapes)) > 0
    values = sum_rows(np.nan_to_num(values), cell, len(shapes))
    if not kept.all():
        journal.warn(tr("{count:,} cells have no value at any hour and were left out.").format(count=(~kept).sum()))
    return Prepared(shapes[kept], values[kept], None if rows is None else rows[kept])


def _into_cells(points: Layer, cells: Layer, journal: Journal) -> tuple[Ints, Ints]:
    """Each point's position among the cells that hold any, or -1; and those cells' rows."""
    row = host(points, cells)
    if (row < 0).all():
        raise InputError(no_overlap(points, cells, journal))
    if (row < 0).any():
        text = tr("{count:,} places lie outside the cells of '{layer}' and were left out.")
        journal.warn(text.format(count=(row < 0).sum(), layer=cells.name))
    rows = np.unique(row[row >= 0])
    return np.where(row < 0, -1, np.searchsorted(rows, row)), rows
