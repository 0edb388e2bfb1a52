"""Where each output goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessingAlgorithm,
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
from ..reading.sources import in_model
from .containers import DATABASES
from .servers import POSTGRES, ServerTable


@dataclass(frozen=True)
class Destination:
    name: str
    label: str
    kind: str  # the parameter's type, or "package" for a GeoPackage that gets several layers
    # A file, or a table on a server. A temporary layer has neither.
    path: Path | None = None
    server: ServerTable | None = None
    # The table that the user named within the file.
    table: str = ""
    shape_column: str = ""
    spatialite: bool = False
    appends: bool = False
    # A temporary layer that only passes from one step of a model to the next.
    between_steps: bool = False
    load_into: QgsProject | None = None
    load_as: str = ""
    encoding: str = "UTF-8"

    @property
    def layer_name(self) -> str:
        """In its file or on its server."""
        return self.table or (self.path.stem if self.path else self.server.name if self.server else "")


def destinations_of(
    tool: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
) -> dict[str, Destination]:
    found = (_resolve(d, parameters.get(d.name()), context) for d in tool.destinationParameterDefinitions())
    return {destination.name: destination for destination in found if destination}


def _resolve(definition: Definition, value: Any, context: QgsProcessingContext) -> Destination | None:
    """None if the user skipped it."""
    chosen = value if isinstance(value, QgsProcessingOutputLayerDefinition) else None
    # The bare value, so that nothing is queued for loading before it exists.
    bare = chosen.sink.valueAsString(context.expressionContext())[0] if chosen else value
    if not bare:
        return None
    destination = Destination(definition.name(), definition.description(), definition.type())
    if destination.kind == "fileDestination":
        path = Path(QgsProcessingParameters.parameterAsFileOutput(definition, bare, context))
        if path.suffix.lower() == ".pdf" and "*.pdf" not in definition.fileFilter():
            raise InputError(
                tr("'{output}' cannot be saved as a PDF. Choose one of these: {formats}.").format(
                    output=destination.label, formats=definition.fileFilter()
                )
            )
        is_package = "*.gpkg" in definition.fileFilter()
        if is_package and path.suffix.lower() != ".gpkg":
            raise InputError(tr("'{output}' must be a GeoPackage (.gpkg).").format(output=destination.label))
        destination = replace(destination, path=path, kind="package" if is_package else destination.kind)
    elif destination.kind != "sink":
        destination = replace(
            destination, path=Path(QgsProcessingParameters.parameterAsOutputLayer(definition, bare, context))
        )
    elif _provider(str(bare))[0] or "|layername=" in str(bare):
        destination = _located(destination, str(bare))
    else:
        destination = _located(destination, QgsProcessingParameters.parameterAsOutputLayer(definition, bare, context))
    if chosen is None:
        return replace(destination, between_steps=bare == f"memory:{destination.label}" and in_model(context))
    return replace(
        destination,
        appends=chosen.useRemapping(),
        load_into=chosen.destinationProject,
        load_as=chosen.destinationName,
        encoding=chosen.createOptions.get("fileEncoding") or "UTF-8",
    )


def _provider(uri: str) -> tuple[str, str]:
    """Processing writes both `postgres://address` and `postgis:address`."""
    provider, _, rest = uri.partition(":")
    provider = POSTGRES if provider == "postgis" else provider
    known = provider in QgsProviderRegistry.instance().providerList()
    return (provider, rest.removeprefix("//")) if known else ("", uri)


def _located(destination: Destination, uri: str) -> Destination:
    provider, address = _provider(uri)
    if provider == "memory":
        return destination
    if provider not in ("", "ogr", "spatialite"):
        return replace(destination, server=ServerTable(provider, address))
    if provider and (parts := QgsDataSourceUri(address)).database():
        path, table, shape = Path(parts.database()), parts.table(), parts.geometryColumn()
        return replace(destination, path=path, table=table, shape_column=shape, spatialite=provider == "spatialite")
    name, _, table = address.partition("|layername=")
    suffix = Path(name).suffix
    known = suffix.lower() in DATABASES or QgsVectorFileWriter.driverForExtension(suffix)
    return replace(destination, path=Path(name if known else f"{name}.gpkg"), table=table)


def cannot_write(destination: Destination, reason: object) -> InputError:
    return InputError(
        tr(
            "'{output}' could not be saved to {path}: {reason}. Put that right, or choose another place or format."
        ).format(
            output=destination.label,
            path=destination.path or destination.layer_name or tr("its layer"),
            reason=" ".join(str(reason).split())[:500].rstrip(". "),
        )
    )


@contextmanager
def naming(destination: Destination) -> Iterator[None]:
    """Say which output a failure belongs to."""
    try:
        yield
    except OSError as error:
        raise cannot_write(destination, error.strerror or error) from error
