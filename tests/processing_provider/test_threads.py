import threading
import time

import numpy as np
import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingException
from support import box, memory_layer, run_tool

from inhabit.algorithms.core.parallel import in_chunks, on_large_stack


def made_on_a_thread(start, code):
    """A CRS that no other test uses, so that QGIS has not cached it."""
    made = []
    thread = threading.Thread(target=start, args=(lambda *_: made.append(QgsCoordinateReferenceSystem(code)) or [0],))
    thread.start()
    thread.join()
    time.sleep(0.2)  # a thread's own data is freed after it is joined
    return made[0]


@pytest.mark.parametrize(
    ("start", "code"),
    [(on_large_stack, "EPSG:32701"), (lambda work: in_chunks(work, np.arange(2), rows=1), "EPSG:32702")],
)
def test_a_crs_that_a_run_made_first_outlives_it(start, code):
    assert "WGS 84" in made_on_a_thread(start, code).toWkt()


def in_a_dead_crs(definition):
    dead, buildings = made_on_a_thread(lambda work: work(), definition), memory_layer("houses", [box(0, 0)])
    if dead.toWkt():
        pytest.skip("This QGIS keeps the CRS of a thread that has ended")
    buildings.setCrs(dead)
    return buildings


def test_a_crs_that_died_with_another_thread_is_made_again():
    result = run_tool("buildingtypes", BUILDINGS=in_a_dead_crs("EPSG:32703"))["OUTPUT"]
    assert "UTM zone 3S" in result.crs().toWkt()


def test_a_dead_crs_without_a_code_stops_the_run():
    with pytest.raises(QgsProcessingException, match="lost the definition"):
        run_tool("buildingtypes", BUILDINGS=in_a_dead_crs("PROJ:+proj=tmerc +lon_0=12.345 +datum=WGS84"))


def test_chunks_within_chunks_finish_and_an_error_reaches_the_caller():
    assert in_chunks(lambda part: in_chunks(np.square, part, rows=2), np.arange(99), rows=5).tolist() == [
        n * n for n in range(99)
    ]
    with pytest.raises(ZeroDivisionError):
        in_chunks(lambda part: [1 // int(part[0])], np.arange(9), rows=1)
