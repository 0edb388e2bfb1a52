"""A selection, filter or limit chooses which buildings are written, and changes no number."""

import numpy as np
import processing
import pytest
from qgis.core import QgsProcessingException, QgsProcessingFeatureSourceDefinition, QgsProject
from support import box, memory_layer, open_layer, run_tool

from inhabit.processing_provider.io.metadata import read_facts
from inhabit.processing_provider.io.reading import sources

FLOORS = [1, 2, 3, 4]
SHAPES = [box(20 * i, 0) for i in range(4)]


def census():
    return {"ZONES": memory_layer("zones", [box(-5, -5, 80, 20)], {"pop": [100]}), "POPULATION_FIELD": "pop"}


def estimate(buildings, tool="residents", **more):
    return run_tool(tool, BUILDINGS=buildings, FLOORS_FIELD="floors", METHOD=2, **census(), **more)


def loaded(layer, suffix, folder):
    if suffix:
        saved = processing.run("native:savefeatures", {"INPUT": layer, "OUTPUT": str(folder / f"in.{suffix}")})
        layer = open_layer(saved["OUTPUT"])
    return QgsProject.instance().addMapLayer(layer)


@pytest.fixture(autouse=True)
def empty_project():
    yield
    QgsProject.instance().removeAllMapLayers()


def first_two(layer, how):
    if how == "filter":
        layer.setSubsetString("floors < 3")
        return layer
    if how == "filter and selection":
        layer.setSubsetString("floors < 4")
    layer.selectByExpression("floors < 3")
    options = {"expression": {"filterExpression": "floors < 3"}, "limit": {"featureLimit": 2}}
    return QgsProcessingFeatureSourceDefinition(layer.id(), **options.get(how, {"selectedFeaturesOnly": True}))


@pytest.mark.parametrize("suffix", ["", "gpkg", "shp"])
@pytest.mark.parametrize("how", ["selection", "filter", "expression", "limit", "filter and selection"])
def test_the_chosen_buildings_get_the_whole_runs_numbers(how, suffix, tmp_path):
    layer = loaded(memory_layer("houses", SHAPES, {"floors": FLOORS}), suffix, tmp_path)
    source = first_two(layer, how)
    subset = layer.subsetString()
    result = estimate(source, OUTPUT=tmp_path / "out.gpkg", ZONE_OUTPUT="memory:")
    assert result.frame().residents.tolist() == pytest.approx([10, 20])
    assert result.frame("ZONE_OUTPUT").allocated.tolist() == pytest.approx([100])
    assert read_facts(open_layer(result["OUTPUT"]))["features"] == "4"
    assert layer.subsetString() == subset


def test_the_time_series_and_the_types_have_the_chosen_buildings(tmp_path):
    layer = loaded(memory_layer("houses", SHAPES, {"floors": FLOORS}), "gpkg", tmp_path)
    whole = estimate(layer, "hourly", TIMESERIES="memory:").frame("TIMESERIES")
    part = estimate(first_two(layer, "selection"), "hourly", TIMESERIES=tmp_path / "series.gpkg").frame("TIMESERIES")
    assert len(part) == 48
    assert np.allclose(part.people, whole.people[whole.floors < 3])
    assert run_tool("buildingtypes", BUILDINGS=first_two(layer, "filter")).frame().fid.tolist() == [1, 2]


def test_a_filter_to_one_year_of_a_register_defines_the_buildings(tmp_path):
    register = memory_layer("register", SHAPES * 2, {"floors": [9] * 4 + FLOORS, "year": [2010] * 4 + [2020] * 4})
    layer = loaded(register, "gpkg", tmp_path)
    layer.setSubsetString("year = 2020")
    assert estimate(layer).frame().residents.tolist() == pytest.approx([10, 20, 30, 40])
    assert estimate(first_two(layer, "selection")).frame().residents.tolist() == pytest.approx([10, 20])


def test_a_filter_cuts_down_a_layer_that_is_too_large_to_read(monkeypatch):
    monkeypatch.setattr(sources, "MAX_FEATURES", 4)
    layer = memory_layer("country", [*SHAPES, box(9000, 0)], {"floors": [*FLOORS, 9]})
    layer.setSubsetString("floors < 9")
    result = estimate(layer)
    assert result.frame().residents.tolist() == pytest.approx([10, 20, 30, 40])
    assert "filter on 'country' was kept" in result.log


def test_a_filter_that_leaves_nothing_is_named():
    layer = memory_layer("houses", SHAPES, {"floors": FLOORS})
    layer.setSubsetString("floors > 9")
    with pytest.raises(QgsProcessingException, match="leaves no feature of 'houses'"):
        estimate(layer)
