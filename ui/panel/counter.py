"""Answers the panel's questions in the background, with the code of `peoplewithin` and a layer that is read once."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication, QgsCoordinateReferenceSystem, QgsProcessingFeedback, QgsTask, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, pyqtSignal

from .runner import registered

if TYPE_CHECKING:
    from ...algorithms.exposure.estimates import Estimates


@dataclass(frozen=True, eq=False)
class Loaded:
    estimates: Estimates
    crs: QgsCoordinateReferenceSystem  # the metric one that its shapes are in


class Work(QgsTask):
    def __init__(self, work: Callable[[], Any], feedback: QgsProcessingFeedback) -> None:
        super().__init__("Inhabit", QgsTask.Flag.CanCancel | QgsTask.Flag.CancelWithoutPrompt | QgsTask.Flag.Hidden)
        self._work, self._feedback = work, feedback
        self.result: Any = None
        self.error = ""
        self._working = threading.Lock()

    def run(self) -> bool:
        from ...algorithms.core.parallel import on_large_stack

        on_large_stack(self._run)
        return True

    def _run(self) -> None:
        with self._working:
            try:
                self.result = None if self._feedback.isCanceled() else self._work()
            except Exception as error:
                self.error = str(error)

    def stop(self) -> None:
        """Returns once the work touches its layers no more."""
        self._feedback.cancel()
        with self._working:
            pass

    def cancel(self) -> None:
        self._feedback.cancel()
        super().cancel()


class Counter(QObject):
    """Only the latest question is answered. One that comes while another is worked on waits for it."""

    answered = pyqtSignal(object)
    failed = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.loaded: Loaded | None = None
        self._layers: tuple[QgsVectorLayer, QgsVectorLayer | None] | None = None
        self._waiting: Callable[[Loaded], Any] | None = None
        self._task: Work | None = None
        self._is_stale = False  # whether the task works on a layer that has changed since

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    @property
    def zones(self) -> QgsVectorLayer | None:
        zones = self._layers[1] if self._layers else None
        return None if zones is None or sip.isdeleted(zones) else zones

    def use(self, buildings: QgsVectorLayer | None, zones: QgsVectorLayer | None = None) -> None:
        self._layers = None if buildings is None else (buildings, zones)
        self.loaded = self._waiting = None
        if self._task is not None:
            self._is_stale = True
            self._task.cancel()

    def ask(self, question: Callable[[Loaded], Any]) -> None:
        self._waiting = question
        if self._task is None:
            self._start()

    def _start(self) -> None:
        from processing.tools.dataobjects import createContext

        if self._waiting is None or self._layers is None:
            return
        question, loaded, feedback, self._waiting = self._waiting, self.loaded, QgsProcessingFeedback(), None
        if loaded is None:
            given = {"BUILDINGS": self._layers[0], "ZONES": self.zones}
            read = registered("peoplewithin").create().reader(given, createContext(feedback), feedback)

        def work() -> tuple[Loaded, Any]:
            known = loaded or Loaded(*read())
            return known, question(known)

        self._task, self._is_stale = Work(work, feedback), False
        for layer in (self._layers[0], self.zones):
            if layer is not None and loaded is None:
                layer.willBeDeleted.connect(self._task.stop)
        self._task.taskCompleted.connect(self._end)
        self._task.taskTerminated.connect(self._end)
        QgsApplication.taskManager().addTask(self._task)

    def _end(self) -> None:
        task, self._task = self._task, None
        if task is not None and not self._is_stale:
            if task.result is None:
                self.failed.emit(task.error)
            else:
                self.loaded = task.result[0]
                self.answered.emit(task.result[1])
        self._start()
