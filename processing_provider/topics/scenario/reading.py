"""The plan that a run's parameters describe, and the night under it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

import numpy as np
import pandas as pd

from ....algorithms.buildings.scenario.planned import STATUS, Plan, make_plan
from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.geometry.overlay import host
from ....algorithms.residents.census.census import Census, NightEstimate
from ....algorithms.residents.night import Night
from ....algorithms.residents.scenario import ScenarioNight, apply_plan, zones_by_neighbour
from ....ui.reports.scenario import report_plan, report_scenario, scenario_text
from ...io.writing.output import Column
from ...run import Run
from .parameters import KNOWN, PLANNED


def read_plan(run: Run, stock: Stock, journal: Journal) -> Plan:
    """Call it before the night, which takes time, and give that `plan.survey(...)`."""
    plan = make_plan(stock, run.optional_layer(PLANNED), run.optional_layer(KNOWN), journal)
    report_plan(plan, journal)
    if text := scenario_text(plan):
        journal.facts["scenario"] = text
    return plan


def night_under(
    plan: Plan, night: Night, census: Census, groups: Mapping[str, Floats], journal: Journal
) -> tuple[Night, Census, Mapping[str, Floats]]:
    """With a row for each of the plan's. The census must be accounted for with the night from before."""
    if plan.is_empty:
        return night, census, groups
    result = apply_plan(plan, night.stock, night, census.zone_of_building, groups, host(plan.added, census.zones))
    report_scenario(plan, result, journal)
    return (
        replace(cast(Night, result.night), stock=result.stock),
        replace(census, zone_of_building=result.zone),
        result.groups,
    )


def saved_night_under(
    plan: Plan, stock: Stock, residents: Floats, groups: Mapping[str, Floats], zones: Layer | None, journal: Journal
) -> tuple[ScenarioNight, pd.Categorical]:
    """For a night that was read from a layer's fields, with each row's zone. Without that field, all are one zone."""
    layer = stock.layer
    low, high, whole = (
        layer.numbers(name) if name in layer.fields else None for name in ("res_low", "res_high", "res_int")
    )
    names = layer.texts("zone_id") if "zone_id" in layer.fields else pd.Categorical(np.full(len(stock), "all"))
    zone = np.where(np.asarray(names == ""), -1, names.codes)
    night = NightEstimate(residents, np.empty(0), low, high, whole)
    result = apply_plan(plan, stock, night, zone, groups, zones_by_neighbour(plan.added, stock, zone, zones))
    report_scenario(plan, result, journal)
    return result, pd.Categorical.from_codes(result.zone, names.categories)


def status_columns(plan: Plan, existing: Stock) -> list[Column]:
    if len(plan) == len(existing):
        return []
    return [Column(STATUS, tr("Planned, replaced or open ground"), plan.statuses)]
