import numpy as np
import pytest
from qgis.core import QgsProcessingException
from support import box, memory_layer, run_tool

from inhabit.algorithms.demography.group_names import name_groups

HALVES = [box(-5, -5, 40, 20), box(35, -5, 40, 20)]


def estimate(zone_columns=None, shapes=HALVES, own=None, **parameters):
    """Residents are 10 and 30 in the west, 15 and 45 in the east."""
    columns = {"use": ["apartments"] * 4, "floors": [2, 6, 2, 6], **(own or {})}
    given = {
        "BUILDINGS": memory_layer("homes", [box(20 * i, 0) for i in range(4)], columns),
        "ZONES": memory_layer("zones", shapes, {"pop": [40, 60], **(zone_columns or {})}),
        "POPULATION_FIELD": "pop",
        "USE_FIELDS": ["use"],
        "FLOORS_FIELD": "floors",
        "METHOD": 2,
    }
    return run_tool("residents", **given | parameters)


def test_zone_counts_follow_the_residents_and_missing_is_not_zero():
    outcome = estimate({"Age 75+": [4, 12], "no_car": [-1, 8]}, GROUP_FIELDS=["Age 75+", "no_car"])
    assert outcome.frame().g_age_75.tolist() == pytest.approx([1, 3, 3, 9])
    assert outcome.frame().g_no_car.tolist() == pytest.approx([np.nan, np.nan, 2, 6], nan_ok=True)
    assert "no count for buildings with 40 residents" in outcome.warnings


def test_a_repeated_zone_counts_once_and_an_empty_one_is_reported():
    shapes = [*HALVES, HALVES[1], box(100, 0)]
    outcome = estimate({"pop": [40, 60, 60, 9], "old": [4, 12, 12, 7]}, shapes, GROUP_FIELDS=["old"])
    assert outcome.frame().g_old.sum() == pytest.approx(16)
    assert "7 are unplaced" in outcome.warnings


def test_more_of_a_group_than_residents_is_kept_and_said():
    outcome = estimate({"cars": [50, 6]}, GROUP_FIELDS=["cars"])
    assert outcome.frame().g_cars.sum() == pytest.approx(56)
    assert "more members than there are residents in these areas (1): 1." in outcome.warnings


@pytest.mark.parametrize(("old", "care_share"), [(2, 8), (20, 2)])
def test_the_old_are_weighted_to_care_homes_but_never_beyond_their_residents(old, care_share):
    uses = {"use": ["nursing_home", *["apartments"] * 3]}
    table = estimate({"75+": [old, 6], "no_car": [4, 6]}, own=uses, GROUP_FIELDS=["75+", "no_car"]).frame()
    share = table.g_75 / table.residents
    assert table.g_75[:2].sum() == pytest.approx(old)
    assert share[0] / share[1] == pytest.approx(care_share)
    assert share.max() <= 1
    assert (table.g_no_car / table.residents).tolist() == pytest.approx([0.1] * 4)


def test_areas_with_other_boundaries():
    # The first is inside; half of the second's ground and a fifth of its people are; the third is far away.
    shapes = [box(-5, -5, 60, 20), box(55, -5, 40, 20), box(900, 0)]
    areas = memory_layer("postal", shapes, {"a": [5, 30, 9], "b": [6, 10, 9], "all": [50, 225, 99]})
    given = {"GROUP_AREAS": areas, "GROUP_AREA_FIELDS": ["a", "b"], "GROUP_SUM": "old"}
    by_area, by_people = estimate(**given), estimate(**given, GROUP_BASE_FIELD="all")
    assert by_area.frame().g_old.tolist() == pytest.approx([2, 6, 3, 20])
    assert "by share of area" in by_area.warnings
    assert by_people.frame().g_old.tolist() == pytest.approx([2, 6, 3, 8])
    assert "by share of area" not in by_people.warnings


def test_cells_smaller_than_the_buildings_keep_their_totals():
    cells = memory_layer("cells", [box(0, 0, 7), box(7, 0, 7)], {"old": [2, 1]})
    table = estimate(GROUP_AREAS=cells, GROUP_AREA_FIELDS=["old"]).frame()
    assert table.g_old.tolist() == pytest.approx([3, np.nan, np.nan, np.nan], nan_ok=True)


def test_names_are_short_and_distinct():
    labels = ["population_75_79", "population_80_84", "POPULATION", "老年人口", "old", "2", "无车"]
    fields = [name.field for name in name_groups(labels, taken=["G_OLD"])]
    assert fields == ["g_populati", "g_popula_2", "g_popula_3", "g_4", "g_old_2", "g_2", "g_7"]


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson"])
def test_a_later_tool_finds_the_groups(tmp_path, ending):
    saved = estimate({"aged_75_and_over": [4, 12]}, GROUP_FIELDS=["aged_75_and_over"], OUTPUT=tmp_path / f"r.{ending}")
    table = run_tool(
        "peoplewithin", BUILDINGS=saved["OUTPUT"], AREAS=memory_layer("flood", [box(15, -5, 40, 20)])
    ).frame()
    assert table.g_aged_75[0] == pytest.approx(6)


def test_a_second_run_replaces_our_groups_and_keeps_the_users_field():
    first = estimate({"old": [4, 12], "young": [1, 1]}, own={"g_old": [7] * 4}, GROUP_FIELDS=["old", "young"])
    table = estimate({"old": [8, 12]}, BUILDINGS=first["OUTPUT"], GROUP_FIELDS=["old"]).frame()
    assert table.filter(like="g_").sum().to_dict() == pytest.approx({"g_old": 28, "g_old_2": 20})


def test_areas_without_fields_are_refused():
    with pytest.raises(QgsProcessingException, match="Choose the count fields of layer 'postal'"):
        estimate(GROUP_AREAS=memory_layer("postal", HALVES, {"a": [1, 2]}))


@pytest.mark.parametrize("field", ["pct_75up", "75+ (%)", "Share over 75"])
def test_percentages_do_not_pass_for_counts(field):
    with pytest.raises(QgsProcessingException, match="holds shares"):
        estimate({field: [8.5, 13]}, GROUP_FIELDS=[field])
    assert estimate({"shared_flats": [8, 13]}, GROUP_FIELDS=["shared_flats"]).frame().notna().any(axis=None)


def test_fractions_of_one_do_not_pass_for_counts():
    with pytest.raises(QgsProcessingException, match="holds shares"):
        estimate({"old": [0.12, 0.3]}, GROUP_FIELDS=["old"])
