"""Any one input (a wide or long table, a file for one hour, a raster) as the same kind of records."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pandas as pd
import shapely

from ...core import parsing
from ...core.arrays import Floats, Ints
from ...core.errors import InputError
from ...core.hours import HOURS, hour_families
from ...core.journal import Journal
from ...core.layer import Layer, Raster
from ...core.numeric_fields import read_counts, some
from ...core.translation import tr
from ...geometry.point_cells import SMALLEST_KEPT, parallelograms, refuse_cells
from . import columns
from .grid import read_hours, without_negatives
from .places import Geography, Sites, locate_rows
from .row_times import row_times
from .settings import GridSettings
from .spellings import moment_in_name
from .times import Times, resolve, settle_hour_24

MOST_GROUPS = 120
_TOTALS = ("total", "all", "both", "sum", "合计", "总计", "全部")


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
    return tr("Nothing tells the hour of '{layer}'. Put it in the file's name, as in 'people_h08'.").format(layer=name)


def _wide_fields(table: Layer, settings: GridSettings) -> Sequence[str] | None:
    """None for a long table; empty if the names will do."""
    if settings.fields.hours:
        return [columns.choose(table, "", name, "") for name in settings.fields.hours]
    families = [] if settings.fields.value else hour_families(table.fields)
    if len(families) == 1 and sorted(families[0]) == list(range(1, HOURS + 1)):
        minute = settle_hour_24(
            60.0 * np.arange(1, HOURS + 1), tr("Layer '{layer}'").format(layer=table.name), settings
        )
        return [families[0][int(position) + 1] for position in np.argsort(minute)]
    return [] if families else None


def _value_field(table: Layer, chosen: str, taken: Sequence[str]) -> str:
    if name := columns.choose(table, "value", chosen, tr("Value field"), taken):
        return name
    spare = [name for name in table.fields if name not in taken and not columns.role_of(name) and name.lower() != "fid"]
    parsed = {name: parsing.parse(table.column(name), str, "small") for name in spare}
    numeric = [name for name, numbers in parsed.items() if np.isfinite(numbers.values).sum() > len(numbers.stray)]
    if len(numeric) > 1:
        raise columns.several(table, numeric, tr("Value field"))
    return numeric[0] if numeric else ""


def _fingerprints(table: Layer, fields: Sequence[str]) -> Ints:
    """Hashed, so that the same values get the same number in every file."""
    number = np.zeros(len(table), np.uint64)
    for name in fields:
        number = pd.util.hash_array(number) + pd.util.hash_array(table.texts(name))
    return number


def _group_fields(table: Layer, fields: Sequence[str]) -> list[str]:
    """Fields such as age and sex, by which a table splits each count."""
    groups = []
    for name in (name for name in fields if columns.role_of(name) == "part"):
        values = table.texts(name).remove_unused_categories().categories
        # A field with a value for nearly every row holds shares or counts.
        if not 1 < len(values) <= MOST_GROUPS:
            continue
        if totals := [value for value in values if value.lower() in _TOTALS]:
            raise InputError(
                tr(
                    "Layer '{layer}', field '{field}' has '{total}' beside its parts. Keep only one or the other."
                ).format(layer=table.name, field=name, total=totals[0])
            )
        groups.append(name)
    return groups


def table_records(
    table: Layer, named: Times, geography: Geography, settings: GridSettings, journal: Journal
) -> Records:
    """`named` is the one day and time that the table's name gives."""
    sites, rows = locate_rows(table, settings.fields, geography, journal), np.arange(len(table))
    wide = _wide_fields(table, settings)
    hourly = [*(wide or ()), *(name for family in hour_families(table.fields) for name in family.values())]
    times, time_fields = row_times(table, settings, [*sites.fields, *hourly], journal)
    day = times.day if times.day.any() else np.full(len(table), named.day)
    if times.day.any() and not times.day.all() and np.isfinite(times.minute[times.day == 0]).any():
        place = table.locate(time_fields[-1], int(np.argmax((times.day == 0) & np.isfinite(times.minute))))
        raise InputError(tr("{place}: the date is missing, while other rows have one. Fill it in.").format(place=place))
    place = ", ".join(sites.fields) or tr("the shapes")
    groups = _group_fields(table, [name for name in table.fields if name not in (*hourly, settings.fields.value)])
    added = tr(", added up over {fields}").format(fields=", ".join(groups)) if groups else ""
    if wide is not None:
        values = read_hours(table, wide, journal)
        reading = tr("a field for each hour, and the place from {place}").format(place=place)
        times = Times(np.repeat(day, HOURS), np.tile(60.0 * np.arange(HOURS), len(table)))
        who = np.repeat(_fingerprints(table, groups), HOURS)
        return Records(sites, np.repeat(rows, HOURS), times, values.ravel(), reading + added, who=who)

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
    taken = [*sites.fields, *time_fields]
    field = _value_field(table, settings.fields.value, taken)
    others = [name for name in table.fields if name not in taken and name.lower() != "fid"]
    devices = [name for name in others if columns.mentions(name, "device")]
    counted = tr("the number of different {field}").format(field=devices[0]) if devices else tr("the number of rows")
    reading = tr("the value from {value}, the time from {time}, and the place from {place}").format(
        value=field or counted, time=", ".join(time_fields) if timed else tr("the name"), place=place
    )
    records = Records(sites, rows, Times(day, minute), np.ones(len(table)), reading, omits_zeros=True)
    if field:
        return replace(
            records, reading=reading + added, value=read_counts(table, field, journal), who=_fingerprints(table, groups)
        )
    return replace(records, counted="devices" if devices else "rows", who=_fingerprints(table, devices[:1] or others))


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
