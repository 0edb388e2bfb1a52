"""How extracts and complete layers fare: partial_cover.py DATA_FOLDER.

The reference is the floor area method on the whole city. Extracts are cut out of it by rectangles, circles and winding
corridors, and the census keeps all its zones. Complete layers are made from it too, and should pass without a question.
"""

import json
import sys
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from inhabit.algorithms.buildings.describe import describe
from inhabit.algorithms.buildings.settings import BuildingSettings
from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.geometry.coverage import Outline
from inhabit.algorithms.residents.census.totals import scale_to_census
from inhabit.algorithms.residents.census.zones import read_census

CUTS = 6  # of each shape in each city


def outline(kind, homes, random):
    """`homes` are the places of a sample of residents."""
    size = np.sqrt(np.diff(np.quantile(homes, [0.05, 0.95], axis=0), axis=0).prod())
    if kind == "rectangle":
        shares = (*random.uniform(0, 0.4, 2), *random.uniform(0.6, 1, 2))
        return shapely.box(*(np.quantile(homes[:, side % 2], share) for side, share in enumerate(shares)))
    if kind == "circle":
        return shapely.Point(homes[0]).buffer(size * random.uniform(0.1, 0.45))
    along = np.linspace(-1.5, 1.5, 60)
    course = along + 1j * np.sin(along * random.uniform(3, 8)) * random.uniform(0, 0.15)
    course *= size * np.exp(1j * random.uniform(0, np.pi))
    return shapely.LineString(homes[0] + np.column_stack([course.real, course.imag])).buffer(random.uniform(80, 300))


def placed(stock, shapes, people, area=None):
    """The people placed; NaN for a question."""
    zones, given = Layer.of("zones", shapes, {"people": people}), area and Outline(np.array([area]))
    try:
        return read_census(zones, "people", "", stock, Journal(), outline=given).placeable.sum()
    except InputError:
        return np.nan


def measure(path, given):
    buildings, zones = (gpd.read_file(path, layer=name) for name in ("buildings", "zones"))
    buildings, zones = (layer.to_crs(zones.estimate_utm_crs()) for layer in (buildings, zones))
    layer = Layer.of("buildings", buildings.make_valid().force_2d(), dict(buildings.drop(columns="geometry")))
    fields = {"floors_field": given.get("FLOORS_FIELD", ""), "height_field": given.get("HEIGHT_FIELD", "")}
    settings = BuildingSettings(use_fields=tuple(given.get("USE_FIELDS", ())), **fields)
    stock = describe(layer, settings)
    shapes, people = zones.make_valid().to_numpy(), zones.population.to_numpy()
    census = read_census(Layer.of("zones", shapes, {"people": people}), "people", "", stock, Journal())
    residents, random = np.nan_to_num(scale_to_census(stock.residential_area, stock, census)), np.random.default_rng(7)
    extracts, complete = [], []

    for kind in ("rectangle", "circle", "corridor") * CUTS:
        area = outline(kind, layer.xy[random.choice(len(layer), 500, p=residents / residents.sum())], random)
        rows = np.flatnonzero(shapely.intersects(area, layer.geometry))
        part = describe(layer.take(rows), settings)
        true, touched = residents[rows].sum(), np.unique(census.zone_of_building[rows])
        figures = people[touched[touched >= 0]].sum(), placed(part, shapes, people, area), placed(part, shapes, people)
        extracts.append((kind, *np.divide(figures, true)))

        inner = shapely.contains(area, shapely.centroid(shapes))
        if kind != "corridor" and (total := people[inner].sum()):
            part = describe(layer.take(np.flatnonzero(np.append(inner, False)[census.zone_of_building])), settings)
            sea = shapely.buffer(shapes[inner], random.uniform(100, 800)) - shapely.union_all(shapes[inner]).convex_hull
            complete.append(("district in a wider census", placed(part, shapes, people) / total))
            complete.append(("shore", placed(part, shapes[inner] | sea, people[inner]) / total))
    for side in (100, 250, 1000, 2000):
        cells = pd.Series(residents).groupby(list(layer.xy.T // side * side)).sum().round().loc[lambda n: n > 0]
        low = np.array(list(cells.index))
        complete.append((f"grid of {side} m", placed(stock, shapely.box(*low.T, *(low + side).T), cells) / cells.sum()))
    return (
        pd.DataFrame(extracts, columns=["shape", "everyone", "study_area", "default"]),
        pd.DataFrame(complete, columns=["layer", "placed"]),
    )


if __name__ == "__main__":
    data = Path(sys.argv[1])
    cases = json.loads((data / "cases.json").read_text()) | json.loads((data / "more-cases.json").read_text())
    results = [measure(data / f"{case}.gpkg", given) for case, given in cases.items()]
    extracts, complete = (pd.concat(tables, ignore_index=True) for tables in zip(*results, strict=True))
    error = (extracts.set_index("shape") - 1).abs()
    print("Error of the total, median:", error.groupby("shape").median().round(2), sep="\n")
    print("Over 30%:", (error > 0.3).groupby("shape").sum().assign(of=error.groupby("shape").size()), sep="\n")
    print("Questions:", error.default.isna().groupby("shape").sum(), sep="\n")
    summary = {"layers": "size", "questions": lambda share: share.isna().sum(), "least placed": "min"}
    print(complete.groupby("layer").placed.agg(**summary).round(4))
