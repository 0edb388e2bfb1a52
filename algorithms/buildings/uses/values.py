"""The kinds that a layer's use fields name, and the values that nothing recognises."""

import re
from collections.abc import Sequence

import numpy as np

from ...core.arrays import Floats, Ints, Mask, group_sum
from ...core.journal import Journal, Table
from ...core.layer import Layer
from ...core.limits import refuse_beyond
from ...core.parallel import in_chunks
from ...core.translation import tr
from ...geometry.misalignment import china_hint
from ..kinds import KINDS
from ..stock import Places, Unrecognised
from .vocabulary import Role, Vocabulary, combine, key

MOST_VALUES = 100_000
SHOWN = 10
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


def _meanings(layer: Layer, field: str, vocabulary: Vocabulary, role: Role) -> tuple[Ints, list[str], Ints]:
    """Each row's position among the distinct values, those values, and their kinds (-1 if unrecognised)."""
    texts = layer.texts(field)
    values = texts.categories.tolist()
    what = tr("Different values in layer '{layer}', field '{field}'").format(layer=layer.name, field=field)
    refuse_beyond(MOST_VALUES, len(values), what, tr("Choose a field of categories, not of names or ids."))

    def look_up(part: list[str]) -> list[int]:
        return [KINDS.index(kind) if (kind := vocabulary.kind_of(value, role, field)) else -1 for value in part]

    return texts.codes.astype(np.intp), values, in_chunks(look_up, _padded(values, field), rows=5_000)


def _padded(values: list[str], field: str) -> list[str]:
    """Amap codes with the zero that a number field drops. Five digits alone may be another list: Urban Atlas, ALKIS."""
    if key(field) != "typecode" and not any(len(value) == 6 and value.isdecimal() for value in values):
        return values
    return [value.zfill(6) if len(value) == 5 and value.isdecimal() else value for value in values]


def report_chinese_export(layer: Layer, fields: Sequence[str], journal: Journal) -> None:
    """Shifted areas still cover some buildings, so nothing else would show that they are the wrong ones."""
    if "coordinates" in layer.facts or not (hint := china_hint(journal)):
        return
    if any(_CHINESE_EXPORT.match(value) for field in fields for value in layer.texts(field).categories[:100]):
        text = tr("'{layer}' looks like an Amap or Baidu export, and was taken to line up with the buildings.")
        journal.warn(text.format(layer=layer.name) + hint)


def report_codes(layer: Layer, fields: Sequence[str], vocabulary: Vocabulary, journal: Journal) -> None:
    """Other code lists have six digits too."""
    for field in fields:
        if code := next(filter(vocabulary.reads_as_amap_code, layer.texts(field).categories[:MOST_VALUES]), ""):
            journal.assume(
                tr(
                    "Layer '{layer}', field '{field}': codes such as {code} were read as Amap's. If they belong to "
                    "another list, give their types in the use mapping."
                ).format(layer=layer.name, field=field, code=code)
            )


def read_kinds(layer: Layer, fields: Sequence[str], vocabulary: Vocabulary, role: Role) -> Ints:
    """Main field first; a later field fills its gaps, makes it more exact, or adds a second use."""
    kind = np.full(len(layer), UNKNOWN)
    # Overture's `subtype` only groups its `class`: a garage there is "residential".
    for field in sorted(fields, key=lambda name: key(name) == "subtype"):
        codes, _, kinds = _meanings(layer, field, vocabulary, role)
        stated = np.where(kinds < 0, UNKNOWN, kinds)[codes]
        kind = np.where(kind == UNKNOWN, stated, kind) if key(field) == "subtype" else _COMBINED[kind, stated]
    return kind


def read_places(layer: Layer, fields: Sequence[str], vocabulary: Vocabulary, role: Role = "poi") -> Places:
    return Places(layer, read_kinds(layer, fields, vocabulary, role), tuple(fields))


def telling_rows(places: Places, vocabulary: Vocabulary, role: Role) -> Mask:
    """Places that give a type, or might once their value is mapped."""
    rows = places.kind != UNKNOWN
    for field in places.fields:
        codes, _, kinds = _meanings(places.layer, field, vocabulary, role)
        rows |= kinds[codes] < 0
    return rows


def unrecognised(
    layer: Layer, fields: Sequence[str], vocabulary: Vocabulary, role: Role, floor_area: Floats
) -> list[Unrecognised]:
    found = []
    for field in fields:
        codes, values, kinds = _meanings(layer, field, vocabulary, role)
        features, area = np.bincount(codes, minlength=len(values)), group_sum(floor_area, codes, len(values))
        found += [
            Unrecognised(values[i], layer.name, field, int(features[i]), float(area[i]))
            for i in np.flatnonzero((kinds < 0) & (features > 0))
        ]
    return found


def report_unrecognised(values: Sequence[Unrecognised], floor_area: float, journal: Journal) -> None:
    """`values` are ordered by floor area, largest first. A few odd values in a city need no warning."""
    if not values:
        return
    say = journal.warn if sum(value.floor_area for value in values) > 0.01 * floor_area else journal.info
    say(
        tr(
            "Use values that were not recognised, and count as no evidence: {n:,}. By floor area: {values}. To "
            "use them, save the table of unrecognised values, fill in its types and give it back as the use "
            "mapping table."
        ).format(n=len(values), values=", ".join(f"{v.value[:40]} ({v.floor_area:,.0f} m²)" for v in values[:SHOWN]))
    )
    journal.show(
        Table(
            tr("Use values that were not recognised"),
            [tr("Value"), tr("Layer"), tr("Field"), tr("Features"), tr("Floor area (m²)")],
            [[v.value, v.layer, v.field, v.features, round(v.floor_area)] for v in values[:SHOWN]],
            tr("The {n} with most floor area.").format(n=SHOWN) if len(values) > SHOWN else "",
        )
    )
