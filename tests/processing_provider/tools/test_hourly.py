"""`allocate` and `hourly` on a village small enough to work out by hand, and on seeded random towns."""

import numpy as np
import pandas as pd
import pytest
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsDateTimeRange,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingException,
    QgsVectorLayerTemporalContext,
)
from qgis.PyQt.QtCore import QDateTime
from support import box, frame, memory_layer, open_layer, point, run_tool

from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.processing_provider.topics.day import reading as day_inputs
from inhabit.ui.clock import NOMINAL_DAY

HOURS, CLOCK = list(HOUR_NAMES), np.arange(24)
WORK = ((CLOCK >= 8) & (CLOCK < 18)) * 1.0
HOME, SOCIAL = 1 - WORK / 2, ((CLOCK >= 12) & (CLOCK < 22)) * 1.0
# Footprints are 100 m². The first four stand in the west cell and the rest in the east one.
VILLAGE = {
    "use": ["apartments", "apartments", "office", "retail", "office", "office", "apartments", "school"],
    "floors": [1, 3, 2, 1, 1, 3, 1, 3],
    "residents": [200, 600, 0, 0, 0, 0, 300, 0],
}
ROOMY = [10 * floors for floors in VILLAGE["floors"]]
HOMES, SHOP, SCHOOL = [0, 1, 6], 3, 7
WEST, EAST = 40 * HOME + 20 * WORK + 10 * SOCIAL, 20 * HOME + 50 * WORK
AGES = ["0-5", 0, "6-11", 10, "12-17", 0, "18-59", 70, "60+", 20]
ADULTS = ["0-17", 0, "18-59", 100, "60+", 0]
CELLS = [box(0, 0, 200, 200), box(200, 0, 200, 200)]


def buildings(**changes):
    return memory_layer("buildings", [box(20 + 50 * i, 90) for i in range(8)], VILLAGE | changes)


def grid(days=(WEST, EAST), cells=CELLS):
    return memory_layer("grid", cells, dict(zip(HOURS, np.array(days).T, strict=True)))


def village(tool="allocate", zone_fields=None, **changes):
    curves = memory_layer("curves", None, {"hour": CLOCK, "home": HOME, "work": WORK, "social": SOCIAL})
    zones = memory_layer("zones", CELLS, {"pop": [800, 300]} | (zone_fields or {}))
    given = {"BUILDINGS": buildings(), "ZONES": zones, "ACTIVITY": grid(), "AGE_SHARES": AGES}
    given |= {"USE_FIELDS": ["use"], "FLOORS_FIELD": "floors"}
    given |= {"PATTERNS": curves} if tool == "allocate" else {"POPULATION_FIELD": "pop", "METHOD": 2}
    return run_tool(tool, **given | changes)


def people(outcome, prefix=""):
    return outcome.frame()[[prefix + name for name in HOURS]].to_numpy()


def without_grid(**changes):
    return village(ACTIVITY=None, PATTERNS=None, **changes)


def test_eq_4_and_7_to_14_as_published():
    """At 14:00 the signal is 50 + 60 for 770 adults: 7 each. West is 20 home, 20 work, 10 social; east 10 and 50."""
    result = village(PRESET=1, SPLIT_ACTIVITY=True, SPLIT_AGES=True).frame()
    assert result.c5_h14.tolist() == pytest.approx([35, 105, 140, 70, 50, 150, 70, 150])
    assert result.c6_h14.tolist() == pytest.approx([40, 120, 0, 0, 0, 0, 60, 0])
    assert result.c2_h14.tolist() == pytest.approx([0, 0, 0, 0, 0, 0, 0, 110])
    assert result.h14.tolist() == pytest.approx([75, 225, 140, 70, 50, 150, 130, 260])
    assert [result[f"{name}_h14"].sum() for name in ("home", "work", "social")] == pytest.approx([430, 600, 70])
    assert pytest.approx(np.tile(VILLAGE["residents"], (8, 1))) == result[HOURS[:8]].to_numpy().T
    assert result.peak_hour[[0, 2]].tolist() == [0, 8]


def test_eq_15_and_16():
    expected = [*(500 * np.array([1, 3, 2, 1]) / 7), *(600 * np.array([1, 3, 1, 3]) / 8)]
    assert people(village(PRESET=1, ALLOCATION=2))[:, 14] == pytest.approx(expected)


def test_the_ablation_shares_adults_by_floor_area():
    adults = [*(350 * np.array([1, 3, 2, 1]) / 7), *(420 * np.array([1, 3, 1, 3]) / 8)]
    assert people(village(PRESET=1, ALLOCATION=1, SPLIT_AGES=True), "c5_")[:, 14] == pytest.approx(adults)


def test_the_total_follows_a_count_of_people_and_holds_everyone_once():
    day = people(village(SIGNAL=1))
    assert day[:, [3, 14]].sum(axis=0) == pytest.approx([1100, 1100 * 110 / 60])
    assert day[:4, 14].sum() == pytest.approx(1100 * 50 / 60)
    assert people(village(SIGNAL=2)).sum(axis=0) == pytest.approx(1100)


def test_hourly_totals_hold_even_below_the_minors_and_older_people():
    totals = [1100] * 8 + [2000] * 15 + [165]
    outcome = village(
        "hourly", {"age_75up": [80, 30]}, HOURLY_TOTALS=", ".join(map(str, totals)), GROUP_FIELDS=["age_75up"]
    )
    assert people(outcome).sum(axis=0) == pytest.approx(totals)
    assert outcome.frame().g1_h23.sum() == pytest.approx(55, rel=0.01)
    with pytest.raises(QgsProcessingException, match="24 numbers"):
        village(HOURLY_TOTALS="1 100, 1 200")


def test_a_cell_half_beyond_the_zones_brings_half():
    day = people(village(PRESET=1, ALLOCATION=2, ACTIVITY=grid(cells=[CELLS[0], box(200, 0, 400, 200)])))
    assert day[4:, 14].sum() == pytest.approx(1100 * 30 / 80)


def test_buildings_beyond_the_grid_still_have_a_day():
    outcome = village(SIGNAL=2, BUILDINGS=buildings(floors=ROOMY), ACTIVITY=grid([WEST], CELLS[:1]))
    day = people(outcome)
    assert "300 residents lie outside the activity grid" in outcome.warnings
    assert (
        day.sum(axis=0) == pytest.approx(1100)
        and day[4, 14] > 0
        and day[6, 14] < day[6, 3] == pytest.approx(300, rel=0.01)
    )


def test_only_a_home_without_an_estimate_is_null_all_day():
    outcome = village(SIGNAL=2, BUILDINGS=buildings(residents=[200, None, None, 0, 0, 0, 300, 0]))
    day = people(outcome)
    assert np.isnan(day[1]).all() and day[2, 14] > 0 and "no value" in outcome.warnings
    assert np.nansum(day, axis=0) == pytest.approx(500)


@pytest.mark.parametrize("activity", [True, False])
def test_a_census_of_the_inhabited_cells_only_gives_the_offices_their_day(activity):
    """The east cell holds workplaces alone. Leaving it out of the census is the same as listing it with 0."""
    layer = buildings(floors=ROOMY, use=[*VILLAGE["use"][:6], "office", "school"])
    given = {"BUILDINGS": layer, "ACTIVITY": grid() if activity else None, "SIGNAL": 1}
    sparse, whole = (
        people(village("hourly", **given, ZONES=memory_layer("zones", CELLS[: len(pop)], {"pop": pop})))
        for pop in ([800], [800, 0])
    )
    assert sparse[4:, 14].min() > 10 and sparse[4:, 14] == pytest.approx(whole[4:, 14], rel=0.15)


@pytest.mark.parametrize("activity", [True, False])
def test_guests_are_part_of_a_stated_total(activity):
    totals = [1500] * 8 + [2000] * 16
    given = {"BUILDINGS": buildings(**GUESTS), "BEDS_FIELD": "beds", "ACTIVITY": grid() if activity else None}
    day = people(village(**given, HOURLY_TOTALS=str(totals)))
    assert day.sum(axis=0) == pytest.approx(totals) and day[4, 3] >= 40


def test_an_estimate_of_the_homes_only_still_fills_the_offices():
    homes_only = buildings(residents=[count or None for count in VILLAGE["residents"]])
    assert people(village(BUILDINGS=homes_only)) == pytest.approx(people(village()))


@pytest.mark.parametrize("activity", [True, False])
@pytest.mark.parametrize("name", [None, "commercial", "retail"])
def test_the_mall_closes_at_18(name, activity):
    tenant = memory_layer("poi", [point(175, 95)], {"amenity": ["clinic"]})
    layer = buildings(floors=ROOMY, hours=[None] * 3 + ["10:00-18:00"] + [None] * 4)
    given = {"BUILDINGS": layer, "POI": tenant, "POI_FIELDS": ["amenity"], "SIGNAL": 2}
    given["ACTIVITY"] = grid() if activity else None
    change = {"OPENING_FIELD": "hours"} if name is None else {"OPENING_HOURS": [name, "10:00-18:00"]}
    usual, day = people(village(**given)), people(village(**given, **change))
    assert usual[SHOP, 18] > 0 and day[SHOP, 17] > 0 and not day[SHOP, 18:].any() and not day[SHOP, :10].any()
    assert day.sum(axis=0) == pytest.approx(1100)


def test_bad_opening_hours_are_named():
    with pytest.raises(QgsProcessingException, match="'shop' the hours 'mornings'"):
        village(OPENING_HOURS=["shop", "mornings"])
    assert "ask us" in village(BUILDINGS=buildings(opening_hours=["ask us"] + [None] * 7)).warnings


def test_as_published_minors_go_to_the_nearest_school_of_their_level():
    levels = ["primary school", "university", "primary school", "senior high school", "kindergarten"]
    schools = memory_layer("schools", [point(25 + 50 * i, 95) for i in (2, 3, 7, 4, 5)], {"level": levels})
    ages = ["0-2", 0, "3-5", 10, "6-11", 10, "12-14", 10, "15-17", 10, "18+", 60]
    outcome = village(SCHOOLS=schools, SCHOOL_FIELD="level", AGE_SHARES=ages, SPLIT_AGES=True, PRESET=1)
    result = outcome.frame()
    assert result.c2_h10.tolist() == pytest.approx([0, 0, 80, 0, 0, 0, 0, 30])
    assert [result.c4_h08[4], result.c1_h16[5], result.c1_h17[5]] == pytest.approx([110, 55, 0])
    assert result.c3_h10[HOMES].sum() == pytest.approx(110) and "No school was found for ages 12-14" in outcome.warnings


def test_a_school_without_a_level_takes_that_of_its_building():
    layer = buildings(use=[*VILLAGE["use"][:2], "kindergarten", *VILLAGE["use"][3:]])
    schools = memory_layer("schools", [point(125, 95), point(375, 95)])
    assert village(BUILDINGS=layer, SCHOOLS=schools, PRESET=1).frame().pupils_h10[SCHOOL] == pytest.approx(110)


def test_schools_and_offices_are_shut_on_a_sunday():
    assert not people(village(DAY_TYPE=3))[[2, 4, 5, SCHOOL]].any()


def test_ages_on_the_zones_override_the_table_and_a_gap_is_stated():
    fields = {"age_0_17": [0, None], "age_18_59": [400, 1], "age_60up": [400, 1]}
    outcome = village(zone_fields=fields, AGE_FIELDS=list(fields), SPLIT_AGES=True)
    assert outcome.frame().older[HOMES].tolist() == pytest.approx([100, 300, 60])
    assert "The ages of 300 residents are not local counts" in outcome.log


def test_care_home_residents_stay_in_and_the_age_totals_hold():
    result = village(BUILDINGS=buildings(use=["nursing_home", *VILLAGE["use"][1:]]), SPLIT_AGES=True, SIGNAL=2).frame()
    assert result.c6_h14[0] == pytest.approx(200, rel=0.01) and result.c6_h14.sum() == pytest.approx(220, rel=0.01)


def test_every_group_with_ages_has_a_day():
    fields = {"age_75up": [400, 30], "age_6_11": [8, 3], "no_car": [100, 50], "kids": [4, None], "age_18_24": [40, 15]}
    layer = buildings(floors=ROOMY, use=[*VILLAGE["use"][:5], "hospital", *VILLAGE["use"][6:]])
    given = {"BUILDINGS": layer, "GROUP_FIELDS": list(fields), "GROUP_AGES": ["kids", "6-11"], "ACTIVITY": None}
    outcome = village("hourly", fields, **given, SIGNAL=2)
    result = outcome.frame()
    # A quarter of those over 75 are out at 11:00, and they are most of the hospital's 20 patients.
    assert (result.g1_h11 / result.g_age_75up)[HOMES].tolist() == pytest.approx([0.82] * 3, abs=0.08)
    assert result.g1_h11[SHOP] > 5 and 10 < result.g1_h03[5] < 20
    assert [result.g2_h11[SCHOOL], result.g2_h03[SCHOOL]] == pytest.approx([11, 0])
    assert result.g5_h11[2] > 1 and result.g5_h11[HOMES].sum() < 0.7 * 55
    assert np.isnan(result.g4_h14[6]) and "g3_h14" not in result and "'no_car' is counted at home" in outcome.warnings
    assert (people(outcome, "g1_") <= people(outcome) + 1e-6).all()


def test_a_default_share_never_passes_for_a_count():
    outcome = village("hourly", SPLIT_AGES=True)
    fields = outcome["OUTPUT"].fields()
    assert "not local counts" in outcome.log and not any(name.startswith("g") for name in fields.names())
    assert "assumed share" in fields.field("c6_h14").alias()


GUESTS = {
    "use": ["apartments", "nursing_home", "hotel", "hospital", "hotel", "office", "apartments", "school"],
    "floors": [1, 3, 11, 3, 1, 3, 1, 3],
    "beds": [None, 1000, None, None, 40, None, None, None],
}


@pytest.mark.parametrize("tool", ["residents", "hourly"])
def test_guests_are_present_but_not_resident(tool):
    result = village(tool, BUILDINGS=buildings(**GUESTS), BEDS_FIELD="beds", BED_OCCUPANCY=0.75).frame()
    assert result.residents.sum() == pytest.approx(1100) and result.present[1] == 750
    assert (result.present - result.residents)[[0, 2, 3, 4, 5]].tolist() == pytest.approx(
        [0, 1100 / 55, 300 / 150, 30, 0]
    )


def test_guests_are_in_the_hours_unless_left_out():
    given = {"BUILDINGS": buildings(**GUESTS), "BEDS_FIELD": "beds", "SPLIT_ACTIVITY": True}
    left_out, added = village(**given, ADD_GUESTS=False), village(**given)
    result, guests = added.frame(), added.frame().present.sum() - 1100
    assert f"leave out {guests:.0f} hotel guests and patients" in left_out.log
    assert people(left_out)[:, 3].sum() == pytest.approx(1100)
    assert people(added)[:, 3].sum() == pytest.approx(1100 + guests, rel=0.01)
    assert result.home_h03[4] == pytest.approx(40) and result.home_h14[4] < 20 and (result.work_h03[1:5] > 0).all()
    assert result.home_h14[3] == pytest.approx(result.present[3])


def test_a_day_from_jobs_by_hand():
    """The east area is half outside, and brings 500 of its 1,000 jobs. Half of its adults work, as in the west."""
    jobs = memory_layer("jobs", [CELLS[0], box(200, 0, 400, 200)], {"jobs": [300, 1000], "employed": [400, 400]})
    given = {"JOBS": jobs, "JOBS_FIELD": "jobs", "EMPLOYED_FIELD": "employed", "ATTENDANCE": 0.6, "OUTING_SHARE": 0}
    outcome = without_grid(**given, BUILDINGS=buildings(floors=ROOMY), AGE_SHARES=ADULTS, SPLIT_ACTIVITY=True)
    result = outcome.frame()
    assert [result.work_h11[:4].sum(), result.work_h11[4:].sum()] == pytest.approx([180, 300], rel=0.01)
    # Of the employed, 60% are at work and 2% study. Of the others, 6% study.
    assert result.home_h11[HOMES].tolist() == pytest.approx(0.663 * np.array([200, 600, 300]), rel=0.01)
    assert "800 jobs and 550 employed" in outcome.log and "rest on assumptions" in outcome.log


@pytest.mark.parametrize(
    ("day_type", "hour", "per_job"), [(1, 14, 0.644), (1, 20, 0.278), (2, 14, 0.404), (3, 14, 0.282)]
)
def test_a_centre_gains_people_by_its_jobs_beyond_its_own_workers(day_type, hour, per_job):
    """1,825 jobs for 825 employed residents. Their students go elsewhere."""
    layer = buildings(
        floors=[10, 30, 40, 2, 2, 2, 10, 2], use=[*VILLAGE["use"][:4], "restaurant", "bar", "house", "shop"]
    )
    layer.dataProvider().changeGeometryValues({4: QgsGeometry.fromWkt(box(120, 110, 75, 80).wkt)})
    jobs = memory_layer("jobs", [box(0, 0, 400, 200)], {"jobs": [1825]})
    day = people(without_grid(BUILDINGS=layer, JOBS=jobs, JOBS_FIELD="jobs", AGE_SHARES=ADULTS, DAY_TYPE=day_type))
    assert day[:, 3].sum() == pytest.approx(1100) and day[:, hour].sum() == pytest.approx(1100 + 1000 * per_job, abs=30)


def test_a_suburb_empties_by_day():
    day = people(without_grid(BUILDINGS=buildings(use=["house"] * 8)))
    assert day[:, 3].sum() == pytest.approx(1100) and 0.35 < day[:, 11].sum() / 1100 < 0.6


def test_the_weekend_comes_from_the_same_run(tmp_path):
    files = {name: tmp_path / f"{name}.gpkg" for name in ("OUTPUT", "SATURDAY", "SUNDAY")}
    week = without_grid(**files)
    for day_type, name in enumerate(files, 1):
        assert week.frame(name)[HOURS].to_numpy() == pytest.approx(people(without_grid(DAY_TYPE=day_type)))
    layers = [open_layer(week[name]) for name in files]
    for layer in layers:
        layer.loadDefaultMetadata()
    assert [layer.metadata().keywords("inhabit:days") for layer in layers] == [["workday"], ["saturday"], ["sunday"]]
    assert layers[2].metadata().title() == "People on a Sunday"


def test_a_workday_grid_does_not_fill_the_offices_on_sunday():
    outcome = village(SUNDAY="TEMPORARY_OUTPUT", BUILDINGS=buildings(floors=ROOMY))
    workday, sunday = outcome.frame(), outcome.frame("SUNDAY")
    assert sunday.h14[5] < 0.1 * workday.h14[5] and not sunday.pupils_h10.any() and workday.pupils_h10[SCHOOL] > 100


def test_the_zones_get_their_hours():
    outcome = village("hourly", ZONE_OUTPUT="TEMPORARY_OUTPUT", SPLIT_ACTIVITY=True)
    result, zones = outcome.frame(), outcome.frame("ZONE_OUTPUT")
    for name in ("h03", "h14", "work_h14"):
        assert zones[name].tolist() == pytest.approx([result[name][:4].sum(), result[name][4:].sum()])


def test_the_dialog_is_short_and_hides_nothing_from_scripts():
    tools = [QgsApplication.processingRegistry().algorithmById(f"inhabit:{name}") for name in ("hourly", "allocate")]
    flags, definitions = Qgis.ProcessingParameterFlag, tools[0].parameterDefinitions()
    shown = [definition for definition in definitions if not definition.flags() & flags.Hidden]
    first = {definition.name() for definition in shown if not definition.flags() & flags.Advanced}
    assert len(shown) <= 40 and first >= {"FLOORS_FIELD", "USE_FIELDS", "DAY_TYPE", "KNOWN"}
    names = [{definition.name() for definition in tool.parameterDefinitions()} for tool in tools]
    assert names[1] - names[0] == {"RESIDENTS_FIELD"}


def test_a_job_area_that_lies_mostly_outside_is_a_weak_guide():
    jobs = memory_layer("region", [box(0, 0, 4000, 2000)], {"jobs": [50_000]})
    outcome = without_grid(JOBS=jobs, JOBS_FIELD="jobs")
    assert "500 of the 50,000 jobs" in outcome.log and "lie mostly outside" in outcome.warnings


def test_jobs_at_a_point_are_in_its_building():
    jobs = memory_layer("jobs", [point(125, 95), point(5000, 95)], {"jobs": [385, 9000]})
    given = {"JOBS": jobs, "JOBS_FIELD": "jobs", "ATTENDANCE": 0.75, "OUTING_SHARE": 0}
    day = people(without_grid(**given, BUILDINGS=buildings(floors=[1, 3, 40, 1, 1, 3, 1, 3])))
    assert day[2, 10] == pytest.approx(385 * 0.75, rel=0.01)


def test_without_jobs_floor_area_gives_them():
    outcome = without_grid(AREA_PER_WORKER=10, OUTING_SHARE=0, ATTENDANCE=0.75)
    assert people(outcome)[[2, 4, 5], 10] == pytest.approx(0.75 * np.array([20, 10, 30]))
    assert "10 m² per office worker" in outcome.log


def test_a_missing_function_or_school_is_said_plainly():
    outcome = village(BUILDINGS=buildings(use=["apartments"] * 8), SIGNAL=2)
    assert all(text in outcome.warnings for text in ("No building is an office", "No building is a shop", "no school"))
    assert people(outcome).sum(axis=0) == pytest.approx(1100)


def test_curves_in_the_first_saved_format_are_read(tmp_path):
    """Any scale, row order and case, with other columns and a blank last row."""
    rows = [f"{hour},x,{50 * HOME[hour]},{WORK[hour]},{SOCIAL[hour]}" for hour in CLOCK[::-1]]
    (path := tmp_path / "curves.csv").write_text("\n".join(["Hour,note,home,work,social", *rows, ",,,,"]))
    assert people(village(PATTERNS=path)) == pytest.approx(people(village()))
    written = village("hourly", SAVED_PATTERNS=path, PATTERNS=tmp_path / "again.csv")["PATTERNS"]
    assert pd.read_csv(written).to_dict("list") == {
        "hour": [*CLOCK],
        "home": [*HOME],
        "work": [*WORK],
        "social": [*SOCIAL],
    }


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hour": CLOCK + 1}, "each hour from 0 to 23"),
        ({"work": -WORK}, "field 'work', feature 9"),
        ({}, "zero all day"),
    ],
)
def test_broken_curves_are_refused(change, message):
    columns = {"hour": CLOCK} | dict.fromkeys(("home", "work", "social"), [0.0] * 24) | change
    with pytest.raises(QgsProcessingException, match=message):
        village(PATTERNS=memory_layer("curves", None, columns))


def test_the_time_series_shows_one_hour_at_a_time(tmp_path):
    outcome = village(TIMESERIES=tmp_path / "series.gpkg")
    series, context = open_layer(outcome["TIMESERIES"]), QgsVectorLayerTemporalContext()
    assert frame(series).people.to_numpy() == pytest.approx(people(outcome).T.ravel())
    series.loadDefaultStyle()  # as the desktop does when a file is added
    context.setLayer(series)
    start = QDateTime(*NOMINAL_DAY, 14, 0)
    shown = series.temporalProperties().createFilterString(
        context, QgsDateTimeRange(start, start.addSecs(3600), True, False)
    )
    assert [row["hour"] for row in series.getFeatures(QgsFeatureRequest().setFilterExpression(shown))] == [14] * 8


def test_too_long_a_time_series_is_refused_before_reading(monkeypatch):
    monkeypatch.setattr(day_inputs, "MAX_TIMESERIES_ROWS", 100)
    with pytest.raises(QgsProcessingException, match="Rows in the time series: 192"):
        village(TIMESERIES="TEMPORARY_OUTPUT")


@pytest.mark.parametrize("seed", range(24))
def test_people_are_kept_and_nobody_is_in_a_closed_building(seed):
    """Random towns with missing types, empty and missing cells, buildings without an estimate, and points."""
    rng, count = np.random.default_rng(seed), 40
    kinds = rng.permutation(["house", "office", "retail", "school", "garage", "nursing_home", "hotel", None])
    use = rng.choice(kinds[: rng.integers(1, 9)], count)
    residents = rng.gamma(1, 30, count) * (rng.random(count) < 0.5)
    residents[[0, 1]] = 50, np.nan
    closes = (residents == 0) & np.isin(use, ["office", "retail", "school", "hotel"]) & (rng.random(count) < 0.7)
    xy = rng.permutation([(x, y) for x in range(10, 600, 40) for y in range(10, 400, 40)])[:count]
    columns = {"use": use, "floors": rng.integers(1, 9, count), "residents": residents, "m2": [400] * count}
    columns["hours"] = ["09:00-15:00" if shut else None for shut in closes]
    shapes = [point(x, y) if seed % 5 == 0 else box(x, y, 25, 25) for x, y in xy]
    cells = [box(x, y, 200, 200) for x in (0, 200, 400, 600) for y in (0, 200)][seed % 2 :]
    days = rng.gamma(1, 50, (len(cells), 3)) @ [HOME, WORK, SOCIAL] * (rng.random((len(cells), 1)) < 0.7)
    days[1] += HOME
    outcome = run_tool(
        "allocate",
        BUILDINGS=memory_layer("buildings", shapes, columns),
        ACTIVITY=grid(days, cells) if seed % 3 else None,
        USE_FIELDS=["use"],
        FLOORS_FIELD="floors",
        AREA_FIELD="m2",
        OPENING_FIELD="hours",
        SIGNAL=2,
        PRESET=int(seed % 8 == 7),
        DAY_TYPE=seed // 6,
        SPLIT_ACTIVITY=True,
        SPLIT_AGES=True,
        ADD_GUESTS=False,
    )
    result = outcome.frame().fillna(0)
    day = result[HOURS].to_numpy()
    assert day.sum(axis=0) == pytest.approx(np.nansum(residents)) and day.min() >= 0
    assert result.home_h03.to_numpy() == pytest.approx(result.residents.to_numpy(), rel=0.2)
    assert not day[closes][:, (CLOCK < 9) | (CLOCK >= 15)].any()
    for parts in (("home", "work", "social"), [f"c{group}" for group in range(7)]):
        split = np.array([result[[f"{part}_{name}" for name in HOURS]] for part in parts])
        assert split.min() >= 0 and split.sum(axis=0) == pytest.approx(day, abs=1e-4)


def test_evening_outings_do_not_fill_the_offices():
    offices = without_grid(SPLIT_ACTIVITY=True).frame().query("use == 'office'")
    assert offices.social_h20.sum() < 0.5 < offices.social_h14.sum() < 10


def test_school_hours_and_mostly_guessed_jobs_are_stated():
    jobs = memory_layer("jobs", CELLS, {"jobs": [5, None]})
    outcome = without_grid(JOBS=jobs, JOBS_FIELD="jobs", SCHOOL_HOURS=["senior_high", "08:00-15:00"])
    assert "the last pupils leave by 16:00" in outcome.log
    assert "4 buildings lie in no area with a job count" in outcome.warnings


def test_a_district_total_among_the_job_areas_counts_once():
    jobs = memory_layer("jobs", [*CELLS, box(0, 0, 400, 200)], {"jobs": [100, 300, 400], "employed": [200, 90, 290]})
    outcome = without_grid(JOBS=jobs, JOBS_FIELD="jobs", EMPLOYED_FIELD="employed")
    assert "The area has 400 jobs and 290 employed residents" in outcome.log
    assert "the total of those inside them were left out (features 3)" in outcome.warnings


def test_a_vast_untyped_roof_is_no_office_park():
    def at_noon(side):
        columns = {"use": ["apartments", None], "floors": [50, 1], "residents": [1000, 0]}
        site = memory_layer("site", [box(0, 0, 100, 100), box(200, 0, side, side)], columns)
        return run_tool("allocate", BUILDINGS=site, USE_FIELDS=["use"], FLOORS_FIELD="floors").frame().h12[1]

    assert at_noon(500) < 1.05 * at_noon(100)


def test_a_centre_without_types_still_fills_and_a_village_without_them_does_not():
    def noon_over_night(side, floors):
        shapes = [box(x, y, side, side) for x in range(0, 1000, 70) for y in range(0, 1000, 70)]
        layer = memory_layer("bare", shapes, {"floors": [floors] * 225, "residents": [20] * 225})
        day = people(run_tool("allocate", BUILDINGS=layer, AGE_SHARES=ADULTS)).sum(axis=0)
        return day[12] / day[3]

    assert noon_over_night(50, 6) > 3 and noon_over_night(25, 2) == pytest.approx(1)
