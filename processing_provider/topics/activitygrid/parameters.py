"""The parameters of `activitygrid`. Fields are typed in, since many files share them and no one layer can list them."""

from qgis.core import QgsProcessingParameterCrs

from ....algorithms.core.translation import tr
from ....algorithms.sources.activity.settings import GridSettings, day_labels
from ...parameter import Definition, advanced, choice, described, field, layer, layers, number, text
from ..china import system_labels


def grid_parameters() -> list[Definition]:
    return [
        layers(
            "INPUT",
            tr("Activity data"),
            tr(
                "One or more tables, layers or rasters: a field for each hour, a row for each place and time, a file "
                "for each hour, or a raster with 24 bands. Text files (.csv, .txt, .tsv) can be added as they are."
            ),
        ),
        layer(
            "CELLS",
            tr("Grid cells"),
            tr("For a table that names its cells by id. Points are added up in these cells instead of in squares."),
            optional=True,
        ),
        choice(
            "DAYS",
            tr("Days to average"),
            tr("Workdays are Monday to Friday. For data without dates, this records what kind of day it shows."),
            [label[:1].upper() + label[1:] for label in day_labels().values()],
        ),
        number(
            "CELL_SIZE",
            tr("Cell size in metres"),
            tr("Points and small pixels are added up in cells of this size. Grids from half this size up are kept."),
            GridSettings.cell_size,
            minimum=5,
            maximum=100_000,
        ),
        described(
            QgsProcessingParameterCrs("CRS", tr("CRS of X and Y fields"), optional=True),
            tr("Needed only if a table's coordinates are not longitude and latitude."),
        ),
        *advanced(*_field_parameters(), *_reading_parameters()),
    ]


def _field_parameters() -> list[Definition]:
    by_name = " " + tr("Leave empty to recognise it by its name.")
    return [
        text(
            "VALUE_FIELD",
            tr("Value field"),
            tr("The count of people or phones. With none, rows are counted.") + by_name,
        ),
        text(
            "TIME_FIELD",
            tr("Time field"),
            tr("The hour, or the date and time. With none, the file's name gives it.") + by_name,
        ),
        text("DATE_FIELD", tr("Date field"), tr("The date, or a word such as workday or Saturday.") + by_name),
        text("X_FIELD", tr("X field"), tr("Longitude or easting.") + by_name),
        text("Y_FIELD", tr("Y field"), tr("Latitude or northing.") + by_name),
        text("ID_FIELD", tr("Cell id field of the table"), tr("Joins the table to the grid cells.") + by_name),
        field(
            "CELLS_ID_FIELD",
            tr("Id field of the grid cells"),
            tr("The same id in the grid.") + by_name,
            "CELLS",
            optional=True,
        ),
        text(
            "HOUR_FIELDS",
            tr("Hour fields"),
            tr("24 names with commas between them, from midnight on. Leave empty if they are named like h00 to h23."),
        ),
    ]


def _reading_parameters() -> list[Definition]:
    return [
        text("SKIP_DATES", tr("Dates to leave out"), tr("Such as public holidays: 2024-05-01, 2024-12-25.")),
        choice(
            "DATE_ORDER",
            tr("Order of dates"),
            tr("Needed only if every date could be read both ways, like 03/04/2024."),
            [tr("Stop if it is unclear"), tr("Day first"), tr("Month first")],
        ),
        choice(
            "HOUR_24",
            tr("Hours numbered 1 to 24"),
            tr("Needed only if the data has an hour 24 and no hour 0."),
            [tr("Stop and ask"), tr("24 is 00:00 to 01:00"), tr("1 is 00:00 to 01:00")],
        ),
        number(
            "UTC_OFFSET",
            tr("Hours from UTC to local time"),
            tr("Added to all times, for data recorded in UTC: 8 for China. Leave empty for local times."),
            None,
            minimum=-14,
            maximum=14,
        ),
        choice(
            "POINT_CELLS",
            tr("Cells for points"),
            tr("The area nearest to each point suits phone masts."),
            [tr("Their own grid if they have one, else squares"), tr("Squares"), tr("The area nearest to each point")],
        ),
        choice(
            "REPEATS",
            tr("Repeated rows"),
            tr("Rows with the same place and time. Fields such as age and sex are always added up."),
            [tr("Count once"), tr("Add up")],
        ),
        choice(
            "SYSTEM",
            tr("China: system of X and Y fields"),
            tr("Coordinates from Amap, Tencent or Baidu are converted to WGS 84."),
            system_labels(),
        ),
        text("ENCODING", tr("Encoding of text files"), tr("Such as UTF-8, GBK, Windows-1252 or UTF-16."), "UTF-8"),
    ]
