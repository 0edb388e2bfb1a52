"""The range of buildings that a model learned from, and those that lie beyond it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.arrays import Ints, Mask
from ...core.journal import Journal
from ...core.numeric_fields import some
from ...core.translation import tr
from ..households.features import Input, sources
from ..households.homes import FIELD_PREFIX, Homes, feature_label
from .prior import PriorModel

CHECKED = ("area", "footprint", "floors", "poi", "stops")
MARGIN = 0.1  # of the range


@dataclass(frozen=True)
class Experience:
    ranges: Mapping[str, Sequence[float]]
    types: Sequence[str]


def experience_of(homes: Homes) -> Experience:
    ranges = {
        name: (float(np.nanmin(values)), float(np.nanmax(values)))
        for name, values in homes.features.items()
        if name in CHECKED or name.startswith(FIELD_PREFIX)
        if not isinstance(values, pd.Categorical) and np.isfinite(values).any()
    }
    return Experience(ranges, sorted(pd.Categorical(homes.features["type"]).unique()))


def beyond(homes: Homes, experience: Experience, ids: Ints, journal: Journal) -> Mask:
    """The homes unlike any that the model saw. `ids` are the stock's feature ids."""
    strange = {"type": ~homes.is_type(*experience.types)}
    for name, (low, high) in experience.ranges.items():
        if name in homes.features and not isinstance(homes.features[name], pd.Categorical):
            margin = MARGIN * (high - low)
            strange[name] = (homes[name] < low - min(margin, abs(low) / 2)) | (homes[name] > high + margin)
    for name, rows in strange.items():
        if rows.any():
            learned = (
                ", ".join(experience.types) if name == "type" else "{:,.5g} – {:,.5g}".format(*experience.ranges[name])
            )
            journal.warn(
                tr(
                    "Some buildings lie outside what the model learned ({feature}: {learned}), "
                    "so their estimates are less sure ({n:,} in all; features {ids})."
                ).format(n=rows.sum(), feature=feature_label(name), learned=learned, ids=some(ids[homes.rows[rows]]))
            )
    return np.any(list(strange.values()), axis=0)


def predictor_fields(inputs: Sequence[Input], available: Sequence[str], chosen: Sequence[str]) -> dict[str, str]:
    """The field for each further predictor of a model: the one of its name, else the next that the user chose."""
    names = [source.removeprefix(FIELD_PREFIX) for source in sources(inputs) if source.startswith(FIELD_PREFIX)]
    renamed = zip(
        [name for name in names if name not in available], [f for f in chosen if f not in names], strict=False
    )
    return {name: name for name in names if name in available} | dict(renamed)


def report_absent(homes: Homes, model: PriorModel, journal: Journal) -> None:
    used_grid = model.grid_noise is not None or "phones" in sources(model.inputs)
    absent = [source for source in sources(model.inputs) if source not in homes.features and source != "phones"]
    absent += ["phones"] * bool(used_grid and (homes.cell < 0).all())
    if absent and len(homes):
        journal.warn(
            tr("The model was trained with inputs that this run lacks, and takes their average: {names}.").format(
                names=", ".join(map(feature_label, absent))
            )
        )
