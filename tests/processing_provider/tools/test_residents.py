"""`residents` with BIHL, and its three step tools, on the synthetic town and on small hand-made streets."""

import numpy as np
import pandas as pd
import pytest
from qgis.core import Qgis, QgsFeatureRequest, QgsProcessingException
from support import box, frame, memory_layer, open_layer, point, run_tool

from inhabit.processing_provider.engine_setting import set_engine_python

FIELDS = ["residents", "res_low", "res_high", "res_int"]
CENSUS, SURROUNDINGS = ("ZONES", "POPULATION_FIELD"), ("POI", "STOPS", "RINGS", "GRID", "GRID_FIELD")


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return run_tool("sampletown", SIZE=1200, OUTPUT=tmp_path_factory.mktemp("town") / "town.gpkg")["OUTPUT"]


@pytest.fixture(scope="module")
def town(path):
    given = {
        name: f"{path}|layername={name.lower()}" for name in ("BUILDINGS", "ZONES", "AOI", "POI", "STOPS", "RINGS")
    }
    given |= {"GRID": f"{path}|layername=night_grid", "GRID_FIELD": "people", "POPULATION_FIELD": "population"}
    return given | {"FLOORS_FIELD": "floors", "HEIGHT_FIELD": "height", "USE_FIELDS": ["use"]}


@pytest.fixture(scope="module")
def default(town):
    return run_tool("residents", **town, ZONE_ID_FIELD="zone", ZONE_OUTPUT="TEMPORARY_OUTPUT")


def assert_sound(result, census):
    sums = result.groupby("zone_id")[["residents", "res_int"]].sum()
    assert sums.residents.to_numpy() == pytest.approx(census, abs=1e-6)
    assert list(sums.res_int) == list(census)
    assert result.res_low.min() >= 0
    assert result.residents.between(result.res_low, result.res_high).all()


def test_every_zone_adds_up_and_only_homes_hold_people(default):
    result, zones = default.frame(), default.frame("ZONE_OUTPUT").sort_values("zone_id")
    assert_sound(result, zones.census.to_numpy())
    assert ((result.residents > 0) == (result.res_area > 0)).all()
    for line in ("Device: CPU", "Trust in the grid", "Log-skew-normal: AIC", "Network: "):
        assert line in default.log


def test_it_beats_floor_area_on_houses_and_covers_the_truth(default, town, path):
    truth, result = frame(f"{path}|layername=truth").true_res, default.frame()
    by_area = run_tool("residents", **town, METHOD=2).frame()
    ours, theirs = ((each.residents - truth).abs() for each in (result, by_area))
    # The synthetic flats follow floor area by construction, so the gain is in the houses.
    assert ours[result.btype == "house"].sum() < 0.9 * theirs[result.btype == "house"].sum()
    assert ours.sum() < 1.05 * theirs.sum()
    assert truth.between(result.res_low, result.res_high)[result.res_area > 0].mean() > 0.85


def test_the_seed_decides_the_result(default, town):
    pd.testing.assert_frame_equal(
        run_tool("residents", **town).frame()[FIELDS], default.frame()[FIELDS], rtol=0, atol=0
    )
    other = run_tool("residents", **town, SEED=1).frame().residents
    assert 0 < (other - default.frame().residents).abs().sum() < 0.05 * other.sum()


@pytest.mark.parametrize(
    ("preset", "knowledge", "save"),
    [(0, {}, False), (0, {"SURVEY_FIELD": "survey", "FEATURE_FIELDS": ["year_built"]}, True), (1, {}, False)],
)
def test_the_step_tools_give_the_same_numbers(town, tmp_path, preset, knowledge, save):
    def pick(*names):
        return {name: town[name] for name in names} | {"PRESET": preset}

    described = pick("BUILDINGS", "FLOORS_FIELD", "HEIGHT_FIELD", "USE_FIELDS", "AOI", "POI")
    types = run_tool("buildingtypes", **described)["OUTPUT"]
    prior = run_tool("prior", BUILDINGS=types, **pick(*CENSUS, *SURROUNDINGS), **knowledge, OUTPUT=tmp_path / "p.gpkg")
    model = {"MODEL": tmp_path / "model.json"} if save else {}
    steps = run_tool("bihl", BUILDINGS=prior["OUTPUT"], **pick(*CENSUS), **model)
    whole = run_tool("residents", **town, PRESET=preset, **knowledge)
    pd.testing.assert_frame_equal(steps.frame()[FIELDS], whole.frame()[FIELDS], rtol=1e-9)
    assert "edited" not in steps.warnings


def test_bihl_finds_the_prior_s_fields_in_a_shapefile(town, tmp_path):
    buildings = open_layer(town["BUILDINGS"]).materialize(QgsFeatureRequest())
    names = buildings.fields()
    buildings.dataProvider().renameAttributes(
        {names.indexOf("survey"): "surveyed_people", names.indexOf("year_built"): "construction_year"}
    )
    buildings.updateFields()
    census = {"ZONES": town["ZONES"], "POPULATION_FIELD": "population"}
    given = {"BUILDINGS": buildings, "SURVEY_FIELD": "surveyed_people", "FEATURE_FIELDS": ["construction_year"]}
    prior = run_tool("prior", **given, **census, OUTPUT=tmp_path / "prior.shp")["OUTPUT"]
    chained, direct = run_tool("bihl", BUILDINGS=prior, **census), run_tool("residents", **given, **census)
    assert chained.frame().residents.to_numpy() == pytest.approx(direct.frame().residents.to_numpy(), rel=1e-3)
    assert "other preset" not in chained.warnings
    assert "other preset" in run_tool("bihl", BUILDINGS=prior, **census, PRESET=1).warnings


def test_bihl_asks_for_the_prior(town):
    with pytest.raises(QgsProcessingException, match=r"has no field 'prior_mean'\. Run 'Build the prior'"):
        run_tool("bihl", **{name: town[name] for name in ("BUILDINGS", *CENSUS)})


def street(uses, floors, population, **columns):
    """Buildings of 10 by 12 m, 20 m apart, shared evenly among the zones."""
    width = 20 * len(uses) / len(population)
    shapes = [box(20 * row + 2, 2, 10, 12) for row in range(len(uses))]
    zones = [box(width * row, 0, width, 16) for row in range(len(population))]
    return {
        "BUILDINGS": memory_layer("buildings", shapes, {"use": uses, "floors": floors, **columns}),
        "ZONES": memory_layer("zones", zones, {"population": population}),
        "POPULATION_FIELD": "population",
        "FLOORS_FIELD": "floors",
        "USE_FIELDS": ["use"],
    }


def test_the_prior_counts_places_within_500_m_and_follows_eq_2():
    given = street(["apartments", "apartments", "office"], [1, 3, 5], [9])
    poi = memory_layer("poi", [point(7, 507), point(7, 509), point(526, 8), point(17, 8)])
    rings = memory_layer("rings", [box(-500, -500, 1000, 1000), box(0, 0, 15, 15)])
    prior = run_tool("prior", **given, POI=poi, RINGS=rings, PRESET=1).frame()
    np.testing.assert_equal(prior.n_poi.to_numpy(), [2, 3, np.nan])  # (7, 507) is 499.4 m from the second
    np.testing.assert_equal(prior.loc_ring.to_numpy(), [1, 2, np.nan])
    assert prior.pseudo.to_numpy() == pytest.approx([2.25, 6.75, 0])


def test_surveyed_buildings_keep_their_counts_and_teach_the_rest():
    # Against the usual rule, the lower blocks are the fuller ones here.
    floors, survey = [4, 8] * 60, [30, 12, None, None] * 29 + [0, None, None, None]
    given = street(["apartments"] * 120, floors, [1260, 1230], survey=survey)
    result, without = (
        run_tool("residents", **given, SURVEY_FIELD="survey").frame(),
        run_tool("residents", **given).frame(),
    )
    assert_sound(result, [1260, 1230])
    known = result.survey.notna()
    assert result[known][FIELDS].eq(result.survey[known], axis=0).all().all()
    assert result.residents[2] > result.residents[3]
    assert without.residents[2] < without.residents[3]


def test_zeros_that_a_join_wrote_for_null_do_not_empty_the_homes():
    given = street(["house"] * 40, [2] * 40, [122], survey=[5] + [0] * 39)
    result = run_tool("residents", **given, SURVEY_FIELD="survey", METHOD=2).frame()
    assert result.residents.tolist() == pytest.approx([5] + [3] * 39)
    given = street(["house"] * 40, [2] * 40, [50], survey=[5] * 10 + [0] * 30)
    assert run_tool("residents", **given, SURVEY_FIELD="survey", METHOD=2).frame().residents[10:].sum() == 0


def test_a_survey_that_takes_its_whole_zone_is_pointed_out():
    given = street(["house"] * 4, [2] * 4, [6, 6], survey=[6, None, 2, None])
    outcome = run_tool("residents", **given, SURVEY_FIELD="survey", METHOD=2)
    assert outcome.frame().residents.tolist() == [6, 0, 2, 4]
    assert "so that their other homes get 0: 1 (1)" in outcome.warnings


@pytest.mark.parametrize("preset", [0, 1])
@pytest.mark.parametrize(
    ("uses", "population", "expected"),
    [(["house"], [3], [3]), (["house", "house", "office", "office", "house", "house"], [6, 4, 0], [3, 3, 2, 2, 0, 0])],
    ids=["one home", "a zone without homes and one without people"],
)
def test_the_smallest_inputs(preset, uses, population, expected):
    result = run_tool("residents", **street(uses, [2] * len(uses), population), PRESET=preset).frame()
    assert_sound(result, population)
    assert result.residents.to_numpy() == pytest.approx(expected, abs=0.15)


def test_one_miscounted_zone_does_not_spoil_the_others():
    uses, floors, census = ["house", "apartments", "apartments"] * 40, [2, 4, 8] * 40, [150] * 8
    right, wrong = (
        run_tool("residents", **street(uses, floors, counts), PLACE_ALL=True).frame()
        for counts in (census, [15_000, *census[1:]])
    )
    assert wrong.residents[45:].to_numpy() == pytest.approx(right.residents[45:].to_numpy(), rel=0.15)


@pytest.fixture
def no_engine(tmp_path):
    (broken := tmp_path / "python").touch()
    set_engine_python(str(broken))
    yield
    set_engine_python("")


def test_without_the_engine_the_household_stage_finishes_the_run(default, town, tmp_path, no_engine):
    files = {"OUTPUT": tmp_path / "night.gpkg", "MODEL": tmp_path / "model.json", "REPORT": tmp_path / "report.html"}
    outcome = run_tool("residents", **town, **files)
    result, learned = outcome.frame(), default.frame().residents
    assert (result.residents - learned).abs().sum() < 0.02 * learned.sum()
    (line,) = [line for line in outcome.log.splitlines() if "household stage" in line]
    assert "Check set-up" in line and line not in outcome.warnings
    assert ["BIHL, household stage"] in open_layer(outcome["OUTPUT"]).metadata().keywords().values()
    assert "Feature importance" in files["REPORT"].read_text(encoding="utf-8")
    applied = run_tool("applymodel", **town, MODEL=files["MODEL"]).frame()
    pd.testing.assert_frame_equal(applied[FIELDS], result[FIELDS], rtol=1e-9)


@pytest.mark.parametrize(("tool", "preset"), [("residents", 1), ("prior", 0), ("compare", 0)])
def test_what_needs_the_learners_says_how_to_get_them(town, no_engine, tool, preset):
    with pytest.raises(QgsProcessingException, match="Check set-up"):
        run_tool(tool, **town, PRESET=preset)


def test_the_dialog_is_short_and_asks_for_floors_and_use_first(provider):
    flags = Qgis.ProcessingParameterFlag
    shown = [each for each in provider.algorithm("residents").parameterDefinitions() if not each.flags() & flags.Hidden]
    assert len(shown) <= 25
    front = [each.name() for each in shown if not each.flags() & flags.Advanced]
    assert front[:4] == ["BUILDINGS", "FLOORS_FIELD", "HEIGHT_FIELD", "USE_FIELDS"]


def test_known_residents_and_planned_homes():
    given = street(["house"] * 8, [2] * 8, [12, 12])
    facts = {"role": ["residents"] * 3, "people": [0, 8, 500], "name": ["Vacant", "Pair", "Too many"]}
    known = memory_layer("known", [box(1, 1, 12, 14), box(21, 1, 32, 14), box(81, 1, 12, 14)], facts)
    planned = memory_layer("planned", [box(62, 2, 10, 12)], {"use": ["house"], "floors": [2]})
    outcome = run_tool("residents", **given, KNOWN=known, PLANNED=planned, ZONE_OUTPUT="TEMPORARY_OUTPUT")
    result = outcome.frame()
    # The fourth house had the 4 whom the facts leave, and is pulled down. The new one is as full as its like.
    assert result.residents.to_numpy() == pytest.approx([0, 4, 4, 0, 12, 0, 0, 0, 3], abs=0.15)
    assert result.known.notna().tolist() == [True, True, True, False, True, False, False, False, False]
    assert result.bstatus[[3, 8]].tolist() == ["replaced", "planned"]
    assert "Too many" in outcome.warnings
    assert outcome.frame("ZONE_OUTPUT").allocated.tolist() == pytest.approx([12, 12])
