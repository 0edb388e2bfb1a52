"""A run replaces only layers that Inhabit wrote, and none that it or its model reads."""

import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from ....algorithms.core.errors import InputError
from ....algorithms.core.translation import tr
from ..reading.sources import Source
from .containers import DATABASES, Held, contents, is_database
from .destinations import Destination, cannot_write, naming
from .staging import obstacle


def check(destinations: Sequence[Destination], inputs: Iterable[Source]) -> None:
    """Refuse, before any work, what would erase a layer or cannot be written."""
    inputs = [each for source in inputs for each in (source, *source.draws_on)]
    for position, destination in enumerate(destinations):
        for source in inputs:
            if _lands_on(destination, source):
                raise _erases(destination, source.name)
        for other in destinations[:position]:
            if _collide(destination, other):
                raise _erases(destination, other.label)
        if destination.appends:
            continue
        if destination.server:
            with naming(destination):
                if destination.server.is_foreign():
                    raise _not_ours(destination, [destination.layer_name])
        elif path := destination.path:
            if reason := obstacle(path, is_database(path) and not _is_whole_file(destination)):
                raise cannot_write(destination, reason)
            if _is_whole_file(destination):
                _check_file(destination, path)
            elif destination.kind == "sink":
                replaced_table(destination, path)


def replaced_table(destination: Destination, path: Path) -> list[str]:
    """The table of an earlier result that gives way to this one, if there is any."""
    same = [held for held in contents(path) if held.name.lower() == destination.layer_name.lower()]
    # A package's layers are a project's inputs, which no estimate is meant to replace.
    if foreign := [held.name for held in same if not held.is_ours or held.is_packaged]:
        raise _not_ours(destination, foreign)
    return [held.name for held in same]


def replaced_package(
    destination: Destination, path: Path, tables: Collection[str], tool_id: str, title: str
) -> list[str]:
    """All that the tool wrote there before gives way, so that two imports are never mixed."""
    held, names = contents(path), {name.lower() for name in tables}
    earlier = [layer for layer in held if layer.is_from(tool_id, title)]
    if earlier:  # rasters carry no mark
        earlier += [layer for layer in held if layer.is_raster and layer.name.lower() in names]
    if foreign := [layer.name for layer in held if layer.name.lower() in names and layer not in earlier]:
        raise _not_ours(destination, foreign)
    return [layer.name for layer in earlier]


def same_file(first: Path, second: Path) -> bool:
    if first.exists() and second.exists() and first.samefile(second):
        return True
    # A Shapefile's table can be opened, or written, on its own.
    parts = [path.with_suffix(".shp") if path.suffix.lower() == ".dbf" else path for path in (first, second)]
    return os.path.normcase(parts[0].resolve()) == os.path.normcase(parts[1].resolve())


def table_of(source: Source) -> str:
    """A source that names no table is the file's first, or the one of its number."""
    if source.table or source.path is None:
        return source.table
    number = source.uri.partition("|layerid=")[2].partition("|")[0]
    return next((held.name for held in contents(source.path)[int(number or 0) :]), "")


def _is_whole_file(destination: Destination) -> bool:
    suffix = destination.path.suffix.lower() if destination.path else ""
    if destination.kind == "sink":
        return suffix not in DATABASES
    return destination.kind != "package"


def _check_file(destination: Destination, path: Path) -> None:
    def blocks(held: Held) -> bool:
        if destination.kind == "fileDestination":  # a page or a model, which GDAL may take for a picture or a table
            return is_database(path) or (not held.is_raster and path.suffix.lower() not in (".pdf", ".csv"))
        return is_database(path) or not held.is_ours or destination.table.lower() not in ("", held.name.lower())

    if foreign := [held.name for held in contents(path) if blocks(held)]:
        raise _not_ours(destination, foreign)


def _lands_on(destination: Destination, source: Source) -> bool:
    if destination.server:
        on_server = source.path is None or not source.path.exists()
        return on_server and destination.server.is_named_by(source.uri, source.table)
    if not (destination.path and source.path and same_file(destination.path, source.path)):
        return False
    if _is_whole_file(destination) or destination.kind == "package":
        return True
    table = table_of(source) or destination.layer_name
    return destination.layer_name.lower() == table.lower() or (destination.appends and not destination.table)


def _collide(first: Destination, second: Destination) -> bool:
    if first.server and second.server:
        return first.server.is_named_by(second.server.uri, second.layer_name)
    if not (first.path and second.path and same_file(first.path, second.path)):
        return False
    return _is_whole_file(first) or _is_whole_file(second) or first.layer_name.lower() == second.layer_name.lower()


def _erases(destination: Destination, other: str) -> InputError:
    text = tr("Saving '{output}' to {path} would erase '{other}'. Choose another file, or another table in it.")
    return InputError(
        text.format(output=destination.label, path=destination.path or destination.layer_name, other=other)
    )


def _not_ours(destination: Destination, layers: Sequence[str]) -> InputError:
    return InputError(
        tr(
            "Saving '{output}' to {path} would erase '{layers}'. Inhabit replaces only its own earlier result. Choose "
            "another name or, if that layer is not needed, delete it first."
        ).format(
            output=destination.label, path=destination.path or destination.layer_name, layers="', '".join(layers[:12])
        )
    )
