"""Opens a run's input layers, on the main thread, and notes what the worker thread needs to know of them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pandas  # noqa: F401 - must first load on the main thread
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsExpression,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterMapLayer,
    QgsProcessingParameters,
    QgsProject,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ....algorithms.core.limits import MAX_FEATURES
from ..metadata import read_facts
from .written import TextOrigin, text_origins

_MODEL_SCOPE = "algorithm_inputs"


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    crs: QgsCoordinateReferenceSystem
    uri: str
    path: Path | None  # the file that a destination must not replace
    table: str
    # Layers that it takes fields or rows from, as by a join.
    draws_on: tuple[Source, ...] = field(default=(), kw_only=True)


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
    text_origins: dict[str, TextOrigin]
    encoding: str
    # Set where `features` is the whole of a layer of which the user chose a part.
    choice: Choice | None = None


@dataclass(frozen=True, eq=False)
class Choice:
    features: QgsProcessingFeatureSource
    # The layer under its filters, without a selection or limit; None if it has no filter.
    filtered: VectorSource | None
    # The fields that identify a feature, where a second opening of the layer may number them anew.
    keys: tuple[str, ...]
    unsaved: bool


def open_sources(
    tool: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext, whole: Collection[str]
) -> dict[str, list[Source]]:
    """By parameter name. What cannot be opened is left out, and reported when the tool asks for it.

    The parameters in `whole` are opened without their selection, filter or limit.
    """
    sources: dict[str, list[Source]] = {"of the model": _model_layers(context)}
    for definition in tool.parameterDefinitions():
        name, kind = definition.name(), definition.type()
        if kind == "source" and (features := tool.parameterAsSource(parameters, name, context)) is not None:
            value, narrowed, expression = parameters.get(name), False, ""
            if isinstance(value, QgsProcessingFeatureSourceDefinition):
                narrowed = value.selectedFeaturesOnly or value.featureLimit >= 0 or bool(value.filterExpression)
                value, expression = value.source, value.filterExpression
            layer = QgsProcessingParameters.parameterAsVectorLayer(definition, value, context)
            source = _vector(layer, features, narrowed)
            sources[name] = [
                _whole(layer, source, expression, context) if name in whole and source.is_subset else source
            ]
        elif kind == "raster" and (layer := tool.parameterAsRasterLayer(parameters, name, context)) is not None:
            sources[name] = [_raster(layer)]
        elif kind == "multilayer" and definition.layerType() == Qgis.ProcessingSourceType.File:
            paths = tool.parameterAsFileList(parameters, name, context)
            sources[name] = [file_source(Path(path.partition("|")[0])) for path in paths]
        elif kind in ("multilayer", "layer"):
            several = kind == "multilayer"
            read = tool.parameterAsLayerList if several else tool.parameterAsLayer
            found = read(parameters, name, context)
            sources[name] = [
                _raster(layer)
                if isinstance(layer, QgsRasterLayer)
                else _vector(layer, QgsProcessingFeatureSource(layer, context))
                for layer in (found if several else [found])
                if isinstance(layer, QgsRasterLayer | QgsVectorLayer)
            ]
    return sources


def file_source(path: Path) -> Source:
    """For a file that a tool reads by itself. As a source, it is safe from being overwritten."""
    return Source(path.stem, QgsCoordinateReferenceSystem(), str(path), path, "")


def in_model(context: QgsProcessingContext) -> bool:
    return bool(context.expressionContext().indexOfScope(_MODEL_SCOPE) >= 0)


def _model_layers(context: QgsProcessingContext) -> list[Source]:
    """The inputs and earlier results of the model that this run is a step of."""
    if not in_model(context):
        return []
    variables = context.expressionContext()
    scope = variables.scope(variables.indexOfScope(_MODEL_SCOPE))
    names = [name for name in scope.variableNames() if f"{name}_minx" in scope.variableNames()]
    any_layer, found = QgsProcessingParameterMapLayer("layer", optional=True), []
    for name in names:
        # A variable holds a weak pointer to a layer, which only an expression can follow, or the user's own value.
        layer_id = QgsExpression(f"layer_property(var({QgsExpression.quotedString(name)}), 'id')").evaluate(variables)
        value = layer_id if isinstance(layer_id, str) else scope.variable(name)
        if isinstance(value, QgsProcessingFeatureSourceDefinition):
            value = value.source
        found.append(QgsProcessingParameters.parameterAsLayer(any_layer, value, context))
    return [replace(identify(layer), draws_on=_drawn_on(layer)) for layer in found if layer is not None]


def identify(layer: QgsMapLayer) -> Source:
    return Source(*_identity(layer))


def _drawn_on(layer: QgsMapLayer) -> tuple[Source, ...]:
    found, project = [layer], layer.project() or QgsProject.instance()
    for each in found:  # grows as it goes
        joined = [join.joinLayer() for join in each.vectorJoins()] if isinstance(each, QgsVectorLayer) else []
        queried = [project.mapLayer(dependency.layerId()) for dependency in each.dependencies()]
        found += [other for other in (*joined, *queried) if other is not None and other not in found]
    return tuple(map(identify, found[1:]))


def _identity(layer: QgsMapLayer) -> tuple[str, QgsCoordinateReferenceSystem, str, Path | None, str]:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    path, table = Path(parts["path"]) if parts.get("path") else None, parts.get("layerName") or parts.get("table") or ""
    # Processing names every layer that it opens from a GeoPackage after the file.
    name = table if path and table and layer.name() == path.stem else layer.name()
    return name, _revived(layer.crs()), layer.source(), path, table


def _revived(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateReferenceSystem:
    """A CRS dies with the thread that first made it, such as one that drew a map, and can stay in QGIS's caches."""
    if not crs.authid() or crs.toWkt():
        return crs
    QgsCoordinateReferenceSystem.invalidateCache()
    QgsCoordinateTransform.invalidateCache()
    return QgsCoordinateReferenceSystem(crs.authid())


def _raster(layer: QgsRasterLayer) -> RasterSource:
    return RasterSource(*_identity(layer), layer.providerType())


def _vector(layer: QgsVectorLayer, features: QgsProcessingFeatureSource, narrowed: bool = False) -> VectorSource:
    # Invalid shapes are repaired and counted on reading, whatever Processing's own setting.
    features.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)
    is_subset = narrowed or bool(layer.subsetString())
    mirrors_file = (
        not is_subset
        and layer.providerType() == "ogr"
        and not layer.source().startswith("/vsi")  # in an archive or on a server, which `path` does not tell
        and set(layer.source().partition("|")[2].split("=")[:-1]) <= {"layername"}
        and not layer.isEditable()
        and layer.fields().names() == layer.dataProvider().fields().names()
    )
    name, crs, uri, path, table = _identity(layer)
    if not layer.isSpatial():  # as QGIS calls a layer of mixed shapes, for which it keeps no CRS
        crs = _revived(layer.dataProvider().crs())
    facts = read_facts(layer, path)
    origins, draws_on, encoding = text_origins(layer), _drawn_on(layer), layer.dataProvider().encoding()
    return VectorSource(
        name, crs, uri, path, table, features, facts, mirrors_file, is_subset, origins, encoding, draws_on=draws_on
    )


def _whole(layer: QgsVectorLayer, part: VectorSource, expression: str, context: QgsProcessingContext) -> VectorSource:
    whole, subset, keys = layer, layer.subsetString(), []
    # A whole SELECT makes a layer of its own, with its own rows and fields.
    if hides := bool(subset) and not subset.lstrip().lower().startswith(("select", "with")):
        whole = context.temporaryLayerStore().addMapLayer(layer.clone())
        whole.setName("")
        whole.setSubsetString("")
        if layer.providerType() != "ogr":
            keys = [layer.fields().at(index).name() for index in layer.primaryKeyAttributes()]
        if whole.featureCount() > MAX_FEATURES:  # a country's register, of which the filter makes the study area
            whole, hides = layer, False
    filtered = None
    if hides or expression:
        features = QgsProcessingFeatureSource(layer, context, False, -1, expression)
        filtered = replace(_vector(layer, features, narrowed=True), name=part.name)
    choice = Choice(part.features, filtered, tuple(keys), hides and layer.isModified())
    return replace(_vector(whole, QgsProcessingFeatureSource(whole, context)), name=part.name, choice=choice)
