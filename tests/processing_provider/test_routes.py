"""Every tool gives the same, styled result in a model, in the batch dialog and from qgis_process."""

import sys
import zipfile
from functools import cache

import numpy as np
import pandas as pd
import processing
import pytest
import routes
from osgeo import gdal
from qgis.core import Qgis, QgsApplication, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QTextEdit
from support import frame, run_tool

from inhabit.processing_provider.models import ModelProvider
from inhabit.scripts import package, tool_reference

OSM = """<osm version="0.6">
<node id="1" lat="60" lon="25"/><node id="2" lat="60" lon="25.001"/><node id="3" lat="60.001" lon="25"/>
<way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/><tag k="building" v="house"/></way></osm>"""
HOUSE = '{"type": "Polygon", "coordinates": [[[116.4, 39.9], [116.4002, 39.9], [116.4, 39.9002], [116.4, 39.9]]]}'
FILES = {
    "map.osm": OSM,
    "beijing.geojson": '{"type": "Point", "coordinates": [116.4, 39.9]}',
    "beijing houses.geojson": HOUSE,
}
# "@name" is a layer of the sample town, and "#tool" that tool's own result.
BUILDINGS = {"BUILDINGS": "@buildings", "FLOORS_FIELD": "floors", "USE_FIELDS": ["use"]}
CENSUS = {"ZONES": "@zones", "POPULATION_FIELD": "population"}
CASES = {
    "activitygrid": {"INPUT": ["@activity"]},
    "allocate": {"BUILDINGS": "#mdeff", "JOBS": "@jobs", "JOBS_FIELD": "jobs"},
    "applymodel": BUILDINGS | {"MODEL": "model.json"},
    "bihl": CENSUS | {"BUILDINGS": "#prior", "GROUP_FIELDS": ["population"]},
    "buildingtypes": BUILDINGS,
    "census": {"INPUT": "@zones"},
    "checksetup": {},
    "chinacoordinates": {"INPUT": "beijing.geojson", "SOURCE": 2},
    "compare": BUILDINGS | CENSUS | {"ABLATIONS": False, "FOLDS": 2},
    "difference": {"BEFORE": "#allocate", "AFTER": "#hourly"},
    "exposure": {"BUILDINGS": "#hourly", "HAZARD": "#toraster", "THRESHOLDS": "5, 50", "HOURS": [14]},
    "footprints": {"INPUT": ["beijing houses.geojson"]},
    "fromosm": {"INPUT": "map.osm"},
    "hotspots": {"BUILDINGS": "#residents", "FIELD": "res_int"},
    "hourly": BUILDINGS | CENSUS | {"METHOD": 2, "JOBS": "@jobs", "JOBS_FIELD": "jobs"},
    "mdeff": BUILDINGS | CENSUS | {"ACTIVITY": "@activity"},
    "patterns": BUILDINGS | {"ACTIVITY": "@activity"},
    "peoplewithin": {"BUILDINGS": "#hourly", "AREAS": "@flood", "NAME_FIELD": "name", "HOURS": [3, 14]},
    "prior": CENSUS | {"BUILDINGS": "#buildingtypes"},
    "residents": BUILDINGS | CENSUS | {"METHOD": 2},
    "sampletown": {"SIZE": 600},
    "toraster": {"BUILDINGS": "#residents", "FIELD": "res_int"},
    "validate": {"BUILDINGS": "#residents", "REFERENCE": "@truth", "REFERENCE_FIELD": "true_res"},
}
PACKAGES = ("sampletown", "fromosm")
UNSTYLED = ("chinacoordinates", "compare", "exposure")
TOOLS = [name for name in CASES if name != "checksetup"]


class Town:
    def __init__(self, folder):
        self.folder = folder
        self.result = cache(self._result)
        for name, text in FILES.items():
            (folder / name).write_text(text)

    def resolve(self, value):
        if isinstance(value, dict):
            return {name: self.resolve(item) for name, item in value.items()}
        if isinstance(value, list):
            return list(map(self.resolve, value))
        if str(value).startswith("@"):
            return f"{self.result('sampletown')}|layername={value[1:]}"
        if value == "model.json":
            self.result("bihl")
            return str(self.model)
        return self.result(value[1:]) if str(value).startswith("#") else self._file(value)

    def _file(self, value):
        return str(self.folder / value) if value in FILES else value

    def _result(self, name):
        extra = {"MODEL": "TEMPORARY_OUTPUT"} if name == "bihl" else {}
        outcome = run_tool(name, OUTPUT=output_in(self.folder, name), **self.resolve(CASES[name]), **extra)
        if extra:
            self.model = outcome["MODEL"]
        return outcome["OUTPUT"]


def output_in(folder, name):
    return str(folder / f"{name}.{'tif' if name == 'toraster' else 'gpkg'}")


def tool(name):
    return QgsApplication.processingRegistry().algorithmById(name if ":" in name else f"inhabit:{name}")


def reopen(name, path):
    if name == "toraster":
        return QgsRasterLayer(path)
    layer = QgsVectorLayer(f"{path}|layername=buildings" if name in PACKAGES else path)
    layer.loadDefaultStyle()  # as QGIS's window does; the constructor resets the style's temporal settings
    return layer


def look(layer):
    if isinstance(layer, QgsRasterLayer):
        return [(label, colour.name()) for label, colour in layer.renderer().legendSymbologyItems()]
    legend = [(item.label(), item.symbol().color().name()) for item in layer.renderer().legendSymbolItems()]
    return legend, layer.temporalProperties().isActive(), layer.mapTipTemplate()


def assert_same(name, path, town, loaded=False):
    """An unstyled layer gets a random colour, so equal legends show that the style arrived."""
    found, expected = reopen(name, path), reopen(name, town.result(name))
    if name == "toraster":
        np.testing.assert_allclose(gdal.Open(path).ReadAsArray(), gdal.Open(town.result(name)).ReadAsArray())
    else:
        assert found.featureCount()
        pd.testing.assert_frame_equal(frame(found), frame(expected), rtol=1e-9)
    if name not in UNSTYLED:
        assert look(found) == look(expected)
        if loaded and name not in PACKAGES:
            assert look(expected) in [look(layer) for layer in loaded_from(path)]


def loaded_from(path):
    return [layer for layer in QgsProject.instance().mapLayers().values() if layer.source().startswith(path)]


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    return Town(tmp_path_factory.mktemp("town"))


@pytest.fixture(scope="module")
def profile(tmp_path_factory):
    folder = tmp_path_factory.mktemp("profile")
    zipfile.ZipFile(package.build(folder, {})).extractall(routes.plugins_folder(folder))
    routes.qgis_process(folder, "plugins", "enable", "inhabit")
    return folder


@pytest.fixture(scope="module")
def models():
    provider = ModelProvider()
    QgsApplication.processingRegistry().addProvider(provider)
    yield {model.name().split()[0]: model for model in provider.algorithms()}
    QgsApplication.processingRegistry().removeProvider(provider)


@pytest.fixture(autouse=True)
def no_window(monkeypatch):
    """Processing's dialogs cope without the QGIS window, but not with pytest-qgis's partial stand-in for it."""
    for module in ("gui.AlgorithmDialog", "gui.BatchAlgorithmDialog", "modeler.ModelerParametersDialog"):
        __import__(f"processing.{module}")
    for name, module in list(sys.modules.items()):
        if name.startswith("processing.") and hasattr(module, "iface"):
            monkeypatch.setattr(module, "iface", None)
    yield
    QgsProject.instance().clear()


def test_every_tool_has_a_case(provider):
    assert {algorithm.name() for algorithm in provider.algorithms()} == set(CASES)


def test_the_tool_reference_is_up_to_date():
    assert tool_reference.PAGE.read_text(encoding="utf-8") == tool_reference.reference(), "Run: make docs"


@pytest.mark.parametrize("name", CASES)
def test_every_field_picker_has_a_layer_to_list(name):
    for picker in (parameter for parameter in tool(name).parameterDefinitions() if parameter.type() == "field"):
        assert tool(name).parameterDefinition(picker.parentLayerParameterName()).type() == "source"


@pytest.mark.parametrize("name", TOOLS)
def test_a_dialog_keeps_every_default(name):
    """A spin box rounds and clamps, so it could quietly run other settings than a script does."""
    shown = [p for p in tool(name).parameterDefinitions() if not p.flags() & Qgis.ProcessingParameterFlag.Hidden]
    numbers = {p.name(): p.defaultValue() for p in shown if p.type() == "number"}
    assert routes.widget_values(tool(name), numbers) == pytest.approx(numbers)


@pytest.mark.parametrize("name", TOOLS)
def test_in_a_model(name, town, tmp_path):
    routes.in_model(tool(name), town.resolve(CASES[name]), output_in(tmp_path, name))
    assert_same(name, output_in(tmp_path, name), town, loaded=True)


def batch_log(name, inputs, output):
    dialog = routes.in_batch(tool(name), inputs, output)
    log = dialog.findChild(QTextEdit, "txtLog")
    assert not dialog.messageBar().currentItem(), dialog.messageBar().currentItem().text()
    routes.wait_for(lambda: "Batch execution completed" in log.toPlainText())
    text = log.toPlainText()
    sip.delete(dialog)
    return text


@pytest.mark.parametrize("name", TOOLS)
def test_in_the_batch_dialog(name, town, tmp_path):
    log = batch_log(name, town.resolve(CASES[name]), output_in(tmp_path, name))
    assert "correctly executed" in log, log
    assert_same(name, output_in(tmp_path, name), town, loaded=True)


@pytest.mark.parametrize("name", TOOLS)
def test_from_qgis_process(name, town, profile, tmp_path):
    routes.from_terminal(profile, tool(name), town.resolve(CASES[name]), output_in(tmp_path, name))
    assert_same(name, output_in(tmp_path, name), town)


def test_a_saved_day_still_plays_when_it_is_reopened(town):
    assert reopen("hourly", town.result("hourly")).temporalProperties().isActive()


def test_checksetup_by_every_route(profile):
    assert routes.in_model(tool("checksetup"), {}, "")["CHILD_RESULTS"]["step"]["READY"]
    assert "Everything works." in batch_log("checksetup", {}, "")
    assert "READY:\ttrue" in routes.from_terminal(profile, tool("checksetup"), {}, "")


def run_model(model, town, **inputs):
    """From its dialog, into temporary layers, which are returned by name as they were loaded."""
    processing.runAndLoadResults(model, routes.through_dialog(model, town.resolve(BUILDINGS | CENSUS | inputs)))
    return {layer.name(): layer for layer in QgsProject.instance().mapLayers().values()}


def test_the_bihl_model_gives_the_numbers_and_the_style_of_the_one_step_tool(models, town):
    layer = run_model(models["BIHL"], town)["Residents"]
    expected = run_tool("residents", **town.resolve(BUILDINGS | CENSUS))["OUTPUT"]
    np.testing.assert_allclose(frame(layer)["residents"], frame(expected)["residents"], rtol=1e-5)
    assert look(layer) == look(expected)


def test_the_swpp_model_gives_the_numbers_of_the_one_step_tool(models, town):
    inputs = {"ACTIVITY": "@activity", "SCHOOLS": "@schools", "SCHOOL_FIELD": "level", "POI": "@poi"}
    layer = run_model(models["SWPP-HSTPE"], town, **inputs)["People on a workday"]
    expected = run_tool("hourly", METHOD=1, **town.resolve(BUILDINGS | CENSUS | inputs))["OUTPUT"]
    np.testing.assert_allclose(frame(layer)["h14"], frame(expected)["h14"], atol=1e-6)
    assert look(layer) == look(expected) and layer.temporalProperties().isActive()


def test_the_flood_model_counts_as_its_two_tools_do(models, town):
    layer = run_model(models["Flood"], town, AREAS="@flood", **CASES["hourly"])["People within areas (workday)"]
    counted = ["residents", "h03", "h14"]
    np.testing.assert_allclose(frame(layer)[counted], frame(town.result("peoplewithin"))[counted])
    assert frame(layer)["h14"].sum() > 0 and layer.labelsEnabled()
