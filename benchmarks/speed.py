"""Times the tools and the panel, beside a plain copy of the layer, tobler, esda and chains of QGIS's own tools.

Run it with `make bench`, and run nothing else meanwhile. ARGS="--cities helsinki:25 --rows residents" is quick.
"""

import argparse
import os
import platform
from dataclasses import replace
from pathlib import Path
from statistics import median

from routes import HERE, INTERFACES, Routes
from speed_inputs import BUFFERS, City

CITIES = ("helsinki:25", "meguro:6", "weesp:9", "helsinki:250")
# Above this many buildings, QGIS's chains, esda and a pass through every interface take too long.
LARGE = 200_000
# esda keeps every pair of neighbours in Python objects, so it gets a short band and no city of dense small houses.
ESDA_METRES, ESDA_CITY = 200, "Helsinki"
PANEL_ROWS = ("load", "question", "slider")
# A row's name, and the earlier rows whose results or times it needs.
ROWS = {
    **{"floor": (), "residents": (), "hourly": (), "days": ("hourly",), "temporary": (), "shapefile": ()},
    **{
        "from-shapefile": (),
        "fact": ("hourly",),
        "zones": ("hourly",),
        "buffers": ("hourly",),
        "exposure": ("hourly",),
    },
    **{"difference": ("hourly", "fact"), "pdf": ("hourly",), "census": (), "footprints": ()},
    **dict.fromkeys(("hotspots", "toraster", "validate", "applymodel"), ("residents",)),
    **{"load": (), "question": ("hourly",), "slider": ("hourly",), "indexes": ()},
}


def job(row, city):
    """Label, tool and parameters, which also serve the chain of that name."""
    night, day, corrected, model = map(city.file, ("night.gpkg", "day.gpkg", "corrected.gpkg", "model.json"))
    hourly = city.by_night | city.by_day
    again = {key: value for key, value in hourly.items() if not key.startswith(("POPULATION", "GRID", "STOPS"))}
    other_days = {"SATURDAY": city.file("saturday.gpkg"), "SUNDAY": city.file("sunday.gpkg")}
    label, tool, parameters = {
        "floor": ("residents, floor area", "residents", lambda: city.required | {"METHOD": 2}),
        "residents": ("residents", "residents", lambda: city.by_night | {"OUTPUT": night, "MODEL": model}),
        "hourly": ("hourly", "hourly", lambda: hourly | {"OUTPUT": day}),
        "days": ("hourly, each further day", "hourly", lambda: hourly | other_days),
        "temporary": ("hourly, to a temporary layer", "hourly", lambda: hourly | {"OUTPUT": "TEMPORARY_OUTPUT"}),
        "shapefile": ("hourly, to a Shapefile", "hourly", lambda: hourly | {"OUTPUT": city.file("out.shp")}),
        "from-shapefile": ("hourly, from a Shapefile", "hourly", lambda: hourly | city.as_shapefile()),
        "fact": (
            "allocate, one changed fact",
            "allocate",
            lambda: again | {"BUILDINGS": day, "KNOWN": city.event(), "OUTPUT": corrected},
        ),
        "zones": ("peoplewithin, the zones", "peoplewithin", lambda: {"BUILDINGS": day, "AREAS": city.zones}),
        "buffers": (
            f"peoplewithin, {BUFFERS:,} buffers",
            "peoplewithin",
            lambda: {"BUILDINGS": day, "AREAS": city.buffers()},
        ),
        "exposure": ("exposure", "exposure", lambda: {"BUILDINGS": day, "HAZARD": city.flood()}),
        "difference": ("difference", "difference", lambda: {"BEFORE": day, "AFTER": corrected}),
        "pdf": (
            "peoplewithin, with the PDF",
            "peoplewithin",
            lambda: {"BUILDINGS": day, "AREAS": city.district(), "REPORT": city.file("page.pdf")},
        ),
        "census": ("census", "census", lambda: {"INPUT": city.census_table(), "BOUNDARIES": city.buildings}),
        "footprints": ("footprints", "footprints", lambda: {"INPUT": [city.footprint_tile()], "EXTENT": city.extent()}),
        "hotspots": ("hotspots", "hotspots", lambda: {"BUILDINGS": night, "DISTANCE": ESDA_METRES}),
        "toraster": ("toraster", "toraster", lambda: {"BUILDINGS": night, "OUTPUT": city.file("out.tif")}),
        "validate": (
            "validate",
            "validate",
            lambda: {"BUILDINGS": night, "REFERENCE": city.zones, "REFERENCE_FIELD": "population"},
        ),
        "applymodel": ("applymodel", "applymodel", lambda: city.by_night | {"MODEL": model}),
    }[row]
    return label, f"inhabit:{tool}", {"OUTPUT": city.file("out.gpkg")} | parameters()


def peer_of(row, city, parameters, routes):
    """The name and timing of what else does the same job, if anything does."""
    if row == "floor":
        return "tobler", routes.script("peers.py", "tobler", city.path, parameters["OUTPUT"])
    if city.size > LARGE:
        return None
    if row == "hotspots" and city.title.startswith(ESDA_CITY):
        return "esda", routes.script("peers.py", "esda", parameters["BUILDINGS"], parameters["OUTPUT"], ESDA_METRES)
    if row in ("exposure", "difference", "pdf", "census", "footprints"):
        return "QGIS's tools", routes.script("speed_chains.py", row, parameters)
    return None


def show(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def time_city(city, interfaces, routes, options):
    copying = {"INPUT": city.buildings, "OUTPUT": city.file("out.gpkg")}
    copy = median(routes.run("script", "native:savefeatures", copying).seconds for _ in range(3))
    print(f"\n### {city.title}: {city.size:,} buildings\n\nSeconds (copies). One copy takes {copy:.2f} s.\n")
    show("Run", *interfaces, "Peak GB", "Longest freeze, s", "Longest pause of the bar, s")
    show(*["---"] * (len(interfaces) + 4))

    def report(label, *timings):
        times = [f"{timing.seconds:.3g} ({timing.seconds / copy:.3g})" for timing in timings]
        worst = [max(getattr(timing, name) for timing in timings) for name in ("gigabytes", "freeze", "stall")]
        show(label, *times, *[""] * (len(interfaces) - len(times)), *(f"{each:.2f}" if each else "" for each in worst))

    timed, wanted = {}, {needed for row in options.rows for needed in (row, *ROWS[row])}
    for row in filter(wanted.__contains__, ROWS):
        if row in (*PANEL_ROWS, "indexes"):
            script = ("speed_panel.py", row, city.file("day.gpkg")) if row in PANEL_ROWS else ("indexes.py", city.path)
            for label, timing in routes.several(*script).items():
                report(label, timing)
            continue
        label, tool, parameters = job(row, city)
        timed[row] = [routes.run(interface, tool, parameters) for interface in interfaces]
        if row == "days":
            pairs = zip(timed[row], timed["hourly"], strict=True)
            timed[row] = [replace(three, seconds=(three.seconds - one.seconds) / 2) for three, one in pairs]
        report(label, *timed[row])
        if options.peers and (peer := peer_of(row, city, parameters, routes)):
            report(f"… the same by {peer[0]}", peer[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of real cities")
    parser.add_argument("tiler", type=Path, help="the script that repeats a city side by side")
    parser.add_argument("--cities", nargs="+", default=CITIES, metavar="CASE:COPIES")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument(
        "--interfaces", nargs="+", choices=INTERFACES, help="default: all, but only the dialog on a large city"
    )
    parser.add_argument("--peers", action=argparse.BooleanOptionalAction, default=True, help="time the other software")
    parser.add_argument("--plugin", type=Path, default=HERE.parent, help="another checkout, such as the last release")
    parser.add_argument("--folder", type=Path, default=HERE.parent / ".build" / "bench")
    options = parser.parse_args()
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    routes = Routes(options.plugin.resolve(), folder)
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    for entry in options.cities:
        city = City(*entry.split(":"), options.data, options.tiler, folder)
        usual = INTERFACES[:1] if city.size > LARGE else INTERFACES
        time_city(city, options.interfaces or usual, routes, options)


if __name__ == "__main__":
    main()
