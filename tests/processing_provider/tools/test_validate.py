import numpy as np
import pytest
from qgis.core import QgsProcessingException
from rasters import write_raster
from scipy import stats
from support import X0, Y0, box, memory_layer, open_layer, point, run_tool

from inhabit.algorithms.evaluation.metrics import measure

ROW = [box(20 * i, 0) for i in range(5)]
CELLS = (X0, 100, 0, Y0 + 100, 0, -100)


def homes(**columns):
    return memory_layer("homes", ROW, {"residents": [12, 18, 33, 2, None], **columns})


def test_every_measure_by_hand(tmp_path):
    layer = homes(survey=[10, 20, 30, 0, 9], res_low=[8, 10, 31, 0, None], res_high=[14, 20, 40, 4, None])
    outcome = run_tool("validate", BUILDINGS=layer, SURVEY_FIELD="survey", OUTPUT=tmp_path / "r.gpkg")
    margin = 3.182446 * 0.5 / 2  # the errors are 2, -2, 3 and 2
    expected = {
        "N": 4, "REFERENCE_TOTAL": 60, "ESTIMATE_TOTAL": 65, "MAE": 9 / 4, "MAE_LOW": 9 / 4 - margin,
        "MAE_HIGH": 9 / 4 + margin, "MAPE": (20 + 10 + 10) / 3, "SMAPE": 25 * (4 / 22 + 4 / 38 + 6 / 63 + 2),
        "RMSE": (21 / 4) ** 0.5, "R2": 1 - 21 / 500, "R": stats.pearsonr([12, 18, 33, 2], [10, 20, 30, 0])[0],
        "MBE": 5 / 4, "MISPLACED": 9 / 120, "COVERAGE": 3 / 4,
    }  # fmt: skip
    assert {key: outcome[key] for key in expected} == pytest.approx(expected)
    assert outcome.frame().error.tolist() == pytest.approx([2, -2, 3, 2, np.nan], nan_ok=True)
    assert "left out: 1, with 9 people" in outcome.warnings
    saved = open_layer(outcome["OUTPUT"])
    assert "error" in saved.renderer().classAttribute()


def test_undefined_measures_are_missing():
    found = measure(np.array([0.3, 0.3, 0.3, 1]), np.array([0.1, 0.1, 0.1, 0]), np.array([0, 0, 0, 1]), 3)
    assert np.isnan([*found.r2, *found.r, found.mape[1], found.mae_low[1], found.mae[2]]).all()


def test_the_night_interval_is_not_held_against_an_hour():
    layer = homes(survey=[1] * 5, h14=[2] * 5, res_low=[0] * 5, res_high=[50] * 5)
    assert run_tool("validate", BUILDINGS=layer, FIELD="h14", SURVEY_FIELD="survey")["COVERAGE"] is None


def test_polygons_take_whole_buildings_and_no_data_is_left_out():
    # The border cuts the second building 7 to 3. Then: no estimate, empty land among the buildings, far away.
    shapes = [box(0, 0, 27), box(27, 0, 48), box(78, 0, 20), box(0, 15, 50), box(5000, 0)]
    zones = memory_layer("blocks", shapes, {"people": [25, 40, 9, 3, 50], "district": list("aabbb")})
    given = {"BUILDINGS": homes(), "REFERENCE": zones, "REFERENCE_FIELD": "people"}
    outcome = run_tool("validate", **given, GROUP_BY="district", METRICS="TEMPORARY_OUTPUT")
    assert outcome.frame().estimate.tolist() == pytest.approx([30, 35, np.nan, 0, np.nan], nan_ok=True)
    table = outcome.frame("METRICS")
    assert table.group.tolist() == [None, "a", "b"]
    assert table.mae.tolist() == pytest.approx([13 / 3, 5, 3])
    assert run_tool("validate", **given, EDGE_MATCH=2).frame().estimate[0] == pytest.approx(12 + 0.7 * 18)


def test_zones_leave_out_a_polygon_that_reaches_far_beyond_the_data():
    postal = memory_layer("postal", [box(0, 0, 35), box(35, 0, 1000)], {"n": [33, 900]})
    given = {"BUILDINGS": homes(), "REFERENCE": postal, "REFERENCE_FIELD": "n"}
    assert "Give the estimate's zones" in run_tool("validate", **given).warnings
    outcome = run_tool("validate", **given, ZONES=memory_layer("zones", [box(0, 0, 75)]))
    assert (outcome["N"], outcome["MAE"]) == (1, 3)
    assert "left out: 1, with 900 people" in outcome.warnings


def test_counts_that_the_estimate_was_made_from_are_noticed():
    outcome = run_tool("validate", BUILDINGS=homes(survey=[12, 18, 33, None, None]), SURVEY_FIELD="survey")
    assert "prove nothing" in outcome.warnings


def test_24_equal_hours_are_no_surer_than_one():
    counts = memory_layer("counts", ROW, {f"h{hour:02d}": [1, 5, 9, 2, 7] for hour in range(24)})
    hourly = homes(**{f"h{hour:02d}": [4] * 5 for hour in range(24)})
    outcome = run_tool("validate", BUILDINGS=hourly, REFERENCE=counts, ALL_HOURS=True)
    expected = stats.ttest_1samp([3, 1, 5, 2, 3], 0).confidence_interval()
    assert (outcome["MAE_LOW"], outcome["MAE_HIGH"]) == pytest.approx(tuple(expected))


def test_a_surveyed_footprint_does_not_take_its_neighbour():
    survey = memory_layer("survey", [box(1, 0, 20)], {"people": [10]})
    assert run_tool("validate", BUILDINGS=homes(), REFERENCE=survey, REFERENCE_FIELD="people")["ESTIMATE_TOTAL"] == 12


def test_a_copy_of_the_buildings_is_matched_shape_by_shape():
    # The second lies within the first, and the third repeats it.
    shapes = [box(0, 0, 30, 30), box(5, 5), box(0, 0, 30, 30), box(50, 0)]
    estimate = memory_layer("homes", shapes, {"residents": [20, 3, 0, 7]})
    survey = memory_layer("survey", [shapes[3], *shapes[:3]], {"n": [1] * 4})
    outcome = run_tool("validate", BUILDINGS=estimate, REFERENCE=survey, REFERENCE_FIELD="n")
    assert outcome.frame().estimate.tolist() == [7, 20, 3, 0]


def test_points_in_one_building_are_added_up():
    doors = memory_layer("doors", [point(2, 2), point(8, 8), point(25, 12), point(25, 300)], {"people": [4, 6, 20, 5]})
    outcome = run_tool("validate", BUILDINGS=homes(), REFERENCE=doors, REFERENCE_FIELD="people")
    assert (outcome["N"], outcome["MAE"], outcome["MBE"]) == (2, 2, 0)
    assert outcome.frame().reference.tolist() == pytest.approx([10, 10, 20, np.nan], nan_ok=True)


def test_a_raster_is_weighted_by_area_and_nodata_is_not_zero(tmp_path):
    raster = write_raster(tmp_path / "pop.tif", [[100, 40, np.nan, np.nan]], CELLS)
    shapes = [box(50, 0, 75, 100), box(125, 0, 100, 50), box(190, 0, 100, 100), box(900, 0)]
    given = {"REFERENCE": memory_layer("blocks", shapes, {"n": [50, 15, 4, 1]}), "REFERENCE_FIELD": "n"}
    outcome = run_tool("validate", RASTER=raster, **given)
    assert outcome.frame().estimate.tolist() == pytest.approx([60, 15, np.nan, np.nan], nan_ok=True)
    assert outcome.frame().covered.tolist() == pytest.approx([1, 0.75, 0.1, 0])
    assert "only a part" in outcome.warnings
    assert run_tool("validate", RASTER=raster, NODATA_IS_ZERO=True, **given)["N"] == 3


def test_a_raster_against_points_and_surveyed_buildings(tmp_path):
    raster = write_raster(tmp_path / "pop.tif", [[100, 40]], CELLS)
    doors = memory_layer("doors", [point(5, 5), point(95, 5), point(150, 5)], {"n": [50, 30, 40]})
    assert run_tool("validate", RASTER=raster, REFERENCE=doors, REFERENCE_FIELD="n")["MAE"] == 10
    layer = homes(survey=[3, None, None, None, None])
    assert run_tool("validate", RASTER=raster, BUILDINGS=layer, SURVEY_FIELD="survey")["MBE"] == pytest.approx(-2)


def test_all_hours_from_fields_and_from_bands(tmp_path):
    hourly = homes(**{f"h{hour:02d}": [hour] * 5 for hour in range(24)})
    cell = memory_layer("phones", [box(0, 0, 100, 100)], {f"H{hour}": [4 * hour] for hour in range(24)})
    for estimate in (
        {"BUILDINGS": hourly},
        {"RASTER": run_tool("toraster", BUILDINGS=hourly, ALL_HOURS=True)["OUTPUT"]},
    ):
        given = {**estimate, "REFERENCE": cell, "ALL_HOURS": True}
        outcome = run_tool("validate", **given, METRICS=tmp_path / "m.csv", REPORT=tmp_path / "r.html")
        table = outcome.frame("METRICS")
        assert table.hour[15] == "h14"
        assert table.mae.astype(float).tolist() == pytest.approx([11.5, *range(24)])
        assert outcome.frame().err_h14[0] == pytest.approx(14)
        assert run_tool("validate", **given, SCALE=True)["MAE"] == pytest.approx(0)


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"BUILDINGS": None}, "Choose one estimate"),
        ({}, "holds the reference counts"),
        ({"SURVEY_FIELD": "late"}, "No reference count has an estimate"),
        ({"ALL_HOURS": True}, "reference layer that has hour fields"),
    ],
)
def test_refusals(parameters, message):
    with pytest.raises(QgsProcessingException, match=message):
        run_tool("validate", **{"BUILDINGS": homes(late=[None] * 4 + [1]), **parameters})
