"""The user's own predictors (FEATURE_FIELDS), as numbers or categories."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ...core.arrays import Floats
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.limits import refuse_beyond
from ...core.numeric_fields import read_measures
from ...core.translation import tr
from .features import Input, sources
from .homes import FIELD_PREFIX, Feature

MOST_PREDICTORS = 30
YEAR = r"^(\d{4})[-/.]\d\d?[-/.]\d|^\d\d?[-/.]\d\d?[-/.](\d{4})"
NUMBER = r"[-+]?[\d.,\s]*\d(?:[eE][-+]?\d+)?"
NO_DATA = (-9999, -999, -99999)
LARGEST = 1e30  # rasters and Shapefiles mark a gap with the largest float


def read_predictors(layer: Layer, fields: Sequence[str], journal: Journal) -> dict[str, Feature]:
    """A date gives its year, and other text its categories."""
    refuse_beyond(MOST_PREDICTORS, len(fields), tr("Further predictors"), tr("Keep those that matter most."))
    return {field: _read(layer, field, journal) for field in fields}


def predictor_fields(inputs: Sequence[Input], available: Sequence[str], chosen: Sequence[str]) -> dict[str, str]:
    """The field for each further predictor of a model: the one of its name, else the next that the user chose."""
    names = [source.removeprefix(FIELD_PREFIX) for source in sources(inputs) if source.startswith(FIELD_PREFIX)]
    renamed = zip(
        [name for name in names if name not in available], [f for f in chosen if f not in names], strict=False
    )
    return {name: name for name in names if name in available} | dict(renamed)


def _read(layer: Layer, field: str, journal: Journal) -> Feature:
    if pd.api.types.is_numeric_dtype(layer.column(field)):
        return _cleaned(layer.column(field).to_numpy(dtype=float, na_value=np.nan))
    texts = layer.texts(field)
    words, filled = pd.Series(texts.categories, dtype=object), np.asarray(texts != "")
    if not filled.any():
        return np.full(len(layer), np.nan)
    years = words.str.extract(YEAR).astype(float).max(axis=1).to_numpy()[texts.codes]
    if np.isfinite(years[filled]).mean() > 0.5:
        return years
    if words.str.fullmatch(NUMBER).to_numpy(dtype=bool)[texts.codes][filled].mean() > 0.8:
        return _cleaned(read_measures(layer, field, journal))
    if len(words) > max(filled.sum() / 2, 50):
        raise InputError(
            tr(
                "Layer '{layer}', field '{field}' has a different text for almost every building, so it predicts "
                "nothing. Remove it from the further predictors."
            ).format(layer=layer.name, field=field)
        )
    return texts


def _cleaned(values: Floats) -> Floats:
    values = np.where((np.abs(values) < LARGEST) & ~np.isin(values, NO_DATA), values, np.nan)
    stated = values[np.abs(values) > 0]
    # Among years, 0 means "unknown".
    are_years = len(stated) > 0 and ((stated > 1000) & (stated < 2100)).mean() > 0.99
    return np.where(values == 0, np.nan, values) if are_years else values
