import numpy as np
import pytest
import shapely

from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.core.shape_store import ShapeStore

SHAPES = [shapely.box(0, 0, 4, 2), None, shapely.Point(7, 8), shapely.LineString([(0, 0), (3, 4)])]


def test_measures_of_each_kind_of_shape():
    measures = ShapeStore.of(SHAPES).measures
    assert measures.area.tolist() == [8, 0, 0, 0]
    assert measures.length.tolist() == [12, 0, 0, 5]
    np.testing.assert_array_equal(measures.xy, [[2, 1], [np.nan, np.nan], [7, 8], [1.5, 2]])
    np.testing.assert_array_equal(measures.bounds[:2], [[0, 0, 4, 2], [np.nan] * 4])


@pytest.mark.parametrize("index", [2, 1, slice(1, 3), [3, 0, 0], [[0, 1], [2, 3]], [True, False, False, True], []])
def test_it_is_indexed_as_an_array(index):
    np.testing.assert_array_equal(ShapeStore.of(SHAPES)[index], np.array(SHAPES)[index])


def test_taken_and_appended_rows_are_measured_without_making_a_shape():
    asked = []

    def read(rows):
        asked.extend(rows)
        return np.array(SHAPES)[rows]

    layer = Layer.of("", ShapeStore(4, read, ShapeStore.of(SHAPES).measures))
    both = layer.take(np.array([3, 0])).appended(Layer.at_points(np.array([[1.0, 2], [np.nan, np.nan]])))
    assert (both.area.tolist(), both.xy[2].tolist(), asked) == ([0, 8, 0, 0], [1, 2], [])
    assert both.shapes[1:].tolist() == [SHAPES[0], shapely.Point(1, 2), None]
    assert asked == [0]
