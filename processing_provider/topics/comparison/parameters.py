"""Parameters of the comparison of methods."""

from ....algorithms.core.translation import tr
from ....algorithms.evaluation.settings import CompareSettings
from ...parameter import POLYGONS, TABLES, flag, integer, sink

ABLATIONS = flag(
    "ABLATIONS",
    tr("Also test BIHL without each of its parts"),
    tr("No location, no building category, a constant λ, and no network. Takes about three times as long."),
    CompareSettings.ablations,
)
FOLDS = integer(
    "FOLDS",
    tr("Rounds"),
    tr("The zones are split at random into this many parts, and each is held out in turn."),
    CompareSettings.folds,
    minimum=2,
    maximum=20,
)
SCORES = sink("OUTPUT", tr("Scores"), tr("One row for each method on the zones, and one on the survey."), TABLES)
HELD_OUT = sink(
    "ZONE_OUTPUT",
    tr("Held-out totals"),
    tr("The zones with the total that each method predicted without seeing their count."),
    POLYGONS,
    optional=True,
)
