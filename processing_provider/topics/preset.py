"""The choice between our settings and the papers' own."""

from ...algorithms.core.translation import tr
from ..parameter import choice

PRESET = choice(
    "PRESET",
    tr("Settings"),
    tr("'As published' follows the paper's equations and settings. 'Recommended' departs where that helps."),
    [tr("Recommended"), tr("As published")],
)
