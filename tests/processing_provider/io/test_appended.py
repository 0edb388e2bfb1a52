"""Rows from other inputs, read and written as part of the buildings."""

import numpy as np
import pandas as pd
import processing
import pytest
import shapely
from osgeo import gdal
from probe_tool import Probe
from qgis.core import QgsProcessingFeatureSourceDefinition
from support import X0, box, memory_layer, open_layer, point, run_tool

from inhabit.algorithms.core.layer import Layer
from inhabit.processing_provider.io.metadata import read_facts
from inhabit.processing_provider.io.reading import bulk
from inhabit.processing_provider.io.writing.output import Column, Output
from inhabit.processing_provider.parameter import layer


class Appending(Probe):
    estimates = True

    def parameters(self):
        return [*super().parameters(), layer("PLANNED", "Planned", "More buildings.")]

    def compute(self, run):
        park = Layer.of("known", [box(200, 0, 30)], {"name": ["park"]})
        every = run.layer(self.parameterDefinition("BUILDINGS")).appended(
            run.layer(self.parameterDefinition("PLANNED")), park
        )
        columns = [Column("area", "", every.area), Column("read", "", every.numbers("floors"))]
        run.write_layer(
            self.parameterDefinition("OUTPUT"), Output(columns, extends=every, facts={"day_type": "sunday"})
        )


def append(buildings, planned, **more):
    return run_tool(Appending().create(), BUILDINGS=buildings, PLANNED=planned, **more)


def planned(shape):
    estate = memory_layer("planned", [shape], {"fid": [1], "FLOORS": ["5"], "phase": ["first"]})
    parameters = {"INPUT": estate, "TARGET_CRS": "EPSG:4326", "OUTPUT": "memory:"}
    return processing.run("native:reprojectlayer", parameters)["OUTPUT"]


@pytest.fixture
def houses(tmp_path):
    source = memory_layer("houses", [box(0, 0), box(20, 0)], {"floors": [1, 2], "name": ["a", "b"]})
    return processing.run("native:savefeatures", {"INPUT": source, "OUTPUT": str(tmp_path / "in.gpkg")})["OUTPUT"]


@pytest.mark.parametrize("in_bulk", [True, False])
@pytest.mark.parametrize("out", ["memory:", "out.gpkg", "out.shp"])
def test_appended_text_may_be_longer_than_a_shapefiles_field(out, in_bulk, houses, tmp_path, monkeypatch):
    monkeypatch.setattr(bulk, "AVAILABLE", bulk.AVAILABLE and in_bulk)
    narrow = str(tmp_path / "narrow.shp")
    gdal.VectorTranslate(narrow, houses, layerCreationOptions=["RESIZE=YES"]).Close()
    estate = memory_layer("planned", [box(100, 0)], {"name": ["Harbour Gardens"], "floors": [12]})
    table = append(narrow, estate, OUTPUT=tmp_path / out if "." in out else out).frame()
    assert table["name"].tolist() == ["a", "b", "Harbour Gardens", "park"]
    assert table.floors.tolist()[:3] == [1, 2, 12]


@pytest.mark.parametrize("out", ["memory:", "out.gpkg", "out.shp"])
@pytest.mark.parametrize("shape", [box(100, 0, 20), shapely.MultiPolygon([box(100, 0), box(120, 0)])])
def test_appended_rows_have_their_own_shapes_and_fields(shape, out, houses, tmp_path):
    result = append(houses, planned(shape), OUTPUT=tmp_path / out if "." in out else out)
    table, written = result.frame(), open_layer(result["OUTPUT"])
    assert table.area.tolist() == pytest.approx([100, 100, 200, 300])
    assert table.fid.tolist() == [1, 2, 3, 4]
    for name in ("floors", "read"):
        assert np.array_equal(table[name], [1, 2, 5, np.nan], equal_nan=True)
    assert table[["name", "phase"]].fillna("").to_numpy().tolist() == [
        ["a", ""],
        ["b", ""],
        ["", "first"],
        ["park", ""],
    ]
    shapes = [feature.geometry() for feature in written.getFeatures()]
    assert [shape.boundingBox().xMinimum() - X0 for shape in shapes] == pytest.approx([0, 20, 100, 200], abs=0.01)
    assert {shape.wkbType() for shape in shapes} == {written.wkbType()}
    assert read_facts(written, tmp_path / out)["day_type"] == "sunday"


def test_appended_rows_are_written_beside_the_chosen_ones(houses, tmp_path):
    chosen = QgsProcessingFeatureSourceDefinition(houses, filterExpression="floors = 2")
    assert append(chosen, planned(box(100, 0)), OUTPUT=tmp_path / "out.gpkg").frame().fid.tolist() == [2, 3, 4]


def test_polygons_among_points_become_points():
    result = append(memory_layer("points", [point(0, 0)], {"floors": [1]}), planned(box(100, 0)))
    places = [feature.geometry().asPoint().x() - X0 for feature in result["OUTPUT"].getFeatures()]
    assert places == pytest.approx([0, 105, 215], abs=0.01)


def test_a_field_that_one_layer_lacks_stays_numeric():
    first, second = Layer.of("a", [None] * 2, {"n": [1, 2]}), Layer.of("b", [None] * 2, {"N": [None] * 2, "m": [3, 4]})
    both = first.appended(second.take(np.array([1])))
    pd.testing.assert_series_equal(both.column("n"), pd.Series([1, 2, np.nan]), check_names=False)
    assert np.array_equal(both.numbers("m"), [np.nan, np.nan, 4], equal_nan=True)
