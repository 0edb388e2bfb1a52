"""Settings of the building types and floor areas."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

# Patterns for the names that sources give these fields, in lower case, the main one first. Shapefiles cut them short.
FLOORS = (
    "building[:_]?levels|building[:_]l|floors?|levels|num_?floors|store?ys|stories|numberoffloorsaboveground|nb_etages"
    "|nombre_d_etages|.*层数|楼层|floors[_ ](?!est)(?!src)(?!under)(?!below)(?!base).+"
)
HEIGHT = "height|height_m|building[:_]height|hauteur|.*高度"
USES = "building|building[:_]?use|building[:_]?type|use|currentuse|usage_?1?|usage_?2|function|class|subtype|type"
USES += "|amenity|.*用途|.*类型"


def fields_named(fields: Sequence[str], names: str) -> list[str]:
    """The fields that match one of the patterns between bars, in the patterns' order."""
    found = (field for wanted in names.split("|") for field in fields if re.fullmatch(wanted, field.strip().lower()))
    return list(dict.fromkeys(found))


@dataclass(frozen=True)
class BuildingSettings:
    """How a buildings layer is read. A field left empty is looked for by its name, if `find_fields` is on."""

    floors_field: str = ""
    height_field: str = ""
    area_field: str = ""
    dwellings_field: str = ""
    use_fields: tuple[str, ...] = ()
    aoi_fields: tuple[str, ...] = ()
    poi_fields: tuple[str, ...] = ()
    use_map: tuple[tuple[str, str], ...] = ()  # the user's own (value, type) pairs
    find_fields: bool = True
    heights_in_feet: bool | None = None  # None: tell from the data, or ask
    aoi_threshold: float = 0.5
    metres_per_floor: float = 3.0
    count_overlaps_once: bool = True
    # False takes Eq. 1's winner as certain. True also asks whether the building's size and height fit it.
    weigh_evidence: bool = True


RECOMMENDED = BuildingSettings()
AS_PUBLISHED = BuildingSettings(weigh_evidence=False)
