"""The night estimate that the buildings already hold."""

import numpy as np

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ...run import Run
from ..places.parameters import BEDS_FIELD
from ..places.reading import read_present
from .parameters import RESIDENTS_FIELD


def read_earlier_night(run: Run, stock: Stock, journal: Journal) -> tuple[Floats, Floats]:
    """The residents, and everyone who is present at night."""
    buildings, field = stock.layer, run.field(RESIDENTS_FIELD)
    residents = read_counts(buildings, field, journal)
    if not (residents > 0).any():
        text = tr("Layer '{layer}', field '{field}' holds no residents. Choose the field with the night estimate.")
        raise InputError(text.format(layer=buildings.name, field=field))
    # Many estimates cover the homes only. One that has a 0 anywhere, like Inhabit's, means its NULLs.
    no_home = np.isnan(residents) & (stock.residential_area == 0) & ~stock.is_type("unknown")
    if no_home.any() and not (residents == 0).any():
        text = tr("Buildings that are not homes and have no value in '{field}' have no residents (buildings: {n:,}).")
        journal.assume(text.format(field=field, n=no_home.sum()))
        residents = np.where(no_home, 0, residents)
    if missing := np.isnan(residents).sum():
        text = tr("{n:,} buildings have no value in '{field}'. The homes among them are NULL at every hour.")
        journal.warn(text.format(n=missing, field=field))
    # The night's step may have had a beds field that this one was not given.
    has_present = "present" in buildings.facts.get("fields", "").split() and "present" in buildings.fields
    if has_present and field == "residents" and not run.given(BEDS_FIELD):
        return residents, buildings.numbers("present")
    return residents, read_present(run, stock, residents, journal)
