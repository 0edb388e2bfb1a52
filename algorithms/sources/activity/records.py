"""Any one input (a wide or long table, a file for one hour, a raster) as the same kind of records."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import shapely

from ...core.arrays import Floats, Ints, runs
from ...core.errors import InputError
from ...core.hours import HOURS, hour_families
from ...core.journal import Journal
from ...core.layer import Layer, Raster
from ...core.numeric_fields import read_counts, some
from ...core.translation import tr
from ...geometry.point_cells import SMALLEST_KEPT, distinct_rows, parallelograms, refuse_cells
from ..tables import columns
from ..tables.sites import Sites
from ..tables.spellings import moment_in_name, read_moment
from .counts import counted_by, fingerprints, part_fields, without_double_counts
from .grid import read_hours, without_negatives
from .places import Geography, locate_rows
from .row_times import row_times
from .settings import GridSettings
from .times import MINUTES, Times, resolve, settle_hour_24


@dataclass(frozen=True, eq=False)
class Records:
    sites: Sites
    # The rest have one row per value.
    site: Ints
    times: Times
    value: Floats  # NaN where the input says "no data"
    reading: str  # how the input was understood, for the log
    # A list of counts leaves its zeros out. A wide table or a raster speaks only of the places that it holds.
    omits_zeros: bool = False
    counted: Literal["values", "rows", "devices"] = "values"
    # Rows of one place and time that differ in this are no repeats: they are other phones, or other age groups.
    who: Ints | int = 0


def times_in_names(names: Sequence[str], settings: GridSettings) -> Times:
    def locate(row: int) -> str:
        return tr("The name '{name}'").format(name=names[row])

    moments = [moment_in_name(name) for name in names]
    # A lone "grid_24" is no series of hours from 1 to 24.
    return resolve(moments, names, locate, settings if len(names) > 2 else replace(settings, hour_24="midnight"))


def _no_hour(name: str) -> str:
    return tr("'{layer}' has no hours. If it shows one hour, put that in its name, as in 'people_h08'.").format(
        layer=name
    )


def _wide_fields(table: Layer, settings: GridSettings) -> Sequence[str] | None:
    """None for a long table; empty if the names will do."""
    if settings.fields.hours:
        return [columns.named(table, name) for name in settings.fields.hours]
    families = [] if settings.fields.value else hour_families(table.fields)
    if len(families) == 1 and sorted(families[0]) == list(range(1, HOURS + 1)):
        minute = settle_hour_24(
            60.0 * np.arange(1, HOURS + 1), tr("Layer '{layer}'").format(layer=table.name), settings
        )
        return [families[0][int(position) + 1] for position in np.argsort(minute)]
    return _period_fields(table) or ([] if families else None)


def _period_fields(table: Layer) -> list[str]:
    """By hour, where fields such as "00-02" cover the day once."""
    periods = {name: read for name in table.fields if (read := read_moment(name)) and read.hours > 1}
    hours = sorted(
        ((int(read.minute or 0) // 60 + later) % HOURS, name)
        for name, read in periods.items()
        for later in range(read.hours)
    )
    return [name for _, name in hours] if [hour for hour, _ in hours] == list(range(HOURS)) else []


def _without_subtotals(table: Layer, journal: Journal) -> Layer:
    """Rows whose time or cell is "Total"."""
    total = np.zeros(len(table), bool)
    for name in table.fields:
        if columns.role_of(name) in ("time", "cell"):
            texts = table.texts(name)
            words = [text.replace(" ", "").isalpha() and columns.is_total(text) for text in texts.categories]
            total |= np.array(words)[texts.codes]
    if not total.any() or total.all():
        return table
    journal.info(tr("'{layer}': {count:,} rows of totals were left out.").format(layer=table.name, count=total.sum()))
    return table.take(np.flatnonzero(~total))


def table_records(
    table: Layer, named: Times, geography: Geography, settings: GridSettings, journal: Journal
) -> Records:
    """`named` is the one day and time that the table's name gives."""
    table = _without_subtotals(table, journal)
    sites, rows = locate_rows(table, settings.fields, geography, journal), np.arange(len(table))
    wide = _wide_fields(table, settings)
    hourly = [*(wide or ()), *(name for family in hour_families(table.fields) for name in family.values())]
    times, time_fields = row_times(table, settings, [*sites.fields, *hourly], journal)
    day = times.day if times.day.any() else np.full(len(table), named.day)
    if times.day.any() and not times.day.all() and np.isfinite(times.minute[times.day == 0]).any():
        place = table.locate(time_fields[-1], int(np.argmax((times.day == 0) & np.isfinite(times.minute))))
        raise InputError(tr("{place}: the date is missing, while other rows have one. Fill it in.").format(place=place))
    place, site = ", ".join(sites.fields) or tr("the shapes"), distinct_rows(sites.xy)[0]
    free = [name for name in table.fields if name not in (*sites.fields, *hourly) and name.lower() != "fid"]

    def parts(slot: Ints, value: Floats, fields: Sequence[str] = ()) -> tuple[Ints, Ints, str]:
        """The rows to use, each one's group, and the words for it."""
        # Rows without a place or a time are no repeats of one another.
        lost = np.isnan(sites.xy[:, 0]) | (np.isnan(times.minute) & np.isfinite(times.minute).any())
        slot = distinct_rows(np.where(lost, -1 - rows, slot)[:, None])[0]
        groups = part_fields(
            table, [name for name in free if name not in fields], slot, value, settings.repeats == "automatic"
        )
        kept = np.flatnonzero(without_double_counts(table, groups, slot))
        added = tr(", added up over {fields}").format(fields=", ".join(groups)) if groups else ""
        return kept, fingerprints(table, groups)[kept], added

    if wide is not None:
        values = read_hours(table, wide, journal)
        kept, who, added = parts(distinct_rows(np.column_stack([site, day]))[0], np.nansum(values, axis=1))
        reading = tr("a field for each hour, and the place from {place}").format(place=place) + added
        times = Times(np.repeat(day[kept], HOURS), np.tile(60.0 * np.arange(HOURS), len(kept)))
        return Records(sites, np.repeat(kept, HOURS), times, values[kept].ravel(), reading, who=np.repeat(who, HOURS))

    timed = np.isfinite(times.minute).any()
    if not timed and np.isnan(named.minute):
        text = tr("Or name its time field, or its 24 hour fields. Its fields are: {fields}.")
        raise InputError(_no_hour(table.name) + " " + text.format(fields=some(table.fields, 30)))
    minute = times.minute if timed else np.full(len(table), named.minute)
    if np.isnan(minute).any():
        journal.warn(
            tr("{count:,} rows of '{layer}' have no time and were left out (features {ids}).").format(
                count=np.isnan(minute).sum(), layer=table.name, ids=some(table.ids[np.isnan(minute)])
            )
        )
    slot, others = distinct_rows(np.column_stack([site, day, minute]))[0], [f for f in free if f not in time_fields]
    fields, phone = counted_by(table, settings.fields.value, others, site, slot, bool(timed))
    counted = tr("the number of different {field}").format(field=phone) if phone else tr("the number of rows")
    reading = tr("the value from {value}, the time from {time}, and the place from {place}").format(
        value=" + ".join(fields) or counted, time=", ".join(time_fields) if timed else tr("the name"), place=place
    )
    if fields:
        value = columns.sum_known(np.column_stack([read_counts(table, field, journal) for field in fields]))
        rows, who, added = parts(slot, value, fields)
    else:
        value, who, added = np.ones(len(table)), fingerprints(table, [phone] if phone else others), ""
    # A period of several hours gives each of them its value.
    spans = np.broadcast_to(times.hours, len(table))[rows]
    later, each = runs(np.zeros_like(spans), spans)
    rows = rows[each]
    times = Times(day[rows], (minute[rows] + 60 * later) % MINUTES)
    kind: Literal["values", "rows", "devices"] = "values" if fields else "devices" if phone else "rows"
    return Records(sites, rows, times, value[rows], reading + added, True, kind, who[each])


def _band_times(raster: Raster, named: Times, settings: GridSettings) -> tuple[Times, str]:
    bands = len(raster.values)
    if bands == 1 and np.isfinite(named.minute):
        return Times(np.array([named.day]), np.array([named.minute])), tr("the hour from the raster's name")
    # "Band 1" to "Band 24" only count the bands.
    labels = [name for name in raster.band_names if name and not re.fullmatch(r"(?i)(band|layer|lyr|b)[ _.]?\d+", name)]
    if len(labels) == bands and np.isfinite((times := times_in_names(labels, settings)).minute).all():
        return Times(np.where(times.day != 0, times.day, named.day), times.minute), tr("the hours from the band names")
    if bands == HOURS:
        return Times(np.full(HOURS, named.day), 60.0 * np.arange(HOURS)), tr("band 1 as 00:00 to 01:00, and so on")
    text = tr("A raster needs one band, 24 bands, or bands named by hour. This one has {bands}.").format(bands=bands)
    raise InputError(_no_hour(raster.name) + " " + text)


def raster_records(raster: Raster, named: Times, settings: GridSettings, journal: Journal) -> Records:
    """Pixels stay the cells. Small ones are joined in whole blocks, since binning their centres would leave stripes."""
    times, reading = _band_times(raster, named, settings)
    values, affine = without_negatives(raster.values, raster.name, journal), np.reshape(raster.geotransform, (2, 3))
    origin, steps = affine[:, 0], affine[:, 1:].T
    corners = raster.to_metres(origin + np.vstack([[0, 0], steps]))
    pixel = np.sqrt(abs(np.linalg.det(corners[1:] - corners[0])))
    if pixel < SMALLEST_KEPT * settings.cell_size:
        factor = round(settings.cell_size / pixel)

        def in_blocks(planes: Floats) -> Floats:
            for axis in (1, 2):
                planes = np.add.reduceat(planes, np.arange(0, planes.shape[axis], factor), axis, dtype=float)
            return planes

        values = np.where(in_blocks(np.isfinite(values)) > 0, in_blocks(np.nan_to_num(values)), np.nan)
        steps = steps * factor
    row, column = np.nonzero(np.isfinite(values).any(axis=0))
    refuse_cells(len(row), raster.name)
    centres = origin + (np.column_stack([column, row]) + 0.5) @ steps
    shapes = shapely.transform(parallelograms(centres, steps), raster.to_metres)
    times = Times(np.repeat(times.day, len(row)), np.repeat(times.minute, len(row)))
    site = np.tile(np.arange(len(row)), len(values))
    return Records(Sites(raster.to_metres(centres), shapes), site, times, values[:, row, column].ravel(), reading)
