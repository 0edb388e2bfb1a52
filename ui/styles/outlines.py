"""Quiet styles for layers that lie over or under the buildings."""

from collections.abc import Sequence
from typing import Literal

from qgis.core import (
    Qgis,
    QgsExpression,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRuleBasedRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbolLayer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor

from ...algorithms.core.translation import tr
from .. import palette
from .symbols import Style, hollow, solid
from .tips import set_tip

Role = Literal["buildings", "zones", "landuse", "poi", "stops", "schools", "roads", "rings", "grid", "jobs", "areas"]
# Colour, and size or line width in mm.
FILLED = {
    "buildings": ("#b9b4ad", 1.2),
    "landuse": ("#f5f3ee", 1.2),
    "poi": (palette.SOCIAL, 1.2),
    "stops": (palette.WORK, 1.8),
    "schools": ("#cc79a7", 2.6),
    "roads": ("#d5d2cc", 0.8),
}
OUTLINED = {
    "zones": ("#55555f", 0.3),
    "rings": ("#cc79a7", 0.4),
    "grid": ("#9db8c9", 0.1),
    "jobs": (palette.WORK, 0.25),
    "areas": (palette.WORK, 0.6),
}
STREET_SCALE = 12_000  # streets are named from this scale on
# Water and greenery help people find their way on the map.
LANDSCAPE = """CASE WHEN attribute('landuse') = 'water' THEN '#cfe3f0'
    WHEN attribute('landuse') IN ('park', 'grass', 'forest') THEN '#dcebd3' END"""


def plain(role: Role) -> Style:
    """An input layer, such as those of the sample town."""

    def apply(layer: QgsVectorLayer) -> None:
        symbol = solid(layer, *FILLED[role]) if role in FILLED else hollow(layer, *OUTLINED[role])
        if role == "landuse" and layer.geometryType() == Qgis.GeometryType.Polygon:
            symbol.symbolLayer(0).setStrokeStyle(Qt.PenStyle.NoPen)
            fill = QgsProperty.fromExpression(LANDSCAPE)
            symbol.symbolLayer(0).setDataDefinedProperty(QgsSymbolLayer.Property.FillColor, fill)
        layer.setRenderer(QgsSingleSymbolRenderer(symbol))
        if role == "roads" and layer.fields().indexOf("name") >= 0:
            _label(layer, '"name"', _text(7, QColor(palette.MUTED), bold=False))

    return apply


def zones() -> Style:
    """Outlines that leave the buildings visible, hatched where people could not be placed."""

    def apply(layer: QgsVectorLayer) -> None:
        root = QgsRuleBasedRenderer.Rule(None)
        for symbol, condition, label in (
            (hollow(layer, *OUTLINED["zones"]), "ELSE", tr("Everyone placed")),
            (hollow(layer, palette.ALERT, 0.4, "b_diagonal"), '"unplaced" >= 0.5', tr("People unplaced")),
            (hollow(layer, palette.NO_ESTIMATE, 0.3, "dense7"), '"census" IS NULL', tr("No census count")),
        ):
            root.appendChild(QgsRuleBasedRenderer.Rule(symbol, filterExp=condition, label=label))
        layer.setRenderer(QgsRuleBasedRenderer(root))
        set_tip(layer, ["zone_id", "census", "allocated", "unplaced"])

    return apply


def query_areas(field: str, caption: str, tip_fields: Sequence[str] = ()) -> Style:
    """Outlines, each labelled with the number of people in `field`."""

    def apply(layer: QgsVectorLayer) -> None:
        plain("areas")(layer)
        _label(layer, _count_label(field, caption), _text(11, QColor(palette.WORK).darker(130)))
        set_tip(layer, [field, *tip_fields])

    return apply


def sites() -> Style:
    """Outlines around the buildings, with their names and people."""

    def apply(layer: QgsVectorLayer) -> None:
        layer.setRenderer(QgsSingleSymbolRenderer(hollow(layer, palette.INK, 0.5)))
        _label(layer, """coalesce("name" || ': ', '') || format_number("people", 0)""", _text(8, QColor(palette.INK)))
        set_tip(layer, ["name", "site", "people", "residents", "area"])

    return apply


def _text(size: float, colour: QColor, bold: bool = True) -> QgsTextFormat:
    text = QgsTextFormat()
    text.setSize(size)
    text.setForcedBold(bold)
    text.setColor(colour)
    text.buffer().setEnabled(True)
    text.buffer().setSize(size / 12)
    return text


def _label(layer: QgsVectorLayer, expression: str, text: QgsTextFormat) -> None:
    labels = QgsPalLayerSettings()
    labels.fieldName, labels.isExpression = expression, True
    if layer.geometryType() == Qgis.GeometryType.Polygon:
        labels.placement = Qgis.LabelPlacement.Horizontal
    elif layer.geometryType() == Qgis.GeometryType.Line:
        labels.placement, labels.scaleVisibility, labels.minimumScale = Qgis.LabelPlacement.Curved, True, STREET_SCALE
        labels.lineSettings().setMergeLines(True)
        labels.lineSettings().setPlacementFlags(Qgis.LabelLinePlacementFlag.OnLine)
    labels.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


def _count_label(field: str, caption: str) -> str:
    """A count of an area that the data only partly covers says so, or it would pass for the whole."""
    text = QgsExpression.quotedString
    count = f"{text(caption + ': ')} || format_number(round({QgsExpression.quotedColumnRef(field)}), 0)"
    note = text("\n" + tr("only {share}% covered"))
    share = "to_string(round(100 * attribute('coverage')))"
    partly = f"if(attribute('coverage') < 0.95, replace({note}, '{{share}}', {share}), '')"
    return f"coalesce({count} || {partly}, {text(tr('No data'))})"
