"""A layer's numeric fields, with a line in the journal for every value that was not taken as it stands."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import pandas as pd

from . import parsing
from .arrays import Floats, Ints
from .errors import InputError
from .journal import Journal
from .layer import Layer
from .translation import tr


def some(names: Sequence[object] | Ints, limit: int = 5) -> str:
    """The first few names, for a message."""
    return ", ".join(str(name)[:60] for name in names[:limit]) + (", …" if len(names) > limit else "")


def read_counts(layer: Layer, field: str, journal: Journal) -> Floats:
    """Counts of people, homes or jobs. A stray word stops the run; a negative count is a code for "missing"."""
    column, locate = layer.column(field), partial(layer.locate, field)
    parsed = parsing.parse(column, locate, "counts")
    parsing.refuse_stray(parsed, column, locate)
    if len(parsed.guessed):
        row = parsed.guessed[0]
        journal.assume(
            tr(
                "{place}: '{value}' is ambiguous. It was read as {number:.0f}, since the other values are whole."
            ).format(place=locate(row), value=column.iloc[row], number=parsed.values[row])
        )
    _check_dots(parsed.values, column, locate, journal)
    negative = parsed.values < 0
    if negative.any():
        journal.warn(
            tr(
                "Layer '{layer}', field '{field}': negative counts were read as missing: {n:,} (features {ids})."
            ).format(layer=layer.name, field=field, n=negative.sum(), ids=some(layer.ids[negative]))
        )
    return np.where(negative, np.nan, parsed.values)


def require_counts(layer: Layer, field: str, journal: Journal) -> Floats:
    """As `read_counts`, for a field that must hold at least one."""
    counts = read_counts(layer, field, journal)
    if np.isnan(counts).all():
        text = tr("Layer '{layer}', field '{field}' holds no counts. Choose another field, or check the join.")
        raise InputError(text.format(layer=layer.name, field=field))
    return counts


def _check_dots(counts: Floats, column: pd.Series, locate: Callable[[int], str], journal: Journal) -> None:
    """QGIS may already have read 1.234 as a decimal when it opened a CSV. It then stands out among whole counts."""
    thousandths = np.round(counts * 1000, 6)
    broken, whole = counts % 1 > 0, (counts % 1 == 0) & (counts > 0)
    if not (broken.any() and whole.any() and pd.api.types.is_numeric_dtype(column)) or np.nanmax(counts) >= 1000:
        return
    telling = np.flatnonzero(broken & (thousandths % 10 > 0))
    fits = (thousandths[broken] % 1 == 0) & (counts[broken] > 1) & (counts[broken] < np.median(counts[whole]) / 5)
    if len(telling) and fits.all():
        journal.warn(
            tr(
                "{place}: {value:g} is ambiguous among whole counts, and was read as a decimal. If the dot separates "
                "thousands, remove it or open the field as text."
            ).format(place=locate(int(telling[0])), value=counts[telling[0]])
        )


def read_measures(layer: Layer, field: str, journal: Journal, small: bool = False) -> Floats:
    """Floors, heights or areas. Stray words count as missing, unless the field holds nothing else."""
    column, locate = layer.column(field), partial(layer.locate, field)
    parsed = parsing.parse(column, locate, "small" if small else "any")
    if len(parsed.stray):
        words = some(column.iloc[parsed.stray].unique())
        if np.isnan(parsed.values).all():
            raise InputError(
                tr("{place}: the field holds words ({words}) and no numbers. Choose another field.").format(
                    place=locate(parsed.stray[0]), words=words
                )
            )
        journal.warn(
            tr(
                "Layer '{layer}', field '{field}': values that are not numbers were read as missing: {n:,}, such as "
                "{words} (features {ids})."
            ).format(layer=layer.name, field=field, n=len(parsed.stray), words=words, ids=some(layer.ids[parsed.stray]))
        )
    return parsed.values
