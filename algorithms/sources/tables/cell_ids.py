"""The cells that ids encode: the INSPIRE grid, quadkeys, geohashes and Japan's standard mesh (JIS X 0410)."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints

DEGREES = "EPSG:4326"
_GEOHASH = "0123456789bcdefghjkmnpqrstuvwxyz"
_INSPIRE = r"(?:.*?crs(?P<crs>\d+)res)?(?P<size>\d+)(?P<unit>k?m)_?n(?P<north>\d+)_?e(?P<east>\d+)"
_MESH = r"[2-6]\d[2-5]\d[0-7]{2}\d\d[1-4]{0,3}"


@dataclass(frozen=True, eq=False)
class Boxes:
    bounds: Floats  # west, south, east, north
    crs: str  # "" where the ids do not tell


def _digits(ids: pd.Series, alphabet: str = "0123456789") -> Ints:
    """(ids, longest), with -1 after the end of a shorter one."""
    value = np.full(256, -1)
    value[list(alphabet.encode())] = range(len(alphabet))
    return value[np.array(ids.tolist(), dtype=bytes).view(np.uint8).reshape(len(ids), -1)]


def _halved(bits: Ints) -> tuple[Floats, Floats]:
    """The start and end, from 0 to 1, of the interval that each row of bits picks."""
    start = np.maximum(bits, 0) @ 0.5 ** np.arange(1, bits.shape[1] + 1)
    return start, start + 0.5 ** (bits >= 0).sum(axis=1)


def _inspire(ids: pd.Series) -> Boxes:
    parts = ids.str.extract(_INSPIRE)
    size = parts["size"].to_numpy(float) * np.where(parts["unit"] == "km", 1000, 1)
    # The short form leaves out as many zeros as the size ends in.
    unit = np.where(parts["crs"].notna(), 1, np.gcd(size.astype(np.int64), 10 ** np.log10(size).astype(np.int64)))
    unit = 10.0 ** np.floor(np.log10(unit))
    east, north = (parts[axis].to_numpy(float) * unit for axis in ("east", "north"))
    in_europe = ((north > 9e5) & (north < 5.5e6) & (east > 9e5) & (east < 7.4e6)).all()
    crs = f"EPSG:{parts['crs'].iloc[0]}" if parts["crs"].notna().all() else "EPSG:3035" if in_europe else ""
    return Boxes(np.column_stack([east, north, east + size, north + size]), crs)


def _quadkeys(ids: pd.Series) -> Boxes:
    digits = _digits(ids.str.zfill(ids.str.len().max()))  # spreadsheets drop leading zeros
    (west, east), (top, bottom) = _halved(digits & 1), _halved(digits >> 1)
    south, north = (np.degrees(np.arctan(np.sinh(np.pi * (1 - 2 * y)))) for y in (bottom, top))
    return Boxes(np.column_stack([360 * west - 180, south, 360 * east - 180, north]), DEGREES)


def _geohashes(ids: pd.Series) -> Boxes:
    digits = _digits(ids, _GEOHASH)[:, :, None]
    bits = np.where(digits < 0, -1, digits >> np.arange(4, -1, -1) & 1).reshape(len(ids), -1)
    (west, east), (south, north) = _halved(bits[:, ::2]), _halved(bits[:, 1::2])
    return Boxes(np.column_stack([west, south, east, north]) * [360, 180, 360, 180] - [180, 90, 180, 90], DEGREES)


def _meshes(ids: pd.Series) -> Boxes:
    digits = _digits(ids)
    # In units of the first mesh, which is 1° wide and 40′ high.
    corner = 10 * digits[:, [2, 0]] + digits[:, [3, 1]] + digits[:, [5, 4]] / 8 + digits[:, [7, 6]] / 80
    size = np.full((len(ids), 1), 1 / 80)
    for quarter in digits.T[8:, :, None]:
        size = np.where(quarter > 0, size / 2, size)
        corner += size * np.hstack([(quarter - 1) & 1, (quarter - 1) >> 1]) * (quarter > 0)
    return Boxes(np.hstack([corner, corner + size]) * [1, 2 / 3, 1, 2 / 3] + [100, 0, 100, 0], DEGREES)


# The ids' form, what the field's name must say where other codes have that form too, and the reader.
_SCHEMES: tuple[tuple[str, str, Callable[[pd.Series], Boxes]], ...] = (
    (_INSPIRE, "", _inspire),
    (r"[0-3]{14,23}", "", _quadkeys),
    (r"[0-3]{6,23}", "quad|^qk", _quadkeys),
    (_MESH, "mesh|メッシュ|key_code|grid|cell", _meshes),
    (f"[{_GEOHASH}]{{4,12}}", r"geo_?hash|^gh\d*$", _geohashes),
)


def decode(field: str, column: pd.Series) -> Boxes | None:
    """A box for each row, NaN where its id is none. None unless nearly all ids are of one scheme."""

    def tidy(values: pd.Series) -> pd.Series:
        return values.astype(str).str.strip("'=\" ").str.lower().str.removesuffix(".0")

    sample = tidy(column[:: max(1, len(column) // 200)].dropna())
    for form, word, read in _SCHEMES:
        if re.search(word, field.lower()) and sample[sample != ""].str.fullmatch(form).mean() >= 0.8:
            codes, distinct = pd.factorize(column)
            ids = tidy(pd.Series(distinct))
            valid = ids.str.fullmatch(form).to_numpy(bool)
            boxes, bounds = read(ids[valid]), np.full((len(ids) + 1, 4), np.nan)
            bounds[np.flatnonzero(valid)] = boxes.bounds
            return Boxes(bounds[codes], boxes.crs)
    return None
