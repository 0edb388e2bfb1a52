"""The tables on jobs and beds of docs/accuracy.md: jobs_accuracy.py DATA_FOLDER SCORE_PY [TABLE ...].

Every estimate comes from the real tools, with default settings.
"""

import json
import tempfile
from pathlib import Path

import geopandas as gpd
import pandas as pd
from accuracy import load_scorer, print_markdown, read_arguments

from inhabit.scripts.headless import headless_qgis

LAYERS = {"BUILDINGS", "ZONES", "AOI", "POI", "JOBS"}
ZURICH = {"BUILDINGS": "buildings", "ZONES": "zones", "POPULATION_FIELD": "population"}
ZURICH |= {"FLOORS_FIELD": "floors", "HEIGHT_FIELD": "height", "USE_FIELDS": ["use", "subtype"]}
LARGE = 2000  # m² of floor


class Cities:
    def __init__(self, data, scorer, folder):
        self.data, self.scorer, self.output = data, scorer, folder / "day.gpkg"
        self.cases = {"zurich": ZURICH}
        for name in ("cases.json", "more-cases.json"):
            self.cases |= json.loads((data / name).read_text(encoding="utf-8"))

    def day(self, city, **changes):
        given = self.cases[city] | changes
        given = {k: v for k, v in given.items() if v and k not in ("GRID", "GRID_FIELD", "STOPS")}
        return self.run({k: f"{self.data / city}.gpkg|layername={v}" if k in LAYERS else v for k, v in given.items()})

    def run(self, given):
        import processing

        self.output.unlink(missing_ok=True)
        processing.run("inhabit:hourly", given | {"SPLIT_ACTIVITY": True, "OUTPUT": str(self.output)})
        return gpd.read_file(self.output, layer=0)


def zurich(cities):
    """Zürich at 11:00: workers misplaced among the hectares of each zone."""
    jobs, rows = {"JOBS": "zones", "JOBS_FIELD": "jobs"}, {}
    runs = {"Jobs by zone": jobs, "No job counts": {}}
    for name, given in runs.items():
        workers = cities.day("zurich", **given).work_h11.sum()
        score = cities.scorer.jobs("zurich", cities.output, cities.data).loc["result"]
        rows[name] = {"Misplaced": score.misplaced, "Over the better volume rule": score.vs_better_rule}
        rows[name] |= {
            "Workers": workers,
            "Over those with counts": workers / rows["Jobs by zone"].get("Workers", workers),
        }
    return rows


def helsinki(cities):
    """Helsinki: workers at 11:00 without job counts, and who has people at 03:00."""
    counted = cities.day("helsinki", JOBS="postal_areas", JOBS_FIELD="tp_tyopy")
    result = cities.day("helsinki")
    large = result[result.bkind.isin(["hotel", "hospital"]) & (result.floor_area > LARGE)]
    poi = gpd.read_file(cities.data / "helsinki.gpkg", layer="poi").to_crs(result.crs)
    hotels = poi[poi.tourism.isin(["hotel", "hostel", "motel", "guest_house"])]
    with_guests = result[result.present > result.residents].buffer(20).union_all()
    return {
        "Workers without job counts, over those with them": {"Share": result.work_h11.sum() / counted.work_h11.sum()},
        f"The {len(large)} large hotels and hospitals with people at 03:00": {"Share": (large.h03 >= 1).mean()},
        f"The {len(hotels)} hotel points within 20 m of guests": {"Share": hotels.intersects(with_guests).mean()},
    }


def suburbs(cities):
    """People at noon over those at 03:00, without job counts. Olemps counts dwellings in place of people."""
    import processing

    path = cities.output.with_name("town.gpkg")
    processing.run("inhabit:sampletown", {"OUTPUT": str(path)})
    town = {name.upper(): f"{path}|layername={name}" for name in ("buildings", "zones", "aoi", "poi", "schools")}
    town |= {"POPULATION_FIELD": "population", "FLOORS_FIELD": "floors", "HEIGHT_FIELD": "height"}
    town |= {"USE_FIELDS": ["use"], "SCHOOL_FIELD": "level"}
    rows = {}
    for name, result in (("Olemps", cities.day("olemps")), ("The synthetic sample town", cities.run(town))):
        homes = result[result.btype.isin(["residential", "house", "apartments"])]
        rows[name] = {"All": result.h12.sum() / result.h03.sum(), "In homes": homes.h12.sum() / homes.h03.sum()}
    return rows


TABLES = {table.__name__: table for table in (zurich, helsinki, suburbs)}


if __name__ == "__main__":
    arguments = read_arguments(__doc__, TABLES)
    with headless_qgis(), tempfile.TemporaryDirectory() as folder:
        cities = Cities(arguments.data.resolve(), load_scorer(arguments.scorer), Path(folder))
        for name in arguments.tables:
            print(f"\n{TABLES[name].__doc__}\n")
            print_markdown(pd.DataFrame.from_dict(TABLES[name](cities), orient="index"))
