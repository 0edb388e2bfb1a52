"""The parameters of `activitygrid`. Fields are typed in, since many files share them and no one layer can list them."""

from ....algorithms.core.translation import tr
from ....algorithms.sources.activity.settings import COUNT_ROWS, GridSettings, day_labels
from ...parameter import POLYGONS, advanced, choice, field, layer, layers, number, sink, text
from ..china import system_labels
from ..tables import CRS, ENCODING

_BY_NAME = " " + tr("Its name, or its number from 1. Leave empty to recognise it by its name.")

INPUT = layers(
    "INPUT",
    tr("Activity data"),
    tr(
        "One or more tables, layers or rasters: a field for each hour, a row for each place and time, a file "
        "for each hour, or a raster with 24 bands. Text files and workbooks can be added as they are."
    ),
)
CELLS = layer(
    "CELLS",
    tr("Grid cells"),
    tr(
        "For a table that names its cells by id, unless that is a quadkey, a geohash, a Japanese mesh code or an "
        "INSPIRE id. Points are added up in these cells instead of in squares."
    ),
    optional=True,
)
DAYS = choice(
    "DAYS",
    tr("Days to average"),
    tr("Workdays are Monday to Friday. For data without dates, this records what kind of day it shows."),
    [label[:1].upper() + label[1:] for label in day_labels().values()],
)
CELL_SIZE = number(
    "CELL_SIZE",
    tr("Cell size in metres"),
    tr("Points and small pixels are added up in cells of this size. Grids from half this size up are kept."),
    GridSettings.cell_size,
    minimum=5,
    maximum=100_000,
)
VALUE_FIELD = text(
    "VALUE_FIELD",
    tr("Value field"),
    tr("The count of people or phones. Join several with ' + ', or enter {rows} to count the rows.").format(
        rows=COUNT_ROWS
    )
    + _BY_NAME,
)
TIME_FIELD = text(
    "TIME_FIELD",
    tr("Time field"),
    tr("The hour, or the date and time. With none, the file's name gives it.") + _BY_NAME,
)
DATE_FIELD = text("DATE_FIELD", tr("Date field"), tr("The date, or a word such as workday or Saturday.") + _BY_NAME)
X_FIELD = text("X_FIELD", tr("X field"), tr("Longitude or easting.") + _BY_NAME)
Y_FIELD = text("Y_FIELD", tr("Y field"), tr("Latitude or northing.") + _BY_NAME)
ID_FIELD = text("ID_FIELD", tr("Cell id field of the table"), tr("Joins the table to the grid cells.") + _BY_NAME)
CELLS_ID_FIELD = field(
    "CELLS_ID_FIELD",
    tr("Id field of the grid cells"),
    tr("The same id in the grid.") + _BY_NAME,
    CELLS.name(),
    optional=True,
)
HOUR_FIELDS = text(
    "HOUR_FIELDS",
    tr("Hour fields"),
    tr("24 names with commas between them, from midnight on. Leave empty if they are named like h00 to h23."),
)
SKIP_DATES = text("SKIP_DATES", tr("Dates to leave out"), tr("Such as public holidays: 2024-05-01, 2024-12-25."))
DATE_ORDER = choice(
    "DATE_ORDER",
    tr("Order of dates"),
    tr("Needed only if every date could be read both ways, like 03/04/2024."),
    [tr("Stop if it is unclear"), tr("Day first"), tr("Month first")],
)
HOUR_24 = choice(
    "HOUR_24",
    tr("Hours numbered 1 to 24"),
    tr("Needed only if the data has an hour 24 and no hour 0."),
    [tr("Stop and ask"), tr("24 is 00:00 to 01:00"), tr("1 is 00:00 to 01:00")],
)
UTC_OFFSET = number(
    "UTC_OFFSET",
    tr("Hours from UTC to local time"),
    tr("Added to all times, for data recorded in UTC: 8 for China. Leave empty for local times."),
    None,
    minimum=-14,
    maximum=14,
)
POINT_CELLS = choice(
    "POINT_CELLS",
    tr("Cells for points"),
    tr("The area nearest to each point suits phone masts."),
    [tr("Their own grid if they have one, else squares"), tr("Squares"), tr("The area nearest to each point")],
)
REPEATS = choice(
    "REPEATS",
    tr("Repeated rows"),
    tr("Rows with the same place and time. Fields such as age and sex are always added up."),
    [tr("Count once"), tr("Add up"), tr("Stop if it is unclear")],
    2,
)
SYSTEM = choice(
    "SYSTEM",
    tr("China: system of X and Y fields"),
    tr("Coordinates from Amap, Tencent or Baidu are converted to WGS 84."),
    system_labels(),
)
PERIOD_HOURS = number(
    "PERIOD_HOURS",
    tr("Hours in a numbered period"),
    tr("Needed only if the time field numbers the periods of the day, and their length is unclear. 1 for hours."),
    None,
    minimum=0.05,
    maximum=8,
)
OUTPUT = sink("OUTPUT", tr("Activity grid"), tr("Cells with the fields h00 to h23."), POLYGONS)

NAMED_FIELDS = (VALUE_FIELD, TIME_FIELD, DATE_FIELD, X_FIELD, Y_FIELD, ID_FIELD)
GRID_PARAMETERS = [
    INPUT,
    CELLS,
    DAYS,
    CELL_SIZE,
    CRS,
    *advanced(*NAMED_FIELDS, CELLS_ID_FIELD, HOUR_FIELDS, SKIP_DATES, DATE_ORDER, HOUR_24, PERIOD_HOURS, UTC_OFFSET),
    *advanced(POINT_CELLS, REPEATS, SYSTEM, ENCODING),
]
