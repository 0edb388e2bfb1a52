"""What buildings can hold, on small towns that can be worked out by hand."""

import numpy as np
import pytest
import shapely
from scipy import sparse

from inhabit.algorithms.buildings.describe import describe
from inhabit.algorithms.buildings.kinds import KINDS
from inhabit.algorithms.buildings.settings import BuildingSettings
from inhabit.algorithms.buildings.stock import Places
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.hourly.places.capacity import PlaceInputs, find_capacity
from inhabit.algorithms.hourly.places.guests import lodgings_at_points
from inhabit.algorithms.hourly.places.jobs import Counts
from inhabit.algorithms.hourly.places.kind_table import PREMISES
from inhabit.algorithms.hourly.places.timetable import HoursSources
from inhabit.algorithms.hourly.settings import DayType
from inhabit.algorithms.hourly.study_area import StudyArea

WORKDAY, SATURDAY, SUNDAY = DayType
PRIMARY = 2


def square(x, y=0, side=20):
    return shapely.box(x - side / 2, y - side / 2, x + side / 2, y + side / 2)


def capacity(shapes, uses, floors, residents=0, pupils=0, published=False, planned=None, **inputs):
    ones = np.ones(len(shapes))
    layer = Layer.of("buildings", shapes, {"use": uses, "floors": floors * ones})
    stock = describe(layer, BuildingSettings(floors_field="floors", use_fields=("use",)), None, None)
    by_age = np.outer(np.arange(7) == PRIMARY, pupils * ones)
    study = StudyArea(stock, ones > 0, Layer.of("zones", [square(0, side=1e7)]))
    return find_capacity(
        study, residents * ones, 0 * ones, by_age, PlaceInputs(**inputs), published, Journal(), planned
    )


def district(uses, floors=5, spacing=30, **given):
    """20 by 20 buildings of 400 m² of ground."""
    xy = np.array([(x, y) for x in range(20) for y in range(20)]) * spacing
    return capacity([square(*at) for at in xy], np.resize(uses, 400), floors, **given)


def counts(shapes, jobs):
    return Counts(Layer.of("jobs", shapes, {"jobs": jobs}), "jobs")


def offices(jobs, **given):
    """Each has 100 jobs by its floor area."""
    return district(["office"], office_m2=20, jobs=jobs, **given)


def test_offices_have_melbournes_densities_in_a_centre_and_outside():
    assert district(["office"]).jobs[210] == pytest.approx(2000 * 0.8 / 18.5)
    assert district(["office"], spacing=500).jobs[210] == pytest.approx(2000 * 0.8 / 46.8)


def test_homes_that_residents_do_not_need_are_workspace_only_in_a_centre():
    residents = np.resize([40, 4, 0, 0], 400)  # 50 m² each in the full ones
    uses = ["apartments", "apartments", "office", "office"]
    centre, suburb = (district(uses, spacing=spacing, residents=residents) for spacing in (21, 200))
    assert centre.premises.surplus[[208, 209]] == pytest.approx([0, 2000 - 4 * 50])
    assert centre.jobs[209] > 50 and suburb.jobs[[208, 209]] == pytest.approx([0.02 * 40, 0.02 * 4])
    assert not district(["house", "house", *uses[2:]], spacing=21, residents=residents).premises.surplus.any()


def test_a_town_of_roomy_flats_is_no_centre():
    residents = np.resize([40, 4], 400)
    assert district(["apartments"], spacing=21, residents=residents).jobs == pytest.approx(0.02 * residents)


def test_a_vacant_block_in_a_centre_has_no_jobs():
    residents = np.resize([40, 4, 0, 0], 400) * (np.arange(400) != 209)
    jobs = district(["apartments", "apartments", "office", "office"], spacing=25, residents=residents).jobs
    assert jobs[209] == 0 and jobs[205] > 20


def test_a_few_employers_leave_the_other_jobs_alone():
    found = offices(counts(shapely.points([(0, 0), (300, 300)]), [200, 0]))
    assert found.jobs[[0, 210, 1]] == pytest.approx([200, 0, 100]) and found.jobs.sum() == pytest.approx(40_000)
    assert not found.jobs_counted


def test_the_largest_employers_or_one_trade_are_not_all_jobs():
    xy = np.array([(x, y) for x in range(0, 600, 120) for y in range(0, 600, 120)])
    assert offices(counts(shapely.points(xy), [240] * 25)).jobs.sum() == pytest.approx(25 * 240 + 375 * 100)


def test_an_employers_site_does_not_empty_the_building_that_it_grazes():
    jobs = offices(counts([shapely.box(-10, -10, 21, 10)], [210])).jobs
    assert jobs[[0, 20]] == pytest.approx([200, 10 + 95])


def test_a_register_of_all_addresses_rules_where_it_reaches():
    xy = np.array([(x, y) for x in range(0, 150, 30) for y in range(0, 600, 30)])[1:]
    jobs = offices(counts(shapely.points(xy), [120] * 99)).jobs
    assert jobs[[0, 1, 399]] == pytest.approx([0, 120, 100])


def test_the_centres_of_areas_stand_for_those_areas():
    xy = np.array([(x, y) for x in range(45, 600, 120) for y in range(45, 600, 120)])
    assert offices(counts(shapely.points(xy), [1280] * 25)).jobs == pytest.approx(80)


def test_jobs_that_a_building_cannot_hold_go_next_door():
    jobs = offices(counts([square(0, side=25), square(300, 300, 25)], [1000, 100])).jobs
    assert jobs[[0, 399]] == pytest.approx([2000 / 8, 100])
    assert jobs.sum() == pytest.approx(1000 + 399 * 100)


def test_planned_buildings_add_their_jobs_to_the_count():
    jobs = offices(counts([square(285, 285, 600)], [399 * 50]), planned=np.arange(400) == 0).jobs
    assert jobs[[0, 1]] == pytest.approx([100, 50])


def mixed_cells():
    """Uses, and the cell of each building, for 100 cells with random mixes."""
    uses = np.random.default_rng(0).choice(["office", "government"], 400)
    return uses, np.arange(400) // 4, np.where(uses == "office", 150, 50)


def test_job_counts_teach_the_density_of_each_kind():
    uses, cell, true = mixed_cells()
    areas = [shapely.box(x - 15, y - 15, x + 15, y + 105) for x in range(0, 600, 30) for y in range(0, 600, 120)]
    jobs = district(uses, office_m2=20, jobs=counts(areas, np.bincount(cell, true))).jobs
    assert jobs.sum() == pytest.approx(true.sum()) and np.abs(jobs - true).mean() < 12


def test_a_grid_teaches_the_density_of_each_kind():
    uses, cell, true = mixed_cells()
    usual = district(uses, office_m2=20)
    days = np.outer(np.bincount(cell, true) / 1000, np.ones(24))
    jobs = usual.learned_from(sparse.csr_array(np.eye(100)[cell]), days, WORKDAY).jobs
    assert 2 < jobs[uses == "office"].mean() / jobs[uses != "office"].mean() < 3.5
    assert jobs.sum() == pytest.approx(40_000) and usual.jobs == pytest.approx(100)


def test_each_kind_has_a_day_of_its_own():
    uses = ["office", "hospital", "hotel", "factory", "train_station", "church", "theatre", "university"]
    found = capacity([square(100 * i) for i in range(8)], uses, 2)
    assert (found.staff(WORKDAY).at(3) > 0).tolist()[:4] == [False, True, True, True]
    workday, sunday = (np.array([found.visitors(day).at(hour) for hour in range(24)]) for day in (WORKDAY, SUNDAY))
    assert workday[:12, 4].argmax() == 8 and workday[:, 6].argmax() == 19 and sunday[10, 5] > 5 * workday[10, 5]
    assert found.studying(WORKDAY).at(10)[7] == pytest.approx(800 / 50) and not found.studying(SUNDAY).at(10).any()


def test_a_place_that_opens_only_at_night_fills_at_night():
    found = capacity([square(0)], ["office"], 2, office_m2=20, hours=HoursSources([("office", "22:00-05:00")]))
    assert [found.staff(WORKDAY).at(hour)[0] for hour in (2, 12, 23)] == pytest.approx([40, 0, 40])


def test_every_kind_has_its_assumptions():
    assert PREMISES["disused"]["m2_per_worker"] == "" and list(PREMISES) == list(KINDS)


def test_a_hotel_in_the_corner_of_a_large_building_is_in_it_however_many_houses_are_nearer_its_point():
    shapes = [square(100, 100, 200), *(square(-12 * (1 + i % 6), 12 * (i // 6), 11) for i in range(30))]
    stock = describe(Layer.of("buildings", shapes, {"use": ["office", *["house"] * 30]}), BuildingSettings())
    hotel = Places(Layer.at_points(np.array([[1.0, 1.0]])), np.array([KINDS.index("hotel")]))
    assert lodgings_at_points(stock, hotel)[0].tolist() == [0]


def enrolled(found):
    return found.schools[PRIMARY].enrolled


def test_schools_fill_by_size_and_distance():
    shapes, uses = [square(0), square(100), square(1100)], ["apartments", "school", "school"]
    pupils = [50, 0, 0]
    pulls = np.array([0, 400 * np.exp(-0.1), 4000 * np.exp(-1.1)])
    found = capacity(shapes, uses, [5, 1, 10], pupils, pupils)
    assert enrolled(found) == pytest.approx(50 * pulls / pulls.sum())
    assert enrolled(capacity(shapes, uses, [5, 1, 10], pupils, pupils, True)) == pytest.approx([0, 50, 0])


@pytest.mark.parametrize(
    ("children", "far", "expected"), [(800, 1100, [80, 720]), (2000, 1100, [80, 800]), (800, 2e4, [80, 0])]
)
def test_a_full_school_sends_pupils_on_but_not_beyond_reach(children, far, expected):
    pupils = [children, 0, 0]
    found = capacity(
        [square(0), square(100), square(far)], ["apartments", "school", "school"], [5, 1, 10], pupils, pupils
    )
    assert enrolled(found)[1:] == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(6))
def test_counted_jobs_are_kept_and_no_school_overflows(seed):
    rng = np.random.default_rng(seed)
    uses = rng.choice(["apartments", "house", "office", "school", "garage", "retail", ""], 400)
    pupils = rng.gamma(1, 10 * 4**seed / 16, 400) * np.isin(uses, ["apartments", "house"])
    areas = [shapely.box(x - 15, y - 15, x + 105, y + 105) for x in range(0, 600, 120) for y in range(0, 600, 120)]
    jobs = rng.gamma(0.5, 100 * 3**seed, 25)
    found = district(uses, rng.integers(1, 6, 400), residents=5 * pupils, pupils=pupils, jobs=counts(areas, jobs))
    assert found.jobs.sum() == pytest.approx(jobs.sum()) and found.jobs.min() >= 0
    places, at_school = found.premises.stock.floor_area * (uses == "school") / 5, enrolled(found)
    assert (at_school <= places + 1e-6).all() and at_school.sum() == pytest.approx(min(pupils.sum(), places.sum()))
