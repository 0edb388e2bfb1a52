"""A Stock from the fields that an earlier run wrote, with whatever the user has edited since."""

from collections.abc import Callable

import numpy as np

from ..core import parsing
from ..core.arrays import Floats, Ints
from ..core.errors import InputError
from ..core.layer import Layer
from ..core.translation import tr
from .fields.search import find_fields
from .homes import GUESS, is_home, residential_area
from .kinds import KINDS, TYPE_OF_KIND
from .likelihood import home_likelihood
from .settings import BuildingSettings
from .stock import (
    DECIMALS,
    DWELLINGS,
    FLOOR_SOURCES,
    SITE_NAME,
    TYPE_SOURCES,
    USE_VALUE,
    WRITTEN,
    Findings,
    Stock,
    no_rows,
    no_texts,
)
from .uses.values import UNKNOWN
from .uses.vocabulary import Vocabulary


def was_described(layer: Layer) -> bool:
    return set(WRITTEN) <= set(layer.fields)


def restore(layer: Layer, settings: BuildingSettings, afresh: Callable[[], Stock]) -> Stock:
    """`afresh` describes the layer anew. It is called only for what the fields lack, as in a new row."""
    stated, finer = _kinds(layer, "btype"), _kinds(layer, "bkind")
    footprint, floors, likelihood, homes = (
        layer.numbers(name).round(DECIMALS) for name in ("foot_m2", "floors_est", "home_prob", "res_area")
    )
    source = _positions(layer, "btype_src", TYPE_SOURCES)
    floor_source = _positions(layer, "floors_src", FLOOR_SOURCES)

    retyped = (finer < 0) | (stated != np.take(TYPE_OF_KIND, finer)) & (stated != finer)
    resized = ~np.isclose(layer.numbers("floor_area"), footprint * floors, rtol=1e-9, atol=10.0 ** (1 - DECIMALS))
    kind = np.where(retyped, stated, finer)
    source[retyped] = np.where(kind[retyped] == UNKNOWN, GUESS, TYPE_SOURCES.index("own"))
    floor_source[resized] = FLOOR_SOURCES.index("given")

    no_type, no_area, no_floors = stated < 0, ~(footprint >= 0), ~(floors > 0)
    if (no_type | no_area | no_floors).any():
        fresh = afresh()
        kind, source = np.where(no_type, fresh.kind, kind), np.where(no_type, fresh.type_source, source)
        footprint = np.where(no_area, fresh.footprint, footprint)
        floors, floor_source = (
            np.where(no_floors, fresh.floors, floors),
            np.where(no_floors, fresh.floor_source, floor_source),
        )

    outdated = retyped | ~((likelihood >= 0) & (likelihood <= 1))
    likelihood[outdated] = is_home(kind[outdated])
    if (guessed := outdated & (kind == UNKNOWN)).any():
        likelihood[guessed] = home_likelihood(layer, np.take(TYPE_OF_KIND, kind), footprint, floors)[guessed]
    edited = outdated | resized | ~(homes >= 0)
    dwellings = layer.numbers(DWELLINGS) if DWELLINGS in layer.fields else np.full(len(layer), np.nan)
    if settings.dwellings_field:
        stated_dwellings = afresh().dwellings
        edited |= ~np.isclose(stated_dwellings, dwellings, equal_nan=True)
        dwellings = stated_dwellings
    homes = np.where(edited, residential_area(kind, footprint, floors, likelihood, dwellings, settings), homes)
    strange, names = (
        layer.texts(name).copy() if name in layer.fields else no_texts(len(layer)) for name in (USE_VALUE, SITE_NAME)
    )
    strange[retyped] = ""
    settings = find_fields(layer, settings, Vocabulary(settings.use_map)).settings
    findings = Findings(
        edited=int(edited.sum()), other_floors=_other_floors(layer, settings.floors_field, floors, floor_source)
    )
    arrays = (kind, source, footprint, floors, floor_source, likelihood, homes, dwellings)
    return Stock(layer, *arrays, strange, names, settings, (), findings)


def _other_floors(layer: Layer, field: str, floors: Floats, source: Ints) -> Ints:
    """An edit to the user's own floors field does not reach floors_est, which is the one that counts."""
    if field not in layer.fields:
        return no_rows()
    stated = parsing.parse(layer.column(field), str, "small").values
    return np.flatnonzero((source == FLOOR_SOURCES.index("given")) & (np.abs(stated - floors) >= 1))


def _kinds(layer: Layer, field: str) -> Ints:
    """Positions in KINDS; -1 where the field is empty."""
    texts, vocabulary = layer.texts(field), Vocabulary()
    positions: Floats = np.full(len(texts.categories), -1)
    for position, value in enumerate(texts.categories):
        if kind := vocabulary.kind_of(value):
            positions[position] = KINDS.index(kind) if value else -1
            continue
        raise InputError(
            tr("{place}: '{value}' is not a building type. Use one of: {types}.").format(
                place=layer.locate(field, int(np.argmax(texts.codes == position))), value=value, types=", ".join(KINDS)
            )
        )
    return positions[texts.codes]


def _positions(layer: Layer, field: str, names: tuple[str, ...]) -> Ints:
    """Anything else was typed by the user, and counts as the first name: "own" or "given"."""
    texts = layer.texts(field)
    return np.array([names.index(value) if value in names else 0 for value in texts.categories])[texts.codes]
