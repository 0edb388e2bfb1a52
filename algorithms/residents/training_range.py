"""The range of buildings that a model learned from, and those that lie beyond it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.arrays import Mask
from .households.homes import FIELD_PREFIX, Homes

CHECKED = ("area", "footprint", "floors", "poi", "stops")
MARGIN = 0.1  # of the range


@dataclass(frozen=True)
class TrainingRange:
    ranges: Mapping[str, Sequence[float]]
    types: Sequence[str]

    def beyond(self, homes: Homes) -> dict[str, Mask]:
        """By feature, the homes unlike any that the model saw."""
        strange = {"type": ~homes.is_type(*self.types)}
        for name, (low, high) in self.ranges.items():
            if name in homes.features and not isinstance(homes.features[name], pd.Categorical):
                margin = MARGIN * (high - low)
                strange[name] = (homes[name] < low - min(margin, abs(low) / 2)) | (homes[name] > high + margin)
        return strange


def training_range(homes: Homes) -> TrainingRange:
    ranges = {
        name: (float(np.nanmin(values)), float(np.nanmax(values)))
        for name, values in homes.features.items()
        if name in CHECKED or name.startswith(FIELD_PREFIX)
        if not isinstance(values, pd.Categorical) and np.isfinite(values).any()
    }
    return TrainingRange(ranges, sorted(pd.Categorical(homes.features["type"]).unique()))
