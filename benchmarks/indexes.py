"""The project's own spatial searches against shapely's and scipy's: indexes.py CITY.gpkg. Prints JSON."""

import json
import sys
import time
from functools import partial

import geopandas as gpd
import numpy as np
import shapely
from scipy import sparse

from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.core.parallel import in_chunks
from inhabit.algorithms.geometry.distance_sums import sums_within
from inhabit.algorithms.geometry.neighbours import point_tree
from inhabit.algorithms.geometry.nested_boxes import nested_boxes
from inhabit.algorithms.geometry.overlay import overlap_shares


def timed(times, label, work):
    start, result = time.perf_counter(), work()
    times[label] = {"seconds": time.perf_counter() - start}
    return result


def shares_by_shapely(small, large):
    columns, rows = shapely.STRtree(small.geometry).query(large.geometry)

    def shares(rows, columns):
        used, position = np.unique(columns, return_inverse=True)
        copies = shapely.force_2d(large.geometry[used])  # a prepared shape must stay on one thread
        shapely.prepare(copies)
        inner, outer = small.geometry[rows], copies[position]
        share = shapely.covers(outer, inner).astype(float)
        cut = np.flatnonzero(share == 0)
        cut = cut[shapely.intersects(outer[cut], inner[cut])]
        share[cut] = shapely.area(shapely.intersection(outer[cut], inner[cut])) / small.area[rows[cut]]
        return share

    return sparse.csr_array((in_chunks(shares, rows, columns), (rows, columns)), (len(small), len(large)))


def sums_by_scipy(xy, values, radius):
    tree = point_tree(xy)

    def sums(part):
        pairs = point_tree(part).sparse_distance_matrix(tree, radius, output_type="ndarray")
        return np.bincount(pairs["i"], values[pairs["j"]], len(part))

    return in_chunks(sums, xy, rows=2_000)


if __name__ == "__main__":
    shapes = gpd.read_file(sys.argv[1], layer="buildings").geometry.make_valid().to_numpy()
    bounds, xy = shapely.bounds(shapes), shapely.get_coordinates(shapely.centroid(shapes))
    times, ones = {}, np.ones(len(xy))
    timed(times, "Boxes within boxes, by strips", lambda: nested_boxes(bounds))
    timed(times, "… only the candidates, by shapely's STRtree", lambda: shapely.STRtree(shapes).query(shapes))
    buildings, zones = (
        Layer.of("", shapes),
        Layer.of("", gpd.read_file(sys.argv[1], layer="zones").make_valid().to_numpy()),
    )
    assert buildings.area.any() and zones.area.any()  # measured on reading, so not timed
    ours = timed(times, "Buildings' shares in zones, by edges", lambda: overlap_shares(buildings, zones))
    theirs = timed(times, "… by shapely's tree, test and intersection", lambda: shares_by_shapely(buildings, zones))
    assert abs(ours - theirs).max() < 1e-6
    for radius in (200, 1000):
        typical = point_tree(xy).query_ball_point(xy[::1000], radius, return_length=True).mean()
        by_strips = partial(sums_within, xy, ones[:, None], radius, typical, Journal())
        ours = timed(times, f"Sums within {radius:,} m, by strips", by_strips)
        theirs = timed(times, f"… within {radius:,} m, by scipy's k-d tree", partial(sums_by_scipy, xy, ones, radius))
        np.testing.assert_allclose(ours[:, 0], theirs)
    print(json.dumps(times))
