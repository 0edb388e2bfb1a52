"""The zones, and the list of what did not match."""

import numpy as np
import pandas as pd

from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.sources.census.zones import Zones
from ....ui import styles
from ....ui.reports.published_census import mismatches
from ...io.writing.output import Column, Output
from ...run import Run
from .parameters import OUTPUT, UNMATCHED


def write_zones(run: Run, zones: Zones, boundaries: Layer | None) -> None:
    rows = zones.boundary_rows
    carried = boundaries.fields if boundaries and rows is not None else ()
    columns = [Column("population", tr("Population"), zones.population)]
    if boundaries and zones.dissolved:
        columns += [Column(name, "", _plain(boundaries.column(name).iloc[rows])) for name in carried if name != "fid"]
    columns += [Column(name, label, values) for name, (label, values) in zones.columns.items()]
    taken = {"fid", "geom", "geometry", *(() if zones.dissolved else map(str.lower, carried))} - {"population"}
    for position, column in enumerate(columns):
        name = column.name
        while name.lower() in taken:
            name += "_2"
        taken.add(name.lower())
        columns[position] = Column(name, column.alias, column.values)
    style = styles.plain("zones")
    if rows is None or zones.dissolved:
        run.write_layer(OUTPUT, Output(columns, geometry=zones.shapes[:], style=style))
    else:
        run.write_layer(OUTPUT, Output(columns, extends=boundaries, rows=rows, style=style))
    if run.given(UNMATCHED):
        listed = mismatches(zones, boundaries)
        problems, names = (np.array([row[at] for row in listed], object) for at in range(2))
        people = Column("people", tr("People"), np.array([row[2] for row in listed], float))
        run.write_layer(
            UNMATCHED, Output([Column("problem", tr("Problem"), problems), Column("key", tr("Area"), names), people])
        )


def _plain(column: pd.Series) -> np.ndarray:
    if pd.api.types.is_numeric_dtype(column):
        return column.to_numpy(float, na_value=np.nan) if column.hasnans else np.array(column.tolist())
    return np.array([None if pd.isna(value) else str(value) for value in column], object)
