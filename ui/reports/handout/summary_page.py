"""The page to hand over, as a print layout that is saved as a PDF or feeds an HTML page. Main thread only."""

import base64
from datetime import date
from itertools import count
from pathlib import Path

import numpy as np
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsLayoutExporter, QgsPrintLayout, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QBuffer, QRectF, QSize

from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Table
from ....algorithms.core.translation import tr
from ....algorithms.exposure.within import Count
from ... import palette
from .sheet import CENTRE, RIGHT, ROW, Box, Sheet, text_format
from .summary import MOST_SITES, Summary
from .summary_map import Overlay, add_map

# A4, with a foot that leaves room for the shorter Letter paper.
PAGE_WIDTH, PAGE_HEIGHT, MARGIN = 210, 297, 12
WIDTH = PAGE_WIDTH - 2 * MARGIN
HALF = WIDTH / 2 - 3
MAP: Box = (MARGIN, 53, WIDTH, 96)
CURVE: Box = (MARGIN, 152, HALF, 40)
MOST_WARNINGS = 4


def lay_out_page(
    summary: Summary,
    project: QgsProject,
    crs: QgsCoordinateReferenceSystem,
    buildings: QgsVectorLayer,
    hazard: Overlay | None = None,
) -> QgsPrintLayout:
    sheet = Sheet(project, f"{summary.title}. {summary.subtitle}", PAGE_WIDTH, PAGE_HEIGHT)
    sheet.text(summary.title, (MARGIN, 11, WIDTH, 9), text_format(17, bold=True))
    sheet.text(summary.subtitle, (MARGIN, 20, WIDTH, 6), text_format(11, palette.MUTED))
    step = (WIDTH + 3) / len(summary.cards)
    for index, (value, label, interval) in enumerate(summary.cards):
        left = MARGIN + index * step
        sheet.block((left, 28, step - 3, 22), palette.PAPER)
        sheet.text(value, (left + 3, 30, step - 6, 9), text_format(20, palette.INK if index else palette.WORK, True))
        sheet.text(label, (left + 3, 39.5, step - 4, 4), text_format(8.5))
        if interval:
            likely = tr("likely {range}").format(range=interval)
            sheet.text(likely, (left + 3, 44, step - 4, 4), text_format(7.5, palette.MUTED))
    add_map(sheet, summary, MAP, crs, buildings, hazard)

    top = CURVE[1]
    if summary.curve is not None:
        _curve(sheet, summary.curve, summary.hour)
        top += CURVE[3] + 2
    columns = len(summary.figures.header)
    left_end = _table(
        sheet, summary.figures, MARGIN, top, [HALF - 60, 15, 29, 16] if columns == 4 else [HALF - 50, 20, 30], 1
    )
    _table(sheet, summary.sites, MARGIN + HALF + 6, CURVE[1], [6, HALF - 45, 26, 13], 3)
    top = CURVE[1] + 5 + ROW * (MOST_SITES + 1) + 7
    _list(sheet, tr("What the figures rest on"), summary.notes, (MARGIN + HALF + 6, top, HALF, 278 - top), palette.INK)
    if summary.warnings:
        box = (MARGIN, left_end + 2, HALF, 278 - left_end)
        _list(sheet, tr("Check before you use these numbers"), summary.warnings[:MOST_WARNINGS], box, palette.ALERT)
    made = tr("Made with Inhabit on {date}. The numbers are estimates, not counts.").format(date=date.today())
    sheet.text(made, (MARGIN, 280, WIDTH, 4), text_format(7, palette.MUTED))
    sheet.layout.undoStack().blockCommands(False)
    return sheet.layout


def save_page(layout: QgsPrintLayout, summary: Summary, path: Path) -> None:
    exporter = QgsLayoutExporter(layout)
    if path.suffix.lower() == ".pdf":
        settings = QgsLayoutExporter.PdfExportSettings()
        settings.dpi, settings.appendGeoreference = 200, False
        settings.textRenderFormat = Qgis.TextRenderFormat.AlwaysText
        if exporter.exportToPdf(str(path), settings) != QgsLayoutExporter.ExportResult.Success:
            raise OSError(exporter.errorMessage() or tr("the PDF could not be made"))
        return
    from ..html.pages import render_page

    def picture(box: Box) -> str:
        buffer = QBuffer()
        exporter.renderRegionToImage(QRectF(*box), QSize(), 150).save(buffer, "PNG")
        return "data:image/png;base64," + base64.b64encode(buffer.data().data()).decode()

    pictures = {"map": picture(MAP), "curve": picture(CURVE) if summary.curve is not None else ""}
    path.write_text(render_page("summary.html", title=summary.title, summary=summary, **pictures), encoding="utf-8")


def keep_in_project(layout: QgsPrintLayout) -> None:
    """Adds the layout, with the layers that only it shows, under a name that leaves an edited one alone."""
    project, name = layout.project(), layout.name()
    taken = {other.name() for other in project.layoutManager().layouts()}
    layout.setName(next(text for n in count(1) if (text := f"{name} ({n})" if n > 1 else name) not in taken))
    for layer in layout.referenceMap().layers():
        if layer.parent() is layout:
            layer.setParent(None)
            project.addMapLayer(layer, False)
    project.layoutManager().addLayout(layout)


def _heading(sheet: Sheet, text: str, left: float, top: float, colour: str = palette.INK) -> None:
    sheet.text(text, (left, top, HALF, 5), text_format(9, colour, True))


def _table(sheet: Sheet, table: Table, left: float, top: float, widths: list[float], words: int) -> float:
    """Returns where it ends."""
    _heading(sheet, table.title, left, top)
    rows = [table.header, *table.rows] if table.rows else []
    if rows:
        sheet.table(rows, left, top + 5, widths, words)
    end = top + 5.5 + ROW * len(rows)
    sheet.text(table.caption, (left, end, HALF, 6), text_format(6.5, palette.MUTED))
    return end + 5


def _list(sheet: Sheet, heading: str, lines: list[str], box: Box, colour: str) -> None:
    left, top, width, height = box
    _heading(sheet, heading, left, top, colour)
    sheet.text(
        "\n".join(f"• {line}" for line in lines),
        (left, top + 5, width, height - 5),
        text_format(7.5 if len("".join(lines).encode()) < 650 else 6.3),
    )


def _curve(sheet: Sheet, curve: Count, hour: int | None) -> None:
    left, top, width, height = CURVE
    _heading(sheet, tr("Through the day, with the likely range"), left, top)
    value = np.nan_to_num(curve.value)
    low, high = np.fmin(curve.low, value), np.fmax(curve.high, value)
    power = 10 ** np.floor(np.log10(max(high.max(), 1)))
    highest = np.ceil(max(high.max(), 1) / power * 5) * power / 5
    x = np.linspace(left + 12, left + width - 2, 24)

    def points(people: Floats) -> list[tuple[float, float]]:
        return list(zip(x.tolist(), (top + height - 5 - people / highest * (height - 12)).tolist(), strict=True))

    sheet.fill([*points(low), *reversed(points(high))], "#d3e6f3")
    for level in (0, highest / 2, highest):
        ends = points(np.full(24, level))[::23]
        sheet.line(ends, "#c8c8c8", 0.1)
        sheet.text(f"{level:,.0f}", (left, ends[0][1] - 1.4, 11, 3), text_format(6.5, palette.MUTED), RIGHT)
    for tick in range(0, 24, 3):
        sheet.text(f"{tick:02d}:00", (x[tick] - 5, top + height - 4, 10, 3), text_format(6.5, palette.MUTED), CENTRE)
    sheet.line(points(value), palette.WORK, 0.6)
    if hour is not None:
        sheet.line([(x[hour], top + 7), (x[hour], top + height - 5)], palette.INK, 0.2)
