"""Where an input's rows are: at points, in polygons, or in the cells of a separate grid layer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

from ...core import parsing
from ...core.arrays import Floats, Ints, Shapes
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import some
from ...core.parallel import in_chunks
from ...core.translation import tr
from . import columns
from .settings import Fields


@dataclass(frozen=True, eq=False)
class Geography:
    # From coordinates as a table gives them to the run's metres. It first takes the table's name and the field's.
    to_metres: Callable[[str, str, Floats], Floats]
    cells: Layer | None = None
    cell_field: str = ""


@dataclass(frozen=True, eq=False)
class Sites:
    xy: Floats  # NaN where a row has no place
    shapes: Shapes | None = None  # polygons; None for points
    ids: Ints | None = None  # rows of Geography.cells
    fields: tuple[str, ...] = ()  # those that gave the place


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
    own = [columns.choose(table, "cell", chosen, "")] if chosen else columns.candidates(table.fields, "cell")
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
    return Sites(xy, cells.geometry[rows] if cells.area.any() else None, rows, (field,))


def _coordinates(table: Layer, field: str) -> Floats:
    column, locate = table.column(field), lambda row: table.locate(field, row)
    with suppress(ValueError, TypeError):  # plain numbers, of which there can be millions that all differ
        return in_chunks(lambda part: part.astype(float), column.to_numpy())
    # In a coordinate, "113.325" has decimals: nobody groups its digits.
    parsed = parsing.parse(column, locate, "small")
    parsing.refuse_stray(parsed, column, locate)
    return parsed.values


def _own_place(table: Layer, fields: Fields, geography: Geography) -> Sites | None:
    if not fields.x and np.isfinite(table.bounds[:, 0]).any():
        return Sites(table.xy, table.geometry if table.area.any() else None)
    x, y = columns.choose(table, "x", fields.x, tr("X field")), columns.choose(table, "y", fields.y, tr("Y field"))
    if x and y:
        xy = np.column_stack([_coordinates(table, x), _coordinates(table, y)])
        # Devices report 0, 0 when they have no fix.
        known = np.isfinite(xy).all(axis=1) & xy.any(axis=1)
        xy[known], xy[~known] = geography.to_metres(table.name, x, xy[known]), np.nan
        return Sites(xy, fields=(x, y))
    if field := next(iter(columns.candidates(table.fields, "shape")), ""):
        texts = table.texts(field)
        shapes = shapely.force_2d(shapely.from_wkt(texts.categories.to_numpy(object), on_invalid="ignore"))
        drawn = Layer.of(table.name, shapely.transform(shapes, lambda xy: geography.to_metres(table.name, field, xy)))
        return Sites(drawn.xy[texts.codes], drawn.geometry[texts.codes] if drawn.area.any() else None, fields=(field,))
    return None


def locate_rows(table: Layer, fields: Fields, geography: Geography, journal: Journal) -> Sites:
    cells, by_id = geography.cells, bool(fields.cell or geography.cell_field)
    sites = None if cells and by_id else _own_place(table, fields, geography)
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
