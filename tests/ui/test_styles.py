import numpy as np
import pytest
from qgis.core import (
    Qgis,
    QgsDateTimeRange,
    QgsExpression,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsFeature,
    QgsField,
    QgsGeometry,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsProject,
    QgsRectangle,
    QgsTemporalUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, QSize, Qt, QTime

from inhabit.algorithms.buildings.kinds import TYPES
from inhabit.algorithms.core.hours import HOUR_NAMES
from inhabit.ui import palette, styles
from inhabit.ui.clock import HOUR_VARIABLE, NOMINAL_DAY
from inhabit.ui.styles.classes import count_bands, round_limits, signed_bands

SKEWED = np.geomspace(1, 400, 500)
WHITE = "#ffffff"


def squares(columns):
    """A row of 10 m squares."""
    layer = QgsVectorLayer("Polygon?crs=EPSG:3067", "squares", "memory")
    kinds = {str: QMetaType.Type.QString, QDateTime: QMetaType.Type.QDateTime}
    fields = [QgsField(name, kinds.get(type(values[0]), QMetaType.Type.Double)) for name, values in columns.items()]
    layer.dataProvider().addAttributes(fields)
    layer.updateFields()
    for index, row in enumerate(zip(*columns.values(), strict=True)):
        feature = QgsFeature(layer.fields())
        feature.setGeometry(QgsGeometry.fromRect(QgsRectangle(10 * index, 0, 10 * index + 10, 10)))
        feature.setAttributes(list(row))
        layer.dataProvider().addFeatures([feature])
    return layer


def drawn(layer, start=None):
    """The colour at the middle of each square, optionally in the Temporal Controller's hour from `start`."""
    count = layer.featureCount()
    settings = QgsMapSettings()
    settings.setLayers([layer])
    settings.setOutputSize(QSize(20 * count, 20))
    settings.setExtent(QgsRectangle(0, 0, 10 * count, 10))
    if start:
        settings.setIsTemporal(True)
        settings.setTemporalRange(QgsDateTimeRange(start, start.addSecs(3600), True, False))
    settings.setExpressionContext(QgsExpressionContext([QgsExpressionContextUtils.mapSettingsScope(settings)]))
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return [job.renderedImage().pixelColor(20 * index + 10, 10).name() for index in range(count)]


def moment(day, hour):
    return QDateTime(QDate(*day), QTime(hour, 0), Qt.TimeSpec.UTC)


def tip(layer):
    context = QgsExpressionContext(QgsExpressionContextUtils.globalProjectLayerScopes(layer))
    context.setFeature(next(layer.getFeatures()))
    return QgsExpression.replaceExpressionText(layer.mapTipTemplate(), context)


def test_limits_are_round_and_follow_a_log_scale():
    assert round_limits(np.geomspace(1, 150, 500)) == [2, 5, 10, 20, 50, 100]
    assert round_limits(SKEWED) == [3, 10, 30, 100, 300]


@pytest.mark.parametrize("seed", range(20))
def test_every_value_falls_in_exactly_one_band(seed):
    random = np.random.default_rng(seed)
    values = random.lognormal(random.uniform(-8, 8), random.uniform(0, 3), random.integers(1, 300))
    values[random.random(len(values)) < 0.3] = 0
    for bands, shown in ((count_bands(values), values), (signed_bands(values - values[0]), values - values[0])):
        assert len(bands) <= 8
        assert np.all(sum((shown > band.low) & (shown <= band.high) for band in bands) == 1)


def test_empty_buildings_are_grey_and_those_without_an_estimate_are_hollow():
    layer = squares({"residents": [0.0, 0.2, None, 1.0, 9000.0]})
    styles.counts("residents", np.append(SKEWED, np.nan))(layer)
    assert drawn(layer) == [palette.EMPTY, palette.EMPTY, WHITE, palette.PEOPLE[0], palette.PEOPLE[-1]]
    assert layer.renderer().ranges()[-1].label() == "No estimate"


def test_a_layer_of_fractions_is_not_called_empty():
    assert count_bands(np.linspace(0.01, 0.4, 50))[0].high == 0


def test_an_hourly_layer_follows_the_slider_and_the_temporal_controller_on_any_date():
    layer = squares({name: [4000.0 * (hour == 3), 4000.0 * (hour == 12)] for hour, name in enumerate(HOUR_NAMES)})
    styles.hourly(HOUR_NAMES, SKEWED)(layer)
    night, noon = [palette.PEOPLE[-1], palette.EMPTY], [palette.EMPTY, palette.PEOPLE[-1]]
    assert drawn(layer) == noon
    QgsExpressionContextUtils.setLayerVariable(layer, HOUR_VARIABLE, 3)
    assert drawn(layer) == night
    assert "People at 03:00" in tip(layer) and "4,000" in tip(layer)
    assert drawn(layer, moment(NOMINAL_DAY, 12)) == noon
    assert drawn(layer, moment((1999, 7, 9), 3)) == night
    project = QgsProject()
    project.addMapLayer(layer)
    offered = QgsTemporalUtils.calculateTemporalRangeForProject(project)
    assert offered.begin().secsTo(offered.end()) == 24 * 3600


def test_a_time_series_shows_one_hour_at_a_time():
    layer = squares({"people": [4000.0] * 3, "start": [moment(NOMINAL_DAY, hour) for hour in (7, 8, 9)]})
    styles.time_series("people", SKEWED, "start")(layer)
    assert drawn(layer, moment(NOMINAL_DAY, 8)) == [WHITE, palette.PEOPLE[-1], WHITE]


def test_users_text_stays_text_in_a_map_tip():
    name = """a"); %] [% 6*7 %] '<i>"""
    layer = squares({name: [12.0], "zone_id": ["<script>&"]})
    styles.counts(name, SKEWED)(layer)
    text = tip(layer)
    assert "&lt;script&gt;&amp;" in text and "<b>12</b>" in text
    assert "<script>" not in text and "<i>" not in text and "42" not in text
    assert drawn(layer) == [palette.PEOPLE[2]]  # 10 to 30


def test_buildings_are_extruded_by_their_floors():
    pytest.importorskip("qgis._3d")
    layer = squares({"residents": [5.0], "floors_est": [4.0]})
    styles.counts("residents", SKEWED, metres_per_floor=2.5)(layer)
    symbol = layer.renderer3D().rootRule().children()[1].symbol()
    context = layer.createExpressionContext()
    context.setFeature(next(layer.getFeatures()))
    assert symbol.dataDefinedProperties().valueAsDouble(symbol.Property.ExtrusionHeight, context)[0] == 10
    assert symbol.altitudeClamping() == Qgis.AltitudeClamping.Terrain


def test_every_building_type_has_a_colour_of_its_own():
    layer = squares({"btype": list(TYPES)})
    styles.building_types()(layer)
    assert len(set(drawn(layer)) - {WHITE}) == len(TYPES)


def test_hot_is_red_cold_is_blue_and_errors_mirror_each_other():
    layer = squares({"gi_bin": [3, 0, -3, None], "error": [900.0, 0.0, -900.0, None]})
    expected = [palette.DIVERGING[-1], palette.DIVERGING[3], palette.DIVERGING[0], WHITE]
    for style in (styles.hot_spots(), styles.residuals("error", SKEWED)):
        style(layer)
        assert drawn(layer) == expected


def test_pattern_cells_take_the_colour_of_their_largest_share():
    layer = squares({"home": [0.7, 0.1, 0.2, None], "work": [0.2, 0.8, 0.3, None], "social": [0.1, 0.1, 0.5, None]})
    styles.pattern_cells()(layer)
    layer.setOpacity(1)
    assert drawn(layer) == [palette.HOME, palette.WORK, "#8ad3bf", WHITE]


def test_the_label_of_an_area_says_when_its_count_is_partial_or_missing():
    layer = squares({"it's": [1234.4, 37.0, None], "coverage": [1.0, 0.02, 0.0]})
    styles.query_areas("it's", "it's")(layer)
    label, context = QgsExpression(layer.labeling().settings().fieldName), layer.createExpressionContext()
    shown = [context.setFeature(feature) or label.evaluate(context) for feature in layer.getFeatures()]
    assert shown == ["it's: 1,234", "it's: 37\nonly 2% covered", "No data"]
