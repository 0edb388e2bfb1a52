"""The daily curves, and the cells with their mix of them."""

import numpy as np

from ....algorithms.buildings.kinds import FUNCTIONS
from ....algorithms.core.arrays import Floats
from ....algorithms.core.hours import HOURS
from ....algorithms.core.translation import tr
from ....algorithms.hourly.patterns.grid import Grid
from ....algorithms.hourly.patterns.patterns import Patterns, purity
from ....ui import styles
from ....ui.reports.day.patterns import function_labels
from ...io.writing.output import Column, Output
from ...run import Run
from ..activity.parameters import ACTIVITY
from .parameters import CELLS, PATTERNS


def write_cells(run: Run, grid: Grid, patterns: Patterns) -> None:
    def column(name: str, alias: str, values: Floats, whole: bool = False) -> Column:
        return Column(name, alias, np.where(grid.active, values, np.nan), whole)

    functions = list(enumerate(zip(FUNCTIONS, function_labels(), strict=True)))
    shares, clusters = purity(patterns.mix.weights * patterns.curves.sum(axis=1)), patterns.clusters
    columns = [
        *(
            column(name, tr("{pattern}: share of the day").format(pattern=label), shares[:, j])
            for j, (name, label) in functions
        ),
        column("r2", tr("R² on the three curves"), patterns.mix.r2),
        column("rmse", tr("RMSE on the three curves"), patterns.mix.rmse),
        *(
            column(
                f"sefp_{name[:4]}", tr("{pattern}: share of usable area").format(pattern=label), patterns.purity[:, j]
            )
            for j, (name, label) in functions
        ),
    ]
    if clusters is not None:
        columns += [
            column("cluster", tr("SOM cluster"), clusters.of_cell + 1, whole=True),
            column("r2_all", tr("R² on all the SOM's curves"), clusters.mix.r2),
            column("rmse_all", tr("RMSE on all the SOM's curves"), clusters.mix.rmse),
        ]
    style = styles.pattern_cells(FUNCTIONS, ("r2", "cluster"))
    if grid.cells is run.layer(ACTIVITY):
        run.write_layer(CELLS, Output(columns, extends=grid.cells, style=style))
    else:
        run.write_layer(CELLS, Output(columns, geometry=grid.cells.geometry, style=style))


def write_curves(run: Run, curves: Floats) -> None:
    # No aliases: a spreadsheet saved from the table must keep these names.
    columns = [Column(name, "", curve) for name, curve in zip(FUNCTIONS, curves, strict=True)]
    run.write_layer(PATTERNS, Output([Column("hour", "", np.arange(HOURS)), *columns]))
