"""The ways in which "how many people are in this area?" gets a believable wrong answer, on real buildings."""

import numpy as np
import pytest
import shapely
from qgis.core import QgsProcessingFeatureSourceDefinition, QgsProject, QgsVectorLayer
from support import memory_layer, run_tool

gpd = pytest.importorskip("geopandas")

STRIP = shapely.box(384_500, 6_671_300, 386_000, 6_671_360)
STATION = shapely.Point(385_700, 6_672_300).buffer(250)
ON_THE_RIM = shapely.Point(386_500, 6_675_150).buffer(800)
OLD = ["he_75_79", "he_80_84", "he_85_"]


@pytest.fixture(scope="module")
def day(data_dir, tmp_path_factory):
    folder, city = tmp_path_factory.mktemp("helsinki"), f"{data_dir}/helsinki.gpkg|layername="
    return run_tool(
        "hourly",
        BUILDINGS=city + "buildings",
        ZONES=city + "zones",
        POPULATION_FIELD="population",
        FLOORS_FIELD="building:levels",
        USE_FIELDS=["building", "amenity"],
        METHOD=2,
        JOBS=city + "postal_areas",
        JOBS_FIELD="tp_tyopy",
        GROUP_AREAS=city + "postal_areas",
        GROUP_AREA_FIELDS=OLD,
        GROUP_BASE_FIELD="he_vakiy",
        GROUP_SUM="75+",
        OUTPUT=folder / "day.gpkg",
        ZONE_OUTPUT=folder / "zones.gpkg",
    )


@pytest.fixture(scope="module")
def buildings(day):
    return gpd.read_file(day["OUTPUT"], layer=0).pipe(lambda table: table.set_geometry(table.make_valid()))


def count(day, *shapes, **parameters):
    areas = memory_layer("areas", shapes, crs="EPSG:3067")
    return run_tool("peoplewithin", **{"BUILDINGS": day["OUTPUT"], "AREAS": areas, "HOURS": [14]} | parameters)


def test_a_strip_shows_how_much_the_edge_rule_decides(day, buildings):
    row, share = count(day, STRIP).frame().iloc[0], buildings.intersection(STRIP).area / buildings.area
    for field, stem in (("residents", "res"), ("h14", "h14")):
        expected = [(buildings[field] * weight).sum() for weight in (share > 0.999999, share, share > 1e-6)]
        assert [row[f"{stem}_min"], row[field], row[f"{stem}_max"]] == pytest.approx(expected)
    assert row.res_max > 5 * row.res_min
    assert "The edge rule matters" in row.warning


@pytest.mark.parametrize("with_zones", [True, False])
def test_a_circle_on_the_rim_says_how_little_of_it_is_covered(day, with_zones):
    outcome = count(day, ON_THE_RIM, ZONES=day["ZONE_OUTPUT"] if with_zones else None)
    row, zones = outcome.frame().iloc[0], gpd.read_file(day["ZONE_OUTPUT"], layer=0)
    assert row.residents > 1000
    covered = zones.intersection(ON_THE_RIM).area.sum() / ON_THE_RIM.area
    assert row.coverage == pytest.approx(covered, abs=0.001 if with_zones else 0.06)
    assert f"{row.coverage:.0%} of the area" in outcome.warnings


def test_the_share_over_75_is_the_local_one(day, data_dir):
    postal = gpd.read_file(data_dir / "helsinki.gpkg", layer="postal_areas")
    postal = postal[postal.within(gpd.read_file(day["ZONE_OUTPUT"], layer=0).union_all().buffer(1))]
    table = count(day, *postal.geometry).frame()
    assert table.g_75.to_numpy() == pytest.approx(postal[OLD].sum(axis=1).to_numpy(), rel=0.05)
    share = table.g_75 / table.residents
    assert share.min() < 0.04 and share.max() > 0.12
    assert (table.g1_h14 <= table.h14).all()


def test_the_station_has_few_residents_and_many_people_and_the_page_quotes_its_own_guests(day, tmp_path):
    row = count(day, STATION, REPORT=tmp_path / "page.html").frame().iloc[0]
    assert row.h14 > row.h14_low > 10 * row.res_high
    guests = float(f"{row.present - row.residents:.2g}")
    assert f"About {guests:,.0f} guests and patients" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_selection_is_noticed_and_gets_no_false_certainty(day):
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(day["OUTPUT"], "day"))
    layer.selectByExpression("floors_est >= 6")
    everywhere = STATION.buffer(5000)
    outcome = count(day, everywhere, BUILDINGS=QgsProcessingFeatureSourceDefinition(layer.id(), True))
    QgsProject.instance().clear()
    row, whole = outcome.frame().iloc[0], count(day, everywhere).frame().iloc[0]
    assert "A selection or a filter leaves out" in row.warning
    assert row.res_low < 0.9 * row.residents
    assert (whole.res_low, whole.res_high) == pytest.approx((105_900, 105_900))


@pytest.mark.filterwarnings("ignore:.*(Shapefile|laundered)")
def test_a_shapefile_in_degrees_gives_the_same_answer_and_raster(day, buildings, tmp_path):
    kept = [name for name in buildings if ":" not in name]
    buildings[kept].to_crs(4326).to_file(tmp_path / "day.shp")
    before, after = (count(day, STRIP, BUILDINGS=path).frame() for path in (day["OUTPUT"], tmp_path / "day.shp"))
    fields = ["residents", "res_min", "res_max", "g_75", "h14", "g1_h14"]
    assert after[fields].to_numpy() == pytest.approx(before[fields].to_numpy(), rel=1e-4)
    assert np.allclose(after[["res_low", "res_high"]], before[["res_low", "res_high"]], rtol=0.05)
    assert after.signal[0] == "not recorded in the layer"
    assert run_tool("toraster", BUILDINGS=tmp_path / "day.shp")["TOTAL"] == pytest.approx(105_900)
