"""The day's tables in docs/accuracy.md: hourly_accuracy.py DATA_FOLDER SCORE_PY [TABLE ...].

Every estimate comes from the real tools.
"""

import json
import tempfile
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
from accuracy import Case, load_scorer, print_markdown, read_arguments

from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.algorithms.sampletown.town import generate
from inhabit.scripts.headless import headless_qgis

HOURS, SEEDS = list(HOUR_NAMES), range(10)
VARIANTS = {
    "Recommended": {},
    "As published": {"PRESET": 1},
    "Ablation": {"ALLOCATION": 1},
    "Baseline": {"ALLOCATION": 2},
}
NO_USES = dict.fromkeys(("USE_FIELDS", "AOI", "AOI_FIELDS", "POI", "POI_FIELDS")) | {"FIND_FIELDS": False}
NO_GRID = dict.fromkeys(("GRID", "GRID_FIELD"))


def layer(case, name):
    return f"{case.path}|layername={name}"


def day(case, activity, **changes):
    """The night grid is left out, as it is the 250 m grid that the scores are measured against."""
    given = {"ACTIVITY": activity and layer(case, activity), "SCHOOLS": layer(case, "schools")}
    return case.run("hourly", **NO_GRID | given | changes)


def read(path):
    return gpd.read_file(path, layer=0)


def totals(case):
    """Helsinki, 250 m grid: people in the area over those at 03:00."""
    runs = {
        "Workday, automatic": ("activity", 0),
        "Workday, usage index": ("activity", 2),
        "Saturday, automatic": ("activity_sat", 0),
        "Sunday, automatic": ("activity_sun", 0),
    }
    sums = {name: read(day(case, grid, SIGNAL=signal))[HOURS].sum() for name, (grid, signal) in runs.items()}
    days = {name: total / total.h03 for name, total in sums.items()}
    return {name: {"Noon": s.h12, "Lowest": s.min(), "Highest": s.max()} for name, s in days.items()}


def week(case):
    """Helsinki, without a grid: the error of the area's total from 08:00 to 23:00, and older people at home."""
    jobs, rows = {"JOBS": layer(case, "postal_areas"), "JOBS_FIELD": "tp_tyopy"}, {}
    weekend = {name: str(case.folder / f"{name}.gpkg") for name in ("SATURDAY", "SUNDAY")}
    for name, given in {"Jobs by postal area": jobs, "Jobs from floor area": {}}.items():
        files = {"Workday": day(case, None, **given, **weekend)} | {key.title(): file for key, file in weekend.items()}
        errors = {key: case.scorer.totals(case.name, key.lower(), file, case.data) for key, file in files.items()}
        rows[name] = {key: table.error["result"] for key, table in errors.items()}
        rows[name]["Mean"] = np.mean(list(rows[name].values()))
        homes = read(files["Workday"]).query("btype in ('residential', 'apartments', 'house', 'dormitory')")
        rows[name]["Aged 60+ in blocks of homes at 11:00, over the night"] = homes.older_h11.sum() / homes.older.sum()
    return rows


def patterns(case):
    """Helsinki, 250 m grid: the curves over ten seeds."""
    rows, path = {}, case.folder / "curves.csv"
    for name, preset in (("Recommended", 0), ("As published", 1)):
        found = []
        for seed in SEEDS:
            given = {"ACTIVITY": layer(case, "activity"), "PRESET": preset, "SEED": seed, "PATTERNS": str(path)}
            cells, curves = read(case.run("patterns", **given)), pd.read_csv(path)
            right = not 6 < curves.home.argmax() < 19 and 9 <= curves.work.argmax() <= 16
            found.append((right, cells.r2.median(), cells.r2_all.median()))
        right, r2, r2_all = np.array(found).T
        rows[name] = {
            "Share of seeds with home peaking 19-06 and work 09-16": right.mean(),
            "Median R², worst seed": r2.min(),
            "Best seed": r2.max(),
            "On all the SOM's curves, mean": r2_all.mean(),
        }
    return rows


def split_blocks(case):
    """Helsinki: a run on 750 m blocks, scored on 250 m cells from 08:00 to 23:00."""
    return _scores(case, case.scorer.hourly, "activity_750m", VARIANTS | {"Recommended, no use data": NO_USES})


def without_grid(case):
    """Helsinki: a run without any grid, scored against the phone grid at 14:00."""
    jobs = {"JOBS": layer(case, "postal_areas"), "JOBS_FIELD": "tp_tyopy", "SCHOOLS": None}
    runs = {"Jobs by postal area": jobs, "Jobs from floor area": {"SCHOOLS": None}, "Jobs, no use data": jobs | NO_USES}
    return _scores(case, case.scorer.daytime, None, runs)


def _scores(case, score, activity, runs):
    tables = {name: score(case.name, day(case, activity, **given), case.data) for name, given in runs.items()}
    rows = {name: table.loc["result"] for name, table in tables.items()}
    rows["Volume rule"] = next(iter(tables.values())).loc["volume"]
    return {name: {"Misplaced": row.misplaced, "Over the volume rule": row.vs_volume} for name, row in rows.items()}


def workers(case):
    """Helsinki, 250 m grid: Pearson's r with the jobs of the postal areas that are at least 95% covered, at 11:00."""
    areas = gpd.read_file(case.path, layer="postal_areas").query("cover >= 0.95")
    area = gpd.sjoin(gpd.GeoDataFrame(geometry=case.buildings.representative_point()), areas).index_right
    rows = {}
    for name, given in VARIANTS.items():
        result = read(day(case, "activity", SPLIT_ACTIVITY=True, **given))
        r = result[["work_h11", "h11"]].groupby(area).sum().corrwith(areas.tp_tyopy)
        rows[name] = {f"People at work ({len(areas)} areas)": r.work_h11, "All people": r.h11}
    return rows


def sample_town(case):
    """The synthetic town: people misplaced among buildings from 08:00 to 23:00, and r with its true curves."""
    import processing

    path, curves, town = case.folder / "town.gpkg", case.folder / "town.csv", generate()
    processing.run("inhabit:sampletown", {"OUTPUT": str(path)})
    given = {name.upper(): f"{path}|layername={name}" for name in ("buildings", "zones", "aoi", "poi", "schools")}
    given |= {"POPULATION_FIELD": "population", "FLOORS_FIELD": "floors", "HEIGHT_FIELD": "height"}
    given |= {"USE_FIELDS": ["use"], "SCHOOL_FIELD": "level", "PATTERNS": str(curves)}
    runs = {name: changes | {"ACTIVITY": f"{path}|layername=activity"} for name, changes in VARIANTS.items()}
    runs |= {"No grid, jobs by zone": {"JOBS": f"{path}|layername=jobs", "JOBS_FIELD": "jobs"}, "No grid, no jobs": {}}
    rows, true = {}, town.hourly / town.hourly.sum(axis=0)
    for name, changes in runs.items():
        output = {"OUTPUT": str(case.folder / "day.gpkg")}
        result = read(processing.run("inhabit:hourly", given | changes | output)["OUTPUT"])[HOURS].fillna(0)
        rows[name] = {"Misplaced": np.abs(result / result.sum() - true).sum()[8:].mean() / 2}
        rows[name]["Noon over night"] = result.h12.sum() / result.h03.sum()
        if name in ("Recommended", "As published"):
            rows[name] |= pd.read_csv(curves).corrwith(pd.DataFrame(town.curves), drop=True).to_dict()
    return rows


TABLES = {table.__name__: table for table in (totals, week, patterns, split_blocks, workers, without_grid, sample_town)}


if __name__ == "__main__":
    arguments = read_arguments(__doc__, TABLES)
    data = arguments.data.resolve()
    parameters = json.loads((data / "cases.json").read_text(encoding="utf-8"))["helsinki"]
    with headless_qgis(), tempfile.TemporaryDirectory() as folder:
        helsinki = Case("helsinki", parameters, data, load_scorer(arguments.scorer), Path(folder))
        for name in arguments.tables:
            print(f"\n{TABLES[name].__doc__}\n")
            print_markdown(pd.DataFrame.from_dict(TABLES[name](helsinki), orient="index"))
