import json
from pathlib import Path

import pytest
from support import frame

from inhabit.algorithms.buildings.kinds import KINDS
from inhabit.algorithms.buildings.uses import vocabulary
from inhabit.algorithms.buildings.uses.text import key
from inhabit.algorithms.buildings.uses.values import read_places
from inhabit.algorithms.buildings.uses.vocabulary import Vocabulary
from inhabit.algorithms.core.data_files import data_rows
from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.core.layer import Layer

VALUES = {
    "OpenStreetMap": {"semidetached_house": "house", "roof": "ancillary", "yes": "unknown", "cafe;bar": "restaurant"},
    "several uses": {"retail;apartments": "mixed", "apartments;garage": "apartments", "building=house": "house"},
    "Overture": {"dwelling_house": "house", "medical": "hospital", "thai_restaurant": "restaurant"},
    "INSPIRE": {
        "1_residential": "residential",
        "4_2_retail": "shop",
        "http://inspire.ec.europa.eu/codelist/CurrentUseValue/collectiveResidence": "apartments",
    },
    "BD TOPO": {"Résidentiel": "residential", "RESIDENTIEL": "residential", "Commercial et services": "commercial"},
    "Amap names": {
        "商务住宅;住宅区;别墅": "house",
        "商务住宅;楼宇;商务写字楼": "office",
        "购物服务;便民商店/便利店;7-ELEVEn便利店": "shop",
        "交通设施服务;停车场;公共停车场": "unknown",
        "商务住宅;住宅区;住宅小区|购物服务;商场;购物中心": "mixed",
    },
    "Baidu": {"房地产;住宅区": "residential", "房地产；写字楼": "office", "教育培训;小学": "primary"},
    "land use": {"Land for science, education, culture, and health": "education", "城镇住宅用地": "residential"},
    "plain words": {
        " Mixed-Use ": "mixed",
        "SINGLE  FAMILY": "house",
        "Office buildings": "office",
        "宿 舍": "dormitory",
    },
    "English phrases": {
        "Residential - Single Family": "house",
        "Multi - Family Dwelling": "apartments",
        "Commercial, non-residential": "commercial",
        "Not a residence": "other",
        "Parking Garage": "ancillary",
        "Residential Accessory": "ancillary",
        "Residential, garage": "ancillary",
        "House with garage": "house",
        "Accessory Dwelling Unit": "house",
        "Apartments over retail": "mixed",
        "Funeral Home": "shop",
        "House of Worship": "worship",
        "Office Condo": "office",
        "Fire Station": "government",
        "Abandoned dwelling": "disused",
        "Vacant residential land": "unknown",
    },
    "what is mixed": {
        "Mixed Use Commercial": "mixed",
        "Mixed Use Retail/Apartments": "mixed",
        "Mixed Office and Retail": "office",
        "Mixed Use Retail/Office": "shop",
        "Mixed Use - No Residential": "other",
        "Flat above shop": "mixed",
        "Live/Work Unit": "mixed",
        "Budynek mieszkalno-usługowy": "mixed",
        "Rental Apartments": "apartments",
        "Store boligbygg": "apartments",
    },
    "homes in name only": {
        "Housing Authority Office": "government",
        "Condominium Common Area": "ancillary",
        "Boliggarasje": "ancillary",
        "Fritidsbolig": "ancillary",
        "Kein Wohngebäude": "other",
        "Other than residential": "other",
        "Maison médicale": "clinic",
        "비주거": "other",
    },
    "European phrases": {
        "Buerogebaeude": "office",
        "Wohn- und Geschäftsgebäude": "mixed",
        "Studenten-, Schülerwohnheim": "dormitory",
        "Gebäude ohne Wohnnutzung": "other",
        "Tiefgarage": "ancillary",
        "Bâtiment sans usage d'habitation": "other",
        "Vivienda unifamiliar": "house",
        "Edificio ad uso non abitativo": "other",
        "budynki mieszkalne": "residential",
        "Asuinkerrostalot": "apartments",
    },
    "East Asian phrases": {
        "店舗等併用共同住宅": "mixed",
        "宿泊施設": "hotel",
        "단독주택": "house",
        "제2종근린생활시설": "commercial",
        "高层居民住宅楼": "residential",
        "非住宅建筑": "other",
    },
    "nothing": {"zzz": None, "1": None, "2020": None, "120302": None, "A1": None, "use_3": None, "": "unknown"},
}


@pytest.mark.parametrize("source", VALUES)
def test_values_are_recognised(source):
    assert {value: Vocabulary().kind_of(value) for value in VALUES[source]} == VALUES[source]


@pytest.mark.parametrize(
    ("value", "role", "field", "kind"),
    [
        ("farm", "own", "building", "house"),
        ("farm", "poi", "shop", "shop"),
        ("vacant", "poi", "shop", "unknown"),
        ("yes", "poi", "office", "office"),
        ("construction", "own", "building", "disused"),
        ("construction", "aoi", "landuse", "unknown"),
        ("parking", "poi", "amenity", "unknown"),
        ("apartment", "poi", "tourism", "unknown"),
        ("1", "school", "isced:level", "primary"),
        ("home_goods_store", "poi", "categories", "shop"),
        ("apartment_agent", "poi", "categories", "office"),
        ("hospital_equipment_and_supplies", "poi", "categories", "shop"),
        ("cardiologist", "poi", "categories", "clinic"),
        ("gingerbread_house", "poi", "categories", None),
        ("soccer_field", "poi", "categories", "unknown"),
        ("1;2", "school", "isced_leve", "school"),
    ],
)
def test_meaning_depends_on_field_and_role(value, role, field, kind):
    assert Vocabulary().kind_of(value, role, field) == kind


@pytest.mark.parametrize(
    ("uses", "kind"),
    [
        ({"building": "yes", "amenity": "library"}, "library"),
        ({"building": "apartments", "shop": "bakery"}, "mixed"),
        ({"USAGE1": "Commercial et services", "USAGE2": "Résidentiel"}, "mixed"),
        ({"USAGE1": "Résidentiel", "USAGE2": "Annexe"}, "residential"),
        ({"building": "office", "amenity": "cafe"}, "office"),
        ({"building": "commercial", "tourism": "hotel"}, "hotel"),
        ({"building": "roof", "amenity": "fuel"}, "ancillary"),
        ({"subtype": "residential", "class": "garage"}, "ancillary"),
        ({"building": "tower", "tourism": "hotel"}, "hotel"),
        ({"building": "ruins", "tourism": "museum"}, "disused"),
        ({"building": "apartments", "building:use": "residential"}, "apartments"),
        ({"building": "industrial", "building:use": "residential"}, "residential"),
        ({"amenity": "social_facility", "social_facility": "nursing_home"}, "care_home"),
        ({"gebruiksdoel": "overige gebruiksfunctie,woonfunctie"}, "residential"),
        ({"gebruiksdo": "winkelfunctie,woonfunctie"}, "mixed"),
        ({"gebruiksdoel": None}, "unknown"),
        ({"GFK": 1123}, "mixed"),
        ({"gebaeudefu": 2463.0}, "ancillary"),
        ({"function": "31001_3021"}, "school"),
        ({"function": 1000}, "unknown"),
        ({"bldg:usage": "412"}, "apartments"),
        ({"use": "412"}, "unknown"),
        ({"GKLAS": 1211, "GKAT": 1040}, "hotel"),
        ({"GKLAS": None, "GKAT": 1020}, "residential"),
        ({"OCC_CLS": "Residential", "PRIM_OCC": "Temporary Lodging"}, "hotel"),
        ({"PRIM_OCC": "Construction"}, "industry"),
        ({"BldgClass": "S2", "LandUse": "04"}, "mixed"),
        ({"BldgClass": None, "LandUse": "03"}, "apartments"),
        ({"LandUse": "03"}, "unknown"),
        ({"osid": "", "buildinguse": "Residential Accommodation", "description": "Domestic Outbuilding"}, "ancillary"),
        ({"typecode": 50101}, "restaurant"),
        ({"typecode": "120302|120301"}, "house"),
        ({"taxonomy": '{"primary": "zzz", "hierarchy": ["lodging", "zzz"]}'}, "hotel"),
        ({"amenity": "school", "isced:level": "3"}, "senior_high"),
    ],
)
def test_several_fields_make_one_kind(uses, kind):
    layer = Layer.of("buildings", [None], {name: [value] for name, value in uses.items()})
    assert KINDS[read_places(layer, list(uses), Vocabulary(), "own").kind[0]] == kind


def test_the_users_mapping_overrides_and_keeps_codes_apart():
    mine = Vocabulary([("House", "Office"), ("1", "house"), ("1.1", "shop"), ("A+", "hotel"), ("住宅区", "dormitory")])
    values = ["HOUSE", "01", "-1", "1.1", "11", "a+", "A", "商务住宅;住宅区;住宅小区"]
    assert list(map(mine.kind_of, values)) == ["office", "house", None, "shop", None, "hotel", None, "dormitory"]


@pytest.mark.parametrize(
    ("pairs", "message"), [([("a", "hous e!")], "does not exist"), ([("a", "house"), ("A", "shop")], "two types")]
)
def test_a_wrong_mapping_is_refused(pairs, message):
    with pytest.raises(InputError, match=message):
        Vocabulary(pairs)


def test_the_files_name_real_kinds_and_do_not_contradict_each_other():
    meanings = {("", key(kind)): kind for kind in KINDS}
    for path in Path(vocabulary.__file__).with_name("vocabularies").glob("*.csv"):
        for row in data_rows(str(path), path.name):
            assert row["kind"] in KINDS
            for value in row["values"].split():
                assert meanings.setdefault((row["scope"], key(value)), row["kind"]) == row["kind"], (path.name, value)


def test_amap_names_and_codes_agree_on_a_real_export(data_dir):
    features = json.loads((data_dir / "layouts" / "amap_aoi_xiamen_gcj02.json").read_text(encoding="utf-8"))["features"]
    names, codes = (
        [Vocabulary().kind_of(f["properties"][field], "aoi", codes) for f in features]
        for field, codes in (("type", ""), ("typecode", "amap"))
    )
    assert None not in names
    assert names == codes


def test_every_amap_category_is_known_by_name_and_by_code(data_dir):
    sheet = frame(f"{data_dir}/layouts/amap_poicode.xlsx|layername=POI分类与编码（中英文）").dropna(subset="大类")
    kind_of = Vocabulary().kind_of
    names = [kind_of(";".join(levels), "poi") for levels in sheet[["大类", "中类", "小类"]].to_numpy()]
    codes = [kind_of(code, "poi", "amap") for code in sheet["NEW_TYPE"]]
    assert len(sheet) > 800 and None not in names + codes
    assert sum(name != code for name, code in zip(names, codes, strict=True)) <= 3


def test_a_field_with_a_registers_name_may_follow_another_list():
    layer = Layer.of("buildings", [None] * 4, {"usage": [210, 210, 220, 411]})
    assert {KINDS[kind] for kind in read_places(layer, ["usage"], Vocabulary(), "own").kind} == {"unknown"}


def test_every_word_has_one_meaning_that_exists():
    meanings = {}
    for row in data_rows(vocabulary.__file__, "words.csv"):
        assert row["meaning"] in (*KINDS, "and", "not", "void")
        for word in row["words"].split():
            assert meanings.setdefault(word, row["meaning"]) == row["meaning"], word
