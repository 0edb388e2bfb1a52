"""From a census layer to a Census: one row per zone, its count, and the buildings in it."""

from dataclasses import replace

import numpy as np
import pandas as pd
import shapely
from scipy import sparse

from ...buildings.stock import Stock
from ...core.arrays import Floats, Ints, Mask, Texts, group_sum, ratio
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import read_counts, some
from ...core.translation import tr
from ...geometry.coverage import Outline
from ...geometry.misalignment import china_hint, no_overlap
from ...geometry.overlay import leading_shares, overlap_shares
from .census import Census
from .coverage import covered_people
from .zone_rows import zone_of_rows

LEAST_SPACE = 1.0  # m² of floor per person, over the whole layer
SAME_TOTAL = 0.02  # published totals and their parts differ by rounding and suppression


def read_census(
    zones: Layer,
    population_field: str,
    id_field: str,
    stock: Stock,
    journal: Journal,
    place_all: bool = False,
    outline: Outline | None = None,
) -> Census:
    """`place_all` puts a zone's people in its buildings even where those seem to be a small part of the zone."""
    counts = _counts(zones, population_field, journal)
    zone_of_row = zone_of_rows(zones, counts, population_field, id_field, journal)
    first = np.unique(zone_of_row, return_index=True)[1]
    distinct = _distinct(zones, zone_of_row, first)
    names = _names(zones, id_field)[first]
    population = pd.Series(counts).groupby(zone_of_row).first().to_numpy()

    journal.advance(0.1)
    zone, is_total = _assign(stock, distinct, names, population, journal)
    journal.advance(0.8)
    has_buildings = group_sum(stock.footprint, zone, len(first)) > 0
    census = Census(distinct, names, population, np.nan_to_num(population) * has_buildings, zone, zone_of_row, is_total)
    _report_gaps(census, has_buildings, stock, population_field, journal)
    placeable = covered_people(census, stock, place_all, journal)
    if (floor_area := stock.floor_area[zone >= 0].sum()) < LEAST_SPACE * placeable.sum():
        journal.warn(
            tr(
                "Layer '{layer}', field '{field}': {people:,.0f} people cannot live on {area:,.0f} m² of floor. "
                "Check that the field counts people, and that no buildings are missing."
            ).format(layer=zones.name, field=population_field, people=placeable.sum(), area=floor_area)
        )
    return replace(census, placeable=placeable, outline=outline)


def _counts(zones: Layer, field: str, journal: Journal) -> Floats:
    if not zones.area.any():
        raise InputError(
            tr(
                "Layer '{layer}' has no polygons. Join the census table to the zones' boundaries first. For a CSV, "
                "check that its first line holds the field names."
            ).format(layer=zones.name)
        )
    counts = read_counts(zones, field, journal)
    if np.isnan(counts).all():
        raise InputError(
            tr("Layer '{layer}', field '{field}' holds no counts. Choose another field, or check the join.").format(
                layer=zones.name, field=field
            )
        )
    return counts


def _names(zones: Layer, field: str) -> Texts:
    """A zone without a name goes by its feature id."""
    ids = zones.ids.astype(str).astype(object)
    names = np.asarray(zones.texts(field), dtype=object) if field else ids
    return np.where(names == "", ids, names)


def _distinct(zones: Layer, zone_of_row: Ints, first: Ints) -> Layer:
    if len(first) == len(zones):
        return zones
    shapes, order, size = zones.geometry[first], np.argsort(zone_of_row), np.bincount(zone_of_row)
    end = np.cumsum(size)
    for zone in np.flatnonzero(size > 1):
        shapes[zone] = shapely.union_all(zones.geometry[order[end[zone] - size[zone] : end[zone]]])
    return replace(
        zones,
        geometry=shapes,
        ids=zones.ids[first],
        read_column=lambda name: zones.column(name).iloc[first].reset_index(drop=True),
    )


def _assign(stock: Stock, zones: Layer, names: Texts, population: Floats, journal: Journal) -> tuple[Ints, Mask]:
    """The zone that each building overlaps most, and the zones that are only a total of others."""
    building, candidate, share = leading_shares(stock.layer, zones)
    if not len(building):
        raise InputError(no_overlap(stock.layer, zones, journal))
    zone = np.full(len(stock), -1)
    zone[building] = candidate
    contested = np.bincount(building)[building] > 1
    building, candidate, share = building[contested], candidate[contested], share[contested].round(6)
    # On a tie: a zone with a count, then the smaller, which says more. The best is written last.
    size = np.log(zones.area[candidate] + 1).round(2)
    order = np.lexsort((candidate, size, np.isnan(population)[candidate], -share))[::-1]
    zone[building[order]] = candidate[order]

    lost = (share > 0.5) & (candidate != zone[building]) & ~np.isnan(population)[candidate]
    pairs, taken = np.unique(candidate[lost].astype(np.int64) * len(zones) + zone[building[lost]], return_counts=True)
    loser, winner = np.divmod(pairs, len(zones))
    # A point on a border lies in both zones, though they do not overlap.
    shared = shapely.area(shapely.intersection(zones.geometry[loser], zones.geometry[winner]))
    real = shared > 1e-4 * np.minimum(zones.area[loser], zones.area[winner])
    loser, winner, taken = loser[real], winner[real], taken[real]

    lost_count = group_sum(taken, loser, len(zones))
    lost_share = ratio(lost_count, lost_count + np.bincount(zone + 1, minlength=len(zones) + 1)[1:])
    is_total = total_zones(zones, population, np.flatnonzero(lost_share > 0.9))
    if is_total.any():
        journal.warn(
            tr("Layer '{layer}': zones that are the total of those inside them were left out: {n:,} ({names}).").format(
                layer=zones.name, n=is_total.sum(), names=some(names[is_total])
            )
        )
    _report_overlaps(zones, names, loser[~is_total[loser]], winner[~is_total[loser]], lost_share, lost_count, journal)
    zone[np.append(is_total, False)[zone]] = -1
    return zone, is_total


def total_zones(zones: Layer, population: Floats, suspects: Ints) -> Mask:
    """Suspects whose count is the sum of the zones inside them, and a row without a shape that sums all zones."""
    is_total = np.zeros(len(zones), bool)
    if len(suspects):
        inside = sparse.csc_array(overlap_shares(zones, Layer.of("", zones.geometry[suspects])) > 0.95)
        for column in np.argsort(zones.area[suspects]):
            parent, parts = suspects[column], inside.indices[inside.indptr[column] : inside.indptr[column + 1]]
            total = np.nansum(population[parts[(parts != parent) & ~is_total[parts]]])
            is_total[parent] = abs(total - population[parent]) <= SAME_TOTAL * population[parent]
    shapeless = zones.area == 0
    everyone = np.nansum(population[~shapeless & ~is_total])
    return is_total | (shapeless & (population > 0) & (np.abs(population - everyone) <= SAME_TOTAL * everyone))


def _report_overlaps(
    zones: Layer, names: Texts, loser: Ints, winner: Ints, lost_share: Floats, lost_count: Floats, journal: Journal
) -> None:
    if not len(loser):
        return
    worst = np.argmax(lost_share[loser])
    if lost_share[loser[worst]] > 0.75:
        raise InputError(
            tr(
                "Layer '{layer}': zone {first} overlaps zone {second}, and {share:.0%} of its buildings lie in other "
                "zones too. Their people would count twice. Keep one level or year of zones."
            ).format(
                layer=zones.name, first=names[loser[worst]], second=names[winner[worst]], share=lost_share[loser[worst]]
            )
        )
    journal.warn(
        tr(
            "Layer '{layer}': zones overlap ({pairs}). Buildings in two zones went to the smaller: {n:,.0f}. "
            "People whom both zones count are counted twice."
        ).format(
            layer=zones.name,
            pairs=some([f"{names[a]} / {names[b]}" for a, b in zip(loser[:6], winner[:6], strict=True)]),
            n=lost_count[np.unique(loser)].sum(),
        )
    )


def _report_gaps(census: Census, has_buildings: Mask, stock: Stock, field: str, journal: Journal) -> None:
    layer, missing = census.zones.name, np.isnan(census.population)
    journal.info(
        tr("The census counts {people:,.0f} people. Zones with a count: {n:,}.").format(
            people=census.counted.sum(), n=(~missing & ~census.is_total).sum()
        )
    )
    if missing.any():
        journal.warn(
            tr(
                "Layer '{layer}', field '{field}': zones with a missing or suppressed count: {n:,} ({names}). Their "
                "buildings get NULL."
            ).format(layer=layer, field=field, n=missing.sum(), names=some(census.names[missing]))
        )
    empty = ~has_buildings & (census.counted > 0)
    if empty.any():
        journal.warn(
            tr(
                "Layer '{layer}': zones with people but no buildings: {n:,} ({names}). Their {people:,.0f} people "
                "are unplaced."
            ).format(layer=layer, n=empty.sum(), people=census.counted[empty].sum(), names=some(census.names[empty]))
        )
    outside = (census.zone_of_building < 0) & (stock.footprint > 0)
    if outside.any():
        journal.warn(
            tr("Buildings outside every zone get NULL: {n:,} (features {ids}).").format(
                n=outside.sum(), ids=some(stock.layer.ids[outside])
            )
            + (china_hint(journal) if outside.mean() > 0.02 else "")
        )
