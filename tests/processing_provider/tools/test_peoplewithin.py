from html import unescape

import numpy as np
import pandas as pd
import pytest
import shapely
from qgis.core import QgsProcessingException
from scipy import sparse
from support import box, memory_layer, point, run_tool

from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.exposure import fitted, interval, within
from inhabit.algorithms.geometry.overlay import shares_within

RESIDENTS = np.array([10, 20, 30, 40])


def street(**columns):
    """Two zones of two buildings each, and a fifth building without an estimate."""
    known = {"residents": RESIDENTS, "res_low": RESIDENTS / 2, "res_high": RESIDENTS * 1.5, "zone_id": list("aabb")}
    columns = {name: [*values, None] for name, values in (known | columns).items()}
    return memory_layer("street", [box(20 * i, 0) for i in range(5)], columns)


def day(prefix="", factor=1):
    return {f"{prefix}h{hour:02d}": RESIDENTS * hour * factor for hour in range(24)}


def count(shapes, buildings=None, **parameters):
    areas = memory_layer("areas", shapes, {"name": [f"<script>{i}" for i in range(len(shapes))]})
    return run_tool("peoplewithin", BUILDINGS=buildings or street(), AREAS=areas, NAME_FIELD="name", **parameters)


def zones(shapes, census, allocated):
    unplaced = [None if total is None else total - placed for total, placed in zip(census, allocated, strict=True)]
    return memory_layer("zones", shapes, {"census": census, "allocated": allocated, "unplaced": unplaced})


@pytest.mark.parametrize(("rule", "expected"), [(0, 5 + 20 + 6), (1, 60), (2, 20)])
def test_the_range_between_the_edge_rules_is_always_given(rule, expected):
    outcome = count([box(5, 0, 37)], street(**day()), EDGE_RULE=rule, HOURS=[2])
    row = outcome.frame().iloc[0]
    assert (row.residents, row.res_min, row.res_max) == pytest.approx((expected, 20, 60))
    assert (row.h02, row.h02_min, row.h02_max) == pytest.approx((2 * expected, 40, 120))
    assert "h03" not in row
    assert "The edge rule matters" in outcome.warnings


def test_overlapping_polygons_are_each_counted_and_the_summary_counts_once(tmp_path):
    outcome = count([box(0, 0, 30), box(20, 0, 30)], street(**day()), HOURS=[14], REPORT=tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert outcome.frame().residents.tolist() == [30, 50]
    assert "<b>60</b>Residents" in page
    assert "<b>800</b>People at 14:00" in page  # 840, rounded to what is known
    assert "&lt;script&gt;1" in page
    assert "<script>" not in page
    assert page.count("<img") == 2


@pytest.mark.parametrize("with_zones", [True, False])
def test_a_partly_covered_polygon_warns_and_one_beyond_the_data_is_null(with_zones):
    given = {"ZONES": zones([box(-50, -50, 170, 110)], [100], [100])} if with_zones else {}
    outcome = count([box(-50, 0, 1000), box(5000, 0), box(11, 0, 8)], **given)
    table = outcome.frame()
    assert table.coverage.tolist() == pytest.approx([0.17, 0, 1])
    assert table.residents.tolist() == pytest.approx([100, np.nan, 0], nan_ok=True)
    assert "17%" in table.warning[0]
    assert "17%" in outcome.warnings
    assert table.warning[2] is None


def test_buildings_without_an_estimate_are_counted_not_read_as_empty():
    table = count([box(60, 0, 30), box(80, 0)]).frame()
    assert table.no_est.tolist() == [1, 1]
    assert table.residents.tolist() == pytest.approx([40, np.nan], nan_ok=True)
    assert "are not counted: 1." in table.warning[0]


@pytest.mark.parametrize("ours", [True, False])
def test_unplaced_people_of_its_zones_are_given(ours):
    shapes = [box(0, 0, 35), box(35, 0, 40), box(0, 10, 35), box(75, 0, 20)]
    given = {"ZONES": zones(shapes, [30, 70, 500, None], [30, 70, 0, 0])}
    if not ours:
        given = {"ZONES": memory_layer("census", shapes, {"pop": [30, 70, 500, None]}), "POPULATION_FIELD": "pop"}
    outcome = count([box(0, 0, 35, 20), box(0, 0, 35), box(35, 0, 50)], **given)
    assert outcome.frame().unplaced.tolist() == [500, 0, 0]
    assert outcome.frame().coverage.tolist() == pytest.approx([0.5, 1, 0.8])
    assert "500 people of its zones" in outcome.warnings


def test_a_zone_in_two_rows_covers_both():
    figures = {"census": [105, None], "allocated": [100, None], "unplaced": [5, None], "zone_id": ["a", "a"]}
    row = count([box(40, 0, 30)], ZONES=memory_layer("zones", [box(0, 0, 35), box(35, 0, 40)], figures)).frame().iloc[0]
    assert (row.coverage, row.unplaced) == (1, 5)


def test_whole_zones_have_no_error_and_parts_have_less_than_their_buildings():
    table = count([box(0, 0, 30), box(0, 0, 70), box(20, 0, 30), box(0, 0)]).frame()
    assert table.res_low[:2].tolist() == table.res_high[:2].tolist() == [30, 100]
    assert 25 < table.res_low[2] < 50 < table.res_high[2] < 75
    assert 0 < table.res_low[3] < 5 and 15 < table.res_high[3] < 20


def test_without_zone_totals_the_errors_add_up():
    table = count([box(0, 0, 30)], street(zone_id=[None] * 4)).frame()
    assert (table.res_low[0], table.res_high[0]) == (15, 45)


def with_facts(layer, **facts):
    metadata = layer.metadata()
    metadata.setKeywords({f"inhabit:{key}": [value] for key, value in facts.items()})
    layer.setMetadata(metadata)
    return layer


def test_a_clipped_zone_does_not_pass_for_a_whole_one():
    clipped, both = {"residents": [10.3, 20, 30.5, 39.5]}, [box(0, 0, 30), box(40, 0, 30)]
    table = count(both, street(**clipped)).frame()
    assert (table.res_low.tolist(), table.res_high.tolist()) == ([15, 70], [45, 70])
    assert "errors in full" in table.assumed[0]
    # A census need not be in whole numbers, and the layer's record shows that nothing is missing.
    whole = count(both, with_facts(street(**clipped), features="5")).frame()
    assert whole.res_low.tolist() == whole.res_high.tolist() == pytest.approx([30.3, 70])


def test_the_edge_rule_is_doubted_where_it_matters_only_by_day():
    offices = street(residents=[0, 0, 30, 40], h14=[500, 80, 0, 0])
    assert "hold up to 500 people" in count([box(5, 0, 28)], offices).warnings


def test_land_mostly_beyond_the_data_is_not_called_empty():
    row = count([box(95, 0, 300)]).frame().iloc[0]
    assert row.coverage == pytest.approx(25 / 300)
    assert np.isnan(row.residents)


@pytest.mark.parametrize("radius", [60, 250, 800])
def test_interval_covers_simulated_errors_nine_times_in_ten(monkeypatch, radius):
    monkeypatch.setattr(interval, "HEAVY_TAILS", 1)  # these errors are normal
    rng, n = np.random.default_rng(0), 5000
    xy, estimate = np.vstack([[0, 0], rng.uniform(0, 3000, (n - 1, 2))]), rng.uniform(20, 60, n)
    zone, centres = (xy // 750 @ [1, 4]).astype(int), rng.uniform(0, 3000, (100, 2))
    weights = sparse.csr_array(np.array([np.hypot(*(xy - centre).T) < radius for centre in centres], float))
    own = interval.BuildingIntervals(estimate * (1 - 0.329), estimate * (1 + 0.329), zone)
    low, high = interval.interval_of_sums(weights, estimate, own, xy)

    def true_sums():
        error = rng.normal(size=n) * np.sqrt(1 - sum(share for _, share in interval.SHARED_VARIANCE))
        for side, share in interval.SHARED_VARIANCE:
            square = np.unique(xy // side @ [1, 1000] + zone / 100, return_inverse=True)[1]
            error += np.sqrt(share) * rng.normal(size=n)[square]
        truth = estimate * (1 + 0.2 * error)
        return weights @ (truth * (np.bincount(zone, estimate) / np.bincount(zone, truth))[zone])

    # Polygons share their errors, so one simulated city is too small a sample.
    sums = np.array([true_sums() for _ in range(100)])
    assert np.mean((low <= sums) & (sums <= high)) == pytest.approx(0.9, abs=0.025)


def test_an_hour_has_an_interval_but_a_field_chosen_as_the_main_figure_has_none():
    table = count([box(0, 0)], street(**day()), HOURS=[14]).frame()
    assert [name for name in table if name.endswith(("low", "high"))] == ["res_low", "res_high", "h14_low", "h14_high"]
    assert 0 < table.h14_low[0] < 140 < table.h14_high[0]
    chosen = count([box(0, 0)], street(**day()), FIELD="h14").frame()
    assert chosen.people[0] == chosen.people_max[0] == 140
    assert not {"residents", "res_low", "res_min"} & set(chosen)


def test_a_second_count_leaves_no_hours_of_the_first(tmp_path):
    first = count([box(0, 0)], street(**day()), HOURS=[14], OUTPUT=tmp_path / "first.gpkg")["OUTPUT"]
    table = run_tool("peoplewithin", BUILDINGS=street(**day()), AREAS=first, HOURS=[3]).frame()
    assert list(table.filter(regex=r"^h\d")) == ["h03", "h03_min", "h03_max", "h03_low", "h03_high"]


def test_groups_by_hour_and_a_missing_group_count():
    buildings = street(g_age75=[1, 2, None, 4], g_no_car=[5] * 4, **day(), **day("g1_", 0.1))
    outcome = count([box(0, 0, 50), box(40, 0)], buildings, HOURS=[14])
    table = outcome.frame()
    assert table.g_age75.tolist() == pytest.approx([3, np.nan], nan_ok=True)
    assert table.g1_h14[0] == pytest.approx(84)
    assert "not known for buildings with 30 residents" in table.warning[0]
    assert "Known only at night, by home: no_car" in table.assumed[0]
    assert max(map(len, table)) <= 10


def test_table_and_summary_state_what_the_estimate_rests_on(tmp_path):
    facts = {"day_type": "Sunday", "signal": "usage index", "assumptions:hourly": "Shops & bars close at six."}
    buildings = with_facts(street(**day()), **facts)
    row = count([box(0, 0)], buildings, REPORT=tmp_path / "page.html").frame().iloc[0]
    assert (row.day_type, row.signal) == ("Sunday", "usage index")
    assert facts["assumptions:hourly"] in row.assumed
    page = unescape((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert "On a typical Sunday at 23:00" in page
    assert "Shops" not in page  # the page keeps to what bears on its area


@pytest.mark.parametrize("shape", [box(0, 0, 30), box(9000, 0)])
def test_summary_of_point_buildings_without_hours(tmp_path, shape):
    count([shape], memory_layer("points", [point(5, 5)], {"residents": [3]}), REPORT=tmp_path / "page.html")
    assert "The buildings are points" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_polygon_of_many_vertices_gives_the_same_shares():
    rng = np.random.default_rng(0)
    flood = shapely.union_all(shapely.buffer(shapely.points(rng.uniform(0, 500, (150, 2))), 25))
    homes = shapely.buffer(shapely.points(rng.uniform(0, 500, (300, 2))), 8, quad_segs=1)
    expected = shapely.area(shapely.intersection(homes, flood)) / shapely.area(homes)
    assert shares_within(Layer.of("", homes), np.array([flood])).toarray()[0] == pytest.approx(expected, abs=2e-6)


def test_refusals():
    with pytest.raises(QgsProcessingException, match="is a time series"):
        count([box(0, 0)], street(hour=[0, 0, 1, 1], start=["x"] * 4, people=RESIDENTS), FIELD="people")
    with pytest.raises(QgsProcessingException, match="no fields h00 to h23"):
        count([box(0, 0)], HOURS=[14])
    with pytest.raises(QgsProcessingException, match="Buffer points"):
        count([point(0, 0)])


def offices(count, basis="none", spacing=20, **columns):
    """Each holds 100 people at every hour, and nobody lives there."""
    fields = {"residents": [0] * count, **{f"h{hour:02d}": [100] * count for hour in range(24)}}
    shapes = [box(spacing * (i % 20), spacing * (i // 20)) for i in range(count)]
    return with_facts(memory_layer("offices", shapes, fields | columns), day_basis=basis)


def spread_at_14(buildings):
    row = count([box(-10, -10, 9000, 9000)], buildings, HOURS=[14]).frame().iloc[0]
    assert row.h14_low < row.h14 < row.h14_high
    return row.h14_high / row.h14_low


def test_the_error_that_buildings_share_does_not_average_out():
    one, many = spread_at_14(offices(1)), spread_at_14(offices(400, spacing=300))
    # What is left is the error of the area's level and of the kind's density.
    error = fitted.DAY_ERRORS["none"]
    spread = np.sqrt(np.log1p(error.level**2 + error.kind**2))
    shared = np.exp(1.6449 * spread * (2 + fitted.DOWNSIDE * spread))
    assert one > 2 * many
    assert many == pytest.approx(shared, rel=0.03)


def test_jobs_a_grid_and_facts_each_narrow_an_hour():
    spreads = [spread_at_14(offices(40, basis)) for basis in ("none", "jobs", "grid")]
    spreads.append(spread_at_14(offices(40, known=["staff"] * 40)))
    assert spreads == sorted(set(spreads), reverse=True)


def test_groups_older_people_and_pupils_get_intervals_whose_names_fit_a_shapefile():
    columns = day() | day("g1_", 0.1) | day("older_", 0.2) | day("pupils_", 0.3)
    row = count([box(0, 0, 30)], street(g_age75=[1] * 4, older=[3] * 4, **columns), HOURS=[10]).frame().iloc[0]
    assert (row.older, row.older_h10, row.pupils_h10) == pytest.approx((6, 60, 90))
    for stem, value in (("g1", 30), ("old", 60), ("pup", 90)):
        assert row[f"{stem}_h10_lo"] < value < row[f"{stem}_h10_hi"]
    assert max(map(len, row.index)) <= 10


def test_batches_of_areas_give_the_same_answer(monkeypatch):
    shapes = [point(20 * i, 5).buffer(25 + i) for i in range(8)]
    buildings = street(bkind=["hotel"] * 4, **day())
    whole = count(shapes, buildings, SITES="TEMPORARY_OUTPUT")
    monkeypatch.setattr(within, "BATCH_PAIRS", 1)
    parts = count(shapes, buildings, SITES="TEMPORARY_OUTPUT")
    for name in ("OUTPUT", "SITES"):
        pd.testing.assert_frame_equal(parts.frame(name), whole.frame(name))


def test_sites_are_the_schools_care_homes_hospitals_hotels_and_five_fullest_by_name():
    kinds = ["primary", "care_home", "hospital", "hotel", "school", *["office"] * 7, "hotel"]
    people = [300, 40, 200, 90, 1, 700, 600, 500, 400, 30, 20, 10, 50]
    names = ["Hill School", None, *(f"Place {i}" for i in range(2, 13))]
    address = {"addr:street": ["Mill Lane"] * 13, "addr:housenumber": [str(i) for i in range(13)]}
    buildings = offices(13, bkind=kinds, name=names, **address, **{f"h{h:02d}": people for h in range(24)})
    sites = count([box(-5, -5, 240, 20)], buildings, HOURS=[14], SITES="TEMPORARY_OUTPUT").frame("SITES")
    assert sites[sites.site != "fullest"][["site", "name", "people"]].to_numpy().tolist() == [
        ["school", "Hill School", 300],
        ["hospital", "Place 2", 200],
        ["hotel", "Place 3", 90],
        ["care_home", "Mill Lane 1", 40],
    ]
    assert sites[sites.site == "fullest"].people.tolist() == [700, 600, 500, 400, 30]
