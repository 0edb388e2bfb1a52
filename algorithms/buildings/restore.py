"""A Stock from the fields that an earlier run wrote, with whatever the user has edited since."""

from collections.abc import Callable

import numpy as np

from ..core import parsing
from ..core.arrays import Floats, Ints
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.numeric_fields import some
from ..core.translation import tr
from .homes import GUESS, is_home, residential_area
from .kinds import KINDS, TYPE_OF_KIND
from .likelihood import home_likelihood
from .settings import BuildingSettings
from .stock import DECIMALS, FLOOR_SOURCES, TYPE_SOURCES, Stock
from .uses.values import UNKNOWN
from .uses.vocabulary import Vocabulary

WRITTEN = ("btype", "bkind", "btype_src", "foot_m2", "floors_est", "floors_src", "floor_area", "home_prob", "res_area")


def was_described(layer: Layer) -> bool:
    return set(WRITTEN) <= set(layer.fields)


def restore(layer: Layer, settings: BuildingSettings, afresh: Callable[[], Stock], journal: Journal) -> Stock:
    """`afresh` describes the layer anew. It is called only if a type, footprint or floors is empty, as in a new row."""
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
    homes = np.where(edited, residential_area(kind, footprint, floors, likelihood, settings), homes)
    journal.info(
        tr("Types and floors come from the fields of an earlier run. Buildings edited since then: {n}.").format(
            n=edited.sum()
        )
    )
    return Stock(layer, kind, source, footprint, floors, floor_source, likelihood, homes)


def report_other_floors(stock: Stock, field: str, journal: Journal) -> None:
    """An edit to the user's own floors field does not reach floors_est, which is the one that counts."""
    if field not in stock.layer.fields:
        return
    stated = parsing.parse(stock.layer.column(field), str, "small").values
    differs = (stock.floor_source == FLOOR_SOURCES.index("given")) & (np.abs(stated - stock.floors) >= 1)
    if differs.any():
        journal.warn(
            tr(
                "Layer '{layer}': '{field}' differs from floors_est, which is the one used (buildings: {n:,}; features "
                "{ids}). To change the floors, edit floors_est, or run 'Infer building types and floor area' again."
            ).format(layer=stock.layer.name, field=field, n=differs.sum(), ids=some(stock.layer.ids[differs]))
        )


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
