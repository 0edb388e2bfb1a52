"""From a buildings layer to its Stock: footprints, types, floors and residential floor area."""

import numpy as np

from ..core.arrays import group_sum
from ..core.journal import Journal
from ..core.layer import Layer
from .floors import IMPUTED, estimate_floors
from .footprints import Counted, count_once
from .homes import as_second_use, residential_area, weigh_evidence
from .kinds import TYPE_OF_KIND
from .settings import RECOMMENDED, BuildingSettings
from .stated import read_stated
from .stock import DECIMALS, TYPE_SOURCES, Findings, Places, Stock
from .uses.inference import NO_LINKS, infer_types, link_areas, link_points, site_names
from .uses.values import UNKNOWN, stated_kinds, telling_rows, unrecognised, unrecognised_use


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
    journal = journal or Journal()
    stated = read_stated(layer, settings, journal)
    settings, measures, own = stated.fields.settings, stated.measures, stated.own
    journal.advance(0.1)
    counted = Counted(measures.footprint, stated.kind, stated.dwellings, np.zeros(len(layer), bool))
    if settings.count_overlaps_once:
        levels = np.where(measures.floors > 0, measures.floors, measures.height / settings.metres_per_floor)
        counted = count_once(layer, measures.footprint, stated.kind, levels, stated.dwellings, stated.apart)
    footprint, kind = counted.footprint.round(DECIMALS), counted.kind

    journal.advance(0.3)
    untyped = kind == UNKNOWN
    wanted = untyped & (footprint > 0)
    # Unrecognised places are linked too, to show how much floor area a mapping for them would settle.
    areas = link_areas(layer, wanted, aoi, telling_rows(aoi)) if aoi else NO_LINKS
    journal.advance(0.45)
    points = link_points(layer, wanted, footprint, poi, telling_rows(poi)) if poi else NO_LINKS
    inferred, source, tenants = infer_types(len(layer), aoi, areas, poi, points, settings)
    kind, source = np.where(untyped, inferred, kind), np.where(untyped, source, TYPE_SOURCES.index("own"))

    journal.advance(0.6)
    # A shop inside, or the land around, says little of a building's height.
    own_type = np.take(TYPE_OF_KIND, np.where(untyped, UNKNOWN, kind))
    floors, floor_source, impossible = estimate_floors(
        measures.floors, measures.height, footprint, layer.xy, own_type, settings.metres_per_floor
    )
    # A part that stands on its outline has taken the floors below it too.
    floors = np.where(
        counted.on_outline | (floor_source == IMPUTED), floors, np.maximum(floors - measures.open_floors, 1)
    )
    journal.advance(0.8)
    strange_use = unrecognised_use(own)
    kind, source, likelihood = weigh_evidence(
        layer, kind, source, footprint, floors, tenants, strange_use == "", settings
    )
    if settings.weigh_evidence and len(own.values) > 1:
        likelihood = (likelihood * as_second_use(kind, stated_kinds(own.values[0]), floors)).round(DECIMALS)

    dwellings = counted.dwellings.round(DECIMALS)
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
        strange_use,
        site_names(layer, kind, footprint, aoi, poi),
        settings,
        tuple(sorted(strange, key=lambda value: (-value.floor_area, -value.features, value.value))),
        Findings(
            stated.fields.found,
            stated.fields.unread,
            measures.no_area,
            np.flatnonzero(counted.footprint < measures.footprint),
            float((measures.footprint - counted.footprint).sum()),
            int(impossible.sum()),
            measures.in_feet,
            int(stated.apart.sum()),
        ),
    )
