"""The two hand-built spatial indexes against shapely's and scipy's: indexes.py CITY.gpkg. Prints JSON."""

import json
import sys
import time
from functools import partial

import geopandas as gpd
import numpy as np
import shapely

from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.parallel import in_chunks
from inhabit.algorithms.geometry.distance_sums import sums_within
from inhabit.algorithms.geometry.neighbours import point_tree
from inhabit.algorithms.geometry.nested_boxes import nested_boxes


def timed(times, label, work):
    start, result = time.perf_counter(), work()
    times[label] = {"seconds": time.perf_counter() - start}
    return result


def sums_by_scipy(xy, values, radius):
    tree = point_tree(xy)

    def sums(part):
        pairs = point_tree(part).sparse_distance_matrix(tree, radius, output_type="ndarray")
        return np.bincount(pairs["i"], values[pairs["j"]], len(part))

    return in_chunks(sums, xy, rows=2_000)


if __name__ == "__main__":
    shapes = gpd.read_file(sys.argv[1], layer="buildings").geometry.to_numpy()
    bounds, xy = shapely.bounds(shapes), shapely.get_coordinates(shapely.centroid(shapes))
    times, ones = {}, np.ones(len(xy))
    timed(times, "Boxes within boxes, by strips", lambda: nested_boxes(bounds))
    timed(times, "… only the candidates, by shapely's STRtree", lambda: shapely.STRtree(shapes).query(shapes))
    for radius in (200, 1000):
        typical = point_tree(xy).query_ball_point(xy[::1000], radius, return_length=True).mean()
        by_strips = partial(sums_within, xy, ones[:, None], radius, typical, Journal())
        ours = timed(times, f"Sums within {radius:,} m, by strips", by_strips)
        theirs = timed(times, f"… within {radius:,} m, by scipy's k-d tree", partial(sums_by_scipy, xy, ones, radius))
        np.testing.assert_allclose(ours[:, 0], theirs)
    print(json.dumps(times))
