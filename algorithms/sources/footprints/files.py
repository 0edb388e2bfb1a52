"""Opens files of footprints. All but text tiles and CityGML are read through GDAL."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from xml.parsers.expat import ExpatError

import numpy as np
import pandas as pd
import shapely
from osgeo import gdal, ogr

from ...core.errors import InputError
from ...core.journal import Journal
from ...core.translation import tr
from .citygml import parse, read_city_model
from .text_tiles import SUFFIXES, read_text_tile
from .tile import SOLID_HEIGHT, Batch, Box, Tile, gather

BATCH = 5_000
DRIVERS = ["Parquet", "GML", "NAS", "GPKG", "ESRI Shapefile", "GeoJSON", "GeoJSONSeq", "FlatGeobuf", "OpenFileGDB"]
# Leave no .gfs beside the user's file, fetch no schema, and read the links in which INSPIRE keeps its codes.
GML_OPTIONS = ["WRITE_GFS=NO", "DOWNLOAD_SCHEMA=NO", "GML_ATTRIBUTES_TO_OGR_FIELDS=YES"]
IN_ARCHIVES = (".gml", ".citygml", ".shp", ".gpkg", ".geojson", ".parquet", ".fgb")
_BUILDINGS = re.compile("build|bldg|bld_|footprint|geb(ä|ae)ude|b[aâ]timent|edifici|pand", re.IGNORECASE)
_PARTS = re.compile("building.?part|bauteil", re.IGNORECASE)
_NOT_BUILDINGS = re.compile("otherconstruction", re.IGNORECASE)
BLOCK = 1_000_000  # bytes


def read_tiles(path: Path, box_in: Callable[[str], Box | None], journal: Journal) -> list[Tile]:
    """`box_in(crs)` gives the extent in a file's own coordinates."""
    if not path.exists():
        raise InputError(tr("'{file}' was not found. Check its path.").format(file=path))
    if path.name.lower().endswith(SUFFIXES):
        return [read_text_tile(path, box_in("EPSG:4326"), journal)]
    with gdal.ExceptionMgr(useExceptions=True), gdal.quiet_errors():
        try:
            return [_flattened(tile) for address in _addresses(path) for tile in _read(address, box_in, journal)]
        except (RuntimeError, ValueError, ExpatError) as error:
            if path.suffix.lower().endswith("parquet") and not gdal.GetDriverByName("Parquet"):
                text = tr(
                    "This QGIS cannot read GeoParquet. Download '{file}' as GeoJSON, or install GDAL's Parquet driver."
                )
            else:
                text = tr("'{file}' could not be read as building footprints: {reason}")
            raise InputError(text.format(file=path.name, reason=error)) from error


def _addresses(path: Path) -> list[str]:
    if path.suffix.lower() != ".zip":
        return [f"/vsigzip/{path}" if path.suffix.lower() == ".gz" else str(path)]
    archive = f"/vsizip/{{{path}}}"
    members = [
        name
        for name in gdal.ReadDirRecursive(archive) or ()
        if name.lower().endswith(IN_ARCHIVES) or (name.lower().endswith(".xml") and _is_city_model(f"{archive}/{name}"))
    ]
    return [f"{archive}/{name}" for name in _of_buildings(members)] or [archive]


def _of_buildings(names: list[str]) -> list[str]:
    """A download may hold roads and parcels too."""
    names = [name for name in names if not _NOT_BUILDINGS.search(name)]
    return [name for name in names if _BUILDINGS.search(name) or _PARTS.search(name)] or names


def _read(address: str, box_in: Callable[[str], Box | None], journal: Journal) -> list[Tile]:
    if not re.search(r"\.(city)?[gx]ml(\.gz)?$", address.lower()):
        return list(_read_dataset(address, [], box_in, journal))
    if _is_city_model(address):
        return read_city_model(Path(address).name, _blocks(address, journal), box_in)
    parse(_blocks(address, journal))  # GDAL takes a file that was cut off for an empty one
    return list(_read_dataset(address, GML_OPTIONS, box_in, journal))


def _is_city_model(address: str) -> bool:
    return bool(re.search(rb"<(\w+:)?CityModel\b", next(_blocks(address, Journal()), b"")))


def _blocks(address: str, journal: Journal) -> Iterator[bytes]:
    size, file = gdal.VSIStatL(address).size, gdal.VSIFOpenL(address, "rb")
    try:
        while block := gdal.VSIFReadL(1, BLOCK, file):
            journal.advance(gdal.VSIFTellL(file) / size)
            yield bytes(block)
    finally:
        gdal.VSIFCloseL(file)


def _read_dataset(
    address: str, options: list[str], box_in: Callable[[str], Box | None], journal: Journal
) -> Iterator[Tile]:
    file = Path(address).name
    with gdal.OpenEx(address, gdal.OF_VECTOR, allowed_drivers=DRIVERS, open_options=options) as dataset:
        layers = {layer.GetName(): layer for layer in map(dataset.GetLayer, range(dataset.GetLayerCount()))}
        names = _of_buildings([name for name, layer in layers.items() if layer.GetGeomType() != ogr.wkbNone])
        if len(names) > 1 and not _BUILDINGS.search(" ".join(names)):
            raise InputError(
                tr(
                    "'{file}' has no layer that is named as buildings: {layers}. Save the buildings by themselves."
                ).format(file=file, layers=", ".join(names))
            )
        for name in names:
            layer = layers[name]
            crs = reference.ExportToWkt() if (reference := layer.GetSpatialRef()) else ""
            if (box := box_in(crs)) and layer.TestCapability(ogr.OLCFastSpatialFilter):
                layer.SetSpatialFilterRect(*box)
            shapes, table = gather(_batches(layer, journal), box)
            are_parts = bool(_PARTS.search(name)) or {"building_id", "min_floor"} <= set(table)
            yield Tile(file, crs, shapes, table, are_parts)


def _batches(layer: ogr.Layer, journal: Journal) -> Iterator[Batch]:
    fields, features = [field.GetName() for field in layer.schema], iter(layer.GetNextFeature, None)
    total, done = layer.GetFeatureCount(force=False), 0
    while batch := list(islice(features, BATCH)):
        done += len(batch)
        journal.advance(done / max(total, done) if total > 0 else 0)
        rows = [[_cell(feature.GetField(field)) for field in range(len(fields))] for feature in batch]
        wkb = np.array([_faces(feature.GetGeometryRef()) for feature in batch], dtype=object)
        yield shapely.from_wkb(wkb, on_invalid="ignore"), pd.DataFrame(rows, columns=fields, dtype=object)


def _cell(value: object) -> object:
    """A list of words names a building's several uses. Of other lists, the first value is the main one."""
    if not isinstance(value, list):
        return value
    return ";".join(value) if value and isinstance(value[0], str) else next(iter(value), None)


def _faces(geometry: ogr.Geometry | None) -> bytes | None:
    """Any polygon, curved shape or solid as polygons that GEOS can read."""
    if geometry is None or geometry.GetDimension() < 2:
        return None
    if ogr.GT_Flatten(geometry.GetGeometryType()) not in (ogr.wkbPolygon, ogr.wkbMultiPolygon):
        faces, waiting = ogr.Geometry(ogr.wkbMultiPolygon25D), [geometry]
        while waiting:
            part = waiting.pop()
            if ogr.GT_IsSubClassOf(part.GetGeometryType(), ogr.wkbCurvePolygon):
                faces.AddGeometry(ogr.ForceToPolygon(part.GetLinearGeometry()))
            elif part.GetDimension() >= 2:
                waiting += map(part.GetGeometryRef, range(part.GetGeometryCount()))
        geometry = faces
    return bytes(geometry.ExportToIsoWkb())


def _flattened(tile: Tile) -> Tile:
    """A solid's footprint is the ground under all its faces."""
    shapes, table = tile.shapes, tile.table
    corners, owner = shapely.get_coordinates(shapes, include_z=True, return_index=True)
    levels = pd.Series(corners[:, 2]).groupby(owner)
    height = (levels.max() - levels.min()).reindex(range(len(shapes))).to_numpy()
    flat = shapely.force_2d(shapes)
    solid = (height > 0) & (shapely.get_num_geometries(shapes) > 1)
    for row in np.flatnonzero(solid | ~shapely.is_valid(flat)):
        faces = shapely.get_parts(shapely.get_parts(shapely.make_valid(shapely.get_parts(flat[row]))))
        area = shapely.area(faces)
        # Walls that lean by a rounding error would leave slivers.
        flat[row] = shapely.union_all(faces[area > 1e-4 * area.max(initial=0)])
    flat[shapely.is_empty(flat)] = None
    if solid.any():
        table = table.assign(**{SOLID_HEIGHT: np.where(solid, height, np.nan)})
    return replace(tile, shapes=flat, table=table)
