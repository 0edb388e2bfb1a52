"""Complete layers, extracts and fine grids through the tools. All towns are synthetic, but for the real cities."""

import geopandas as gpd
import numpy as np
import pytest
import shapely
from qgis.core import QgsProcessingException
from support import box, memory_layer, run_tool

BOTH_WAYS = r"STUDY_AREA.*PLACE_ALL"


def blocks(x, y, columns, rows, size=20, step=40):
    return [box(x + step * i + 10, y + step * j + 10, size, size) for i in range(columns) for j in range(rows)]


def squares(columns, rows, side=400):
    return [box(side * i, side * j, side, side) for i in range(columns) for j in range(rows)]


def estimate(homes, zones, people, floors=1, use="flats", tool="residents", area=None, **more):
    columns = {"use": np.broadcast_to(use, len(homes)), "floors": np.broadcast_to(floors, len(homes))}
    return run_tool(
        tool,
        BUILDINGS=memory_layer("buildings", homes, columns),
        ZONES=memory_layer("zones", zones, {"population": people, "old": np.divide(people, 5)}),
        STUDY_AREA=None if area is None else memory_layer("area", [area]),
        **{"USE_FIELDS": ["use"], "FLOORS_FIELD": "floors", "METHOD": 2, "ZONE_OUTPUT": "TEMPORARY_OUTPUT", **more},
    )


def placed(outcome):
    totals = outcome.frame("ZONE_OUTPUT")
    assert (totals.allocated + totals.unplaced).tolist() == pytest.approx(totals.census.tolist())
    assert totals.allocated.sum() == pytest.approx(outcome.frame().residents.sum())
    return totals.allocated.tolist()


TOWN, WILD = blocks(0, 0, 20, 20), box(800, -1000, 4000, 4000)
AROUND = [WILD, box(-4000, -1000, 4000, 4000), box(0, 800, 800, 3000), box(0, -3000, 800, 3000)]
CAMPS = [hut for x, y in ((900, 0), (-300, 0), (0, 900), (0, -300)) for hut in blocks(x, y, 12, 12, 4, 8)]
FARMS = [box(x, y, 12, 12) for x, y in np.random.default_rng(1).uniform(0, 8980, (120, 2))]
# name: buildings, zones, people
COMPLETE = {
    "a camp in a wide zone": (blocks(0, 0, 20, 20, 4, 8), [box(-2000, -2000, 5000, 5000)], [2200]),
    "a packed camp": (blocks(0, 0, 20, 20, 3, 5), [box(-2000, -2000, 5000, 5000)], [3600]),
    "camps around a town": (TOWN + CAMPS, squares(2, 2) + AROUND, [500] * 4 + [900] * 4),
    "crowded flats by a forest": (TOWN + blocks(900, 0, 4, 3, 60, 80), [*squares(2, 2), WILD], [400] * 4 + [1400]),
    "a shanty town by a marsh": (TOWN + blocks(800, 0, 20, 20, 8, 9), [*squares(2, 2), WILD], [500] * 4 + [4000]),
    "a crowded zone inside a town": (TOWN, squares(2, 2), [1000, 1000, 1000, 15_000]),
    "a village": (blocks(0, 0, 8, 8, 11), [box(-3000, -3000, 7000, 7000)], [190]),
    "camps of long houses, each in its zone": (
        [house for i in range(4) for house in blocks(1000 * i + 400, 400, 5, 5, 13, 30)],
        squares(4, 1, 1000),
        [1000] * 4,
    ),
    "a coast": (blocks(0, 0, 24, 60), squares(3, 6), [1000] * 12 + [400] * 6),
    "farms": (FARMS, squares(3, 3, 3000), [30, 52, 41, 38, 60, 25, 44, 47, 36]),
}


@pytest.mark.parametrize("case", COMPLETE)
def test_a_complete_layer_keeps_everyone_without_a_question(case):
    homes, zones, people = COMPLETE[case]
    outcome = estimate(homes, zones, people)
    assert placed(outcome) == pytest.approx(people)
    assert "missing" not in outcome.warnings


@pytest.mark.parametrize("case", ["a camp in a wide zone", "a village", "camps around a town"])
def test_a_study_area_drawn_around_a_complete_layer_keeps_everyone(case):
    homes, zones, people = COMPLETE[case]
    area = shapely.box(*shapely.total_bounds(homes)).buffer(20)
    assert placed(estimate(homes, zones, people, area=area)) == pytest.approx(people)


def test_a_village_under_a_regional_census_keeps_its_people():
    homes, (zone,), _ = COMPLETE["a village"]
    assert placed(estimate(homes, [zone, box(4000, -3000, 7000, 7000)], [190, 300])) == pytest.approx([190, 0])


def test_a_hamlet_without_buildings_does_not_make_villages_an_extract():
    homes = [house for i in range(5) for house in blocks(3000 * i + 1000, 1000, 6, 6, 7, 30)]
    people = [250, 220, 300, 190, 200]
    assert placed(estimate(homes, squares(6, 1, 3000), [*people, 8])) == pytest.approx([*people, 0])


CUT, CUT_AREA = blocks(0, 0, 24, 60), box(0, 0, 960, 2400)


def test_a_layer_that_could_be_either_names_both_ways_on():
    given = CUT, squares(3, 6), [1000] * 18
    with pytest.raises(QgsProcessingException, match=BOTH_WAYS):
        estimate(*given)
    assert placed(estimate(*given, PLACE_ALL=True)) == pytest.approx([1000] * 18)
    assert placed(estimate(*given, area=CUT_AREA)) == pytest.approx([1000] * 12 + [400] * 6, rel=0.05)


def test_a_census_that_goes_on_beyond_the_buildings_shows_a_cut():
    outcome = estimate(CUT, squares(4, 6), [1000] * 24, GROUP_FIELDS=["old"])
    assert placed(outcome) == pytest.approx([1000] * 12 + [400] * 6 + [0] * 6, rel=0.1)
    assert "covers only partly: 6" in outcome.warnings
    assert outcome.frame().g_old.sum() == pytest.approx(outcome.frame().residents.sum() / 5)


CORRIDOR, BANKS = blocks(0, 320, 60, 4), box(0, 320, 2400, 160)


def test_a_corridor_without_one_whole_zone():
    given = CORRIDOR, squares(6, 2), [1000] * 12
    with pytest.raises(QgsProcessingException, match=BOTH_WAYS):
        estimate(*given)
    assert placed(estimate(*given, area=BANKS)) == pytest.approx([200] * 12, rel=0.2)


def test_the_study_area_is_saved_with_the_result_and_used_again(tmp_path):
    first = estimate(CORRIDOR, squares(6, 2), [1000] * 12, area=BANKS, OUTPUT=tmp_path / "first.gpkg")
    zones = memory_layer("zones", squares(6, 2), {"population": [1000] * 12})
    again = run_tool("residents", BUILDINGS=first["OUTPUT"], ZONES=zones, METHOD=2)
    assert again.frame().residents.sum() == pytest.approx(first.frame().residents.sum(), rel=0.01)


def test_a_study_area_elsewhere_is_refused():
    with pytest.raises(QgsProcessingException, match="'area' and 'buildings' do not overlap"):
        estimate(TOWN, squares(2, 2), [500] * 4, area=box(5000, 0, 100, 100))


def test_the_day_takes_only_the_study_areas_share_of_a_districts_jobs():
    jobs = memory_layer("districts", [box(0, 0, 2400, 800)], {"jobs": [5000]})
    given = {"tool": "hourly", "use": ["flats", "office"] * 120, "JOBS": jobs, "JOBS_FIELD": "jobs"}
    part, whole = (
        estimate(CORRIDOR, squares(6, 2), [100] * 12, **given, **way).frame().query("btype == 'office'").h11.sum()
        for way in ({"area": BANKS, "PLACE_ALL": True}, {"PLACE_ALL": True})
    )
    # The offices also have visitors, so their people fall a little less than their jobs.
    assert 0.18 < part / whole < 0.3


def test_a_thousand_people_in_each_small_house_means_missing_buildings():
    given = blocks(0, 0, 8, 4, 12, 240), squares(2, 1, 1000), [22_000, 18_000]
    with pytest.raises(QgsProcessingException, match=f"Buildings are missing.*{BOTH_WAYS}"):
        estimate(*given, floors=2, use="house")
    assert "buildings are missing" in estimate(*given, floors=2, use="house", PLACE_ALL=True).warnings
    assert "buildings are missing" in estimate(blocks(0, 0, 2, 1), squares(1, 1), [4000]).warnings


def test_towers_without_floors_are_not_taken_for_missing_buildings():
    assert placed(estimate(blocks(0, 0, 5, 5, 25, 70), squares(1, 1), [30_000], floors=None)) == pytest.approx([30_000])


def test_people_of_an_empty_cell_go_to_the_home_that_overlaps_or_adjoins_it():
    # A long block lies mostly in the first cell and reaches into the second. A house ends 5 m before the fourth.
    homes = [box(40, 10, 80, 20), box(10, 60, 20, 20), box(275, 10, 20, 20), box(210, 60, 20, 20)]
    outcome = estimate(homes, squares(4, 1, 100), [20, 30, 10, 7], GROUP_FIELDS=["old"])
    table = outcome.frame()
    assert table.residents.tolist() == pytest.approx([16 + 30, 4, 5 + 7, 5])
    assert table.g_old.tolist() == pytest.approx((table.residents / 5).tolist())
    assert (table.res_int.sum(), placed(outcome)) == (67, pytest.approx([20, 30, 10, 7]))


def test_people_of_an_empty_cell_fall_back_to_an_office_that_overlaps_it():
    assert placed(estimate([box(40, 10, 80, 20)], squares(2, 1, 100), [20, 30], use="office")) == pytest.approx(
        [20, 30]
    )


def test_a_home_in_a_cell_that_the_grid_does_not_list_takes_the_people_next_door():
    outcome = estimate([box(10, 10), box(203, 10)], squares(2, 1, 100), [3, 4])
    assert outcome.frame().residents.tolist() == pytest.approx([3, 4])


def test_cells_beyond_an_extract_do_not_pile_onto_its_edge():
    outcome = estimate(blocks(0, 0, 10, 10, 30, 50), squares(8, 5, 100), [40] * 40)
    assert placed(outcome) == pytest.approx([40] * 25 + [0] * 15)


def city(data_dir, name):
    return {layer: f"{data_dir / name}.gpkg|layername={layer.lower()}" for layer in ("BUILDINGS", "ZONES")}


@pytest.mark.parametrize(
    "name", ["castellon", "nantes", "helsinki", "wanhua", "weesp", "sanroman", "olemps", "meguro", "melbourne"]
)
@pytest.mark.parametrize("find_fields", [True, False])
def test_a_complete_city_places_everyone_even_without_floors(data_dir, name, find_fields):
    given = {"METHOD": 2, "FIND_FIELDS": find_fields, "ZONE_OUTPUT": "TEMPORARY_OUTPUT"}
    totals = run_tool("residents", **city(data_dir, name), **given).frame("ZONE_OUTPUT")
    np.testing.assert_allclose(totals.allocated, totals.population, atol=1e-6)


def test_a_corridor_through_a_real_city(data_dir, tmp_path):
    whole = run_tool("residents", **city(data_dir, "wanhua"), METHOD=2).frame().residents
    buildings = gpd.read_file(data_dir / "wanhua.gpkg", layer="buildings").to_crs(3826)
    x0, y0, x1, y1 = buildings.total_bounds
    corridor = shapely.LineString([(x0, y0), (x1, y1)]).buffer(100)
    kept = buildings.intersects(corridor)
    buildings[kept].to_file(tmp_path / "corridor.gpkg")
    given = city(data_dir, "wanhua") | {"BUILDINGS": tmp_path / "corridor.gpkg", "METHOD": 2}
    part = run_tool("residents", **given, STUDY_AREA=memory_layer("area", [corridor], crs="EPSG:3826"))
    assert part.frame().residents.sum() == pytest.approx(whole[kept.to_numpy()].sum(), rel=0.15)


def test_counts_in_thousands_are_asked_about():
    with pytest.raises(QgsProcessingException, match="in thousands"):
        estimate(TOWN, squares(2, 2), [1.2, 1.4, 0.9, 1.1])
