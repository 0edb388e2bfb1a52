"""The Census that a run's parameters describe."""

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.geometry.coverage import Outline, study_outline
from ....algorithms.residents.census.census import Census
from ....algorithms.residents.census.zones import read_census
from ....ui.reports.night.census import report_census
from ...run import Run
from ..buildings.parameters import BUILDINGS
from .parameters import PLACE_ALL, POPULATION_FIELD, STUDY_AREA, ZONE_ID_FIELD, ZONES

FIELDS_FACT = "census_fields"
STUDY_AREA_FACT = "study_area"  # WKT in longitude and latitude


def read_census_input(
    run: Run, stock: Stock, journal: Journal, population_field: str = "", id_field: str = ""
) -> Census:
    """The two fields stand in where the user left them empty."""
    zones, field = run.layer(ZONES), run.field(POPULATION_FIELD) or population_field
    if run.sources_of(ZONES)[0].uri == run.sources_of(BUILDINGS)[0].uri:
        raise InputError(
            tr("'{layer}' is both the buildings and the census zones. Choose the layer of zones.").format(
                layer=zones.name
            )
        )
    if not field:
        raise InputError(tr("Choose the field of '{layer}' that holds the population.").format(layer=zones.name))
    outline, id_field = read_outline(run, stock.layer), run.field(ZONE_ID_FIELD) or id_field
    census = read_census(zones, field, id_field, stock, journal, run.flag(PLACE_ALL), outline)
    report_census(census, stock, field, journal)
    journal.facts[FIELDS_FACT] = f"{field}\n{id_field}"
    return census


def census_of_extract(zones: Layer | None, stock: Stock, outline: Outline | None) -> Census | None:
    """The census of an earlier estimate on an extract, if these are its zones. That run has reported on it."""
    field, _, id_field = stock.layer.facts.get(FIELDS_FACT, "").partition("\n")
    if outline is None or zones is None or field not in zones.fields:
        return None
    return read_census(zones, field, id_field if id_field in zones.fields else "", stock, Journal(), False, outline)


def read_outline(run: Run, buildings: Layer) -> Outline | None:
    """STUDY_AREA, else the one that an earlier tool recorded with the buildings. It is recorded for later tools."""
    degrees = QgsCoordinateReferenceSystem("EPSG:4326")
    if run.given(STUDY_AREA):
        outline = study_outline(run.layer(STUDY_AREA), buildings, run.journal)
        # Simplified to keep the metadata small, then cut up so that straight sides stay in place in degrees.
        shapes = shapely.segmentize(shapely.simplify(outline.shapes, 5), 1000)
        (shape,) = run.space.convert_shapes(buildings.name, shapes, run.space.crs, degrees)
        run.journal.facts[STUDY_AREA_FACT] = shapely.to_wkt(shape, rounding_precision=6)
        return outline
    shape = shapely.from_wkt(buildings.facts.get(STUDY_AREA_FACT), on_invalid="ignore")
    if shape is None or not shape.area:
        return None
    run.journal.facts[STUDY_AREA_FACT] = buildings.facts[STUDY_AREA_FACT]
    shapes = run.space.convert_shapes(buildings.name, np.array([shape.segmentize(0.01)]), degrees, run.space.crs)
    return Outline(shapely.make_valid(shapes), stated=False)
