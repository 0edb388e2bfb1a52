"""A tool that can write the page to hand over. Layouts live on the main thread, while the tool runs on another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, Qt, QThread, pyqtSignal, pyqtSlot

from ...tool import Tool
from ..estimates.parameters import BUILDINGS
from .parameters import HAZARD, PAGE

if TYPE_CHECKING:
    from ....ui.reports.handout.summary import Summary
    from ...run import Run


class MainThread(QObject):
    _asked = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self.moveToThread(QgsApplication.instance().thread())
        self._asked.connect(self._work, Qt.ConnectionType.BlockingQueuedConnection)

    def call(self, work: Callable[[], None]) -> None:
        """Waits for it, and raises what it raised."""
        if QThread.currentThread() == self.thread():
            return work()
        self._error: BaseException | None = None
        self._asked.emit(work)
        if self._error:
            raise self._error
        return None

    @pyqtSlot(object)
    def _work(self, work: Callable[[], None]) -> None:
        try:
            work()
        except BaseException as error:
            self._error = error


class ToolWithPage(Tool):
    _layout: Any = None

    def prepareAlgorithm(self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: Any) -> bool:
        given = {each.name(): parameters.get(each.name()) for each in (BUILDINGS, HAZARD)}
        bare = {
            name: value.source if isinstance(value, QgsProcessingFeatureSourceDefinition) else value
            for name, value in given.items()
        }
        self._mapped = [self.parameterAsLayer(bare, name, context) for name in bare if self.parameterDefinition(name)]
        return super().prepareAlgorithm(parameters, context, feedback)

    def write_page(self, run: Run, summarise: Callable[[], Summary], thresholds: Sequence[float] = ()) -> None:
        if not run.given(PAGE):
            return
        summary = summarise()

        def draw(path: Path) -> None:
            from ....ui.reports.areas import class_names
            from ....ui.reports.handout.summary_map import Overlay
            from ....ui.reports.handout.summary_page import lay_out_page, save_page
            from ....ui.styles.raster import hazard_colours, hazard_raster

            project = run.context.project() or QgsProject.instance()
            # A layer that only the run has opened ends with it, so the layout gets a copy.
            layers = [layer if project.mapLayer(layer.id()) is layer else layer.clone() for layer in self._mapped]
            hazard = None
            if thresholds:
                legend = list(zip(hazard_colours(thresholds), class_names(thresholds)[1:], strict=False))
                hazard = Overlay(layers[1], hazard_raster(thresholds), legend)
            layout = lay_out_page(summary, project, run.space.crs, layers[0], hazard)
            for layer in layers:
                if layer.parent() is None:
                    layer.setParent(layout)
            save_page(layout, summary, path)
            if path.suffix.lower() == ".pdf":
                self._layout = layout
            else:
                sip.delete(layout)

        run.write_file(PAGE, lambda path: MainThread().call(lambda: draw(path)))

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: Any) -> dict[str, Any]:
        if self._layout is not None and context.project() is not None:
            from ....ui.reports.handout.summary_page import keep_in_project

            keep_in_project(self._layout)
        self._layout, self._mapped = None, []
        return {}
