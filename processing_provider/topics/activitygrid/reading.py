"""Reads the settings and the geography of `activitygrid`."""

import re
from functools import partial

from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.core.arrays import Floats
from ....algorithms.core.parallel import in_chunks
from ....algorithms.core.translation import tr
from ....algorithms.geometry import china
from ....algorithms.geometry.misalignment import china_hint
from ....algorithms.sources.activity import settings
from ....algorithms.sources.activity.places import Geography
from ...io.reading.space import WGS84
from ...run import Run
from ..tables import admit_coordinates
from . import parameters as given


def read_grid_settings(run: Run) -> settings.GridSettings:
    names = (run.text(field).strip() for field in given.NAMED_FIELDS)
    value, time, date, x, y, cell = names
    listed = run.parameters.get(given.HOUR_FIELDS.name())
    hours = listed if isinstance(listed, list) else re.split(r"[,;]", run.text(given.HOUR_FIELDS))
    return settings.GridSettings(
        fields=settings.Fields(value, time, date, x, y, cell, tuple(name.strip() for name in hours if name.strip())),
        cell_size=run.number(given.CELL_SIZE),
        days=settings.DAYS[run.choice(given.DAYS)],
        skipped_dates=run.text(given.SKIP_DATES),
        date_order=settings.DATE_ORDERS[run.choice(given.DATE_ORDER)],
        hour_24=settings.HOUR_24[run.choice(given.HOUR_24)],
        utc_offset=run.optional_number(given.UTC_OFFSET),
        point_cells=settings.POINT_CELLS[run.choice(given.POINT_CELLS)],
        repeats=settings.REPEATS[run.choice(given.REPEATS)],
        period_hours=run.optional_number(given.PERIOD_HOURS),
    )


def read_geography(run: Run) -> Geography:
    return Geography(partial(_to_metres, run), run.optional_layer(given.CELLS), run.field(given.CELLS_ID_FIELD))


def _to_metres(run: Run, name: str, field: str, xy: Floats, stated: str = "") -> Floats:
    if not len(xy):
        return xy
    crs, degrees = admit_coordinates(run, name, xy, stated), QgsCoordinateReferenceSystem(WGS84)
    if system := run.choice(given.SYSTEM):
        shift = partial(china.convert, source=china.SYSTEMS[system], target=china.SYSTEMS[0])
        xy, crs = in_chunks(shift, run.space.convert(xy, crs, degrees)), degrees
    elif china_hint(run.journal) and "wgs" not in field.lower():
        text = tr(
            "The coordinates were taken as WGS 84. If they come from Baidu, Amap or Tencent they may lie hundreds of "
            "metres off: set 'China: system of X and Y fields'."
        )
        if all(note.text != text for note in run.journal.notes):
            run.journal.warn(text)
    return in_chunks(lambda part: run.space.convert(part, crs, run.space.crs), xy)
