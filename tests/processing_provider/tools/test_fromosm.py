import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException
from support import frame, run_tool

TAGS = {
    "house": {
        "building": "apartments",
        "building:levels": "3;4",
        "height": "12 m",
        "building:flats": "9",
        "name": "樓",
    },
    "shop": {"building": "yes", "shop": "bakery", "opening_hours": "Mo-Fr 07:00-18:00"},
    "gone": {"building": "no"},
    "campus": {"amenity": "school", "isced:level": "1"},
    "estate": {"landuse": "residential"},
    "street": {"highway": "residential"},
    "path": {"highway": "footway"},
}
NODES = [{"highway": "bus_stop"}, {"amenity": "cafe"}, {"amenity": "bench"}, {"amenity": "kindergarten"}]


@pytest.fixture
def extract(tmp_path):
    """Squares in a row, with falling negative ids as an editor saves them."""

    def tags(values):
        return "".join(f'<tag k="{key}" v="{value}"/>' for key, value in values.items())

    nodes = [f'<node id="{n + 1}" lon="10.0001" lat="50.000{n}">{tags(t)}</node>' for n, t in enumerate(NODES)]
    ways = []
    for n, values in enumerate(TAGS.values()):
        ids = [-10 * n - corner for corner in (1, 2, 3, 4)]
        for node, (x, y) in zip(ids, [(0, 0), (5, 0), (5, 5), (0, 5)], strict=True):
            nodes.append(f'<node id="{node}" lon="{10 + n / 1000 + x / 1e4:.4f}" lat="{50 + y / 1e4:.4f}"/>')
        ways.append(
            f'<way id="{n + 1}">' + "".join(f'<nd ref="{i}"/>' for i in [*ids, ids[0]]) + f"{tags(values)}</way>"
        )
    path = tmp_path / "地图.osm"
    path.write_text(f'<?xml version="1.0"?><osm version="0.6">{"".join(nodes + ways)}</osm>', encoding="utf-8")
    return path


def import_layers(path, tmp_path, **parameters):
    package = run_tool("fromosm", INPUT=path, OUTPUT=tmp_path / "osm.gpkg", **parameters)["OUTPUT"]
    with gdal.OpenEx(package) as dataset:
        names = [dataset.GetLayer(i).GetName() for i in range(dataset.GetLayerCount())]
    return {name: f"{package}|layername={name}" for name in names}


def test_features_reach_their_layers_with_their_tags(extract, tmp_path):
    tables = {name: frame(uri) for name, uri in import_layers(extract, tmp_path).items()}
    buildings = tables["buildings"]
    assert buildings["osm_id"].tolist() == ["way/1", "way/2"]
    assert buildings.loc[0, list(TAGS["house"])].to_dict() == TAGS["house"]
    assert buildings["opening_hours"].tolist() == [None, "Mo-Fr 07:00-18:00"]
    assert tables["landuse"]["osm_id"].tolist() == ["way/4", "way/5"]
    assert tables["poi"]["osm_id"].tolist() == ["node/2", "node/4", "way/2", "way/4"]
    assert tables["stops"]["osm_id"].tolist() == ["node/1"]
    assert tables["schools"]["level"].tolist() == ["kindergarten", "primary school"]
    assert tables["roads"]["highway"].tolist() == ["residential"]


def test_the_extent_keeps_whole_shapes(extract, tmp_path):
    layers = import_layers(extract, tmp_path, EXTENT="10.0013,10.002,50,50.0002 [EPSG:4326]")
    assert frame(layers["buildings"])["shop"].tolist() == ["bakery"]
    assert "stops" not in layers
    with pytest.raises(QgsProcessingException, match="no buildings in the chosen area"):
        import_layers(extract, tmp_path, EXTENT="0,1000,0,1000 [EPSG:3857]")


@pytest.mark.parametrize("damage", [lambda text: text[: len(text) - 200], lambda _: b"not a map"])
def test_a_damaged_file_is_refused(extract, tmp_path, damage):
    extract.write_bytes(damage(extract.read_bytes()))
    with pytest.raises(QgsProcessingException, match="could not be read as OpenStreetMap"):
        import_layers(extract, tmp_path)
    assert not (tmp_path / "osm.gpkg").exists()


def test_helsinki_reaches_a_result_in_two_runs(data_dir, tmp_path):
    layers = import_layers(data_dir / "helsinki_centre.osm.pbf", tmp_path)
    outcome = run_tool(
        "residents",
        BUILDINGS=layers["buildings"],
        ZONES=f"{data_dir}/helsinki.gpkg|layername=zones",
        POPULATION_FIELD="population",
        AOI=layers["landuse"],
        POI=layers["poi"],
        METHOD=2,
        ZONE_OUTPUT="TEMPORARY_OUTPUT",
    )
    assert "building:levels (floors); height (height in metres); building, " in outcome.log
    assert (outcome.frame().btype == "unknown").mean() < 0.1
    zones = outcome.frame("ZONE_OUTPUT")
    assert outcome.frame()["residents"].sum() + zones["unplaced"].sum() == pytest.approx(zones["census"].sum())
    assert zones["allocated"].sum() > zones["census"].sum() / 2


def test_the_log_says_which_layers_were_not_written(extract, tmp_path):
    extent = "10.0013,10.002,50,50.0002 [EPSG:4326]"
    assert "'stops' is left out" in run_tool("fromosm", INPUT=extract, OUTPUT=tmp_path / "osm.gpkg", EXTENT=extent).log
