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
from ...core.numeric_fields import require_counts
from ...core.shape_store import ShapeStore
from ...core.translation import tr
from ...geometry.coverage import Outline
from ...geometry.misalignment import no_overlap
from ...geometry.overlay import dissolve_by, overlap_shares
from .census import Census, Overlaps
from .coverage import measure_cover
from .empty_cells import lodge_empty_cells
from .zone_rows import zone_rows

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
    if not zones.area.any():
        raise InputError(
            tr(
                "Layer '{layer}' has no polygons. The tool inhabit:census makes census zones from a table and its "
                "boundaries, from points or from a raster."
            ).format(layer=zones.name)
        )
    counts = require_counts(zones, population_field, journal)
    rows = zone_rows(zones, counts, population_field, id_field)
    first = np.unique(rows.zone, return_index=True)[1]
    distinct = _distinct(zones, rows.zone, first)
    names = _names(zones, id_field)[first]
    population = pd.Series(counts).groupby(rows.zone).first().to_numpy()

    journal.advance(0.1)
    zone, is_total, overlaps = _assign(stock, distinct, names, population, journal)
    journal.advance(0.8)
    placeable = np.nan_to_num(population) * (group_sum(stock.footprint, zone, len(first)) > 0)
    census = Census(distinct, names, population, placeable, zone, rows, is_total, overlaps, outline)
    census = lodge_empty_cells(census, stock)
    cover, lodgers = measure_cover(census, stock, place_all), census.lodgers
    lodgers = replace(lodgers, people=lodgers.people * cover.share[census.zone_of_building[lodgers.building]])
    return replace(census, placeable=census.placeable * cover.share, lodgers=lodgers, cover=cover)


def _names(zones: Layer, field: str) -> Texts:
    """A zone without a name goes by its feature id."""
    ids = zones.ids.astype(str).astype(object)
    names = np.asarray(zones.texts(field), dtype=object) if field else ids
    return np.where(names == "", ids, names)


def _distinct(zones: Layer, zone_of_row: Ints, first: Ints) -> Layer:
    if len(first) == len(zones):
        return zones
    return replace(
        zones,
        shapes=ShapeStore.of(dissolve_by(zones.geometry, zone_of_row)),
        ids=zones.ids[first],
        read_column=lambda name: zones.column(name).iloc[first].reset_index(drop=True),
    )


def _assign(
    stock: Stock, zones: Layer, names: Texts, population: Floats, journal: Journal
) -> tuple[Ints, Mask, Overlaps]:
    """The zone that each building overlaps most, and the zones that are only a total of others."""
    pairs = overlap_shares(stock.layer, zones).tocoo()
    building, candidate, share = pairs.row, pairs.col, pairs.data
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
    rivals, taken = np.unique(candidate[lost].astype(np.int64) * len(zones) + zone[building[lost]], return_counts=True)
    loser, winner = np.divmod(rivals, len(zones))
    # A point on a border lies in both zones, though they do not overlap.
    shared = shapely.area(shapely.intersection(zones.shapes[loser], zones.shapes[winner]))
    real = shared > 1e-4 * np.minimum(zones.area[loser], zones.area[winner])
    loser, winner, taken = loser[real], winner[real], taken[real]

    lost_count = group_sum(taken, loser, len(zones))
    lost_share = ratio(lost_count, lost_count + np.bincount(zone + 1, minlength=len(zones) + 1)[1:])
    is_total = total_zones(zones, population, np.flatnonzero(lost_share > 0.9))
    loser, winner = loser[~is_total[loser]], winner[~is_total[loser]]
    _refuse_double_counts(zones, names, loser, winner, lost_share)
    zone[np.append(is_total, False)[zone]] = -1
    return zone, is_total, Overlaps(loser, winner, int(lost_count[np.unique(loser)].sum()))


def total_zones(zones: Layer, population: Floats, suspects: Ints) -> Mask:
    """Suspects whose count is the sum of the zones inside them, and a row without a shape that sums all zones."""
    is_total = np.zeros(len(zones), bool)
    if len(suspects):
        inside = sparse.csc_array(overlap_shares(zones, zones.take(suspects)) > 0.95)
        for column in np.argsort(zones.area[suspects]):
            parent, parts = suspects[column], inside.indices[inside.indptr[column] : inside.indptr[column + 1]]
            total = np.nansum(population[parts[(parts != parent) & ~is_total[parts]]])
            is_total[parent] = abs(total - population[parent]) <= SAME_TOTAL * population[parent]
    shapeless = zones.area == 0
    everyone = np.nansum(population[~shapeless & ~is_total])
    return is_total | (shapeless & (population > 0) & (np.abs(population - everyone) <= SAME_TOTAL * everyone))


def _refuse_double_counts(zones: Layer, names: Texts, loser: Ints, winner: Ints, lost_share: Floats) -> None:
    if len(loser) and lost_share[loser[worst := np.argmax(lost_share[loser])]] > 0.75:
        raise InputError(
            tr(
                "Layer '{layer}': zone {first} overlaps zone {second}, and {share:.0%} of its buildings lie in other "
                "zones too. Their people would count twice. Keep one level or year of zones."
            ).format(
                layer=zones.name, first=names[loser[worst]], second=names[winner[worst]], share=lost_share[loser[worst]]
            )
        )
