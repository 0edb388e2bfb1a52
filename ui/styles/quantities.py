"""Styles for numbers: people, activity and errors."""

from collections.abc import Mapping, Sequence

import numpy as np
from qgis.core import (
    Qgis,
    QgsExpression,
    QgsFeatureRequest,
    QgsGraduatedSymbolRenderer,
    QgsRendererRange,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...algorithms.buildings.scenario.planned import OPEN_GROUND, STATUS
from ...algorithms.core.arrays import Floats
from ...algorithms.core.translation import tr
from .. import palette
from ..clock import NOMINAL_DAY, SHOWN_HOUR
from .classes import Band, building_bands, change_bands, count_bands, signed_bands
from .extrusion import extrude
from .symbols import Style, hollow, ramp, solid
from .tips import literal, rounded, set_tip

BUILDING_TIPS = ("residents", "res_low", "res_high", "btype", "floors_est", "zone_id")
quoted = QgsExpression.quotedColumnRef


def counts(field: str, values: Floats, metres_per_floor: float = 3.0) -> Style:
    """People per building. NaN means no estimate."""
    paint = _people(quoted(field), values, metres_per_floor)

    def apply(layer: QgsVectorLayer) -> None:
        paint(layer)
        set_tip(layer, [field, *BUILDING_TIPS])

    return apply


def hourly(fields: Sequence[str], values: Floats, metres_per_floor: float = 3.0) -> Style:
    """24 fields under one legend, following the panel's slider or the Temporal Controller."""
    paint = _people(_at_shown_hour(fields), values, metres_per_floor)

    def apply(layer: QgsVectorLayer) -> None:
        paint(layer)
        _follow_clock(layer, fields, tr("People at {time}"))

    return apply


def activity_grid(fields: Sequence[str], values: Floats) -> Style:
    bands = count_bands(values, palette.ACTIVITY)

    def apply(layer: QgsVectorLayer) -> None:
        _graduate(layer, _at_shown_hour(fields), bands, palette.ACTIVITY)
        layer.setOpacity(0.7)
        _follow_clock(layer, fields, tr("Activity at {time}"))

    return apply


def time_series(field: str, values: Floats, start_field: str) -> Style:
    """One row per building and hour, each lasting an hour from its date-time in `start_field`."""
    paint = counts(field, values)

    def apply(layer: QgsVectorLayer) -> None:
        paint(layer)
        timing = layer.temporalProperties()
        timing.setMode(Qgis.VectorTemporalMode.FeatureDateTimeInstantFromField)
        timing.setStartField(start_field)
        timing.setDurationUnits(Qgis.TemporalUnit.Hours)
        timing.setFixedDuration(1)
        timing.setIsActive(True)

    return apply


def residuals(field: str, values: Floats, tip_fields: Sequence[str] = ()) -> Style:
    """Estimate minus reference."""
    bands = signed_bands(values)

    def apply(layer: QgsVectorLayer) -> None:
        _graduate(layer, quoted(field), bands, palette.DIVERGING)
        set_tip(layer, [field, *tip_fields])

    return apply


def changes(columns: Mapping[str, Floats]) -> Style:
    """After minus before: one field, or 24 that follow the clock."""
    fields = list(columns)
    bands = change_bands(
        max(np.max(np.abs(values), initial=0, where=np.isfinite(values)) for values in columns.values())
    )

    def apply(layer: QgsVectorLayer) -> None:
        tips = ("d_res", "res_before", "res_after", "change")
        _graduate(layer, _at_shown_hour(fields) if len(fields) > 1 else quoted(fields[0]), bands, palette.DIVERGING)
        set_tip(layer, tips)
        if len(fields) > 1:
            _follow_clock(layer, fields, tr("Change at {time}"), tips)

    return apply


def _people(value: str, values: Floats, metres_per_floor: float) -> Style:
    bands = building_bands()
    if np.isnan(np.sum(values)):
        # A graduated renderer does not draw NULL at all.
        value = f"coalesce({value}, -1)"
        bands.append(Band(-1.5, -1, palette.NO_ESTIMATE, tr("No estimate")))

    def apply(layer: QgsVectorLayer) -> None:
        _graduate(layer, value, bands, palette.PEOPLE)
        layer.selectionProperties().setSelectionColor(QColor(palette.SELECTED))
        layer.selectionProperties().setSelectionRenderingMode(Qgis.SelectionRenderingMode.CustomColor)
        extrude(layer, value, bands, metres_per_floor)

    return apply


def _graduate(layer: QgsVectorLayer, value: str, bands: Sequence[Band], colours: Sequence[str]) -> None:
    ranges = []
    for rank, band in enumerate(bands):
        # Points grow with their count, or with their distance from the middle of a diverging scale.
        size = 1.0 + (0.6 * abs(rank - len(bands) // 2) if colours == palette.DIVERGING else 0.3 * rank)
        symbol = hollow(layer, band.colour) if band.colour == palette.NO_ESTIMATE else solid(layer, band.colour, size)
        ranges.append(QgsRendererRange(band.low, band.high, symbol, band.label))
    # A plain name rather than a quoted one, so that the Symbology page shows a field.
    column = QgsExpression.expressionToLayerFieldIndex(value, layer)
    renderer = QgsGraduatedSymbolRenderer(layer.fields().at(column).name() if column >= 0 else value, ranges)
    renderer.setSourceSymbol(solid(layer, colours[2]))
    renderer.setSourceColorRamp(ramp(colours))
    if (status := layer.fields().indexOf(STATUS)) >= 0 and OPEN_GROUND in layer.uniqueValues(status):
        # A festival's ground would hide the buildings on it. Sorting slows drawing, so only then.
        ground_first = QgsFeatureRequest.OrderByClause(f"{quoted(STATUS)} IS '{OPEN_GROUND}'", False)
        renderer.setOrderBy(QgsFeatureRequest.OrderBy([ground_first]))
        renderer.setOrderByEnabled(True)
    layer.setRenderer(renderer)


def _at_shown_hour(fields: Sequence[str]) -> str:
    return f"array({', '.join(map(quoted, fields))})[{SHOWN_HOUR}]"


def _follow_clock(
    layer: QgsVectorLayer, fields: Sequence[str], label: str, tips: Sequence[str] = BUILDING_TIPS
) -> None:
    """Be present on every date, yet offer one day when the Temporal Controller asks for the layer's range."""
    midnight = "make_datetime({}, {}, {}, 0, 0, 0)".format(*NOMINAL_DAY)
    either = "CASE WHEN @map_start_time IS NULL THEN {} ELSE make_datetime({}, 1, 1, 0, 0, 0) END"
    timing = layer.temporalProperties()
    timing.setMode(Qgis.VectorTemporalMode.FeatureDateTimeStartAndEndFromExpressions)
    timing.setStartExpression(either.format(midnight, 1000))
    timing.setEndExpression(either.format(f"{midnight} + make_interval(days:=1)", 9999))
    timing.setIsActive(True)
    heading = literal(label).format(time=f"[% lpad({SHOWN_HOUR}, 2, '0') %]:00")
    set_tip(layer, tips, (heading, f"[% {rounded(_at_shown_hour(fields))} %]"))
