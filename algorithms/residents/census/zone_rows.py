"""Rows of a census layer that describe one zone: repeats, and the parts of a split zone."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints
from ...core.errors import InputError
from ...core.layer import Layer
from ...core.translation import tr

# Fields that differ between the parts of one zone.
_OF_THE_ROW = re.compile(r"(ogc_)?fid(_\d+)?|objectid(_\d+)?|part.*|(shape_*)?(st)?(area|leng(th)?|perimeter).*", re.I)
_NAMES_A_ZONE = re.compile(r".*(id|code|name|zone|tract).*|.*(代码|编码|名称)", re.I)


@dataclass(frozen=True, eq=False)
class ZoneRows:
    zone: Ints  # each row's zone, numbered in order of appearance
    # Feature ids of the rows that…
    repeats: Ints  # …have another's shape and count
    parts: Ints  # …are further parts of a zone
    namesakes: Ints  # …share a zone's name but not its count


def zone_rows(layer: Layer, counts: Floats, count_field: str, id_field: str) -> ZoneRows:
    """Splitting a multi-part zone, or joining a table to it, copies the whole count to every part."""
    first = _first_with_same_shape(layer, counts, count_field)
    is_first = first == np.arange(len(layer))
    rows, count = np.flatnonzero(is_first), pd.Series(counts).groupby(first).first().to_numpy()
    zone = _named(layer, id_field, rows) if id_field else _alike(layer, count, count_field, rows)
    different = pd.Series(count).groupby(zone).transform("nunique").to_numpy() > 1
    merged = np.arange(len(layer))
    merged[rows] = np.where(different, rows, _first_of([zone], rows))
    ids = layer.ids
    return ZoneRows(
        pd.factorize(merged[first])[0], ids[~is_first], ids[rows[merged[rows] != rows]], ids[rows[different]]
    )


def _first_of(keys: list[Ints], rows: Ints) -> Ints:
    return pd.Series(rows).groupby(keys, sort=False).transform("min").to_numpy()


def _first_with_same_shape(layer: Layer, counts: Floats, field: str) -> Ints:
    first = np.arange(len(layer))
    rows = np.flatnonzero(pd.DataFrame(layer.bounds.round(1)).duplicated(keep=False).to_numpy() & (layer.area > 0))
    if not len(rows):
        return first
    centre = layer.xy[rows]
    first[rows] = _first_of(list(np.column_stack([layer.bounds[rows], centre]).round(1).T), rows)
    # A ring and the square that fills it share their box and centre.
    differs = ~np.isclose(layer.area, layer.area[first], rtol=1e-3)
    first[differs] = np.flatnonzero(differs)

    stated = pd.Series(counts).groupby(first).transform("first").to_numpy()
    clash = np.flatnonzero(np.abs(counts - stated) > 0)
    if len(clash):
        raise InputError(
            tr(
                "{place}: the zone is repeated in feature {other} with another count ({first:g} and {second:g}). "
                "Keep one row for each zone: filter the layer, or add the rows up with the Aggregate tool."
            ).format(
                place=layer.locate(field, first[clash[0]]),
                other=layer.ids[clash[0]],
                first=stated[clash[0]],
                second=counts[clash[0]],
            )
        )
    return first


def _named(layer: Layer, field: str, rows: Ints) -> Ints:
    names = layer.texts(field)[rows]
    return np.where(np.asarray(names == ""), -1 - rows, names.codes)


def _alike(layer: Layer, count: Floats, count_field: str, rows: Ints) -> Ints:
    """Without a name field: rows that agree in every field, among them one that names zones."""
    alone = -1 - rows
    fields = [name for name in layer.fields if name != count_field and not _OF_THE_ROW.fullmatch(name)]
    if not fields or not pd.Series(count[count > 0]).duplicated().any():
        return alone
    table = {name: _named(layer, name, rows) for name in fields}
    zone = _first_of([pd.factorize(count)[0], *(layer.texts(name).codes[rows] for name in fields)], rows)
    zones = len(np.unique(zone))

    def names_zones(name: str) -> bool:
        is_text = not pd.api.types.is_numeric_dtype(layer.column(name)) and zones > len(np.unique(count))
        return bool(is_text or _NAMES_A_ZONE.fullmatch(name)) and len(np.unique(table[name])) == zones

    return np.where(count > 0, zone, alone) if any(map(names_zones, fields)) else alone
