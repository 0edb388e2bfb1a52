"""A day as 24 stacked bars. Painted with Qt, since matplotlib would take a second to load."""

from typing import Any

from qgis.PyQt.QtCore import QRectF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QPainter
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.hours import HOURS
from ...algorithms.core.translation import tr
from .. import palette


def people_text(value: float) -> str:
    return f"{value:.1f}" if 0.05 <= value < 9.95 else f"{value:,.0f}"


def activities() -> dict[str, tuple[str, str]]:
    return {
        "home": (tr("Home"), palette.HOME),
        "work": (tr("Work"), palette.WORK),
        "social": (tr("Social"), palette.SOCIAL),
    }


class DayChart(QWidget):
    hour_clicked = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__()
        self._layers: list[tuple[str, list[float]]] = []
        self._hour = 0
        self.setFixedHeight(9 * self.fontMetrics().height())

    def show_day(self, day: dict[str, list[float]], hour: int) -> None:
        split = [(colour, day[key]) for key, (_, colour) in activities().items() if key in day]
        self._layers = split or [(palette.PEOPLE[3], values) for values in day.values()]
        self._hour = hour
        self.update()

    def mousePressEvent(self, event: Any) -> None:
        self.hour_clicked.emit(min(HOURS - 1, event.pos().x() * HOURS // self.width()))

    def paintEvent(self, _: object) -> None:
        painter = QPainter(self)
        line, step = self.fontMetrics().height(), self.width() / HOURS
        base = self.height() - line
        peak = max(map(sum, zip(*(values for _, values in self._layers), strict=True)), default=0)
        for hour in range(HOURS):
            top = float(base)
            painter.setOpacity(1 if hour == self._hour else 0.55)
            for colour, values in self._layers:
                height = (base - line - 2) * values[hour] / (peak or 1)
                top -= height
                painter.fillRect(QRectF(hour * step + 0.5, top, step - 1, height), QColor(colour))
        painter.setOpacity(0.75)
        painter.drawLine(0, base, self.width(), base)
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignLeft, tr("Peak: {people}").format(people=people_text(peak)))
        for hour in range(0, HOURS, 6):
            left = round(hour * step)
            painter.drawLine(left, base, left, base + line // 2)
            painter.drawText(QRectF(left + 3, base, 6 * step, line), Qt.AlignmentFlag.AlignLeft, f"{hour:02d}:00")
        painter.end()
