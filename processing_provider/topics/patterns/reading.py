"""The SOM's settings and the saved curves."""

from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.hourly.patterns.curves import read_curves
from ....algorithms.hourly.settings import SomSettings
from ...run import Run
from ..night.parameters import SEED
from .parameters import SOM_SIZE


def read_som(run: Run) -> SomSettings:
    return SomSettings(size=run.integer(SOM_SIZE), seed=run.integer(SEED))


def saved_curves(saved: Layer | None, journal: Journal) -> Floats | None:
    if saved is None:
        return None
    journal.info(tr("The daily curves are those saved in '{layer}'.").format(layer=saved.name))
    return read_curves(saved)
