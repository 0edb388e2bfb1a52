"""The fields that describe each building, and the table of use values that nothing recognised."""

import numpy as np
import pandas as pd

from ....algorithms.buildings.kinds import KINDS, TYPES
from ....algorithms.buildings.stock import DECIMALS, FLOOR_SOURCES, TYPE_SOURCES, Stock
from ....algorithms.buildings.uses.mapping import inert
from ....algorithms.core.translation import tr
from ...io.writing.output import Column, Output
from ...run import Run


def stock_columns(stock: Stock) -> list[Column]:
    """`algorithms.buildings.restore` reads these back."""
    named = pd.Categorical.from_codes
    return [
        Column("btype", tr("Building type"), named(stock.btype, TYPES)),
        Column("bkind", tr("Kind of place"), named(stock.kind, KINDS)),
        Column("btype_src", tr("Source of the type"), named(stock.type_source, TYPE_SOURCES)),
        Column("foot_m2", tr("Footprint counted (m²)"), stock.footprint),
        Column("floors_est", tr("Floors"), stock.floors),
        Column("floors_src", tr("Source of the floors"), named(stock.floor_source, FLOOR_SOURCES)),
        Column("floor_area", tr("Floor area (m²)"), stock.floor_area.round(DECIMALS)),
        Column("home_prob", tr("Likelihood of homes"), stock.home_likelihood),
        Column("res_area", tr("Residential floor area (m²)"), stock.residential_area),
    ]


def write_unrecognised(run: Run, stock: Stock) -> None:
    rows = stock.unrecognised

    def text(name: str, alias: str, values: list[str]) -> Column:
        return Column(name, alias, np.array([inert(value) for value in values], dtype=object))

    columns = [
        # No aliases: a spreadsheet saved from the table must keep these names.
        text("value", "", [row.value for row in rows]),
        text("type", "", [""] * len(rows)),
        Column("floor_area", tr("Floor area (m²)"), np.array([row.floor_area for row in rows], dtype=float).round()),
        Column("features", tr("Features"), np.array([row.features for row in rows], dtype=int)),
        text("layer", tr("Layer"), [row.layer for row in rows]),
        text("field", tr("Field"), [row.field for row in rows]),
    ]
    run.write_layer("UNRECOGNISED", Output(columns))
