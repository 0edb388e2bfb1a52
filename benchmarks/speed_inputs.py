"""A city of the wanted size, and the other inputs of the speed benchmark. Those are synthetic, and grow with it."""

import json
import subprocess
import sys
from functools import cached_property

import geopandas as gpd
import numpy as np
import pandas as pd
import pyogrio
import shapely
from osgeo import gdal

LAYER_PARAMETERS = ("BUILDINGS", "ZONES", "AOI", "POI", "STOPS", "GRID", "ACTIVITY", "SCHOOLS")
BUFFERS, BUFFER_METRES = 5_000, 500
FLOOD_CELL_METRES = 10

gdal.UseExceptions()


class City:
    """One of the real cities, repeated side by side. Its files are made once, and kept in `folder`."""

    def __init__(self, name, copies, data, tiler, folder):
        self.title, self.folder = f"{name.title()} × {copies}", folder / f"{name}{copies}"
        self.folder.mkdir(exist_ok=True)

        def tile(path):
            subprocess.run([sys.executable, tiler, data / f"{name}.gpkg", str(copies), path], check=True)

        self.path = self._made("city.gpkg", tile)
        self.buildings, self.zones = self.layer("buildings"), self.layer("zones")
        self.size = pyogrio.read_info(self.path, layer="buildings")["features"]
        case = next(cases[name] for file in data.glob("*cases.json") if name in (cases := json.loads(file.read_text())))
        self.by_night = {key: self.layer(value) if key in LAYER_PARAMETERS else value for key, value in case.items()}
        self.required = {key: self.by_night[key] for key in ("BUILDINGS", "ZONES", "POPULATION_FIELD")}
        self.by_day = {"ACTIVITY": self.layer("activity"), "SCHOOLS": self.layer("schools")} if "GRID" in case else {}

    def layer(self, name):
        return f"{self.path}|layername={name}"

    def file(self, name):
        return str(self.folder / name)

    def as_shapefile(self):
        """The buildings, and their fields under the names that a Shapefile leaves them."""
        if not (path := self.folder / "buildings.shp").exists():
            with gdal.quiet_errors():
                gdal.VectorTranslate(
                    str(path), self.path, layers=["buildings"], layerCreationOptions=["ENCODING=UTF-8"]
                )
        own, cut = pyogrio.read_info(self.path, layer="buildings")["fields"], pyogrio.read_info(path)["fields"]
        names, given = dict(zip(own, cut, strict=True)), self.by_night
        fields = {key: names[given[key]] for key in ("FLOORS_FIELD", "HEIGHT_FIELD", "DWELLINGS_FIELD") if key in given}
        uses = {"USE_FIELDS": [names[name] for name in given["USE_FIELDS"]]} if "USE_FIELDS" in given else {}
        return {"BUILDINGS": str(path)} | fields | uses

    def event(self):
        """One fact: a concert in one building."""
        fact = {"role": ["event"], "people": [2_000], "hours": ["19:00-22:00"]}
        return self._vector("event.gpkg", lambda: (fact, self._some(1).representative_point()))

    def buffers(self):
        return self._vector("buffers.gpkg", lambda: ({}, self._some(BUFFERS).centroid.buffer(BUFFER_METRES)))

    def district(self):
        return self._vector("district.gpkg", lambda: ({}, self._some(1).centroid.buffer(1_000)))

    def census_table(self):
        """A row for each building, whose footprint stands in for a census block."""

        def write(path):
            men, women = np.random.default_rng(0).integers(0, 200, (2, self.size))
            table = pd.DataFrame({"code": self._frame.bid, "population": men + women, "men": men, "women": women})
            table.sample(frac=1, random_state=0).to_csv(path, index=False)

        return self._made("census.csv", write)

    def footprint_tile(self):
        """In the layout of Google's Open Buildings."""

        def write(path):
            shapes = self._frame.geometry.to_crs(4326)
            west, south = shapes.bounds.minx, shapes.bounds.miny
            columns = {"latitude": south, "longitude": west, "area_in_meters": self._frame.area.round(1)}
            text = shapely.to_wkt(shapes.to_numpy(), 7)
            pd.DataFrame(columns | {"confidence": 0.8, "geometry": text}).to_csv(path, index=False)

        return self._made("tile_buildings.csv", write)

    def extent(self):
        """The western half of the city."""
        info = pyogrio.read_info(self.path, layer="buildings")
        west, south, east, north = info["total_bounds"]
        return f"{west},{(west + east) / 2},{south},{north} [{info['crs']}]"

    def flood(self):
        """Waves of water up to 3 m deep, with dry land between them."""

        def write(path):
            west, south, east, north = self._frame.total_bounds
            x, y = (np.arange(0, side + FLOOD_CELL_METRES, FLOOD_CELL_METRES) for side in (east - west, north - south))
            depth = np.maximum(3 * np.outer(np.sin(y / 400), np.sin(x / 300)), 0)
            with gdal.GetDriverByName("GTiff").Create(str(path), len(x), len(y), 1, gdal.GDT_Float32) as raster:
                raster.SetGeoTransform((west, FLOOD_CELL_METRES, 0, north, 0, -FLOOD_CELL_METRES))
                raster.SetProjection(self._frame.crs.to_wkt())
                raster.WriteArray(depth)

        return self._made("flood.tif", write)

    @cached_property
    def _frame(self):
        return gpd.read_file(self.path, layer="buildings", columns=["bid"])

    def _some(self, count):
        return self._frame.geometry.sample(count, replace=True, random_state=0).reset_index(drop=True)

    def _vector(self, name, make):
        def write(path):
            columns, shapes = make()
            gpd.GeoDataFrame(columns, geometry=shapes).to_file(path)

        return self._made(name, write)

    def _made(self, name, write):
        if not (path := self.folder / name).exists():
            write(unfinished := path.with_stem("unfinished"))
            unfinished.rename(path)
        return str(path)
