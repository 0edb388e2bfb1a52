"""Solids, nested fields, text that QGIS has typed, and inputs of the wrong kind."""

import json
import weakref

import pytest
from osgeo import gdal, ogr, osr
from probe_tool import Probe, probe
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)
from support import CRS, X0, Y0, Log, box, memory_layer, open_layer, run_tool

from inhabit.processing_provider import parameter
from inhabit.processing_provider.io.writing.output import Column, Output


def faces(corners, closed):
    """A block of 10 by 20 metres, 6 high."""
    ground = [(X0, Y0), (X0 + 10, Y0), (X0 + 10, Y0 + 20), (X0, Y0 + 20)]
    sides = [[(*a, 0), (*b, 0), (*b, 6), (*a, 6)] for a, b in zip(ground, ground[1:] + ground[:1], strict=True)]
    quads = [*sides, *([(*xy, z) for xy in ground] for z in ((0, 6) if closed else (6,)))]
    rings = quads if corners == 4 else [part for q in quads for part in (q[:3], [q[0], *q[2:]])]
    return ",".join("((" + ",".join("{} {} {}".format(*p) for p in [*ring, ring[0]]) + "))" for ring in rings)


SOLIDS = {
    "polyhedron": f"POLYHEDRALSURFACE Z ({faces(4, True)})",
    "triangles": f"TIN Z ({faces(3, False)})",
    "faces": f"MULTIPOLYGON Z ({faces(4, True)})",
}


@pytest.mark.parametrize("out", ["memory:", "out.gpkg", "out.shp"])
@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize("form", SOLIDS)
def test_a_solid_is_measured_by_its_footprint(form, declared, out, tmp_path):
    solid, crs = ogr.CreateGeometryFromWkt(SOLIDS[form]), osr.SpatialReference()
    crs.SetFromUserInput(CRS)
    with ogr.GetDriverByName("GPKG").CreateDataSource(str(tmp_path / "in.gpkg")) as dataset:
        table = dataset.CreateLayer("in", crs, solid.GetGeometryType() if declared else ogr.wkbUnknown)
        feature = ogr.Feature(table.GetLayerDefn())
        feature.SetGeometry(solid)
        table.CreateFeature(feature)
    result = probe(tmp_path / "in.gpkg", OUTPUT=tmp_path / out if "." in out else out)
    assert result.frame().area.tolist() == pytest.approx([200])
    if form != "faces":
        assert next(open_layer(result["OUTPUT"]).getFeatures()).geometry().area() == pytest.approx(200)


def test_a_collection_of_solids_becomes_one_footprint():
    layer = memory_layer("in", [f"GEOMETRYCOLLECTION Z ({SOLIDS['polyhedron']}, {SOLIDS['triangles']})"])
    assert next(probe(layer)["OUTPUT"].getFeatures()).geometry().area() == pytest.approx(200)


@pytest.mark.parametrize("out", ["memory:", "out.gpkg", "out.shp", "out.csv", "out.fgb"])
def test_nested_fields_are_json_text(out, tmp_path):
    values = {"names": {"primary": "café", "other": [None, 1]}, "tags": ["a", "b"], "counts": [1, 2]}
    shape = {"type": "Polygon", "coordinates": [[[15, 45], [15.001, 45], [15, 45.001], [15, 45]]]}
    rows = [{"type": "Feature", "properties": each, "geometry": shape} for each in (values, {})]
    (path := tmp_path / "in.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": rows}))
    result = probe(path, OUTPUT=tmp_path / out if "." in out else out, TABLE="memory:")
    table = result.frame().sort_values("odd", na_position="first")
    for name, value in values.items():
        assert json.loads(result.frame("TABLE")[f"t_{name}"][0]) == json.loads(table[name].iloc[0]) == value
        assert not table[name].iloc[1]


class AsWritten(Probe):
    def compute(self, run):
        layer = run.layer(self.parameterDefinition("BUILDINGS"), shapes=False)
        run.write_layer(
            self.parameterDefinition("OUTPUT"),
            Output([Column("text", "", layer.as_written(layer.fields[-1]).to_numpy(object))]),
        )


@pytest.mark.parametrize("form", ["delimited", "ogr", "filtered", "joined"])
def test_counts_that_qgis_typed_as_decimals_keep_their_text(form, tmp_path):
    (path := tmp_path / "zählung 1.csv").write_text("code;people\n7;1.410\n8;2.000\n9;2\n")
    layer = table = QgsVectorLayer(f"{path.as_uri()}?delimiter=;&detectTypes=yes&geomType=none", "t", "delimitedtext")
    expected = ["1.410", "2.000", "2"]
    if form == "ogr":
        layer = QgsVectorLayer(f"{path}|option:AUTODETECT_TYPE=YES", "t")
    elif form == "filtered":
        layer.setSubsetString("code > 7")
        expected = expected[1:]
    elif form == "joined":
        layer, join = memory_layer("zones", None, {"id": ["8", "5", "7"]}), QgsVectorLayerJoinInfo()
        join.setJoinLayer(table)
        join.setJoinFieldName("code")
        join.setTargetFieldName("id")
        layer.addJoin(join)
        expected = ["2.000", None, "1.410"]
    assert layer.fields()[-1].isNumeric()
    assert run_tool(AsWritten().create(), BUILDINGS=layer).frame().text.tolist() == expected


@pytest.mark.parametrize("as_layer", [False, True])
def test_a_raster_given_for_a_vector_layer_is_called_a_raster(as_layer, tmp_path):
    path = str(tmp_path / "people.tif")
    gdal.GetDriverByName("GTiff").Create(path, 2, 2).Close()
    with pytest.raises(QgsProcessingException, match="takes a vector layer, and 'people' is a raster"):
        probe(QgsRasterLayer(path, "people") if as_layer else path)


class TwoLayers(Probe):
    def parameters(self):
        return [*super().parameters(), parameter.layer("ZONES", "Zones", "Any layer.")]

    def compute(self, run):
        super().compute(run)
        run.optional_layer(self.parameterDefinition("ZONES"))


def test_a_failed_datum_transform_stops_only_a_run_that_needs_it_and_is_named():
    houses = memory_layer("houses", ["Polygon((4e5 3e5, 400010 3e5, 4e5 300010, 4e5 3e5))"], crs="EPSG:27700")
    zones = memory_layer("zones", ["Polygon((-2 52.6, -2.1 52.6, -2 52.7, -2 52.6))"], crs="EPSG:4326")
    context, log, errors = QgsProcessingContext(), Log(), []
    # Fails for every point in Britain, both ways, as a grid that cannot be downloaded does.
    far_side = "+proj=ortho +lat_0=-50 +lon_0=170 +R=1"
    steps = f"+proj=pipeline +step +inv {far_side} +step {far_side} +x_0=1"
    transforms = context.transformContext()
    transforms.addCoordinateOperation(houses.crs(), zones.crs(), steps, False)
    context.setTransformContext(transforms)
    log.reportError = lambda text, fatal=False: errors.append(text)
    assert TwoLayers().create().run({"BUILDINGS": houses, "OUTPUT": "memory:"}, context, log)[1]
    assert not TwoLayers().create().run({"BUILDINGS": houses, "ZONES": zones, "OUTPUT": "memory:"}, context, log)[1]
    assert "'zones' fit its CRS EPSG:4326, but" in errors[-1] and "datum" in errors[-1]


class Broken(Probe):
    def compute(self, run):
        Broken.run_was = weakref.ref(run)
        raise KeyError("surprise")


def test_an_unexpected_error_ends_as_a_plain_message_and_frees_the_run():
    with pytest.raises(QgsProcessingException, match="did not expect: 'surprise'") as caught:
        run_tool(Broken().create(), BUILDINGS=memory_layer("houses", [box(0, 0)]))
    assert "Traceback" not in str(caught.value)
    assert Broken.run_was() is None
