"""The buildings that can hold residents, with everything known about them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
import pandas as pd

from ...buildings.stock import Stock
from ...core.arrays import Floats, Ints, Mask, group_sum, of_group, ratio

Feature: TypeAlias = "Floats | pd.Categorical"
FIELD_PREFIX = "field:"  # marks the user's own predictors
ODD_ZONE = 5.0  # times fuller or emptier than the median zone


@dataclass(frozen=True, eq=False)
class Homes:
    """One row per building with residential floor area."""

    rows: Ints  # positions in the stock
    xy: Floats
    features: Mapping[str, Feature]
    zone: Ints  # -1 outside every zone
    census: Floats  # per zone; NaN where unknown or held out
    zone_keys: Sequence[str]  # name and count, by which a saved model knows a zone again
    survey: Floats  # NaN where unknown
    cell: Ints  # -1 without a grid count
    cell_count: Floats
    dwellings: Floats  # NaN where unknown

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, name: str) -> Floats:
        return np.asarray(self.features[name])

    @cached_property
    def size(self) -> Floats:
        """The residential floor area that the building has if it is a home."""
        return self["area"] / self["likelihood"]

    @cached_property
    def cell_counts(self) -> Floats:
        counts = np.zeros(self.cell.max() + 2)
        counts[self.cell] = self.cell_count
        return counts[:-1]

    def is_type(self, *names: str) -> Mask:
        return np.asarray(pd.Categorical(self.features["type"]).isin(names))

    def by_zone(self, values: Floats) -> Floats:
        return group_sum(values, self.zone, len(self.census))

    @cached_property
    def counted(self) -> Mask:
        """The zones to learn from. Eq. 13 divides by the census, so empty ones are left out."""
        return (self.census > 0) & (self.by_zone(np.ones(len(self))) > 0)

    @cached_property
    def surveyed(self) -> Ints:
        return np.flatnonzero(~np.isnan(self.survey))

    def level(self, people: Floats) -> float:
        """The one factor that brings the counted zones to their sum, the odd ones aside; 1 where there are none."""
        totals = self.by_zone(people)
        census, totals = (values[self.counted & (totals > 0)] for values in (self.census, totals))
        if not len(census):
            return 1.0
        gap = np.log(census / totals)
        usual = np.abs(gap - np.sort(gap)[len(gap) // 2]) < np.log(ODD_ZONE)
        return float(census[usual].sum() / totals[usual].sum())

    def zone_factor(self, people: Floats) -> Floats:
        """What brings each home's zone to its census; 1 where there is no count to learn from."""
        return of_group(np.where(self.counted, ratio(self.census, self.by_zone(people), 1.0), 1.0), self.zone, 1.0)


def home_rows(stock: Stock) -> Ints:
    return np.flatnonzero((stock.residential_area > 0) & np.isfinite(stock.layer.xy[:, 0]))
