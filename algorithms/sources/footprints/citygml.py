"""CityGML's buildings and their parts, as the faces that show their ground.

GDAL keeps only one geometry of a building, so that it loses all parts but the last, and some buildings altogether.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from xml.parsers import expat

import numpy as np
import pandas as pd
import shapely
from osgeo import osr

from ...core.limits import MAX_FEATURES, refuse_beyond
from ...core.translation import tr
from .tile import SOLID_HEIGHT, Box, Tile, touches

FEATURES = ("Building", "BuildingPart")
ATTRIBUTES = ("name", "function", "usage", "measuredHeight", "storeysAboveGround")
# Faces under these give the footprint, the likeliest first. Without them, all faces do.
GROUND = ("lod0FootPrint", "GroundSurface", "lod0RoofEdge")
# Balconies, rooms and windows are no part of the outline.
SKIPPED = {
    "BuildingInstallation",
    "IntBuildingInstallation",
    "Room",
    "BuildingRoom",
    "opening",
    "address",
    "appearance",
}
Face = list[str]  # the coordinates of its rings, the outer one first


@dataclass
class _Feature:
    depth: int
    values: dict[str, object]
    faces: dict[int, list[Face]] = field(default_factory=dict)  # by position in GROUND; the rest after those
    parts: list[shapely.Polygon] = field(default_factory=list)  # the faces that show their ground


class _Reader:
    def __init__(self, box_in: Callable[[str], Box | None]) -> None:
        self.box_in = cache(box_in)
        self.crs, self.axes, self.dimensions = "", [0, 1], 3
        self.path: list[str] = []
        self.text: list[str] = []
        self.open: list[_Feature] = []
        self.face: Face = []
        self.key = ""  # the name of the generic attribute being read
        self.rows: dict[str, list[dict[str, object]]] = {name: [] for name in FEATURES}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.path.append(name := tag.rpartition(":")[2])
        self.text.clear()
        if "srsName" in attributes and not self.crs:
            self.crs, self.axes = _crs(attributes["srsName"])
        if name in FEATURES:
            self.open.append(_Feature(len(self.path), {"gml_id": attributes.get("gml:id")}))
        elif name in ("Polygon", "Triangle"):
            self.face = []
        elif name == "LinearRing":
            self.face.append("")
        elif name == "posList":
            self.dimensions = int(attributes.get("srsDimension", 3))
        elif name.endswith("Attribute"):
            self.key = attributes.get("name", "")
        elif name == "measuredHeight" and re.search("ft|foot|feet", attributes.get("uom", "")):
            self.path[-1] = "height_ft"

    def end(self, _: str) -> None:
        depth, name = len(self.path), self.path.pop()
        if not self.open:
            return
        feature, text = self.open[-1], "".join(self.text).strip()
        if name in ("posList", "pos") and self.path[-1] == "LinearRing":
            self.face[-1] += " " + text
        elif name in ("Polygon", "Triangle") and self.face and SKIPPED.isdisjoint(self.path):
            rank = next((rank for rank, holder in enumerate(GROUND) if holder in self.path), len(GROUND))
            feature.faces.setdefault(rank, []).append(self.face)
        elif depth == feature.depth + 1 and name in (*ATTRIBUTES, "height_ft"):
            feature.values.setdefault(name, text)
        elif depth == feature.depth + 2 and name == "value" and self.path[-1].endswith("Attribute") and self.key:
            feature.values.setdefault(self.key, text)
        elif depth == feature.depth:
            self._finish(name, self.open.pop())

    def _finish(self, name: str, feature: _Feature) -> None:
        faces = feature.faces[min(feature.faces)] if feature.faces else []
        rings = ([self._corners(ring)[:, self.axes] for ring in face] for face in faces)
        ground = [shapely.Polygon(outer, holes) for outer, *holes in rings if len(outer) > 3] + feature.parts
        if self.open:
            self.open[-1].parts += ground
        shape = shapely.MultiPolygon(ground)
        if touches(np.array([shape]), self.box_in(self.crs))[0]:
            levels = [self._corners(face[0])[:, 2:] for face in feature.faces.get(len(GROUND), [])]
            height = np.ptp(np.concatenate(levels)) if levels and self.dimensions > 2 else np.nan
            self.rows[name].append(feature.values | {SOLID_HEIGHT: height, "geometry": shape})
            refuse_beyond(MAX_FEATURES, len(self.rows[name]), tr("Buildings read so far"), tr("Set a smaller extent."))

    def _corners(self, ring: str) -> np.ndarray:
        return np.array(ring.split(), dtype=float).reshape(-1, self.dimensions)


def _crs(name: str) -> tuple[str, list[int]]:
    """The horizontal CRS's code, and where its x and y stand. The name is never looked up, as it can be an address."""
    if zone := re.search(r"ETRS89_UTM(\d\d)", name):
        return f"EPSG:258{zone[1]}", [0, 1]
    if not (code := re.search(r"EPSG\D+(?:[\d.]+[:/])?(\d{4,5})", name)):
        return "", [0, 1]
    reference = osr.SpatialReference()
    reference.ImportFromEPSG(int(code[1]))
    north_first = reference.EPSGTreatsAsLatLong() or reference.EPSGTreatsAsNorthingEasting()
    return f"EPSG:{code[1]}", [1, 0] if north_first and not name.startswith("EPSG") else [0, 1]


def _refuse_entities(*_: object) -> None:
    raise ValueError("DOCTYPE")


def parse(blocks: Iterable[bytes], reader: _Reader | None = None) -> None:
    """Raises ValueError or ExpatError unless the blocks are one whole XML document."""
    parser = expat.ParserCreate()
    parser.buffer_text, parser.StartDoctypeDeclHandler = True, _refuse_entities
    if reader:
        parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
        parser.CharacterDataHandler = reader.text.append
    for block in blocks:
        parser.Parse(block)
    parser.Parse(b"", True)


def read_city_model(name: str, blocks: Iterable[bytes], box_in: Callable[[str], Box | None]) -> list[Tile]:
    parse(blocks, reader := _Reader(box_in))
    tables = {kind: pd.DataFrame(rows) for kind, rows in reader.rows.items() if rows}
    return [
        Tile(name, reader.crs, table.pop("geometry").to_numpy(), table, kind == "BuildingPart")
        for kind, table in tables.items()
    ]
