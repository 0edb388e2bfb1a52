import numpy as np
import pytest
import shapely
from scipy.spatial.distance import cdist
from support import box, point

from inhabit.algorithms.core import parallel
from inhabit.algorithms.core.arrays import spread
from inhabit.algorithms.core.errors import Cancelled
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.geometry import neighbours, overlay


def test_a_shape_belongs_to_the_polygon_that_it_overlaps_most():
    zones = Layer.of("zones", [box(0, 0, 100, 100), box(100, 0, 100, 100), None])
    shapes = Layer.of("shapes", [box(97, 0), box(95, 0), box(200, 0), point(150, 50), None, box(198, 0)])
    expected = [[0.3, 0.7, 0], [0.5, 0.5, 0], [0, 0, 0], [0, 1, 0], [0, 0, 0], [0, 0.2, 0]]
    assert overlay.overlap_shares(shapes, zones).toarray() == pytest.approx(np.array(expected))
    assert overlay.host(shapes, zones).tolist() == [1, 0, -1, 1, -1, 1]


@pytest.mark.parametrize("seed", range(3))
def test_overlays_and_counts_match_brute_force(seed):
    rng = np.random.default_rng(seed)
    xy, centres = rng.uniform(0, 1000, (3000, 2)), rng.uniform(0, 1000, (20, 2))
    small, large = shapely.box(*xy.T, *(xy + 20).T), shapely.buffer(shapely.points(centres), 200)
    shares = overlay.overlap_shares(Layer.of("small", small), Layer.of("large", large)).toarray()
    assert np.allclose(shares, shapely.area(shapely.intersection(small[:, None], large)) / 400)
    assert (neighbours.count_within(xy, centres, 300) == (cdist(xy, centres) <= 300).sum(axis=1)).all()
    assert (neighbours.nearest(xy, centres, 2)[1] == cdist(xy, centres).argsort(axis=1)[:, :2]).all()


def test_spread_keeps_each_groups_total():
    assert spread(np.array([10.0, 5.0]), np.array([1.0, 3, 2, 0]), np.array([0, 0, -1, 1])).tolist() == [2.5, 7.5, 0, 0]


def test_chunked_work_stops_when_cancelled():
    done = []

    def check():
        if done:
            raise Cancelled

    with pytest.raises(Cancelled), parallel.checking(check):
        parallel.in_chunks(lambda part: done.append(1) or part, np.arange(100), rows=10)
