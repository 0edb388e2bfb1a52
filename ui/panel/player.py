"""The hour slider and its play button."""

from qgis.core import Qgis, QgsDateTimeRange, QgsExpressionContextUtils, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QHBoxLayout, QLabel, QSlider, QStyle, QToolButton, QWidget

from ...algorithms.core.hours import HOUR_NAMES, HOURS
from ...algorithms.core.translation import tr
from ..clock import DEFAULT_HOUR, HOUR_VARIABLE

FRAME_MS = 600


def follows_clock(layer: object) -> bool:
    names = {name.removeprefix("d_") for name in layer.fields().names()} if isinstance(layer, QgsVectorLayer) else set()
    return names.issuperset(HOUR_NAMES)


class Player(QWidget):
    """Sets the hour of every hourly layer, and keeps in step with the Temporal Controller while that is on."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, HOURS - 1)
        self.slider.setPageStep(3)
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.slider.setAccessibleName(tr("Hour of the day"))
        self.play = QToolButton()
        self.play.setCheckable(True)
        self.play.setToolTip(tr("Play the day"))
        self._time = QLabel()
        self._time.setStyleSheet("font-weight: bold")
        self._timer = QTimer(self)
        self._timer.setInterval(FRAME_MS)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.play, self.slider, self._time):
            row.addWidget(widget)

        self.slider.setValue(DEFAULT_HOUR)
        self._time.setText(f"{DEFAULT_HOUR:02d}:00")
        self._set_playing(False)
        self.slider.valueChanged.connect(self._show_hour)
        self.play.toggled.connect(self._set_playing)
        self._timer.timeout.connect(self._step)
        canvas.temporalRangeChanged.connect(self._follow_controller)

    def adopt(self, layer: QgsVectorLayer) -> None:
        """Take the hour that a layer was saved with, or else give it the slider's."""
        saved = QgsExpressionContextUtils.layerScope(layer).variable(HOUR_VARIABLE)
        if str(saved).isdigit():
            self.slider.setValue(int(saved))
        else:
            self._show_hour(self.slider.value())

    def hideEvent(self, event: object) -> None:
        self.play.setChecked(False)

    def _show_hour(self, hour: int) -> None:
        self._time.setText(f"{hour:02d}:00")
        for layer in filter(follows_clock, QgsProject.instance().mapLayers().values()):
            QgsExpressionContextUtils.setLayerVariable(layer, HOUR_VARIABLE, hour)
            layer.triggerRepaint()
            layer.trigger3DUpdate()
        shown = self._canvas.temporalRange()
        if self._canvas.mapSettings().isTemporal() and (shift := 3600 * (hour - shown.begin().time().hour())):
            controller = self._canvas.temporalController()
            start = shown.begin().addSecs(shift)
            if controller.navigationMode() == Qgis.TemporalNavigationMode.Animated:
                controller.setCurrentFrameNumber(controller.findBestFrameNumberForFrameStart(start))
            else:
                controller.setTemporalExtents(QgsDateTimeRange(start, shown.end().addSecs(shift)))

    def _follow_controller(self) -> None:
        start = self._canvas.temporalRange().begin()
        if start.isValid():
            self.slider.setValue(start.time().hour())

    def _set_playing(self, playing: bool) -> None:
        icon = QStyle.StandardPixmap.SP_MediaPause if playing else QStyle.StandardPixmap.SP_MediaPlay
        self.play.setIcon(self.style().standardIcon(icon))
        if playing:
            self._timer.start()
        else:
            self._timer.stop()

    def _step(self) -> None:
        # A large city plays more slowly rather than skipping hours.
        if not self._canvas.isDrawing():
            self.slider.setValue((self.slider.value() + 1) % HOURS)
