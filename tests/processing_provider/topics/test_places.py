"""Jobs, schools, guests and opening hours through the real tools."""

import numpy as np
import pytest
from qgis.core import QgsProcessingException
from support import box, memory_layer, point, run_tool

HOURS = [f"h{hour:02d}" for hour in range(24)]
PUPILS = ["0-5", 0, "6-11", 20, "12-17", 0, "18-59", 80, "60+", 0]


def street(uses, floors, tool="hourly", columns=None, **given):
    """Buildings of 400 m² of ground, 50 m apart, with 1,000 residents."""
    shapes = [box(50 * i, 0, 20, 20) for i in range(len(uses))]
    buildings = memory_layer("buildings", shapes, {"use": uses, "floors": floors} | (columns or {}))
    zones = memory_layer("zones", [box(-20, -20, 50 * len(uses) + 20, 60)], {"pop": [1000]})
    census = {"ZONES": zones, "POPULATION_FIELD": "pop", "METHOD": 2}
    return run_tool(tool, BUILDINGS=buildings, USE_FIELDS=["use"], FLOORS_FIELD="floors", **census, **given)


def test_two_employers_do_not_remove_the_other_jobs():
    town = (["apartments"] + ["office"] * 9, [40] + [5] * 9)
    employers = memory_layer("employers", [point(60, 10), point(110, 10)], {"jobs": [150, 50]})
    usual = street(*town, AREA_PER_WORKER=20, SPLIT_ACTIVITY=True).frame().work_h11
    outcome = street(*town, AREA_PER_WORKER=20, SPLIT_ACTIVITY=True, JOBS=employers, JOBS_FIELD="jobs")
    assert (outcome.frame().work_h11 / usual)[1:].tolist() == pytest.approx([1.5, 0.5] + [1] * 7)
    assert "only some of the employers" in outcome.log


def test_nine_to_five_is_a_day_and_ten_to_five_a_night():
    hours = {"opening_hours": [None, "9:00-5:00", "22:00-05:00", "Mo-Fr 09:00-17:00; We 12:00-13:00 off; SH off"]}
    outcome = street(["apartments"] + ["office"] * 3, [40, 5, 5, 5], columns=hours)
    occupied = [np.flatnonzero(day).tolist() for day in outcome.frame()[HOURS].to_numpy()[1:]]
    assert occupied == [[*range(9, 17)], [0, 1, 2, 3, 4, 22, 23], [9, 10, 11, 13, 14, 15, 16]]
    assert "not understood" not in outcome.warnings


def test_hours_that_could_be_day_or_night_are_asked_for():
    with pytest.raises(QgsProcessingException, match="24-hour clock"):
        street(["apartments", "office"], [40, 5], OPENING_HOURS=["office", "10:00-2:00"])


def test_the_large_school_has_most_of_the_pupils():
    result = street(["apartments", "school", "school"], [40, 1, 18], AGE_SHARES=PUPILS, SPLIT_AGES=True).frame()
    small, large = result.c2_h10[1:]
    assert large / small == pytest.approx(18 * np.exp(-0.05))


def test_a_school_in_a_block_of_flats_has_only_its_ground_floor():
    schools = memory_layer("schools", [point(60, 10)], {"level": ["primary"]})
    given = {"SCHOOLS": schools, "SCHOOL_FIELD": "level", "AGE_SHARES": PUPILS, "SPLIT_AGES": True}
    outcome = street(["apartments"] * 2, [40, 3], **given)
    assert outcome.frame().c2_h10.tolist() == pytest.approx([0, 400 / 5])
    assert "120 pupils aged 6-11 have no school with room in reach, so they leave the area" in outcome.warnings


def test_hotels_and_hospitals_that_are_only_a_point_have_guests():
    """A hotel in a tower, one at the door of a small block, a hospital, one in its own building, and a stray one."""
    places = [point(10, 10), point(60, 22), point(110, 10), point(160, 10), point(160, 500)]
    poi = memory_layer("poi", places, {"amenity": ["hotel", "hotel", "hospital", "hotel", "hotel"]})
    given = {"POI": poi, "POI_FIELDS": ["amenity"]}
    outcome = street(["apartments", "office", "office", "hotel"], [40, 5, 20, 11], **given)
    result = outcome.frame()
    guests = [5000 / 55, 0.75 * 2000 / 55, 3000 / 150, 4400 / 55]
    assert (result.present - result.residents).tolist() == pytest.approx(guests)
    assert (result.h03[1:] > guests[1:]).all() and "which get no guests: 1" in outcome.log
