"""Settings of the building types and floor areas."""

from dataclasses import dataclass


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
    heed_states: bool = True  # False for planned buildings, which keep their use though they are not built yet
    heights_in_feet: bool | None = None  # None: tell from the data, or ask
    aoi_threshold: float = 0.5
    metres_per_floor: float = 3.0
    count_overlaps_once: bool = True
    # False takes Eq. 1's winner as certain. True also asks whether the building's size and height fit it.
    weigh_evidence: bool = True


RECOMMENDED = BuildingSettings()
AS_PUBLISHED = BuildingSettings(weigh_evidence=False)
