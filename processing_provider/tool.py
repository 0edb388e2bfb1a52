"""What every tool shares: its dialog, its help, and a run that ends in a whole result or a plain error."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from html import escape
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ..algorithms.core.translation import tr
from .failures import explain, release, wrong_kind
from .parameter import Definition

if TYPE_CHECKING:
    from .io.writing.loaded import Written
    from .run import Run


class Group(Enum):
    ESTIMATE = "estimate"
    STEPS = "steps"
    PREPARE = "prepare"
    CHECK = "check"

    @property
    def label(self) -> str:
        return {
            Group.ESTIMATE: tr("Estimate"),
            Group.STEPS: tr("Step by step"),
            Group.PREPARE: tr("Prepare"),
            Group.CHECK: tr("Check and use"),
        }[self]


class Tool(QgsProcessingAlgorithm):
    tool_id: str
    toolbox_group: Group
    title: str
    summary: str  # plain text; a blank line starts a paragraph
    _written: Sequence[Written] = ()

    @property
    def estimates(self) -> bool:
        """Whether a building's result depends on the others. Then all are read, and the chosen ones are written."""
        return self.toolbox_group in (Group.ESTIMATE, Group.STEPS) or self.parameterDefinition("USE_FIELDS") is not None

    def parameters(self) -> list[Definition]:
        raise NotImplementedError

    def extra_outputs(self) -> list[QgsProcessingOutputDefinition]:
        """Numbers and text that `compute` puts in `run.results`."""
        return []

    def compute(self, run: Run) -> None:
        raise NotImplementedError

    def name(self) -> str:
        return self.tool_id

    def displayName(self) -> str:
        return self.title

    def group(self) -> str:
        return self.toolbox_group.label

    def groupId(self) -> str:
        return self.toolbox_group.value

    def tags(self) -> list[str]:
        return tr("population,people,residents,census,buildings").split(",")

    def icon(self) -> QIcon:
        return self.provider().icon() if self.provider() else super().icon()

    def shortDescription(self) -> str:
        return self.summary.split("\n\n")[0]

    def shortHelpString(self) -> str:
        paragraphs = [escape(paragraph) for paragraph in self.summary.split("\n\n")]
        front = [f"<p>{paragraph}</p>" for paragraph in paragraphs]
        advanced: list[str] = []
        for definition in self.parameterDefinitions():
            entries = advanced if definition.flags() & Qgis.ProcessingParameterFlag.Advanced else front
            entries.append(f"<p><b>{escape(definition.description())}</b><br>{escape(definition.help())}</p>")
        heading = [f"<h3>{escape(tr('Advanced parameters'))}</h3>"] if advanced else []
        return "".join(front + heading + advanced)

    def createInstance(self) -> Tool:
        return type(self)()

    def initAlgorithm(self, configuration: Any = None) -> None:
        for definition in self.parameters():
            self.addParameter(definition.clone())
        for output in self.extra_outputs():
            self.addOutput(output)

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        fine, message = super().checkParameterValues(parameters, context)
        if not fine:
            reasons = (wrong_kind(each, parameters.get(each.name()), context) for each in self.parameterDefinitions())
            message = next(filter(None, reasons), message)
        return fine, message

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        # This runs on the main thread. pyarrow, which pandas loads, crashes later if first imported on one that ends.
        self._sources: dict[str, Any] = {}
        self._written = ()
        self._failure = ""
        try:
            from .io.reading.sources import open_sources
            from .io.writing.destinations import destinations_of
            from .io.writing.loaded import refuse_while_edited

            self._sources = open_sources(self, parameters, context, ["BUILDINGS"] if self.estimates else [])
            for destination in destinations_of(self, parameters, context).values():
                refuse_while_edited(destination, context)
        except Exception as error:
            self._failure = explain(error)  # only the errors of processAlgorithm reach a script
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        try:
            if not self._failure:
                return self._run(parameters, context, feedback or QgsProcessingFeedback())
        except Exception as error:
            self._failure = explain(error)
            release(error)
        finally:
            self._sources = {}
        raise QgsProcessingException(self._failure)

    def _run(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        """In a frame of its own: QGIS never frees the frame that raises, and would keep a failed run's arrays."""
        from .run import Run

        run = Run(self, parameters, context, feedback, self._sources)
        results = run.execute(self.compute)
        self._written = run.written
        return results

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        for written in self._written:
            written.refresh(context)
        return {}
