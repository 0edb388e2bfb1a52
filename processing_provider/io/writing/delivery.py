"""Writes a run's queued outputs once it has finished computing: all of them, or none."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsRasterLayer,
)

from ....algorithms.core.journal import Journal
from ..metadata import PACKAGE, describe_run, run_facts
from ..reading.sources import Source, file_source
from ..reading.space import Space
from ..reading.vectors import Reading
from . import containers, files, protection, sinks
from .appearance import Appearance, ApplyOnLoad
from .destinations import Destination, destinations_of, naming
from .layout import Layout, lay_out
from .loaded import Written
from .output import Output, Style
from .servers import POSTGRES
from .staging import Staging, ensure_whole


@dataclass(frozen=True, eq=False)
class _Queued:
    destination: Destination
    table: str
    output: Output
    load: bool


class Delivery:
    def __init__(
        self,
        tool: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        sources: Mapping[str, list[Source]],
    ) -> None:
        self._tool, self._parameters, self._context = tool, parameters, context
        self._destinations = destinations_of(tool, parameters, context)
        names = [d.name() for d in tool.parameterDefinitions() if d.type() == "file"]
        inputs = [
            file_source(Path(path)) for name in names if (path := tool.parameterAsFile(parameters, name, context))
        ]
        inputs += [source for group in sources.values() for source in group]
        self._paths = [destination.path for destination in self._destinations.values() if destination.path]
        with containers.one_at_a_time(self._paths):
            protection.check(list(self._destinations.values()), inputs)
        self._layers: list[_Queued] = []
        self._files: dict[str, tuple[Callable[[Path], object], Style | None]] = {}
        self.written: list[Written] = []

    def wants(self, name: str) -> bool:
        return name in self._destinations

    def add_layer(self, name: str, output: Output) -> None:
        if destination := self._destinations.get(name):
            self._layers.append(_Queued(destination, destination.layer_name, output, destination.load_into is not None))

    def add_package(self, name: str, outputs: Mapping[str, Output], load: bool) -> None:
        if destination := self._destinations.get(name):
            for table, output in outputs.items():
                marked = replace(output, facts={**output.facts, PACKAGE: self._tool.name()})
                self._layers.append(_Queued(destination, table, marked, load))

    def add_file(self, name: str, write: Callable[[Path], object], raster_style: Style | None) -> None:
        """The first request stands, so that a tool's own page takes the place of the standard report."""
        if name in self._destinations:
            self._files.setdefault(name, (write, raster_style))

    def deliver(
        self, readings: Sequence[Reading], space: Space, settings: list[tuple[str, str]], journal: Journal
    ) -> dict[str, str]:
        def appearance(style: Style | None, layout: Layout | None = None) -> Appearance:
            facts, title, aliases = run_facts(self._tool.name(), journal), "", {}
            if layout:
                facts, title = {**layout.facts(), **facts, **layout.output.facts}, layout.output.title
                aliases = {field.name(): field.alias() for field in layout.fields if field.alias()}
            return Appearance(style, describe_run(self._tool.displayName(), title, settings, facts, journal), aliases)

        layouts = {q: lay_out(q.output, readings, space, journal, q.destination.between_steps) for q in self._layers}
        looks = {queued: appearance(layout.output.style, layout) for queued, layout in layouts.items()}
        rasters = {name: appearance(style) for name, (_, style) in self._files.items() if style}
        with Staging() as staging, ExitStack() as drafts:
            self._stage_files(staging, rasters, journal)
            uris, swaps = self._stage_layers(staging, drafts, layouts, looks, journal)
            with containers.one_at_a_time(self._paths, journal.check):
                journal.advance(1)
                merged = self._commit(staging, swaps)
                for queued in self._layers:
                    if (path := queued.destination.path) and queued not in uris:
                        look = looks[queued] if path.resolve() in merged else None
                        uris[queued] = files.settle(path, queued.table, bool(queued.destination.table), look)

        results = {name: str(self._destinations[name].path) for name in self._files}
        for order, queued in enumerate(self._layers):
            destination = queued.destination
            results[destination.name] = str(destination.path) if destination.kind == "package" else uris[queued]
            if not destination.appends:
                self.written.append(Written(destination, queued.table, looks[queued]))
            if queued.load:
                self._load(uris[queued], destination, queued.table or queued.output.title, looks[queued], order)
        for name, look in rasters.items():
            self.written.append(Written(destination := self._destinations[name], "", look))
            if destination.load_into:
                self._load(results[name], destination, "", look, 0)
        return results

    def _stage_files(self, staging: Staging, rasters: Mapping[str, Appearance], journal: Journal) -> None:
        for name, (write, _) in self._files.items():
            journal.check()
            with naming(destination := self._destinations[name]):
                write(path := staging.path_for(Path(str(destination.path))))
                if name in rasters:
                    rasters[name].store(QgsRasterLayer(str(path), path.stem))
                ensure_whole(path)

    def _stage_layers(
        self,
        staging: Staging,
        drafts: ExitStack,
        layouts: Mapping[_Queued, Layout],
        looks: Mapping[_Queued, Appearance],
        journal: Journal,
    ) -> tuple[dict[_Queued, str], list[tuple[Destination, Callable[[], None]]]]:
        """The addresses that are known already, and what puts each server's table in place."""
        uris, swaps = {}, []
        total, done = sum(layout.rows for layout in layouts.values()) + 1, 0
        # What goes to Processing's own sink comes last, as it cannot be taken back.
        for queued in sorted(self._layers, key=lambda queued: not _is_staged(queued.destination)):
            destination, layout, look = queued.destination, layouts[queued], looks[queued]
            part, done = journal.part(done / total, (done + layout.rows) / total), done + layout.rows
            with naming(destination):
                if not _is_staged(destination):
                    uris[queued] = sinks.fill(
                        self._tool, self._parameters, self._context, destination, layout, look, part
                    )
                elif server := destination.server:
                    swaps.append(
                        (destination, drafts.enter_context(server.staged(layout, self._tool.displayName(), part)))
                    )
                    uris[queued] = QgsProcessingUtils.encodeProviderKeyAndUri(POSTGRES, server.layer_uri(layout))
                elif destination.path:
                    files.write(layout, staging.path_for(destination.path), queued.table, destination, look, part)
        return uris, swaps

    def _commit(self, staging: Staging, swaps: Sequence[tuple[Destination, Callable[[], None]]]) -> set[Path]:
        """Gives the databases that were there already. They are checked again, as another run may have come."""
        merges: dict[Path, tuple[Destination, list[str]]] = {}
        for destination in {queued.destination.name: queued.destination for queued in self._layers}.values():
            if (path := destination.path) and not destination.appends and containers.is_database(path):
                outdated = merges.setdefault(path.resolve(), (destination, []))[1]
                if destination.kind == "package":
                    tables = [held.name for held in containers.contents(staging.path_for(path))]
                    outdated += protection.replaced_package(
                        destination, path, tables, self._tool.name(), self._tool.displayName()
                    )
                else:
                    outdated += protection.replaced_table(destination, path)

        def change_databases() -> None:
            with ExitStack() as transactions:
                for path, (destination, outdated) in merges.items():
                    transactions.enter_context(naming(destination))
                    transactions.enter_context(containers.merging(staging.path_for(path), path, outdated))
                for destination, swap in swaps:
                    with naming(destination):
                        swap()

        staging.commit(leave=merges, then=change_databases)
        return set(merges)

    def _load(self, uri: str, destination: Destination, name: str, appearance: Appearance, order: int) -> None:
        project = destination.load_into or self._context.project()
        if project is None:
            return
        if not self._context.willLoadLayerOnCompletion(uri):
            details = QgsProcessingContext.LayerDetails(
                destination.load_as or destination.label,
                project,
                destination.name,
                QgsProcessingUtils.LayerHint.UnknownType,
            )
            self._context.addLayerToLoadOnCompletion(uri, details)
        details = self._context.layerToLoadOnCompletionDetails(uri)
        if name:
            details.name, details.forceName, details.layerSortKey = name, True, order
        details.setPostProcessor(ApplyOnLoad(appearance))


def _is_staged(destination: Destination) -> bool:
    in_postgis = destination.server is not None and destination.server.provider == POSTGRES
    return not destination.appends and (destination.path is not None or in_postgis)
