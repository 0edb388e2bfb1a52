"""Each building's zone, and ZONE_OUTPUT."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats, Ints, group_sum
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.residents.census.census import Census, NightEstimate
from ....ui import styles
from ....ui.reports.night.census import report_known_counts, report_people
from ...io.writing.output import Column, Output
from ...run import Run
from .parameters import ZONE_OUTPUT, ZONES


def zone_column(census: Census) -> Column:
    codes, names = pd.factorize(census.names)
    return Column(
        "zone_id", tr("Zone"), pd.Categorical.from_codes(np.append(codes, -1)[census.zone_of_building], names)
    )


def write_zones(
    run: Run,
    stock: Stock,
    census: Census,
    night: NightEstimate,
    journal: Journal,
    sums: Sequence[Column] = (),
    zone_of_sums: Ints | None = None,
) -> None:
    """Report where every person went, and queue ZONE_OUTPUT.

    Every input row is kept. A zone in several rows has its figures in the first, so that each field adds up.
    `sums` are columns of the buildings, to add up by zone; `zone_of_sums` is for buildings that the census lacks.
    """
    report_people(census, stock, night.residents, journal)
    if night.known is not None:
        report_known_counts(census, stock, night.residents, night.known, journal)
    if not run.given(ZONE_OUTPUT):
        return
    zone = census.zone_of_row
    is_first = ~pd.Series(zone).duplicated().to_numpy()
    shown = is_first & ~(np.isnan(census.population) | census.is_total)[zone]

    def figure(name: str, alias: str, values: Floats) -> Column:
        return Column(name, alias, np.where(shown, values[zone], np.nan))

    columns = [
        Column("zone_id", tr("Zone"), census.names[zone]),
        figure("census", tr("Census"), census.population),
        figure("allocated", tr("Placed in buildings"), census.allocated(night.residents)),
        figure("unplaced", tr("Unplaced"), census.unplaced),
        figure("model_sum", tr("Model's total before rescaling"), night.model_total),
    ]
    summed_in = census.zone_of_building if zone_of_sums is None else zone_of_sums
    for column in sums:
        total = group_sum(np.nan_to_num(column.values), summed_in, len(census.names))
        # A zone without a count can still have workers.
        stated = is_first & (shown | (total[zone] > 0))
        columns.append(Column(column.name, column.alias, np.where(stated, total[zone], np.nan)))
    run.write_layer(
        ZONE_OUTPUT, Output(columns, extends=run.layer(ZONES), style=styles.zones(), title=ZONE_OUTPUT.description())
    )
