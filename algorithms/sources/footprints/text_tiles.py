"""Google's and Microsoft's tiles: text with one building to a line, in longitude and latitude.

They run to several GB, and GDAL would build every shape before it looked at the extent. Here a line is parsed only if
its first corner is near.
"""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from ...core.errors import InputError
from ...core.journal import Journal
from ...core.translation import tr
from .tile import Batch, Box, Tile, gather

SUFFIXES = (".csv", ".csv.gz", ".geojsonl", ".geojsonl.gz")
BATCH_BYTES = 8_000_000
MARGIN = 0.02  # degrees: wider than any building
# Some of Google's downloads have no header.
GOOGLE_HEADER = b"latitude,longitude,area_in_meters,confidence,geometry,full_plus_code\n"
_NUMBER = rb"(-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)"
_WKT_CORNER = re.compile(rb"\(\( ?" + _NUMBER + rb" " + _NUMBER)
_JSON_CORNER = re.compile(rb"\[ ?\[ ?" + _NUMBER + rb", ?" + _NUMBER)


def read_text_tile(path: Path, box: Box | None, journal: Journal) -> Tile:
    try:
        return Tile(path.name, "EPSG:4326", *gather(_batches(path, box, journal), box))
    except (
        ValueError,
        KeyError,
        TypeError,
        EOFError,
        gzip.BadGzipFile,
        zlib.error,
        shapely.errors.ShapelyError,
    ) as error:
        raise InputError(
            tr(
                "'{file}' is damaged, or is neither Google's CSV nor Microsoft's lines of GeoJSON ({reason}). "
                "Download it again."
            ).format(file=path.name, reason=str(error)[:100])
        ) from error


def _batches(path: Path, box: Box | None, journal: Journal) -> Iterator[Batch]:
    with path.open("rb") as raw:
        # A browser may unpack a download and leave its name.
        file = gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw
        first = file.readline(BATCH_BYTES).removeprefix(b"\xef\xbb\xbf")
        is_json = first.startswith(b"{")
        corner = _JSON_CORNER if is_json else _WKT_CORNER
        header, lines = (GOOGLE_HEADER, [first]) if is_json or corner.search(first) else (first, [])
        if b"full_plus_code" in header and b"geometry" not in header:
            text = tr("'{file}' has Google's points, which have no outlines. Download the tile of polygons instead.")
            raise InputError(text.format(file=path.name))
        while lines := lines + file.readlines(BATCH_BYTES):
            journal.advance(raw.tell() / max(path.stat().st_size, 1))
            if near := [line for line in lines if line.strip() and _may_touch(corner.search(line), box)]:
                yield _from_json(near) if is_json else _from_csv(header, near)
            lines = []


def _may_touch(corner: re.Match[bytes] | None, box: Box | None) -> bool:
    if not corner or not box:
        return True
    return box[0] - MARGIN < float(corner[1]) < box[2] + MARGIN and box[1] - MARGIN < float(corner[2]) < box[3] + MARGIN


def _from_json(lines: list[bytes]) -> Batch:
    table = pd.DataFrame([json.loads(line).get("properties") or {} for line in lines], index=range(len(lines)))
    return shapely.from_geojson(np.array(lines, dtype=object)), table


def _from_csv(header: bytes, lines: list[bytes]) -> Batch:
    table = pd.read_csv(io.BytesIO(header + b"".join(lines))).rename(columns={"WKT": "geometry"})
    return shapely.from_wkt(table.pop("geometry").replace({np.nan: None}).to_numpy(object)), table
