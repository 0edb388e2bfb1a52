"""One run of a tool: its parameters' values, its layers as arrays, and its queued outputs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingFeedback, QgsProcessingParameters

from ..algorithms.core.arrays import Mask
from ..algorithms.core.errors import InputError
from ..algorithms.core.layer import Layer, Raster
from ..algorithms.core.parallel import checking, on_large_stack
from ..algorithms.core.translation import tr
from ..algorithms.engine.client import Engine
from .engine_setting import engine_python
from .failures import wrong_kind
from .feedback import journal_for
from .io.reading.chosen import read_whole
from .io.reading.rasters import read_raster
from .io.reading.sources import RasterSource, Source, VectorSource
from .io.reading.space import Space
from .io.reading.values import plain
from .io.reading.vectors import Reading, read_layer
from .io.writing.delivery import Delivery
from .io.writing.loaded import Written
from .io.writing.output import Output, Style
from .parameter import REPORT, Definition

# The share of the progress bar that `compute` fills; writing takes the rest.
COMPUTE_SHARE = 0.85


class Run:
    def __init__(
        self,
        tool: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        sources: Mapping[str, list[Source]],
    ) -> None:
        self.tool, self.parameters, self.context, self.sources = tool, parameters, context, sources
        self._delivery = Delivery(tool, parameters, context, sources)
        self._whole = journal_for(feedback, wants_exhibits=self.given(REPORT))
        self.journal = self._whole.part(0, COMPUTE_SHARE)
        self.space = Space(context.transformContext(), self.journal.facts)
        self.engine = Engine(engine_python())
        self.results: dict[str, Any] = {}
        self._readings: dict[VectorSource, Reading] = {}

    def execute(self, compute: Callable[[Run], None]) -> dict[str, Any]:
        with checking(self.journal.check):
            with self.engine:
                on_large_stack(compute, self)
            settings = self.settings()
            self.write_file(REPORT, lambda path: self._write_report(path, settings))
            journal = self._whole.part(COMPUTE_SHARE, 1, tr("Writing"))
            return self.results | self._delivery.deliver(list(self._readings.values()), self.space, settings, journal)

    @property
    def written(self) -> list[Written]:
        return self._delivery.written

    def has(self, parameter: Definition) -> bool:
        """Whether this tool takes the parameter. One that it does not take reads as its default."""
        return self.tool.parameterDefinition(parameter.name()) is not None

    def given(self, parameter: Definition) -> bool:
        """Whether the user filled in this input, or asked for this output."""
        name = parameter.name()
        if (definition := self.tool.parameterDefinition(name)) and definition.isDestination():
            return self._delivery.wants(name)
        # The model designer stores an empty list of fields as [""], and an empty matrix as [NULL].
        value = self.parameters.get(name) if definition else None
        return any(plain(item) not in (None, "") for item in (value if isinstance(value, list) else [value]))

    def layer_of(self, field: Definition) -> Layer | None:
        """The layer whose fields this parameter lists, if it was given."""
        parent = self.tool.parameterDefinition(field.parentLayerParameterName())
        return self.optional_layer(parent) if parent else None

    def value(self, parameter: Definition, convert: Callable[..., Any]) -> Any:
        """Through one of QgsProcessingParameters' parameterAs… functions."""
        if definition := self.tool.parameterDefinition(parameter.name()):
            return convert(definition, self.parameters, self.context)
        return convert(parameter, {}, self.context)

    def number(self, parameter: Definition) -> float:
        return float(self.value(parameter, QgsProcessingParameters.parameterAsDouble))

    def optional_number(self, parameter: Definition) -> float | None:
        return self.number(parameter) if self.given(parameter) else None

    def integer(self, parameter: Definition) -> int:
        return int(self.value(parameter, QgsProcessingParameters.parameterAsInt))

    def choice(self, parameter: Definition) -> int:
        return int(self.value(parameter, QgsProcessingParameters.parameterAsEnum))

    def choices(self, parameter: Definition) -> list[int]:
        return list(self.value(parameter, QgsProcessingParameters.parameterAsEnums))

    def flag(self, parameter: Definition) -> bool:
        return bool(self.value(parameter, QgsProcessingParameters.parameterAsBoolean))

    def text(self, parameter: Definition) -> str:
        """A text, or a file's path; "" if left empty."""
        return str(self.value(parameter, QgsProcessingParameters.parameterAsString))

    def field(self, parameter: Definition) -> str:
        """A field's name; "" if left empty."""
        return self.text(parameter)

    def fields(self, parameter: Definition) -> list[str]:
        return [field for field in self.value(parameter, QgsProcessingParameters.parameterAsStrings) if field]

    def matrix(self, parameter: Definition) -> list[list[str]]:
        """The rows that are not blank, as trimmed text."""
        definition: Any = self.tool.parameterDefinition(parameter.name()) or parameter
        values = map(plain, self.value(parameter, QgsProcessingParameters.parameterAsMatrix))
        cells, width = ["" if value is None else str(value).strip() for value in values], len(definition.headers())
        if any(cells) and len(cells) % width:
            raise InputError(
                tr("'{table}' has {cells} values, but each row needs {width}: {headers}.").format(
                    table=definition.description(),
                    cells=len(cells),
                    width=width,
                    headers=", ".join(definition.headers()),
                )
            )
        return [row for start in range(0, len(cells), width) if any(row := cells[start : start + width])]

    def layer(self, parameter: Definition, *, shapes: bool = True) -> Layer:
        """The first layer that is read fixes the run's metric CRS, so read the buildings first.

        With `shapes=False` it is read as a table, and needs no CRS.
        """
        (source,) = self.sources_of(parameter)
        return self._read(source, shapes)

    def optional_layer(self, parameter: Definition, *, shapes: bool = True) -> Layer | None:
        return self.layer(parameter, shapes=shapes) if self.given(parameter) else None

    def layer_where(self, parameter: Definition, wanted: Callable[[Layer], Mask]) -> Layer:
        """Only the `wanted` rows get their shapes, and the run does not keep the layer: for large ones used once."""
        (source,) = self.sources_of(parameter)
        return read_layer(source, self.space, self.journal.named(tr("What was read")), wanted).layer

    def rows_written(self, parameter: Definition) -> int:
        """How many of the layer's features an output that extends it will have. The layer is not read for this."""
        (source,) = self.sources_of(parameter)
        return int((source.choice or source).features.featureCount())

    def raster(self, parameter: Definition, around: Layer | None = None) -> Raster:
        """All bands; only the window over `around`, if given."""
        (source,) = self.sources_of(parameter)
        return read_raster(source, self.space, around)

    def layers(self, parameter: Definition, around: Layer | None = None) -> list[Layer | Raster]:
        """Each entry of a parameter that takes several."""
        return [
            read_raster(source, self.space, around) if isinstance(source, RasterSource) else self._read(source, True)
            for source in self.sources_of(parameter)
        ]

    def write_layer(self, parameter: Definition, output: Output) -> None:
        """Queue a layer. Like the other writes, this does nothing if the user skipped the destination."""
        self._delivery.add_layer(parameter.name(), output)

    def write_package(self, parameter: Definition, outputs: Mapping[str, Output], *, load: bool = False) -> None:
        """Queue several layers, by table name, for the GeoPackage of a file destination. The last is loaded on top."""
        self._delivery.add_package(parameter.name(), outputs, load)

    def write_file(
        self, parameter: Definition, write: Callable[[Path], object], raster_style: Style | None = None
    ) -> None:
        """Queue a file or raster: `write` gets a staging path with the destination's file name."""
        self._delivery.add_file(parameter.name(), lambda path: on_large_stack(write, path), raster_style)

    def settings(self) -> list[tuple[str, str]]:
        """Each input's label and value. Layers and files go by name, as their addresses can hold passwords."""
        inputs = [definition for definition in self.tool.parameterDefinitions() if not definition.isDestination()]
        return [(definition.description(), value) for definition in inputs if (value := self._shown(definition))]

    def _shown(self, definition: Definition) -> str:
        name, kind = definition.name(), definition.type()
        if name in self.sources:
            return ", ".join(source.name for source in self.sources[name])
        if kind == "enum":
            return ", ".join(definition.options()[option] for option in self.choices(definition))
        if kind == "boolean":
            return tr("Yes") if self.flag(definition) else tr("No")
        if kind == "matrix":
            return "; ".join(", ".join(row) for row in self.matrix(definition))
        if kind == "field":
            return ", ".join(self.fields(definition))
        return Path(self.text(definition)).name if kind == "file" else self.text(definition)

    def sources_of(self, parameter: Definition) -> list[Any]:
        name = parameter.name()
        if not self.sources.get(name):
            raise InputError(
                wrong_kind(self.tool.parameterDefinition(name), self.parameters.get(name), self.context)
                or tr("'{label}' ({name}) could not be opened. Choose a layer, or check the file's path.").format(
                    label=self.tool.parameterDefinition(name).description(), name=name
                )
            )
        return self.sources[name]

    def _read(self, source: VectorSource, shapes: bool) -> Layer:
        if source not in self._readings or (shapes and not self._readings[source].has_shapes):
            journal = self.journal.named(tr("What was read"))
            self._readings[source] = read_whole(source, self.space if shapes else None, journal)
        return self._readings[source].layer

    def _write_report(self, path: Path, settings: list[tuple[str, str]]) -> None:
        from ..ui.reports.html.report import render_report

        path.write_text(render_report(self.tool.displayName(), self.journal, settings), encoding="utf-8")
