import threading
import time
from pathlib import Path

import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsExpressionContextUtils, QgsGeometry, QgsProject
from qgis.gui import QgsGui
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QApplication, QPushButton
from routes import wait_for
from support import CRS, box, frame, memory_layer, point

from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.ui.clock import HOUR_VARIABLE
from inhabit.ui.panel import ask, workspace
from inhabit.ui.panel.dock import Panel
from inhabit.ui.panel.guess import guess_inputs
from inhabit.ui.panel.launcher import Launcher, project_inputs
from inhabit.ui.panel.results import fact


def polygons(name, count, *fields):
    return memory_layer(name, [box(20 * i, 0) for i in range(count)], {field: [1] * count for field in fields})


def named(values, layers):
    names = {layer.id(): layer.name() for layer in layers}
    return {key: names.get(str(value), value) for key, value in values.items()}


@pytest.fixture
def launcher(qgis_iface, qgis_new_project, tmp_path):
    QgsProject.instance().setFileName(str(tmp_path / "town.qgz"))
    qgis_iface.mapCanvas().setDestinationCrs(QgsCoordinateReferenceSystem(CRS))
    launcher = Launcher(qgis_iface)
    yield launcher
    sip.delete(launcher)


@pytest.fixture
def panel(qgis_iface, launcher):
    panel = Panel(qgis_iface, launcher)
    yield panel
    settle(panel)
    panel.ask.close_down()
    sip.delete(panel)
    QgsProject.instance().clear()


@pytest.fixture
def day():
    """Three buildings; the last has no estimate. The first is a school, and gains a person every hour."""
    columns = {"residents": [10.0, 5.0, None], "floor_area": [800, 100, 100], "peak_hour": [23, 0, None]}
    columns |= {
        "name": ["<b>Hill</b>", None, None],
        "bkind": ["school", "house", "house"],
        "btype_src": ["poi", "own", "own"],
    }
    for hour, name in enumerate(HOUR_NAMES):
        columns |= {name: [10.0 + hour, 5.0, None], f"pupils_{name}": [hour, 0, None]}
    return memory_layer("day", [box(20 * i, 0) for i in range(3)], columns)


def show(layer):
    QgsProject.instance().addMapLayer(layer)


def settle(panel):
    def is_idle():
        QApplication.processEvents()
        return not (panel.ask.counter.is_busy or panel.ask._soon.isActive() or panel.ask._launcher.runner.is_busy)

    wait_for(is_idle)


def point_at(panel, mode, shape):
    panel.ask.modes.button(mode).click()
    panel.ask.pointer.pointed.emit(QgsGeometry.fromWkt(shape.wkt))
    settle(panel)
    return panel.ask.reply


def people(reply, name):
    return next(count.value[0] for figure, count in reply.answer.counts.items() if figure.name == name)


def press(panel, name):
    panel.findChild(QPushButton, name).click()
    settle(panel)


def test_layers_and_fields_are_guessed_from_their_names():
    layers = [
        polygons("Residents per building", 5, "building", "residents", "res_area"),
        polygons("city — osm_buildings", 5, "amenity", "building", "building:levels", "height"),
        polygons("Census tracts", 2, "NAME", "pop_density", "POP2021"),
        polygons("phones", 3, *(f"H{hour}" for hour in range(24))),
        memory_layer("兴趣点", [point(0, 0)], {"类型": ["x"]}),
    ]
    assert named(guess_inputs(layers), layers) == {
        "BUILDINGS": "city — osm_buildings",
        "ZONES": "Census tracts",
        "POPULATION_FIELD": "POP2021",
        "ZONE_ID_FIELD": "NAME",
        "ACTIVITY": "phones",
        "POI": "兴趣点",
        "POI_FIELDS": ["类型"],
    }


def test_without_telling_names_the_sizes_of_layers_decide():
    layers = [polygons("a", 2, "population"), polygons("b", 9, "x"), polygons("c", 4, "x")]
    assert named(guess_inputs(layers), layers) == {"BUILDINGS": "b", "ZONES": "a", "POPULATION_FIELD": "population"}
    assert guess_inputs([]) == {}


def test_everything_is_added_up_and_then_the_selection(panel, day):
    QgsProject.instance().addMapLayers([polygons("other", 1, "residents"), day])
    assert panel.ask.layers.count() == 1
    settle(panel)
    assert people(panel.ask.reply, "residents") == 15
    assert "without an estimate are not counted: 1" in panel.ask.details.text()
    day.selectByIds([1])
    settle(panel)
    assert [value for value, *_ in panel.ask.chart.day] == list(range(10, 34))
    panel.ask.player.slider.setValue(7)
    assert "<b>17</b>" in panel.ask.figures.text() and "People at 07:00<br>likely " in panel.ask.figures.text()
    assert not panel.ask.chart.grab().isNull()


def test_buildings_without_an_estimate_are_not_shown_as_empty(panel, day):
    day.selectByIds([3])
    show(day)
    settle(panel)
    assert "<b>0</b>" not in panel.ask.figures.text() and "<b>–</b>" in panel.ask.figures.text()


def test_a_circle_a_drawing_and_a_picked_polygon_are_counted_and_names_stay_text(panel, day, qgis_iface):
    flood = QgsProject.instance().addMapLayer(memory_layer("flood", [box(25, -5, 8, 20)]))
    show(day)
    qgis_iface.mapCanvas().setLayers([day, flood])
    panel.ask.radius.setValue(10)
    circle = point_at(panel, ask.CIRCLE, point(5, 5))
    assert (circle.title, people(circle, "h12"), people(circle, "pupils_h12")) == ("10 m of <b>Hill</b>", 22, 12)
    assert "&lt;b&gt;Hill" in panel.ask.figures.text() and "&lt;b&gt;Hill" in panel.ask.details.text()
    panel.ask.radius.setValue(30)
    settle(panel)
    assert people(panel.ask.reply, "h12") == 27
    assert people(point_at(panel, ask.DRAW, box(5, -5, 20, 20)), "residents") == pytest.approx(5 + 2.5)
    assert people(point_at(panel, ask.PICK, point(26, 5)), "residents") == pytest.approx(2.5)


def test_a_building_says_why_it_has_its_number(panel, day):
    show(day)
    assert point_at(panel, ask.BUILDING, point(5, 5)).likeliest_fact() == ("pupils", 23)
    assert "from the places in it" in panel.ask.details.text()
    assert point_at(panel, ask.BUILDING, point(500, 5)) is None


@pytest.fixture
def village():
    uses = ["house"] * 20 + ["office", "school"]
    shapes = [box(20 * i, 0) for i in range(20)] + [box(0, 30, 40, 20), box(60, 30, 40, 20)]
    buildings = memory_layer("buildings", shapes, {"building": uses, "floors": [2] * 22})
    zones = memory_layer(
        "zones", [box(-20, -20, 450, 100), box(430, -20, 100, 100)], {"population": [90, 30], "jobs": [50, 0]}
    )
    return QgsProject.instance().addMapLayers([buildings, zones])


def test_from_two_layers_to_a_corrected_week_and_a_pdf(panel, village, tmp_path):
    settle(panel)
    assert "22 buildings" in panel.steps.found["buildings"].text()
    assert "2 zones with 120 people" in panel.steps.found["census"].text()
    press(panel, "estimate")
    assert panel.ask.layers.count() == 3 and fact(panel.ask.layers.currentLayer(), "days") == "workday"
    assert "30 people of the census (25%)" in panel.ask.unplaced.text()
    assert "30 people of the census (25%)" in panel.steps.found["estimate"].text()

    for staff in (40, 400):
        point_at(panel, ask.BUILDING, point(5, 35))
        panel.ask.form.offer("staff", staff)
        press(panel, "correct")
    assert frame(workspace.recalled_layer("known"))[["role", "people"]].to_numpy().tolist() == [["staff", 400]]
    assert panel.ask.layers.count() == 6 and fact(panel.ask.layers.currentLayer(), "scenario") == "with corrections"
    assert 200 < people(panel.ask.reply, "h11") <= 420
    assert "You gave its figure for: staff" in panel.ask.details.text()
    assert panel.ask.reply.question.estimates.zones.unplaced.sum() == 30
    press(panel, "pdf")
    (page,) = Path(tmp_path, "town_inhabit").glob("*.pdf")
    assert page.read_bytes().startswith(b"%PDF")


def test_the_last_run_of_a_dialog_is_remembered_with_the_project(panel, launcher, village):
    buildings, zones = village
    inputs = {"BUILDINGS": buildings.source(), "ZONES": zones.source(), "POPULATION_FIELD": "population"}
    inputs |= {"JOBS": zones.source(), "JOBS_FIELD": "jobs", "DAY_TYPE": 3, "AGE_SHARES": ["0-59", "50", "60+", "50"]}
    entry = {
        "algorithm_id": "inhabit:hourly",
        "parameters": {"inputs": inputs | {"OUTPUT": "x"}},
        "results": {"OUTPUT": "x"},
    }
    expected = inputs | {"BUILDINGS": buildings.id(), "ZONES": zones.id(), "JOBS": zones.id()}
    history = QgsGui.historyProviderRegistry()
    history.updateEntry(history.addEntry("processing", {})[0], entry)
    wait_for(workspace.last_run)
    project, path = QgsProject.instance(), QgsProject.instance().fileName()
    assert project.write()
    project.clear()
    assert launcher.inputs() == {}
    assert project.read(path) and launcher.inputs() == expected


def test_playing_moves_the_hour_of_the_layer_and_copies_nothing(panel, day):
    QgsProject.instance().addMapLayer(day)
    panel.ask.player.slider.setValue(23)
    panel.ask.player.play.click()
    wait_for(lambda: panel.ask.player.slider.value() == 0)
    assert QgsExpressionContextUtils.layerScope(day).variable(HOUR_VARIABLE) == "0"
    assert QgsProject.instance().count() == 1 and day.featureCount() == 3


def test_removing_the_layer_empties_the_panel(panel, day):
    QgsProject.instance().addMapLayer(day)
    QgsProject.instance().removeMapLayer(day)
    settle(panel)
    assert panel.ask.isHidden() and panel.ask.reply is None


def test_a_layer_is_not_deleted_while_it_is_being_read(panel, day, monkeypatch):
    reading, seen = threading.Event(), []

    def slow_check(source, count):
        reading.set()
        time.sleep(0.2)
        seen.append(source.features.featureCount())
        raise ValueError

    monkeypatch.setattr("inhabit.processing_provider.io.reading.vectors._check_size", slow_check)
    QgsProject.instance().addMapLayer(day)
    wait_for(reading.is_set)
    QgsProject.instance().removeMapLayer(day)
    assert seen == [3]
    settle(panel)


def test_the_sample_town_opens_with_one_click_and_fills_the_dialogs(qgis_iface, qgis_new_project, monkeypatch):
    monkeypatch.setattr(qgis_iface, "zoomToActiveLayer", bool, raising=False)
    monkeypatch.setattr("processing.gui.Postprocessing.iface", None)
    launcher = Launcher(qgis_iface)
    launcher.actions["sampletown"].trigger()
    wait_for(QgsProject.instance().count)
    guessed = named(project_inputs(), QgsProject.instance().mapLayers().values())
    expected = {"BUILDINGS": "buildings", "ZONES": "zones", "POPULATION_FIELD": "population", "ACTIVITY": "activity"}
    assert expected.items() <= guessed.items()
    QgsProject.instance().clear()


def test_of_two_results_that_arrive_together_the_day_is_shown(panel, day):
    QgsProject.instance().addMapLayers([day, polygons("night", 1, "residents", "floor_area")])
    assert panel.ask.layers.count() == 2 and panel.ask.layers.currentLayer() is day
