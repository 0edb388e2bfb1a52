import csv
import json
from pathlib import Path

import pytest
from support import frame

from inhabit.algorithms.buildings.kinds import KINDS
from inhabit.algorithms.buildings.uses import vocabulary
from inhabit.algorithms.buildings.uses.values import read_places
from inhabit.algorithms.buildings.uses.vocabulary import Vocabulary, key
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
    "Amap codes": {"120302": "residential", "050101": "restaurant", "025100": "shop", "120302|120301": "house"},
    "Baidu": {"房地产;住宅区": "residential", "房地产；写字楼": "office", "教育培训;小学": "primary"},
    "land use": {"Land for science, education, culture, and health": "education", "城镇住宅用地": "residential"},
    "plain words": {
        " Mixed-Use ": "mixed",
        "SINGLE  FAMILY": "house",
        "Office buildings": "office",
        "宿 舍": "dormitory",
    },
    "nothing": {"zzz": None, "1": None, "2020": None, "999999": None, "": "unknown"},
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
        ("construction", "own", "building", "ancillary"),
        ("construction", "aoi", "landuse", "unknown"),
        ("parking", "poi", "amenity", "unknown"),
        ("apartment", "poi", "tourism", "unknown"),
        ("1", "school", "isced:level", "primary"),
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
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
            assert row["kind"] in KINDS
            for value in row["values"].split():
                assert meanings.setdefault((row["scope"], key(value)), row["kind"]) == row["kind"], (path.name, value)


def test_amap_names_and_codes_agree_on_a_real_export(data_dir):
    features = json.loads((data_dir / "layouts" / "amap_aoi_xiamen_gcj02.json").read_text(encoding="utf-8"))["features"]
    names, codes = (
        [Vocabulary().kind_of(f["properties"][field], "aoi") for f in features] for field in ("type", "typecode")
    )
    assert None not in names
    assert names == codes


def test_every_amap_category_is_known_by_name_and_by_code(data_dir):
    sheet = frame(f"{data_dir}/layouts/amap_poicode.xlsx|layername=POI分类与编码（中英文）").dropna(subset="大类")
    kind_of = Vocabulary().kind_of
    names = [kind_of(";".join(levels), "poi") for levels in sheet[["大类", "中类", "小类"]].to_numpy()]
    codes = [kind_of(code, "poi") for code in sheet["NEW_TYPE"]]
    assert len(sheet) > 800 and None not in names + codes
    assert sum(name != code for name, code in zip(names, codes, strict=True)) <= 3
