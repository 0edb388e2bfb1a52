"""Carries counts of a group, such as people aged 75 and over, from areas to the residents of their buildings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ...buildings.stock import Stock
from ...core.arrays import Floats, Ints, Mask, Texts, group_sum, ratio
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import read_counts, require_counts
from ...core.translation import tr
from ...demography.ages import band_in_name
from ...geometry.coverage import COMPLETE, built_area, counted_land
from ...geometry.misalignment import no_overlap
from ...geometry.overlay import check_polygons, largest, overlap_shares, share_inside
from .census import Census

# An assumption: the old are about a tenth of a town, and most of a care home.
CARE_HOME_FACTOR = 8
SHARE_WORDS = {"%", "pct", "perc", "percent", "percentage", "share", "proportion"}


@dataclass(frozen=True, eq=False)
class GroupSource:
    """Areas with group counts, and how their people relate to the buildings."""

    layer_name: str
    names: Texts  # of the areas, for messages
    area_of_row: Ints  # for each row of the layer; -1 for one that is left out
    members: sparse.csr_array  # (buildings, areas): how much of each building belongs to each area
    inside: Floats  # per area, the share of its people who live in these buildings
    overlap: bool = False  # whether some homes lie in several areas
    cut_by_ground: int = 0  # areas that reach beyond the buildings and bring a share by their ground


@dataclass(frozen=True, eq=False)
class GroupFields:
    layer: Layer
    fields: Sequence[str]
    base_field: str = ""  # the total population, for areas that are not the zones


@dataclass(frozen=True, eq=False)
class Group:
    label: str
    members: Floats  # by building; NaN where its area has no count
    source: GroupSource
    counted: float
    wanted: Floats  # by area: the part of its count that belongs in these buildings
    favours_care_homes: bool


def carry_groups(
    stock: Stock,
    census: Census,
    residents: Floats,
    on_zones: GroupFields | None,
    on_areas: GroupFields | None,
    sum_name: str,
    journal: Journal,
) -> list[Group]:
    """A group for each field of the zones and of other areas; with `sum_name`, one group that adds the fields up."""
    if sum_name and on_zones and on_areas:
        raise InputError(tr("Only the fields of one layer can be added up as a group. Choose one layer's fields."))
    sources = [(on_zones, _zones_as_source(census, residents))] if on_zones else []
    if on_areas:
        sources.append((on_areas, _areas_as_source(on_areas, stock.layer, census, residents, journal)))
    groups, care_homes = [], stock.is_kind("care_home")
    for chosen, source in sources:
        hosted = source.members.T @ np.nan_to_num(residents)
        counts = {field: _read_group(chosen.layer, field, hosted, journal) for field in chosen.fields}
        for label, by_row in ({sum_name: np.sum(list(counts.values()), axis=0)} if sum_name else counts).items():
            journal.check()
            groups.append(_carry(source, label, by_row, residents, care_homes))
    return groups


def _zones_as_source(census: Census, residents: Floats) -> GroupSource:
    """The groups follow the census: a repeated row counts once, and a partly covered zone brings its share."""
    people, lodgers, zones = np.nan_to_num(residents), census.lodgers, len(census.names)
    taken_in = group_sum(lodgers.people, lodgers.building, len(people))
    share = ratio(lodgers.people, np.maximum(people, taken_in)[lodgers.building])
    lodged = sparse.csr_array((share, (lodgers.building, lodgers.zone)), shape=(len(people), zones))
    own = _membership(census.zone_of_building, zones).multiply(1 - (lodged @ np.ones(zones))[:, None])
    members = sparse.csr_array(own + lodged)
    hosted = members.T @ people
    inside = np.where(hosted > 0, np.minimum(ratio(hosted, census.counted, 1.0), 1), 1)
    area = np.where(census.is_total, -1, np.arange(zones))
    return GroupSource(census.zones.name, census.names, area[census.zone_of_row], members, inside)


def _areas_as_source(
    chosen: GroupFields, buildings: Layer, census: Census, residents: Floats, journal: Journal
) -> GroupSource:
    """Areas with other boundaries. One that reaches beyond the study area brings only its share."""
    areas, base_field = chosen.layer, chosen.base_field
    shares, people = overlap_shares(buildings, areas), np.nan_to_num(residents)
    check_polygons(areas)
    if not shares.nnz:
        raise InputError(no_overlap(areas, buildings, journal))
    members = _membership(largest(shares), len(areas))
    # A small cell may hold the larger part of no home. It takes the homes it touches, unless areas overlap there.
    alone = shares @ np.ones(len(areas)) < 1.01
    members = sparse.csr_array(members + shares.multiply(alone[:, None]).multiply((members.T @ people == 0)[None, :]))
    overlap = bool((people[~alone] > 0).any() and buildings.area.any())

    placed = ratio(census.allocated(residents), census.population, 1.0)
    land = census.outline.shapes if census.outline else built_area(buildings.bounds[np.isfinite(residents)])
    inside = share_inside(areas, counted_land(census.zones.geometry, placed, land))
    cut = (inside < COMPLETE) & (members.T @ people > 0)
    inside = np.where(cut, inside, inside >= COMPLETE)
    if base_field:
        base = read_counts(areas, base_field, journal)
        by_people = cut & (base > 0)
        inside[by_people] = np.minimum(ratio(members.T @ people, base), 1)[by_people]
        cut &= ~by_people
    return GroupSource(
        areas.name, areas.ids.astype(str), np.arange(len(areas)), members, inside, overlap, int(cut.sum())
    )


def _read_group(layer: Layer, field: str, hosted: Floats, journal: Journal) -> Floats:
    """`hosted` are the residents of each area."""
    counts = require_counts(layer, field, journal)
    by_name = np.nanmax(counts) <= 100 and SHARE_WORDS & set(re.findall("[a-z]+|%", field.lower()))
    # Only the cells of a modelled grid are so small that a true count is a fraction of one person everywhere.
    by_size = np.nanmax(counts) <= 1 and (counts % 1 > 0).any() and hosted.max() > 10
    if by_name or by_size:
        raise InputError(
            tr(
                "Layer '{layer}', field '{field}' holds shares, by its name or values. Multiply them by the "
                "population in a new field. If they are counts with a misleading name, rename the field."
            ).format(layer=layer.name, field=field)
        )
    return counts


def _carry(source: GroupSource, label: str, by_row: Floats, residents: Floats, care_homes: Mask) -> Group:
    """Each area's count, shared by residents. NaN for a building whose area has no count."""
    people, areas = np.nan_to_num(residents), len(source.names)
    stated = np.where(np.isnan(by_row), -1, source.area_of_row)
    total = ratio(group_sum(by_row, stated, areas), group_sum(np.ones(len(stated)), stated, areas), np.nan)
    wanted = np.nan_to_num(total) * source.inside
    known = (source.members @ np.isfinite(total) > 0) & np.isfinite(residents)
    in_care = people * care_homes * _is_old(label)
    members = np.where(known, _share_out(wanted, source.members, people, in_care), np.nan)
    return Group(label, members, source, float(np.nansum(total)), wanted, bool(in_care.any()))


def _is_old(label: str) -> bool:
    band = band_in_name(label)
    return band is not None and band[0] >= 60 and band[1] >= 75


def _share_out(wanted: Floats, members: sparse.csr_array, people: Floats, in_care: Floats) -> Floats:
    """The factor on care homes stops where they would hold more of the group than they have residents."""
    hosted = members.T @ people
    extra = np.clip(ratio(hosted, wanted), 1, CARE_HOME_FACTOR) - 1
    rate = ratio(wanted, hosted + extra * (members.T @ in_care))
    return people * (members @ rate) + in_care * (members @ (rate * extra))


def _membership(area_of_building: Ints, areas: int) -> sparse.csr_array:
    rows = np.flatnonzero(area_of_building >= 0)
    return sparse.csr_array((np.ones(len(rows)), (rows, area_of_building[rows])), shape=(len(area_of_building), areas))
