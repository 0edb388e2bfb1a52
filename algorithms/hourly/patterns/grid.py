"""The activity grid cut to the study area."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.translation import tr
from ...residents.census.census import Census
from ...sources.activity.grid import Activity
from ..study_area import Coverage, StudyArea, cover, share_within

UNDER_GRID = 0.9  # of a zone's ground, so that the grid has seen its people


@dataclass(frozen=True, eq=False)
class Region:
    """The zones in and around an extract that lie under the grid."""

    residents: float
    total: Floats  # of their signal, by hour


@dataclass(frozen=True, eq=False)
class Grid:
    coverage: Coverage
    days: Floats  # (cells, 24): the part of the signal that belongs to the study area
    share_used: float  # of the whole signal
    region: Region | None = None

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
    return Grid(coverage, days, days.sum() / activity.values.sum(), _region(activity, study.census))


def _region(activity: Activity, census: Census | None) -> Region | None:
    if census is None:
        return None
    seen = np.isfinite(census.population) & ~census.is_total
    seen &= share_within(census.zones, activity.cells) >= UNDER_GRID
    if census.counted[seen].sum() <= census.placeable.sum():
        return None
    inside = share_within(activity.cells, census.zones.take(np.flatnonzero(seen)))
    return Region(census.counted[seen].sum(), inside @ activity.values)
