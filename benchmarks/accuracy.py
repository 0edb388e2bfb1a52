"""The night-time accuracy tables of docs/accuracy.md: accuracy.py DATA_FOLDER SCORE_PY [TABLE ...].

Every estimate comes from the real tools. Only the scorer, the simulated grids and the dwellings read the truth.
The tables of ENGINE_TABLES use the engine. The others run without it, as after a plain install.
"""

import argparse
import json
import runpy
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path
from types import SimpleNamespace

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from tobler.area_weighted import area_interpolate

from inhabit.scripts.headless import headless_qgis

LAYERS = {"BUILDINGS", "ZONES", "AOI", "POI", "STOPS", "GRID"}
DATE_FIELDS = ("beginning", "DATE_APP", "bouwjaar", "year")
HIGH_RISE = 7  # floors
GRID_CELL, GRID_NOISES, GRID_SEEDS = 250, (0.1, 0.4, 0.8), 3


class Case:
    def __init__(self, name, parameters, data, scorer, folder):
        self.name, self.data, self.scorer, self.folder = name, data, scorer, folder
        self.path = data / f"{name}.gpkg"
        self.parameters = {k: f"{self.path}|layername={v}" if k in LAYERS else v for k, v in parameters.items()}
        optional = set(parameters) - {"BUILDINGS", "ZONES", "POPULATION_FIELD"}
        self.footprints_only = dict.fromkeys(optional) | {"FIND_FIELDS": False}
        self.buildings = gpd.read_file(self.path, layer="buildings")
        self.zones = gpd.read_file(self.path, layer="zones").astype({"zone": str})
        self.key = scorer.read_key(name, data)
        self.truth = pd.read_csv(data / f"{name}.truth.csv", dtype={"unit": str}).set_index("unit").truth

    def run(self, tool="residents", **changes):
        import processing

        given = {name: value for name, value in (self.parameters | changes).items() if value is not None}
        (output := self.folder / "result.gpkg").unlink(missing_ok=True)
        return processing.run(f"inhabit:{tool}", given | {"OUTPUT": str(output)})["OUTPUT"]

    def score(self, output, surveyed=False, data=None):
        return self.scorer.residents(self.name, output, surveyed, data or self.data)

    def ratio(self, output, **options):
        return self.score(output, **options).vs_expert["result"]

    def save(self, frame, name="input", layer=None):
        (path := self.folder / f"{name}.gpkg").unlink(missing_ok=True)
        frame.to_file(path, layer=layer)
        return str(path)

    def as_case(self, zones, key, truth):
        """Makes the working folder a data folder for the scorer, and returns the zones' path."""
        key.to_csv(self.folder / f"{self.name}.key.csv")
        truth.to_csv(self.folder / f"{self.name}.truth.csv")
        return self.save(zones, self.name, "zones")

    def as_result(self, residents):
        return self.save(self.buildings[["bid", "geometry"]].assign(residents=np.asarray(residents)), "other")


def headline(case):
    """Share of people misplaced."""
    valid = case.buildings.set_geometry(case.buildings.make_valid())
    tobler = area_interpolate(case.zones, valid, extensive_variables=["population"]).population
    recommended = case.score(case.run())
    return {
        "tobler, by area": case.score(case.as_result(tobler)).misplaced["result"],
        "Volume rule": recommended.misplaced["volume"],
        "Expert rule": recommended.misplaced["expert"],
        "Inhabit, floor area": case.score(case.run(METHOD=2)).misplaced["result"],
        "Inhabit, BIHL as published": case.score(case.run(PRESET=1)).misplaced["result"],
        "Inhabit, BIHL recommended": recommended.misplaced["result"],
        "Recommended over expert": recommended.vs_expert["result"],
    }


def stages(case, **given):
    """Error over the expert rule's, as each stage is added."""
    surveyed = "SURVEY_FIELD" in given
    with without_engine(case.folder):
        by_area, households = (case.ratio(case.run(METHOD=method, **given), surveyed=surveyed) for method in (2, 0))
    return {
        "Floor area": by_area,
        "Household stage (no engine)": households,
        "With the learners": case.ratio(case.run(**given), surveyed=surveyed),
    }


def stages_with_survey(case):
    """The same with 200 surveyed buildings, which are not scored."""
    return stages(case, SURVEY_FIELD="survey") if "survey" in case.buildings else {}


def stages_with_footprints_only(case):
    """The same with no field and no other layer."""
    return stages(case, **case.footprints_only)


def unknown_codes(case):
    """Error over the expert rule's when every use value is replaced by a meaningless code. No land use or places."""
    if not (fields := case.parameters.get("USE_FIELDS")):
        return {}
    coded = case.buildings.copy()
    for position, field in enumerate(fields):
        numbers = pd.factorize(coded[field].replace("", None))[0]
        coded[field] = [None if number < 0 else f"qz{position}x{number}" for number in numbers]
    alone = dict.fromkeys(("AOI", "AOI_FIELDS", "POI", "POI_FIELDS")) | {"FIND_FIELDS": False}
    changes = ({"USE_FIELDS": None}, {"BUILDINGS": case.save(coded)}, {})
    none, codes, known = (case.ratio(case.run(**alone | change)) for change in changes)
    return {
        "No use": none,
        "Codes": codes,
        "Known use": known,
        "Share of the gap closed": (none - codes) / (none - known),
    }


def dwellings(case):
    """Error over the expert rule's, where a random share of the buildings states its true dwellings."""
    if not case.key.unit.is_unique:
        return {}
    true = case.buildings.bid.astype(str).map(case.key.unit).map(case.truth)
    draw = np.random.default_rng(0).random(len(true))

    def error(share):
        given = case.save(case.buildings.assign(flats=true.where(draw < share)))
        return case.ratio(case.run(BUILDINGS=given, DWELLINGS_FIELD="flats"))

    return {f"{share:.0%} known": error(share) for share in (0.05, 0.5)}


def year_built(case):
    """Error over the expert rule's, with the date built as a further predictor."""
    given = {"FEATURE_FIELDS": [field for field in DATE_FIELDS if field in case.buildings]}
    if not given["FEATURE_FIELDS"]:
        return {}
    return {
        "Date built": case.ratio(case.run(**given)),
        "Date built and survey": case.ratio(case.run(SURVEY_FIELD="survey", **given), surveyed=True),
    }


def intervals(case):
    """Coverage of true homes by res_low..res_high, and the interval score over that of [expert / 3, expert * 3]."""
    if not case.key.unit.is_unique:
        return {}
    runs = {
        "Floor area": {"METHOD": 2},
        "BIHL": {},
        "BIHL with survey": {"SURVEY_FIELD": "survey"},
    }
    scores = {
        name: case.score(case.run(**given), "SURVEY_FIELD" in given).loc["result"] for name, given in runs.items()
    }
    return {f"{name}: {kind}": score[kind] for name, score in scores.items() for kind in ("coverage", "interval")}


def grids(case):
    """Error with a grid over that without. Simulated cells hold the truth times log-normal noise; worst of 3 seeds."""
    without = case.ratio(case.run(GRID=None, GRID_FIELD=None))
    weight = case.key.expert + 1e-3
    people = case.scorer.spread(weight, case.key.unit, case.truth).fillna(0).to_numpy()
    corner = shapely.get_coordinates(case.buildings.representative_point()) // GRID_CELL * GRID_CELL
    corners, cell = np.unique(corner, axis=0, return_inverse=True)
    shapes, counts = shapely.box(*corners.T, *(corners + GRID_CELL).T), np.bincount(cell.ravel(), people)

    def simulated(noise, seed):
        noisy = counts * np.random.default_rng(seed).lognormal(0, noise, len(counts))
        grid = case.save(gpd.GeoDataFrame({"people": noisy}, geometry=shapes, crs=case.buildings.crs))
        return case.ratio(case.run(GRID=grid, GRID_FIELD="people")) / without

    rows = {f"{noise:.0%} noise": max(simulated(noise, seed) for seed in range(GRID_SEEDS)) for noise in GRID_NOISES}
    return rows | ({"Real phone grid": case.ratio(case.run()) / without} if "GRID" in case.parameters else {})


def poorer_data(case):
    """Error over that of the best rule that the same data allows."""
    points = case.buildings.assign(footprint=case.buildings.area).set_geometry(case.buildings.representative_point())
    no_use = case.score(
        case.run(FIND_FIELDS=False, USE_FIELDS=None, AOI=None, AOI_FIELDS=None, POI=None, POI_FIELDS=None)
    ).misplaced
    bare = case.score(case.run(**case.footprints_only)).misplaced
    return high_rise(case) | {
        "Points with an area (over expert)": case.ratio(case.run(BUILDINGS=case.save(points), AREA_FIELD="footprint")),
        "Four zones (over expert)": four_zones(case),
        "No use data (over volume)": no_use["result"] / no_use["volume"],
        "Footprints only (over footprint area)": bare["result"] / bare["footprint"],
    }


def four_zones(case):
    centres, lived_in = case.zones.centroid, case.zones.population > 0
    quarter = (2 * (centres.x > centres.x[lived_in].median()) + (centres.y > centres.y[lived_in].median())).astype(str)
    merged = case.zones[["population", "geometry"]].assign(zone=quarter).dissolve("zone", aggfunc="sum").reset_index()
    key = case.key.assign(zone=case.key.zone.map(quarter.set_axis(case.zones.zone)))
    return case.ratio(case.run(ZONES=case.as_case(merged, key, case.truth)), data=case.folder)


def high_rise(case):
    """A city of nothing but its tall homes, with no use field. It needs the truth of each building."""
    key = case.key[(case.key.expert > 0) & (case.key.volume >= HIGH_RISE * case.key.footprint)]
    if not case.key.unit.is_unique or len(key) < 100:
        return {}
    truth = case.truth[key.unit]
    zones = case.zones.assign(population=case.zones.zone.map(truth.groupby(key.zone.to_numpy()).sum()).fillna(0))
    given = {
        "BUILDINGS": case.save(case.buildings[case.buildings.bid.astype(str).isin(key.index)]),
        "ZONES": case.as_case(zones, key, truth),
    }
    output = case.run(USE_FIELDS=None, FIND_FIELDS=False, PLACE_ALL=True, **given)
    return {"High-rise homes alone, no use (over expert)": case.ratio(output, data=case.folder)}


ENGINE_TABLES = (headline, stages, stages_with_survey, stages_with_footprints_only)
OTHER_TABLES = (unknown_codes, dwellings, year_built, intervals, grids, poorer_data)
TABLES = {table.__name__: table for table in (*ENGINE_TABLES, *OTHER_TABLES)}


@contextmanager
def without_engine(folder):
    from inhabit.processing_provider.engine_setting import set_engine_python  # it needs Processing

    (folder / "no-python").touch()
    set_engine_python(str(folder / "no-python"))
    try:
        yield
    finally:
        set_engine_python("")


def read_cases(data):
    files = (data / name for name in ("cases.json", "more-cases.json"))
    return {name: case for file in files for name, case in json.loads(file.read_text(encoding="utf-8")).items()}


def print_table(columns):
    table = pd.DataFrame({name: rows for name, rows in columns.items() if rows})
    table["geometric mean"] = np.exp(np.log(table).mean(axis=1))
    print_markdown(table)


def print_markdown(table):
    print("| |", " | ".join(table.columns), "|\n|" + "---|" * (len(table.columns) + 1))
    for name, row in table.iterrows():
        print("|", name, "|", " | ".join("" if np.isnan(value) else f"{value:.3f}" for value in row), "|", flush=True)


def read_arguments(description, tables):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("scorer", type=Path)
    parser.add_argument("tables", nargs="*", default=list(tables), help=", ".join(tables))
    return parser.parse_args()


def load_scorer(path):
    return SimpleNamespace(**runpy.run_path(str(path)))


if __name__ == "__main__":
    arguments = read_arguments(__doc__, TABLES)
    data, scorer = arguments.data.resolve(), load_scorer(arguments.scorer)
    with headless_qgis(), tempfile.TemporaryDirectory() as folder:
        cases = [Case(name, parameters, data, scorer, Path(folder)) for name, parameters in read_cases(data).items()]
        for name in arguments.tables:
            print(f"\n{TABLES[name].__doc__}\n")
            with nullcontext() if TABLES[name] in ENGINE_TABLES else without_engine(Path(folder)):
                print_table({case.name: TABLES[name](case) for case in cases})
