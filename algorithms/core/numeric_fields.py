"""A layer's numeric fields, with a line in the journal for every value that was not taken as it stands."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from . import parsing
from .arrays import Floats, Ints, ratio
from .errors import InputError
from .journal import Journal
from .layer import Layer
from .translation import tr

# People per m² of ground that no area, and no tower, reaches.
DENSEST_AREA, DENSEST_BUILDING = 0.2, 5.0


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
    counts = parsed.values
    if pd.api.types.is_numeric_dtype(column):
        counts = _with_thousands(counts, layer, field, journal)
    negative = counts < 0
    if negative.any():
        journal.warn(
            tr(
                "Layer '{layer}', field '{field}': negative counts were read as missing: {n:,} (features {ids})."
            ).format(layer=layer.name, field=field, n=negative.sum(), ids=some(layer.ids[negative]))
        )
    counts[negative] = np.nan
    return counts


def require_counts(layer: Layer, field: str, journal: Journal) -> Floats:
    """As `read_counts`, for a field that must hold at least one."""
    counts = read_counts(layer, field, journal)
    if np.isnan(counts).all():
        text = tr("Layer '{layer}', field '{field}' holds no counts. Choose another field, or check the join.")
        raise InputError(text.format(layer=layer.name, field=field))
    return counts


def _with_thousands(counts: Floats, layer: Layer, field: str, journal: Journal) -> Floats:
    """Software that opens a table reads 1.415 as a decimal, where much of the world means 1,415."""
    stated = counts > 0
    if not stated.any() or (stated & ((counts < 1) | (counts >= 1000))).any():
        return counts
    thousands = np.round(counts * 1000)
    # The tolerance is for fields of single precision.
    if not np.allclose(thousands[stated], counts[stated] * 1000, rtol=1.2e-7, atol=0):
        return counts
    dotted, written = stated & (thousands % 1000 > 0), layer.as_written(field)
    has_text = not pd.api.types.is_numeric_dtype(written)
    if has_text:
        digits = written.astype("string").str.extract(r"[.,](\d+)", expand=False).str.len().fillna(0).to_numpy(int)
        # A table that was saved again has lost or gained zeros, and then tells no more than its numbers.
        has_text = bool(np.isin(digits[stated], (0, 3)).all() and not digits[counts == 0].any())
        dotted = stated & (digits == 3) if has_text else dotted
    if not dotted.any():
        return counts

    whole, area = counts[stated & ~dotted], layer.area[dotted]
    density = np.median(ratio(thousands[dotted], area))
    stands_out = len(whole) > 0 and np.median(counts[dotted]) < np.median(whole) / 5
    # Without the text, only a third decimal tells 2.401 from an ordinary fraction such as 2.5.
    telling = has_text or (thousands[dotted] % 10 > 0).any()
    # Or, in rounded counts, that many small values have decimals and no large one does.
    telling |= stands_out and min(dotted.sum(), (whole > 2 * counts[dotted].max()).sum()) >= 4
    if density > (DENSEST_BUILDING if stands_out else DENSEST_AREA):
        return counts
    if not telling and not (stands_out and counts[dotted].max() < np.median(whole) / 50):
        return counts
    row = int(np.argmax(dotted))
    words = {"place": layer.locate(field, row), "value": f"{counts[row]:.3f}", "number": thousands[row]}
    # Where all counts are rounded to fives or tens, a 2 can only have been 2.000.
    step = np.gcd.reduce(np.append(thousands[dotted], whole[whole > counts[dotted].max() + 1]).astype(int))
    if stands_out and not has_text and step >= 5 and dotted.sum() >= 4:
        dotted |= stated & (counts % step > 0)
        whole = counts[stated & ~dotted]
    if not (stands_out and telling) or (not has_text and _hides_round_thousands(whole, counts[dotted])):
        raise InputError(
            tr(
                "{place}: '{value}' is ambiguous. The dot could separate thousands or decimals. If it means "
                "{number:.0f}, remove the thousands separators from the table. If the counts are fractions, round "
                "them to two decimals."
            ).format(**words)
        )
    journal.assume(
        tr(
            "{place}: '{value}' was read as {number:.0f}, as were similar ones ({n:,} in all), since the other counts "
            "are whole and all lie under 1,000."
        ).format(n=dotted.sum(), **words)
    )
    return np.where(dotted, thousands, counts)


def _hides_round_thousands(whole: Floats, dotted: Floats) -> bool:
    """Whether a 2 may have been 2.000: the more counts lie near 2,000, and the fewer are small, the likelier."""
    near = np.bincount(dotted.astype(int), minlength=1000)
    per_value = (near[whole.astype(int) - 1] + near[whole.astype(int)]) / 2000
    small = np.count_nonzero((whole < 200) & (per_value == 0)) / 200
    return bool((per_value * 4 > small).any())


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
