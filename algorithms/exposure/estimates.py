"""An earlier result, ready to be asked how many people are where."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import shapely

from ..core.arrays import Floats, Ints, Mask, Shapes
from ..core.layer import Layer
from .coverage import ZoneAccount, covered_area
from .interval import BuildingIntervals

# The series that are not counted groups.
EVERYONE, OLDER, PUPILS = "everyone", "older", "pupils"


@dataclass(frozen=True)
class Figure:
    """A field of the buildings that can be added up."""

    field: str  # on the buildings
    name: str  # in the result
    stem: str  # of the names of its range and its interval
    label: str
    series: str = ""  # shared by a night figure and its hours: one of the names above, or a group's label
    hour: int | None = None


@dataclass(frozen=True, eq=False)
class Estimates:
    layer: Layer
    values: Mapping[Figure, Floats]  # the residents first
    intervals: BuildingIntervals | None = None
    zones: ZoneAccount | None = None

    @property
    def main(self) -> Figure:
        return next(iter(self.values))

    @property
    def residents(self) -> Floats:
        return self.values[self.main]

    @property
    def has_hours(self) -> bool:
        return any(figure.hour is not None for figure in self.values)

    def figure(self, series: str, hour: int | None) -> Figure | None:
        return next((figure for figure in self.values if (figure.series, figure.hour) == (series, hour)), None)

    @cached_property
    def covered(self) -> Shapes:
        return covered_area(self.layer, self.residents, self.zones)

    @cached_property
    def kinds(self) -> pd.Categorical:
        return self.texts("bkind")

    @cached_property
    def given(self) -> Mask:
        """Where a fact, and not the model, says how many people come."""
        return ~np.asarray(self.texts("known").isin(["", "residents"]))

    @cached_property
    def floor_area(self) -> Floats:
        return np.nan_to_num(self.layer.numbers("floor_area")) if "floor_area" in self.layer.fields else self.layer.area

    @cached_property
    def away_per_m2(self) -> dict[Figure, float]:
        """For each hour, the people who are not at home over all the floor area."""
        rows = slice(None, None, max(len(self.layer) // 50_000, 1))
        at_night = {f.series: np.nan_to_num(values[rows]) for f, values in self.values.items() if f.hour is None}
        area = max(self.floor_area[rows].sum(), 1)
        return {
            figure: np.nansum(np.maximum(values[rows] - at_night.get(figure.series, 0), 0)) / area
            for figure, values in self.values.items()
            if figure.hour is not None
        }

    @cached_property
    def floor_per_ground(self) -> float:
        return float(self.floor_area.sum() / max(shapely.area(self.covered).sum(), 1))

    def texts(self, field: str) -> pd.Categorical:
        """Blank where the layer lacks the field."""
        if field in self.layer.fields:
            return self.layer.texts(field)
        return pd.Categorical.from_codes(np.zeros(len(self.layer), int), pd.Index([""]))

    def table(self, figures: list[Figure], rows: Ints) -> Floats:
        """(rows, figures)."""
        return np.ascontiguousarray(np.array([self.values[figure][rows] for figure in figures]).T)
