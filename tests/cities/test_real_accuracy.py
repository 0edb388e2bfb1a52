"""The night estimate with default settings on the real cities, against the expert rule."""

import json

import pandas as pd
from scipy.stats import gmean
from support import frame, run_tool

LAYERS = {"BUILDINGS", "ZONES", "AOI", "POI", "STOPS", "GRID"}
BY_BUILDING = ("castellon", "nantes")


def score(data_dir, name, parameters, surveyed):
    path = data_dir / f"{name}.gpkg"
    given = {key: f"{path}|layername={value}" if key in LAYERS else value for key, value in parameters.items()}
    result = run_tool("residents", **given, SURVEY_FIELD="survey" if surveyed else "").frame().astype({"bid": str})
    key = pd.read_csv(data_dir / f"{name}.key.csv", dtype={"bid": str, "zone": str, "unit": str})
    rows = key.merge(result[["bid", "residents", "res_low", "res_high"]])
    truth = pd.read_csv(data_dir / f"{name}.truth.csv", dtype={"unit": str}).set_index("unit").truth
    census = frame(given["ZONES"]).astype({"zone": str}).set_index("zone").population
    assert (rows.groupby("zone").residents.sum() - census).abs().max() < 1e-6
    if surveyed:
        census, rows = census.sub(rows.groupby("zone").survey.sum(), fill_value=0), rows[rows.survey.isna()]
        truth = truth[rows.unit]
    weight = rows.expert + 1e-9
    rule = weight / weight.groupby(rows.zone).transform("sum") * rows.zone.map(census)
    ours, expert = (
        each.groupby(rows.unit).sum().sub(truth, fill_value=0).abs().sum() for each in (rows.residents, rule)
    )
    covered = rows.unit.map(truth).between(rows.res_low, rows.res_high)[rows.expert > 0].mean()
    return {"vs_expert": ours / expert, "coverage": covered}


def scores(data_dir, names=None, surveyed=False, file="cases.json"):
    cases = json.loads((data_dir / file).read_text(encoding="utf-8"))
    return pd.DataFrame({name: score(data_dir, name, cases[name], surveyed) for name in names or cases}).T


def test_defaults_beat_the_expert_rule(data_dir):
    table = scores(data_dir)
    assert gmean(table.vs_expert) <= 0.9
    assert table.vs_expert.max() <= 0.95
    assert table.coverage[list(BY_BUILDING)].between(0.8, 0.97).all()


def test_defaults_hold_on_registers_villages_and_a_business_district(data_dir):
    table = scores(data_dir, file="more-cases.json")
    assert table.vs_expert.mean() <= 0.68
    assert table.vs_expert.max() <= 0.97
    assert table.coverage.drop("meguro").between(0.8, 0.98).all()


def test_a_survey_helps_and_calibrates_the_intervals(data_dir):
    table = scores(data_dir, BY_BUILDING, surveyed=True)
    assert gmean(table.vs_expert) <= 0.88
    assert table.coverage.between(0.85, 0.95).all()
