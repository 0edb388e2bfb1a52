"""Reads what `peoplewithin` is asked."""

import numpy as np

from ....algorithms.core.journal import Journal
from ....algorithms.exposure.coverage import covered_area
from ....algorithms.exposure.figures import list_figures
from ....algorithms.exposure.question import Question
from ....algorithms.exposure.settings import EdgeRule
from ....algorithms.exposure.within import Estimates
from ....algorithms.geometry.overlay import check_polygons
from ...run import Run
from ..estimates import reading as estimates
from ..estimates.parameters import BUILDINGS
from .parameters import AREAS, EDGE_RULE, EXTRA_FIELDS, HOURS, NAME_FIELD


def read_question(run: Run, journal: Journal) -> Question:
    buildings, areas = run.layer(BUILDINGS), run.layer(AREAS)
    check_polygons(areas)
    field, hours = estimates.estimate_field_name(run), run.choices(HOURS)
    residents = estimates.read_estimate(run, buildings, field)
    hour_fields = estimates.read_hour_fields(run, buildings, required=bool(hours))
    figures = list_figures(buildings, field, hour_fields, hours, run.fields(EXTRA_FIELDS))
    journal.advance(0.6)
    zones = estimates.read_zone_account(run, buildings, residents)
    intervals = estimates.read_intervals(run, buildings, residents)
    known = Estimates(buildings, residents, intervals, zones, covered_area(buildings, residents, zones))
    estimates.inherit_facts(run, buildings)
    names = areas.ids.astype(str).astype(object)
    if name_field := run.field(NAME_FIELD):
        given = np.asarray(areas.texts(name_field), dtype=object)
        names = np.where(given == "", names, given)
    return Question(areas, names, known, figures, hours, EdgeRule(run.choice(EDGE_RULE)))
