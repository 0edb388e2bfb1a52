"""The map of the page to hand over: the project's own layers, with the people, the area and the sites on top."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from qgis.core import (
    Qgis,
    QgsAnnotationLayer,
    QgsAnnotationMarkerItem,
    QgsAnnotationPolygonItem,
    QgsCoordinateReferenceSystem,
    QgsFillSymbol,
    QgsFontMarkerSymbolLayer,
    QgsGeometry,
    QgsLayoutItemMap,
    QgsLayoutItemScaleBar,
    QgsMapLayer,
    QgsMapLayerStyle,
    QgsMarkerSymbol,
    QgsMemoryProviderUtils,
    QgsPoint,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtGui import QColor

from ....algorithms.core.translation import tr
from ....algorithms.geometry.edges import polygon_parts
from ... import palette, styles
from ...styles.classes import building_bands
from .sheet import Box, Sheet, text_format
from .summary import Summary

LEGEND_WIDTH = 34
NARROWEST_VIEW = 200.0  # metres
MOST_OUTLINES = 2_000


@dataclass(frozen=True)
class Overlay:
    """A layer that the map shows in a style of its own, which the project does not get."""

    layer: QgsMapLayer
    style: Callable[[QgsMapLayer], None]
    legend: Sequence[tuple[str, str]] = ()  # colours and labels


def base_layers(project: QgsProject, without: Sequence[QgsMapLayer]) -> list[QgsMapLayer]:
    """What the project shows, top first, less Inhabit's results: they could be of another day or hour."""
    root = project.layerTreeRoot()
    shown = [layer for layer in root.layerOrder() if (node := root.findLayer(layer)) and node.isVisible()]
    results = {"residents", "people", "d_res", "allocated"}

    def is_result(layer: QgsMapLayer) -> bool:
        written = layer.metadata().keywords().get("inhabit:fields", [])
        return isinstance(layer, QgsVectorLayer) and bool(results & set(written))

    return [layer for layer in shown if layer not in without and not is_result(layer)]


def add_map(
    sheet: Sheet,
    summary: Summary,
    box: Box,
    crs: QgsCoordinateReferenceSystem,
    buildings: QgsVectorLayer,
    hazard: Overlay | None,
) -> None:
    left, top, width, height = box
    project = sheet.layout.project()
    people = Overlay(
        buildings,
        styles.counts(summary.mapped.field, summary.people),
        [(band.colour, band.label) for band in building_bands()],
    )
    overlays = [people, *([hazard] if hazard else [])]
    layers = [overlay.layer for overlay in overlays]
    view = sheet.place(QgsLayoutItemMap(sheet.layout), (left, top, width - LEGEND_WIDTH, height))
    view.setId(tr("Map"))
    view.setCrs(crs)
    view.setFrameEnabled(True)
    view.setFrameStrokeColor(QColor(palette.EMPTY))
    view.setLayers([_marks(summary, crs, sheet), *layers, *base_layers(project, layers)])
    view.setKeepLayerSet(True)
    view.setKeepLayerStyles(True)
    view.setLayerStyleOverrides({overlay.layer.id(): _style_of(overlay) for overlay in overlays})
    extent = QgsRectangle(*map(float, summary.extent))
    view.zoomToExtent(
        extent.buffered(max(0.08 * max(extent.width(), extent.height()), (NARROWEST_VIEW - extent.width()) / 2))
    )

    titles, y = [summary.mapped.label, hazard.layer.name() if hazard else ""], top
    for title, overlay in zip(titles, overlays, strict=False):
        sheet.text(title, (left + width - LEGEND_WIDTH + 3, y, LEGEND_WIDTH - 3, 4), text_format(7.5, bold=True))
        for colour, label in overlay.legend[: int((top + height - y - 20) / 4)]:
            y += 4
            sheet.block((left + width - LEGEND_WIDTH + 3, y + 0.5, 4, 2.8), colour)
            sheet.text(label, (left + width - LEGEND_WIDTH + 8, y + 0.4, LEGEND_WIDTH - 6, 4), text_format(7))
        y += 8
    _scale_bar(sheet, view, (left + width - LEGEND_WIDTH + 2, top + height - 9, LEGEND_WIDTH - 2, 9))


def _style_of(overlay: Overlay) -> str:
    layer, style = overlay.layer, QgsMapLayerStyle()
    if isinstance(layer, QgsVectorLayer):
        stand_in = QgsMemoryProviderUtils.createMemoryLayer("", layer.fields(), layer.wkbType(), layer.crs())
    else:
        stand_in = layer.clone()
    overlay.style(stand_in)
    style.readFromLayer(stand_in)
    return str(style.xmlData())


def _marks(summary: Summary, crs: QgsCoordinateReferenceSystem, sheet: Sheet) -> QgsAnnotationLayer:
    """Annotations are saved in the project, which a temporary layer is not."""
    marks = QgsAnnotationLayer(
        summary.title, QgsAnnotationLayer.LayerOptions(sheet.layout.project().transformContext())
    )
    marks.setCrs(crs)
    marks.setParent(sheet.layout)
    pixel = np.ptp(summary.extent.reshape(2, 2), axis=0).max() / 2000
    parts = polygon_parts(shapely.simplify(summary.outlines, pixel))[0]
    parts = parts[np.argsort(-shapely.area(parts))[:MOST_OUTLINES]]
    # A veil over the surroundings lets the area stand out.
    around = shapely.box(*summary.extent).buffer(4000 * pixel + 5 * NARROWEST_VIEW, join_style="mitre")
    veil = shapely.get_parts(around.difference(shapely.union_all(parts))) if len(parts) else []
    veiled = {"color": "255,255,255,150", "outline_style": "no"}
    outlined = {"style": "no", "outline_color": palette.WORK, "outline_width": "0.7"}
    for level, (shapes, look) in enumerate(((veil, veiled), (parts, outlined))):
        for shape in map(QgsGeometry.fromWkt, shapely.to_wkt(shapes)):
            item = QgsAnnotationPolygonItem(shape.constGet().clone())
            item.setSymbol(QgsFillSymbol.createSimple(look))
            item.setZIndex(level)
            marks.addItem(item)
    for number, (x, y) in enumerate(summary.site_xy.tolist(), 1):
        symbol = QgsMarkerSymbol.createSimple({"color": "white", "outline_color": palette.INK, "size": "3.8"})
        symbol.appendSymbolLayer(
            QgsFontMarkerSymbolLayer(text_format(7).font().family(), str(number), 2.3, QColor(palette.INK))
        )
        symbol.symbolLayer(1).setOffset(QPointF(0, -0.35))
        marker = QgsAnnotationMarkerItem(QgsPoint(x, y))
        marker.setSymbol(symbol)
        marker.setZIndex(100 - number)
        marks.addItem(marker)
    return marks


def _scale_bar(sheet: Sheet, view: QgsLayoutItemMap, box: Box) -> None:
    longest = view.extent().width() * (box[2] - 10) / view.rect().width()
    power = 10 ** np.floor(np.log10(longest))
    metres = float(max(step * power for step in (1, 2, 5) if step * power <= longest))
    bar = sheet.place(QgsLayoutItemScaleBar(sheet.layout), box)
    bar.setLinkedMap(view)
    bar.setStyle("Line Ticks Up")
    bar.setTextFormat(text_format(7))
    bar.setUnits(Qgis.DistanceUnit.Kilometers if metres >= 1000 else Qgis.DistanceUnit.Meters)
    bar.setUnitLabel("km" if metres >= 1000 else "m")
    bar.setUnitsPerSegment(metres / 1000 if metres >= 1000 else metres)
    bar.setNumberOfSegments(1)
    bar.setNumberOfSegmentsLeft(0)
    bar.setHeight(1.5)
    bar.setLabelBarSpace(1)
    bar.update()
