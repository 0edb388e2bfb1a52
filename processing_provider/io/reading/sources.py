"""Opens a run's input layers, on the main thread, and notes what the worker thread needs to know of them."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas  # noqa: F401 - must first load on the main thread
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameters,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..metadata import read_facts


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    crs: QgsCoordinateReferenceSystem
    uri: str
    path: Path | None  # the file that a destination must not replace
    table: str


@dataclass(frozen=True, eq=False)
class RasterSource(Source):
    provider: str


@dataclass(frozen=True, eq=False)
class VectorSource(Source):
    features: QgsProcessingFeatureSource
    facts: dict[str, str]
    # Whether the features are exactly those of the file: no selection, filter, edit, join or virtual field.
    mirrors_file: bool
    is_subset: bool  # by a selection or a filter


def open_sources(
    tool: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
) -> dict[str, list[Source]]:
    """By parameter name. What cannot be opened is left out, and reported when the tool asks for it."""
    sources: dict[str, list[Source]] = {}
    for definition in tool.parameterDefinitions():
        name, kind = definition.name(), definition.type()
        if kind == "source" and (features := tool.parameterAsSource(parameters, name, context)) is not None:
            value, whole = parameters.get(name), True
            if isinstance(value, QgsProcessingFeatureSourceDefinition):
                whole = not value.selectedFeaturesOnly and value.featureLimit < 0 and not value.filterExpression
                value = value.source
            layer = QgsProcessingParameters.parameterAsVectorLayer(definition, value, context)
            sources[name] = [_vector(layer, features, whole)]
        elif kind == "raster" and (layer := tool.parameterAsRasterLayer(parameters, name, context)) is not None:
            sources[name] = [_raster(layer)]
        elif kind == "multilayer":
            sources[name] = [
                _raster(layer)
                if isinstance(layer, QgsRasterLayer)
                else _vector(layer, QgsProcessingFeatureSource(layer, context), whole=True)
                for layer in tool.parameterAsLayerList(parameters, name, context)
            ]
    return sources


def _identity(layer: QgsMapLayer) -> tuple[str, QgsCoordinateReferenceSystem, str, Path | None, str]:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    path, table = Path(parts["path"]) if parts.get("path") else None, parts.get("layerName") or ""
    # Processing names every layer that it opens from a GeoPackage after the file.
    name = table if path and table and layer.name() == path.stem else layer.name()
    return name, layer.crs(), layer.source(), path, table


def _raster(layer: QgsRasterLayer) -> RasterSource:
    return RasterSource(*_identity(layer), layer.providerType())


def _vector(layer: QgsVectorLayer, features: QgsProcessingFeatureSource, whole: bool) -> VectorSource:
    # Invalid shapes are repaired and counted on reading, whatever Processing's own setting.
    features.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)
    is_subset = not whole or bool(layer.subsetString())
    mirrors_file = (
        not is_subset
        and layer.providerType() == "ogr"
        and set(layer.source().partition("|")[2].split("=")[:-1]) <= {"layername"}
        and not layer.isEditable()
        and layer.fields().names() == layer.dataProvider().fields().names()
    )
    name, crs, uri, path, table = _identity(layer)
    return VectorSource(name, crs, uri, path, table, features, read_facts(layer, path), mirrors_file, is_subset)
