"""How often an hour's 90% interval holds the truth: hour_intervals.py DATA_FOLDER.

"score" is the interval score over that of a third to three times the estimate; lower is better.
"""

import json
import sys
import tempfile
from pathlib import Path

import geopandas as gpd
import pandas as pd
from accuracy import LAYERS

from inhabit.scripts.headless import headless_qgis


def run(tool, folder, **parameters):
    import processing

    (output := folder / f"{tool}.gpkg").unlink(missing_ok=True)
    processing.run(f"inhabit:{tool}", parameters | {"OUTPUT": str(output)})
    return gpd.read_file(output, layer=0), str(output)


def judge(cells, name, truth):
    def score(low, high):
        return (high - low + 20 * ((low - truth).clip(lower=0) + (truth - high).clip(lower=0))).mean()

    value, low, high = (cells[name + end].fillna(0) for end in ("", "_low", "_high"))
    coverage, width = truth.between(low, high).mean(), (high / low).median()
    return {
        "units": len(cells),
        "coverage": coverage,
        "score": score(low, high) / score(value / 3, value * 3),
        "high/low": width,
    }


def helsinki(data, folder):
    """250 m cells against the phone grid, scaled to the estimate's total at 03:00."""
    city = f"{data}/helsinki.gpkg|layername="
    case = json.loads((data / "cases.json").read_text(encoding="utf-8"))["helsinki"]
    given = {
        name: city + value if name in LAYERS else value for name, value in case.items() if not name.startswith("GRID")
    }
    for label, more in {
        "no jobs": {},
        "jobs": {"JOBS": city + "postal_areas", "JOBS_FIELD": "tp_tyopy"},
        "750 m grid": {"ACTIVITY": city + "activity_750m"},
    }.items():
        buildings, path = run("hourly", folder, **given, **more)
        cells = run("peoplewithin", folder, BUILDINGS=path, AREAS=city + "activity", HOURS=[3, 9, 14, 20])[0]
        phones = gpd.read_file(data / "helsinki.gpkg", layer="activity")
        scale, whole = buildings.h03.sum() / (phones.H3 * phones.cover).sum(), phones.cover > 0.9
        for hour in (3, 9, 14, 20):
            yield (
                f"Helsinki, {label}, {hour:02d}:00",
                judge(cells[whole], f"h{hour:02d}", scale * phones[f"H{hour}"][whole]),
            )


def zurich(data, folder):
    """Hectares at 11:00. The truth is the estimate with its workers replaced by the true jobs, times the attendance."""
    city = f"{data}/zurich.gpkg|layername="
    given = {
        "BUILDINGS": city + "buildings",
        "ZONES": city + "zones",
        "POPULATION_FIELD": "population",
        "SPLIT_ACTIVITY": True,
    }
    given |= {"FLOORS_FIELD": "floors", "HEIGHT_FIELD": "height", "USE_FIELDS": ["use", "subtype"]}
    attendance = None
    for label, more in {"jobs": {"JOBS": city + "zones", "JOBS_FIELD": "jobs"}, "no jobs": {}}.items():
        path = run("hourly", folder, **given, **more)[1]
        cells = run(
            "peoplewithin", folder, BUILDINGS=path, AREAS=city + "units", HOURS=[11], EXTRA_FIELDS=["work_h11"]
        )[0]
        workers = cells.g_work_h11.fillna(0) - cells.pupils_h11.fillna(0)
        attendance = attendance or workers.sum() / cells.jobs.sum()
        truth, built = cells.h11 - workers + attendance * cells.jobs, cells.buildings > 0
        yield f"Zürich, {label}, 11:00", judge(cells[built], "h11", truth[built].fillna(0))


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    with headless_qgis(), tempfile.TemporaryDirectory() as folder:
        rows = {label: row for city in (helsinki, zurich) for label, row in city(data, Path(folder))}
    print(pd.DataFrame(rows).T.round(2).to_string())
