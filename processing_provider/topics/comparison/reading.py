"""Reads what every method of `compare` needs."""

import numpy as np

from ....algorithms.core.arrays import Floats, of_group
from ....algorithms.core.journal import Journal
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ....algorithms.evaluation.contenders import Contenders
from ....algorithms.residents.households.gathering import gather
from ...run import Run
from ..buildings.reading import read_stock
from ..census.reading import read_census_input
from ..mdeff.reading import mdeff_settings, read_environment
from ..night.parameters import SURVEY_FIELD
from ..night.reading import bihl_settings, read_evidence, read_grid
from .parameters import ABLATIONS


def read_contenders(run: Run, journal: Journal) -> tuple[Contenders, Floats | None]:
    """Also the survey, which the methods are not given."""
    stock = read_stock(run, journal.part(0, 0.4))
    census = read_census_input(run, stock, journal.part(0.4, 0.6))
    homes = gather(stock, census, read_evidence(run, stock, None, journal), journal.part(0.6, 0.8))
    environment = read_environment(run, stock, *read_grid(run), journal.part(0.8, 1))
    settings = bihl_settings(run), mdeff_settings(run)
    survey = None
    if field := run.field(SURVEY_FIELD):
        survey = read_counts(stock.layer, field, journal)
        if np.isnan(survey + of_group(census.population, census.zone_of_building)).all():
            journal.warn(
                tr("Field '{field}' holds no count in a census zone, so only zones are scored.").format(field=field)
            )
            survey = None
    return Contenders(stock, census, homes, environment, *settings, run.engine, run.flag(ABLATIONS)), survey
