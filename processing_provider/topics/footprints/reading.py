"""The files of a run as one table of buildings."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProcessingParameters, QgsUnitTypes

from ....algorithms.buildings.stated import plain_table, read_stated, with_parts
from ....algorithms.buildings.uses.values import nested_words
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.sources.footprints.files import read_tiles
from ....algorithms.sources.footprints.tile import SOLID_HEIGHT, Box, Tile
from ....ui.reports.buildings import report_tile
from ...run import Run
from ..buildings.settings import read_settings
from .parameters import CRS, EXTENT, INPUT

# Columns that are carried along, each from the first of its usual fields.
CARRIED = {
    "source_id": ("localId", "gml_id", "identificatie", "id", "full_plus_code"),
    "name": ("name", "names.primary", "names"),
    "confidence": ("confidence",),
}


def read_box(run: Run, crs: QgsCoordinateReferenceSystem) -> Box | None:
    extent = run.tool.parameterAsExtent(run.parameters, EXTENT.name(), run.context, crs)
    return None if extent.isNull() else (extent.xMinimum(), extent.yMinimum(), extent.xMaximum(), extent.yMaximum())


def read_footprints(run: Run) -> pd.DataFrame:
    given = run.tool.parameterAsFileList(run.parameters, INPUT.name(), run.context)
    if not all(given):
        raise InputError(tr("Give the paths of the footprint files. A layer that is already open needs no import."))
    paths = list(dict.fromkeys(Path(path.split("|")[0]) for path in given))
    tables: dict[bool, list[pd.DataFrame]] = {False: [], True: []}
    for number, path in enumerate(paths):
        journal = run.journal.part(number / len(paths), (number + 1) / len(paths))
        tiles = read_tiles(path, partial(_box_in, run, path.name), journal)
        if not (tiles := [tile for tile in tiles if shapely.area(tile.shapes).any()]):
            journal.warn(tr("'{file}' has no building polygons in the chosen area.").format(file=path.name))
        for tile in tiles:
            tables[tile.are_parts].append(_table(run, tile, journal))
    joined = [pd.concat(group, ignore_index=True) for group in tables.values() if group]
    if not joined:
        raise InputError(tr("The files have no building polygons in the chosen area. Check the extent and its CRS."))
    return with_parts(*joined) if len(joined) == 2 else joined[0]


def _box_in(run: Run, file: str, crs: str) -> Box | None:
    return read_box(run, _crs(run, crs, file)) if run.given(EXTENT) else None


def _crs(run: Run, text: str, file: str) -> QgsCoordinateReferenceSystem:
    crs = QgsCoordinateReferenceSystem(text).horizontalCrs()
    if not crs.isValid() and not (crs := run.value(CRS, QgsProcessingParameters.parameterAsCrs)).isValid():
        text = tr("'{file}' does not state its CRS. Choose it under 'CRS of files that state none' (CRS).")
        raise InputError(text.format(file=file))
    return crs


def _table(run: Run, tile: Tile, journal: Journal) -> pd.DataFrame:
    crs, drawn = _crs(run, tile.crs, tile.name), shapely.area(tile.shapes) > 0
    run.space.admit(tile.name, crs, shapely.bounds(tile.shapes[drawn]).reshape(-1, 2))
    shapes = run.space.convert_shapes(tile.name, tile.shapes[drawn], crs, run.space.crs)
    layer = Layer.of(tile.name, shapes, dict(tile.table[drawn].infer_objects()))
    stated = read_stated(layer, read_settings(run), journal)
    report_tile(layer, stated, tile.are_parts, journal)
    table = plain_table(layer, stated)
    if SOLID_HEIGHT in layer.fields:
        unit = 1 if crs.isGeographic() else QgsUnitTypes.fromUnitToUnitFactor(crs.mapUnits(), Qgis.DistanceUnit.Meters)
        table["height"] = table["height"].fillna(layer.column(SOLID_HEIGHT) * unit)
    for name, fields in CARRIED.items():
        if field := next((field for field in fields if field in layer.fields), ""):
            if name == "confidence":
                table[name] = pd.to_numeric(layer.column(field), errors="coerce").where(lambda value: value >= 0)
            else:
                texts = layer.texts(field)
                table[name] = np.array([nested_words(text)[0] or None for text in texts.categories])[texts.codes]
    return table
