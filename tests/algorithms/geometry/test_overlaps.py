"""The overlay's own arithmetic against GEOS."""

import numpy as np
import pytest
import shapely

from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.geometry import edges
from inhabit.algorithms.geometry.boxes import box_pairs
from inhabit.algorithms.geometry.overlay import overlap_shares

FAR_NORTH = np.array([385_000.0, 6_672_000.0])


def tangles(rng, count, size, field, whole=False):
    """Valid shapes of many parts and holes, running either way round."""
    xy = rng.uniform(0, field, (count, 1, 2)) + rng.uniform(0, size, (count, 9, 2))
    xy = np.round(xy) if whole else xy
    shapes = shapely.make_valid(shapely.polygons(xy + FAR_NORTH))
    holes = shapely.box(*(xy[:, 0] + FAR_NORTH).T, *(xy[:, 0] + FAR_NORTH + size // 4).T)
    shapes[::3] = shapely.difference(shapely.convex_hull(shapes), holes)[::3]
    shapes[::2] = shapely.reverse(shapes[::2])
    return shapes[shapely.area(shapes) > 0]


def shares_by_geos(small, large):
    return shapely.area(shapely.intersection(small[:, None], large)) / shapely.area(small)[:, None]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("whole", [False, True], ids=["anywhere", "on shared lines"])
def test_shares_of_tangled_polygons(seed, whole, monkeypatch):
    monkeypatch.setattr(edges, "BATCH", 500)
    rng = np.random.default_rng(seed)
    small, large = tangles(rng, 150, 8, 60, whole), tangles(rng, 12, 50, 30, whole)
    shares = overlap_shares(Layer.of("", small), Layer.of("", large)).toarray()
    assert shares == pytest.approx(shares_by_geos(small, large), abs=1e-7)
    assert ((shares > 0) & (shares < 1)).any()


def test_a_finely_drawn_shape_in_simple_ones():
    rng = np.random.default_rng(0)
    small, large = shapely.segmentize(tangles(rng, 10, 50, 30), 0.5), tangles(rng, 30, 20, 60)
    shares = overlap_shares(Layer.of("", small), Layer.of("", large)).toarray()
    assert shares == pytest.approx(shares_by_geos(small, large), abs=1e-7)


def test_neighbours_share_exactly_nothing_and_a_shape_all_of_itself():
    points = shapely.multipoints(np.random.default_rng(0).uniform(0, 3000, (200, 2)) + FAR_NORTH)
    cells = Layer.of("", shapely.get_parts(shapely.voronoi_polygons(points)))
    assert (overlap_shares(cells, cells).toarray() == np.eye(200)).all()


@pytest.mark.parametrize("seed", range(3))
def test_a_point_or_a_line_counts_in_all_that_it_touches(seed):
    rng = np.random.default_rng(seed)
    xy = rng.integers(0, 40, (600, 2)) + FAR_NORTH
    flat = np.append(shapely.points(xy), shapely.linestrings(np.stack([xy, xy + 3], axis=1)[:50]))
    mixed = shapely.GeometryCollection([flat[-2], flat[1].buffer(2)])
    large = np.append(tangles(rng, 10, 20, 20, whole=True), [flat[0], flat[-1], None, mixed])
    shares = overlap_shares(Layer.of("", flat), Layer.of("", large)).toarray()
    assert (shares == shapely.intersects(flat[:, None], large)).all()


def test_many_lines_across_a_polygon_that_its_owner_has_prepared():
    circle, x = shapely.Point(0, 0).buffer(100, 200), np.linspace(-99, 99, 60_000)
    shapely.prepare(circle)
    lines = shapely.linestrings(np.column_stack([x, 0 * x, x, 0 * x + 200]).reshape(-1, 2, 2))
    assert overlap_shares(Layer.of("", lines), Layer.of("", [circle])).sum() == len(x)


def test_slivers_far_apart_need_no_more_columns_than_edges():
    slivers = shapely.MultiPolygon([shapely.box(x, 0, x + 1e-9, 20) for x in (0, 10_000)])
    shares = overlap_shares(Layer.of("", [shapely.box(-1, 0, 1, 20), shapely.Point(5, 5)]), Layer.of("", [slivers]))
    assert shares.toarray() == pytest.approx(0, abs=1e-8)


def test_polygons_that_overlap_in_a_collection_count_once():
    both = shapely.GeometryCollection([shapely.box(0, 0, 6, 10), shapely.box(2, 0, 7, 10), shapely.Point(9, 5)])
    assert overlap_shares(Layer.of("", [shapely.box(0, 0, 10, 10)]), Layer.of("", [both]))[0, 0] == pytest.approx(0.7)


@pytest.mark.parametrize("seed", range(6))
def test_boxes_of_very_different_sizes_meet_as_in_a_tree(seed):
    rng = np.random.default_rng(seed)

    def boxes(count):
        corner = rng.integers(0, 300, (count, 2)) + FAR_NORTH
        bounds = np.hstack([corner, corner + np.floor(rng.lognormal(seed % 3, 2, (count, 2)))])
        bounds[::17] = np.nan
        return bounds

    small, large = boxes(800), boxes(20 + 100 * seed)
    column, row = shapely.STRtree(shapely.box(*small.T)).query(shapely.box(*large.T))
    order = np.lexsort((row, column))
    assert np.array_equal(box_pairs(small, large), (row[order], column[order]))


def test_no_boxes_meet_beside_each_other_or_without_any():
    unit, none = np.array([[0.0, 0, 1, 1]]), np.empty((0, 4))
    assert not any(len(box_pairs(*both)[0]) for both in ((unit, unit + 5), (unit, none), (none, unit)))
