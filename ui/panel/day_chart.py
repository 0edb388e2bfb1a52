"""A day as 24 bars with their intervals. Painted with Qt, since matplotlib would take a second to load."""

from typing import Any

from qgis.PyQt.QtCore import QRectF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QPainter
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.hours import HOURS
from ...algorithms.core.translation import tr
from .. import palette


class DayChart(QWidget):
    hour_clicked = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__()
        self.day: list[tuple[float, float, float]] = []
        self._hour = 0
        self.setFixedHeight(6 * self.fontMetrics().height())

    def show_day(self, day: list[tuple[float, float, float]], hour: int) -> None:
        """Each hour's people, and the ends of their interval."""
        self.day, self._hour = day, hour
        self.setVisible(bool(day))
        self.update()

    def mousePressEvent(self, event: Any) -> None:
        self.hour_clicked.emit(min(HOURS - 1, event.pos().x() * HOURS // self.width()))

    def paintEvent(self, _: object) -> None:
        painter = QPainter(self)
        line, step = self.fontMetrics().height(), self.width() / HOURS
        base, ink = self.height() - line, self.palette().windowText().color()
        scale = (base - 2) / (max(map(max, self.day), default=0) or 1)
        for hour, (people, low, high) in enumerate(self.day):
            painter.setOpacity(1 if hour == self._hour else 0.45)
            painter.fillRect(
                QRectF(hour * step + 0.5, base - scale * people, step - 1, scale * people), QColor(palette.WORK)
            )
            painter.fillRect(QRectF((hour + 0.5) * step - 0.5, base - scale * high, 1, scale * (high - low)), ink)
        painter.setOpacity(0.75)
        painter.drawLine(0, base, self.width(), base)
        if self.day:
            fullest = max(range(HOURS), key=lambda hour: self.day[hour][0])
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignLeft, tr("Peak {hour:02d}:00").format(hour=fullest))
        for hour in range(0, HOURS, 6):
            left = round(hour * step)
            painter.drawLine(left, base, left, base + line // 2)
            painter.drawText(QRectF(left + 3, base, 6 * step, line), Qt.AlignmentFlag.AlignLeft, f"{hour:02d}:00")
        painter.end()
