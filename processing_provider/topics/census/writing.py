"""Each building's zone, and ZONE_OUTPUT."""

import numpy as np
import pandas as pd

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.residents.census.census import Census, NightEstimate
from ....ui import styles
from ....ui.reports.census import report_people
from ...io.writing.output import Column, Output
from ...run import Run
from .parameters import ZONE_OUTPUT, ZONES


def zone_column(census: Census) -> Column:
    codes, names = pd.factorize(census.names)
    return Column(
        "zone_id", tr("Zone"), pd.Categorical.from_codes(np.append(codes, -1)[census.zone_of_building], names)
    )


def write_zones(run: Run, stock: Stock, census: Census, night: NightEstimate, journal: Journal) -> None:
    """Report where every person went, and queue ZONE_OUTPUT.

    Every input row is kept. A zone in several rows has its figures in the first, so that each field adds up.
    """
    report_people(census, stock, night.residents, journal)
    if not run.given(ZONE_OUTPUT):
        return
    zone = census.zone_of_row
    shown = ~pd.Series(zone).duplicated().to_numpy() & ~(np.isnan(census.population) | census.is_total)[zone]

    def figure(name: str, alias: str, values: Floats) -> Column:
        return Column(name, alias, np.where(shown, values[zone], np.nan))

    columns = [
        Column("zone_id", tr("Zone"), census.names[zone]),
        figure("census", tr("Census"), census.population),
        figure("allocated", tr("Placed in buildings"), census.allocated(night.residents)),
        figure("unplaced", tr("Unplaced"), census.unplaced),
        figure("model_sum", tr("Model's total before rescaling"), night.model_total),
    ]
    run.write_layer(ZONE_OUTPUT, Output(columns, extends=run.layer(ZONES), style=styles.zones()))
