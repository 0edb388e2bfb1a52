"""The kinds that a layer's use fields name, and the values that nothing recognises."""

import json
import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints, Mask, group_sum
from ...core.layer import Layer, fields_like
from ...core.limits import refuse_beyond
from ...core.parallel import in_chunks
from ...core.translation import tr
from ..kinds import HOME_KINDS, KINDS, combine, overrule
from ..stock import FieldValues, Places, Unrecognised
from .field_names import Named, identify
from .text import key
from .vocabulary import Role, Vocabulary

MOST_VALUES = 100_000
UNKNOWN, HOUSE = KINDS.index("unknown"), KINDS.index("house")
SHELTERS, FEWEST_SHELTERS, SHELTER_SHARE = ("hut", "tent"), 10, 0.05  # the share is of all buildings
_COMBINED, _OVERRULED = (
    np.array([[KINDS.index(rule(main, second)) for second in KINDS] for main in KINDS]) for rule in (combine, overrule)
)
_CHINESE_EXPORT = re.compile(r"[\u4e00-\u9fff]+;[\u4e00-\u9fff]+|[012]\d{5}(\||$)")
# Field names under which sources keep a place's category, main ones first.
_USUAL_FIELDS = (
    "type typecode use bldgclass landuse class fclass subtype category amenity shop office tourism leisure craft "
    "healthcare socialfacility iscedlevel tag categoriesprimary categories taxonomyprimary taxonomy basiccategory "
    "basiccate 类型 类别 地类名称 dlmc"
)


def usual_fields(fields: Sequence[str]) -> list[str]:
    named = {key(name): name for name in fields}
    return [named[name] for name in _USUAL_FIELDS.split() if name in named]


def nested_words(text: str) -> list[str]:
    """Overture nests its categories and names. These are the words of such a value, the most telling first."""
    try:
        nested = json.loads(text) if text.startswith("{") else None
    except (ValueError, RecursionError):
        nested = None
    if not isinstance(nested, dict):
        return [text]
    broader, others = (
        words if isinstance(words, list) else []
        for words in (nested.get("hierarchy"), nested.get("alternate") or nested.get("alternates"))
    )
    words = [nested.get("primary") or nested.get("main"), *reversed(broader), *others]
    return [word for word in words if isinstance(word, str)] or [""]


def look_up(layer: Layer, field: str, named: Named, vocabulary: Vocabulary, role: Role) -> FieldValues:
    texts = layer.texts(field)
    values, codes = texts.categories.tolist(), texts.codes.astype(np.intp)
    if any(value.startswith("{") for value in values[:2]):
        choices = map(nested_words, values)
        known = [next((word for word in words if vocabulary.kind_of(word, role)), words[0]) for words in choices]
        merged, distinct = pd.factorize(np.array(known, dtype=object))
        values, codes = distinct.tolist(), merged[codes]
    what = tr("Different values in layer '{layer}', field '{field}'").format(layer=layer.name, field=field)
    refuse_beyond(MOST_VALUES, len(values), what, tr("Choose a field of categories, not of names or ids."))

    def kinds_under(scope: str) -> Ints:
        def kinds_of(part: list[str]) -> list[int]:
            return [KINDS.index(kind) if (kind := vocabulary.kind_of(value, role, scope)) else -1 for value in part]

        return in_chunks(kinds_of, values, rows=5_000)

    kinds = kinds_under(named.codes or field)
    # A field with a register's name may follow another list, which shares a few of its codes by chance.
    rows = np.bincount(codes, minlength=len(values)) * [value != "" for value in values]
    if named.codes and role != "state" and rows[kinds < 0].sum() > rows[kinds >= 0].sum():
        kinds = kinds_under("")
    # The lack of a value can tell something only in a field that is kept filled.
    if rows.sum() < len(codes) / 4:
        kinds[[value == "" for value in values]] = UNKNOWN
    # Huts and tents are sheds in a town, but the homes of a village or a camp.
    huts = [n for n, value in enumerate(values) if value.lower() in SHELTERS and not vocabulary.is_mapped(value)]
    homes = rows[np.isin(kinds, [KINDS.index(kind) for kind in HOME_KINDS])].sum()
    if role == "own" and rows[huts].sum() >= max(FEWEST_SHELTERS, SHELTER_SHARE * len(codes), homes / 3):
        kinds[huts] = HOUSE
    return FieldValues(field, values, kinds, codes)


def read_places(layer: Layer, fields: Sequence[str], vocabulary: Vocabulary, role: Role = "poi") -> Places:
    """Main field first; a later field fills its gaps, makes it more exact, or adds a second use.

    Without `fields`, a layer of places is read by its usual ones.
    """
    fields = fields or (usual_fields(layer.fields) if role != "own" else ())
    known = identify(layer.fields)
    names = {field: known.get((fields_like(field, layer.fields) or [field])[0], Named()) for field in fields}
    read = tuple(look_up(layer, field, named, vocabulary, role) for field, named in names.items())
    kind = np.full(len(layer), UNKNOWN)
    last = {"broad_use": 1, "actual_use": 2, "actual_tag": 2}
    for values in sorted(read, key=lambda values: last.get(names[values.field].role, 0)):
        stated, rank = stated_kinds(values), last.get(names[values.field].role, 0)
        if rank == 1:  # Overture's `subtype` only groups its `class`: a garage there is "residential"
            kind = np.where(kind == UNKNOWN, stated, kind)
        else:
            kind = (_OVERRULED if rank else _COMBINED)[kind, stated]
    return Places(layer, kind, read)


def read_states(layer: Layer, fields: Sequence[str]) -> tuple[Mask, Mask]:
    """The buildings that nobody uses, such as ruins, and those that nobody lives in, such as underground ones."""
    known, vocabulary = (
        identify(layer.fields),
        Vocabulary(),
    )  # the user's mapping is of uses, whose codes may recur here
    stated = [stated_kinds(look_up(layer, field, known[field], vocabulary, "state")) for field in fields]
    kinds = np.reshape(stated, (len(fields), len(layer)))
    return (kinds == KINDS.index("disused")).any(axis=0), (kinds == KINDS.index("ancillary")).any(axis=0)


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
