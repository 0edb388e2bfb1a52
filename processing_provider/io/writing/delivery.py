"""Writes a run's queued outputs once it has finished computing: all of them, or none."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingUtils, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt import sip

from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ..metadata import describe_run, run_facts
from ..reading.sources import Source
from ..reading.space import Space
from ..reading.vectors import Reading
from . import bulk_writing, feature_writing
from .appearance import Appearance, ApplyOnLoad
from .destinations import Destination, cannot_write, check, resolve
from .layout import Layout, lay_out
from .output import Output, Style
from .staging import Staging, ensure_whole


class Delivery:
    def __init__(
        self,
        tool: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        sources: Mapping[str, list[Source]],
    ) -> None:
        self._tool, self._parameters, self._context = tool, parameters, context
        found = (resolve(d, parameters.get(d.name()), context) for d in tool.destinationParameterDefinitions())
        self._destinations = {destination.name: destination for destination in found if destination}
        files = [d.name() for d in tool.parameterDefinitions() if d.type() == "file"]
        paths = [Path(path) for name in files if (path := tool.parameterAsFile(parameters, name, context))]
        inputs = [(source.path, source.table, source.name) for group in sources.values() for source in group]
        check(self._destinations.values(), inputs + [(path, "", path.name) for path in paths])
        # Each with its table, where it is one of several in a package, and whether to load it.
        self._layers: list[tuple[Destination, str, Output, bool]] = []
        self._files: list[tuple[Destination, Callable[[Path], object], Style | None]] = []

    def wants(self, name: str) -> bool:
        return name in self._destinations

    def add_layer(self, name: str, output: Output) -> None:
        if destination := self._destinations.get(name):
            self._layers.append((destination, destination.table, output, destination.load_into is not None))

    def add_package(self, name: str, outputs: Mapping[str, Output], load: bool) -> None:
        if destination := self._destinations.get(name):
            if not destination.uri.lower().endswith(".gpkg"):
                raise InputError(tr("'{output}' must be a GeoPackage (.gpkg).").format(output=destination.label))
            self._layers += [(destination, table, output, load) for table, output in outputs.items()]

    def add_file(self, name: str, write: Callable[[Path], object], raster_style: Style | None) -> None:
        """The first request stands, so that a tool's own page takes the place of the standard report."""
        if (destination := self._destinations.get(name)) and all(destination != queued for queued, *_ in self._files):
            self._files.append((destination, write, raster_style))

    def deliver(
        self, readings: Sequence[Reading], space: Space, settings: list[tuple[str, str]], journal: Journal
    ) -> dict[str, str]:
        def appearance(style: Style | None, layout: Layout | None = None) -> Appearance:
            facts = (layout.facts() if layout else {}) | run_facts(self._tool.name(), journal)
            facts |= layout.output.facts if layout else {}
            aliases = {field.name(): field.alias() for field in layout.fields if field.alias()} if layout else {}
            return Appearance(style, describe_run(self._tool.displayName(), settings, facts, journal), aliases)

        layouts = [lay_out(output, readings, space, journal) for _, _, output, _ in self._layers]
        appearances = [appearance(layout.output.style, layout) for layout in layouts]
        results: dict[str, str] = {}
        staged: dict[str, Path] = {}
        with Staging() as staging:
            for destination, write, style in self._files:
                journal.check()
                with _blaming(destination):
                    path = staged[destination.name] = staging.path_for(Path(destination.uri))
                    write(path)
                    if style:
                        appearance(style).store(QgsRasterLayer(str(path), path.stem))
                    ensure_whole(path)
                results[destination.name] = destination.result

            total, done = sum(layout.rows for layout in layouts) + 1, 0
            # Files first: what goes to Processing's own sink cannot be taken back.
            for index in sorted(range(len(layouts)), key=lambda index: self._layers[index][0].path is None):
                (destination, table, *_), layout = self._layers[index], layouts[index]
                part, done = journal.part(done / total, (done + layout.rows) / total), done + layout.rows
                with _blaming(destination):
                    if destination.path is None:
                        results[destination.name] = self._fill_sink(destination, layout, appearances[index], part)
                        continue
                    if destination.name not in staged:
                        staged[destination.name] = staging.path_for(destination.path, destination.table)
                    _write_file(layout, staged[destination.name], table, destination.encoding, appearances[index], part)
                    results[destination.name] = destination.result
            journal.advance(1)
            staging.commit()

        for order, ((destination, table, output, load), look) in enumerate(zip(self._layers, appearances, strict=True)):
            uri = results[destination.name]
            if destination.path:
                uri = _uri(destination.path, table)
                _refresh(uri, table, look if destination.table else None)
            if load:
                name = table or (destination.path.stem if destination.path else output.title)
                self._load(uri, destination, name, look, order)
        for destination, _, style in self._files:
            if style and destination.load_into:
                self._load(destination.result, destination, "", appearance(style), 0)
        return results

    def _fill_sink(self, destination: Destination, layout: Layout, appearance: Appearance, journal: Journal) -> str:
        sink, uri = self._tool.parameterAsSink(
            self._parameters, destination.name, self._context, layout.bare_fields(), layout.wkb_type, layout.crs
        )
        try:
            feature_writing.fill_sink(sink, layout, journal)
        except BaseException:
            queued = self._context.layersToLoadOnCompletion()
            self._context.setLayersToLoadOnCompletion({key: queued[key] for key in queued if key != uri})
            raise
        if (layer := self._context.temporaryLayerStore().mapLayer(uri)) is not None:
            appearance.apply(layer)
        return str(uri)

    def _load(self, uri: str, destination: Destination, title: str, appearance: Appearance, order: int) -> None:
        project = destination.load_into or self._context.project()
        if project is None:
            return
        if not self._context.willLoadLayerOnCompletion(uri):
            name = destination.load_as or destination.label
            details = QgsProcessingContext.LayerDetails(
                name, project, destination.name, QgsProcessingUtils.LayerHint.UnknownType
            )
            self._context.addLayerToLoadOnCompletion(uri, details)
        details = self._context.layerToLoadOnCompletionDetails(uri)
        if title:
            details.name, details.forceName, details.layerSortKey = title, True, order
        details.setPostProcessor(ApplyOnLoad(appearance))


@contextmanager
def _blaming(destination: Destination) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(cannot_write(destination, error.strerror or error)) from error


def _uri(path: Path, table: str) -> str:
    return f"{path}|layername={table}" if table else str(path)


def _open(uri: str, name: str) -> QgsVectorLayer:
    return QgsVectorLayer(uri, name, "ogr", QgsVectorLayer.LayerOptions(loadDefaultStyle=False))


def _write_file(
    layout: Layout, path: Path, table: str, encoding: str, appearance: Appearance, journal: Journal
) -> None:
    name = table or path.stem
    if bulk_writing.serves(layout, path):
        bulk_writing.write_file(layout, path, name, journal)
    else:
        feature_writing.write_file(layout, path, name, encoding, journal)
    layer = _open(_uri(path, name if path.suffix.lower() == ".gpkg" else ""), name)
    # Drivers can drop rows without a word.
    if (written := max(layer.featureCount(), 0)) != layout.rows:
        sip.delete(layer)
        raise OSError(tr("only {written:,} of {rows:,} rows arrived").format(written=written, rows=layout.rows))
    appearance.store(layer)
    ensure_whole(path)


def _refresh(uri: str, table: str, appearance: Appearance | None) -> None:
    """Drop QGIS's pooled handles on a file that was replaced, and style a table that was copied into a package."""
    layer = _open(uri, table)
    layer.reload()
    if appearance:
        appearance.store(layer)
    else:
        sip.delete(layer)
