"""Where an input's rows are: at points, in polygons, or in the cells of a separate grid layer."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.arrays import Ints
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import some
from ...core.translation import tr
from ..tables import columns
from ..tables.sites import Sites, ToMetres, own_sites
from .settings import Fields


@dataclass(frozen=True, eq=False)
class Geography:
    to_metres: ToMetres
    cells: Layer | None = None
    cell_field: str = ""


def _keys(layer: Layer, field: str) -> pd.Categorical:
    """Ids as text. Spreadsheets drop leading zeros and add ".0", so those do not count."""
    texts = layer.texts(field)
    plain = texts.categories.astype(str).str.lower().str.replace(r"^0*(\d+)([.,]0+)?$", r"\1", regex=True)
    codes, keys = pd.factorize(plain)
    return pd.Categorical.from_codes(codes[texts.codes], keys)


def _join(table: Layer, field: str, cells: Layer, cell_field: str) -> Ints:
    wanted, known = _keys(table, field), _keys(cells, cell_field)
    row = np.full(len(known.categories) + 1, -1)
    row[known.codes] = np.where(known == "", -1, np.arange(len(cells)))
    return row[known.categories.get_indexer(wanted.categories)][wanted.codes]


def _id_pairs(table: Layer, chosen: str, geography: Geography, cells: Layer) -> list[tuple[str, str]]:
    """The pairs of fields that may hold the cell's id. `fid` matches by accident, so it has to be chosen."""
    own = [columns.named(table, chosen)] if chosen else columns.candidates(table.fields, "cell")
    theirs = (
        [geography.cell_field] if geography.cell_field else [name for name in cells.fields if name.lower() != "fid"]
    )
    shared = [name for name in table.fields if not chosen and not columns.role_of(name) and not name[-1:].isdigit()]
    alike = [(name, twin) for name in own + shared if (twin := columns.same_name(name, theirs))]
    if not geography.cell_field:
        theirs = columns.candidates(theirs, "cell") or theirs
    return alike or [(name, other) for name in own for other in theirs]


def _joined(table: Layer, chosen: str, geography: Geography, cells: Layer, journal: Journal) -> Sites | None:
    joins = {pair: _join(table, pair[0], cells, pair[1]) for pair in _id_pairs(table, chosen, geography, cells)}
    if not joins:
        return None
    matches = {
        pair: (rows >= 0).sum() * (1 if _keys(cells, pair[1]).value_counts().drop("").max() < 2 else 0.5)
        for pair, rows in joins.items()
    }
    field, cell_field = best = max(matches, key=matches.__getitem__)
    rows = joins[best]
    names = {"table": table.name, "field": field, "cells": cells.name, "cell_field": cell_field}
    if (rows < 0).all():
        raise InputError(
            tr(
                "No id in field '{field}' of '{table}' (such as {ids}) occurs in field '{cell_field}' of '{cells}'. "
                "Choose the id field of each."
            ).format(ids=some(table.column(field).unique(), 2), **names)
        )
    if rivals := [pair for pair in joins if matches[pair] == matches[best] and (joins[pair] != rows).any()]:
        raise InputError(
            tr(
                "'{table}' can be joined to '{cells}' by {pairs}, with different results. Choose the id field of each."
            ).format(pairs=", ".join(f"{a} = {b}" for a, b in [best, *rivals]), **names)
        )
    keys = _keys(cells, cell_field)
    repeated = np.flatnonzero(np.bincount(keys.codes)[keys.codes[rows[rows >= 0]]] > 1)
    if len(repeated):
        raise InputError(
            tr("{place}: this id belongs to several cells. Dissolve the layer by it, or choose another field.").format(
                place=cells.locate(cell_field, rows[rows >= 0][repeated[0]])
            )
        )
    if (rows < 0).any():
        journal.warn(
            tr("{count:,} rows of '{table}' were left out, as their '{field}' is not in '{cells}': {ids}.").format(
                count=(rows < 0).sum(), ids=some(table.column(field)[rows < 0].unique()), **names
            )
        )
    xy = np.where(rows[:, None] < 0, np.nan, cells.xy[rows])
    return Sites(xy, cells.shapes[rows] if cells.area.any() else None, rows, (field,))


def locate_rows(table: Layer, fields: Fields, geography: Geography, journal: Journal) -> Sites:
    cells, by_id = geography.cells, bool(fields.cell or geography.cell_field)
    sites = None if cells and by_id else own_sites(table, geography.to_metres, fields.x, fields.y, ids=not cells)
    if sites is None and cells:
        sites = _joined(table, fields.cell, geography, cells, journal)
    if sites is None or np.isnan(sites.xy[:, 0]).all():
        raise InputError(
            tr(
                "Nothing in '{layer}' tells where its rows are. Name its X and Y fields, or give the grid cells and "
                "the id field that joins them. Its fields are: {fields}."
            ).format(layer=table.name, fields=some(table.fields, 30))
        )
    if sites.ids is None and (lost := np.isnan(sites.xy[:, 0])).any():
        journal.warn(
            tr("{count:,} rows of '{layer}' have no place and were left out (features {ids}).").format(
                count=lost.sum(), layer=table.name, ids=some(table.ids[lost])
            )
        )
    return sites
