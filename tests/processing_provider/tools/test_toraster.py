import subprocess
import sys

import numpy as np
import pytest
import shapely
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsRasterLayer
from rasters import write_raster
from support import X0, Y0, box, memory_layer, point, run_tool

from inhabit.algorithms.geometry.raster_cells import Grid, cell_shares
from inhabit.processing_provider.topics.exposure import geotiff


def read(path):
    dataset = gdal.Open(path)
    values = dataset.ReadAsArray()
    return np.where(values == dataset.GetRasterBand(1).GetNoDataValue(), np.nan, values), dataset


@pytest.mark.parametrize("seed", range(4))
def test_cell_shares_match_shapely(seed):
    rng = np.random.default_rng(seed)
    blobs = shapely.buffer(shapely.points(rng.uniform(-30, 110, (60, 2))), rng.uniform(1, 40, 60), quad_segs=2)
    shapes = np.append(shapely.symmetric_difference(blobs[:30], blobs[30:]), [shapely.box(10, 20, 30, 50), None])
    shapes[::2] = shapely.reverse(shapes[::2])
    row, column = np.divmod(np.arange(48), 8)
    cells = shapely.box(10 * column, 50 - 10 * row, 10 * column + 10, 60 - 10 * row)
    shares, area = cell_shares(shapes, Grid((0, 10, 0, 60, 0, -10), 6, 8))
    expected = np.nan_to_num(shapely.area(shapely.intersection(shapes[:, None], cells)))
    assert shares.toarray() * area[:, None] * 100 == pytest.approx(expected, abs=1e-6)
    assert area * 100 == pytest.approx(np.nan_to_num(shapely.area(shapes)))


def test_cells_by_hand(tmp_path):
    shapes = [box(90, 10, 40), box(350, 10), box(450, 10), box(2550, 10), None]
    buildings = memory_layer("homes", shapes, {"residents": [8, 5, None, 1, 7]})
    outcome = run_tool("toraster", BUILDINGS=buildings, OUTPUT=tmp_path / "people.tif")
    values, dataset = read(outcome["OUTPUT"])
    assert dataset.GetGeoTransform() == (X0, 100, 0, Y0 + 100, 0, -100)
    # A quarter and three quarters; empty land among the buildings; then no estimate, and no data until the last.
    assert values[0] == pytest.approx([2, 6, 0, 5, *[np.nan] * 21, 1], nan_ok=True)
    assert outcome["TOTAL"] == 14
    assert "7 people are in buildings without a shape" in outcome.warnings
    assert QgsRasterLayer(outcome["OUTPUT"]).renderer().type() == "singlebandpseudocolor"


def test_zones_tell_empty_land_from_no_data():
    buildings = memory_layer("homes", [point(50, 50), point(2900, 50)], {"residents": [3, 4]})
    zones = memory_layer("zones", [box(0, 0, 1500, 100), box(2800, 0, 200, 100)])
    values, _ = read(run_tool("toraster", BUILDINGS=buildings, ZONES=zones)["OUTPUT"])
    assert values[0] == pytest.approx([3, *[0] * 14, *[np.nan] * 13, 0, 4], nan_ok=True)


@pytest.mark.parametrize(("longitude", "latitude", "code"), [(24.9, 60.2, "32635"), (-58.4, -34.6, "32721")])
def test_buildings_in_degrees_get_metre_cells_in_their_utm_zone(longitude, latitude, code):
    shapes = [shapely.Point(longitude + step, latitude).buffer(1e-4) for step in (0, 0.004)]
    buildings = memory_layer("homes", shapes, {"residents": [3, 4]}, "EPSG:4326")
    values, dataset = read(run_tool("toraster", BUILDINGS=buildings)["OUTPUT"])
    assert (dataset.GetSpatialRef().GetAuthorityCode(None), dataset.GetGeoTransform()[1]) == (code, 100)
    assert np.nansum(values) == pytest.approx(7)


def test_24_bands_on_a_grid_in_degrees_keep_each_total(tmp_path):
    rng, step = np.random.default_rng(0), 1 / 1200
    hours = {f"h{hour:02d}": rng.gamma(1, 9, 200) for hour in range(24)}
    buildings = memory_layer("homes", [box(*xy, 30, 20) for xy in rng.uniform(0, 900, (200, 2))], hours)
    # The raster to match ends in the middle of the town.
    match = write_raster(tmp_path / "worldpop.tif", np.ones((240, 126)), (14.9, step, 0, 45.3, 0, -step), "EPSG:4326")
    values, dataset = read(run_tool("toraster", BUILDINGS=buildings, ALL_HOURS=True, MATCH_RASTER=match)["OUTPUT"])
    assert np.nansum(values, axis=(1, 2)) == pytest.approx([people.sum() for people in hours.values()], rel=1e-12)
    assert np.nanmin(values) >= 0
    x, width, _, y, _, height = dataset.GetGeoTransform()
    assert (width, height) == pytest.approx((step, -step))
    assert [(x - 14.9) / step, (45.3 - y) / step] == pytest.approx(np.round([(x - 14.9) / step, (45.3 - y) / step]))
    assert dataset.GetSpatialRef().GetAuthorityCode(None) == "4326"
    assert dataset.GetRasterBand(15).GetDescription() == "h14"


@pytest.mark.parametrize(
    ("name", "parameters", "message"),
    [
        ("a.tif", {"CELL_SIZE": 0.5}, "the limit is"),
        ("a.tif", {"ALL_HOURS": True}, "no fields h00 to h23"),
        ("a.tif", {"FIELD": "people"}, "no field 'people'"),
        ("a.png", {}, "GeoTIFF"),
    ],
)
def test_refusals_leave_no_file(tmp_path, name, parameters, message):
    buildings = memory_layer("homes", [box(0, 0), box(9000, 9000)], {"residents": [1, 2]})
    with pytest.raises(QgsProcessingException, match=message):
        run_tool("toraster", BUILDINGS=buildings, OUTPUT=tmp_path / name, **parameters)
    assert not list(tmp_path.iterdir())


def test_a_script_that_imports_pandas_first_can_write_the_raster(tmp_path):
    script = (
        "import sys, pandas; from osgeo import gdal; gdal.UseExceptions();"
        "raster = gdal.GetDriverByName('GTiff').Create(sys.argv[1], 10, 10, 1, gdal.GDT_Float64, sys.argv[2:]);"
        "raster.GetRasterBand(1).Fill(3); raster.Close()"
    )
    subprocess.run([sys.executable, "-c", script, str(tmp_path / "people.tif"), *geotiff._OPTIONS], check=True)
    assert read(str(tmp_path / "people.tif"))[0].sum() == 300
