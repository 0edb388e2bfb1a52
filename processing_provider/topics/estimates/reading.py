"""Reads an earlier result: its hours, its intervals and the zones that it covers."""

import numpy as np

from ....algorithms.buildings.scenario.planned import PLANNED, STATUS
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.hours import HOUR_NAMES, HOURS, hour_fields, hours_text
from ....algorithms.core.layer import Layer
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ....algorithms.exposure.coverage import ZoneAccount, account_for_zones, features_left_out
from ....algorithms.exposure.interval import BuildingIntervals, in_whole_zones
from ....algorithms.geometry.misalignment import no_overlap, within_extent
from ...parameter import Definition
from ...run import Run
from .parameters import FIELD, HOUR_FIELDS, INTERVAL_FIELDS, POPULATION_FIELD, ZONES

RESIDENTS = "residents"
# What a result says about itself, and hands on to whatever is made from it.
INHERITED_FACTS = ("method", "day_type", "signal", "scenario")
TIME_SERIES_FIELDS = {"hour", "start", "people"}


def read_estimate(run: Run, buildings: Layer, field: str) -> Floats:
    if set(buildings.fields) >= TIME_SERIES_FIELDS and buildings.column("hour").nunique() > 1:
        raise InputError(
            tr(
                "Layer '{layer}' is a time series, which would count each building once for every hour. Choose the "
                "layer with the fields h00 to h23."
            ).format(layer=buildings.name)
        )
    values = read_counts(buildings, field, run.journal)
    if not (np.isfinite(values) & np.isfinite(buildings.bounds[:, 0])).any():
        raise InputError(
            tr("Layer '{layer}' has no shape with a count in field '{field}'. Choose another field.").format(
                layer=buildings.name, field=field
            )
        )
    return values


def estimate_field_name(run: Run) -> str:
    return run.field(FIELD) or RESIDENTS


def read_hour_fields(run: Run, buildings: Layer, *, required: bool) -> dict[int, str]:
    """Hour to field name."""
    chosen = run.fields(HOUR_FIELDS)
    ours = {hour: name for hour, name in enumerate(HOUR_NAMES) if name in buildings.fields}
    if chosen:
        return hour_fields(buildings.name, buildings.fields, chosen)
    if required and not ours:
        raise InputError(
            tr(
                "Layer '{layer}' has no fields h00 to h23. Estimate the hourly population first, or choose the hour "
                "fields."
            ).format(layer=buildings.name)
        )
    return ours


def read_whole_day(run: Run, buildings: Layer) -> list[str]:
    fields = read_hour_fields(run, buildings, required=True)
    if missing := [hour for hour in range(HOURS) if hour not in fields]:
        raise InputError(
            tr("Layer '{layer}' has no field for {hours}. All 24 hours are needed.").format(
                layer=buildings.name, hours=hours_text(missing)
            )
        )
    return [fields[hour] for hour in range(HOURS)]


def read_intervals(run: Run, buildings: Layer, estimate: Floats) -> BuildingIntervals | None:
    low, high, zone = (_optional_field(run, buildings, parameter) for parameter in INTERVAL_FIELDS)
    # Our interval belongs to the residents. It says nothing about an hour or a group.
    if not (low and high) or (low == "res_low" and estimate_field_name(run) != RESIDENTS):
        return None
    codes = np.full(len(buildings), -1)
    if zone:
        names = buildings.texts(zone)
        codes = np.where(names == "", -1, names.codes).astype(np.int64)
    if features_left_out(buildings) != 0:
        codes = in_whole_zones(estimate, codes)
    if STATUS in buildings.fields:  # no census holds a planned building in check
        codes[np.asarray(buildings.texts(STATUS) == PLANNED)] = -1
    return BuildingIntervals(buildings.numbers(low), buildings.numbers(high), codes)


def read_zone_account(run: Run, buildings: Layer, residents: Floats) -> ZoneAccount | None:
    zones = run.optional_layer(ZONES)
    if zones is None:
        return None
    if not within_extent(buildings, zones):
        raise InputError(no_overlap(buildings, zones, run.journal))
    if estimate_field_name(run) != RESIDENTS and RESIDENTS in buildings.fields:
        residents = buildings.numbers(RESIDENTS)
    return account_for_zones(zones, run.field(POPULATION_FIELD), buildings, residents)


def inherit_facts(run: Run, buildings: Layer) -> None:
    run.journal.facts.update({key: buildings.facts[key] for key in INHERITED_FACTS if key in buildings.facts})


def _optional_field(run: Run, buildings: Layer, parameter: Definition) -> str:
    field = run.field(parameter)
    return "" if field == parameter.defaultValue() and field not in buildings.fields else field
