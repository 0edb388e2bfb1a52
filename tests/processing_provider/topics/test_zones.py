"""Awkward censuses through `residents`. Zones are 50 m squares in a row, with a house of 100 m² and one of 300 m²."""

import numpy as np
import processing
import pytest
import shapely
from qgis.core import QgsCoordinateReferenceSystem, QgsFeatureRequest, QgsProcessingException, QgsVectorLayer
from support import CRS, box, memory_layer, point, run_tool

from inhabit.algorithms.buildings.describe import describe
from inhabit.algorithms.buildings.settings import BuildingSettings
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.residents.census.totals import scale_to_census
from inhabit.algorithms.residents.census.zones import read_census

NAN = float("nan")
A, B, C = (box(50 * i, 0, 50, 50) for i in range(3))
HOMES = [(box(50 * i + 5, y, width), "flats") for i in range(2) for y, width in ((5, 10), (35, 30))]
CLEAN = [2, 6, 4, 12]


def residents(zones, counts, homes=HOMES, columns=None, tool="residents", **parameters):
    shapes, uses = zip(*homes, strict=True)
    return run_tool(
        tool,
        BUILDINGS=memory_layer("buildings", shapes, {"use": uses, "floors": [1] * len(uses)}),
        ZONES=memory_layer("zones", zones, {"people": counts, **(columns or {})}),
        **{"POPULATION_FIELD": "people", "USE_FIELDS": ["use"], "FLOORS_FIELD": "floors", "METHOD": 2, **parameters},
        ZONE_OUTPUT="TEMPORARY_OUTPUT",
    )


HALVES = [box(0, 0, 50, 25), box(0, 25, 50, 25), B]
NAMED = {"columns": {"name": ["a", "a", "b"]}, "ZONE_ID_FIELD": "name"}
# name: zones, counts, other arguments, residents, unplaced, words in the report
CASES = {
    "clean": ([A, B], [8, 16], {}, CLEAN, 0, "Where every person went"),
    "counts as text": ([A, B], ["8,0", " 160 "], {}, [2, 6, 40, 120], 0, "168"),
    "zero": ([A, B], [0, 16], {}, [0, 0, 4, 12], 0, "with a count: 2"),
    "NULL": ([A, B], [None, 16], {}, [NAN, NAN, 4, 12], 0, "missing or suppressed"),
    "suppressed": ([A, B], ["<5", "16"], {}, [NAN, NAN, 4, 12], 0, "missing or suppressed"),
    "negative": ([A, B], [-9999, 16], {}, [NAN, NAN, 4, 12], 0, "negative counts"),
    "repeated": ([A, B, A], [8, 16, 8], {}, CLEAN, 0, "count once"),
    "repeated without a count": ([A, B, A], [None, 16, 8], {}, CLEAN, 0, "count once"),
    "parts with the whole count": (HALVES, [8, 8, 16], NAMED, CLEAN, 0, "further parts"),
    "parts, name field not chosen": (HALVES, [8, 8, 16], {"columns": NAMED["columns"]}, CLEAN, 0, "further parts"),
    "parts with the count once": (HALVES, [None, 8, 16], NAMED, CLEAN, 0, "further parts"),
    "parts with their own counts": (HALVES, [3, 5, 16], NAMED, [3, 5, 4, 12], 0, "not its count"),
    "equal counts by chance": (
        HALVES,
        [8, 8, 16],
        {"columns": {"code": [1, 2, 3]}},
        [8, 8, 4, 12],
        0,
        "with a count: 3",
    ),
    "equal counts, one town": ([A, B], [8, 8], {"columns": {"town": ["x", "x"]}}, [2, 6, 2, 6], 0, "with a count: 2"),
    "a total among its parts": ([A.union(B), A, B], [24, 8, 16], {}, CLEAN, 0, "the total of"),
    "a total row without a shape": ([A, B, None], [8, 16, 24], {}, CLEAN, 0, "the total of"),
    "overlapping": ([box(0, 0, 70, 50), B], [8, 16], {}, CLEAN, 0, "zones overlap"),
    "no buildings": ([A, B, C], [8, 16, 5], {}, CLEAN, 5, "but no buildings"),
    "no shape": ([A, B, None], [8, 16, 5], {}, CLEAN, 5, "but no buildings"),
    "one zone, buildings outside": ([A], [8], {}, [2, 6, NAN, NAN], 0, "outside every zone"),
    "one building": ([A], [8], {"homes": HOMES[:1]}, [8], 0, "8 were placed"),
    "no homes": ([A], [8], {"homes": [(HOMES[0][0], "office"), (HOMES[1][0], "shed")]}, [8, 0], 0, "no homes"),
    "only sheds": ([A], [8], {"homes": [(shape, "shed") for shape, _ in HOMES[:2]]}, [2, 6], 0, "no homes"),
    "a kiosk among offices": (
        [A],
        [8],
        {"homes": [(box(0, 0, 2, 2), "yes"), (box(9, 9, 9, 44), "office")]},
        [0, 8],
        0,
        "no homes",
    ),
    "duplicate footprint": ([A, B], [8, 16], {"homes": [*HOMES, HOMES[0]]}, [*CLEAN, 0], 0, "counts once"),
    "part over its outline": ([A, B], [8, 16], {"homes": [*HOMES, (box(5, 35), "yes")]}, [*CLEAN, 0], 0, "counts once"),
    "empty footprint": ([A, B], [8, 16], {"homes": [*HOMES, (None, "flats")]}, [*CLEAN, NAN], 0, "without a shape"),
    "across a border": ([A, B], [8, 20], {"homes": [*HOMES, (box(46, 20), "flats")]}, [*CLEAN, 4], 0, "28 were placed"),
}


@pytest.mark.parametrize("case", CASES)
def test_every_person_is_accounted_for(case, tmp_path):
    zones, counts, more, expected, unplaced, words = CASES[case]
    outcome = residents(zones, counts, REPORT=tmp_path / "report.html", **more)
    assert outcome.frame().residents.tolist() == pytest.approx(expected, rel=1e-5, nan_ok=True)
    totals = outcome.frame("ZONE_OUTPUT")
    assert len(totals) == len(zones)
    assert [totals.census.sum(), totals.allocated.sum(), totals.unplaced.sum()] == pytest.approx(
        [np.nansum(expected) + unplaced, np.nansum(expected), unplaced]
    )
    assert words in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert bool(outcome.warnings) == (
        case not in ("clean", "counts as text", "zero", "one building", "across a border") and "equal" not in case
    )


@pytest.mark.parametrize(
    ("zones", "counts", "message"),
    [
        ([A, B], ["8", "many"], "'zones', field 'people', feature 2: 'many' is not a number"),
        ([A, B], ["1.234", "5.678"], "feature 1: '1.234' is ambiguous"),
        ([A, B], ["", "*"], "'people' holds no counts"),
        ([A, B, A], [8, 16, 9], "feature 1: the zone is repeated in feature 3 with another count"),
        ([A.union(B), A, B], [99, 8, 16], "zone 1 overlaps zone [23]"),
        ([box(5000, 0)], [8], "'buildings' and 'zones' do not overlap"),
        ([point(9, 9)], [8], "'zones' has no polygons. The tool inhabit:census"),
    ],
)
def test_a_census_that_cannot_be_read_is_refused(zones, counts, message):
    with pytest.raises(QgsProcessingException, match=message) as error:
        residents(zones, counts)
    assert "chinacoordinates" not in str(error.value)


def test_one_layer_cannot_be_both_buildings_and_zones():
    layer = memory_layer("houses", [box(0, 0)], {"population": [3]})
    with pytest.raises(QgsProcessingException, match="'houses' is both the buildings and the census zones"):
        run_tool("residents", BUILDINGS=layer, ZONES=layer, METHOD=2)


@pytest.mark.parametrize(("tool", "method"), [("residents", 0), ("hourly", 2)])
@pytest.mark.parametrize("case", ["one building", "one zone, buildings outside", "NULL"])
def test_the_other_methods_take_the_smallest_inputs(case, tool, method):
    zones, counts, more, expected, *_ = CASES[case]
    grid = memory_layer("grid", [A, B], {f"h{hour:02d}": [10 + hour % 12, 30 - hour % 12] for hour in range(24)})
    table = residents(zones, counts, tool=tool, METHOD=method, ACTIVITY=grid, **more).frame()
    night = table.h03 if tool == "hourly" else table.residents
    assert night.isna().tolist() == np.isnan(expected).tolist()
    assert night.sum() == pytest.approx(np.nansum(expected))


def test_layers_in_different_systems_and_formats_give_the_clean_result(tmp_path):
    def saved(layer, crs, name):
        parameters = {"INPUT": layer, "TARGET_CRS": crs, "OUTPUT": str(tmp_path / name) if name else "memory:"}
        return processing.run("native:reprojectlayer", parameters)["OUTPUT"]

    buildings = memory_layer("buildings", [shape for shape, _ in HOMES], {"floors": ["1", "1,0", "1层", "1;1"]})
    land = memory_layer("land", [A.union(B)], {"landuse": ["Residential"]})
    outcome = run_tool(
        "residents",
        BUILDINGS=saved(buildings, "EPSG:3857", "建筑.shp"),
        ZONES=saved(memory_layer("zones", [A, B], {"POPULATION": [8, 16]}), "EPSG:4326", "зоны.geojson"),
        AOI=saved(land, "PROJ:+proj=utm +zone=33 +datum=WGS84 +units=us-ft", ""),
        METHOD=2,
        PRESET=1,
    )
    assert outcome.frame().residents.tolist() == pytest.approx(CLEAN, rel=1e-4)
    assert outcome.frame().floor_area.tolist() == pytest.approx([100, 300] * 2, rel=2e-3)
    assert set(outcome.frame().btype_src) == {"aoi"}


def test_layers_that_miss_each_other_in_china_point_to_the_conversion():
    buildings = memory_layer("buildings", [shapely.box(118, 24.5, 118.0002, 24.5002)], crs="EPSG:4326")
    zones = memory_layer("zones", [shapely.box(118.004, 24.496, 118.006, 24.498)], {"people": [9]}, crs="EPSG:4326")
    with pytest.raises(QgsProcessingException, match="inhabit:chinacoordinates"):
        run_tool("residents", BUILDINGS=buildings, ZONES=zones, POPULATION_FIELD="people", METHOD=2)


def test_points_on_a_border_do_not_make_zones_overlap():
    buildings = memory_layer("points", [point(9, 9), point(50, 50), point(70, 9)], {"m2": [100] * 3})
    zones = memory_layer("zones", [A, B], {"people": [8, 16]})
    outcome = run_tool(
        "residents", BUILDINGS=buildings, AREA_FIELD="m2", ZONES=zones, POPULATION_FIELD="people", METHOD=2
    )
    assert outcome.frame().residents.sum() == pytest.approx(24)
    assert "overlap" not in outcome.warnings


def test_zone_names_reach_the_buildings():
    outcome = residents(
        [A, B], [8, None], [*HOMES, (box(300, 0), "flats")], {"name": ["东区", "007"]}, ZONE_ID_FIELD="name"
    )
    assert outcome.frame().zone_id.tolist() == ["东区", "东区", "007", "007", None]


def test_an_earlier_result_as_input_is_worked_out_anew():
    earlier = residents([A, B], [80, 160])
    zones = earlier["ZONE_OUTPUT"]
    outcome = run_tool(
        "residents",
        BUILDINGS=earlier["OUTPUT"],
        ZONES=zones,
        POPULATION_FIELD="census",
        USE_FIELDS=["use"],
        USE_MAP=["flats", "house"],
        METHOD=2,
    )
    assert list(outcome.frame()) == list(earlier.frame())
    assert set(outcome.frame().btype) == {"house"}
    assert outcome.frame().residents.sum() == pytest.approx(240)


def random_town(seed):
    rng = np.random.default_rng(seed)
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(rng.uniform(0, 600, (25, 2)))))
    zones = Layer.of(
        "zones", shapely.intersection(cells, shapely.box(0, 0, 600, 600)), {"people": rng.integers(0, 99, 25)}
    )
    low = rng.uniform(-40, 620, (300, 2))
    shapes = shapely.box(*low.T, *(low + rng.uniform(3, 60, (300, 2))).T)
    layer = Layer.of("buildings", shapes, {"use": rng.choice(["house", "office", "shed", "yes"], 300)})
    stock = describe(layer, BuildingSettings(use_fields=("use",)))
    return stock, read_census(zones, "people", "", stock, Journal()), rng


@pytest.mark.parametrize("seed", range(5))
def test_each_building_is_in_the_zone_that_it_overlaps_most(seed):
    stock, census, _ = random_town(seed)
    shared = shapely.area(shapely.intersection(stock.layer.geometry[:, None], census.zones.geometry))
    np.testing.assert_array_equal(census.zone_of_building, np.where(shared.any(axis=1), shared.argmax(axis=1), -1))


@pytest.mark.parametrize("seed", range(5))
def test_any_weights_and_known_counts_add_up_to_the_census(seed):
    stock, census, rng = random_town(seed)
    weight = rng.choice([NAN, 0, 0, 0, -1, 1e-9, 5, np.inf], len(stock))
    known = rng.choice([NAN] * 8 + [0, 9], len(stock))
    result, zone = scale_to_census(weight, stock, census, known), census.zone_of_building
    assert (result[zone >= 0] >= 0).all()
    np.testing.assert_allclose(np.bincount(zone[zone >= 0], result[zone >= 0], 25), census.placeable, atol=1e-9)
    roomy = np.append(census.placeable > 60, False)[zone] & ~np.isnan(known)
    np.testing.assert_array_equal(result[roomy], known[roomy])


def test_a_surveyed_building_without_a_shape_is_not_added_to_the_census():
    shapes = [*(shape for shape, _ in HOMES), None]
    buildings = memory_layer("homes", shapes, {"known": [1, None, None, None, 50], "floors": [1] * 5})
    zones = memory_layer("zones", [A, B], {"population": [8, 16]})
    outcome = run_tool("residents", BUILDINGS=buildings, ZONES=zones, SURVEY_FIELD="known", METHOD=2)
    assert outcome.frame().residents[:2].tolist() == pytest.approx([1, 7])
    assert outcome.frame().residents.sum() == pytest.approx(24)


@pytest.mark.parametrize("opened", ["delimited text", "ogr", "copy"])
def test_counts_with_thousands_dots(tmp_path, opened):
    zones = [box(50 * i, 0, 50, 5000) for i in range(4)]
    counts = ["1.410", "2.000" if opened == "delimited text" else "2.317", "850", "640"]
    path = tmp_path / "zones.csv"
    path.write_text("WKT;population\n" + "".join(f"{z.wkt};{n}\n" for z, n in zip(zones, counts, strict=True)))
    if opened == "ogr":
        path.with_suffix(".csvt").write_text("WKT,Real")
        layer = QgsVectorLayer(str(path), "zones")
        layer.setCrs(QgsCoordinateReferenceSystem(CRS))
    else:
        layer = QgsVectorLayer(f"{path.as_uri()}?delimiter=;&wktField=WKT&crs={CRS}", "zones", "delimitedtext")
    assert layer.fields().field("population").isNumeric()
    layer = layer.materialize(QgsFeatureRequest()) if opened == "copy" else layer
    homes = memory_layer("homes", [box(50 * i, 0, 40, 400) for i in range(4)])
    outcome = run_tool("residents", BUILDINGS=homes, ZONES=layer, METHOD=2)
    assert outcome.frame().residents.tolist() == pytest.approx([float(n.replace(".", "")) for n in counts])
