"""From a buildings layer to its Stock: footprints, types, floors and residential floor area."""

import numpy as np

from ..core.arrays import Floats, Ints, Mask, group_sum
from ..core.errors import InputError
from ..core.journal import Journal, Table
from ..core.layer import Layer
from ..core.numeric_fields import read_measures, some
from ..core.translation import tr
from .floors import estimate_floors
from .footprints import count_once
from .homes import GUESS, as_second_use, residential_area, weigh_evidence
from .kinds import TYPE_OF_KIND, TYPES
from .settings import BuildingFields, BuildingSettings
from .stock import DECIMALS, TYPE_SOURCES, Places, Stock
from .uses import inference
from .uses.inference import NO_LINKS
from .uses.values import UNKNOWN, read_kinds, report_unrecognised, telling_rows, unrecognised
from .uses.vocabulary import Vocabulary


def describe(
    layer: Layer,
    fields: BuildingFields,
    settings: BuildingSettings,
    vocabulary: Vocabulary,
    aoi: Places | None,
    poi: Places | None,
    journal: Journal,
) -> Stock:
    """BIHL §2.2.1 and §2.2.2. A building's own use comes first, then Eq. 1, then a guess from its form."""
    footprint = _footprint(layer, fields.area, journal)
    given = read_measures(layer, fields.floors, journal, small=True) if fields.floors else None
    height = read_measures(layer, fields.height, journal, small=True) if fields.height else None
    kind = read_kinds(layer, fields.uses, vocabulary, "own")
    journal.advance(0.1)
    if settings.count_overlaps_once:
        footprint, kind = count_once(
            layer, footprint, kind, _stated_floors(given, height, settings, len(layer)), journal
        )
    footprint = footprint.round(DECIMALS)

    journal.advance(0.3)
    untyped = kind == UNKNOWN
    areas, points = _link(layer, untyped & (footprint > 0), footprint, aoi, poi, vocabulary, journal)
    inferred, source, tenants = inference.infer_types(len(layer), aoi, areas, poi, points, settings.aoi_threshold)
    kind, source = np.where(untyped, inferred, kind), np.where(untyped, source, TYPE_SOURCES.index("own"))

    journal.advance(0.6)
    # A shop inside, or the land around, says little of a building's height.
    own_type = np.take(TYPE_OF_KIND, np.where(untyped, UNKNOWN, kind))
    floors, floor_source = estimate_floors(
        given, height, footprint, layer.xy, own_type, settings.metres_per_floor, journal
    )
    floors = floors.round(DECIMALS)
    journal.advance(0.8)
    kind, source, likelihood = weigh_evidence(layer, kind, source, footprint, floors, tenants, settings)
    if settings.weigh_evidence and len(fields.uses) > 1:
        main = read_kinds(layer, fields.uses[:1], vocabulary, "own")
        likelihood = (likelihood * as_second_use(kind, main, floors)).round(DECIMALS)

    floor_area = footprint * floors
    strange = unrecognised(layer, fields.uses, vocabulary, "own", floor_area)
    if aoi:
        under = group_sum(floor_area[areas.building] * areas.weight, areas.place, len(aoi.layer))
        strange += unrecognised(aoi.layer, aoi.fields, vocabulary, "aoi", under)
    if poi:
        around = group_sum(floor_area[points.building], points.place, len(poi.layer))
        strange += unrecognised(poi.layer, poi.fields, vocabulary, "poi", around)
    strange.sort(key=lambda value: (-value.floor_area, -value.features, value.value))
    report_unrecognised(strange, floor_area.sum(), journal)

    homes = residential_area(kind, footprint, floors, likelihood, settings)
    stock = Stock(layer, kind, source, footprint, floors, floor_source, likelihood, homes, tuple(strange))
    report_types(stock, journal)
    return stock


def _footprint(layer: Layer, field: str, journal: Journal) -> Floats:
    """Square metres: the field where it has a value, else the polygon's area."""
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
    no_area = has_shape & (footprint == 0)
    if field and no_area.any():
        footprint[no_area] = usual = np.median(footprint[footprint > 0])
        journal.assume(
            tr(
                "Layer '{layer}', field '{field}': buildings without an area get the median, {area:,.0f} m². There "
                "are {n:,}."
            ).format(layer=layer.name, field=field, n=no_area.sum(), area=usual)
        )
    elif no_area.any():
        journal.warn(
            tr("Layer '{layer}': buildings without an area hold nobody: {n:,} (features {ids}).").format(
                layer=layer.name, n=no_area.sum(), ids=some(layer.ids[no_area])
            )
        )
    return footprint


def _stated_floors(given: Floats | None, height: Floats | None, settings: BuildingSettings, buildings: int) -> Floats:
    levels = np.full(buildings, np.nan) if height is None else height / settings.metres_per_floor
    return levels if given is None else np.where(given > 0, given, levels)


def _link(
    layer: Layer,
    wanted: Mask,
    footprint: Floats,
    aoi: Places | None,
    poi: Places | None,
    vocabulary: Vocabulary,
    journal: Journal,
) -> tuple[inference.Links, inference.Links]:
    """Unrecognised places are linked too, to show how much floor area a mapping for them would settle."""
    areas = points = NO_LINKS
    if aoi:
        inference.check_lineup(layer, aoi.layer, journal)
        areas = inference.link_areas(layer, wanted, aoi, telling_rows(aoi, vocabulary, "aoi"))
    journal.advance(0.45)
    if poi:
        inference.check_lineup(layer, poi.layer, journal)
        inference.check_poi_offset(layer, footprint, poi, journal)
        points = inference.link_points(layer, wanted, footprint, poi, telling_rows(poi, vocabulary, "poi"))
    return areas, points


def report_types(stock: Stock, journal: Journal) -> None:
    own, by_aoi, by_poi, guessed = np.bincount(stock.type_source, minlength=len(TYPE_SOURCES))
    journal.info(
        tr(
            "Types of the {n:,} buildings: {own:,} from their own use, {aoi:,} from land use, {poi:,} from "
            "points of interest."
        ).format(n=len(stock), own=own, aoi=by_aoi, poi=by_poi)
    )
    if guessed:
        journal.assume(
            tr(
                "Buildings with no evidence of their use: {n:,}. Whether they are homes was guessed from size, "
                "shape and neighbours. They hold {share:.0%} of the residential floor area."
            ).format(
                n=guessed,
                share=stock.residential_area[stock.type_source == GUESS].sum() / max(stock.residential_area.sum(), 1),
            )
        )
    if journal.wants_exhibits:
        count: Ints = np.bincount(stock.btype, minlength=len(TYPES))
        floor, lived_in = (
            group_sum(area, stock.btype, len(TYPES)) for area in (stock.floor_area, stock.residential_area)
        )
        journal.show(
            Table(
                tr("Building types"),
                [tr("Type"), tr("Buildings"), tr("Floor area (m²)"), tr("Residential floor area (m²)")],
                [[TYPES[i], int(count[i]), round(floor[i]), round(lived_in[i])] for i in np.flatnonzero(count)],
            )
        )
