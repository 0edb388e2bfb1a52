"""The start of a night estimate. It imports none of the methods, so that it can come before they do."""

from ....algorithms.core.errors import InputError
from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.settings import PRESETS
from ....algorithms.residents.settings import METHODS
from ...run import Run
from ..preset import PRESET
from .parameters import METHOD, MODEL


def start_night(run: Run) -> None:
    """Call this first: the engine then loads its libraries while QGIS loads its own and reads the layers."""
    if METHODS[run.choice(METHOD)] == "bihl":
        run.engine.warm_up("trees", "network")
        if PRESETS[run.choice(PRESET)].as_published:
            run.engine.require("trees", "network", journal=run.journal)
    elif run.given(MODEL):
        raise InputError(tr("Only the BIHL method has a model to save. Choose BIHL, or skip the trained model."))
