"""The day in Helsinki, on Guangzhou's files and on the synthetic sample town."""

import json
import runpy
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from support import frame, memory_layer, run_tool

from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.algorithms.sampletown.town import generate

HOURS, CENSUS = list(HOUR_NAMES), 105_900
STATION = shapely.Point(24.9400, 60.1720)  # the platforms of the main station
JOBS = {"JOBS": "postal_areas", "JOBS_FIELD": "tp_tyopy"}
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
    assert day.h03.sum() == pytest.approx(workday.frame().present.sum()) and 1.4 <= day.h12.sum() / day.h03.sum() <= 1.8
    steps = (np.nansum(np.abs(np.diff(hours)), axis=0).max() for hours in (day, published))
    assert next(steps) < 0.7 * next(steps)
    assert "read as people present" in workday.log and "Shares of the activities by hour" in read(workday["REPORT"])


def test_a_usage_index_keeps_the_census(helsinki):
    assert helsinki(ACTIVITY="activity", SIGNAL=2, ADD_GUESTS=False).frame()[HOURS].sum().to_numpy() == pytest.approx(
        CENSUS
    )


def test_the_report_shows_the_station_where_nobody_lives(helsinki, workday, data_dir, tmp_path):
    cells = gpd.read_file(data_dir / "helsinki.gpkg", layer="activity", fid_as_index=True).to_crs(4326)
    station = cells.intersects(STATION).idxmax()
    night = helsinki("residents", GRID="activity", REPORT=tmp_path / "report.html")
    for outcome in (workday, night):
        table = read(outcome["REPORT"]).split(GAPS)[1].split("</table>")[0]
        assert f">{station}<" in table and "disagree widely" in outcome.warnings


def test_a_weekend_grid_leaves_the_schools_empty(helsinki, workday):
    outcome = helsinki(ACTIVITY="activity_sun")
    result = outcome.frame()
    assert "no morning rush" in outcome.warnings and "no morning rush" not in workday.log
    assert not result.pupils_h10.any() and workday.frame().pupils_h10.sum() > 5000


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
        ("hourly", {"ACTIVITY": "activity_750m"}, 0.87),
        ("daytime", JOBS | {"SCHOOLS": None}, 0.75),
    ],
)
def test_fewer_people_are_misplaced_than_by_volume(helsinki, scorer, data_dir, tmp_path, score, given, mark):
    output = helsinki(**given, OUTPUT=tmp_path / "day.gpkg")["OUTPUT"]
    assert scorer[score]("helsinki", output, data_dir).vs_volume["result"] <= mark


@pytest.mark.filterwarnings("ignore:More than one layer")
def test_a_week_from_jobs_is_believable(helsinki, scorer, data_dir, tmp_path):
    files = {name: tmp_path / f"{name}.gpkg" for name in ("OUTPUT", "SATURDAY", "SUNDAY")}
    week = helsinki(**JOBS, **files)
    days = zip(("workday", "saturday", "sunday"), files, strict=True)
    assert (
        np.mean([scorer["totals"]("helsinki", day, week[name], data_dir).error["result"] for day, name in days]) < 0.08
    )
    result = week.frame()
    homes = result[result.btype.isin(["apartments", "residential", "house", "dormitory"])]
    beds = result[result.bkind.isin(["hotel", "hospital"]) & (result.floor_area > 2000)]
    assert 0.55 < homes.older_h11.sum() / homes.older.sum() < 0.8 and (beds.h03 > 10).mean() > 0.9
    assert result.h14[result.bkind == "station"].max() > 1000


@pytest.mark.parametrize("given", [{}, JOBS, {"ACTIVITY": "activity"}], ids=["neither", "jobs", "grid"])
@pytest.mark.parametrize("tool", ["hourly", "allocate"])
def test_what_a_planner_knows_shows_at_its_hours_and_at_no_others(helsinki, data_dir, tmp_path, tool, given):
    night = helsinki("residents", OUTPUT=tmp_path / "night.gpkg")
    before, given = night.frame(), given | {"SPLIT_ACTIVITY": True}
    given |= {"BUILDINGS": tmp_path / "night.gpkg"} if tool == "allocate" else {}
    shapes = gpd.read_file(data_dir / "helsinki.gpkg", layer="buildings").geometry
    rows = [before.floor_area[before.bkind == kind].idxmax() for kind in ("school", "office", "venue", "apartments")]
    school, office, hall, block = rows
    facts = {"role": ["pupils", "staff", "event", "residents"], "people": [640, 1200, 3000, 0]}
    facts |= {"hours": [None, None, "19:00-22:00", None], "outside": [None, None, 0.5, None]}
    known = memory_layer("known", list(shapes[rows].representative_point()), facts, "EPSG:3067")
    site = shapes[before.floor_area[before.bkind == "ancillary"].idxmax()]
    estate = memory_layer("estate", [site], {"floors": [8], "use": ["apartments"]}, "EPSG:3067")

    usual = helsinki(tool, **given).frame()
    result = helsinki(tool, **given, KNOWN=known, PLANNED=estate).frame()
    day, pupils, work = (result[[prefix + hour for hour in HOURS]].to_numpy() for prefix in ("", "pupils_", "work_"))
    assert pupils[school, 9:14] == pytest.approx(640) and not pupils[school, [3, 6, 18, 22]].any()
    assert work[office, 11] == pytest.approx(0.62 * 1200, rel=0.05) and day[office, [0, 3, 23]].max() < 30
    assert day[hall, 19:22] == pytest.approx(3000, rel=0.06) and day[hall, [3, 11, 18, 22]].max() < 1500
    assert not day[block].any() and result.known[rows].tolist() == facts["role"] and result.known.count() == 4
    new = result.residents.iloc[-1]
    assert day[-1, 3] == pytest.approx(new, rel=0.03) and 0.3 < day[-1, 11] / new < 0.7 and new > 100
    assert result.residents.sum() == pytest.approx(CENSUS + new)
    gained = np.nansum(day, axis=0) - usual[HOURS].sum().to_numpy()
    assert gained[3] == pytest.approx(new, rel=0.02) and gained[20] == pytest.approx(1500 + new, abs=0.4 * new)
    assert 0 < gained[11] < 1.5 * new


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
    assert (
        frame(outcome["PATTERNS"]).corrwith(pd.DataFrame(town.curves), drop=True) > [0.99, 0.99, 0.75]
    ).tolist() == [True] * 3
    ours, baseline = (
        np.abs(result.frame().h14 - town.hourly[:, 14]).sum()
        for result in (outcome, run_tool("hourly", **given, ALLOCATION=2))
    )
    assert ours < 0.75 * baseline
