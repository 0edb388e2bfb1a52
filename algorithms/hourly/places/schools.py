"""Sends minors to the nearest school of their level in school hours (SWPP-HSTPE §2.2, Table 2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ...buildings.kinds import KINDS
from ...buildings.stock import Places, Stock
from ...buildings.uses.inference import link_areas, link_points
from ...buildings.uses.vocabulary import Vocabulary
from ...core.arrays import Floats, Ints, Mask, group_sum, of_group, ratio
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.journal import Journal
from ...core.translation import tr
from ...demography.age_groups import AGE_GROUPS, AGE_LABELS
from ...geometry.neighbours import nearest
from ..settings import DaySettings, DayType
from ..study_area import StudyArea
from .opening import open_shares
from .timetable import Timetable

LEVELS = {row["school"]: group for group, row in enumerate(AGE_GROUPS) if row["school"]}
ANY_LEVEL = ("school", "education")
REACH = 100.0  # metres between a school's point and the building that is taken for it
CAMPUS_GAP = 70.0  # metres between the centres of one school's buildings
M2_PER_PUPIL = 1.0  # less floor than this for each pupil means that schools are missing
WEAK_PERCEPTION_ENDS = 8


@dataclass(frozen=True, eq=False)
class Schooling:
    """One age group's schools."""

    school_of: Ints  # by building; -1 where nobody lives
    school: Ints  # these three have a row for each building of each school
    building: Ints
    attending: Floats  # (rows, 24): the share of the school's pupils who are in that building

    def at(self, pupils: Floats, hour: int) -> tuple[Floats, Floats]:
        """Those who have left each home, and those in each school building."""
        schools, share = self.school.max() + 1, self.attending[:, hour]
        away = pupils * of_group(group_sum(share, self.school, schools), self.school_of, 0.0)
        enrolled = group_sum(pupils, self.school_of, schools)
        return np.minimum(away, pupils), group_sum(enrolled[self.school] * share, self.building, len(pupils))


def school_hours(rows: Sequence[Sequence[str]], settings: DaySettings) -> dict[str, Floats]:
    """The share of each hour at school, by level: a workday's defaults (as published, Table 2) under the user's."""
    column = "published_hours" if settings.published else "usual_hours"
    texts = {level: "Mo-Fr " + AGE_GROUPS[group][column] for level, group in LEVELS.items()}
    hours = {}
    for name, text in [*texts.items(), *rows]:
        level = Vocabulary().kind_of(name, "school")
        days = text if settings.day_type == DayType.WORKDAY or text[:1].isalpha() else "Mo-Fr " + text
        shares = open_shares(days, settings.day_type)
        if level not in LEVELS or shares is None:
            raise InputError(
                tr(
                    "The school hours table has the row '{name}', '{text}'. Give one of {levels}, and hours "
                    "like 08:00-15:30."
                ).format(name=name, text=text, levels=", ".join(LEVELS))
            )
        hours[level] = shares * (np.arange(HOURS) >= WEAK_PERCEPTION_ENDS * settings.published)
    return hours


def find_schools(
    study: StudyArea,
    by_age: Floats,
    schools: Places | None,
    hours: dict[str, Floats],
    timetable: Timetable,
    journal: Journal,
) -> dict[int, Schooling]:
    """By age group. `by_age` is (7, buildings). Without a layer of schools, the buildings' own kinds serve."""
    stock, found, without = study.stock, {}, []
    levels = [level for level in LEVELS if hours[level].any()]
    kind, sites = _own_sites(study) if schools is None else _sites(study, schools, journal)
    built = np.diff(sites.indptr) > 0
    homes = np.flatnonzero(by_age.any(axis=0) & np.isfinite(stock.layer.xy[:, 0]))
    for level in levels:
        group = LEVELS[level]
        serving = [level] if level == "kindergarten" else [level, *ANY_LEVEL]
        rows = np.flatnonzero(built & np.isin(kind, [KINDS.index(name) for name in serving]))
        if not len(rows) or not len(homes):
            without.append(group)
            continue
        chosen = sites[rows]
        school_of, parts = np.full(len(stock), -1), chosen.tocoo()
        school_of[homes] = nearest(stock.layer.xy[homes], chosen @ np.nan_to_num(stock.layer.xy))[1][:, 0]
        is_open = np.minimum(*(timetable.stated(parts.col, k) for k in (stock.kind[parts.col], kind[rows[parts.row]])))
        found[group] = Schooling(school_of, parts.row, parts.col, parts.data[:, None] * hours[level] * is_open)
    _report(study, by_age, found, without, schools is None, journal)
    return found


def _own_sites(study: StudyArea) -> tuple[Ints, sparse.csr_array]:
    stock = study.stock
    # Plain "education" may as well be a university, so it serves only where nothing is known to be a school.
    named = stock.is_kind("school", *list(LEVELS)[1:]) & study.counted
    kinds = ["school", *LEVELS] + ["education"] * (not named.any())
    campus = _campuses(stock, stock.is_kind(*kinds) & _usable(study))
    rows = np.flatnonzero(campus >= 0)
    kind = np.zeros(campus.max() + 1, dtype=int)
    kind[campus[rows]] = stock.kind[rows]
    return kind, _by_floor_area(stock, campus[rows], rows, len(kind))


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


def _by_floor_area(stock: Stock, school: Ints, building: Ints, schools: int) -> sparse.csr_array:
    area = stock.floor_area[building]
    share = ratio(area, group_sum(area, school, schools)[school])
    return sparse.csr_array((share, (school, building)), shape=(schools, len(stock)))


def _sites(study: StudyArea, schools: Places, journal: Journal) -> tuple[Ints, sparse.csr_array]:
    """Each school's kind, and its pupils' shares by building: those on its grounds, or the one at its point."""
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
    if lost := wanted.sum() - len(np.unique(school)):
        journal.warn(
            tr("Schools in '{layer}' with no building in the study area, which take no pupils: {n:,}.").format(
                layer=layer.name, n=lost
            )
        )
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
    return kind, _by_floor_area(stock, pairs.school.to_numpy(), pairs.building.to_numpy(), len(layer))


def _report(
    study: StudyArea, by_age: Floats, found: dict[int, Schooling], without: list[int], own: bool, journal: Journal
) -> None:
    if without and by_age[without].any():
        journal.warn(
            tr(
                "No school was found for ages {ages}, so these {n:,.0f} children stay at home all day. "
                "Give a layer of schools with their levels."
            ).format(ages=", ".join(AGE_LABELS[group] for group in without), n=by_age[without].sum())
        )
    if not found:
        return
    journal.assume(
        tr("Minors attend the nearest building whose type is a school of their level, as no schools were given.")
        if own
        else tr("Minors attend the nearest school of their level. A school without a level takes ages 6 to 17.")
    )
    if len(open_hours := np.flatnonzero(sum(school.attending.sum(axis=0) for school in found.values()))):
        text = tr("By the school hours, the last pupils leave by {hour}:00.")
        journal.assume(text.format(hour=open_hours[-1] + 1))
    pupils = sum(s.at(by_age[group], int(s.attending.sum(axis=0).argmax()))[1] for group, s in found.items())
    if (crowded := np.asarray(pupils) * M2_PER_PUPIL > study.stock.floor_area).any():
        journal.warn(
            tr(
                "School buildings with under {area:g} m² for each pupil: {n:,}, with up to {most:,.0f} pupils. "
                "Schools are probably missing from the data."
            ).format(area=M2_PER_PUPIL, n=crowded.sum(), most=np.asarray(pupils)[crowded].max())
        )
