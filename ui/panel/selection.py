"""The people in the selected buildings: totals, and their day."""

import html

from qgis.core import QgsApplication, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QLabel, QVBoxLayout, QWidget

from ...algorithms.core.translation import tr
from .day_chart import DayChart, activities, people_text
from .totals import SumTask, Totals

# Above this, the whole layer is added up only when the user selects it.
MOST_UNASKED = 25_000
SETTLE_MS = 150


class SelectionView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.totals: Totals | None = None
        self.text = QLabel()
        self.text.setWordWrap(True)
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.chart = DayChart()
        self._layer: QgsVectorLayer | None = None
        self._task: SumTask | None = None
        self._hour = 0
        self._settle = QTimer(self)
        self._settle.setSingleShot(True)
        self._settle.setInterval(SETTLE_MS)
        self._settle.timeout.connect(self._add_up)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.text)
        column.addWidget(self.chart, 1)
        self.chart.hide()

    def set_layer(self, layer: QgsVectorLayer | None) -> None:
        if self._layer is not None and not sip.isdeleted(self._layer):
            for signal in _changes(self._layer):
                signal.disconnect(self._changed)
        self._layer = layer
        for signal in _changes(layer) if layer is not None else ():
            signal.connect(self._changed)
        self._changed()

    def set_hour(self, hour: int) -> None:
        self._hour = hour
        if self.totals:
            self._show(self.totals)

    def _changed(self) -> None:
        if self._task is not None and not sip.isdeleted(self._task):
            self._task.cancel()
        self._task = self.totals = None
        self._settle.start()

    def _add_up(self) -> None:
        layer = self._layer
        if layer is None or (not layer.selectedFeatureCount() and layer.featureCount() > MOST_UNASKED):
            self.text.setText("" if layer is None else tr("Select buildings on the map to add up their people."))
            self.chart.hide()
            return
        if (layer.selectedFeatureCount() or layer.featureCount()) > 1000:
            self.text.setText(tr("Adding up…"))
        self._task = SumTask(layer)
        self._task.taskCompleted.connect(self._added_up)
        QgsApplication.taskManager().addTask(self._task)

    def _added_up(self) -> None:
        if self._task is not None and self.sender() is self._task:
            self.totals = self._task.totals
            self._show(self.totals)

    def _show(self, totals: Totals) -> None:
        selected = self._layer is not None and self._layer.selectedFeatureCount()
        rows = [_row(tr("Selected buildings") if selected else tr("All buildings"), f"{totals.buildings:,}")]
        if totals.without_estimate:
            rows.append(_row(tr("Without an estimate"), f"{totals.without_estimate:,}"))
        known = totals.buildings > totals.without_estimate
        if totals.residents is not None and known:
            rows.append(_row(tr("Residents"), people_text(totals.residents)))
        day = totals.day if known else {}
        if "all" in day:
            label = tr("People at {time}").format(time=f"{self._hour:02d}:00")
            rows.append(_row(label, people_text(day["all"][self._hour])))
        for key, (label, colour) in activities().items():
            if key in day:
                rows.append(_row(label, people_text(day[key][self._hour]), f'<font color="{colour}">■</font> '))
        self.text.setText(f'<table width="100%">{"".join(rows)}</table>')
        self.chart.show_day(day, self._hour)
        self.chart.setVisible(bool(day))


def _changes(layer: QgsVectorLayer) -> tuple:
    return layer.selectionChanged, layer.subsetStringChanged, layer.layerModified, layer.afterRollBack


def _row(label: str, value: str, swatch: str = "") -> str:
    return f'<tr><td>{swatch}{html.escape(label)}</td><td align="right"><b>{value}</b></td></tr>'
