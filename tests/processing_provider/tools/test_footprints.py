import gzip
import json
import zipfile
from itertools import pairwise

import numpy as np
import pytest
import shapely
from osgeo import gdal
from qgis.core import QgsProcessingException
from support import X0, Y0, box, memory_layer, open_layer, run_tool

from inhabit.algorithms.sources.footprints import text_tiles
from inhabit.processing_provider.io.metadata import read_facts

# The last is far from the others.
SQUARES = [shapely.box(lon, -1.29, lon + 0.0001, -1.2899) for lon in (36.8, 36.801, 36.802, 37.5)]
FIRST_TWO = "36.80005,36.8015,-1.3,-1.2 [EPSG:4326]"
GOOGLE = "".join(f'-1.29,36.8,123.0,0.8,"{shape.wkt}",6GCR+{n}\n' for n, shape in enumerate(SQUARES))
HEADER = text_tiles.GOOGLE_HEADER.decode()


def feature(shape, **properties):
    return {"type": "Feature", "properties": properties, "geometry": shapely.geometry.mapping(shape)}


MICROSOFT = "".join(
    json.dumps(feature(shape, height=height, confidence=-1.0)) + "\n"
    for shape, height in zip(SQUARES, (-1.0, 6.5, 3.0, 3.0), strict=True)
)


def save(path, text):
    path.write_bytes(gzip.compress(text.encode()) if path.suffix == ".gz" else text.encode())
    return str(path)


def areas(outcome):
    return run_tool("buildingtypes", BUILDINGS=outcome["OUTPUT"]).frame().foot_m2.tolist()


@pytest.mark.parametrize(("name", "text"), [("a.csv", HEADER + GOOGLE), ("a.csv.gz", GOOGLE)])
def test_googles_tiles_are_clipped_while_they_are_read(tmp_path, monkeypatch, name, text):
    monkeypatch.setattr(text_tiles, "BATCH_BYTES", 200)
    path = save(tmp_path / name, text)
    assert len(run_tool("footprints", INPUT=[path]).frame()) == 4
    outcome = run_tool("footprints", INPUT=[path], EXTENT=FIRST_TWO, OUTPUT=tmp_path / "out.gpkg")
    assert outcome.frame().source_id.tolist() == ["6GCR+0", "6GCR+1"]
    assert areas(outcome) == pytest.approx([123, 123], rel=0.01)
    recorded = shapely.from_wkt(read_facts(open_layer(outcome["OUTPUT"]))["study_area"])
    assert recorded.bounds == pytest.approx((36.80005, -1.3, 36.8015, -1.2))


def test_microsofts_minus_one_is_missing_and_files_join(tmp_path):
    paths = [save(tmp_path / "part.csv.gz", MICROSOFT), save(tmp_path / "google.csv", GOOGLE)]
    result = run_tool("footprints", INPUT=paths, EXTENT=FIRST_TWO).frame()
    np.testing.assert_array_equal(result.height, [np.nan, 6.5, np.nan, np.nan])
    np.testing.assert_array_equal(result.confidence, [np.nan, np.nan, 0.8, 0.8])


@pytest.mark.skipif(not gdal.GetDriverByName("Parquet"), reason="this GDAL has no Parquet driver")
def test_overtures_geoparquet(tmp_path):
    rows = [
        {"class": "garage", "subtype": "residential", "num_floors": 1, "is_underground": False},
        {"class": None, "subtype": "residential", "num_floors": 4, "is_underground": True},
        {"class": None, "subtype": "residential", "num_floors": 5, "is_underground": False},
        {"class": "hotel", "subtype": "commercial", "num_floors": 9, "is_underground": False},
    ]
    features = [feature(shape, names={"primary": "Kilima"}, **row) for shape, row in zip(SQUARES, rows, strict=True)]
    source = save(tmp_path / "a.geojson", json.dumps({"type": "FeatureCollection", "features": features}))
    gdal.VectorTranslate(str(tmp_path / "a.parquet"), source)
    result = run_tool("footprints", INPUT=[str(tmp_path / "a.parquet")], EXTENT="36,37,-2,0 [EPSG:4326]").frame()
    assert result[["use", "floors", "name"]].to_numpy().tolist() == [
        ["ancillary", 1, "Kilima"],
        ["ancillary", 4, "Kilima"],
        ["residential", 5, "Kilima"],
    ]


def polygon(corners):
    ring = " ".join(str(value) for corner in corners for value in corner)
    size = len(corners[0])
    return (
        f'<gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="{size}">{ring}</gml:posList>'
        "</gml:LinearRing></gml:exterior></gml:Polygon>"
    )


def faces(shape, height):
    ring = shape.exterior.coords[:]
    walls = [[(*a, 0), (*b, 0), (*b, height), (*a, height), (*a, 0)] for a, b in pairwise(ring)]
    rings = [*([(*corner, z) for corner in ring] for z in (0, height)), *walls]
    return [f"<gml:surfaceMember>{polygon(corners)}</gml:surfaceMember>" for corners in rings]


def solid(shape, height):
    return (
        f"<bldg:lod1Solid><gml:Solid><gml:exterior><gml:CompositeSurface>{''.join(faces(shape, height))}"
        "</gml:CompositeSurface></gml:exterior></gml:Solid></bldg:lod1Solid>"
    )


def surfaces(shape, height):
    return "".join(
        f"<bldg:boundedBy><bldg:WallSurface><bldg:lod2MultiSurface><gml:MultiSurface>{face}</gml:MultiSurface>"
        "</bldg:lod2MultiSurface></bldg:WallSurface></bldg:boundedBy>"
        for face in faces(shape, height)
    )


def part(content):
    return (
        f"<bldg:consistsOfBuildingPart><bldg:BuildingPart>{content}</bldg:BuildingPart></bldg:consistsOfBuildingPart>"
    )


def city_model(buildings, crs="urn:ogc:def:crs:EPSG::32633"):
    members = "".join(
        f'<core:cityObjectMember><bldg:Building gml:id="b{n}">{content}</bldg:Building></core:cityObjectMember>'
        for n, content in enumerate(buildings)
    )
    envelope = (
        f'<gml:boundedBy><gml:Envelope srsName="{crs}" srsDimension="3"><gml:lowerCorner>{X0} {Y0} 0</gml:lowerCorner>'
        f"<gml:upperCorner>{X0 + 200} {Y0 + 20} 30</gml:upperCorner></gml:Envelope></gml:boundedBy>"
    )
    return (
        '<?xml version="1.0"?><core:CityModel xmlns:core="http://www.opengis.net/citygml/2.0" '
        'xmlns:bldg="http://www.opengis.net/citygml/building/2.0" xmlns:gml="http://www.opengis.net/gml">'
        f"{envelope if crs else ''}{members}</core:CityModel>"
    )


def test_citygml_becomes_flat_and_its_folder_stays_as_it_was(tmp_path):
    buildings = [
        "<bldg:function>31001_1010</bldg:function><bldg:storeysAboveGround>2</bldg:storeysAboveGround>"
        + solid(box(0, 0), 6),
        "<bldg:function>31001_2463</bldg:function>" + surfaces(box(20, 0, 3, 6), 2.5),
        "<bldg:function>31001_2020</bldg:function>" + part(solid(box(40, 0), 30)) + part(solid(box(50, 0, 30), 6)),
    ]
    outcome = run_tool("footprints", INPUT=[save(tmp_path / "city.gml", city_model(buildings))])
    result = outcome.frame()
    assert result.use.tolist() == ["residential", "ancillary", "office"]
    assert result.floors[0] == 2
    assert result.height.tolist() == [6, 2.5, 12]
    assert areas(outcome) == pytest.approx([100, 18, 400], rel=2e-3)
    assert [path.name for path in tmp_path.iterdir()] == ["city.gml"]


def function(*codes):
    return "".join(f"<bldg:function>{code}</bldg:function>" for code in codes)


def test_the_uses_of_a_zipped_german_city_model(tmp_path):
    small, large = box(100, 0, 5, 10), box(105, 0, 15, 10)
    buildings = [
        function(2463) + solid(box(0, 0), 3),
        function("31001_2050", "31001_1000") + solid(box(50, 0), 9),
        part(function("31001_2463") + solid(small, 3)) + part(function("31001_2020") + solid(large, 9)),
    ]
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("LoD1_32.xml", city_model(buildings, "urn:adv:crs:ETRS89_UTM32*DE_DHHN2016_NH"))
        archive.writestr("metadata.xml", "<metadata/>")
    assert run_tool("footprints", INPUT=[str(tmp_path / "a.zip")]).frame().use.tolist() == [
        "ancillary",
        "mixed",
        "office",
    ]


def test_the_attributes_of_citygml_3(tmp_path):
    content = (
        '<con:height><con:Height><con:value uom="m">12</con:value></con:Height></con:height><genericAttribute>'
        "<gen:IntAttribute><gen:name>dwellings</gen:name><gen:value>7</gen:value></gen:IntAttribute></genericAttribute>"
    )
    path = save(tmp_path / "a.gml", city_model([content + solid(box(0, 0), 9)]))
    assert run_tool("footprints", INPUT=[path]).frame()[["height", "dwellings"]].to_numpy().tolist() == [[12, 7]]


@pytest.mark.parametrize("crs", ["EPSG:3879", "urn:ogc:def:crs,crs:EPSG::3879,crs:EPSG::3900"])
@pytest.mark.parametrize("corner", [(25_496_000, 6_672_000), (6_672_000, 25_496_000)])
def test_a_city_model_may_put_north_or_east_first(tmp_path, crs, corner):
    shape = shapely.box(*corner, *np.add(corner, 10))
    path = save(tmp_path / "a.gml", city_model([solid(shape, 9)], crs))
    extent = "25495000,25497000,6671000,6673000 [EPSG:3879]"
    assert areas(run_tool("footprints", INPUT=[path], EXTENT=extent)) == pytest.approx([100], rel=0.01)


def test_all_uses_of_a_list_count(tmp_path):
    features = [feature(SQUARES[0], gebruiksdoel=["winkelfunctie", "woonfunctie"])]
    path = save(tmp_path / "a.geojson", json.dumps({"type": "FeatureCollection", "features": features}))
    assert run_tool("footprints", INPUT=[path]).frame().use.tolist() == ["mixed"]


def test_googles_points_are_told_from_its_polygons(tmp_path):
    path = save(tmp_path / "a.csv", "latitude,longitude,area_in_meters,confidence,full_plus_code\n1,36,50,0.8,X\n")
    with pytest.raises(QgsProcessingException, match="Download the tile of polygons"):
        run_tool("footprints", INPUT=[path])


def test_a_file_without_a_crs_asks_for_it(tmp_path):
    path = save(tmp_path / "city.gml", city_model([solid(box(0, 0), 6)], crs=""))
    with pytest.raises(QgsProcessingException, match="does not state its CRS"):
        run_tool("footprints", INPUT=[path])
    assert areas(run_tool("footprints", INPUT=[path], CRS="EPSG:32633")) == pytest.approx([100], rel=2e-3)


def inspire(kind, rows):
    members = "".join(
        f'<gml:featureMember><bu:{kind} gml:id="{kind}{n}">'
        + "".join(f"<bu:{name}>{value}</bu:{name}>" for name, value in values.items())
        + "<bu:geometry>"
        + polygon(shape.exterior.coords[:]).replace("Polygon>", 'Polygon srsName="urn:ogc:def:crs:EPSG::32633">', 1)
        + f"</bu:geometry></bu:{kind}></gml:featureMember>"
        for n, (shape, values) in enumerate(rows)
    )
    return (
        '<?xml version="1.0"?><gml:FeatureCollection xmlns:gml="http://www.opengis.net/gml/3.2" '
        f'xmlns:bu="http://inspire.jrc.ec.europa.eu/schemas/bu-ext2d/2.0">{members}</gml:FeatureCollection>'
    )


def test_the_spanish_cadastre_takes_its_floors_from_its_parts(tmp_path):
    home = {
        "conditionOfConstruction": "functional",
        "currentUse": "1_residential",
        "numberOfDwellings": 9,
        "value": 900,
    }
    buildings = [(box(0, 0, 20), home), (box(40, 0), home | {"conditionOfConstruction": "ruin", "value": 200})]
    parts = [
        (box(x, 0, width), {"numberOfFloorsAboveGround": n}) for x, width, n in ((0, 10, 6), (10, 5, 2), (15, 5, 0))
    ]
    with zipfile.ZipFile(tmp_path / "A.ES.SDGC.BU.zip", "w") as archive:
        archive.writestr("A.building.gml", inspire("Building", buildings))
        archive.writestr("A.buildingpart.gml", inspire("BuildingPart", parts))
        archive.writestr("A.otherconstruction.gml", inspire("OtherConstruction", [(box(90, 0), {})]))
    result = run_tool("footprints", INPUT=[str(tmp_path / "A.ES.SDGC.BU.zip")]).frame()
    assert result[["use", "floors", "dwellings"]].to_numpy().tolist() == [["residential", 3.5, 9], ["disused", 2, 0]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv.gz", gzip.compress(MICROSOFT.encode())[:-20], "is damaged"),
        ("a.csv", b"zone,people\n1,2\n", "neither Google's"),
        ("a.csv", b"", "no building polygons"),
        ("a.gml", b"not a map", "could not be read"),
        ("a.gml", city_model([solid(box(0, 0), 6)] * 3).encode()[:-400], "could not be read"),
        ("a.gml", inspire("Building", [(box(0, 0), {})] * 900).encode()[:-400], "could not be read"),
        ("a.gml", city_model([]).replace("?>", '?><!DOCTYPE a [<!ENTITY a "b">]>').encode(), "could not be read"),
    ],
    ids=range(7),
)
def test_other_files_are_refused_by_name(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(QgsProcessingException, match=message):
        run_tool("footprints", INPUT=[str(tmp_path / name)])


def test_an_open_layer_is_refused():
    with pytest.raises(QgsProcessingException, match="Give the paths"):
        run_tool("footprints", INPUT=[memory_layer("buildings", [box(0, 0)])])
