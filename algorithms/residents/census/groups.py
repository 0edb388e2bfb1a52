"""Carries counts of a group, such as people aged 75 and over, from areas to the residents of their buildings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ...core.arrays import Floats, Ints, Mask, Texts, group_sum, ratio
from ...core.errors import InputError
from ...core.journal import Journal, Table
from ...core.layer import Layer
from ...core.numeric_fields import read_counts, require_counts, some
from ...core.translation import tr
from ...demography.ages import band_in_name
from ...exposure.coverage import COMPLETE, ZoneAccount, covered_area
from ...geometry.misalignment import no_overlap
from ...geometry.overlay import check_polygons, largest, overlap_shares, share_inside
from .accounts import allocated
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


def zones_as_source(census: Census, residents: Floats) -> GroupSource:
    """The groups follow the census: a repeated row counts once, and a partly covered zone brings its share."""
    members = _membership(census.zone_of_building, len(census.names))
    hosted = members.T @ np.nan_to_num(residents)
    inside = np.where(hosted > 0, np.minimum(ratio(hosted, census.counted, 1.0), 1), 1)
    own = np.where(census.is_total, -1, np.arange(len(census.names)))
    return GroupSource(census.zones.name, census.names, own[census.zone_of_row], members, inside)


def areas_as_source(
    areas: Layer, base_field: str | None, buildings: Layer, census: Census, residents: Floats, journal: Journal
) -> GroupSource:
    """Areas with other boundaries. One that reaches beyond the study area brings only its share."""
    shares, people = overlap_shares(buildings, areas), np.nan_to_num(residents)
    check_polygons(areas)
    if not shares.nnz:
        raise InputError(no_overlap(areas, buildings, journal))
    members = _membership(largest(shares), len(areas))
    # A small cell may hold the larger part of no home. It takes the homes it touches, unless areas overlap there.
    alone = shares @ np.ones(len(areas)) < 1.01
    members = sparse.csr_array(members + shares.multiply(alone[:, None]).multiply((members.T @ people == 0)[None, :]))
    if (people[~alone] > 0).any() and buildings.area.any():
        journal.warn(
            tr("Polygons of layer '{layer}' overlap. Each building takes its groups from one of them.").format(
                layer=areas.name
            )
        )

    placed = ratio(allocated(census, residents), census.population, 1.0)
    zones = ZoneAccount(census.zones, placed, census.population * (1 - placed))
    inside = share_inside(areas, covered_area(buildings, residents, zones))
    cut = (inside < COMPLETE) & (members.T @ people > 0)
    inside = np.where(cut, inside, inside >= COMPLETE)
    if base_field:
        base = read_counts(areas, base_field, journal)
        by_people = cut & (base > 0)
        inside[by_people] = np.minimum(ratio(members.T @ people, base), 1)[by_people]
        cut &= ~by_people
    if cut.any():
        journal.warn(
            tr(
                "Polygons of '{layer}' that reach beyond the study area ({n:,}) bring their groups by share of "
                "area. Give that layer's total population field to share them by people instead."
            ).format(n=cut.sum(), layer=areas.name)
        )
    return GroupSource(areas.name, areas.ids.astype(str), np.arange(len(areas)), members, inside)


def read_group(layer: Layer, field: str, journal: Journal) -> Floats:
    counts, names = require_counts(layer, field, journal), {"layer": layer.name, "field": field}
    if np.nanmax(counts) <= 100 and SHARE_WORDS & set(re.findall("[a-z]+|%", field.lower())):
        raise InputError(
            tr(
                "Layer '{layer}', field '{field}' holds shares, by its name and values. Multiply them by the "
                "population in a new field. If they are counts, rename the field."
            ).format(**names)
        )
    if 0 < np.nanmax(counts) < 1:
        journal.warn(tr("Layer '{layer}', field '{field}' looks like shares, but is read as counts.").format(**names))
    return counts


def carry_groups(
    source: GroupSource, counts: Mapping[str, Floats], residents: Floats, care_homes: Mask, journal: Journal
) -> dict[str, Floats]:
    """Each area's count, shared by residents. NaN for a building whose area has no count."""
    people = np.nan_to_num(residents)
    hosted, areas = source.members.T @ people, len(source.names)
    groups, table = {}, []
    for label, by_row in counts.items():
        journal.check()
        stated = np.where(np.isnan(by_row), -1, source.area_of_row)
        total = ratio(group_sum(by_row, stated, areas), group_sum(np.ones(len(stated)), stated, areas), np.nan)
        wanted = np.nan_to_num(total) * source.inside
        known = (source.members @ np.isfinite(total) > 0) & np.isfinite(residents)
        in_care = people * care_homes * _is_old(label)
        groups[label] = np.where(known, _share_out(wanted, source.members, people, in_care), np.nan)
        if in_care.any():
            text = tr("Group '{group}' makes up a share of care homes' residents up to {n} times that of other homes.")
            journal.assume(text.format(group=label, n=CARE_HOME_FACTOR))
        placed, homeless = np.nansum(groups[label]), (wanted > 0) & (hosted == 0)
        table.append([label, np.nansum(total), placed, wanted[homeless].sum(), np.nansum(total) - wanted.sum()])
        journal.info(
            tr("Group '{group}': {placed:,.0f} of {total:,.0f} were placed in buildings.").format(
                group=label, placed=placed, total=np.nansum(total)
            )
        )
        if homeless.any():
            journal.warn(
                tr("Group '{group}': {n:,.0f} are unplaced, as their areas have no residents placed: {areas}.").format(
                    group=label, n=wanted[homeless].sum(), areas=some(source.names[homeless])
                )
            )
        if (missing := people[~known].sum()) > 0:
            journal.warn(
                tr("Group '{group}' has no count for buildings with {n:,.0f} residents. They get NULL, not 0.").format(
                    group=label, n=missing
                )
            )
        if (over := (wanted > hosted * (1 + 1e-6)) & ~homeless).any():
            journal.warn(
                tr(
                    "Group '{group}' has more members than there are residents in these areas ({n:,}): {areas}. "
                    "Its totals are kept. Check that it counts people, and in the census's year."
                ).format(group=label, n=over.sum(), areas=some(source.names[over]))
            )
        elif crowded := (groups[label] > people * (1 + 1e-6)).sum():
            journal.warn(
                tr("Group '{group}' has more members than there are residents in some buildings ({n:,}).").format(
                    group=label, n=crowded
                )
            )
    journal.assume(tr("Within each area, a group is shared among the buildings by their residents."))
    header = [tr("Group"), tr("Counted"), tr("Placed"), tr("In areas without residents"), tr("Outside the buildings")]
    journal.show(Table(tr("Groups from layer '{layer}'").format(layer=source.layer_name), header, table))
    return groups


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
