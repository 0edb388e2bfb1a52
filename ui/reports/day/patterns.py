"""What the log and the report say about an activity grid, its signal and its daily curves."""

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.core.hours import HOURS, hours_text
from ....algorithms.core.journal import Chart, Journal, Table
from ....algorithms.core.translation import tr
from ....algorithms.hourly.patterns.grid import Grid
from ....algorithms.hourly.patterns.night_gaps import NightGaps
from ....algorithms.hourly.patterns.patterns import Patterns, median
from ....algorithms.hourly.patterns.signal import USAGE_RATIO, SignalReading
from ....algorithms.hourly.settings import Signal

CLOCK = np.arange(HOURS)


def function_labels() -> list[str]:
    return [tr("Home"), tr("Work"), tr("Social")]


def show_curves(curves: Floats, journal: Journal) -> None:
    series = dict(zip(function_labels(), curves, strict=True))
    journal.show(Chart(tr("The three daily patterns"), "line", CLOCK, series, tr("Hour"), tr("Share of the peak")))


def _show_clusters(patterns: Patterns, journal: Journal) -> None:
    """SWPP-HSTPE's Figures 5 to 7, 9 and 10."""
    clusters, varying = patterns.clusters, np.isfinite(patterns.mix.r2)
    if clusters is None:
        return
    sizes, errors = list(clusters.errors), list(clusters.errors.values())
    journal.info(
        tr("Mean quantisation error of the SOM: {errors}.").format(
            errors=", ".join(f"{size}×{size}: {error:.3f}" for size, error in clusters.errors.items())
        )
    )
    label = tr("Mean quantisation error")
    journal.show(
        Chart(tr("Quantisation error by map size"), "line", sizes, {label: errors}, tr("Neurons a side"), label)
    )
    names = [f"k{neuron + 1}" for neuron in clusters.used]
    curves = dict(zip(names, clusters.curves, strict=True))
    journal.show(Chart(tr("The SOM's curves"), "small_multiples", CLOCK, curves, tr("Hour"), tr("Share of the peak")))
    shares = dict(zip(function_labels(), 100 * clusters.purity.T, strict=True))
    journal.show(
        Chart(tr("Functional purity (SEFP)"), "stacked_bars", names, shares, tr("Cluster"), tr("% of usable area"))
    )
    rows = [
        [name, round(median(mix.r2), 3), round(median(mix.rmse[varying]), 3)]
        for name, mix in ((tr("The three patterns"), patterns.mix), (tr("All the SOM's curves"), clusters.mix))
    ]
    journal.info(
        tr("Unmixing on all the SOM's curves: median R² {r2:.3f}, median RMSE {rmse:.3f}.").format(
            r2=rows[1][1], rmse=rows[1][2]
        )
    )
    journal.show(
        Table(tr("How well the curves explain the cells"), [tr("Curves"), tr("Median R²"), tr("Median RMSE")], rows)
    )


def report_grid(grid: Grid, journal: Journal) -> None:
    inside = grid.coverage.inside
    journal.info(
        tr(
            "{used} of the {cells} cells of '{layer}' lie in the study area. {cut} reach beyond it and bring only "
            "their share. {share:.0%} of the activity is used."
        ).format(
            used=(inside > 0).sum(),
            cells=len(grid.cells),
            layer=grid.cells.name,
            cut=((inside > 0) & (inside < 0.99)).sum(),
            share=grid.share_used,
        )
    )


def report_patterns(patterns: Patterns, journal: Journal) -> None:
    if patterns.why_no_clusters:
        text = tr("The comparison with the SOM's clusters is left out. {reason}")
        journal.warn(text.format(reason=patterns.why_no_clusters))
    home, work, social = patterns.curves.argmax(axis=1)
    journal.info(
        tr(
            "Home activity peaks at {home:02d}:00, work at {work:02d}:00 and social activity at {social:02d}:00."
        ).format(home=home, work=work, social=social)
    )
    if (varying := np.isfinite(patterns.mix.r2)).any():
        journal.info(
            tr("Unmixing on the three curves: median R² {r2:.3f}, median RMSE {rmse:.3f}.").format(
                r2=median(patterns.mix.r2), rmse=median(patterns.mix.rmse[varying])
            )
        )
    if patterns.unusual:
        journal.warn(
            tr(
                "These peaks are unusual for a workday. Check the day type, that the grid's hours are local time, "
                "and the building types."
            )
        )
    show_curves(patterns.curves, journal)
    _show_clusters(patterns, journal)


def report_signal(signal: SignalReading, journal: Journal) -> None:
    counts_people = signal.kind == Signal.PRESENCE
    journal.facts["signal"] = tr("people present") if counts_people else tr("usage index")
    if signal.reason == "published":
        journal.assume(tr("As published, the area holds the same number of people at every hour (Eq. 7)."))
    elif signal.reason == "no night":
        journal.assume(tr("The activity grid has no measured night, so it is read as a usage index."))
    elif signal.reason == "measured" and counts_people:
        text = tr(
            "The activity grid is read as people present: where people live, it is {rise:.1f} times as high in the "
            "late evening as at night. The area's total follows it, starting from the residents at night."
        )
        journal.assume(text.format(rise=signal.rise))
    elif signal.reason == "measured":
        text = tr(
            "The activity grid is read as a usage index: where people live, it is {rise:.1f} times as high in the "
            "late evening as at night. The area holds the same number of people at every hour."
        )
        journal.assume(text.format(rise=signal.rise))
    elif counts_people and signal.rise > USAGE_RATIO:
        text = tr(
            "The activity grid is read as people present, but where people live it is {rise:.1f} times as high "
            "in the late evening as at night. If it measures phone use, the daytime totals are far too high."
        )
        journal.warn(text.format(rise=signal.rise))
    if len(signal.faulty_hours):
        text = tr("The grid's total at {hours} is out of line with the hours around it, and was taken from them.")
        journal.warn(text.format(hours=hours_text(signal.faulty_hours.tolist())))
    if signal.buildings_outside:
        (journal.warn if signal.share_outside > 0.02 else journal.assume)(
            tr(
                "{n:,} buildings with {people:,.0f} residents lie outside the activity grid. "
                "They follow the average day of the buildings inside it."
            ).format(n=signal.buildings_outside, people=signal.residents_outside)
        )


def report_night_gaps(gaps: NightGaps | None, journal: Journal) -> None:
    if gaps is None:
        return
    journal.warn(
        tr(
            "Cells where the grid and the night estimate disagree widely: {n:,}. In feature {id} of '{layer}', "
            "the grid suggests {signal:,.0f} people at night and the estimate has {residents:,.0f} residents. "
            "The night follows the estimate; the report lists the cells."
        ).format(
            n=gaps.count, id=gaps.cell_ids[0], layer=gaps.layer, signal=gaps.signal[0], residents=gaps.residents[0]
        )
    )
    columns = zip(gaps.cell_ids, gaps.largest_buildings, gaps.signal, gaps.residents, gaps.present, strict=True)
    rows = [[str(cell), building, *map(round, people)] for cell, building, *people in columns]
    header = [
        tr("Cell (feature)"),
        tr("Its largest building (feature)"),
        tr("Grid at night"),
        tr("Residents"),
        tr("Present at night"),
    ]
    caption = tr(
        "The grid is scaled to the residents' total. Stations, night work and hotels raise it, and so do masts that "
        "serve a wider area than their cell."
    )
    journal.show(Table(tr("Where the grid and the night estimate disagree"), header, rows, caption))
