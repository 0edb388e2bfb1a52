"""Known residents and planned buildings, through `residents` and `allocate`. Ten equal houses share 40 people."""

import numpy as np
import pytest
from qgis.core import QgsProcessingException
from support import box, memory_layer, point, run_tool

ZONES = [box(-10, -50, 205, 100), box(195, -50, 300, 100)]


def street(**parameters):
    """Then five more houses in a second zone of 30."""
    houses = memory_layer(
        "houses", [box(20 * i, 0) for i in range(15)], {"building": ["house"] * 15, "floors": [2] * 15}
    )
    zones = memory_layer("zones", ZONES, {"population": [40, 30], "age_75up": [10, 3]})
    given = {"BUILDINGS": houses, "ZONES": zones, "POPULATION_FIELD": "population", "METHOD": 2}
    return run_tool("residents", **given | parameters)


def facts(*rows):
    """Each row is a shape, a number of residents and perhaps a name."""
    shapes, people, names = zip(*((*row, None)[:3] for row in rows), strict=True)
    return memory_layer("facts", shapes, {"role": ["Residents"] * len(rows), "people": people, "name": names})


def estate(*shapes, **columns):
    return memory_layer(
        "estate", shapes, {name: [value] * len(shapes) for name, value in ({"floors": 2} | columns).items()}
    )


def test_a_vacant_house_and_a_counted_one_leave_the_rest_of_their_zone_to_the_others():
    table = street(KNOWN=facts((point(5, 5), 0), (point(25, 18), 16)), GROUP_FIELDS=["age_75up"]).frame()
    assert table.residents.tolist() == pytest.approx([0, 16, *[3] * 8, *[6] * 5])
    assert table.known.tolist() == ["residents"] * 2 + [None] * 13
    assert table.g_age_75up.tolist() == pytest.approx([0, 4, *[0.75] * 8, *[0.6] * 5])
    assert table.res_int[:10].sum() == 40


def test_a_polygon_shares_what_the_facts_inside_it_leave():
    known = facts((box(-5, -5, 60, 20), 19), (box(1, 1, 2, 2), 9))
    assert street(KNOWN=known).frame().residents[:10].tolist() == pytest.approx([9, 5, 5, *[3] * 7])


def test_of_two_facts_the_later_stands_unless_their_names_differ():
    outcome = street(KNOWN=facts((point(5, 5), 9), (point(6, 6), 13)))
    assert outcome.frame().residents[0] == 13
    assert "#1 (residents: 9) contradicts #2 (residents: 13)" in outcome.warnings
    assert street(KNOWN=facts((point(5, 5), 9, "upstairs"), (point(6, 6), 13, "downstairs"))).frame().residents[0] == 22


def test_a_fact_that_hits_nothing_or_exceeds_the_census_is_named():
    outcome = street(KNOWN=facts((point(5, 45), 3, "Lost"), (point(5, 5), 400, "Tower")))
    assert "hit no building and are not used: 1 (Lost (residents: 3))" in outcome.warnings
    assert "Tower (residents: 400) exceeds the census" in outcome.warnings
    assert outcome.frame().residents[:10].tolist() == pytest.approx([40, *[0] * 9])


def test_a_camp_on_open_ground_is_a_place_of_its_own_within_the_census():
    table = street(KNOWN=facts((box(0, 20, 50, 20), 10, "Camp"))).frame()
    assert table.residents.tolist() == pytest.approx([*[3] * 10, *[6] * 5, 10])
    assert table.iloc[-1][["name", "bstatus"]].tolist() == ["Camp", "open ground"]


def test_planned_homes_add_people_and_account_for_those_they_replace():
    outcome = street(PLANNED=estate(box(2, 2), box(0, 30, 20, 10)), ZONE_OUTPUT="TEMPORARY_OUTPUT")
    table = outcome.frame()
    # All 15 houses are similar, and hold 70 people.
    assert table.residents[:15].tolist() == pytest.approx([0, *[4] * 9, *[6] * 5])
    assert table.residents[15:].to_numpy() == pytest.approx(table.res_area[15:] * 70 / (15 * table.res_area[1]))
    assert table.bstatus.tolist() == ["replaced", *[None] * 14, "planned", "planned"]
    assert "Their 4 residents leave" in outcome.log
    assert outcome.frame("ZONE_OUTPUT").allocated.tolist() == pytest.approx([40, 30])


def test_allocate_gives_a_saved_night_the_same_scenario_and_can_do_so_again():
    scenario = {"KNOWN": facts((box(15, -5, 40, 20), 2), (box(0, 20, 50, 8), 10)), "PLANNED": estate(box(100, 30))}
    once = street(**scenario).frame()
    later = run_tool("allocate", BUILDINGS=street()["OUTPUT"], **scenario)
    again = run_tool("allocate", BUILDINGS=later["OUTPUT"], KNOWN=scenario["KNOWN"])
    for table in (later.frame(), again.frame()):
        assert table.residents.tolist() == pytest.approx(once.residents.tolist())
        assert table.bstatus.tolist() == once.bstatus.tolist()


@pytest.mark.parametrize("seed", range(6))
def test_zones_match_the_census_under_any_facts(seed):
    random = np.random.default_rng(seed)
    rows = [
        (box(random.uniform(-5, 280), -5, random.choice([12, 45, 150]), 20), int(random.choice([0, 3, 25, 90])))
        for _ in range(4)
    ]
    table = street(KNOWN=facts(*rows), GROUP_FIELDS=["age_75up"]).frame()
    assert table.groupby("zone_id").residents.sum().tolist() == pytest.approx([40, 30])
    assert table.groupby("zone_id").res_int.sum().tolist() == [40, 30]
    assert table.groupby("zone_id").g_age_75up.sum().tolist() == pytest.approx([10, 3])


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"role": ["teachers"], "people": [3]}, "'teachers' is no role"),
        ({"role": ["staff"], "people": [None]}, "Give the number of people"),
        ({"role": ["staff"], "people": [3], "outside": ["300%"]}, "share from 0 to 1"),
        ({"kind": ["staff"], "people": [3]}, "no field 'role'"),
    ],
)
def test_an_unusable_fact_is_refused_with_its_cause(columns, cause):
    with pytest.raises(QgsProcessingException, match=cause):
        street(KNOWN=memory_layer("facts", [point(5, 5)], columns))


def test_planned_buildings_of_no_known_size_are_refused():
    with pytest.raises(QgsProcessingException, match="how large the planned buildings are"):
        street(PLANNED=memory_layer("estate", [box(0, 30)]))


def test_a_planned_school_keeps_its_use_although_its_register_says_that_it_is_not_built():
    row = street(PLANNED=estate(box(0, 30), building="school", status="under construction")).frame().iloc[-1]
    assert (row.bkind, row.residents) == ("school", 0)


@pytest.mark.parametrize("shape", [box(0, 30, 15, 15), box(0, 25, 200, 200)])
def test_planned_dwellings_count_where_no_existing_home_states_any(shape):
    table = street(PLANNED=memory_layer("estate", [shape], {"dwellings": [30]})).frame()
    assert table.residents[15] == pytest.approx(30 * 70 / 15)
    assert table.res_area[15] <= 30 * 150


@pytest.mark.parametrize(("camp", "total"), [(box(0, 60, 50, 20), 90), (box(170, 20, 20, 20), 70)])
def test_allocate_takes_a_camp_from_the_zone_that_it_lies_in(camp, total):
    known, zones = facts((camp, 20)), memory_layer("zones", ZONES[::-1], {"population": [30, 40]})
    later = run_tool("allocate", BUILDINGS=street()["OUTPUT"], ZONES=zones, KNOWN=known).frame()
    assert later.residents.sum() == pytest.approx(total)
    assert later.residents.tolist() == pytest.approx(street(KNOWN=known).frame().residents.tolist())


def event(hours):
    return memory_layer("facts", [box(0, 20, 50, 20)], {"role": ["event"], "people": [500], "hours": [hours]})


@pytest.mark.parametrize("hours", ["Tu 19:00-22:00", "Fr 20:00-21:00", "20:15-20:45", "Jul 14 19:00-22:00"])
def test_an_event_on_any_weekday_or_date_shows_whole_on_the_workday(hours):
    day = run_tool("allocate", BUILDINGS=street()["OUTPUT"], KNOWN=event(hours)).frame()
    assert day.iloc[-1][["h18", "h20", "h22"]].tolist() == pytest.approx([0, 500, 0])


def test_an_event_on_another_day_is_named():
    given = {"BUILDINGS": street()["OUTPUT"], "KNOWN": event("Su 10:00-12:00")}
    assert "fall on none of the days" in run_tool("allocate", **given).warnings
    assert "fall on none" not in run_tool("allocate", **given, SUNDAY="TEMPORARY_OUTPUT").warnings


def test_a_scenario_keeps_the_day_and_the_inputs_of_the_result_that_it_starts_from(tmp_path):
    jobs, sunday = memory_layer("work", ZONES, {"Jobs": [10, 5]}), tmp_path / "sunday.gpkg"
    first = run_tool("allocate", BUILDINGS=street()["OUTPUT"], JOBS=jobs, SUNDAY=sunday).frame("SUNDAY")
    assert run_tool("allocate", BUILDINGS=sunday, JOBS=jobs).frame().h10.tolist() == pytest.approx(first.h10.tolist())
    with pytest.raises(QgsProcessingException, match=r"this run lacks: .*\(JOBS\)"):
        run_tool("allocate", BUILDINGS=sunday, KNOWN=event("10:00-12:00"))
    without = run_tool("allocate", BUILDINGS=sunday)
    assert "(JOBS)" in without.warnings
    assert run_tool("allocate", BUILDINGS=without["OUTPUT"], KNOWN=event("10:00-12:00")).frame().h10.iloc[-1] == 500
