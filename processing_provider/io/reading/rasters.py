"""Reads a raster, or the window of it that a run needs."""

from functools import partial

import numpy as np
from osgeo import gdal

from ....algorithms.core.arrays import box_around
from ....algorithms.core.errors import InputError
from ....algorithms.core.layer import Layer, Raster
from ....algorithms.core.limits import MAX_RASTER_VALUES, refuse_beyond
from ....algorithms.core.parallel import check
from ....algorithms.core.translation import tr
from .sources import RasterSource
from .space import Space

STRIP_VALUES = 2_000_000


def read_raster(source: RasterSource, space: Space, around: Layer | None) -> Raster:
    if source.provider != "gdal":
        raise InputError(tr("Raster '{layer}' is not a file. Export it as a GeoTIFF first.").format(layer=source.name))
    with gdal.ExceptionMgr(useExceptions=True):
        try:
            return _read(gdal.Open(source.uri), source, space, around)
        except RuntimeError as error:
            raise InputError(
                tr("Raster '{layer}' could not be read: {reason}").format(layer=source.name, reason=error)
            ) from error


def _read(dataset: gdal.Dataset, source: RasterSource, space: Space, around: Layer | None) -> Raster:
    grid = dataset.GetGeoTransform()
    start, end = np.zeros(2, dtype=int), np.array([dataset.RasterXSize, dataset.RasterYSize])
    space.admit(source.name, source.crs, np.array([gdal.ApplyGeoTransform(grid, *p.tolist()) for p in (start, end)]))
    from_metres = partial(space.convert, source=space.crs, target=source.crs)
    if around is not None:
        low, high = box_around(around.bounds).reshape(2, 2)
        # A lattice, not four corners: edges bend between CRSs.
        lattice = np.stack(np.meshgrid(*np.linspace(low, high, 9).T), axis=-1).reshape(-1, 2)
        inverse = gdal.InvGeoTransform(grid)
        pixels = np.array([gdal.ApplyGeoTransform(inverse, *point) for point in from_metres(lattice).tolist()])
        start, end = np.fmax(start, np.floor(pixels.min(axis=0)) - 1), np.fmin(end, np.ceil(pixels.max(axis=0)) + 1)
        if (end <= start).any() or np.isnan(pixels).any():
            raise InputError(
                tr("Raster '{raster}' does not overlap '{layer}'. Check the CRS of both.").format(
                    raster=source.name, layer=around.name
                )
            )
    window = [int(value) for value in (*start, *(end - start))]
    refuse_beyond(
        MAX_RASTER_VALUES,
        window[2] * window[3] * dataset.RasterCount,
        tr("Values in raster '{layer}'").format(layer=source.name),
        tr("Clip it to the study area."),
    )
    bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
    values = np.empty((len(bands), window[3], window[2]))
    for plane, band in zip(values, bands, strict=True):
        block = band.GetBlockSize()[1]
        height = block * max(STRIP_VALUES // (block * window[2]), 1)
        for top in range(0, window[3], height):
            check()
            strip = plane[top : top + height]
            place = (window[0], window[1] + top, window[2], len(strip))
            band.ReadAsArray(*place, buf_obj=strip)
            strip *= band.GetScale() or 1.0
            strip += band.GetOffset() or 0.0
            strip[band.GetMaskBand().ReadAsArray(*place) == 0] = np.nan
            band.FlushCache()  # or GDAL keeps a second copy of the raster
    x, y = gdal.ApplyGeoTransform(grid, *window[:2])
    return Raster(
        source.name,
        values,
        (x, grid[1], grid[2], y, grid[4], grid[5]),
        partial(space.convert, source=source.crs, target=space.crs),
        from_metres,
        tuple(band.GetDescription() for band in bands),
    )
