"""The night that the day starts from: a fresh estimate, or one that the buildings already hold."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ....algorithms.buildings.scenario.planned import Plan
from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ....algorithms.demography.group_names import record_groups, recorded_groups
from ....algorithms.hourly.people.given import present_under
from ....algorithms.hourly.study_area import StudyArea
from ....algorithms.residents.census.census import Census
from ....algorithms.residents.night import Night
from ...io.writing.output import Column
from ...run import Run
from ..activity.parameters import ACTIVITY
from ..buildings.writing import stock_columns
from ..census.reading import census_of_extract, read_outline
from ..census.writing import zone_column
from ..groups.writing import group_columns
from ..night.writing import night_columns
from ..places.parameters import BEDS_FIELD
from ..places.reading import read_present
from ..places.writing import presence_column
from ..scenario.reading import read_plan, saved_night_under, status_columns
from .parameters import OUTLINE, RESIDENTS_FIELD


@dataclass(frozen=True, eq=False)
class Sleeping:
    """Rows are those of the plan."""

    plan: Plan
    study: StudyArea
    residents: Floats
    present: Floats
    groups: Mapping[str, Floats]
    columns: list[Column]


def fresh_night(
    run: Run, plan: Plan, existing: Stock, night: Night, census: Census, groups: Mapping[str, Floats], journal: Journal
) -> Sleeping:
    """From what `night_under` gives."""
    stock, residents = night.stock, night.residents
    present = present_under(plan, residents, read_present(run, stock, residents, journal))
    columns = [*stock_columns(stock), zone_column(census), *night_columns(night), presence_column(present)]
    columns += [*group_columns(groups, journal), *status_columns(plan, existing)]
    return Sleeping(plan, StudyArea.of_census(stock, census, residents), residents, present, groups, columns)


def earlier_night(run: Run, existing: Stock, journal: Journal) -> Sleeping:
    buildings, stock, residents = existing.layer, existing, _residents(existing, run.field(RESIDENTS_FIELD), journal)
    names = recorded_groups(buildings)
    record_groups(names, journal)
    groups = {name.field: buildings.numbers(name.field) for name in names}
    # The night's step may have had a beds field that this one was not given.
    has_present = "present" in buildings.facts.get("fields", "").split() and "present" in buildings.fields
    keeps_guests = has_present and run.field(RESIDENTS_FIELD) == "residents" and not run.given(BEDS_FIELD)
    guests = buildings.numbers("present") - residents if keeps_guests else np.empty(0)

    shapes, outline = run.optional_layer(OUTLINE), read_outline(run, buildings)
    plan, columns = read_plan(run, existing, journal), []
    if not plan.is_empty:
        result, zones = saved_night_under(plan, existing, residents, groups, shapes, journal)
        stock, residents, groups = result.stock, result.night.residents, result.groups
        columns = [*stock_columns(stock), *night_columns(result.night), *group_columns(groups, journal)]
        columns += [Column("zone_id", tr("Zone"), zones)] * ("zone_id" in buildings.fields) + status_columns(
            plan, existing
        )
    present = residents.copy() if len(guests) == len(stock) else read_present(run, stock, residents, journal)
    present[: len(guests)] = residents[: len(guests)] + guests
    present = present_under(plan, residents, present)
    census = census_of_extract(shapes, existing, outline) if run.given(ACTIVITY) else None
    study = StudyArea(stock, np.isfinite(residents), shapes, outline, census)
    return Sleeping(plan, study, residents, present, groups, [*columns, presence_column(present)])


def _residents(stock: Stock, field: str, journal: Journal) -> Floats:
    buildings, residents = stock.layer, read_counts(stock.layer, field, journal)
    if not (residents > 0).any():
        text = tr("Layer '{layer}', field '{field}' holds no residents. Choose the field with the night estimate.")
        raise InputError(text.format(layer=buildings.name, field=field))
    # Many estimates cover the homes only. One that has a 0 anywhere, like Inhabit's, means its NULLs.
    no_home = np.isnan(residents) & (stock.residential_area == 0) & ~stock.is_type("unknown")
    if no_home.any() and not (residents == 0).any():
        text = tr("Buildings that are not homes and have no value in '{field}' have no residents (buildings: {n:,}).")
        journal.assume(text.format(field=field, n=no_home.sum()))
        residents = np.where(no_home, 0, residents)
    if missing := np.isnan(residents).sum():
        text = tr("{n:,} buildings have no value in '{field}'. The homes among them are NULL at every hour.")
        journal.warn(text.format(n=missing, field=field))
    return residents
