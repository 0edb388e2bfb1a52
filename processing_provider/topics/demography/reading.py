"""The residents' ages, and the counted groups that have ages."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from qgis.core import QgsApplication, QgsCoordinateReferenceSystem

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.demography.aged_groups import AgedGroup, aged_groups, with_room_for
from ....algorithms.demography.ages import AgeCounts, ages_on_zones, chosen_ages, residents_by_age, table_shares
from ....algorithms.demography.countries import country_at, country_named
from ....algorithms.demography.group_names import groups_in
from ....algorithms.hourly.study_area import StudyArea
from ....ui.reports.day.demography import report_aged_groups, report_ages
from ...run import Run
from ..census.parameters import POPULATION_FIELD, ZONES
from .parameters import AGE_AREA_FIELDS, AGE_AREAS, AGE_FIELDS, AGE_SHARES, COUNTRY, GROUP_AGES


def read_ages(
    run: Run, study: StudyArea, residents: Floats, groups: Mapping[str, Floats], published: bool, journal: Journal
) -> tuple[Floats, dict[str, AgedGroup]]:
    """Residents by age group (7, buildings), and the groups to follow through the day, by their night field."""
    names = [name for name in groups_in(journal.facts) if name.field in groups]
    aged = aged_groups(groups, names, run.matrix(GROUP_AGES))
    report_aged_groups(names, aged, journal)
    # The paper's ages, or the user's own table, are not set aside for columns that nobody chose.
    local = _local_counts(run, study.stock, residents, search=not published and not run.matrix(AGE_SHARES))
    shares, source = _default_shares(run, study.stock, residents, published)
    ages = residents_by_age(study.stock, residents, shares, local, published, journal)
    report_ages(ages, local, shares, source, journal)
    journal.facts["ages"] = "assumed" if local is None else "counted"
    return with_room_for(list(aged.values()), ages.by_age), aged


def has_local_ages(run: Run) -> bool:
    """Once `read_ages` has run."""
    return run.journal.facts.get("ages") == "counted"


def _local_counts(run: Run, stock: Stock, residents: Floats, search: bool) -> AgeCounts | None:
    if run.given(AGE_AREAS) or run.given(AGE_AREA_FIELDS):
        return chosen_ages(run.layer(AGE_AREAS), run.fields(AGE_AREA_FIELDS))
    if run.given(AGE_FIELDS):
        return chosen_ages(run.layer(ZONES), run.fields(AGE_FIELDS))
    if not (search and run.given(ZONES)):
        return None
    field = run.field(POPULATION_FIELD) if run.has(POPULATION_FIELD) else ""
    return ages_on_zones(run.layer(ZONES), field, stock.layer, residents)


def _default_shares(run: Run, stock: Stock, residents: Floats, published: bool) -> tuple[Floats, str]:
    rows, name = run.matrix(AGE_SHARES), run.text(COUNTRY).strip()
    if rows or (published and not name):
        return table_shares(rows), tr("the table of age shares") if rows else tr("the paper's figures for Wuhan")
    if name:
        country = country_named(name)
    else:
        # The homes of evenly spaced residents, so that a town on a border goes with most of its people.
        people = np.cumsum(residents * np.isfinite(stock.layer.xy[:, 0]))
        xy = stock.layer.xy[np.searchsorted(people, np.linspace(0.01, 0.99, 25) * people[-1])]
        lon_lat = run.space.convert(xy, run.space.crs, QgsCoordinateReferenceSystem("EPSG:4326"))
        world_map = Path(QgsApplication.pkgDataPath(), "resources", "data", "world_map.gpkg")
        country = country_at(lon_lat[np.isfinite(lon_lat[:, 0])], world_map)
    return country.shares, tr("the United Nations' figures for {country} (COUNTRY)").format(country=country.name)
