"""Reads an .osm.pbf or .osm file through GDAL, and sorts its features into the layers that the tools take."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from osgeo import gdal

from ...core.errors import InputError
from ...core.journal import Journal
from ...core.limits import MAX_FEATURES, refuse_beyond
from ...core.parallel import in_chunks
from ...core.translation import tr
from ..footprints.tile import Box, touches

PLACE_TAGS = ["amenity", "shop", "office", "tourism", "leisure", "craft", "healthcare"]
BUILDING_TAGS = ["building", "building:use", "building:levels", "height", "building:flats", "start_date"]
# Tags that few buildings have. Each becomes a field only where one does.
RARE_TAGS = [
    "building:min_level", "min_height", "ruins", "abandoned", "disused", "demolished", "abandoned:building",
    "demolished:building", "ruins:building", "historic", "location", "man_made", "power", "social_facility", "aeroway",
    "railway", "public_transport", "rooms", "capacity", "addr:street", "addr:housenumber",
]  # fmt: skip
# Streets that bound blocks. Paths and service roads run through them.
STREETS = (
    "motorway", "trunk", "primary", "secondary", "tertiary", "unclassified", "residential", "living_street",
    "pedestrian",
)  # fmt: skip
STOPS = {
    "highway": ("bus_stop",),
    "railway": ("station", "halt", "tram_stop"),
    "amenity": ("bus_station", "ferry_terminal"),
    "public_transport": ("station",),
}
# Street furniture outnumbers real places, and says nothing about where people are.
FURNITURE = (
    "bench", "waste_basket", "waste_disposal", "recycling", "bicycle_parking", "parking", "parking_space",
    "parking_entrance", "post_box", "vending_machine", "drinking_water", "fountain", "shelter", "telephone", "clock",
    "information", "artwork", "picnic_table", "garden", "pitch", "playground", "park",
)  # fmt: skip
SCHOOL_OF_ISCED = {"0": "kindergarten", "1": "primary school", "2": "junior high school", "3": "senior high school"}


@dataclass(frozen=True, eq=False)
class Extract:
    # By layer, each with a "geometry" column in WGS 84. Tags keep their OpenStreetMap names; "" is an absent tag.
    tables: dict[str, pd.DataFrame]
    study_area: shapely.Polygon | None  # where the buildings are complete, if that is known


def _any_of(*tags: str) -> str:
    return " OR ".join(f'"{tag}" IS NOT NULL' for tag in tags)


_FILTERS = {
    "points": _any_of(*PLACE_TAGS, "railway", "public_transport") + " OR highway = 'bus_stop'",
    "lines": f"highway IN {STREETS!r}",
    "multipolygons": _any_of(*PLACE_TAGS, "building", "landuse", "public_transport"),
}


def _read_features(dataset: gdal.Dataset, box: Box | None, journal: Journal) -> dict[str, pd.DataFrame]:
    """One pass over the file, as the driver yields all its layers interleaved."""
    dataset.ExecuteSQL(f"SET interest_layers = {','.join(_FILTERS)}")
    fields, rows = {}, {name: list[list[object]]() for name in _FILTERS}
    for name, condition in _FILTERS.items():
        layer = dataset.GetLayerByName(name)
        layer.SetAttributeFilter(condition)
        fields[name] = [field.GetName() for field in layer.schema]
        # A box on the points would also drop the outer corners of shapes that cross it.
        if box and name != "points":
            layer.SetSpatialFilterRect(*box)

    def carry_on(*_: object) -> bool:
        return not journal.is_cancelled()

    for count in range(MAX_FEATURES + 1):
        feature, layer, done = dataset.GetNextFeature(include_pct=True, callback=carry_on)
        if feature is None:
            break
        if count % 2000 == 0:
            journal.advance(max(done, 0))
        name = layer.GetName()
        texts = map(feature.GetFieldAsString, range(len(fields[name])))
        rows[name].append([*texts, bytes(feature.GetGeometryRef().ExportToIsoWkb())])
    journal.check()
    refuse_beyond(
        MAX_FEATURES, sum(map(len, rows.values())), tr("Features in the extract"), tr("Set a smaller extent.")
    )
    return {name: pd.DataFrame(rows[name], columns=[*fields[name], "geometry"], dtype=object) for name in _FILTERS}


def _read(path: Path, box: Box | None, journal: Journal) -> tuple[dict[str, pd.DataFrame], Box | None]:
    """The features, and the bounds that the file states."""
    options = [f"CONFIG_FILE={Path(__file__).with_name('osmconf.ini')}"]
    # The fast index needs nodes in order of id, which files saved by an editor do not keep.
    options += [] if path.suffix.lower() == ".pbf" else ["USE_CUSTOM_INDEXING=NO"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        gdal.config_options({"CPL_TMPDIR": scratch}),
        gdal.ExceptionMgr(useExceptions=True),
        gdal.quiet_errors(),
    ):
        try:
            with gdal.OpenEx(str(path), gdal.OF_VECTOR, allowed_drivers=["OSM"], open_options=options) as dataset:
                features = _read_features(dataset, box, journal)
                stated = dataset.GetLayer(0).GetExtent(force=False, can_return_null=True)
                return features, stated and (stated[0], stated[2], stated[1], stated[3])
        except RuntimeError as error:
            journal.check()
            raise InputError(
                tr(
                    "'{file}' could not be read as OpenStreetMap data: {reason} Choose a whole .osm.pbf or .osm file."
                ).format(file=path.name, reason=error)
            ) from error


def _tidy(table: pd.DataFrame, element: str, box: Box | None) -> pd.DataFrame:
    table["osm_id"] = element + "/" + table["osm_id"]
    if "osm_way_id" in table:
        table["osm_id"] = table["osm_id"].where(table["osm_way_id"] == "", "way/" + table["osm_way_id"])
    table["geometry"] = in_chunks(lambda wkb: shapely.from_wkb(wkb, on_invalid="ignore"), table["geometry"].to_numpy())
    return table[touches(table["geometry"].to_numpy(), box)]


def _tagged(table: pd.DataFrame, tags: list[str], ignore: tuple[str, ...] = ()) -> pd.DataFrame:
    return table[~table[tags].isin(["", "no", *ignore]).all(axis=1)]


def _study_area(box: Box | None, stated: Box | None, buildings: pd.DataFrame) -> shapely.Polygon | None:
    """The extent, within the extract's own bounds. A file that states none ends where its buildings do."""
    if box is None:
        return stated and shapely.box(*stated)
    return shapely.box(*box).intersection(shapely.box(*(stated or shapely.total_bounds(buildings["geometry"]))))


def _used(table: pd.DataFrame, tags: list[str]) -> list[str]:
    return [tag for tag in tags if (table[tag] != "").any()]


def read_extract(path: Path, box: Box | None, journal: Journal, complete: bool = False) -> Extract:
    """`complete` says that the file has everything in the box, as a download does."""
    read, stated = _read(path, box, journal)
    points, lines, areas = (_tidy(*part, box) for part in zip(read.values(), ("node", "way", "relation"), strict=True))
    buildings = _tagged(areas, ["building"])
    if buildings.empty:
        raise InputError(
            tr(
                "'{file}' has no buildings in the chosen area. Check the extent and its CRS. "
                "An Overpass export must list nodes before ways, as '(._;>;); out;' does."
            ).format(file=path.name)
            if not complete
            else tr("OpenStreetMap has no buildings in the chosen area. Check the extent and its CRS.")
        )
    grounds = _tagged(areas[areas["building"].isin(["", "no"])], ["landuse", *PLACE_TAGS])
    # A school or a shop is mapped as a point by some, and as an area by others.
    marked = _tagged(areas, [*PLACE_TAGS, "public_transport"])
    places = pd.concat([points, marked.assign(geometry=shapely.point_on_surface(marked["geometry"].to_numpy()))])
    schools = places[places["amenity"].isin(["school", "kindergarten"])]
    level = schools["isced:level"].map(SCHOOL_OF_ISCED).astype(object)
    stops = places[np.any([places[tag].isin(values) for tag, values in STOPS.items()], axis=0)]
    poi = _tagged(places, PLACE_TAGS, FURNITURE)
    tables = {
        "landuse": (grounds, ["landuse", *PLACE_TAGS, "opening_hours", *_used(grounds, ["social_facility"])]),
        "roads": (lines[lines["tunnel"] != "yes"], ["highway"]),
        "buildings": (buildings, [*BUILDING_TAGS, *PLACE_TAGS, "opening_hours", "beds", *_used(buildings, RARE_TAGS)]),
        "poi": (poi, [*PLACE_TAGS, "opening_hours", "beds", *_used(poi, ["social_facility", "rooms", "capacity"])]),
        "stops": (stops, list(STOPS)),
        "schools": (schools.assign(level=level.where(level.notna(), schools["amenity"])), ["level", "isced:level"]),
    }
    area = _study_area(box, box if complete else stated, buildings)
    return Extract(
        {name: table[["osm_id", "name", *tags, "geometry"]] for name, (table, tags) in tables.items()},
        area if area is not None and area.area > 0 else None,
    )
