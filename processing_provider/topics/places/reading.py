"""Reads the beds, the opening hours, the schools and the counts of jobs."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import fields_like
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ....algorithms.hourly.places.capacity import PlaceInputs
from ....algorithms.hourly.places.enrolment import school_hours
from ....algorithms.hourly.places.guests import sleepers
from ....algorithms.hourly.places.jobs import Counts
from ....algorithms.hourly.places.premises import Premises, divide_floor_area
from ....algorithms.hourly.places.timetable import HoursSources
from ....ui.reports.day.places import report_sleepers
from ...run import Run
from ..buildings.parameters import AOI, AOI_FIELDS, BUILDINGS, POI, POI_FIELDS, USE_FIELDS
from ..buildings.reading import read_places, read_vocabulary
from . import parameters as places

_OSM_FIELDS = ("opening_hours", "opening_ho")  # the second is a Shapefile's


def read_present(run: Run, stock: Stock, residents: Floats, journal: Journal) -> Floats:
    """Residents and guests."""
    field = run.field(places.BEDS_FIELD)
    occupants = read_counts(stock.layer, field, journal) * run.number(places.BED_OCCUPANCY) if field else None
    found = sleepers(stock, residents, occupants, read_places(run, POI, POI_FIELDS))
    report_sleepers(found, journal)
    return found.present


def read_place_inputs(run: Run) -> PlaceInputs:
    """Needs no night estimate, so mistakes are found before it."""
    rows, fields = run.matrix(places.OPENING_HOURS), run.layer(BUILDINGS).fields
    field = run.field(places.OPENING_FIELD) or next((name for name in fields if name.lower() in _OSM_FIELDS), "")
    school_hours(run.matrix(places.SCHOOL_HOURS), published=False)
    return PlaceInputs(
        poi=read_places(run, POI, POI_FIELDS),
        hours=HoursSources(rows, field, run.fields(USE_FIELDS), read_places(run, AOI, AOI_FIELDS) if rows else None),
        vocabulary=read_vocabulary(run),
        schools=read_places(run, places.SCHOOLS, places.SCHOOL_FIELD),
        school_hours=run.matrix(places.SCHOOL_HOURS),
        jobs=_jobs(run),
        office_m2=run.optional_number(places.AREA_PER_WORKER),
    )


def read_premises(run: Run, stock: Stock, residents: Floats | None, published: bool) -> Premises:
    return divide_floor_area(stock, read_places(run, POI, POI_FIELDS), residents, published)


def _jobs(run: Run) -> Counts | None:
    layer, field = run.optional_layer(places.JOBS), run.field(places.JOBS_FIELD)
    if layer is None and field:
        raise InputError(tr("Choose the layer that holds the field '{field}' (JOBS).").format(field=field))
    if layer is not None and not field:
        field = next(iter(fields_like("jobs", layer.fields)), "")
    if layer is not None and not field:
        raise InputError(tr("Choose the field of '{layer}' that holds the jobs (JOBS_FIELD).").format(layer=layer.name))
    return None if layer is None else Counts(layer, field)
