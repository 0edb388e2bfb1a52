import numpy as np
import pytest
import shapely
from osgeo import gdal
from support import frame, open_layer, run_tool

from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.geometry.overlay import host
from inhabit.algorithms.sampletown.people import AGES
from inhabit.algorithms.sampletown.town import generate
from inhabit.algorithms.sources.activity.grid import read_activity


@pytest.mark.parametrize(("size", "seed"), [(50, 0), (51, 7), (200, 1), (700, 2), (3000, 1), (6000, 3)])
def test_the_town_is_consistent(size, seed):
    town = generate(size, seed)
    buildings, zones = town["buildings"], town["zones"]
    assert len(buildings) == size
    for layer in town.layers.values():
        assert len(layer) and shapely.is_valid(layer.geometry).all(), layer.name
    zone = host(buildings, zones)
    assert np.bincount(zone, town.residents).tolist() == zones.numbers("population").tolist()
    assert sum(zones.numbers(age) for age in AGES).tolist() == zones.numbers("population").tolist()
    assert zones.numbers("employed").sum() == town["jobs"].numbers("jobs").sum()
    assert town.hourly.min() == 0
    assert (town.hourly.sum(axis=0) == sum(town.curves.values())).all()
    assert np.ptp(town.hourly.sum(axis=0)) == 0
    surveyed = np.isfinite(buildings.numbers("survey"))
    assert (buildings.numbers("survey") == town.residents)[surveyed].all()
    assert shapely.union_all(buildings.geometry).area == pytest.approx(buildings.area.sum(), rel=1e-3)
    crossed = shapely.STRtree(buildings.geometry).query(town["roads"].geometry, predicate="intersects")
    assert crossed.size == 0


def test_the_day_has_its_rhythm_and_the_grid_sees_it():
    town = generate()
    assert town.curves["home"].argmax() < 6
    assert 9 <= town.curves["work"].argmax() <= 15
    assert 17 <= town.curves["social"].argmax() <= 21
    activity = read_activity(town["activity"], [], Journal())
    assert activity.values.sum(axis=0) == pytest.approx(town.hourly.sum(axis=0), rel=0.05)
    assert 0.1 < np.isnan(town["buildings"].numbers("floors")).mean() < 0.4


def test_the_seed_decides_the_town():
    first, again, other = (generate(300, seed) for seed in (1, 1, 2))
    assert (first.hourly == again.hourly).all()
    assert (first["buildings"].xy == again["buildings"].xy).all()
    assert (first["buildings"].xy != other["buildings"].xy).any()


def test_an_absurd_size_is_refused():
    with pytest.raises(InputError, match="50 to"):
        generate(10**9)


def test_the_tool_writes_every_layer_and_the_raster(tmp_path):
    town, path = generate(300, 4), run_tool("sampletown", SIZE=300, SEED=4, OUTPUT=tmp_path / "town.gpkg")["OUTPUT"]
    for name, layer in town.layers.items():
        written = open_layer(f"{path}|layername={name}")
        assert (written.featureCount(), written.fields().names()[1:]) == (len(layer), list(layer.fields))
        assert "synthetic" in written.metadata().abstract()
    floors = frame(f"{path}|layername=buildings")["floors"]
    assert floors.tolist() == pytest.approx(town["buildings"].numbers("floors"), nan_ok=True)
    with gdal.Open(path) as raster:
        assert raster.ReadAsArray() == pytest.approx(town.night_lights.values[0], rel=1e-6)
