"""What the log and the report say of how the buildings were read."""

import numpy as np

from ...algorithms.buildings.homes import GUESS
from ...algorithms.buildings.kinds import TYPES
from ...algorithms.buildings.stated import Stated
from ...algorithms.buildings.stock import FLOOR_SOURCES, TYPE_SOURCES, Findings, Places, Stock
from ...algorithms.buildings.uses.inference import share_inside
from ...algorithms.buildings.uses.values import looks_like_chinese_export
from ...algorithms.core.arrays import group_sum, located
from ...algorithms.core.journal import Journal, Table
from ...algorithms.core.layer import Layer
from ...algorithms.core.numeric_fields import some
from ...algorithms.core.translation import tr
from ...algorithms.geometry.misalignment import china_hint, no_overlap, within_extent

SHOWN = 10
# Most shops are mapped inside a building. Far fewer points to an offset.
FEW_POI_INSIDE = 0.25


def report_stock(stock: Stock, journal: Journal) -> None:
    if stock.findings.edited is None:
        _fields(stock.layer.name, stock.findings, stock.settings.height_field, journal)
        _footprints(stock, journal)
        _floors(stock, journal)
        _unrecognised(stock, journal)
    else:
        _edits(stock, journal)
    _types(stock, journal)


def report_place_fields(places: Places, chosen: bool, parameter: str, journal: Journal) -> None:
    name = places.layer.name
    if not places.fields:
        text = tr("Layer '{layer}' gives no building types, because no category field was chosen ({name}).")
        journal.warn(text.format(layer=name, name=parameter))
    elif not chosen:
        text = tr("No category field was chosen for '{layer}', so these were read: {fields}.")
        journal.assume(text.format(layer=name, fields=", ".join(places.fields)))
    # Shifted areas still cover some buildings, so nothing else would show that they are the wrong ones.
    if "coordinates" not in places.layer.facts and (hint := china_hint(journal)) and looks_like_chinese_export(places):
        text = tr("'{layer}' looks like an Amap or Baidu export, and was taken to line up with the buildings.")
        journal.warn(text.format(layer=name) + hint)


def report_alignment(stock: Stock, aoi: Places | None, poi: Places | None, journal: Journal) -> None:
    buildings = stock.layer
    for other in (places.layer for places in (aoi, poi) if places):
        if len(located(other.bounds)) and not within_extent(buildings, other) and not within_extent(other, buildings):
            journal.warn(no_overlap(buildings, other, journal))
    # Only in China is an offset between layers the likely cause.
    if (
        poi
        and (hint := china_hint(journal))
        and (share := share_inside(buildings, stock.footprint, poi)) < FEW_POI_INSIDE
    ):
        text = tr("Only {share:.0%} of the places in '{poi}' lie in a building of '{buildings}'.")
        journal.warn(text.format(share=share, poi=poi.layer.name, buildings=buildings.name) + hint)


def report_tile(layer: Layer, stated: Stated, are_parts: bool, journal: Journal) -> None:
    text = tr("'{file}': {n:,} building parts.") if are_parts else tr("'{file}': {n:,} buildings.")
    journal.info(text.format(file=layer.name, n=len(layer)))
    fields = stated.fields
    findings = Findings(fields.found, fields.unread, in_feet=stated.measures.in_feet, no_homes=int(stated.apart.sum()))
    _fields(layer.name, findings, fields.settings.height_field, journal)


def _fields(layer: str, findings: Findings, height_field: str, journal: Journal) -> None:
    roles = {
        "floors": tr("floors"),
        "height": tr("height"),
        "dwellings": tr("dwellings"),
        "use": tr("use"),
        "state": tr("state, such as a ruin"),
        "lowest_floor": tr("floors left open below"),
        "lowest_height": tr("height left open below"),
        "floor_area": tr("gross floor area"),
        "floor_area_feet": tr("gross floor area in square feet"),
    }

    def listed(fields: dict[str, tuple[str, ...]]) -> str:
        return "; ".join(f"{some(names, 10)} ({roles[role]})" for role, names in fields.items())

    if findings.found:
        text = tr("Some fields of '{layer}' were not chosen, so these were read: {fields}.")
        journal.assume(text.format(layer=layer, fields=listed(findings.found)))
    if findings.unread:
        text = tr("Layer '{layer}' has fields that were not read: {fields}. If one holds what it seems to, choose it.")
        journal.info(text.format(layer=layer, fields=listed(findings.unread)))
    if findings.in_feet:
        text = tr("Layer '{layer}', field '{field}': the heights were read as feet.")
        journal.assume(text.format(layer=layer, field=height_field))
    if findings.no_homes:
        text = tr("Ruined, unbuilt and underground buildings and outbuildings hold no residents: {n:,}, by {fields}.")
        journal.info(text.format(n=findings.no_homes, fields=", ".join(findings.found["state"])))


def _footprints(stock: Stock, journal: Journal) -> None:
    layer, rows = stock.layer, stock.findings.no_area
    if len(rows) and stock.settings.area_field:
        journal.assume(
            tr(
                "Layer '{layer}', field '{field}': buildings without an area get the median, {area:,.0f} m². There "
                "are {n:,}."
            ).format(layer=layer.name, field=stock.settings.area_field, n=len(rows), area=stock.footprint[rows].max())
        )
    elif len(rows):
        text = tr("Layer '{layer}': buildings without an area hold nobody: {n:,} (features {ids}).")
        journal.warn(text.format(layer=layer.name, n=len(rows), ids=some(layer.ids[rows])))
    if len(rows := stock.findings.overlapping):
        journal.warn(
            tr(
                "Layer '{layer}' has duplicate footprints, or parts drawn over their outline: {n:,} (features "
                "{ids}). The ground counts once, for the taller; {area:,.0f} m² were left out."
            ).format(layer=layer.name, n=len(rows), ids=some(layer.ids[rows]), area=stock.findings.overlap_area)
        )


def _floors(stock: Stock, journal: Journal) -> None:
    given, from_height, imputed = np.bincount(stock.floor_source, minlength=len(FLOOR_SOURCES))
    if impossible := stock.findings.impossible_floors:
        journal.warn(tr("Floors or heights that cannot be true were replaced (buildings: {n:,}).").format(n=impossible))
    if from_height:
        text = tr("Missing floors come from the height, at {metres:g} m per floor (buildings: {n:,}).")
        journal.assume(text.format(n=from_height, metres=stock.settings.metres_per_floor))
    if imputed and given + from_height:
        text = tr("Missing floors are imputed from similar buildings nearby (buildings: {n:,}).")
        journal.assume(text.format(n=imputed))
    elif imputed:
        journal.assume(
            tr(
                "No building has floors or a height, so floors are guessed from type and footprint. "
                "A floors or height field would improve the estimate most."
            )
        )


def _unrecognised(stock: Stock, journal: Journal) -> None:
    """A few odd values in a city need no warning."""
    if not (values := stock.unrecognised):
        return
    say = journal.warn if sum(value.floor_area for value in values) > 0.01 * stock.floor_area.sum() else journal.info
    say(
        tr(
            "Use values that were not recognised: {n:,}. By floor area: {values}. To say what they mean, save the "
            "table of unrecognised values, fill in or correct its types and give it back as the use mapping table."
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


def _edits(stock: Stock, journal: Journal) -> None:
    text = tr("Types and floors come from the fields of an earlier run. Buildings edited since then: {n}.")
    journal.info(text.format(n=stock.findings.edited))
    if len(rows := stock.findings.other_floors):
        journal.warn(
            tr(
                "Layer '{layer}': '{field}' differs from floors_est, which is the one used (buildings: {n:,}; features "
                "{ids}). To change the floors, edit floors_est, or run 'Infer building types and floor area' again."
            ).format(
                layer=stock.layer.name, field=stock.settings.floors_field, n=len(rows), ids=some(stock.layer.ids[rows])
            )
        )


def _types(stock: Stock, journal: Journal) -> None:
    own, by_aoi, by_poi, guessed, _ = np.bincount(stock.type_source, minlength=len(TYPE_SOURCES))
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
        count = np.bincount(stock.btype, minlength=len(TYPES))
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
