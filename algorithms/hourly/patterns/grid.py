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
    grid = Grid(coverage, activity.values * coverage.inside[:, None])
    if not grid.days.any():
        raise InputError(
            tr("Layer '{layer}' has no activity where the buildings are. Check its hour fields and its CRS.").format(
                layer=activity.cells.name
            )
        )
    journal.info(
        tr(
            "{used} of the {cells} cells of '{layer}' lie in the study area. {cut} reach beyond it and bring only "
            "their share. {share:.0%} of the activity is used."
        ).format(
            used=(coverage.inside > 0).sum(),
            cells=len(activity.cells),
            layer=activity.cells.name,
            cut=((coverage.inside > 0) & (coverage.inside < 0.99)).sum(),
            share=grid.days.sum() / activity.values.sum(),
        )
    )
    return grid
