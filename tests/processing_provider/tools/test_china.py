import numpy as np
import pytest
import shapely
from qgis.core import QgsDistanceArea, QgsProcessingException
from support import memory_layer, open_layer, run_tool

from inhabit.algorithms.geometry.china import SYSTEMS, convert

# One place in Beijing in each system, as the coordtransform library's documentation gives it.
REFERENCE = {
    "WGS 84": (116.404, 39.915),
    "GCJ-02": (116.41024449916938, 39.91640428150164),
    "BD-09": (116.41662724378733, 39.922699552216216),
}


@pytest.mark.parametrize("target", SYSTEMS)
@pytest.mark.parametrize("source", SYSTEMS)
def test_reference_values(source, target):
    assert convert(np.array([REFERENCE[source]]), source, target)[0] == pytest.approx(REFERENCE[target], abs=1e-9)


def test_round_trips_hold_to_a_millimetre_and_other_countries_stay():
    points = np.random.default_rng(0).uniform((75, 19), (134, 53), (5000, 2))
    assert np.abs(convert(convert(points, "WGS 84", "BD-09"), "BD-09", "WGS 84") - points).max() < 1e-8
    assert convert(np.array([[24.9, 60.2]]), "GCJ-02", "WGS 84").tolist() == [[24.9, 60.2]]


def geometries(outcome):
    return [feature.geometry() for feature in open_layer(outcome["OUTPUT"]).getFeatures()]


@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "moved.gpkg"])
def test_the_tool_keeps_curves_heights_attributes_and_empty_shapes(tmp_path, output):
    x, y = REFERENCE["GCJ-02"]
    curve = f"CurvePolygonZ (CircularStringZ ({x} {y} 5, {x + 0.01} {y} 6, {x} {y} 5))"
    layer = memory_layer("amap", [curve, None, curve], {"名称": ["a", "b", None]}, "EPSG:4326")
    outcome = run_tool("chinacoordinates", INPUT=layer, OUTPUT=tmp_path / output if "." in output else output)
    first, empty, again = geometries(outcome)
    corner = first.vertexAt(0)
    assert (corner.x(), corner.y(), corner.z()) == pytest.approx((*REFERENCE["WGS 84"], 5), abs=1e-9)
    assert "CircularString" in first.asWkt() and empty.isEmpty() and again.asWkt() == first.asWkt()
    assert outcome.frame()["名称"].tolist() == ["a", "b", None]
    assert next(layer.getFeatures()).geometry().vertexAt(0).x() == x
    assert "already converted" in run_tool("chinacoordinates", INPUT=outcome["OUTPUT"]).warnings


def test_a_projected_layer_stays_projected():
    def mercator(lon, lat):
        return 6378137 * np.radians(lon), 6378137 * np.arcsinh(np.tan(np.radians(lat)))

    layer = memory_layer("osm", [shapely.Point(mercator(*REFERENCE["WGS 84"]))], crs="EPSG:3857")
    moved = geometries(run_tool("chinacoordinates", INPUT=layer, SOURCE=0, TARGET=2))[0].asPoint()
    assert (moved.x(), moved.y()) == pytest.approx(mercator(*REFERENCE["BD-09"]), abs=1e-3)


@pytest.mark.parametrize(("parameters", "message"), [({}, "no shapes in China"), ({"TARGET": 1}, "both GCJ-02")])
def test_refusals(parameters, message):
    with pytest.raises(QgsProcessingException, match=message):
        run_tool("chinacoordinates", INPUT=memory_layer("a", ["Point (24 60)"], crs="EPSG:4326"), **parameters)


def test_an_amap_export_types_the_buildings_once_it_is_converted(data_dir):
    export = data_dir / "layouts/amap_aoi_xiamen_gcj02.json"
    converted = run_tool("chinacoordinates", INPUT=export)["OUTPUT"]
    estates = [shapely.from_wkt(f.geometry().asWkt()) for f in converted.getFeatures() if f["typecode"] == "120302"]
    blocks = shapely.buffer(shapely.point_on_surface(estates), 5e-5)
    buildings = memory_layer("buildings", blocks, crs="EPSG:4326")
    shifted, right = (run_tool("buildingtypes", BUILDINGS=buildings, AOI=aoi) for aoi in (export, converted))
    assert "inhabit:chinacoordinates" in shifted.warnings and "chinacoordinates" not in right.warnings
    assert (shifted.frame().res_area[shifted.frame().btype_src == "aoi"] > 0).sum() < len(blocks) / 4
    assert (right.frame().btype == "residential").mean() > 0.9


def test_footprints_in_degrees_with_floors_alone(data_dir):
    path = data_dir / "layouts/china_buildings_floor_suzhou.geojson"
    table = run_tool("buildingtypes", BUILDINGS=path).frame()
    ground = QgsDistanceArea()
    ground.setEllipsoid("EPSG:7030")
    areas = [ground.measureArea(feature.geometry()) for feature in open_layer(path).getFeatures()]
    assert table.floor_area.tolist() == pytest.approx((table.Floor * areas).tolist(), rel=1e-3)
