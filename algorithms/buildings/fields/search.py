"""Finds the fields of a buildings layer that nobody chose: by their names, if their values fit."""

import re
from dataclasses import dataclass, field, replace

import numpy as np

from ...core import parsing
from ...core.layer import Layer
from ..kinds import HOME_KINDS
from ..settings import BuildingSettings
from ..stock import DWELLINGS, SITE_NAME, USE_VALUE, WRITTEN
from ..uses.field_names import Named, identify
from ..uses.text import key, without_accents
from ..uses.vocabulary import Vocabulary

MOST_CATEGORIES = 2_000  # a field with more holds names or ids
SAMPLE = 500  # rows, to judge a field whose name says nothing
# The range in which the median of a field's positive values must lie.
_USUAL = {
    "floors": (1, 60),
    "height": (2, 300),
    "dwellings": (1, 2000),
    "lowest_floor": (0.5, 100),
    "lowest_height": (0.5, 400),
    "floor_area": (20, 1e6),
    "floor_area_feet": (50, 1e7),
}
_OURS = {*WRITTEN, DWELLINGS, USE_VALUE, SITE_NAME}
_SAME_ROLE = {"height_feet": "height", "height_above_sea": "height", "units": "dwellings"}
_LOOKS_LIKE = {
    "use": r"(^|[^a-z])use|use($|[^a-z])|usage|fun[ck]t|nutz|occup|purpose|gebruik|destin|用途|용도",
    "floors": r"floor(?!.?area)|stor(e?y|ies)|level|etage|geschoss|plantas|bouwla|kerros|kondygn|层|階|층",
    "dwellings": r"dwell|flats|apartments|units|households|logem|wohnung|woning|vivien|abitaz|asunto|户|戸|세대",
}


@dataclass(frozen=True)
class Fields:
    settings: BuildingSettings  # the chosen ones, completed
    found: dict[str, tuple[str, ...]] = field(default_factory=dict)  # those that nobody chose, by what they hold
    unread: dict[str, tuple[str, ...]] = field(default_factory=dict)  # those that look as if they held what is lacking
    are_units: bool = False  # the dwellings field counts shops and offices too
    ground: str = ""  # the field to subtract, where heights are above sea level
    height_says_feet: bool = False

    @property
    def states(self) -> tuple[str, ...]:
        return self.found.get("state", ())


def find_fields(layer: Layer, chosen: BuildingSettings, vocabulary: Vocabulary) -> Fields:
    """Floors, height, use and dwellings are each looked for on their own."""
    known = identify(layer.fields)
    found = _search(layer, chosen, known, vocabulary) if chosen.find_fields else {}
    settings = replace(
        chosen,
        floors_field=chosen.floors_field or found.get("floors", [""])[0],
        height_field=chosen.height_field or found.get("height", [""])[0],
        dwellings_field=chosen.dwellings_field or found.get("dwellings", [""])[0],
        use_fields=(*chosen.use_fields, *found.get("use", ())),
    )
    read = {"use": settings.use_fields, "floors": settings.floors_field, "dwellings": settings.dwellings_field}
    taken = {*_OURS, *settings.use_fields, *read.values(), *(name for names in found.values() for name in names)}
    unread = {
        role: tuple(
            name
            for name in layer.fields
            if name not in taken
            and (re.search(_LOOKS_LIKE[role], without_accents(name)) or role in known.get(name, Named()).role)
            and layer.column(name).notna().any()
        )
        for role in read
        if not read[role]
    }
    height_is = known.get(settings.height_field, Named()).role
    return Fields(
        settings,
        found,
        {role: names for role, names in unread.items() if names},
        known.get(settings.dwellings_field, Named()).role == "units",
        next(name for name in known if known[name].role == "ground") if height_is == "height_above_sea" else "",
        height_is == "height_feet" or bool(re.search(r"(^|[^a-z])(ft|feet)($|[^a-z])", settings.height_field.lower())),
    )


def _search(
    layer: Layer, chosen: BuildingSettings, known: dict[str, Named], vocabulary: Vocabulary
) -> dict[str, tuple[str, ...]]:
    taken = {chosen.floors_field, chosen.height_field, chosen.dwellings_field, chosen.area_field, *chosen.use_fields}

    def named(*roles: str) -> list[str]:
        return [name for name, of in known.items() if _SAME_ROLE.get(of.role, of.role) in roles and name not in taken]

    settled = {"floors": chosen.floors_field, "height": chosen.height_field, "dwellings": chosen.dwellings_field}
    found = {
        role: next(((name,) for name in named(role) if _is_measure(layer, name, *usual)), ())
        for role, usual in _USUAL.items()
        if not settled.get(role)
    }
    uses = []
    if not chosen.use_fields:
        uses = [
            name for name in named("use", "likely_use", "broad_use") if _is_use(layer, name, known[name], vocabulary)
        ]
        last = named("last_use")
        uses = uses or _by_values(layer, last + [n for n in layer.fields if n not in {*known, *taken}], vocabulary)
        uses = uses or [name for name in last if _is_use(layer, name, Named("use"), vocabulary)][:1]
    if "building" in map(key, (*chosen.use_fields, *uses)):
        uses += [name for name in named("actual_use", "actual_tag", "tag") if layer.column(name).notna().any()]
    states = [name for name in named("state") if 1 < len(layer.texts(name).categories) <= MOST_CATEGORIES]
    return {role: names for role, names in (found | {"use": tuple(uses), "state": tuple(states)}).items() if names}


def _is_measure(layer: Layer, name: str, lowest: float, highest: float) -> bool:
    parsed = parsing.parse(layer.column(name), str, "small")
    stated = parsed.values[(parsed.values > 0) & (parsed.values != 9999)]
    return len(stated) > len(parsed.stray) and bool(lowest <= np.median(stated) <= highest)


def _is_use(layer: Layer, name: str, named: Named, vocabulary: Vocabulary) -> bool:
    """Under a name that can mean nothing else, codes count too: the census can tell what they mean."""
    texts = layer.texts(name)
    if not 1 < len(texts.categories) <= MOST_CATEGORIES:
        return False
    kinds = np.array([vocabulary.kind_of(value, "own", named.codes or name) or "" for value in texts.categories])
    rows = np.bincount(texts.codes, minlength=len(kinds)) * (texts.categories != "")
    repeats = np.count_nonzero(rows) <= rows.sum() / 2
    return bool(
        rows[~np.isin(kinds, ["", "unknown"])].sum() > rows[kinds == ""].sum() or (named.role == "use" and repeats)
    )


def _by_values(layer: Layer, names: list[str], vocabulary: Vocabulary) -> list[str]:
    """The first field whose few values are nearly all uses, of homes and of at least two other kinds."""
    for name in names:
        if name in _OURS:
            continue
        counts = layer.column(name).iloc[:: len(layer) // SAMPLE + 1].dropna().astype(str).value_counts()
        if len(counts) > counts.sum() / 3:
            continue
        kinds = [vocabulary.kind_of(value) for value in counts.index]
        telling = set(kinds) - {None, "unknown"}
        if len(telling) >= 3 and telling & HOME_KINDS and counts[list(map(bool, kinds))].sum() >= 0.8 * counts.sum():
            return [name]
    return []
