"""The daily patterns' tables and figures."""

import numpy as np

from ...algorithms.core.arrays import Floats
from ...algorithms.core.hours import HOURS
from ...algorithms.core.journal import Chart, Journal, Table
from ...algorithms.core.translation import tr
from ...algorithms.hourly.patterns.patterns import Patterns, median

CLOCK = np.arange(HOURS)


def function_labels() -> list[str]:
    return [tr("Home"), tr("Work"), tr("Social")]


def show_curves(curves: Floats, journal: Journal) -> None:
    series = dict(zip(function_labels(), curves, strict=True))
    journal.show(Chart(tr("The three daily patterns"), "line", CLOCK, series, tr("Hour"), tr("Share of the peak")))


def show_patterns(patterns: Patterns, journal: Journal) -> None:
    """Figures 5 to 7, 9 and 10."""
    show_curves(patterns.curves, journal)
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
