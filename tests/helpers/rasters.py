"""Writes small rasters for tests."""

import numpy as np
from osgeo import gdal, osr
from support import CRS


def write_raster(path, values, geotransform, crs=CRS):
    """NaN becomes nodata."""
    bands = np.reshape(values, (-1, *np.shape(values)[-2:]))
    reference = osr.SpatialReference()
    reference.SetFromUserInput(crs)
    with gdal.GetDriverByName("GTiff").Create(str(path), *bands.shape[::-1], gdal.GDT_Float64) as dataset:
        dataset.SetGeoTransform(geotransform)
        dataset.SetSpatialRef(reference)
        for number, band in enumerate(bands, 1):
            dataset.GetRasterBand(number).SetNoDataValue(-200)
            dataset.GetRasterBand(number).WriteArray(np.nan_to_num(band, nan=-200))
    return str(path)
