import csv

import numpy as np
import pytest
import shapely
from qgis.core import QgsProcessingException, edit
from support import box, frame, memory_layer, point, run_tool

from inhabit.algorithms.buildings.describe import describe
from inhabit.algorithms.buildings.restore import restore
from inhabit.algorithms.buildings.settings import RECOMMENDED, BuildingSettings
from inhabit.algorithms.buildings.stock import WRITTEN
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.geometry.nested_boxes import SLACK, nested_boxes

FIELDS = {"FLOORS_FIELD": "floors", "USE_FIELDS": ["use"]}


def approx(values):
    # The test area's projection shrinks areas by 0.08%.
    return pytest.approx(values, rel=2e-3)


def buildings(*rows):
    shapes, uses, floors = zip(*rows, strict=True)
    return memory_layer("buildings", shapes, {"use": uses, "floors": floors})


def types(*rows, aoi=(), poi=(), **parameters):
    for name, places in (("AOI", aoi), ("POI", poi)):
        if places:
            shapes, uses = zip(*places, strict=True)
            parameters |= {name: memory_layer(name, shapes, {"use": uses}), f"{name}_FIELDS": ["use"]}
    return run_tool("buildingtypes", BUILDINGS=buildings(*rows), **FIELDS, **parameters)


def points(*uses):
    return [(point(1 + i, 5), use) for i, use in enumerate(uses)]


@pytest.mark.parametrize("preset", [0, 1])
@pytest.mark.parametrize(
    ("aoi", "poi", "threshold", "expected"),
    [
        # R_a = 0.6 is above the threshold, so R_p = 1 is not consulted.
        ([(box(0, 0, 6), "factory")], points("shop"), 0.5, ("industry", "aoi")),
        ([(box(0, 0, 6), "factory")], points("shop"), 0.7, ("commercial", "poi")),
        # R_a = 0.5 is not above it, and R_p = 2/3 is larger.
        ([(box(0, 0, 5), "factory")], points("shop", "cafe", "school"), 0.5, ("commercial", "poi")),
        # R_a = 0.4 beats R_p = 1/3.
        ([(box(0, 0, 4), "factory")], points("shop", "office", "school"), 0.5, ("industry", "aoi")),
        # Two areas of one type add up to 0.6.
        ([(box(0, 0, 3), "office"), (box(3, 0, 3), "office"), (box(6, 0, 4), "factory")], [], 0.5, ("office", "aoi")),
        ([(box(-99, -99, 300, 300), "residential"), (box(-5, -5, 30, 30), "school")], [], 0.5, ("education", "aoi")),
        ([(box(-5, -5, 30, 30), "grass")], points("bench", "bench", "school"), 0.5, ("education", "poi")),
        ([(box(-5, -5, 30, 30), "grass")], [*points("bench"), (point(11, 5), "shop")], 0.5, ("unknown", "guess")),
    ],
)
def test_equation_1(aoi, poi, threshold, expected, preset):
    row = types((box(0, 0), "yes", 1), aoi=aoi, poi=poi, AOI_THRESHOLD=threshold, PRESET=preset).frame().iloc[0]
    assert (row.btype, row.btype_src) == expected


def test_own_use_comes_first():
    row = types((box(0, 0), "house", 2), aoi=[(box(-5, -5, 30, 30), "factory")], poi=points("shop")).frame().iloc[0]
    assert (row.btype, row.btype_src) == ("house", "own")


@pytest.mark.parametrize(("preset", "single_storey"), [(0, 50), (1, 0)])
def test_residential_floor_area(preset, single_storey):
    uses = [("apartments", 5), ("mixed", 5), ("mixed", 1), ("office", 5), ("garage", 1)]
    result = types(*[(box(20 * i, 0), *use) for i, use in enumerate(uses)], PRESET=preset).frame()
    assert result.floor_area.tolist() == approx([500, 500, 100, 500, 100])
    assert result.res_area.tolist() == approx([500, 400, single_storey, 0, 0])


def test_homes_as_the_second_use_take_half_the_floors():
    columns = {"main": ["flats", "shops"], "second": ["shops", "flats"], "floors": [6, 6]}
    layer = memory_layer("buildings", [box(0, 0), box(20, 0)], columns)
    result = run_tool("buildingtypes", BUILDINGS=layer, FLOORS_FIELD="floors", USE_FIELDS=["main", "second"]).frame()
    assert result.btype.tolist() == ["mixed", "mixed"]
    assert result.res_area.tolist() == approx([500, 300])


@pytest.mark.parametrize(
    ("poi", "preset", "btype"),
    [(["cafe"], 0, "mixed"), (["cafe"], 1, "commercial"), (["hotel"], 0, "commercial"), (["office"] * 9, 0, "office")],
)
def test_one_cafe_does_not_empty_a_block(poi, preset, btype):
    row = types((box(0, 0, 20, 12), "yes", 6), poi=points(*poi), PRESET=preset).frame().iloc[0]
    assert row.btype == btype
    assert (row.res_area > 600) == (btype == "mixed")


def test_a_residential_area_is_evidence_and_not_certainty():
    rows = (box(0, 0), "yes", 2), (box(20, 0, 3, 3), "yes", 1), (box(40, 0, 80, 80), "yes", 1)
    result = types(*rows, aoi=[(box(-9, -9, 200, 200), "residential")]).frame()
    assert result.btype.tolist() == ["residential", "ancillary", "residential"]
    assert result.res_area[:2].tolist() == approx([200, 0])
    assert result.res_area[2] < 0.2 * result.floor_area[2]


def test_a_layer_without_uses_is_guessed_and_says_so():
    outcome = run_tool("buildingtypes", BUILDINGS=memory_layer("buildings", [box(0, 0, 12, 10), box(30, 0, 3, 3)]))
    house, shed = outcome.frame().home_prob
    assert house > 0.5 > shed
    assert "guessed" in outcome.log


@pytest.mark.parametrize(
    ("columns", "parameters", "btype", "floors"),
    [
        ({"building": "garage", "building:levels": "3"}, {}, "ancillary", 3),
        ({"currentUse": "3_industrial", "numberOfFloorsAboveGround": 4}, {}, "industry", 4),
        ({"USAGE2": "Commercial et services", "USAGE1": "Résidentiel", "HAUTEUR": 15.0}, {}, "mixed", 5),
        ({"subtype": "residential", "class": "house", "num_floors": 2}, {}, "house", 2),
        ({"建筑类型": "宿舍", "Floor": 6}, {}, "dormitory", 6),
        ({"use": "office", "floors_below": 1, "floors_total": 7}, {}, "office", 7),
        # The names fit and the values do not.
        ({"type": "Feature", "floor": "parquet", "height": 1450.0}, {}, "unknown", None),
        ({"use": "office", "floors": 9}, {"FLOORS_FIELD": "floors"}, "office", 9),
        ({"use": "office", "floors": 9}, {"USE_FIELDS": ["use"]}, "office", 9),
        ({"GKLAS": 1122, "GASTW": 5}, {}, "apartments", 5),
        ({"usage": "412", "storeysAbo": 5}, {}, "apartments", 5),
        ({"currentUse": "1_residential", "value": 600.48}, {}, "residential", pytest.approx(3, abs=0.01)),
        ({"building": "house", "building:levels": 5, "building:min_level": 3}, {}, "house", 2),
        ({"building": "house", "height": 15, "min_height": 6}, {}, "house", 3),
        ({"use": "office", "floors": 9}, {"FIND_FIELDS": False}, "unknown", None),
    ],
)
def test_usual_fields_are_read_unless_chosen(columns, parameters, btype, floors):
    layer = memory_layer("buildings", [box(0, 0, 20)], {name: [value] for name, value in columns.items()})
    outcome = run_tool("buildingtypes", BUILDINGS=layer, **parameters)
    row = outcome.frame().iloc[0]
    assert (row.btype, None if row.floors_src == "imputed" else row.floors_est) == (btype, floors)
    assert ("so these were read" in outcome.log) == (btype != "unknown")


def test_points_take_their_footprint_from_a_field():
    layer = memory_layer("points", [point(0, 0), point(50, 0), point(99, 0)], {"m2": ["100", "300 m²", None]})
    poi = memory_layer("poi", [point(53, 3)], {"amenity": ["school"]})
    outcome = run_tool("buildingtypes", BUILDINGS=layer, AREA_FIELD="m2", POI=poi)
    assert outcome.frame().foot_m2.tolist() == [100, 300, 200]
    assert outcome.frame().btype.tolist() == ["unknown", "education", "unknown"]
    with pytest.raises(QgsProcessingException, match=r"'points' has no footprint areas.*AREA_FIELD"):
        run_tool("buildingtypes", BUILDINGS=layer)


def test_floors_as_text_codes_and_heights():
    floors = ["6.5", "6,5", "3;4", "0", "-9999", "tall", None]
    heights = [None, None, None, "12 m", "8,0", "52'6\"", "4"]
    layer = memory_layer("buildings", [box(20 * i, 0) for i in range(7)], {"floors": floors, "height": heights})
    outcome = run_tool(
        "buildingtypes", BUILDINGS=layer, FLOORS_FIELD="floors", HEIGHT_FIELD="height", METRES_PER_FLOOR=4
    )
    assert outcome.frame().floors_est.tolist() == [6.5, 6.5, 3.5, 3, 2, 4, 1]
    assert "tall (features 6)" in outcome.warnings


OUTLINE, PART = box(0, 0, 20, 10), box(0, 0, 5, 10)
COURTYARD = box(0, 0, 30, 30).difference(box(5, 5, 20, 20))
SQUARE = shapely.get_coordinates(box(0, 0))


@pytest.mark.parametrize(
    ("rows", "footprints"),
    [
        ([(OUTLINE, "flats", 3)] * 3, [200, 0, 0]),
        ([(OUTLINE, "flats", 3), (box(0.2, 0.1, 20, 10), "flats", 3)], [200, 0]),
        ([(OUTLINE, "yes", 3), (OUTLINE, "flats", 3)], [0, 200]),
        ([(COURTYARD, "flats", 3)] * 2, [500, 0]),
        ([(OUTLINE, "flats", 3), (PART, "yes", 3), (box(5, 0, 15, 10), "yes", None)], [200, 0, 0]),
        ([(OUTLINE, "flats", 3), (PART, "yes", 9)], [150, 50]),
        ([(OUTLINE, "flats", None), (PART, "yes", 9), (box(5, 0, 15, 10), "yes", 2)], [0, 50, 150]),
        ([(OUTLINE, "flats", 2), (box(0, 0), "yes", 5), (PART, "yes", 9)], [100, 50, 50]),
        ([(OUTLINE, "roof", 4), (PART, "flats", 2)], [150, 50]),
    ],
)
def test_overlapping_ground_counts_once(rows, footprints):
    outcome = types(*rows)
    result = outcome.frame()
    assert result.foot_m2.tolist() == approx(footprints)
    assert result.btype[result.foot_m2 > 0].iloc[-1] == "apartments"
    assert "counts once" in outcome.warnings
    assert types(*rows, COUNT_OVERLAPS_ONCE=False).frame().foot_m2.tolist() == approx([row[0].area for row in rows])


@pytest.mark.parametrize(
    "shapes",
    [
        [COURTYARD, box(10, 10)],
        [box(0, 0), box(9.5, 0)],
        [shapely.Polygon(SQUARE[:3]), shapely.Polygon(SQUARE[2:])],
    ],
)
def test_neighbours_are_not_parts(shapes):
    outcome = types(*[(shape, "flats", 3) for shape in shapes])
    assert outcome.frame().foot_m2.tolist() == approx([shape.area for shape in shapes])
    assert not outcome.warnings


@pytest.mark.parametrize("seed", range(3))
def test_nested_boxes_match_a_comparison_of_all_pairs(seed):
    rng = np.random.default_rng(seed)
    low, size = rng.uniform(0, 300, (400, 2)), rng.lognormal(2.3, 1, (400, 2))
    inside = ((low + SLACK * size)[:, None] >= low) & ((low + (1 - SLACK) * size)[:, None] <= low + size)
    expected = np.argwhere(inside.all(axis=2) & ~np.eye(400, dtype=bool))
    assert len(expected) > 50
    assert sorted(np.column_stack(nested_boxes(np.hstack([low, low + size]))).tolist()) == expected.tolist()


def test_unrecognised_values_come_back_as_the_mapping(tmp_path):
    strange = ["Kämp, groß", "=1+1", '"); DROP <script>', "007", "-1"]
    rows = [(box(20 * i, 0), use, 9 - i) for i, use in enumerate(["house", *strange])][::-1]
    outcome = types(*rows, UNRECOGNISED=tmp_path / "values.csv")
    assert "Kämp, groß (80" in outcome.warnings
    table = list(csv.DictReader((tmp_path / "values.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row["value"].lstrip("'") for row in table] == strange
    assert not any(row["value"].startswith(("=", "-")) for row in table)

    filled = ["apartments", "Office", "industry", "house", "ancillary"]
    with (tmp_path / "filled.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, table[0])
        writer.writeheader()
        writer.writerows(row | {"type": name} for row, name in zip(table, filled, strict=True))
    again = types(*rows, USE_TABLE=tmp_path / "filled.csv", USE_MAP=["HOUSE", "dormitory", "7", "mixed"])
    assert again.frame().btype.tolist()[::-1] == ["dormitory", "apartments", "office", "industry", "mixed", "ancillary"]
    assert not again.warnings


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffType;Value\r\nhouse;Wohnhaus\r\n;Stall\r\n",
        "My mapping,,\n,,\nvalue,type,note\nWohnhaus,house,sure\n",
        "Wohnhaus,house\nBüro,office\n",
        "Nutzung,Typ\n wohnhaus ,House\n",
    ],
)
def test_a_mapping_as_people_save_it(tmp_path, text):
    (tmp_path / "mapping.csv").write_bytes(text.encode())
    assert types((box(0, 0), "Wohnhaus", 1), USE_TABLE=tmp_path / "mapping.csv").frame().btype[0] == "house"


def test_a_mapping_in_a_windows_code_page_is_refused(tmp_path):
    (tmp_path / "mapping.csv").write_bytes("value,type\nBüro,office\n".encode("cp1252"))
    with pytest.raises(QgsProcessingException, match="Save it as 'CSV UTF-8'"):
        types((box(0, 0), "Büro", 1), USE_TABLE=tmp_path / "mapping.csv")


def test_land_use_elsewhere_is_pointed_out():
    assert (
        "'buildings' and 'AOI' do not overlap" in types((box(0, 0), "yes", 1), aoi=[(box(900, 0), "office")]).warnings
    )


def mixed_town():
    rng = np.random.default_rng(3)
    uses = rng.choice(["house", "flats", "mixed", "hotel", "shed", "yes", "yes"], 60).tolist()
    shapes = [box(40 * (i % 8), 40 * (i // 8), *rng.uniform(3, 30, 2)) for i in range(60)]
    return shapes, {"use": uses, "floors": rng.choice([None, 1, 2.5, 7], 60).tolist()}


def read_back(layer):
    return Layer.of("result", mixed_town()[0], dict(frame(layer)))


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "csv"])
def test_the_written_fields_give_the_stock_back_exactly(tmp_path, suffix):
    layer = memory_layer("buildings", *mixed_town())
    exact = run_tool("buildingtypes", BUILDINGS=layer, **FIELDS).frame()
    saved = run_tool("buildingtypes", BUILDINGS=layer, OUTPUT=tmp_path / f"types.{suffix}", **FIELDS)["OUTPUT"]
    stock = restore(read_back(saved), RECOMMENDED, pytest.fail)
    assert max(map(len, WRITTEN)) <= 10
    assert stock.findings.edited == 0
    for name, values in {
        "foot_m2": stock.footprint,
        "home_prob": stock.home_likelihood,
        "res_area": stock.residential_area,
    }.items():
        np.testing.assert_array_equal(values, exact[name])


def test_the_next_step_follows_an_edit():
    layer = types(*[(box(20 * i, 0), "flats", 2) for i in range(3)])["OUTPUT"]
    with edit(layer):
        layer.changeAttributeValue(1, layer.fields().indexOf("btype"), "office")
        layer.changeAttributeValue(2, layer.fields().indexOf("floors_est"), 5)
    zones = memory_layer("zones", [box(-5, -5, 60, 20)], {"people": [14]})
    result = run_tool("prior", BUILDINGS=layer, ZONES=zones, POPULATION_FIELD="people").frame()
    assert result.res_area.tolist() == approx([0, 500, 200])


def test_edits_between_steps_take_effect():
    layer = run_tool("buildingtypes", BUILDINGS=memory_layer("buildings", *mixed_town()), **FIELDS)["OUTPUT"]
    before = restore(read_back(layer), RECOMMENDED, pytest.fail)
    hotel, house, other_house, emptied = (
        np.flatnonzero(before.is_kind("hotel"))[0],
        *np.flatnonzero(before.is_kind("house"))[:3],
    )
    edits = [
        (hotel, "btype", "Apartments"),
        (house, "btype", "office"),
        (other_house, "floors_est", 11),
        (emptied, "btype", None),
    ]
    with edit(layer):
        for row, field, value in edits:
            layer.changeAttributeValue(int(row) + 1, layer.fields().indexOf(field), value)
    table = read_back(layer)

    def afresh():
        return describe(table, BuildingSettings(floors_field="floors", use_fields=("use",)))

    expected = before.residential_area.copy()
    expected[[hotel, house, other_house]] = before.floor_area[hotel], 0, 11 * before.footprint[other_house]
    np.testing.assert_allclose(restore(table, RECOMMENDED, afresh).residential_area, expected)


def row_of_buildings(columns, width=10):
    count = len(next(iter(columns.values())))
    return memory_layer("buildings", [box(50 * i, 0, width) for i in range(count)], columns)


def test_fields_that_only_look_useful_are_named_in_the_log():
    log = run_tool(
        "buildingtypes", BUILDINGS=row_of_buildings({"use_main": ["Q"], "max_level": [2], "res_dwell": [3]})
    ).log
    assert "use_main (use); max_level (floors); res_dwell (dwellings)" in log


def test_a_use_field_is_found_by_its_values_or_read_for_its_codes():
    words = ["Single family home", "Detached garage", "Office tower"] * 4
    result = run_tool("buildingtypes", BUILDINGS=row_of_buildings({"roof": ["flat"] * 12, "descr": words})).frame()
    assert result.btype[:3].tolist() == ["house", "ancillary", "office"]
    for name in ("usage", "LandUse", "edifc_uso", "main_use_cd"):
        result = run_tool("buildingtypes", BUILDINGS=row_of_buildings({name: ["K1", "K2"] * 3})).frame()
        assert result.use_value.tolist() == ["K1", "K2"] * 3


@pytest.mark.parametrize(
    "columns",
    [
        *({name: [7]} for name in ("NO_STORIES", "n_piani", "number_of_floors_above_ground", "FLR_CNT", "liczbaKond")),
        *({name: [21]} for name in ("BLDG_HT", "approx_hgt", "MAX_HEIGHT")),
        {"height_roo": [69]},
        {"MAX_HEIGHT": [30], "AVG_HEIGHT": [21], "MIN_HEIGHT": [0]},
        {"b3_h_dak_70p": [61], "b3_h_maaiveld": [40]},
        {"usage_1": ["Résidentiel"], "nombre_de_": [30], "nombre_d_e": [7]},
        {"number_of_": [30], "height": [21]},
    ],
)
def test_floors_and_heights_under_other_names(columns):
    assert run_tool("buildingtypes", BUILDINGS=row_of_buildings(columns)).frame().floors_est.tolist() == [7]


@pytest.mark.parametrize(
    ("field", "standing", "gone"),
    [
        ("conditionOfConstruction", "functional", "ruin"),
        ("status", "Pand in gebruik", "Pand gesloopt"),
        ("status", "Sloopvergunning verleend", "Bouwvergunning verleend"),
        ("status", "Existing", "Proposed"),
        ("ETAT", "En service", "En ruine"),
        ("GSTAT", 1004, 1007),
        ("zustand", 1000, 2200),
        ("is_underground", False, True),
        ("abandoned", None, "yes"),
        ("location", "overground", "underground"),
    ],
)
def test_ruins_and_underground_buildings_hold_no_homes(field, standing, gone):
    layer = row_of_buildings({"building": ["house"] * 2, field: [standing, gone], "dwellings": [1, 1]})
    result = run_tool("buildingtypes", BUILDINGS=layer, USE_FIELDS=["building"]).frame()
    assert (result.res_area > 0).tolist() == [True, False]
    assert result.dwell_n.tolist() == [1, 0]


def test_the_use_mapping_does_not_reach_the_state_fields():
    layer = row_of_buildings({"use": [0, 1], "is_underground": [0, 0]})
    outcome = run_tool("buildingtypes", BUILDINGS=layer, USE_FIELDS=["use"], USE_MAP=["0", "ancillary", "1", "house"])
    assert outcome.frame().btype.tolist() == ["ancillary", "house"]


def test_a_dutch_building_without_a_use_is_an_outbuilding():
    layer = row_of_buildings({"gebruiksdoel": ["kantoorfunctie", None]})
    assert run_tool("buildingtypes", BUILDINGS=layer).frame().btype.tolist() == ["office", "ancillary"]


def test_an_underground_hall_takes_no_ground_from_the_house_above():
    columns = {"building": ["retail", "house"], "location": ["underground", None], "building:levels": [3, 2]}
    layer = memory_layer("buildings", [box(0, 0, 50, 50), box(10, 10)], columns)
    assert run_tool("buildingtypes", BUILDINGS=layer).frame().res_area.tolist() == approx([0, 200])


@pytest.mark.parametrize(
    ("columns", "dwellings"),
    [
        ({"use": ["flats", "office", "flats", "nursing home"], "NB_LOGTS": [8, 1, None, 0]}, [8, 1, np.nan, np.nan]),
        ({"use": ["flats", "house", "house"], "numberOfDw": [8, 0, 0]}, [8, np.nan, np.nan]),
        ({"use": ["아파트", "아파트", "단독주택"], "세대수": [8, 9, 0]}, [8, 9, np.nan]),
        ({"use": ["flats", "office"], "Units": [8, 5]}, [8, 0]),
        ({"usage_1": ["Résidentiel"], "nombre_d_e": [7], "nombre_de_": [30]}, [30]),
        ({"gebruiksdo": ["woonfunctie"], "aantalVerb": [3]}, [3]),
        ({"building": ["apartments"] * 3, "building:flats": ["8", "12", "1-12"]}, [8, 12, np.nan]),
        (
            {
                "gebruiksdoel": ["woonfunctie", "woonfunctie,winkelfunctie", "kantoorfunctie", None],
                "aantal_verblijfsobjecten": [3, 5, 4, 0],
            },
            [3, 4, 0, 0],
        ),
    ],
)
def test_dwellings_are_found_by_name(columns, dwellings):
    result = run_tool("buildingtypes", BUILDINGS=row_of_buildings(columns)).frame()
    np.testing.assert_array_equal(result.dwell_n, dwellings)
    assert ((result.res_area > 0) == (result.dwell_n != 0)).all()


def test_parts_share_the_dwellings_of_their_outline():
    columns = {
        "currentUse": ["1_residential", None, None],
        "floors": [None, 6, 2],
        "numberOfDwellings": [12, None, None],
    }
    layer = memory_layer("buildings", [OUTLINE, PART, box(5, 0, 15, 10)], columns)
    assert run_tool("buildingtypes", BUILDINGS=layer).frame().dwell_n.tolist() == approx([0, 6, 6])


def test_a_tax_lot_counts_for_the_building_on_it():
    layer = row_of_buildings({"BldgClass": ["A1"], "NumFloors": [2], "BldgArea": [2000], "UnitsRes": [1]}, width=40)
    row = run_tool("buildingtypes", BUILDINGS=layer).frame().iloc[0]
    assert (row.btype, row.floor_area, row.dwell_n) == ("house", pytest.approx(185.8, abs=0.1), 1)


FEET = [21.0] * 20 + [11.0] * 8 + [61.0]


@pytest.mark.parametrize(
    ("columns", "parameters"),
    [
        ({"heightroof": FEET}, {}),
        ({"roof_ft": FEET}, {"HEIGHT_FIELD": "roof_ft"}),
        ({"height": FEET}, {"HEIGHT_UNIT": 2}),
        ({"height": FEET}, {"METRES_PER_FLOOR": 10}),
        ({"height": FEET, "floors": [2] * 20 + [None] * 9}, {}),
        ({"height_ft": [f"{feet} ft" for feet in FEET]}, {}),
        ({"height": [feet * 0.3048 for feet in FEET]}, {}),
    ],
)
def test_heights_in_feet(columns, parameters):
    floors = run_tool("buildingtypes", BUILDINGS=row_of_buildings(columns), **parameters).frame().floors_est
    assert floors[[0, 20, 28]].tolist() == [2, 1, 6]


def test_heights_that_could_be_either_ask_for_their_unit():
    shapes = [box(50 * i, 0, 3 if feet == 11 else 10) for i, feet in enumerate(FEET)]
    layer = memory_layer("buildings", shapes, {"height": FEET})
    with pytest.raises(QgsProcessingException, match=r"could be feet or metres.*HEIGHT_UNIT"):
        run_tool("buildingtypes", BUILDINGS=layer)
    assert run_tool("buildingtypes", BUILDINGS=layer, HEIGHT_UNIT=1).frame().floors_est[0] == 7


def test_american_row_houses_are_in_feet_or_ask():
    def floors(heights):
        layer = memory_layer("rows", [box(6 * i, 0, 6, 16) for i in range(30)], {"height": heights * 10}, "EPSG:32615")
        return run_tool("buildingtypes", BUILDINGS=layer).frame().floors_est[:3].tolist()

    assert floors([20, 30, 40]) == [2, 3, 4]
    assert floors([9, 15, 21]) == [3, 5, 7]
    for heights in ([21, 22, 23], [150, 155, 160]):
        with pytest.raises(QgsProcessingException, match="HEIGHT_UNIT"):
            floors(heights)


@pytest.mark.parametrize(
    ("values", "mapping", "btype"),
    [
        (["hut"] * 12 + ["house"] * 3 + ["yes"] * 20, [], "house"),
        (["tent"] * 12 + ["school"], [], "house"),
        (["hut"] * 12 + ["house"] * 60, [], "ancillary"),
        (["hut"] * 12 + ["house"], ["hut", "ancillary"], "ancillary"),
    ],
)
def test_huts_and_tents_are_homes_where_they_are_common(values, mapping, btype):
    outcome = run_tool("buildingtypes", BUILDINGS=row_of_buildings({"building": values}, width=4), USE_MAP=mapping)
    assert outcome.frame().btype[0] == btype


def test_a_city_of_narrow_tall_houses_is_in_metres():
    layer = memory_layer("buildings", [box(4 * i, 0, 4, 8 + i % 2 * 6) for i in range(30)], {"height": [12, 15] * 15})
    assert run_tool("buildingtypes", BUILDINGS=layer).frame().floors_est[:2].tolist() == [4, 5]


@pytest.mark.parametrize(("crs", "gap", "floors"), [("EPSG:32615", 30, 2), ("EPSG:32615", 6, 6), ("EPSG:32651", 30, 6)])
def test_only_detached_american_houses_are_too_tall_to_be_in_metres(crs, gap, floors):
    layer = memory_layer("buildings", [box(gap * i, 0, 6, 16) for i in range(25)], {"height": [18] * 25}, crs)
    assert run_tool("buildingtypes", BUILDINGS=layer).frame().floors_est[0] == floors


def test_a_hotel_point_takes_an_untyped_building_and_names_it():
    categories = [f'{{"primary": "{word}", "alternate": null}}' for word in ("hotel", "thai_restaurant", "barber")]
    names = [f'{{"primary": "{name}"}}' for name in ("Grand", "Siam", "Cut")]
    poi = memory_layer("places", [point(1 + i, 5) for i in range(3)], {"categories": categories, "names": names})
    row = run_tool("buildingtypes", BUILDINGS=buildings((box(0, 0), "yes", 6)), POI=poi).frame().iloc[0]
    assert (row.bkind, row.site_name) == ("hotel", "Grand")


def test_guessed_floors_follow_use_and_size():
    rows = [(box(0, 0), "residential"), (box(20, 0), "mixed"), (box(40, 0, 60), "residential")]
    assert types(*[(*row, None) for row in rows]).frame().floors_est.tolist() == [1.8, 2.8, 4.5]


def test_a_school_is_named_after_its_grounds():
    grounds = memory_layer("land", [box(-5, -5, 50, 50)], {"amenity": ["school"], "name": ["Hill School"]})
    layer = buildings((box(0, 0), "school", 2), (box(20, 0), "house", 2))
    assert run_tool("buildingtypes", BUILDINGS=layer, AOI=grounds).frame().site_name.tolist() == ["Hill School", None]


def test_one_cafe_does_not_make_a_hall_a_restaurant():
    kinds = [types((box(0, 0, side, side), "yes", 1), poi=points("cafe")).frame().bkind[0] for side in (12, 70)]
    assert kinds == ["restaurant", "commercial"]


def test_a_small_building_without_a_use_is_a_shed_where_all_others_have_one():
    rows = [(box(20 * i, 0), "house", 2) for i in range(10)] + [(box(0, 30, 5, 6), "unknown", 1)]
    assert types(*rows).frame().res_area.iloc[-1] == 0
    assert types(*rows[5:], *[(box(20 * i, 60), None, 2) for i in range(5)]).frame().res_area[5] > 0


def test_a_tourism_tag_counts_beside_the_chosen_fields():
    layer = row_of_buildings({"building": ["tower"], "tourism": ["hotel"]})
    assert run_tool("buildingtypes", BUILDINGS=layer, USE_FIELDS=["building"]).frame().bkind[0] == "hotel"


def test_land_use_that_says_nothing_needs_no_shape_and_raises_no_warning():
    buildings = memory_layer("buildings", [box(0, 0, 20), box(100, 0, 20)])
    shapes = [box(-5, -5, 50, 50), None, box(95, -5, 50, 50)]
    for last, expected in (("industrial", "industry"), ("grass", "unknown")):
        land = memory_layer("land", shapes, {"landuse": ["grass", "grass", last]})
        outcome = run_tool("buildingtypes", BUILDINGS=buildings, AOI=land, AOI_FIELDS=["landuse"])
        assert outcome.frame().btype.tolist() == ["unknown", expected]
        assert not outcome.warnings
