"""The day as a function of a scenario, on seeded random towns."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import shapely

import inhabit
from inhabit.algorithms.buildings.describe import describe
from inhabit.algorithms.buildings.scenario.known import Fact
from inhabit.algorithms.buildings.settings import BuildingSettings
from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.demography.ages import table_shares
from inhabit.algorithms.hourly.day import Scenario, simulate
from inhabit.algorithms.hourly.patterns.curves import assumed_curves
from inhabit.algorithms.hourly.people.cohorts import OLDEST, YOUNGER_OLD
from inhabit.algorithms.hourly.people.time_use import surveyed_routine
from inhabit.algorithms.hourly.places.capacity import PlaceInputs
from inhabit.algorithms.hourly.places.jobs import Counts
from inhabit.algorithms.hourly.prepare import DayInputs, prepare_day
from inhabit.algorithms.hourly.settings import DaySettings, DayType, Habits, Signal
from inhabit.algorithms.hourly.study_area import StudyArea
from inhabit.algorithms.sources.activity.grid import read_activity

USES = ["apartments"] * 5 + ["office", "office", "retail", "school", "restaurant", "hotel", "hospital"]
HOME, OFFICE, SHOP, SCHOOL, HOTEL, COUNT = 0, 5, 7, 8, 10, 48
BASES = ["neither", "jobs", "count of people", "usage index", "jobs and grid"]
EVENING = (np.arange(24) >= 19) & (np.arange(24) < 22)


def town(basis, seed=0, planned=None):
    rng, use = np.random.default_rng(seed), np.resize(USES, COUNT)
    shapes = [shapely.box(x, y, x + 40, y + 30) for x in range(10, 400, 50) for y in range(10, 400, 66)]
    stock = describe(Layer.of("b", shapes, {"use": use, "floors": rng.integers(3, 7, COUNT)}), BuildingSettings())
    residents, guests = rng.uniform(100, 300, COUNT) * (use == "apartments"), 50.0 * np.isin(use, ["hotel", "hospital"])
    cells = [shapely.box(x, y, x + 200, y + 200) for x in (0, 200) for y in (0, 200)]
    days = rng.uniform(50, 150, (4, 3)) * [1, 0.8, 0.4] @ assumed_curves(DayType.WORKDAY)
    grid = Layer.of("cells", cells, dict(zip(HOUR_NAMES, days.T, strict=True)) | {"jobs": rng.uniform(500, 1200, 4)})
    inputs = DayInputs(
        PlaceInputs(jobs=Counts(grid, "jobs") if "jobs" in basis else None),
        read_activity(grid, list(HOUR_NAMES), Journal()) if basis in BASES[2:] else None,
    )
    settings = DaySettings(signal=Signal.USAGE if basis == "usage index" else Signal.PRESENCE)
    study = StudyArea(stock, np.ones(COUNT, dtype=bool), grid)
    return prepare_day(study, np.outer(table_shares([]), residents), guests, settings, inputs, planned=planned)


def fact(role, people, row, hours="", outside=None):
    rows = np.atleast_1d(row)
    return Fact(role, people, rows, np.full(len(rows), 1 / len(rows)), hours, outside, role)


def test_night_and_day_run_from_a_short_script_without_qgis():
    env = os.environ | {"PYTHONPATH": str(Path(inhabit.__file__).parents[1])}
    script = Path(__file__).with_name("night_and_day.py")
    result = json.loads(subprocess.run([sys.executable, script], env=env, capture_output=True, check=True).stdout)
    workday, sunday = np.array(result["WORKDAY"]), np.array(result["SUNDAY"])
    assert not result["qgis"] and workday[:, 3].sum() == pytest.approx(200)
    assert workday[2, 11] > 20 > sunday[2, 11] and workday[0, 11] < sunday[0, 11] < workday[0, 3]


def test_the_surveys_keep_most_older_people_at_home_and_no_more_than_two_in_three_workers_at_work():
    routine = surveyed_routine(DayType.WORKDAY, Habits())
    at_home = (1 - routine.work - routine.study - routine.visit)[[YOUNGER_OLD, OLDEST], 11]
    assert at_home == pytest.approx([0.60, 0.75], abs=0.02) and 0.55 < routine.attendance < 0.66


@pytest.mark.parametrize("basis", BASES)
def test_a_scenario_leaves_nothing_behind(basis):
    prepared = town(basis)
    first = simulate(prepared, Scenario()).people
    simulate(prepared, Scenario(facts=[fact("staff", 900, OFFICE), fact("residents", 0, HOME)], totals=(9000,) * 24))
    simulate(prepared, Scenario(DayType.SUNDAY))
    assert (simulate(prepared, Scenario()).people == first).all()


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("basis", BASES)
def test_people_are_conserved_with_any_mix_of_facts(basis, seed):
    """Only guests and an event's outsiders are added. Every fact is met, and the parts add up."""
    rng, prepared, day_type = np.random.default_rng(seed), town(basis, seed), DayType(seed % 3)
    rows = rng.permutation(COUNT)[:8].reshape(4, 2)
    outside, visitors = rng.choice([0, 0.4, 1]), rng.uniform(0, 200)
    facts = [
        fact("pupils", rng.uniform(0, 150), rows[0], rng.choice(["", "09:00-14:00"])),
        fact("staff", rng.uniform(0, 400), rows[1], rng.choice(["", "24/7"])),
        fact("visitors", visitors, rows[2], "10:00-16:00"),
        fact("event", 600, rows[3], "19:00-22:00", outside),
    ]
    chosen = rng.random(4) < 0.75
    usual = simulate(prepared, Scenario(day_type))
    scenario = Scenario(day_type, [one for one, used in zip(facts, chosen, strict=True) if used])
    day = simulate(prepared, scenario, by_activity=True, by_age=True)
    gained = day.people.sum(axis=0) - usual.people.sum(axis=0) - chosen[3] * outside * 600 * EVENING
    # A larger school keeps pupils who would have left the area.
    assert (gained > -1e-6).all() and (gained <= np.maximum((day.pupils - usual.pupils).sum(axis=0), 0) + 1e-6).all()
    assert min(part.min() for part in (*day.by_activity, *day.by_age)) >= 0
    assert sum(day.by_activity) == pytest.approx(day.people) and sum(day.by_age) == pytest.approx(day.people)
    assert (day.people[rows[2]].sum(axis=0)[10:16] >= visitors * chosen[2] - 1e-9).all()
    assert (day.people[rows[3]].sum(axis=0)[EVENING] >= 600 * chosen[3] - 1e-9).all()


@pytest.mark.parametrize("basis", BASES)
def test_facts_stand_in_for_the_model(basis):
    prepared, facts = town(basis), [fact("pupils", 120, SCHOOL), fact("staff", 500, OFFICE), fact("guests", 80, HOTEL)]
    usual, day = (simulate(prepared, Scenario(facts=given), by_activity=True) for given in ([], facts))
    home, work, _ = day.by_activity
    assert [day.pupils[SCHOOL, 10], work[OFFICE, 10], home[HOTEL, 3]] == pytest.approx([120, 500 * 0.616, 80], rel=0.01)
    assert day.people[[SCHOOL, OFFICE], 3].max() < 5
    assert day.people[:, 3].sum() == pytest.approx(usual.people[:, 3].sum() + 80 - 50)
    assert usual.pupils[:, 10].sum() <= day.pupils[:, 10].sum() <= prepared.members[1:5].sum()


def test_a_school_keeps_its_weekend_unless_its_hours_name_the_day():
    def pupils(hours):
        return simulate(town("neither"), Scenario(DayType.SATURDAY, [fact("pupils", 90, SCHOOL, hours)])).pupils[SCHOOL]

    assert not pupils("08:00-13:00").any() and pupils("Mo-Sa 08:00-13:00")[10] == pytest.approx(90)


def test_an_event_too_large_for_the_area_leaves_half_of_it_at_home():
    prepared = town("neither")
    usual, day = (simulate(prepared, Scenario(facts=f)) for f in ([], [fact("event", 12_000, SHOP, "19:00-22:00")]))
    assert day.people[SHOP, 20] >= 12_000 and day.shortfall[20] > 8000
    assert day.people[HOME, 20] == pytest.approx(usual.people[HOME, 20] / 2, rel=0.05)


@pytest.mark.parametrize("basis", ["neither", "count of people"])
def test_stated_totals_hold_the_facts_or_contradict_them(basis):
    prepared, facts = town(basis), [fact("event", 3000, SHOP, "19:00-22:00", 1)]
    assert simulate(prepared, Scenario(facts=facts, totals=(6000,) * 24)).people.sum(axis=0) == pytest.approx(6000)
    with pytest.raises(InputError, match="At 19:00 the known counts add up to 3,000"):
        simulate(prepared, Scenario(facts=facts, totals=(2000,) * 24))


@pytest.mark.parametrize("basis", BASES[2:])
def test_planned_buildings_keep_their_own_day_under_a_grid(basis):
    planned = np.isin(np.arange(COUNT), [HOME, OFFICE])
    day = simulate(town(basis, planned=planned), Scenario()).people
    assert 0.3 < day[HOME, 11] / day[HOME, 3] < 0.6 and day[OFFICE, 11] > 20 > day[OFFICE, 3]


@pytest.mark.parametrize(("hours", "message"), [("after dark", "has the hours 'after dark'"), ("", "has no hours")])
def test_an_event_needs_readable_hours(hours, message):
    with pytest.raises(InputError, match=f"event {message}"):
        simulate(town("neither"), Scenario(facts=[fact("event", 10, SHOP, hours)]))
