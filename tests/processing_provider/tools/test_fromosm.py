import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import pytest
import shapely
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsNetworkAccessManager,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingException,
    QgsSettings,
)
from support import Log, frame, open_layer, run_tool

from inhabit.processing_provider import overpass_setting
from inhabit.processing_provider.io.metadata import read_facts
from inhabit.processing_provider.topics.osm import download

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
    return write_extract(tmp_path, TAGS.values())


def write_extract(tmp_path, shapes):
    """Squares in a row, with falling negative ids as an editor saves them."""

    def tags(values):
        return "".join(f'<tag k="{key}" v="{value}"/>' for key, value in values.items())

    nodes = [f'<node id="{n + 1}" lon="10.0001" lat="50.000{n}">{tags(t)}</node>' for n, t in enumerate(NODES)]
    ways = []
    for n, values in enumerate(shapes):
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
    assert "building:levels (floors); height (height); building:flats (dwellings); " in outcome.log
    assert (outcome.frame().btype == "unknown").mean() < 0.1
    zones = outcome.frame("ZONE_OUTPUT")
    assert outcome.frame()["residents"].sum() + zones["unplaced"].sum() == pytest.approx(zones["census"].sum())
    assert zones["allocated"].sum() > zones["census"].sum() / 2


def test_the_log_says_which_layers_were_not_written(extract, tmp_path):
    extent = "10.0013,10.002,50,50.0002 [EPSG:4326]"
    assert "'stops' is left out" in run_tool("fromosm", INPUT=extract, OUTPUT=tmp_path / "osm.gpkg", EXTENT=extent).log


def test_tags_that_rule_homes_in_or_out(tmp_path):
    tags = [
        ({"building": "apartments", "building:min_level": "3"}, 1),
        ({"building": "yes", "amenity": "social_facility", "social_facility": "nursing_home"}, 4),
        ({"building": "industrial", "building:use": "residential"}, 4),
        ({"building": "apartments", "building:use": "office"}, 0),
        ({"building": "apartments", "building:use": "vacant"}, 0),
        ({"building": "apartments", "abandoned": "yes"}, 0),
        ({"building": "house", "ruins": "yes"}, 0),
        ({"building": "house", "ruins": "no", "historic": "building"}, 4),
        ({"building": "house", "historic": "ruins"}, 0),
        ({"building": "yes", "demolished:building": "house"}, 0),
        ({"building": "abandoned"}, 0),
        ({"building": "yes", "location": "underground"}, 0),
        ({"building": "yes", "man_made": "storage_tank"}, 0),
        ({"building": "yes", "power": "substation"}, 0),
        ({"building": "house", "power": "generator"}, 4),
    ]
    layers = import_layers(write_extract(tmp_path, [each | {"building:levels": "4"} for each, _ in tags]), tmp_path)
    result = run_tool("buildingtypes", BUILDINGS=layers["buildings"]).frame()
    assert (result.res_area / result.foot_m2).round(3).tolist() == [floors for _, floors in tags]


def study_area(layers):
    recorded = shapely.from_wkt(read_facts(open_layer(layers["buildings"]))["study_area"])
    drawn = next(open_layer(layers["study_area"]).getFeatures()).geometry()
    assert shapely.from_wkt(drawn.asWkt()).equals(recorded)
    return pytest.approx(recorded.bounds, abs=1e-7)


def test_the_study_area_is_the_extent_within_the_extracts_bounds(extract, tmp_path):
    assert "study_area" not in import_layers(extract, tmp_path)
    wide = "9,10.0012,49,51 [EPSG:4326]"
    assert study_area(import_layers(extract, tmp_path, EXTENT=wide)) == (10, 50, 10.0012, 50.0005)
    bounds = '<osm version="0.6"><bounds minlat="49.9" minlon="9.9" maxlat="50.1" maxlon="10.1"/>'
    extract.write_text(extract.read_text(encoding="utf-8").replace('<osm version="0.6">', bounds), encoding="utf-8")
    assert study_area(import_layers(extract, tmp_path)) == (9.9, 49.9, 10.1, 50.1)
    assert study_area(import_layers(extract, tmp_path, EXTENT=wide)) == (9.9, 49.9, 10.0012, 50.1)


EXTENT = "9.99,10.01,49.99,50.01 [EPSG:4326]"


class Overpass(BaseHTTPRequestHandler):
    """Gives the server's `replies` in turn: each a status and a body, or a function that returns them."""

    def do_POST(self):
        self.server.queries.append(parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["data"][0])
        reply = self.server.replies.pop(0)
        status, body = reply() if callable(reply) else reply
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """Every test here has it, so that none can reach the real one."""
    mock = ThreadingHTTPServer(("127.0.0.1", 0), Overpass)
    mock.queries, mock.replies, mock.handle_error = [], [], lambda *_: None
    threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
    address, key = f"http://127.0.0.1:{mock.server_port}/api", f"Processing/Configuration/{overpass_setting.NAME}"
    monkeypatch.setattr(overpass_setting, "DEFAULT", f"{address}/default")
    monkeypatch.setattr(download, "PAUSES", (0.1, 0.1))
    QgsSettings().setValue(key, address)
    assert overpass_setting.overpass_server() == address
    yield mock
    QgsSettings().remove(key)
    mock.shutdown()
    mock.server_close()


def test_an_extent_alone_is_downloaded_after_the_server_was_busy(server, extract, tmp_path):
    server.replies = [(429, b"rate limited"), (504, b"too busy"), (200, extract.read_bytes())]
    layers = import_layers(None, tmp_path, EXTENT=EXTENT)
    assert frame(layers["buildings"])["osm_id"].tolist() == ["way/1", "way/2"]
    assert study_area(layers) == (9.99, 49.99, 10.01, 50.01)
    assert len(server.queries) == 3
    assert 'nwr["building"](49.9900000,9.9900000,50.0100000,10.0100000);' in server.queries[0]


@pytest.mark.parametrize(
    ("status", "change", "message"),
    [
        (200, (b"</osm>", b"<remark> runtime error: Query timed out. </remark></osm>"), "part of the data.*timed out"),
        (200, (b"</osm>", b""), "cut off"),
        (429, (b"", b""), r"stays busy \(HTTP 429"),
        (400, (b"", b""), "failed: HTTP 400"),
    ],
)
def test_a_failed_download_writes_nothing(server, extract, tmp_path, status, change, message):
    server.replies = [(status, extract.read_bytes().replace(*change))] * 3
    with pytest.raises(QgsProcessingException, match=message):
        import_layers(None, tmp_path, EXTENT=EXTENT)
    assert not (tmp_path / "osm.gpkg").exists()


def test_a_download_can_be_cancelled_while_the_server_is_silent(server, tmp_path):
    feedback, ended = Log(), threading.Event()
    server.replies = [lambda: (feedback.cancel(), ended.wait(30), (500, b""))[-1]]
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        run_tool("fromosm", feedback, EXTENT=EXTENT, OUTPUT=tmp_path / "osm.gpkg")
    ended.set()


def test_a_download_runs_in_the_background(server, extract, tmp_path):
    server.replies = [(200, extract.read_bytes())]
    tool = QgsApplication.processingRegistry().createAlgorithmById("inhabit:fromosm")
    context, feedback, ended = QgsProcessingContext(), Log(), []
    task = QgsProcessingAlgRunnerTask(tool, {"EXTENT": EXTENT, "OUTPUT": str(tmp_path / "osm.gpkg")}, context, feedback)
    task.executed.connect(lambda succeeded, _: ended.append(succeeded))
    QgsApplication.taskManager().addTask(task)
    while not ended:
        QgsApplication.processEvents()
    assert ended == [True]
    assert len(frame(f"{tmp_path / 'osm.gpkg'}|layername=buildings")) == 2


def test_the_server_may_think_for_longer_than_qgis_waits(server, extract, tmp_path):
    server.replies = [lambda: (threading.Event().wait(0.5), (200, extract.read_bytes()))[-1]]
    usual = QgsNetworkAccessManager.timeout()
    QgsNetworkAccessManager.setTimeout(100)
    try:
        assert "buildings" in import_layers(None, tmp_path, EXTENT=EXTENT)
    finally:
        QgsNetworkAccessManager.setTimeout(usual)


@pytest.mark.parametrize(("extent", "message"), [(None, "or an extent"), ("9,11,49,51 [EPSG:4326]", "limit is 1,000")])
def test_nothing_is_asked_without_a_sensible_extent(server, tmp_path, extent, message):
    with pytest.raises(QgsProcessingException, match=message):
        import_layers(None, tmp_path, EXTENT=extent)
    assert not server.queries
