"""From a buildings layer to its Stock: footprints, types, floors and residential floor area."""

import numpy as np

from ..core.arrays import group_sum
from ..core.journal import Journal
from ..core.layer import Layer
from .fields import find_fields
from .floors import IMPUTED, estimate_floors
from .footprints import Counted, count_once
from .homes import ANCILLARY, DISUSED, as_second_use, dwellings_of, is_home, residential_area, weigh_evidence
from .kinds import TYPE_OF_KIND
from .measures import read_stated
from .settings import RECOMMENDED, BuildingSettings
from .stock import DECIMALS, TYPE_SOURCES, Findings, Places, Stock
from .uses.inference import NO_LINKS, infer_types, link_areas, link_points, place_names
from .uses.values import UNKNOWN, read_places, read_states, stated_kinds, telling_rows, unrecognised, unrecognised_use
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
    fields = find_fields(layer, settings, vocabulary)
    settings, measures = fields.settings, read_stated(layer, fields, journal)
    own = read_places(layer, settings.use_fields, vocabulary, "own")
    disused, underground = read_states(layer, fields.states, vocabulary)
    no_homes = underground & (is_home(own.kind) | (own.kind == UNKNOWN))
    kind = np.select([disused, no_homes], [DISUSED, ANCILLARY], own.kind)
    journal.advance(0.1)
    counted = Counted(measures.footprint, kind, measures.dwellings, np.zeros(len(layer), bool))
    if settings.count_overlaps_once:
        levels = np.where(measures.floors > 0, measures.floors, measures.height / settings.metres_per_floor)
        counted = count_once(layer, measures.footprint, kind, levels, measures.dwellings, disused | underground)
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

    dwellings = dwellings_of(np.where(no_homes, counted.dwellings * 0, counted.dwellings), fields.are_units, kind)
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
        place_names(poi, points, kind),
        settings,
        tuple(sorted(strange, key=lambda value: (-value.floor_area, -value.features, value.value))),
        Findings(
            fields.found,
            fields.unread,
            measures.no_area,
            np.flatnonzero(counted.footprint < measures.footprint),
            float((measures.footprint - counted.footprint).sum()),
            int(impossible.sum()),
            measures.in_feet,
            int((disused | no_homes).sum()),
        ),
    )
