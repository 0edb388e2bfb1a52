import pytest
from qgis.core import QgsExpressionContextUtils, QgsProject
from qgis.PyQt import sip
from routes import wait_for
from support import box, memory_layer, point

from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.ui.clock import HOUR_VARIABLE
from inhabit.ui.panel.dock import Panel
from inhabit.ui.panel.guess import guess_inputs
from inhabit.ui.panel.launcher import Launcher, project_inputs


def polygons(name, count, *fields):
    return memory_layer(name, [box(20 * i, 0) for i in range(count)], {field: [1] * count for field in fields})


def named(values, layers):
    names = {layer.id(): layer.name() for layer in layers}
    return {key: names.get(str(value), value) for key, value in values.items()}


@pytest.fixture
def panel(qgis_iface, qgis_new_project):
    panel = Panel(qgis_iface, Launcher(qgis_iface))
    yield panel
    QgsProject.instance().clear()
    sip.delete(panel)


@pytest.fixture
def day():
    """Three buildings; the last has no estimate. Work grows by one person an hour in the first."""
    columns = {"residents": [10.0, 5.0, None], "floor_area": [1, 1, 1], "peak_hour": [23, 0, None]}
    for hour, name in enumerate(HOUR_NAMES):
        columns |= {name: [10.0 + hour, 5.0, None], f"home_{name}": [10.0, 5.0, None], f"work_{name}": [hour, 0, None]}
    return memory_layer("day", [box(20 * i, 0) for i in range(3)], columns)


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
        "USE_FIELDS": ["building", "amenity"],
        "FLOORS_FIELD": "building:levels",
        "HEIGHT_FIELD": "height",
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


def test_the_selection_is_added_up_by_hour_and_activity(panel, day):
    QgsProject.instance().addMapLayers([polygons("other", 1, "residents"), day])
    assert panel.layers.count() == 1
    wait_for(lambda: panel.selection.totals)
    assert (panel.selection.totals.residents, panel.selection.totals.without_estimate) == (15, 1)
    day.selectByIds([1])
    wait_for(lambda: panel.selection.totals)
    assert panel.selection.totals.day == {"all": list(range(10, 34)), "home": [10] * 24, "work": list(range(24))}
    panel.player.slider.setValue(7)
    assert 'People at 07:00</td><td align="right"><b>17<' in panel.selection.text.text()
    assert not panel.selection.chart.grab().isNull()


def test_buildings_without_an_estimate_are_not_shown_as_empty(panel, day):
    day.selectByIds([3])
    QgsProject.instance().addMapLayer(day)
    wait_for(lambda: panel.selection.totals)
    assert "Without an estimate" in panel.selection.text.text() and "Residents" not in panel.selection.text.text()


def test_playing_moves_the_hour_of_the_layer_and_copies_nothing(panel, day):
    QgsProject.instance().addMapLayer(day)
    panel.player.slider.setValue(23)
    panel.player.play.click()
    wait_for(lambda: panel.player.slider.value() == 0)
    assert QgsExpressionContextUtils.layerScope(day).variable(HOUR_VARIABLE) == "0"
    assert QgsProject.instance().count() == 1 and day.featureCount() == 3


def test_removing_the_layer_empties_the_panel(panel, day):
    QgsProject.instance().addMapLayer(day)
    QgsProject.instance().removeMapLayer(day)
    wait_for(lambda: not panel.selection._settle.isActive())
    assert panel.player.isHidden() and panel.selection.totals is None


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
    assert panel.layers.count() == 2 and panel.layers.currentLayer() is day
