"""Where each output goes, and whether it safely can."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameters,
    QgsProject,
    QgsProviderRegistry,
    QgsVectorFileWriter,
)

from ....algorithms.core.errors import InputError
from ....algorithms.core.translation import tr
from ...parameter import Definition


@dataclass(frozen=True)
class Destination:
    name: str
    label: str
    uri: str
    # None for a temporary layer, a database or an append, which Processing's own sink serves.
    path: Path | None
    # Set for one table of a GeoPackage whose other tables stay.
    table: str = ""
    load_into: QgsProject | None = None
    load_as: str = ""
    encoding: str = "UTF-8"

    @property
    def result(self) -> str:
        return f"{self.path}|layername={self.table}" if self.table else str(self.path)


def resolve(definition: Definition, value: Any, context: QgsProcessingContext) -> Destination | None:
    """None if the user skipped it."""
    chosen = value if isinstance(value, QgsProcessingOutputLayerDefinition) else None
    # The bare value, so that nothing is queued for loading before it exists.
    bare = chosen.sink.valueAsString(context.expressionContext())[0] if chosen else value
    if not bare:
        return None
    if definition.type() == "fileDestination":
        uri = QgsProcessingParameters.parameterAsFileOutput(definition, bare, context)
    elif str(bare).startswith(("memory:", "ogr:")) or "|layername=" in str(bare):
        uri = str(bare)
    else:
        uri = QgsProcessingParameters.parameterAsOutputLayer(definition, bare, context)
    path, table = _file_of(uri) if definition.type() == "sink" else (Path(uri), "")
    if chosen is None:
        return Destination(definition.name(), definition.description(), uri, path, table)
    return Destination(
        definition.name(),
        definition.description(),
        uri,
        None if chosen.useRemapping() else path,
        table,
        chosen.destinationProject,
        chosen.destinationName,
        chosen.createOptions.get("fileEncoding") or "UTF-8",
    )


def _file_of(uri: str) -> tuple[Path | None, str]:
    provider, _, rest = uri.partition(":")
    if provider == "ogr":
        parts = QgsDataSourceUri(rest)
        return (Path(parts.database()), parts.table()) if parts.database() else _file_of(rest)
    if provider == "postgis" or provider in QgsProviderRegistry.instance().providerList():
        return None, ""
    name, _, table = uri.partition("|layername=")
    return Path(name if QgsVectorFileWriter.driverForExtension(Path(name).suffix) else f"{name}.gpkg"), table


def check(destinations: Iterable[Destination], inputs: Iterable[tuple[Path | None, str, str]]) -> None:
    """Refuse, before any work, what would erase an input or another output, or cannot be written.

    Each input is its file, its table and its name.
    """
    taken = [(path, table, name) for path, table, name in inputs if path]
    for destination in destinations:
        if (path := destination.path) is None:
            continue
        for other, table, name in taken:
            if _same_file(path, other) and (
                not (destination.table and table) or destination.table.lower() == table.lower()
            ):
                raise InputError(
                    tr("Saving '{output}' to {path} would erase '{other}'. Choose another file.").format(
                        output=destination.label, path=path, other=name
                    )
                )
        if reason := _obstacle(path):
            raise InputError(cannot_write(destination, reason))
        taken.append((path, destination.table, destination.label))


def cannot_write(destination: Destination, reason: object) -> str:
    return tr(
        "'{output}' could not be saved to {path}: {reason}. Check that the disk has room and that no other program "
        "has the file open, or choose another place."
    ).format(output=destination.label, path=destination.path or tr("its layer"), reason=str(reason).rstrip(". "))


def _same_file(first: Path, second: Path) -> bool:
    if first.exists() and second.exists() and first.samefile(second):
        return True
    # A Shapefile's table can be opened, or written, on its own.
    parts = [path.with_suffix(".shp") if path.suffix.lower() == ".dbf" else path for path in (first, second)]
    return os.path.normcase(parts[0].resolve()) == os.path.normcase(parts[1].resolve())


def _obstacle(path: Path) -> str:
    if not path.parent.is_dir():
        return tr("its folder does not exist")
    if path.exists() and not path.is_file():
        return tr("it is not a file")
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        return tr("the file is read-only")
    if not os.access(path.parent, os.W_OK) or not path.parent.stat().st_mode & 0o222:
        return tr("its folder is read-only")
    if path.exists() and path.suffix.lower() == ".gpkg":
        try:
            with closing(sqlite3.connect(path, timeout=1)) as database:
                database.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return tr("the file is locked")
        except sqlite3.DatabaseError:
            return ""  # not a database, so nobody holds a lock on it
    return ""
