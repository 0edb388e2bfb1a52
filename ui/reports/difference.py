"""What `difference` says of its result."""

import numpy as np

from ...algorithms.core.hours import HOUR_NAMES, HOURS, hours_text
from ...algorithms.core.journal import Chart, Journal, Table
from ...algorithms.core.layer import Layer
from ...algorithms.core.translation import tr
from ...algorithms.exposure.difference import Difference
from ...algorithms.exposure.sites import building_names
from .areas import part_warning

LARGEST = 10


def side_name(layer: Layer) -> str:
    return ", ".join(layer.facts[key] for key in ("day_type", "scenario") if layer.facts.get(key)) or layer.name


def report_difference(difference: Difference, buildings: Layer, before: Layer, after: Layer, journal: Journal) -> None:
    for text in filter(None, map(part_warning, (before, after))):
        journal.warn(text)
    changes = {field: difference.change(field) for field in difference.after}
    totals = {
        field: [float(side[field][np.isfinite(change)].sum()) for side in (difference.before, difference.after)]
        for field, change in changes.items()
    }
    journal.info(
        tr(
            "Buildings added: {added:,}; removed: {removed:,}. Residents change by {change:+,.0f}, to {total:,.0f}."
        ).format(
            added=difference.added.sum(),
            removed=len(difference.removed),
            change=round(np.diff(totals["residents"])[0]),
            total=totals["residents"][1],
        )
    )
    if one_sided := (np.isnan(difference.before["residents"]) != np.isnan(difference.after["residents"])).sum():
        journal.warn(
            tr("Buildings that only one of the two estimates has a figure for get NULL: {n:,}.").format(n=one_sided)
        )
    hours = [field for field in HOUR_NAMES if field in changes]
    if hours:
        by_hour = np.array([totals[field] for field in hours]).T
        peak = int(np.abs(by_hour[1] - by_hour[0]).argmax())
        text = tr("The total differs most at {hour}, by {change:+,.0f} people.")
        journal.info(text.format(hour=hours_text([peak]), change=round(by_hour[1, peak] - by_hour[0, peak])))
        series = {
            tr("Before: {name}").format(name=side_name(before)): by_hour[0],
            tr("After: {name}").format(name=side_name(after)): by_hour[1],
        }
        journal.show(Chart(tr("People through the day"), "line", range(HOURS), series, tr("Hour"), tr("People")))
        journal.show(
            Chart(tr("After minus before"), "bars", range(HOURS), {tr("People"): by_hour[1] - by_hour[0]}, tr("Hour"))
        )
    elif any(HOUR_NAMES[0] in layer.fields for layer in (before, after)):
        journal.info(tr("Only one of the two layers has all the hours, so only the residents are compared."))
    if journal.wants_exhibits:
        size = np.nan_to_num(np.abs([changes[field] for field in hours or ["residents"]]))
        rows = np.argsort(-size.max(axis=0), kind="stable")[:LARGEST]
        rows = rows[size.max(axis=0)[rows] >= 0.5]
        table = [
            [name or f"#{buildings.ids[row]}", round(np.nan_to_num(changes["residents"][row]))]
            + ([round(changes[hours[hour]][row]), hours_text([hour])] if hours else [])
            for row, name, hour in zip(rows, building_names(buildings, rows), size[:, rows].argmax(axis=0), strict=True)
        ]
        header = [tr("Building"), tr("Residents"), tr("People"), tr("Hour")][: 4 if hours else 2]
        journal.show(Table(tr("The largest changes"), header, table))
