"""The activity grid cut to the study area."""

from dataclasses import dataclass

from ...core.arrays import Floats, Mask
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.translation import tr
from ...sources.activity.grid import Activity
from ..study_area import Coverage, StudyArea, cover


@dataclass(frozen=True, eq=False)
class Grid:
    coverage: Coverage
    days: Floats  # (cells, 24): the part of the signal that belongs to the study area
    share_used: float  # of the whole signal

    @property
    def cells(self) -> Layer:
        return self.coverage.areas

    @property
    def active(self) -> Mask:
        return self.days.sum(axis=1) > 0

    def per_cell(self, values: Floats) -> Floats:
        return self.coverage.shares.T @ values


def lay_grid(activity: Activity, study: StudyArea, journal: Journal) -> Grid:
    coverage = cover(activity.cells, study, journal)
    days = activity.values * coverage.inside[:, None]
    if not days.any():
        raise InputError(
            tr("Layer '{layer}' has no activity where the buildings are. Check its hour fields and its CRS.").format(
                layer=activity.cells.name
            )
        )
    return Grid(coverage, days, days.sum() / activity.values.sum())
