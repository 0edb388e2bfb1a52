"""From a buildings layer to its Stock: footprints, types, floors and residential floor area."""

import numpy as np

from ..core.arrays import Floats, Ints, group_sum
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.numeric_fields import read_counts, read_measures
from ..core.translation import tr
from .fields import complete_fields
from .floors import estimate_floors
from .footprints import count_once
from .homes import as_second_use, residential_area, weigh_evidence
from .kinds import TYPE_OF_KIND
from .settings import RECOMMENDED, BuildingSettings
from .stock import DECIMALS, TYPE_SOURCES, Findings, Places, Stock
from .uses.inference import NO_LINKS, infer_types, link_areas, link_points, place_names
from .uses.values import UNKNOWN, read_places, stated_kinds, telling_rows, unrecognised, unrecognised_use
from .uses.vocabulary import Vocabulary


def describe(
    layer: Layer,
    settings: BuildingSettings = RECOMMENDED,
    aoi: Places | None = None,
    poi: Places | None = None,
    journal: Journal | None = None,
) -> Stock:
    """BIHL §2.2.1 and §2.2.2. A building's own use comes first, then Eq. 1, then a guess from its form.

    `aoi` and `poi` come from `uses.values.read_places`.
    """
    journal, vocabulary = journal or Journal(), Vocabulary(settings.use_map)
    settings, found, unread = complete_fields(layer, settings, vocabulary)
    drawn, no_area = _footprint(layer, settings.area_field, journal)
    missing = np.full(len(layer), np.nan)
    given, height = (
        read_measures(layer, name, journal, small=True) if name else missing
        for name in (settings.floors_field, settings.height_field)
    )
    dwellings = read_counts(layer, settings.dwellings_field, journal) if settings.dwellings_field else missing
    own = read_places(layer, settings.use_fields, vocabulary, "own")
    journal.advance(0.1)
    counted, kind = drawn, own.kind
    if settings.count_overlaps_once:
        counted, kind = count_once(layer, drawn, kind, np.where(given > 0, given, height / settings.metres_per_floor))
    footprint = counted.round(DECIMALS)

    journal.advance(0.3)
    untyped = kind == UNKNOWN
    wanted = untyped & (footprint > 0)
    # Unrecognised places are linked too, to show how much floor area a mapping for them would settle.
    areas = link_areas(layer, wanted, aoi, telling_rows(aoi)) if aoi else NO_LINKS
    journal.advance(0.45)
    points = link_points(layer, wanted, footprint, poi, telling_rows(poi)) if poi else NO_LINKS
    inferred, source, tenants = infer_types(len(layer), aoi, areas, poi, points, settings.aoi_threshold)
    kind, source = np.where(untyped, inferred, kind), np.where(untyped, source, TYPE_SOURCES.index("own"))

    journal.advance(0.6)
    # A shop inside, or the land around, says little of a building's height.
    own_type = np.take(TYPE_OF_KIND, np.where(untyped, UNKNOWN, kind))
    floors, floor_source, impossible = estimate_floors(
        given, height, footprint, layer.xy, own_type, settings.metres_per_floor
    )
    journal.advance(0.8)
    kind, source, likelihood = weigh_evidence(layer, kind, source, footprint, floors, tenants, settings)
    if settings.weigh_evidence and len(own.values) > 1:
        likelihood = (likelihood * as_second_use(kind, stated_kinds(own.values[0]), floors)).round(DECIMALS)

    floor_area = footprint * floors
    strange = unrecognised(own, floor_area)
    for places, links in ((aoi, areas), (poi, points)):
        if places:
            under = group_sum(floor_area[links.building] * links.weight, links.place, len(places.layer))
            strange += unrecognised(places, under)
    return Stock(
        layer,
        kind,
        source,
        footprint,
        floors,
        floor_source,
        likelihood,
        residential_area(kind, footprint, floors, likelihood, dwellings, settings),
        dwellings,
        unrecognised_use(own),
        place_names(poi, points, kind),
        settings,
        tuple(sorted(strange, key=lambda value: (-value.floor_area, -value.features, value.value))),
        Findings(
            found,
            unread,
            {values.field: values.amap_code for values in own.values if values.amap_code},
            no_area,
            np.flatnonzero(counted < drawn),
            float((drawn - counted).sum()),
            int(impossible.sum()),
        ),
    )


def _footprint(layer: Layer, field: str, journal: Journal) -> tuple[Floats, Ints]:
    """Square metres: the field where it has a value, else the polygon's area. And the rows that have neither."""
    has_shape = np.isfinite(layer.bounds[:, 0])
    if not has_shape.any():
        raise InputError(
            tr(
                "Layer '{layer}' has no buildings with a shape. Check its filter or selection, or, for a CSV, its "
                "header row and coordinates."
            ).format(layer=layer.name)
        )
    stated = read_measures(layer, field, journal) if field else layer.area
    footprint = np.where(stated > 0, stated, layer.area) * has_shape
    if not footprint.any():
        raise InputError(
            tr(
                "Layer '{layer}' has no footprint areas. Use polygons, or points with a field that holds each "
                "footprint in m² (AREA_FIELD)."
            ).format(layer=layer.name)
        )
    no_area = np.flatnonzero(has_shape & (footprint == 0))
    if field:
        footprint[no_area] = np.median(footprint[footprint > 0])
    return footprint, no_area
