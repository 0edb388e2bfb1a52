"""Reads an estimate and its reference counts, in whichever forms they were given."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.hours import HOUR_NAMES, HOURS, hour_fields
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer, Raster
from ....algorithms.core.numeric_fields import read_counts
from ....algorithms.core.translation import tr
from ....algorithms.evaluation.matching import Matching, match_layers, match_raster, match_rows
from ....algorithms.evaluation.settings import EdgeMatch, MatchSettings
from ....algorithms.evaluation.validation import unit_intervals
from ....algorithms.geometry.misalignment import no_overlap, within_extent
from ....ui.reports.areas import part_warning
from ...run import Run
from ..estimates.parameters import HOUR_FIELDS
from ..estimates.reading import estimate_field_name, read_estimate, read_hour_fields, read_intervals, read_zone_account
from . import parameters

ONE_FIELD = ""


@dataclass(frozen=True, eq=False)
class Comparison:
    reference: Layer
    matching: Matching
    # Both by hour name, or under ONE_FIELD.
    estimates: dict[str, Floats]
    references: dict[str, Floats]
    interval: tuple[Floats, Floats] | None
    groups: pd.Categorical | None


def read_comparison(run: Run, journal: Journal) -> Comparison:
    _check_choices(run)
    by_hour = run.flag(parameters.ALL_HOURS) or run.given(HOUR_FIELDS) or run.given(parameters.REFERENCE_HOUR_FIELDS)
    buildings = run.optional_layer(parameters.BUILDINGS)
    reference = run.layer(parameters.REFERENCE if run.given(parameters.REFERENCE) else parameters.BUILDINGS)
    references = _reference_counts(run, reference, by_hour, journal)
    group_field = run.field(parameters.GROUP_BY) or run.field(parameters.BUILDING_GROUP_BY)
    groups = reference.texts(group_field) if group_field else None
    settings = MatchSettings(
        EdgeMatch(run.choice(parameters.EDGE_MATCH)),
        run.number(parameters.POINT_DISTANCE),
        run.number(parameters.MIN_COVERAGE),
    )
    journal.advance(0.4)

    if buildings is None or run.given(parameters.RASTER):
        raster = run.raster(parameters.RASTER, around=reference)
        bands = {name: band for name, band in _bands(run, raster, by_hour, journal).items() if name in references}
        return Comparison(reference, match_raster(raster, reference, settings), bands, references, None, groups)

    fields = {ONE_FIELD: estimate_field_name(run)}
    if by_hour:
        fields = {HOUR_NAMES[hour]: name for hour, name in read_hour_fields(run, buildings, required=True).items()}
    estimates = {name: read_estimate(run, buildings, field) for name, field in fields.items() if name in references}
    if not estimates:
        raise InputError(tr("The estimate and the reference have no hour in common. Check their hour fields."))
    if reference is not buildings and (text := part_warning(buildings)):
        journal.warn(text)
    first = next(iter(estimates.values()))
    if reference is buildings:
        matching = match_rows(len(buildings))
    elif within_extent(reference, buildings) or not reference.area.any():
        matching = match_layers(
            buildings, first, reference, read_zone_account(run, buildings, first), settings, journal
        )
    else:
        raise InputError(no_overlap(buildings, reference, journal))
    own = None if by_hour else read_intervals(run, buildings, first)
    interval = unit_intervals(matching, first, own, buildings.xy) if own else None
    return Comparison(reference, matching, estimates, references, interval, groups)


def _check_choices(run: Run) -> None:
    buildings, raster, reference = map(run.given, (parameters.BUILDINGS, parameters.RASTER, parameters.REFERENCE))
    if not (buildings or raster) or (buildings and raster and reference):
        raise InputError(tr("Choose one estimate to validate: either the buildings or a raster."))
    if not (buildings or reference):
        raise InputError(tr("Choose a reference layer to compare the raster with."))
    if reference and (run.given(parameters.SURVEY_FIELD) or run.given(parameters.BUILDING_GROUP_BY)):
        raise InputError(tr("With a reference layer, choose the counts and the groups among that layer's fields."))


def _reference_counts(run: Run, reference: Layer, by_hour: bool, journal: Journal) -> dict[str, Floats]:
    if by_hour:
        chosen = run.fields(parameters.REFERENCE_HOUR_FIELDS)
        if not (chosen or run.given(parameters.REFERENCE)):
            raise InputError(tr("To compare every hour, choose a reference layer that has hour fields."))
        fields = hour_fields(reference.name, reference.fields, chosen)
        return {HOUR_NAMES[hour]: read_counts(reference, field, journal) for hour, field in fields.items()}
    field = run.field(parameters.REFERENCE_FIELD) or run.field(parameters.SURVEY_FIELD)
    if not field:
        raise InputError(
            tr("Choose the field of '{layer}' that holds the reference counts.").format(layer=reference.name)
        )
    return {ONE_FIELD: read_counts(reference, field, journal)}


def _bands(run: Run, raster: Raster, by_hour: bool, journal: Journal) -> dict[str, Floats]:
    count, band = len(raster.values), run.integer(parameters.BAND)
    if (by_hour and count != HOURS) or band > count:
        raise InputError(
            tr("Raster '{layer}' has {count} bands, and {needed} are needed. Choose another band or raster.").format(
                layer=raster.name, count=count, needed=HOURS if by_hour else band
            )
        )
    values = raster.values.reshape(count, -1) if by_hour else raster.values[band - 1].reshape(1, -1)
    if (negative := values < 0).any():
        journal.warn(tr("Raster '{layer}' has negative cells, which were read as nodata.").format(layer=raster.name))
        values = np.where(negative, np.nan, values)
    if run.flag(parameters.NODATA_IS_ZERO):
        values = np.nan_to_num(values)
    return dict(zip(HOUR_NAMES if by_hour else [ONE_FIELD], values, strict=True))
