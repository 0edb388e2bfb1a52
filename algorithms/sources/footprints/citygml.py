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
USES = ("function", "usage")
ATTRIBUTES = ("name", "storeysAboveGround", *USES)
# The paths from a building to its height and to its generic attributes, in CityGML 1 to 3.
_KEYED = re.compile(r"measuredHeight|height/Height/value|(\w+Attribute/)+value")
GERMAN_CRS = ("EPSG:25832", "EPSG:25833", "EPSG:31466", "EPSG:31467", "EPSG:31468", "EPSG:31469")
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
        self.crs, self.dimensions = "", 3
        self.axes: list[int] = []  # where x and y stand among the coordinates
        self.path: list[str] = []
        self.text: list[str] = []
        self.open: list[_Feature] = []
        self.face: Face = []
        self.key = ""  # the name of the height or generic attribute being read
        self.rows: dict[str, list[dict[str, object]]] = {name: [] for name in FEATURES}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.path.append(name := tag.rpartition(":")[2])
        self.text.clear()
        if "srsName" in attributes and not self.crs:
            self.crs = _crs(attributes["srsName"])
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
        elif name == "measuredHeight" or self.path[-2:] == ["Height", "value"]:
            self.key = "height_ft" if re.search("ft|foot|feet", attributes.get("uom", "")) else "measuredHeight"

    def end(self, _: str) -> None:
        depth, name = len(self.path), self.path.pop()
        if not self.open:
            return
        feature, text = self.open[-1], "".join(self.text).strip()
        if name in ("posList", "pos", "coordinates") and self.path[-1] == "LinearRing":
            self.face[-1] += " " + text.replace(",", " ")
        elif name in ("Polygon", "Triangle") and self.face and SKIPPED.isdisjoint(self.path):
            rank = next((rank for rank, holder in enumerate(GROUND) if holder in self.path), len(GROUND))
            feature.faces.setdefault(rank, []).append(self.face)
        elif depth == feature.depth + 1 and name in USES and name in feature.values:
            feature.values[name] = f"{feature.values[name]};{text}"
        elif depth == feature.depth + 1 and name in ATTRIBUTES:
            feature.values.setdefault(name, text)
        elif name == "name" and self.path[-1].endswith("Attribute"):  # CityGML 3
            self.key = text
        elif name in ("value", "measuredHeight") and _KEYED.fullmatch("/".join([*self.path[feature.depth :], name])):
            feature.values.setdefault(self.key, text)
        elif depth == feature.depth:
            self._finish(name, self.open.pop())

    def _finish(self, name: str, feature: _Feature) -> None:
        faces = feature.faces[min(feature.faces)] if feature.faces else []
        if faces and not self.axes:
            self.axes = _axes(self.crs, self._corners(faces[0][0]))
        rings = ([self._corners(ring)[:, self.axes] for ring in face] for face in faces)
        ground = [shapely.Polygon(outer, holes) for outer, *holes in rings if len(outer) > 3] + feature.parts
        if self.open:
            self.open[-1].parts += ground
        shape = shapely.MultiPolygon(ground)
        # Some German models leave ALKIS's object type off its codes.
        if self.crs in GERMAN_CRS and re.fullmatch(r"\d{4}", code := str(feature.values.get("function"))):
            feature.values["function"] = f"31001_{code}"
        if touches(np.array([shape]), self.box_in(self.crs))[0]:
            levels = [self._corners(face[0])[:, 2:] for face in feature.faces.get(len(GROUND), [])]
            height = np.ptp(np.concatenate(levels)) if levels and self.dimensions > 2 else np.nan
            self.rows[name].append(feature.values | {SOLID_HEIGHT: height or np.nan, "geometry": shape})
            refuse_beyond(MAX_FEATURES, len(self.rows[name]), tr("Buildings read so far"), tr("Set a smaller extent."))

    def _corners(self, ring: str) -> np.ndarray:
        return np.array(ring.split(), dtype=float).reshape(-1, self.dimensions)


def _crs(name: str) -> str:
    """The horizontal CRS's code. The name is never looked up, as it can be an address."""
    if zone := re.search(r"ETRS89_UTM(\d\d)", name):
        return f"EPSG:258{zone[1]}"
    if zone := re.search("DHDN_3GK([2-5])", name):
        return f"EPSG:{31464 + int(zone[1])}"
    code = re.search(r"EPSG\D+(?:[\d.]+[:/])?(\d{4,5})", name)
    return f"EPSG:{code[1]}" if code else ""


def _axes(crs: str, corners: np.ndarray) -> list[int]:
    """Where a CRS puts north first, some publishers follow it and some do not. Only one order lies in its area."""
    reference = osr.SpatialReference()
    if not crs or reference.ImportFromEPSG(int(crs[5:])) or not (area := reference.GetAreaOfUse()):
        return [0, 1]
    reference.StripVertical()
    if not (reference.EPSGTreatsAsLatLong() or reference.EPSGTreatsAsNorthingEasting()):
        return [0, 1]
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    middle = (area.west_lon_degree + area.east_lon_degree) / 2, (area.south_lat_degree + area.north_lat_degree) / 2
    x, y, _ = osr.CoordinateTransformation(reference.CloneGeogCS(), reference).TransformPoint(*middle)
    return min([1, 0], [0, 1], key=lambda axes: np.hypot(*(corners[0, axes] - (x, y))))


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
