"""Parameters that describe the buildings. A tool places the groups where it wants them."""

from ....algorithms.buildings.kinds import TYPES
from ....algorithms.buildings.settings import RECOMMENDED
from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, TABLES, advanced, choice, field, flag, layer, matrix, number, sink

BUILDINGS = layer(
    "BUILDINGS",
    tr("Buildings"),
    tr("Footprints, or points with a footprint area field. Include every building of each zone, not only homes."),
)
FLOORS_FIELD = field(
    "FLOORS_FIELD",
    tr("Floors field"),
    tr("Storeys above ground. Missing and impossible values come from the height, or from similar buildings."),
    "BUILDINGS",
    optional=True,
)
HEIGHT_FIELD = field(
    "HEIGHT_FIELD",
    tr("Height field"),
    tr("Height above the ground in metres or feet, used where floors are missing."),
    "BUILDINGS",
    optional=True,
)
USE_FIELDS = field(
    "USE_FIELDS",
    tr("Use fields"),
    tr(
        "What each building is used for, main field first. Values of OpenStreetMap, Overture and many national "
        "registers are recognised, and so are plain words in the main European and East Asian languages."
    ),
    "BUILDINGS",
    multiple=True,
    optional=True,
)
DWELLINGS_FIELD = field(
    "DWELLINGS_FIELD",
    tr("Dwellings field"),
    tr("Dwellings in each building, the best guide to its residents. Leave the value empty where it is unknown."),
    "BUILDINGS",
    optional=True,
)
AOI = layer(
    "AOI",
    tr("Land use or areas of interest"),
    tr("Polygons that give a type to the buildings on them, where a building's own fields do not."),
    [POLYGONS],
    optional=True,
)
AOI_FIELDS = field(
    "AOI_FIELDS",
    tr("Land use fields"),
    tr("Each area's category, main field first. If empty, usual fields such as landuse are read."),
    "AOI",
    multiple=True,
    optional=True,
)
POI = layer(
    "POI",
    tr("Points of interest"),
    tr("Shops, offices and other places. They give a type to buildings that land use does not settle."),
    optional=True,
)
POI_FIELDS = field(
    "POI_FIELDS",
    tr("Point of interest fields"),
    tr("Each place's category, main field first. If empty, usual fields such as amenity are read."),
    "POI",
    multiple=True,
    optional=True,
)
AREA_FIELD = field(
    "AREA_FIELD",
    tr("Footprint area field"),
    tr("Ground area in m², not the sum of all floors. Points need it; polygons are measured where it is empty."),
    "BUILDINGS",
    optional=True,
)
USE_MAP = matrix(
    "USE_MAP",
    tr("Use mapping"),
    tr("Your own meaning for a use value. It overrides the built-in ones. Types: {types}.").format(
        types=", ".join(TYPES)
    ),
    [tr("Value"), tr("Type")],
)
USE_TABLE = layer(
    "USE_TABLE",
    tr("Use mapping table"),
    tr("The mapping as a table with the fields 'value' and 'type': the unrecognised values, filled in."),
    [TABLES],
    optional=True,
)
HEIGHT_UNIT = choice(
    "HEIGHT_UNIT",
    tr("Unit of the heights"),
    tr("Automatic tells from the floors or from the field's name, and stops to ask if the heights could be either."),
    [tr("Automatic"), tr("Metres"), tr("Feet")],
)
METRES_PER_FLOOR = number(
    "METRES_PER_FLOOR",
    tr("Metres per floor"),
    tr("Turns a height into floors."),
    RECOMMENDED.metres_per_floor,
    minimum=1,
    maximum=20,
)
AOI_THRESHOLD = number(
    "AOI_THRESHOLD",
    tr("Land use overlap that decides the type"),
    tr("Above this share on one land use, a building takes its type. Below it, points of interest compete."),
    RECOMMENDED.aoi_threshold,
    maximum=1,
)
FIND_FIELDS = flag(
    "FIND_FIELDS",
    tr("Recognise fields by name"),
    tr("Fields left empty are looked for by their usual names, such as building:levels. So are marks for ruins."),
    True,
)
COUNT_OVERLAPS_ONCE = flag(
    "COUNT_OVERLAPS_ONCE",
    tr("Count overlapping footprints once"),
    tr("For duplicates, and parts drawn over their outline. Turn it off if each row is one flat or one floor."),
    RECOMMENDED.count_overlaps_once,
)
UNRECOGNISED = sink(
    "UNRECOGNISED",
    tr("Unrecognised use values"),
    tr("Values that no vocabulary knows, by floor area. Fill in 'type' and give it back as the use mapping table."),
    TABLES,
    optional=True,
)

# The optional fields that most improve a result.
BUILDING_FIELDS = (FLOORS_FIELD, HEIGHT_FIELD, USE_FIELDS, DWELLINGS_FIELD)
PLACE_LAYERS = (AOI, AOI_FIELDS, POI, POI_FIELDS)
BUILDING_OPTIONS = (
    AREA_FIELD,
    USE_MAP,
    USE_TABLE,
    HEIGHT_UNIT,
    METRES_PER_FLOOR,
    AOI_THRESHOLD,
    FIND_FIELDS,
    COUNT_OVERLAPS_ONCE,
)
# Everything that `read_stock` reads besides BUILDINGS and PRESET.
BUILDING_PARAMETERS = (*BUILDING_FIELDS, *advanced(*PLACE_LAYERS, *BUILDING_OPTIONS))
