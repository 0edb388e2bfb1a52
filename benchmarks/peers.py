"""Times another library on the same job: peers.py tobler|esda INPUT.gpkg OUTPUT.gpkg [DISTANCE].

Each reads, computes and writes. Its imports are left out of the time, although Inhabit's count.
"""

import json
import sys
import time
from pathlib import Path

import esda
import geopandas as gpd
import libpysal
import shapely
from tobler.area_weighted import area_interpolate


def with_tobler(source):
    buildings, zones = (gpd.read_file(source, layer=name) for name in ("buildings", "zones"))
    shared = area_interpolate(zones, buildings, extensive_variables=["population"])
    return buildings.assign(residents=shared.population.to_numpy())


def with_esda(source, distance):
    buildings = gpd.read_file(source).dropna(subset="residents")
    xy = shapely.get_coordinates(buildings.centroid)
    weights = libpysal.weights.DistanceBand(xy, float(distance), silence_warnings=True)
    statistic = esda.G_Local(buildings.residents, weights, transform="B", star=True, permutations=0)
    return buildings.assign(gi_z=statistic.Zs, gi_p=statistic.p_norm)


if __name__ == "__main__":
    peer, source, target, *options = sys.argv[1:]
    Path(target).unlink(missing_ok=True)
    start = time.perf_counter()
    {"tobler": with_tobler, "esda": with_esda}[peer](source, *options).to_file(target)
    print(json.dumps({"seconds": time.perf_counter() - start}))
