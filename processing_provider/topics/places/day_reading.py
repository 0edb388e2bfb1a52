"""Reads the premises with their opening hours, the schools and the counts of jobs."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.hourly.people.commuting import Counts
from ....algorithms.hourly.places.premises import Premises, find_premises
from ....algorithms.hourly.places.schools import Schooling, find_schools, school_hours
from ....algorithms.hourly.places.timetable import HoursSources, build_timetable
from ....algorithms.hourly.settings import DaySettings
from ....algorithms.hourly.study_area import StudyArea
from ...run import Run
from ..buildings.reading import read_places, read_vocabulary
from .day_parameters import JOBS, JOBS_FIELD, OPENING_FIELD, OPENING_HOURS, SCHOOL_HOURS

_OSM_FIELDS = ("opening_hours", "opening_ho")  # the second is a Shapefile's


def read_premises(run: Run, stock: Stock, settings: DaySettings, journal: Journal) -> Premises:
    rows = run.matrix(OPENING_HOURS)
    field = run.field(OPENING_FIELD) or next((name for name in stock.layer.fields if name.lower() in _OSM_FIELDS), "")
    sources = HoursSources(
        rows, field, run.fields("USE_FIELDS"), read_places(run, "AOI", "AOI_FIELDS") if rows else None
    )
    timetable = build_timetable(stock, sources, read_vocabulary(run), settings, journal)
    return find_premises(stock, read_places(run, "POI", "POI_FIELDS"), timetable, settings.published)


def read_schools(
    run: Run, study: StudyArea, by_age: Floats, premises: Premises, settings: DaySettings, journal: Journal
) -> dict[int, Schooling]:
    hours, places = school_hours(run.matrix(SCHOOL_HOURS), settings), read_places(run, "SCHOOLS", "SCHOOL_FIELD")
    return find_schools(study, by_age, places, hours, premises.timetable, journal)


def read_jobs(run: Run) -> Counts | None:
    layer, field = run.optional_layer(JOBS), run.field(JOBS_FIELD)
    if layer is None and field:
        raise InputError(
            tr("Choose the layer that holds the field '{field}' ({name}).").format(field=field, name="JOBS")
        )
    if layer is not None and not field:
        raise InputError(
            tr("Choose the field of '{layer}' that holds the count ({name}_FIELD).").format(
                layer=layer.name, name="JOBS"
            )
        )
    return None if layer is None else Counts(layer, field)
