"""The Stock and the places that a run's parameters describe."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ....algorithms.buildings.describe import describe
from ....algorithms.buildings.restore import restore, was_described
from ....algorithms.buildings.stock import Places, Stock
from ....algorithms.buildings.uses import values as uses
from ....algorithms.buildings.uses.vocabulary import Role, Vocabulary
from ....algorithms.core.arrays import Mask
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....ui.reports.buildings import report_alignment, report_place_fields, report_stock
from ...parameter import Definition
from ...run import Run
from .parameters import AOI, AOI_FIELDS, BUILDINGS, POI, POI_FIELDS
from .saving import adopt_reading
from .settings import read_settings, read_use_mapping

ROLES: dict[str, Role] = {"AOI": "aoi", "POI": "poi", "SCHOOLS": "school"}


def read_stock(
    run: Run,
    journal: Journal,
    reuse: bool = False,
    saved: Mapping[str, Any] | None = None,
    as_published: bool | None = None,
) -> Stock:
    """With `reuse`, the fields that `buildingtypes` wrote are taken where the layer has them.

    `saved` is a model's `saved_reading`, which fills what the user left alone. `as_published` overrules the preset.
    """
    buildings, settings = run.layer(BUILDINGS), read_settings(run, as_published)
    if saved is not None:
        settings = adopt_reading(run, settings, saved, journal)

    def afresh(journal: Journal) -> Stock:
        vocabulary = Vocabulary(settings.use_map)
        aoi = _read_land_use(run, settings.aoi_fields, vocabulary) if run.given(AOI) else None
        poi = uses.read_places(run.layer(POI), settings.poi_fields, vocabulary, "poi") if run.given(POI) else None
        for places, chosen, parameter in (
            (aoi, settings.aoi_fields, AOI_FIELDS),
            (poi, settings.poi_fields, POI_FIELDS),
        ):
            if places:
                report_place_fields(places, bool(chosen), parameter.name(), journal)
        stock = describe(buildings, settings, aoi, poi, journal)
        report_alignment(stock, aoi, poi, journal)
        return stock

    if reuse and was_described(buildings):
        stock = restore(buildings, settings, cache(lambda: afresh(Journal(is_cancelled=journal.is_cancelled))))
    else:
        stock = afresh(journal)
    report_stock(stock, journal)
    return stock


def read_vocabulary(run: Run) -> Vocabulary:
    return Vocabulary(read_use_mapping(run))


def read_places(run: Run, parameter: Definition, fields: Definition) -> Places | None:
    layer = run.optional_layer(parameter)
    role = ROLES.get(parameter.name(), "poi")
    return None if layer is None else uses.read_places(layer, run.fields(fields), read_vocabulary(run), role)


def _read_land_use(run: Run, fields: tuple[str, ...], vocabulary: Vocabulary) -> Places:
    """Most areas of an OpenStreetMap layer are lawns and the like, whose shapes need no reading."""
    read: list[Places] = []

    def telling(layer: Layer) -> Mask:
        read.append(uses.read_places(layer, fields, vocabulary, "aoi"))
        return uses.telling_rows(read[0])

    layer = run.layer_where(AOI, telling)
    return Places(layer, read[0].kind, read[0].values) if read else uses.read_places(layer, fields, vocabulary, "aoi")
