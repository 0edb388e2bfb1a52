"""Parameters of the day: which day, who works and goes out, and what is written."""

from ....algorithms.core.translation import tr
from ....algorithms.hourly.settings import DaySettings
from ...parameter import POLYGONS, choice, field, flag, hidden, layer, number, sink, text
from ..patterns.parameters import SIGNAL, SOM_SIZE
from ..places import parameters as places

DAY_TYPE = choice(
    "DAY_TYPE",
    tr("Day type"),
    tr(
        "Sets the opening and school hours. Automatic takes the day that the activity grid or the saved curves "
        "were made for, or else that of an earlier result. Otherwise it takes a workday, or a Saturday if the grid "
        "has no morning rush."
    ),
    [tr("Automatic"), tr("Workday"), tr("Saturday"), tr("Sunday")],
)
OUTLINE = layer(
    "ZONES",
    tr("Census zones"),
    tr("They outline the study area: a cell that reaches beyond them brings only its share."),
    [POLYGONS],
    optional=True,
)
HOURLY_TOTALS = text(
    "HOURLY_TOTALS",
    tr("People in the area at each hour"),
    tr("24 whole numbers from midnight on, separated by commas or semicolons. They include guests."),
)
ALLOCATION = choice(
    "ALLOCATION",
    tr("Allocation"),
    tr("The paper's ablation and baseline share each cell's people by floor area alone, for comparison."),
    [tr("By activity and place"), tr("Ablation: no place matching"), tr("Baseline: floor area")],
)
EMPLOYED = layer(
    "EMPLOYED",
    tr("Areas with employed residents"),
    tr("Polygons that hold the field of employed residents, if neither the jobs nor the zones do."),
    [POLYGONS],
    optional=True,
)
EMPLOYED_FIELD = field(
    "EMPLOYED_FIELD",
    tr("Employed residents field"),
    tr("The number of residents who have a job, wherever it is. A script may also name a field of the zones."),
    "JOBS",
    optional=True,
)
EMPLOYED_SHARE = number(
    "EMPLOYED_SHARE",
    tr("Share of adults who work"),
    tr("Of residents aged 18 to 59, where there is no count."),
    DaySettings.employed_share,
    maximum=1,
)
ATTENDANCE = number(
    "ATTENDANCE",
    tr("Share of workers at work"),
    tr("In the busiest hour. Left empty, it is that of the time-use surveys, about 0.6."),
    None,
    maximum=1,
)
OUTING_SHARE = number(
    "OUTING_SHARE",
    tr("Share of adults at shops and services"),
    tr("In the busiest hour of a workday. Left empty, it is that of the time-use surveys, about 0.14."),
    None,
    maximum=1,
)
ADD_GUESTS = flag(
    "ADD_GUESTS",
    tr("Add hotel guests and patients to the hours"),
    tr("The night then holds everyone present. Without them, it adds up to the census."),
    DaySettings.with_guests,
)
SPLIT_ACTIVITY = flag(
    "SPLIT_ACTIVITY",
    tr("Add fields for home, work and social"),
    tr("72 more fields: home_h00, work_h00, social_h00 and so on. Pupils count as at work."),
)
SPLIT_AGES = flag(
    "SPLIT_AGES",
    tr("Add fields for the seven age groups"),
    tr("168 more fields, c0_h00 to c6_h23. They are local counts only if you gave age fields."),
)
OUTPUT = sink(
    "OUTPUT",
    tr("People by hour"),
    tr("The buildings with their people at each hour (h00 to h23) and their peak hour."),
)
TIMESERIES = sink(
    "TIMESERIES",
    tr("Time series"),
    tr("One row per building and hour, ready for the Temporal Controller. It is 24 times as large."),
    optional=True,
)
SATURDAY = sink(
    "SATURDAY", tr("People on a Saturday"), tr("The same for a Saturday, from the same night."), optional=True
)
SUNDAY = sink("SUNDAY", tr("People on a Sunday"), tr("The same for a Sunday, from the same night."), optional=True)
RESIDENTS_FIELD = field(
    "RESIDENTS_FIELD",
    tr("Residents field"),
    tr("Any night estimate. Homes where it is NULL get NULL at every hour."),
    "BUILDINGS",
    default="residents",
)

DAY_OPTIONS = (
    *(places.SCHOOLS, places.SCHOOL_FIELD, places.SCHOOL_HOURS, places.OPENING_HOURS, places.OPENING_FIELD),
    *(EMPLOYED_FIELD, *hidden(EMPLOYED), EMPLOYED_SHARE, ATTENDANCE, OUTING_SHARE, places.AREA_PER_WORKER),
    *(
        places.BEDS_FIELD,
        places.BED_OCCUPANCY,
        ADD_GUESTS,
        SIGNAL,
        HOURLY_TOTALS,
        SPLIT_ACTIVITY,
        SPLIT_AGES,
        ALLOCATION,
        SOM_SIZE,
    ),
)
