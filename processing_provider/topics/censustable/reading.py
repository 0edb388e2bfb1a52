"""The zones that a run of `census` describes."""

from collections.abc import Sequence

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingParameters

from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.layer import Layer, Raster
from ....algorithms.core.parallel import in_chunks
from ....algorithms.core.translation import tr
from ....algorithms.sources.census.cells import Region
from ....algorithms.sources.census.settings import DECIMAL_MARKS, CensusSettings, RasterUnit
from ....algorithms.sources.census.zones import Zones, from_raster, from_tables
from ....algorithms.sources.tables.files import encoding_hint, read_tables
from ....algorithms.sources.tables.layout import Table
from ...run import Run
from ..tables import CRS, ENCODING, TableFile, admit_coordinates
from . import parameters as given


def read_region(run: Run) -> Region:
    boundaries = run.optional_layer(given.BOUNDARIES)
    box = run.value(given.EXTENT, QgsProcessingParameters.parameterAsExtent)
    if box.isNull():
        return Region(boundaries)
    # An extent that names no CRS is in that of the data.
    known = [
        run.value(given.EXTENT, QgsProcessingParameters.parameterAsExtentCrs),
        *(source.crs for source in run.sources.get(given.INPUT.name(), ())),
        run.space.input_crs,
        run.value(CRS, QgsProcessingParameters.parameterAsCrs),
    ]
    crs = next((crs for crs in known if crs.isValid()), QgsCoordinateReferenceSystem("EPSG:4326"))
    shape = shapely.segmentize(
        shapely.box(box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()),
        max(box.width(), box.height(), 1e-9) / 20,
    )
    name = given.EXTENT.description()
    run.space.admit(name, crs, shapely.get_coordinates(shape))
    return Region(boundaries, Layer.of(name, run.space.convert_shapes(name, np.array([shape]), crs, run.space.crs)))


def read_zones(run: Run, files: Sequence[TableFile], region: Region) -> Zones:
    def to_metres(table: str, field: str, xy: Floats, crs: str = "") -> Floats:
        if not len(xy):
            return xy
        source = admit_coordinates(run, table, xy, crs)
        return in_chunks(lambda part: run.space.convert(part, source, run.space.crs), xy)

    settings = CensusSettings(
        population=run.text(given.POPULATION_FIELD),
        key_field=run.text(given.KEY_FIELD).strip(),
        boundary_field=run.field(given.BOUNDARIES_KEY_FIELD),
        decimal_mark=DECIMAL_MARKS[run.choice(given.DECIMAL_MARK)],
        raster_unit=RasterUnit(run.choice(given.RASTER_UNIT)),
    )
    if not files:
        (source,) = run.layers(given.INPUT, region.outline)
        if isinstance(source, Raster):
            return from_raster(source, region, settings)
        return from_tables([Table(source)], region, to_metres, settings, run.journal)
    path, encoding = files[0].path, run.text(ENCODING) or "UTF-8"
    tables = read_tables(path, encoding, run.journal, sheet=run.text(given.SHEET) or files[0].sheet, strict=False)
    hint = encoding_hint(path.name, encoding) if tables[0].is_garbled else ""
    try:
        zones = from_tables(tables, region, to_metres, settings, run.journal)
    except InputError as error:
        raise InputError(f"{hint} {error}".strip()) from error
    if hint:
        run.journal.warn(hint + " " + tr("Some letters in its names could not be read."))
    return zones
