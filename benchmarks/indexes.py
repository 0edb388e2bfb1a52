"""The two hand-built spatial indexes against shapely's and scipy's: indexes.py BUILDINGS.gpkg."""

import sys
import time

import geopandas as gpd
import numpy as np
import shapely

from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.parallel import in_chunks
from inhabit.algorithms.geometry.distance_sums import sums_within
from inhabit.algorithms.geometry.neighbours import point_tree
from inhabit.algorithms.geometry.nested_boxes import nested_boxes
from inhabit.algorithms.geometry.overlay import box_pairs


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def sums_by_scipy(xy, values, radius):
    tree = point_tree(xy)

    def sums(part):
        pairs = point_tree(part).sparse_distance_matrix(tree, radius, output_type="ndarray")
        return np.bincount(pairs["i"], values[pairs["j"]], len(part))

    return in_chunks(sums, xy, rows=2_000)


if __name__ == "__main__":
    shapes = gpd.read_file(sys.argv[1], layer="buildings").geometry.to_numpy()
    bounds, xy = shapely.bounds(shapes), shapely.get_coordinates(shapely.centroid(shapes))
    print(f"Nested boxes: {seconds(lambda: nested_boxes(bounds)):.2f} s; ", end="")
    print(f"STRtree's candidates alone: {seconds(lambda: box_pairs(shapes, shapes)):.2f} s")
    for radius in (200, 1000):
        typical = point_tree(xy).query_ball_point(xy[::1000], radius, return_length=True).mean()
        ones = np.ones(len(xy))
        ours = seconds(lambda: sums_within(xy, ones[:, None], radius, typical, Journal()))  # noqa: B023
        theirs = seconds(lambda: sums_by_scipy(xy, ones, radius))  # noqa: B023
        print(f"Sums within {radius} m: {ours:.2f} s; scipy's k-d tree: {theirs:.2f} s")
