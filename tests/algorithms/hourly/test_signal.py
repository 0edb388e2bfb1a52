import numpy as np
import pytest
from qgis.core import QgsProcessingException
from support import box, memory_layer, run_tool

from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.algorithms.hourly.patterns.curves import assumed_curves
from inhabit.algorithms.hourly.patterns.signal import USAGE_RATIO, evening_over_night
from inhabit.algorithms.hourly.settings import DayType

CLOCK = np.arange(24)
BY_DAY = ((CLOCK >= 8) & (CLOCK < 18)) * 1.0
CELLS = [box(200 * i, 0, 200, 200) for i in range(8)]
# Each cell has 100 residents, and the area holds 800 + 2,800 × 0.5 people by day.
DAYS = np.array([100 + 50 * i * BY_DAY for i in range(8)])


def totals(days=DAYS, cells=CELLS, **changes):
    shapes = [box(200 * i + x, 50, 40, 40) for i in range(8) for x in (30, 120)]
    columns = {"building": ["apartments", "office"] * 8, "floors": [5] * 16, "residents": [100, 0] * 8}
    grid = memory_layer("grid", cells, dict(zip(HOUR_NAMES, days.T, strict=True)))
    given = {"BUILDINGS": memory_layer("buildings", shapes, columns), "ZONES": memory_layer("zones", CELLS)}
    return run_tool("allocate", **given, ACTIVITY=grid, **changes).frame()[list(HOUR_NAMES)].sum().to_numpy()


@pytest.mark.parametrize(("hours", "factor"), [([4], 0.7), ([3], 0.5), ([3, 4], 0), ([22], 2), ([12], 0.5), ([5], 1.5)])
def test_a_faulty_hour_does_not_move_the_day(hours, factor):
    assert totals(DAYS * np.where(np.isin(CLOCK, hours), factor, 1))[[3, 12, 20]] == pytest.approx([800, 2200, 800])


@pytest.mark.parametrize("scale", [np.max, np.sum, np.mean])
def test_cells_on_scales_of_their_own_are_refused(scale):
    with pytest.raises(QgsProcessingException, match="scaled to its own"):
        totals(100 * (DAYS + CLOCK) / scale(DAYS + CLOCK, axis=1, keepdims=True))


def test_a_polygon_over_other_cells_is_their_total_or_stops_the_run():
    assert totals(np.vstack([DAYS, DAYS[4:].sum(axis=0)]), [*CELLS, box(800, 0, 800, 200)])[12] == pytest.approx(2200)
    with pytest.raises(QgsProcessingException, match="feature 9 lies over other cells"):
        totals(np.vstack([DAYS, DAYS[1]]), [*CELLS, box(800, 0, 800, 900)])


def test_a_grid_over_a_small_part_does_not_set_the_total_unasked():
    with pytest.raises(QgsProcessingException, match="covers only 25% of the residents"):
        totals(DAYS[6:], CELLS[6:])
    assert totals(DAYS[6:], CELLS[6:], SIGNAL=2)[12] == pytest.approx(800)


def test_a_signal_that_could_be_either_is_asked_about():
    evening = DAYS * np.where(CLOCK >= 18, 1.5, 1)
    with pytest.raises(QgsProcessingException, match=r"1\.5 times as high"):
        totals(evening)
    assert totals(evening, SIGNAL=1)[12] == pytest.approx(2200)


def test_nightlife_does_not_make_a_count_look_like_an_index():
    days, residents = assumed_curves(DayType.WORKDAY)[[0, 2]] * [[100], [5000]], np.array([100.0, 1])
    awake = np.interp(CLOCK, [0, 3, 5, 8, 22, 24], [0.5, 0.1, 0.1, 1, 1, 0.5])
    assert evening_over_night(days, residents) < USAGE_RATIO < evening_over_night(days * awake, residents)


def test_an_extract_takes_its_scale_from_the_census_around_it():
    # The signal counts people. The first cell has 1,000 at night, of whom 100 are residents, and 3,000 by day.
    days, people = np.array([1000 + 2000 * BY_DAY] + [np.full(24, 1000.0)] * 7), [100] + [1100] * 6 + [1300]
    shapes = [box(x, y, 40, 40) for x in (10, 80, 150) for y in (10, 150)]
    given = {
        "ZONES": memory_layer("zones", CELLS, {"population": people}),
        "ACTIVITY": memory_layer("grid", CELLS, dict(zip(HOUR_NAMES, days.T, strict=True))),
    }
    buildings = memory_layer("buildings", shapes, {"building": ["apartments"] + ["office"] * 5, "floors": [9] * 6})
    first = run_tool("hourly", BUILDINGS=buildings, STUDY_AREA=memory_layer("area", CELLS[:1]), METHOD=2, **given)
    for outcome in (first, run_tool("allocate", BUILDINGS=first["OUTPUT"], **given)):
        assert outcome.frame()[["h03", "h12"]].sum().tolist() == pytest.approx([100, 3000], rel=1e-3)


def test_unlike_rows_for_one_cell_are_not_averaged():
    with pytest.raises(QgsProcessingException, match="several rows for the same cell"):
        totals(np.vstack([DAYS, DAYS / 3]), CELLS * 2)
