"""Reads the settings and the geography of `activitygrid`."""

import re
from functools import partial

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.parallel import in_chunks
from ....algorithms.core.translation import tr
from ....algorithms.geometry import china
from ....algorithms.geometry.misalignment import china_hint
from ....algorithms.sources.activity import settings
from ....algorithms.sources.activity.places import Geography
from ...io.reading.space import WGS84
from ...run import Run


def read_grid_settings(run: Run) -> settings.GridSettings:
    names = (run.text(f"{role}_FIELD").strip() for role in ("VALUE", "TIME", "DATE", "X", "Y", "ID"))
    value, time, date, x, y, cell = names
    listed = run.parameters.get("HOUR_FIELDS")
    hours = listed if isinstance(listed, list) else re.split(r"[,;]", run.text("HOUR_FIELDS"))
    return settings.GridSettings(
        fields=settings.Fields(value, time, date, x, y, cell, tuple(name.strip() for name in hours if name.strip())),
        cell_size=run.number("CELL_SIZE"),
        days=settings.DAYS[run.choice("DAYS")],
        skipped_dates=run.text("SKIP_DATES"),
        date_order=settings.DATE_ORDERS[run.choice("DATE_ORDER")],
        hour_24=settings.HOUR_24[run.choice("HOUR_24")],
        utc_offset=run.optional_number("UTC_OFFSET"),
        point_cells=settings.POINT_CELLS[run.choice("POINT_CELLS")],
        repeats=settings.REPEATS[run.choice("REPEATS")],
    )


def read_geography(run: Run) -> Geography:
    return Geography(partial(_to_metres, run), run.optional_layer("CELLS"), run.field("CELLS_ID_FIELD"))


def _to_metres(run: Run, name: str, field: str, xy: Floats) -> Floats:
    if not len(xy):
        return xy
    crs, degrees = run.tool.parameterAsCrs(run.parameters, "CRS", run.context), QgsCoordinateReferenceSystem(WGS84)
    if not crs.isValid():
        x, y = np.median(xy, axis=0)
        if abs(x) > 180 or abs(y) > 90:
            raise InputError(
                tr(
                    "The coordinates of '{layer}', near {x:.8g}, {y:.8g}, are not longitude and latitude. "
                    "Set 'CRS of X and Y fields', or check that X and Y are not swapped."
                ).format(layer=name, x=x, y=y)
            )
        crs = degrees
    run.space.admit(name, crs, xy)
    if system := run.choice("SYSTEM"):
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
