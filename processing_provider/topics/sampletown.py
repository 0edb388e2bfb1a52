"""Writes the sample town's layers and its raster into one GeoPackage."""

from pathlib import Path
from typing import Any

from osgeo import gdal, osr
from qgis.core import QgsCoordinateReferenceSystem

from ...algorithms.core.layer import Raster
from ...algorithms.sampletown.settings import EPSG
from ...algorithms.sampletown.town import Town
from ...ui import styles
from ..io.writing.output import Column, Output
from ..parameter import Definition
from ..run import Run

# Each layer's style, from the bottom of the map to the top.
ROLES: dict[str, Any] = {
    "rings": "rings",
    "jobs": "jobs",
    "night_grid": "grid",
    "activity": "grid",
    "aoi": "landuse",
    "roads": "roads",
    "buildings": "buildings",
    "zones": "zones",
    "flood": "areas",
    "poi": "poi",
    "stops": "stops",
    "schools": "schools",
}
WHOLE = ("floors", "beds", "survey")


def write_town(run: Run, destination: Definition, town: Town) -> None:
    def output(name: str, role: Any) -> Output:
        layer = town[name]
        columns = [Column(field, "", layer.column(field).to_numpy(), whole=field in WHOLE) for field in layer.fields]
        return Output(columns, geometry=layer.geometry, style=styles.plain(role), title=name)

    run.space.use(QgsCoordinateReferenceSystem.fromEpsgId(EPSG))
    run.journal.facts.update(town["activity"].facts, synthetic="yes")
    run.write_file(destination, lambda path: _write_raster(town.night_lights, path))
    run.write_package(destination, {name: output(name, role) for name, role in ROLES.items()}, load=True)
    run.write_package(destination, {"truth": output("truth", "poi")})


def _write_raster(raster: Raster, path: Path) -> None:
    _, rows, columns = raster.values.shape
    with gdal.ExceptionMgr(useExceptions=True):
        try:
            driver, options = gdal.GetDriverByName("GPKG"), [f"RASTER_TABLE={raster.name}"]
            with driver.Create(str(path), columns, rows, 1, gdal.GDT_Float32, options) as dataset:
                crs = osr.SpatialReference()
                crs.ImportFromEPSG(EPSG)
                dataset.SetGeoTransform(raster.geotransform)
                dataset.SetSpatialRef(crs)
                dataset.GetRasterBand(1).WriteArray(raster.values[0])
        except RuntimeError as error:
            raise OSError(error) from error
