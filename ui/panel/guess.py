"""Guesses a tool's layers and fields from their names. What is not recognised is left for the user to choose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from qgis.core import Qgis, QgsVectorLayer

from ...algorithms.core.hours import hour_families

POINT, LINE, POLYGON = Qgis.GeometryType.Point, Qgis.GeometryType.Line, Qgis.GeometryType.Polygon
_ALTERNATIVES = re.compile(r"(?:[^|(]|\([^)]*\))+")
# Fields that mark a layer as the result of an earlier run.
RESULT_FIELDS = {"res_area", "res_int", "peak_hour", "unplaced", "gi_z", "d_res"}
PEOPLE = r"population|pop|tot(al)?_?pop|pop_?total|pop_?20\d\d|residents|inhabitants|people|常住人口|总?人口数?"
JOBS = r"jobs\w*|workplaces|employment|employees|岗位数?"
CATEGORY = "landuse|land_use|amenity|shop|office|tourism|leisure|category|class|fclass|type|kind|use|类型|类别"


@dataclass(frozen=True)
class Role:
    """`layer_name` is searched for. Each of `fields` lists whole names between bars, the likeliest first."""

    parameter: str
    shapes: tuple[Qgis.GeometryType, ...]
    layer_name: str
    fields: dict[str, str]
    # Whether a layer is of no use without its first field.
    needs_field: bool = False


BUILDINGS = Role(
    "BUILDINGS",
    (POLYGON, POINT),
    "building|footprint|b[aâ]timent|edifici|geb(ä|ae)ude|建筑|房屋",
    {},  # the tools find floors, heights and uses themselves
)
ZONES = Role(
    "ZONES",
    (POLYGON,),
    "zone|census|tract|district|ward|block|iris|普查|街道|社区",
    {"POPULATION_FIELD": PEOPLE, "ZONE_ID_FIELD": "zone_id|zone|geoid|code|name|名称"},
    needs_field=True,
)
OPTIONAL = (
    Role("KNOWN", (POLYGON, POINT), "known|facts", {"": "role"}, needs_field=True),
    Role("PLANNED", (POLYGON,), "planned", {}),
    Role("AOI", (POLYGON,), r"\baois?\b|land ?use|用地", {"AOI_FIELDS": CATEGORY}, needs_field=True),
    Role("POI", (POINT,), r"\bpois?\b|of interest|兴趣点", {"POI_FIELDS": CATEGORY}, needs_field=True),
    Role("STOPS", (POINT,), r"\bstops?\b|transit|车站|站点", {}),
    Role("SCHOOLS", (POINT, POLYGON), "school|学校", {"SCHOOL_FIELD": "level|school_?type|isced.*|kind|type|类型"}),
    Role("RINGS", (POLYGON,), r"\brings?\b|环线", {}),
    Role("GRID", (POLYGON, POINT), "night|夜间", {"GRID_FIELD": PEOPLE}, needs_field=True),
    Role("ROADS", (LINE,), "road|street|highway|道路", {}),
    Role("JOBS", (POLYGON, POINT), "job|employ|workplace|岗位|就业", {"JOBS_FIELD": JOBS}, True),
)


def guess_inputs(layers: Sequence[QgsVectorLayer]) -> dict[str, object]:
    """Parameter values for `residents` and `hourly`. Of equal candidates the earlier layer wins."""
    free = sorted(layers, key=lambda layer: bool(RESULT_FIELDS & set(layer.fields().names())))
    chosen: dict[str, QgsVectorLayer] = {}

    def take(parameter: str, candidates: Sequence[QgsVectorLayer]) -> None:
        if candidates and parameter not in chosen:
            chosen[parameter] = candidates[0]
            free.remove(candidates[0])

    take("BUILDINGS", [layer for layer in _candidates(BUILDINGS, free) if "planned" not in layer.name().lower()])
    free = [layer for layer in free if not RESULT_FIELDS & set(layer.fields().names())]
    grids = [layer for layer in free if layer.isSpatial() and hour_families(layer.fields().names())]
    take("ACTIVITY", grids)
    free = [layer for layer in free if layer not in grids]
    for role in (ZONES, *OPTIONAL):
        take(role.parameter, _candidates(role, free))
    # Without telling names: buildings are the most numerous polygons, zones the fewest with a population.
    polygons = sorted((layer for layer in free if layer.geometryType() == POLYGON), key=QgsVectorLayer.featureCount)
    take("ZONES", [layer for layer in polygons if _fields(layer, PEOPLE)])
    take("BUILDINGS", [layer for layer in reversed(polygons) if layer in free])

    if "ZONES" in chosen and _fields(chosen["ZONES"], JOBS):
        chosen.setdefault("JOBS", chosen["ZONES"])

    values: dict[str, object] = {parameter: layer.id() for parameter, layer in chosen.items()}
    for role in (BUILDINGS, ZONES, *OPTIONAL):
        for parameter, names in role.fields.items():
            if parameter and role.parameter in chosen and (found := _fields(chosen[role.parameter], names)):
                values[parameter] = found if parameter.endswith("_FIELDS") else found[0]
    return values


def population_field(zones: QgsVectorLayer) -> str:
    return next(iter(_fields(zones, PEOPLE)), "")


def _candidates(role: Role, layers: Sequence[QgsVectorLayer]) -> list[QgsVectorLayer]:
    def own_name(layer: QgsVectorLayer) -> str:
        # QGIS names a GeoPackage's layers "file — layer".
        return layer.name().split(" — ")[-1].lower().replace("_", " ")

    return [
        layer
        for layer in layers
        if layer.geometryType() in role.shapes
        and re.search(role.layer_name, own_name(layer))
        and (not role.needs_field or _fields(layer, next(iter(role.fields.values()))))
    ]


def _fields(layer: QgsVectorLayer, names: str) -> list[str]:
    own = layer.fields().names()
    found = (
        field for wanted in _ALTERNATIVES.findall(names) for field in own if re.fullmatch(wanted, field.strip().lower())
    )
    return list(dict.fromkeys(found))
