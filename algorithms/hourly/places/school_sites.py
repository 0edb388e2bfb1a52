"""Which buildings are schools, of what level, and with how much floor area."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ...buildings.kinds import KINDS
from ...buildings.stock import Places, Stock
from ...buildings.uses.inference import link_areas, link_points
from ...core.arrays import Floats, Ints, Mask
from ...demography.age_groups import AGE_GROUPS
from ...geometry.neighbours import nearest
from ..study_area import StudyArea
from .kind_table import kind_column
from .premises import Premises

LEVELS = {row["school"]: group for group, row in enumerate(AGE_GROUPS) if row["school"]}
ANY_LEVEL = ("school", "education")
REACH = 100.0  # metres between a school's point and the building that is taken for it
CAMPUS_GAP = 70.0  # metres between the centres of one school's buildings


@dataclass(frozen=True, eq=False)
class SchoolSites:
    """One row for each building of each school."""

    school: Ints
    kind: Ints
    building: Ints
    area: Floats
    layer_name: str = ""  # of the user's schools
    lost: int = 0  # those of them that have no building in the study area

    def serving(self, level: str) -> Mask:
        names = [level] if level == "kindergarten" else [level, *ANY_LEVEL]
        return np.isin(self.kind, [KINDS.index(name) for name in names])


def own_sites(study: StudyArea, premises: Premises) -> SchoolSites:
    """The buildings, and the points of interest in them, whose kind is a school."""
    stock, usable = study.stock, _usable(study)[premises.building]
    named = np.isin(premises.kind, [KINDS.index(name) for name in ("school", *list(LEVELS)[1:])]) & usable
    # Plain "education" may as well be a university, so it serves only where nothing is known to be a school.
    kinds = ["school", *LEVELS] + ["education"] * (not named.any())
    rows = np.flatnonzero(np.isin(premises.kind, [KINDS.index(name) for name in kinds]) & usable)
    building, kind = premises.building[rows], premises.kind[rows]
    campus = _campuses(stock, stock.is_kind(*kinds) & _usable(study))[building]
    school = np.where(kind == stock.kind[building], campus, len(stock) + rows)
    return SchoolSites(school, kind, building, premises.area[rows])


def given_sites(study: StudyArea, schools: Places, published: bool) -> SchoolSites:
    """A school has the buildings on its grounds, or the one at its point."""
    stock, layer = study.stock, schools.layer
    kind = np.where(schools.kind == KINDS.index("unknown"), KINDS.index("school"), schools.kind)
    wanted = np.isin(kind, [KINDS.index(name) for name in (*LEVELS, *ANY_LEVEL)]) & np.isfinite(layer.xy[:, 0])
    usable = _usable(study)
    grounds = link_areas(stock.layer, usable, schools, wanted)
    school, building = grounds.place[grounds.weight > 0.5], grounds.building[grounds.weight > 0.5]
    left = wanted & (np.bincount(school, minlength=len(layer)) == 0)
    points = link_points(stock.layer, usable, stock.footprint, schools, left)
    school, building = np.append(school, points.place), np.append(building, points.building)
    # A point in the yard stands for a school building nearby if there is one, else for any building.
    for candidates in map(np.flatnonzero, (usable & stock.is_type("education"), usable)):
        left = np.flatnonzero(wanted & (np.bincount(school, minlength=len(layer)) == 0))
        if len(left) and len(candidates):
            distance, row = (values[:, 0] for values in nearest(layer.xy[left], stock.layer.xy[candidates]))
            near = distance <= REACH + np.sqrt(stock.footprint[candidates[row]]) / 2
            school, building = np.append(school, left[near]), np.append(building, candidates[row[near]])
    lost = int(wanted.sum()) - len(np.unique(school))
    # A school without a level takes that of its building.
    levelled = (kind[school] == KINDS.index("school")) & stock.is_kind(*LEVELS)[building]
    levelled &= np.bincount(school)[school] == 1
    kind[school[levelled]] = stock.kind[building[levelled]]
    # A point on one wing stands for the whole school.
    campus = _campuses(stock, usable & stock.is_kind(*LEVELS, "school"))
    whole = np.where(campus >= 0, len(stock) + campus, np.arange(len(stock)))
    pairs = pd.DataFrame({"school": school, "whole": whole[building]}).drop_duplicates()
    rows = np.flatnonzero(np.isin(whole, pairs.whole))
    pairs = pairs.merge(pd.DataFrame({"whole": whole[rows], "building": rows}))
    school, building = pairs.school.to_numpy(), pairs.building.to_numpy()
    area = stock.floor_area[building]
    if not published:
        area = area / np.bincount(building)[building]
        # In a block of flats or offices a school rents some rooms, and so does a kindergarten in any large building.
        whole_building = stock.is_type("unknown", "other")[building] & (kind[school] != KINDS.index("kindergarten"))
        whole_building |= stock.is_type("education")[building]
        rooms = np.minimum(kind_column("m2_per_poi")[kind[school]], stock.footprint[building])
        area = np.where(whole_building, area, np.minimum(area, rooms))
    return SchoolSites(school, kind[school], building, area, layer.name, lost)


def _usable(study: StudyArea) -> Mask:
    stock = study.stock
    return study.counted & (stock.floor_area > 0) & ~stock.is_type("ancillary") & np.isfinite(stock.layer.xy[:, 0])


def _campuses(stock: Stock, chosen: Mask) -> Ints:
    """Numbers the chosen buildings so that neighbours of one kind are one school; -1 for the rest."""
    rows, campus = np.flatnonzero(chosen), np.full(len(stock), -1)
    if len(rows):
        distance, found = nearest(stock.layer.xy[rows], stock.layer.xy[rows], 8)
        first, rank = np.nonzero((distance <= CAMPUS_GAP) & (stock.kind[rows[found]] == stock.kind[rows, None]))
        links = sparse.csr_matrix((np.ones(len(first)), (first, found[first, rank])), shape=(len(rows), len(rows)))
        campus[rows] = connected_components(links, directed=False)[1]
    return campus
