"""Saving a model, and using it on the same town, on another, and on a planned estate."""

import json
from pathlib import Path

import pandas as pd
import pytest
from qgis.core import QgsProcessingException
from support import box, frame, memory_layer, run_tool

from inhabit.algorithms.core.limits import MAX_MODEL_BYTES
from inhabit.algorithms.residents.model_file import checksum

FIELDS = ["residents", "res_low", "res_high", "res_int"]
# Trained on the synthetic town. Every later release must read it and give the same numbers.
VERSION_1 = Path(__file__).parents[2] / "fixtures" / "model_v1.json"
ESTATE = [box(0, 0, 9, 10), box(20, 0, 11, 12), box(50, 0, 30, 13), box(0, 20, 3, 6)]


def town(folder, size, seed):
    path = run_tool("sampletown", SIZE=size, SEED=seed, OUTPUT=folder / "town.gpkg")["OUTPUT"]
    return {name: f"{path}|layername={name.lower()}" for name in ("BUILDINGS", "ZONES", "STOPS")} | {
        "GRID": f"{path}|layername=night_grid",
        "GRID_FIELD": "people",
        "POPULATION_FIELD": "population",
    }


def train(given, path, **more):
    fields = {"FLOORS_FIELD": "floors", "USE_FIELDS": ["use"], "FEATURE_FIELDS": ["year_built"]}
    return run_tool("residents", **given, **fields, **more, MODEL=path)


@pytest.fixture(scope="module")
def home_town(tmp_path_factory):
    return town(tmp_path_factory.mktemp("town"), 800, 0)


def estate(floors=(2, 2, 5, 1), uses=("house", "house", "apartments", "garage")):
    return memory_layer("estate", ESTATE, {"floors": floors, "use": uses})


@pytest.mark.parametrize("preset", [0, 1])
def test_a_model_reproduces_its_run(home_town, tmp_path, preset):
    trained = train(home_town, tmp_path / "model.json", PRESET=preset, SURVEY_FIELD="survey")
    layers = {name: layer for name, layer in home_town.items() if not name.endswith("FIELD")}
    applied = run_tool("applymodel", **layers, MODEL=trained["MODEL"])
    pd.testing.assert_frame_equal(applied.frame()[FIELDS], trained.frame()[FIELDS], rtol=1e-9)
    assert not applied.frame().beyond.any()
    assert "read as in the model's training: floors, use" in applied.log


def test_a_model_works_in_another_town_with_or_without_its_census(home_town, tmp_path):
    model, other = train(home_town, tmp_path / "model.json")["MODEL"], town(tmp_path, 1000, 5)
    census = frame(other["ZONES"]).set_index("zone").population
    result = run_tool("applymodel", **other, ZONE_ID_FIELD="zone", MODEL=model).frame()
    assert result.groupby("zone_id").residents.sum().to_numpy() == pytest.approx(census.to_numpy(), abs=1e-6)
    free = run_tool("applymodel", BUILDINGS=other["BUILDINGS"], MODEL=model)
    assert free.frame().residents.sum() == pytest.approx(census.sum(), rel=0.25)
    assert "There is no census" in free.log
    assert "inputs that this run lacks, and takes their average: Stops nearby, Grid count" in free.warnings


def test_a_version_1_file_still_gives_its_numbers():
    result = run_tool("applymodel", BUILDINGS=estate(), MODEL=VERSION_1).frame()
    assert result.residents.to_numpy() == pytest.approx([3.0383, 3.1524, 36.2158, 0.0], rel=1e-4)
    assert result.residents.between(result.res_low, result.res_high).all()
    assert not result.beyond.any()


def test_a_version_2_file_still_gives_its_numbers():
    columns = {"floors": [2, 2, 5, 1], "code": ["Q1", "Q2", "Q1", "Q1"], "dwellings": [None, None, None, 2]}
    buildings = memory_layer("estate", ESTATE, columns)
    result = run_tool("applymodel", BUILDINGS=buildings, MODEL=VERSION_1.with_name("model_v2.json")).frame()
    assert result.residents.to_numpy() == pytest.approx([2.9931, 0.0, 29.6019, 3.7011], rel=1e-4)


def test_buildings_unlike_the_training_data_are_marked():
    outcome = run_tool("applymodel", BUILDINGS=estate(floors=(2, 2, 60, 1)), MODEL=VERSION_1)
    assert list(outcome.frame().beyond) == [0, 0, 1, 0]
    assert "outside what the model learned (Floors: 1 – " in outcome.warnings


def test_an_estate_without_homes_holds_nobody():
    result = run_tool("applymodel", BUILDINGS=estate(uses=["office"] * 4), MODEL=VERSION_1).frame()
    assert (result[FIELDS] == 0).all().all()


@pytest.mark.parametrize(
    "columns",
    [
        {"height": [6, 6, 15, 3], "use": ["house", "house", "apartments", "garage"]},
        {"floors": [2, 2, 5, 1], "building": ["house", "house", "apartments", "garage"]},
    ],
    ids=["height", "building"],
)
def test_fields_with_usual_names_stand_in_for_those_of_the_training(columns):
    renamed = memory_layer("estate", ESTATE, columns)
    expected, found = (run_tool("applymodel", BUILDINGS=layer, MODEL=VERSION_1) for layer in (estate(), renamed))
    pd.testing.assert_frame_equal(found.frame()[FIELDS], expected.frame()[FIELDS])


def coded_street():
    """Own field names and codes, and one block drawn twice."""
    shapes = [box(40 * (i % 29), 0, 20, 12) for i in range(30)]
    buildings = memory_layer("street", shapes, {"tall": [8, 12, 20] * 10, "code": ["K1", "K2", "K2"] * 10})
    census = {"ZONES": memory_layer("zones", [box(-10, -10, 1200, 40)], {"population": [600]})}
    table = memory_layer("codes", None, {"value": ["K1", "K2"], "type": ["office", "apartments"]})
    reading = {"HEIGHT_FIELD": "tall", "USE_FIELDS": ["code"], "USE_TABLE": table}
    return buildings, census, reading | {"METRES_PER_FLOOR": 4, "COUNT_OVERLAPS_ONCE": False}


@pytest.mark.parametrize("chained", [False, True])
def test_a_model_keeps_how_its_buildings_were_read(tmp_path, chained):
    buildings, census, reading = coded_street()
    if chained:
        typed = run_tool("buildingtypes", BUILDINGS=buildings, **reading, OUTPUT=tmp_path / "types.gpkg")["OUTPUT"]
        first_try = run_tool("prior", BUILDINGS=typed, **census, SURVEY_FIELD="tall")["OUTPUT"]
        prior = run_tool("prior", BUILDINGS=first_try, **census)["OUTPUT"]
        trained = run_tool("bihl", BUILDINGS=prior, **census, MODEL=tmp_path / "model.json")
    else:
        trained = run_tool("residents", BUILDINGS=buildings, **census, **reading, MODEL=tmp_path / "model.json")
    applied = run_tool("applymodel", BUILDINGS=buildings, **census, MODEL=trained["MODEL"]).frame()
    assert applied.floors_est.tolist() == [2, 3, 5] * 10
    assert applied.btype.tolist() == ["office", "apartments", "apartments"] * 10
    pd.testing.assert_frame_equal(applied[FIELDS], trained.frame()[FIELDS], rtol=1e-6)


def test_the_buildings_are_read_before_the_layers_of_saved_fields(tmp_path):
    (path := tmp_path / "model.json").write_bytes(altered(lambda m: m.update(reading={"POPULATION_FIELD": ["n"]})))
    zones = memory_layer("zones", [box(-5, -5, 90, 40)], {"n": [50]})
    outcome = run_tool("applymodel", BUILDINGS=estate(), ZONES=zones, MODEL=path)
    assert outcome.frame().residents.sum() == pytest.approx(50)
    assert outcome.log.index("from 'estate'") < outcome.log.index("from 'zones'")


def test_an_earlier_estimate_is_not_taken_for_the_survey(tmp_path):
    (path := tmp_path / "model.json").write_bytes(altered(lambda m: m["reading"].update(SURVEY_FIELD=["residents"])))
    earlier = run_tool("applymodel", BUILDINGS=estate(), MODEL=path)["OUTPUT"]
    assert "Surveyed buildings" not in run_tool("applymodel", BUILDINGS=earlier, MODEL=path).log


def test_floors_edited_in_the_wrong_field_are_pointed_out():
    earlier = run_tool("applymodel", BUILDINGS=estate(), MODEL=VERSION_1)["OUTPUT"]
    assert "floors_est" not in run_tool("applymodel", BUILDINGS=earlier, MODEL=VERSION_1).warnings
    earlier.dataProvider().changeAttributeValues({3: {earlier.fields().indexOf("floors"): 8}})
    warnings = run_tool("applymodel", BUILDINGS=earlier, MODEL=VERSION_1).warnings
    assert "'floors' differs from floors_est, which is the one used (buildings: 1; features 3)" in warnings


def test_a_raster_s_no_data_value_is_a_missing_predictor(tmp_path):
    def residents(gap):
        columns = {"use": ["apartments"] * 12, "slope": [gap] * 3 + [float(i) for i in range(9)]}
        buildings = memory_layer("street", [box(40 * i, 0, 20, 12) for i in range(12)], columns)
        zones = memory_layer("zones", [box(-10, -10, 240, 40), box(230, -10, 240, 40)], {"population": [60, 150]})
        given = {"BUILDINGS": buildings, "ZONES": zones, "FEATURE_FIELDS": ["slope"], "MODEL": tmp_path / "model.json"}
        return run_tool("residents", **given).frame().residents.tolist()

    assert residents(-1.7976931348623157e308) == residents(None)


def altered(change, sign=True):
    document = json.loads(VERSION_1.read_text(encoding="utf-8"))
    change(document["model"])
    return json.dumps(document | {"sha256": checksum(document["model"]) if sign else document["sha256"]}).encode()


FAULTS = {
    "empty": lambda: b"",
    "cut short": lambda: VERSION_1.read_bytes()[:5000],
    "binary": lambda: b"\x80\x04\x95\xff",
    "other JSON": lambda: b'{"type": "FeatureCollection"}',
    "deeply nested": lambda: b"[" * 100_000,
    "one number changed": lambda: altered(lambda model: model["prior"].update(trust=0.9), sign=False),
    "no coefficients": lambda: altered(lambda model: model["prior"].update(coefficients={})),
    "a layer cut": lambda: altered(lambda model: model["posterior"]["weights"]["hidden0_weight"].pop()),
    "a coefficient lost": lambda: altered(lambda model: model["prior"]["coefficients"].pop("tower")),
    "no trees": lambda: altered(lambda model: model["prior"].update(forest=None)),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_file_gets_a_plain_error(tmp_path, fault):
    (path := tmp_path / "model.json").write_bytes(FAULTS[fault]())
    with pytest.raises(QgsProcessingException, match=r"'model\.json' is damaged, or is not an Inhabit model"):
        run_tool("applymodel", BUILDINGS=estate(), MODEL=path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b'{"format": "inhabit-model", "version": 3}', "version 3, from a newer Inhabit.*Update the plugin"),
        (lambda: b" " * (MAX_MODEL_BYTES + 1), "Bytes in the model file 'model.json'"),
    ],
    ids=["newer", "oversized"],
)
def test_newer_and_oversized_files_are_refused(tmp_path, content, message):
    (path := tmp_path / "model.json").write_bytes(content())
    with pytest.raises(QgsProcessingException, match=message):
        run_tool("applymodel", BUILDINGS=estate(), MODEL=path)
