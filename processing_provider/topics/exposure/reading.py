"""Reads what `peoplewithin` and `exposure` are asked."""

import numpy as np

from ....algorithms.core.arrays import Texts
from ....algorithms.core.errors import InputError
from ....algorithms.core.hours import hours_text
from ....algorithms.core.layer import Layer
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ....algorithms.exposure.estimates import Estimates
from ....algorithms.exposure.settings import EdgeRule
from ....algorithms.exposure.sites import building_names
from ....algorithms.exposure.within import Question
from ...run import Run
from ..estimates import reading as earlier
from ..estimates.parameters import BUILDINGS
from .figures import list_figures
from .parameters import EDGE_RULE, EXTRA_FIELDS, HOURS, NAME_FIELD, PAGE, SITES


def read_question(run: Run) -> Question:
    buildings, field, hours = run.layer(BUILDINGS), earlier.estimate_field_name(run), run.choices(HOURS)
    residents = earlier.read_estimate(run, buildings, field)
    hour_fields = earlier.read_hour_fields(run, buildings, required=bool(hours))
    if missing := [hour for hour in hours if hour not in hour_fields]:
        raise InputError(
            tr("Layer '{layer}' has no field for {hours}. Choose other hours.").format(
                layer=buildings.name, hours=hours_text(missing)
            )
        )
    main, *others = list_figures(buildings, field, hour_fields, run.fields(EXTRA_FIELDS))
    if hours and not (run.given(PAGE) or run.given(SITES)):  # those two look at the whole day
        others = [figure for figure in others if figure.hour in (None, *hours)]
    values = {main: residents} | {figure: read_counts(buildings, figure.field, run.journal) for figure in others}
    intervals, zones = (
        earlier.read_intervals(run, buildings, residents),
        earlier.read_zone_account(run, buildings, residents),
    )
    earlier.inherit_facts(run, buildings)
    estimates = Estimates(buildings, values, intervals, zones)
    return Question(estimates, hours, EdgeRule(run.choice(EDGE_RULE)), run.given(SITES))


def area_names(run: Run, areas: Layer) -> Texts:
    """An area without a name goes by its feature id."""
    ids = areas.ids.astype(str).astype(object)
    field = run.field(NAME_FIELD)
    names = np.asarray(areas.texts(field), dtype=object) if field else building_names(areas, np.arange(len(areas)))
    return np.where(names == "", ids, names)
