"""Puts text, tables and shapes on a QGIS print layout. Positions are in millimetres."""

from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsFillSymbol,
    QgsLayoutFrame,
    QgsLayoutItemLabel,
    QgsLayoutItemManualTable,
    QgsLayoutItemPolygon,
    QgsLayoutItemPolyline,
    QgsLayoutSize,
    QgsLineSymbol,
    QgsPrintLayout,
    QgsProject,
    QgsTableCell,
    QgsTextFormat,
)
from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPolygonF

from ... import palette

Box = tuple[float, float, float, float]  # left, top, width, height
Points = Sequence[tuple[float, float]]
LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter
ROW = 4.6
CELL_MARGIN = 0.8


def text_format(size: float, colour: str = palette.INK, bold: bool = False) -> QgsTextFormat:
    look = QgsTextFormat()
    look.setSize(size)
    look.setColor(QColor(colour))
    look.setForcedBold(bold)
    return look


def inert(text: str) -> str:
    """A label runs whatever stands in [% %] as an expression. An invisible joiner keeps users' text as text."""
    return text.replace("[%", "[\u2060%")


class Sheet:
    def __init__(self, project: QgsProject, name: str, width: float, height: float) -> None:
        self.layout = QgsPrintLayout(project)
        self.layout.initializeDefaults()
        self.layout.undoStack().blockCommands(True)
        self.layout.setName(name)
        self.layout.pageCollection().page(0).setPageSize(QgsLayoutSize(width, height))

    def place(self, item: Any, box: Box) -> Any:
        self.layout.addLayoutItem(item)
        item.attemptSetSceneRect(QRectF(*box))
        return item

    def text(self, text: str, box: Box, look: QgsTextFormat, align: Any = LEFT) -> None:
        label = self.place(QgsLayoutItemLabel(self.layout), box)
        label.setText(inert(text))
        label.setTextFormat(look)
        label.setHAlign(align)

    def fill(self, points: Points, colour: str) -> None:
        item = QgsLayoutItemPolygon(QPolygonF([QPointF(*point) for point in points]), self.layout)
        item.setSymbol(QgsFillSymbol.createSimple({"color": colour, "outline_style": "no"}))
        self.layout.addLayoutItem(item)

    def block(self, box: Box, colour: str) -> None:
        left, top, width, height = box
        self.fill([(left, top), (left + width, top), (left + width, top + height), (left, top + height)], colour)

    def line(self, points: Points, colour: str, width: float) -> None:
        item = QgsLayoutItemPolyline(QPolygonF([QPointF(*point) for point in points]), self.layout)
        item.setSymbol(QgsLineSymbol.createSimple({"color": colour, "width": str(width), "joinstyle": "round"}))
        self.layout.addLayoutItem(item)

    def table(
        self, rows: Sequence[Sequence[object]], left: float, top: float, widths: Sequence[float], words: int
    ) -> None:
        """The first row is the header. The first `words` columns hold text, and the others numbers."""

        def cell(value: object, row: int, column: int) -> QgsTableCell:
            made = QgsTableCell(str(value))
            made.setTextFormat(text_format(7.5, bold=row == 0))
            made.setHorizontalAlignment(LEFT if column < words else RIGHT)
            made.setBackgroundColor(QColor("white" if row % 2 else palette.PAPER))
            return made

        table = QgsLayoutItemManualTable.create(self.layout)
        self.layout.addMultiFrame(table)
        table.setShowGrid(False)
        table.setCellMargin(CELL_MARGIN)
        table.setTableContents([[cell(value, i, j) for j, value in enumerate(row)] for i, row in enumerate(rows)])
        table.setColumnWidths([width - 2 * CELL_MARGIN for width in widths])
        table.setRowHeights([ROW - 2 * CELL_MARGIN] * len(rows))
        table.setWrapBehavior(table.WrapBehavior.TruncateText)
        frame = QgsLayoutFrame(self.layout, table)
        frame.attemptSetSceneRect(QRectF(left, top, sum(widths), ROW * len(rows) + 3))
        table.addFrame(frame)
