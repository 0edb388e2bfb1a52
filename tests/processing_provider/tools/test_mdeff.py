import re

import numpy as np
import pytest
import shapely
from qgis.core import QgsProcessingException
from rasters import write_raster
from support import X0, Y0, box, frame, memory_layer, run_tool

from inhabit.algorithms.core.layer import Layer, Raster
from inhabit.algorithms.geometry.density import kernel_density
from inhabit.algorithms.residents.mdeff.criteria import closeness, measure_quality, sample_raster
from inhabit.algorithms.residents.mdeff.environment import best_hour
from inhabit.algorithms.residents.mdeff.model import census_trust, regress
from inhabit.algorithms.residents.mdeff.surroundings import road_blocks


def test_topsis_by_hand():
    # The columns have norm 5, so the weighted rows are (.45, 0), (.6, .15) and (0, .2).
    found = closeness(np.array([[3.0, 0], [4, 3], [0, 4]]), np.array([0.75, 0.25]))
    assert found == pytest.approx([0.45 / 0.7, np.hypot(0.6, 0.15) / (np.hypot(0.6, 0.15) + 0.05), 0.25])


def test_eq_2_recovers_coefficients_and_keeps_them_from_going_negative():
    e_in, e_out = np.array([100.0, 300, 200, 500, 400]), np.array([3.0, 1, 4, 1, 5])
    assert regress(e_in, e_out, 0.02 * e_in + 3 * e_out) == pytest.approx((0.02, 3, 1))
    people = 0.1 * e_in - e_out
    assert regress(e_in, e_out, people)[:2] == pytest.approx((e_in @ people / (e_in @ e_in), 0))


def test_the_hour_and_the_trust_follow_the_census():
    population, rng = np.array([10.0, 50, 20, 90, 40, 60]), np.random.default_rng(0)
    by_zone = rng.random((6, 24))
    by_zone[:, 22] = 3 * population + 1
    assert best_hour(by_zone, population)[0] == 22
    assert best_hour(by_zone[:2], population[:2])[0] == 3
    other = population[::-1]
    assert census_trust(population, other, 0.75 * population + 0.25 * other) == 0.25


def test_criteria_and_their_quality():
    density = kernel_density(np.array([[0.0, 0], [900, 0]]), np.array([[0.0, 0], [50, 0], [200, 0]]), 100)
    assert density == pytest.approx([3 / (np.pi * 1e4) * (1 + 0.75**2), 0])
    raster = Raster("lights", np.array([[[1.0, 2], [3, np.nan]]]), (0, 50, 0, 100, 0, -50))
    values, pixel = sample_raster(raster, np.array([[60.0, 90], [10, 10], [60, 10], [-1, 10]]))
    assert values == pytest.approx([2, 3, np.nan, np.nan], nan_ok=True) and pixel == pytest.approx(50)
    quality = measure_quality(np.array([1.0, 2, 4, 3, np.nan]), 500, 200, np.arange(5), np.arange(5.0))
    assert (quality.coverage, quality.resolution, quality.agreement) == pytest.approx((0.8, 0.4, 0.8))


def test_blocks_close_over_small_gaps():
    lines = [shapely.box(0, 0, 200, 100).boundary, shapely.LineString([(100, 1), (100, 99)]), None]
    block = road_blocks(np.array([[20.0, 20], [80, 80], [150, 50], [300, 50]]), Layer.of("roads", lines), 250_000)
    assert block[0] == block[1] != block[2] and block[2] >= 0 and block[3] == -1


def test_eq_1_to_3_by_hand():
    """Six cells with a block of flats each. Each holds 0.01 · area + 20, and the grid counts differently by zone."""
    areas = np.array([100, 400, 200, 900, 300, 600])
    people = 0.01 * areas + 20
    buildings = [box(200 * i + 50, 50, area / 10, 10) for i, area in enumerate(areas)]
    outcome = run_tool(
        "mdeff",
        BUILDINGS=memory_layer("buildings", buildings, {"use": ["apartments"] * 6, "floors": [1] * 6}),
        USE_FIELDS=["use"],
        FLOORS_FIELD="floors",
        ZONES=memory_layer("zones", [box(0, 0, 600, 200), box(600, 0, 600, 200)], {"pop": people.reshape(2, 3).sum(1)}),
        POPULATION_FIELD="pop",
        GRID=memory_layer("grid", [box(200 * i, 0, 200, 200) for i in range(6)], {"n": people * np.repeat([7, 2], 3)}),
        GRID_FIELD="n",
        WEIGHT_GRID=0,
        PRESET=1,
    )
    assert "a = 0.01 people per m², b = 20 people, R² = 1.00" in outcome.log
    assert outcome.frame()["residents"].tolist() == pytest.approx(people)


def test_surroundings_and_the_best_hour_by_hand(tmp_path):
    """One criterion's closeness is its range scaled to 0..1, so these people follow Eq. 3 with a = 0.1 and b = 30."""
    light, areas = np.array([0, 4, 1, 4, 2, 3, 0, 2]), np.array([100, 400, 200, 900, 300, 600, 500, 700])
    people = 0.1 * areas + 30 * light / 4
    cells = [box(200 * i, 0, 200, 200) for i in range(8)]
    hours = {f"h{hour:02d}": people if hour == 2 else np.roll(people, 1 + hour % 7) for hour in range(24)}
    buildings = [box(200 * i + 50, 50, area / 10, 10) for i, area in enumerate(areas)]
    outcome = run_tool(
        "mdeff",
        BUILDINGS=memory_layer("buildings", buildings, {"use": ["apartments"] * 8, "floors": [1] * 8}),
        USE_FIELDS=["use"],
        FLOORS_FIELD="floors",
        ZONES=memory_layer(
            "zones", [box(400 * i, 0, 400, 200) for i in range(4)], {"pop": people.reshape(4, 2).sum(axis=1)}
        ),
        POPULATION_FIELD="pop",
        ACTIVITY=memory_layer("activity", cells, hours),
        NIGHT_LIGHTS=write_raster(tmp_path / "lights.tif", [light], (X0, 200, 0, Y0 + 200, 0, -200)),
        WEIGHT_WEEKDAY=0,
        WEIGHT_LIGHTS=1,
        PRESET=1,
    )
    assert "best at hour 02:00 (r = 1.00)" in outcome.log
    assert "night lights 1.00, weekday activity 0.00" in outcome.log
    assert "a = 0.1 people per m², b = 30 people, R² = 1.00" in outcome.log
    assert outcome.frame()["residents"].tolist() == pytest.approx(people)


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    path = run_tool("sampletown", SIZE=1500, OUTPUT=tmp_path_factory.mktemp("town") / "town.gpkg")["OUTPUT"]
    return lambda name: f"{path}|layername={name}" if name else path


def inputs(town, *names):
    optional = {
        "activity": {"ACTIVITY": town("activity"), "WEEKEND_ACTIVITY": town("activity")},
        "grid": {"GRID": town("night_grid"), "GRID_FIELD": "people"},
        "roads": {"ROADS": town("roads")},
        "lights": {"NIGHT_LIGHTS": town("")},
        "poi": {"POI": town("poi"), "POI_FIELDS": ["category"]},
    }
    basic = {"BUILDINGS": town("buildings"), "ZONES": town("zones"), "POPULATION_FIELD": "population"}
    extra = {key: value for name in names for key, value in optional[name].items()}
    return basic | {"USE_FIELDS": ["use"], "FLOORS_FIELD": "floors", "ZONE_ID_FIELD": "zone"} | extra


@pytest.mark.parametrize("names", ["", "grid", "lights", "roads poi", "activity grid roads lights poi"])
def test_any_inputs_keep_the_zone_totals_and_come_near_the_truth(town, names):
    outcome = run_tool("mdeff", **inputs(town, *names.split()))
    result, truth = outcome.frame(), frame(town("truth"))["true_res"]
    assert result.groupby("zone_id")["residents"].sum().tolist() == pytest.approx(frame(town("zones"))["population"])
    assert result["residents"].min() >= 0
    assert (result["residents"] - truth).abs().sum() / 2 / truth.sum() < 0.22
    if "activity" in names:
        assert re.search(r"best at hour (2[23]|0[0-6]):00", outcome.log)
        weights = re.findall(r"\d\.\d\d", re.search("Weights of the surroundings.*", outcome.log)[0])
        assert len(weights) == 5 and sum(map(float, weights)) == pytest.approx(1, abs=0.03)


def test_it_is_method_1_of_residents(town):
    parameters = inputs(town, "grid", "roads", "lights", "poi")
    alone, chosen = run_tool("mdeff", **parameters), run_tool("residents", METHOD=1, **parameters)
    assert alone.frame()["residents"].tolist() == pytest.approx(chosen.frame()["residents"])


def test_a_grid_elsewhere_is_refused(town):
    with pytest.raises(QgsProcessingException, match="'far' and 'buildings' do not overlap"):
        run_tool("mdeff", **inputs(town), GRID=memory_layer("far", [box(0, 0)], {"n": [1]}), GRID_FIELD="n")
