"""Runs a tool in the background, and shows its progress."""

import html
from collections.abc import Callable
from typing import Any

from qgis.core import Qgis, QgsApplication, QgsProcessingAlgRunnerTask, QgsProcessingFeedback, QgsProject
from qgis.PyQt.QtCore import QObject, pyqtSignal

Done = Callable[[dict[str, Any]], None]


class Log(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []
        self.warnings: list[str] = []

    def reportError(self, error: str, fatalError: bool = False) -> None:
        self.errors.append(error)

    def pushWarning(self, warning: str) -> None:
        self.warnings.append(warning)


def registered(name: str) -> Any:
    """To look at. A run needs one of its own, from `create`."""
    tool = QgsApplication.processingRegistry().algorithmById(f"inhabit:{name}")
    if tool is None:  # a task without one would crash QGIS
        raise RuntimeError("Inhabit's toolbox is not loaded.")
    return tool


class Runner(QObject):
    """One run at a time."""

    busy_changed = pyqtSignal(bool)
    progress_changed = pyqtSignal(int)

    def __init__(self, iface: Any, parent: QObject) -> None:
        super().__init__(parent)
        self._iface = iface
        self._done: Done | None = None
        # The task only borrows these. They stay after the run, for `done` to use.
        self.tool: Any = None
        self.context: Any = None
        self._values: dict[str, Any] = {}
        self.log = Log()

    @property
    def is_busy(self) -> bool:
        return self._done is not None

    def start(self, name: str, values: dict[str, Any], done: Done) -> None:
        from processing.tools.dataobjects import createContext

        if self.is_busy:
            return
        self.tool, self.log = registered(name).create(), Log()
        self.context = createContext(self.log)
        fine, message = self.tool.checkParameterValues(values, self.context)
        if not fine:
            self.tell(message, Qgis.MessageLevel.Critical)
            return
        task = QgsProcessingAlgRunnerTask(self.tool, values, self.context, self.log)
        # QGIS then keeps the user from removing a layer that is being read.
        layers = QgsProject.instance().mapLayers()
        task.setDependentLayers(
            [layers[value] for value in values.values() if isinstance(value, str) and value in layers]
        )
        task.progressChanged.connect(self._advance)
        task.executed.connect(self._end)
        self._done, self._values = done, values
        self.busy_changed.emit(True)
        QgsApplication.taskManager().addTask(task)

    def cancel(self) -> None:
        self.log.cancel()

    def tell(self, text: str, level: Any = Qgis.MessageLevel.Info) -> None:
        """Problems stay until they are closed."""
        self._iface.messageBar().pushMessage(
            "Inhabit", html.escape(text), level, 10 if level == Qgis.MessageLevel.Info else 0
        )

    def _advance(self, percent: float) -> None:
        self.progress_changed.emit(round(percent))

    def _end(self, succeeded: bool, results: dict[str, Any]) -> None:
        done, self._done = self._done, None
        self.busy_changed.emit(False)
        if succeeded and done:
            done(results)
        elif not self.log.isCanceled():
            self.tell(next(iter(self.log.errors), ""), Qgis.MessageLevel.Critical)
