"""The fields that describe each building, and the table of use values that nothing recognised."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from ....algorithms.buildings.kinds import KINDS, TYPES
from ....algorithms.buildings.stock import (
    DECIMALS,
    DWELLINGS,
    FLOOR_SOURCES,
    SITE_NAME,
    TYPE_SOURCES,
    USE_VALUE,
    Meaning,
    Stock,
)
from ....algorithms.buildings.uses.mapping import inert
from ....algorithms.core.translation import tr
from ...io.writing.output import Column, Output
from ...run import Run
from .parameters import UNRECOGNISED


def stock_columns(stock: Stock) -> list[Column]:
    """`algorithms.buildings.restore` reads these back."""
    named = pd.Categorical.from_codes
    columns = [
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
    if not np.isnan(stock.dwellings).all():
        columns.append(Column(DWELLINGS, tr("Dwellings counted"), stock.dwellings))
    if (stock.unrecognised_use != "").any():
        columns.append(Column(USE_VALUE, tr("Unrecognised use"), _or_null(stock.unrecognised_use)))
    if (stock.place_name != "").any():
        columns.append(Column(SITE_NAME, tr("Name of the place"), _or_null(stock.place_name)))
    return columns


def _or_null(texts: pd.Categorical) -> pd.Categorical:
    return texts.set_categories([value for value in texts.categories if value])


def write_unrecognised(run: Run, stock: Stock, learned: Mapping[str, Meaning] | None = None) -> None:
    """`learned` is what the census says of the buildings' own values. Its types can be corrected and given back."""
    rows, unsure = stock.unrecognised, Meaning("", np.nan, np.nan)
    meanings = [(learned or {}).get(row.value, unsure) if row.layer == stock.layer.name else unsure for row in rows]

    def text(name: str, alias: str, values: list[str]) -> Column:
        return Column(name, alias, np.array([inert(value) for value in values], dtype=object))

    columns = [
        # No aliases: a spreadsheet saved from the table must keep these names.
        text("value", "", [row.value for row in rows]),
        text("type", "", [meaning.kind for meaning in meanings]),
        Column("home_prob", tr("Likelihood of homes"), np.round([meaning.home_chance for meaning in meanings], 2)),
        Column("density", tr("Density (usual home: 1)"), np.round([meaning.density for meaning in meanings], 2)),
        Column("floor_area", tr("Floor area (m²)"), np.array([row.floor_area for row in rows], dtype=float).round()),
        Column("features", tr("Features"), np.array([row.features for row in rows], dtype=int)),
        text("layer", tr("Layer"), [row.layer for row in rows]),
        text("field", tr("Field"), [row.field for row in rows]),
    ]
    run.write_layer(UNRECOGNISED, Output(columns))
