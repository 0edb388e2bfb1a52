"""The kinds that a layer's use fields name, and the values that nothing recognises."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints, Mask, group_sum
from ...core.layer import Layer
from ...core.limits import refuse_beyond
from ...core.parallel import in_chunks
from ...core.translation import tr
from ..kinds import KINDS
from ..stock import FieldValues, Places, Unrecognised
from .vocabulary import Role, Vocabulary, combine, key

MOST_VALUES = 100_000
UNKNOWN = KINDS.index("unknown")
_COMBINED = np.array([[KINDS.index(combine(main, second)) for second in KINDS] for main in KINDS])
_CHINESE_EXPORT = re.compile(r"[\u4e00-\u9fff]+;[\u4e00-\u9fff]+|[012]\d{5}(\||$)")
# Field names under which sources keep a place's category, main ones first.
_USUAL_FIELDS = (
    "type typecode use landuse class fclass subtype category amenity shop office tourism leisure craft healthcare "
    "iscedlevel tag 类型 类别 地类名称 dlmc"
)


def usual_fields(fields: Sequence[str]) -> list[str]:
    named = {key(name): name for name in fields}
    return [named[name] for name in _USUAL_FIELDS.split() if name in named]


def look_up(layer: Layer, field: str, vocabulary: Vocabulary, role: Role) -> FieldValues:
    texts = layer.texts(field)
    values = texts.categories.tolist()
    what = tr("Different values in layer '{layer}', field '{field}'").format(layer=layer.name, field=field)
    refuse_beyond(MOST_VALUES, len(values), what, tr("Choose a field of categories, not of names or ids."))

    def kinds_of(part: list[str]) -> list[int]:
        return [KINDS.index(kind) if (kind := vocabulary.kind_of(value, role, field)) else -1 for value in part]

    padded = _padded(values, field)
    amap_code = next(filter(vocabulary.reads_as_amap_code, padded), "")
    return FieldValues(field, values, in_chunks(kinds_of, padded, rows=5_000), texts.codes.astype(np.intp), amap_code)


def _padded(values: list[str], field: str) -> list[str]:
    """Amap codes with the zero that a number field drops. Five digits alone may be another list: Urban Atlas, ALKIS."""
    if key(field) != "typecode" and not any(len(value) == 6 and value.isdecimal() for value in values):
        return values
    return [value.zfill(6) if len(value) == 5 and value.isdecimal() else value for value in values]


def read_places(layer: Layer, fields: Sequence[str], vocabulary: Vocabulary, role: Role = "poi") -> Places:
    """Main field first; a later field fills its gaps, makes it more exact, or adds a second use.

    Without `fields`, a layer of places is read by its usual ones.
    """
    fields = fields or (usual_fields(layer.fields) if role != "own" else ())
    read = tuple(look_up(layer, field, vocabulary, role) for field in fields)
    kind = np.full(len(layer), UNKNOWN)
    # Overture's `subtype` only groups its `class`: a garage there is "residential".
    for values in sorted(read, key=lambda values: key(values.field) == "subtype"):
        stated = stated_kinds(values)
        kind = np.where(kind == UNKNOWN, stated, kind) if key(values.field) == "subtype" else _COMBINED[kind, stated]
    return Places(layer, kind, read)


def stated_kinds(values: FieldValues) -> Ints:
    return np.where(values.kinds < 0, UNKNOWN, values.kinds)[values.codes]


def telling_rows(places: Places) -> Mask:
    """Places that give a type, or might once their value is mapped."""
    return np.any([places.kind != UNKNOWN, *(values.kinds[values.codes] < 0 for values in places.values)], axis=0)


def looks_like_chinese_export(places: Places) -> bool:
    return any(_CHINESE_EXPORT.match(value) for values in places.values for value in values.values[:100])


def unrecognised(places: Places, floor_area: Floats) -> list[Unrecognised]:
    found = []
    for read in places.values:
        features = np.bincount(read.codes, minlength=len(read.values))
        area = group_sum(floor_area, read.codes, len(read.values))
        found += [
            Unrecognised(read.values[i], places.layer.name, read.field, int(features[i]), float(area[i]))
            for i in np.flatnonzero((read.kinds < 0) & (features > 0))
        ]
    return found


def unrecognised_use(own: Places) -> pd.Categorical:
    """For each building that no field gives a kind, the first of its values that nothing recognises; else ""."""
    position, texts = np.zeros(len(own.kind), np.intp), [""]
    for read in reversed(own.values):
        strange = (own.kind == UNKNOWN) & (read.kinds[read.codes] < 0)
        position[strange] = len(texts) + read.codes[strange]
        texts += read.values
    merged, distinct = pd.factorize(np.array(texts, dtype=object))
    return pd.Categorical.from_codes(merged[position], distinct).remove_unused_categories()
