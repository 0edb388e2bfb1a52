"""Writes people per cell as a GeoTIFF, one band at a time."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProcessingOutputLayerDefinition

from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.exposure.raster import Rasteriser
from ...io.reading.space import WGS84, Space
from ...parameter import Definition
from ...run import Run

NODATA = -99999.0  # as WorldPop
# Not DEFLATE: it corrupts the heap in conda-forge's build if a script has imported pyarrow before GDAL.
_OPTIONS = ["COMPRESS=LZW", "TILED=YES", "INTERLEAVE=BAND", "BIGTIFF=IF_SAFER"]


def check_geotiff(run: Run, destination: Definition) -> None:
    target = run.parameters.get(destination.name())
    if isinstance(target, QgsProcessingOutputLayerDefinition):
        target = target.sink.staticValue()
    if Path(str(target)).suffix.lower() not in ("", ".tif", ".tiff"):
        raise InputError(tr("The raster is written as a GeoTIFF. Give it a name that ends in .tif."))


def raster_crs(space: Space, buildings: Layer) -> QgsCoordinateReferenceSystem:
    """The buildings' own CRS where its metres are true, else their UTM zone, which other programs know by name."""
    if space.crs == space.input_crs:
        return space.crs
    centre = np.nanmedian(buildings.bounds[:, :2], axis=0, keepdims=True)
    longitude, latitude = space.convert(centre, space.crs, QgsCoordinateReferenceSystem(WGS84))[0]
    return QgsCoordinateReferenceSystem(f"EPSG:{(32601 if latitude >= 0 else 32701) + int(longitude + 180) // 6 % 60}")


def write_geotiff(
    path: Path, cells: Rasteriser, bands: Mapping[str, Floats], crs: QgsCoordinateReferenceSystem, journal: Journal
) -> None:
    grid, driver = cells.grid, gdal.GetDriverByName("GTiff")
    with gdal.ExceptionMgr(useExceptions=True):
        try:
            with driver.Create(str(path), grid.columns, grid.rows, len(bands), gdal.GDT_Float64, _OPTIONS) as dataset:
                dataset.SetGeoTransform(grid.geotransform)
                dataset.SetProjection(crs.toWkt(Qgis.CrsWktVariant.PreferredGdal))
                for number, (name, values) in enumerate(bands.items(), 1):
                    journal.check()
                    band = dataset.GetRasterBand(number)
                    band.SetDescription(name)
                    band.SetNoDataValue(NODATA)
                    band.WriteArray(np.nan_to_num(cells.band(values), copy=False, nan=NODATA))
                    band.FlushCache()
        except RuntimeError as error:
            raise OSError(error) from error
