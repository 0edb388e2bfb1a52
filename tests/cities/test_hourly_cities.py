"""The day in Helsinki, on Guangzhou's files and on the synthetic sample town."""

import json
import runpy
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from support import frame, run_tool

from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.algorithms.sampletown.town import generate

HOURS, CENSUS = list(HOUR_NAMES), 105_900
STATION = shapely.Point(24.9400, 60.1720)  # the platforms of the main station
GAPS = "Where the grid and the night estimate disagree"


@pytest.fixture(scope="module")
def helsinki(data_dir):
    """Runs a tool on the case, by floor area and without its night grid. Layers are given by name."""
    case = json.loads((data_dir / "cases.json").read_text(encoding="utf-8"))["helsinki"]
    layers = {"BUILDINGS", "ZONES", "AOI", "POI", "STOPS", "GRID", "ACTIVITY", "SCHOOLS", "JOBS"}

    def run(tool="hourly", **changes):
        given = case | {"METHOD": 2, "GRID": None, "SCHOOLS": "schools"} | changes
        named = {key for key in layers if isinstance(given.get(key), str)}
        return run_tool(tool, **given | {key: f"{data_dir}/helsinki.gpkg|layername={given[key]}" for key in named})

    return run


@pytest.fixture(scope="module")
def scorer(data_dir):
    if not (path := data_dir.parent / "tools" / "score.py").is_file():
        pytest.skip("There is no tools/score.py beside the folder of real cities")
    return runpy.run_path(str(path))


@pytest.fixture(scope="module")
def workday(helsinki, tmp_path_factory):
    return helsinki(ACTIVITY="activity", REPORT=tmp_path_factory.mktemp("workday") / "report.html")


def read(path):
    return Path(path).read_text(encoding="utf-8")


def test_the_centre_fills_by_day_without_a_jump(helsinki, workday):
    day, published = workday.frame()[HOURS], helsinki(ACTIVITY="activity", PRESET=1).frame()[HOURS]
    assert day.h03.sum() == pytest.approx(CENSUS) and 1.4 <= day.h12.sum() / CENSUS <= 1.8
    steps = (np.nansum(np.abs(np.diff(hours)), axis=0).max() for hours in (day, published))
    assert next(steps) < 0.7 * next(steps)
    assert "read as people present" in workday.log and "Shares of the activities by hour" in read(workday["REPORT"])


def test_a_usage_index_keeps_the_census(helsinki):
    assert helsinki(ACTIVITY="activity", SIGNAL=2).frame()[HOURS].sum().to_numpy() == pytest.approx(CENSUS)


def test_the_report_shows_the_station_where_nobody_lives(helsinki, workday, data_dir, tmp_path):
    cells = gpd.read_file(data_dir / "helsinki.gpkg", layer="activity", fid_as_index=True).to_crs(4326)
    station = cells.intersects(STATION).idxmax()
    night = helsinki("residents", GRID="activity", REPORT=tmp_path / "report.html")
    for outcome in (workday, night):
        table = read(outcome["REPORT"]).split(GAPS)[1].split("</table>")[0]
        assert f">{station}<" in table and "disagree widely" in outcome.warnings


def test_a_weekend_grid_leaves_the_schools_empty(helsinki, workday):
    outcome = helsinki(ACTIVITY="activity_sun", SPLIT_AGES=True)
    result = outcome.frame()
    assert "no morning rush" in outcome.warnings and "no morning rush" not in workday.log
    assert result.c2_h10.to_numpy() == pytest.approx(result.c2_h03.to_numpy(), nan_ok=True)


def test_the_curves_are_right_and_the_same_on_any_seed(helsinki):
    first, second = (
        helsinki("patterns", ACTIVITY="activity", SEED=seed, PATTERNS="TEMPORARY_OUTPUT") for seed in (0, 7)
    )
    curves, cells = first.frame("PATTERNS"), first.frame()
    assert curves.equals(second.frame("PATTERNS")) and not cells.cluster.equals(second.frame().cluster)
    assert not 6 < curves.home.argmax() < 19 and 9 <= curves.work.argmax() <= 16
    assert cells.r2_all.median() > cells.r2.median() >= 0.8


@pytest.mark.parametrize("preset", [0, 1])
def test_patterns_and_allocate_equal_hourly(helsinki, preset, tmp_path):
    given = {"ACTIVITY": "activity", "PRESET": preset}
    helsinki("residents", **given, OUTPUT=(night := tmp_path / "night.gpkg"))
    curves = helsinki("patterns", **given, BUILDINGS=night, PATTERNS=tmp_path / "curves.csv")["PATTERNS"]
    steps = helsinki("allocate", **given, BUILDINGS=night, PATTERNS=curves).frame()[HOURS]
    assert np.allclose(steps, helsinki(**given).frame()[HOURS], atol=1e-3, equal_nan=True)


@pytest.mark.filterwarnings("ignore:More than one layer")
@pytest.mark.parametrize(
    ("score", "given", "mark"),
    [
        ("hourly", {"ACTIVITY": "activity_750m"}, 0.9),
        ("daytime", {"JOBS": "postal_areas", "JOBS_FIELD": "tp_tyopy", "SCHOOLS": None}, 0.8),
    ],
)
def test_fewer_people_are_misplaced_than_by_volume(helsinki, scorer, data_dir, tmp_path, score, given, mark):
    output = helsinki(**given, OUTPUT=tmp_path / "day.gpkg")["OUTPUT"]
    assert scorer[score]("helsinki", output, data_dir).vs_volume["result"] <= mark


def test_guangzhou_is_a_usage_index(data_dir, tmp_path):
    """The files come without buildings, so each cell gets one made-up home."""
    files = sorted(map(str, (data_dir / "layouts/guangzhou").iterdir()))
    grid = run_tool("activitygrid", INPUT=files, OUTPUT=tmp_path / "grid.gpkg")["OUTPUT"]
    cells = gpd.read_file(grid, layer=0)
    homes = cells.to_crs(cells.estimate_utm_crs()).centroid.buffer(15)
    gpd.GeoDataFrame({"residents": np.full(len(homes), 50.0)}, geometry=homes).to_file(tmp_path / "homes.gpkg")
    outcome = run_tool("allocate", BUILDINGS=tmp_path / "homes.gpkg", ACTIVITY=grid)
    assert "read as a usage index" in outcome.log
    assert outcome.frame()[HOURS].sum().to_numpy() == pytest.approx(50 * len(homes))


def test_the_sample_towns_curves_and_day_are_recovered(tmp_path):
    path, town = run_tool("sampletown", OUTPUT=tmp_path / "town.gpkg")["OUTPUT"], generate()
    given = {name.upper(): f"{path}|layername={name}" for name in ("buildings", "zones", "aoi", "poi", "activity")}
    given |= {"POPULATION_FIELD": "population", "FLOORS_FIELD": "floors", "USE_FIELDS": ["use"], "METHOD": 2}
    outcome = run_tool("hourly", **given, PATTERNS="TEMPORARY_OUTPUT")
    assert (frame(outcome["PATTERNS"]).corrwith(pd.DataFrame(town.curves), drop=True) > 0.93).tolist() == [True] * 3
    ours, baseline = (
        np.abs(result.frame().h14 - town.hourly[:, 14]).sum()
        for result in (outcome, run_tool("hourly", **given, ALLOCATION=2))
    )
    assert ours < 0.75 * baseline
