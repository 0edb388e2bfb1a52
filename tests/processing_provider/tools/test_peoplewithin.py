from html import unescape

import numpy as np
import pytest
import shapely
from qgis.core import QgsProcessingException
from scipy import sparse
from support import box, memory_layer, point, run_tool

from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.exposure import interval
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
    assert "<b>840</b>People at 14:00" in page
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


def test_a_daytime_figure_has_no_interval():
    table = count([box(0, 0)], street(**day())).frame()
    assert [name for name in table if name.endswith(("low", "high"))] == ["res_low", "res_high"]
    assert "Hours have no interval" in table.assumed[0]
    chosen = count([box(0, 0)], street(**day()), FIELD="h14").frame()
    assert chosen.people[0] == chosen.people_max[0] == 140
    assert not {"residents", "res_low", "res_min"} & set(chosen)


def test_a_second_count_leaves_no_hours_of_the_first(tmp_path):
    first = count([box(0, 0)], street(**day()), HOURS=[14], OUTPUT=tmp_path / "first.gpkg")["OUTPUT"]
    table = run_tool("peoplewithin", BUILDINGS=street(**day()), AREAS=first, HOURS=[3]).frame()
    assert list(table.filter(regex=r"^h\d")) == ["h03", "h03_min", "h03_max"]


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
    assert all(text in unescape((tmp_path / "page.html").read_text(encoding="utf-8")) for text in facts.values())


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
