"""Use values that no vocabulary knows, and known dwellings, on a synthetic town whose truth is plain."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import box, memory_layer, run_tool

FIELDS = ["residents", "res_low", "res_high", "res_int"]
STREETS, PLOTS = 30, 16
# Q1 and Q2 look alike, so only the census can tell the homes from the offices.
FORM = {"Q1": (12, 10, 2), "Q2": (12, 10, 2), "Q3": (3, 4, 1)}


def town(people, footprints, columns):
    """Each street is a zone."""
    shapes = [box(30 * (i % PLOTS), 40 * (i // PLOTS), *size) for i, size in enumerate(footprints)]
    zones = [box(-5, 40 * street - 5, 30 * PLOTS, 40) for street in range(STREETS)]
    return {
        "BUILDINGS": memory_layer("buildings", shapes, columns),
        "ZONES": memory_layer("zones", zones, {"population": np.reshape(people, (STREETS, PLOTS)).sum(axis=1)}),
        "POPULATION_FIELD": "population",
    }


def coded_town(names=None):
    random = np.random.default_rng(0)
    mixes = random.dirichlet([3, 1, 1], STREETS)
    codes = np.concatenate([random.choice(list(FORM), PLOTS, p=mix) for mix in mixes]).tolist()
    columns = {"code": [(names or {}).get(code, code) for code in codes], "floors": [FORM[code][2] for code in codes]}
    return town([3 * (code == "Q1") for code in codes], [FORM[code][:2] for code in codes], columns)


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("codes")
    files = {"MODEL": folder / "model.json", "REPORT": folder / "report.html", "UNRECOGNISED": folder / "values.csv"}
    return run_tool("residents", **coded_town(), USE_FIELDS=["code"], **files)


def test_the_census_tells_homes_from_offices_that_look_the_same(learned):
    result = learned.frame()
    assert result.residents.to_numpy() == pytest.approx(3 * (result.code == "Q1"), abs=0.25)
    assert set(result.btype_src) == {"census"} and set(result.btype[result.code == "Q1"]) == {"residential"}
    assert "Values for homes: 1. For other uses: 2." in learned.log
    assert "What the census says of the use values" in Path(learned["REPORT"]).read_text(encoding="utf-8")


def test_the_table_can_be_corrected_and_given_back(learned, tmp_path):
    table = pd.read_csv(learned["UNRECOGNISED"])
    assert dict(zip(table.value, table.type, strict=True)) == {"Q1": "residential", "Q2": "office", "Q3": "ancillary"}
    table.replace({"office": "school"}).to_csv(tmp_path / "mine.csv", index=False)
    result = run_tool("residents", **coded_town(), USE_FIELDS=["code"], USE_TABLE=tmp_path / "mine.csv").frame()
    assert set(result.bkind[result.code == "Q2"]) == {"school"}
    assert result.residents.to_numpy() == pytest.approx(3 * (result.code == "Q1"), abs=0.25)


def test_a_saved_model_keeps_what_was_learned(learned):
    shapes = [box(30 * i, 0, 12, 10) for i in range(2)]
    estate = memory_layer("estate", shapes, {"code": ["Q1", "Q2"], "floors": [2, 2]})
    assert run_tool("applymodel", BUILDINGS=estate, MODEL=learned["MODEL"]).frame().residents.tolist() == pytest.approx(
        [3, 0], abs=0.5
    )
    # On its own result, nothing is applied a second time.
    for buildings in (coded_town()["BUILDINGS"], learned["OUTPUT"]):
        again = run_tool("applymodel", **coded_town() | {"BUILDINGS": buildings}, MODEL=learned["MODEL"])
        pd.testing.assert_frame_equal(again.frame()[FIELDS], learned.frame()[FIELDS], rtol=1e-6)


def test_the_step_tools_learn_the_same(learned):
    given = coded_town()
    prior = run_tool("prior", **given, USE_FIELDS=["code"])["OUTPUT"]
    steps = run_tool("bihl", **given | {"BUILDINGS": prior})
    pd.testing.assert_frame_equal(steps.frame()[FIELDS], learned.frame()[FIELDS], rtol=1e-6)


def test_learned_offices_fill_by_day_as_the_homes_empty():
    mean = run_tool("hourly", **coded_town(), USE_FIELDS=["code"]).frame().groupby("code")[["h03", "h11"]].mean()
    # Outside a centre, small buildings that are no homes are taken to be mostly storage.
    assert mean.h03["Q2"] < 0.02 and mean.h11["Q2"] > 0.2
    assert mean.h11["Q1"] < 0.7 * mean.h03["Q1"]


def test_buildings_without_a_use_are_emptied_only_beside_others(tmp_path):
    given = coded_town({"Q1": "house", "Q2": None, "Q3": "shed"})
    outcome = run_tool("residents", **given, USE_FIELDS=["code"], MODEL=tmp_path / "model.json")
    assert outcome.frame().residents[outcome.frame().code.isna()].max() < 0.2
    bare = memory_layer("estate", [box(30 * i, 0, 12, 10) for i in range(4)], {"floors": [2] * 4})
    result = run_tool("applymodel", BUILDINGS=bare, MODEL=outcome["MODEL"]).frame()
    assert result.residents.min() > 1.5
    assert (result.res_low == 0).all()  # a guessed home may be none


def test_values_that_mean_nothing_move_few_people():
    codes = np.random.default_rng(3).choice(["A1", "B1", "C1"], STREETS * PLOTS, p=[0.8, 0.15, 0.05]).tolist()
    given = town([3] * len(codes), [(12, 10)] * len(codes), {"code": codes, "floors": [2] * len(codes)})
    assert run_tool("residents", **given, USE_FIELDS=["code"]).frame().residents.between(2.6, 3.2).all()


@pytest.mark.parametrize("household", [1, 2.5])
def test_known_dwellings_set_their_buildings_and_teach_the_rest(household):
    # Against the usual rule, the lower blocks have more flats here.
    random = np.random.default_rng(1)
    floors = random.choice([4, 7], STREETS * PLOTS)
    dwellings = np.where(floors == 4, 18, 12) + random.integers(-2, 3, len(floors))
    known = random.random(len(floors)) < 0.5
    columns = {"use": ["apartments"] * len(floors), "floors": floors}
    columns["flats"] = [int(count) if stated else None for count, stated in zip(dwellings, known, strict=True)]
    given = town(household * dwellings, [(24, 12)] * len(floors), columns)
    outcome = run_tool("residents", **given, DWELLINGS_FIELD="flats")
    miss = np.abs(outcome.frame().residents.to_numpy() / (household * dwellings) - 1)
    assert miss[known].mean() < (0.01 if household == 1 else 0.1)
    assert miss[~known].mean() < 0.15  # by floor area it is 0.45
    assert f"Homes whose dwellings are known: {known.sum()} of 480" in outcome.log


def test_a_survey_of_mostly_empty_buildings_leaves_the_small_homes_in_their_intervals():
    random = np.random.default_rng(2)
    floors = random.choice([2, 4, 8, 16], STREETS * PLOTS)
    people = 8 * floors * (random.random(len(floors)) < 0.3)
    survey = [int(count) if row % 3 == 0 else None for row, count in enumerate(people)]
    given = town(people, [(20, 15)] * len(floors), {"floors": floors, "survey": survey})
    result = run_tool("residents", **given, SURVEY_FIELD="survey").frame()
    asked = result.survey.isna()
    assert pd.Series(people).between(result.res_low, result.res_high)[asked].mean() > 0.85
    per_floor = (result.residents / floors)[asked].groupby(floors[asked]).mean()
    assert per_floor[4] > per_floor[16] / 3
