"""Any source, shape, CRS and format gives the same result."""

import geopandas as gpd
import numpy as np
import pandas as pd
import processing
import pytest
import shapely
from osgeo import gdal
from probe_tool import MARK, Probe, probe
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsField,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayerJoinInfo,
)
from qgis.PyQt.QtCore import QDate, QMetaType
from support import CRS, X0, Y0, Log, box, frame, memory_layer, open_layer

from inhabit.processing_provider.io.metadata import read_facts
from inhabit.processing_provider.io.reading import bulk
from inhabit.processing_provider.io.reading import vectors as reading
from inhabit.processing_provider.io.writing import sinks

AREAS = [100, 200, 600]
FORMATS = ["gpkg", "shp", "geojson", "fgb", "csv"]


def houses(**columns):
    shapes = [box(0, 0), box(20, 0, 20), box(50, 0, 30, 20)]
    return memory_layer("houses", shapes, {"name": ["a", "住宅", None], "n": [1, None, 3], **columns})


def saved(layer, path):
    return processing.run("native:savefeatures", {"INPUT": layer, "OUTPUT": str(path)})["OUTPUT"]


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "PROJ:+proj=utm +zone=33 +datum=WGS84 +units=us-ft"])
def test_areas_are_measured_on_the_ground_and_the_output_keeps_the_crs(crs):
    crs = QgsCoordinateReferenceSystem(crs)
    moved = processing.run("native:reprojectlayer", {"INPUT": houses(), "TARGET_CRS": crs, "OUTPUT": "memory:"})
    result = probe(moved["OUTPUT"], SHAPES="memory:")
    assert result.frame().area.tolist() == pytest.approx(AREAS, rel=0.002)
    for name in ("OUTPUT", "SHAPES"):
        assert result[name].crs() == crs
        assert result[name].extent().xMinimum() == pytest.approx(moved["OUTPUT"].extent().xMinimum())


def ring(*points, extra=""):
    return "(" + ",".join(f"{X0 + x} {Y0 + y} {extra}" for x, y in points) + ")"


SQUARE = [(0, 0), (10, 0), (10, 10), (0, 10), (0, 0)]
SHAPES = {
    "z": (f"PolygonZ({ring(*SQUARE, extra='7')})", 100),
    "m": (f"PolygonM({ring(*SQUARE, extra='7')})", 100),
    "zm": (f"PolygonZM({ring(*SQUARE, extra='7 8')})", 100),
    "curved": (f"CurvePolygon(CircularString{ring((0, 0), (10, 10), (20, 0), (10, -10), (0, 0))})", 100 * np.pi),
    "multi-part": (shapely.MultiPolygon([box(0, 0), box(20, 0)]), 200),
    "bow tie": (f"Polygon({ring((0, 0), (10, 10), (10, 0), (0, 10), (0, 0))})", 50),
    "overlapping parts": (shapely.MultiPolygon([box(0, 0), box(5, 0)]), 150),
    "open ring": (f"Polygon({ring(*SQUARE[:-1])})", 100),
}


@pytest.mark.parametrize("in_file", [False, True])
@pytest.mark.parametrize("form", SHAPES)
def test_every_form_of_shape_is_measured_and_written_unchanged(form, in_file, tmp_path):
    shape, area = SHAPES[form]
    layer = memory_layer("shapes", [shape, None], {"n": [1, 2]})
    source = layer
    if in_file:
        context = QgsProcessingContext()
        context.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)
        parameters = {"INPUT": layer, "OUTPUT": str(tmp_path / "in.gpkg")}
        source = open_layer(processing.run("native:savefeatures", parameters, context=context)["OUTPUT"])
    result = probe(source, OUTPUT=tmp_path / "out.gpkg")
    assert result.frame().area.tolist() == pytest.approx([area, 0], rel=0.001)
    written, original = (next(each.getFeatures()).geometry() for each in (open_layer(result["OUTPUT"]), source))
    assert form == "open ring" or written.asWkt() == original.asWkt()
    assert "without a shape" in result.warnings
    if form in ("bow tie", "overlapping parts"):
        assert "repaired" in result.log


@pytest.mark.parametrize("out", FORMATS)
@pytest.mark.parametrize("suffix", FORMATS)
def test_formats_in_and_out_with_non_latin_paths(suffix, out, tmp_path):
    folder = tmp_path / "данные 城市"
    folder.mkdir()
    first = probe(houses(), OUTPUT=folder / f"建筑.{suffix}")["OUTPUT"]
    result = open_layer(probe(first, OUTPUT=folder / f"结果.{out}")["OUTPUT"])
    table = frame(result).sort_values("area")
    assert table.area.tolist() == pytest.approx(AREAS)
    assert table["name"].tolist()[:2] == ["a", "住宅"]
    assert table.n.isna().tolist() == [False, True, False]
    assert [name for name in table if name.startswith("area")] == ["area"]
    assert result.crs().authid() == CRS
    assert result.opacity() == pytest.approx(MARK)
    assert result.fields().field("area").alias() == "Area (m²)"
    facts = read_facts(result, folder / f"结果.{out}")
    assert (facts["day_type"], facts["assumptions"]) == ("workday, wet", "Shapes are flat.")
    result.loadDefaultMetadata()
    assert "Buildings: 建筑" in result.metadata().history()
    assert not list(folder.glob(".inhabit*"))


@pytest.mark.skipif(not bulk.AVAILABLE, reason="the bulk path needs pyarrow")
def test_bulk_and_general_paths_agree(tmp_path, monkeypatch):
    columns = {
        "real": [1.5, None, 3],
        "int": pd.array([1, None, 2**40], dtype="Int64"),
        "text": ["é", None, ""],
        "yes": pd.array([True, None, False], dtype="boolean"),
        "when": pd.to_datetime(["2020-06-01 14:30:00", None, "1999-12-31 23:00:00"]),
    }
    gpd.GeoDataFrame(columns, geometry=[box(0, 0), None, box(30, 0)], crs=CRS).to_file(tmp_path / "in.gpkg")
    names, outcomes = ("OUTPUT", "TWICE", "SHAPES", "TABLE"), []
    for fast in (True, False):
        with monkeypatch.context() as patch:
            patch.setattr(*((reading, "read_features", None) if fast else (bulk, "AVAILABLE", False)))
            outcomes.append(probe(tmp_path / "in.gpkg", **{n: tmp_path / f"{n}{fast}.gpkg" for n in names}))
    for name in names:
        pd.testing.assert_frame_equal(outcomes[0].frame(name), outcomes[1].frame(name))
        layers = [open_layer(outcome[name]) for outcome in outcomes]
        shapes = [[f.geometry().isEmpty() or f.geometry().asWkt() for f in layer.getFeatures()] for layer in layers]
        assert shapes[0] == shapes[1]
        assert len({(*(field.type() for field in layer.fields()), layer.crs().authid()) for layer in layers}) == 1
    assert outcomes[0].frame("TWICE").start.tolist()[:2] == ["2000-01-03T00:00:00", "2000-01-03T14:00:00"]
    assert outcomes[0].frame().when[0] == "2020-06-01T14:30:00"


@pytest.mark.skipif(not bulk.AVAILABLE, reason="the bulk path needs pyarrow")
def test_both_writers_give_the_same_shapefile(tmp_path, monkeypatch):
    columns = {"a_long_name_1": [0.1, None, 1e9], "a_long_name_2": ["楼" * 60, None, "x"], "big": [2**40, 0, None]}
    source, tables = saved(houses(**columns), tmp_path / "in.gpkg"), []
    for fast in (True, False):
        monkeypatch.setattr(bulk, "AVAILABLE", fast)
        tables.append(probe(source, OUTPUT=tmp_path / f"{fast}.shp").frame())
    pd.testing.assert_frame_equal(*tables)
    assert tables[0].iloc[0, 4] == "楼" * 60


def _delete_second_record(path):
    content = bytearray(path.with_suffix(".dbf").read_bytes())
    header, record = (int.from_bytes(content[at : at + 2], "little") for at in (8, 10))
    content[header + record] = ord("*")
    path.with_suffix(".dbf").write_bytes(content)


@pytest.mark.skipif(not bulk.AVAILABLE, reason="the bulk path needs pyarrow")
@pytest.mark.parametrize("out", ["gpkg", "shp"])
@pytest.mark.parametrize(
    ("text", "encoding", "change", "in_bulk"),
    [
        ("住宅", "UTF-8", None, True),
        ("plain", "CP1252", None, True),
        ("Ã©cole", "CP1252", None, False),  # its bytes would pass as UTF-8
        ("住宅", "GBK", None, False),
        ("plain", "UTF-8", lambda path: path.with_suffix(".cpg").unlink(), True),
        ("plain", "UTF-8", _delete_second_record, False),
        ("plain", "UTF-8", lambda path: path.write_bytes(path.read_bytes()[:-40]), False),
    ],
    ids=["UTF-8", "ASCII", "Latin", "Chinese", "no cpg", "deleted record", "cut short"],
)
def test_a_shapefile_read_in_bulk_is_the_one_that_qgis_shows(
    text, encoding, change, in_bulk, out, tmp_path, monkeypatch
):
    shapes = [box(0, 0), None, shapely.union(box(30, 0), box(50, 0)), box(70, 0, 30, 30) - box(80, 10)]
    columns = {"text": [text, None, "", "x"], "int": pd.array([1, None, 2**40, 0], "Int64"), "real": [0.1, None, 3, 4]}
    gpd.GeoDataFrame(columns, geometry=shapes, crs=CRS).to_file(source := tmp_path / "in.shp", encoding="UTF-8")
    table, width = source.with_suffix(".dbf"), len(text.encode())
    table.write_bytes(table.read_bytes().replace(text.encode(), text.encode(encoding).ljust(width)))
    source.with_suffix(".cpg").write_text(encoding)
    if change:
        change(source)
    seen = []
    for fast in (True, False):
        with monkeypatch.context() as patch:
            patch.setattr(bulk, "AVAILABLE", fast)
            if fast and in_bulk:
                patch.setattr(reading, "read_features", None)
            result = probe(source, OUTPUT=tmp_path / f"{fast}.{out}")
        layer = open_layer(result["OUTPUT"])
        rows = [(f.attributes(), f.geometry().isEmpty() or f.geometry().asWkt()) for f in layer.getFeatures()]
        seen.append((rows, [(field.name(), field.type()) for field in layer.fields()][:4], result.warnings))
    assert seen[0] == seen[1]
    assert text in seen[0][0][0][0]


def test_a_shapefiles_impossible_date_stays_missing(tmp_path):
    days = [QDate(1965, 3, 4), QDate(2020, 2, 28), QDate(1999, 12, 31)]
    source = memory_layer("houses", [box(20 * i, 0) for i in range(3)], {"n": [1, 2, 3]})
    source.dataProvider().addAttributes([QgsField("built", QMetaType.Type.QDate)])
    source.updateFields()
    source.dataProvider().changeAttributeValues({row: {1: day} for row, day in enumerate(days, 1)})
    saved(source, path := tmp_path / "in.shp")
    table = path.with_suffix(".dbf")
    table.write_bytes(table.read_bytes().replace(b"19650304", b"19650000").replace(b"20200228", b"20200231"))
    assert probe(path, OUTPUT=tmp_path / "out.gpkg").frame().built.fillna("").tolist() == ["", "", "1999-12-31"]


@pytest.mark.parametrize("suffix", ["shp", "gpkg"])
def test_a_layer_on_one_of_gdals_virtual_paths(suffix, tmp_path):
    gdal.VectorTranslate(path := f"/vsimem/houses.{suffix}", str(saved(houses(), tmp_path / "in.gpkg"))).Close()
    assert probe(open_layer(path)).frame().area.tolist() == pytest.approx(AREAS)


@pytest.mark.parametrize("view", ["selected", "filtered", "expression", "limit", "edited", "joined", "virtual"])
def test_a_run_sees_what_the_user_sees(view, tmp_path):
    layer = QgsProject.instance().addMapLayer(open_layer(saved(houses(), tmp_path / "in.gpkg")))
    source, expected = layer, AREAS[:1]
    if view == "selected":
        layer.selectByIds([1])
        source = QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True)
    elif view == "filtered":
        layer.setSubsetString("n = 1")
    elif view == "expression":
        source = QgsProcessingFeatureSourceDefinition(layer.id(), filterExpression="n = 1")
    elif view == "limit":
        source = QgsProcessingFeatureSourceDefinition(layer.id(), featureLimit=1)
    elif view == "edited":
        layer.startEditing()
        layer.deleteFeatures([2, 3])
    elif view == "virtual":
        layer.addExpressionField("7", QgsField("extra", QMetaType.Type.Int))
        expected = AREAS
    else:
        join, other = QgsVectorLayerJoinInfo(), memory_layer("other", None, {"n": [1], "extra": [7]})
        join.setJoinLayer(other)
        join.setJoinFieldName("n")
        join.setTargetFieldName("n")
        join.setPrefix("")
        layer.addJoin(join)
        expected = AREAS
    table = probe(source, OUTPUT=tmp_path / "out.gpkg").frame()
    layer.rollBack()
    QgsProject.instance().removeMapLayer(layer)
    assert table.area.tolist() == expected
    assert view not in ("joined", "virtual") or table.extra[0] == 7


@pytest.mark.parametrize("fids", [[5, 5, 5], [1, None, 2], ["a", "b", "c"], [9, 4, 7]])
def test_a_fid_field_loses_no_rows_or_values(fids, tmp_path):
    result = probe(houses(fid=fids), OUTPUT=tmp_path / "out.gpkg", TWICE=tmp_path / "twice.gpkg")
    kept = result.frame().sort_values("area").fid
    assert result.frame().sort_values("area")["name"].tolist()[:2] == ["a", "住宅"]
    assert [None if pd.isna(value) else value for value in kept] == fids
    assert result.frame("TWICE").fid.tolist() == [1, 2, 3, 4, 5, 6]


def test_a_geopackages_keys_are_kept(tmp_path):
    layer = memory_layer("houses", [box(0, 0), box(20, 0, 20)], {"fid": [9, 4], "name": ["a", "b"]})
    first = probe(layer, OUTPUT=tmp_path / "first.gpkg")["OUTPUT"]
    table = probe(first, OUTPUT=tmp_path / "second.gpkg").frame()
    assert table.iloc[:, :3].to_numpy().tolist() == [[4, "b", 200], [9, "a", 100]]


def test_a_users_own_field_survives_a_clash_of_names():
    result = probe(houses(AREA=[1, 2, 3]))
    again = probe(result["OUTPUT"]).frame()
    assert list(again) == ["name", "n", "AREA_1", "area", "odd", "word"]
    assert again.AREA_1.tolist() == [1, 2, 3]
    assert "kept as 'AREA_1'" in result.log


def test_text_stays_text_in_a_csv(tmp_path):
    probe(houses(note=["=1+1", "-5", "@SUM(A1)"]), OUTPUT=tmp_path / "out.csv")
    assert pd.read_csv(tmp_path / "out.csv").note.tolist() == ["'=1+1", "-5", "'@SUM(A1)"]


@pytest.mark.parametrize(
    ("crs", "shape", "message"),
    [
        ("", box(0, 0), "'houses' has no CRS"),
        ("EPSG:4326", box(0, 0), "do not fit its CRS EPSG:4326"),
        (CRS, shapely.box(15, 45, 15.001, 45.001), "do not fit its CRS"),
    ],
)
def test_a_missing_or_impossible_crs_is_named(crs, shape, message):
    layer = memory_layer("houses", [shape])
    layer.setCrs(QgsCoordinateReferenceSystem(crs))
    with pytest.raises(QgsProcessingException, match=message):
        probe(layer)


def test_too_many_features_are_refused_before_reading(monkeypatch):
    monkeypatch.setattr(reading, "MAX_FEATURES", 2)
    monkeypatch.setattr(reading, "read_features", None)
    with pytest.raises(QgsProcessingException, match="'houses': 3, and the limit is 2"):
        probe(houses())


@pytest.mark.parametrize("target", ["TEMPORARY_OUTPUT", "large", "out.gpkg", "out.shp"])
def test_outputs_load_into_the_project_styled(target, tmp_path, qgis_new_project, monkeypatch):
    from processing.gui import Postprocessing

    monkeypatch.setattr(Postprocessing, "iface", None)
    project, tool, context = QgsProject.instance(), Probe().create(), QgsProcessingContext()
    context.setProject(project)
    monkeypatch.setattr(sinks, "LARGE_ROWS", 3 if target == "large" else 4)
    output = QgsProcessingOutputLayerDefinition(
        str(tmp_path / target) if "." in target else "TEMPORARY_OUTPUT", project
    )
    assert tool.run({"BUILDINGS": saved(houses(), tmp_path / "in.gpkg"), "OUTPUT": output}, context, Log())[1]
    Postprocessing.handleAlgorithmResults(tool, context, Log())
    (layer,) = project.mapLayers().values()
    assert layer.name() == ("out" if "." in target else "Houses, measured")
    assert (layer.providerType() == "memory") == (target == "TEMPORARY_OUTPUT")
    assert frame(layer).area.tolist() == AREAS
    assert layer.opacity() == pytest.approx(MARK)
    assert layer.attributeAlias(layer.fields().indexOf("area")) == "Area (m²)"
    assert read_facts(layer)["day_type"] == "workday, wet"


@pytest.mark.parametrize("form", ["ogr:dbname='{}' table=\"people\" (geom)", "{}|layername=people"])
def test_a_table_can_join_the_inputs_own_geopackage(form, tmp_path):
    path = saved(houses(), tmp_path / "city.gpkg")
    for _ in range(2):
        result = open_layer(probe(f"{path}|layername=city", OUTPUT=form.format(path))["OUTPUT"])
    assert frame(result).area.tolist() == AREAS
    assert result.opacity() == pytest.approx(MARK)
    assert gdal.OpenEx(path).GetLayerByName("city").GetFeatureCount() == 3


def test_a_result_that_is_open_in_qgis_can_be_replaced(tmp_path):
    first = open_layer(probe(houses(), OUTPUT=tmp_path / "out.gpkg")["OUTPUT"])
    assert len(frame(first)) == 3
    assert probe(memory_layer("one", [box(0, 0, 7)]), OUTPUT=tmp_path / "out.gpkg").frame().area.tolist() == [70]
