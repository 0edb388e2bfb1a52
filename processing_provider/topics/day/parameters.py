"""Parameters of the day: which day, who works and goes out, and what is written."""

from ....algorithms.core.translation import tr
from ....algorithms.hourly.settings import CommutingSettings
from ...parameter import POLYGONS, Definition, choice, field, flag, layer, number, sink, text
from ..patterns.parameters import PATTERNS, SAVED_PATTERNS, SOM_SIZE

DAY_TYPE = choice(
    "DAY_TYPE",
    tr("Day type"),
    tr(
        "Sets the opening and school hours. Automatic takes the day that the activity grid or the saved curves "
        "were made for. Otherwise it takes a workday, or a Saturday if the grid has no morning rush."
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
    tr("24 whole numbers from midnight on, separated by commas or semicolons, if you know them."),
)
ALLOCATION = choice(
    "ALLOCATION",
    tr("Allocation"),
    tr("The paper's ablation and baseline share each cell's people by floor area alone, for comparison."),
    [tr("By activity and place"), tr("Ablation: no place matching"), tr("Baseline: floor area")],
)
EMPLOYED = layer(
    "EMPLOYED",
    tr("Without a grid: areas with employed residents"),
    tr("Left empty, the field below is looked for in the jobs and then in the zones."),
    [POLYGONS],
    optional=True,
)
EMPLOYED_FIELD = field(
    "EMPLOYED_FIELD",
    tr("Without a grid: employed residents field"),
    tr("The number of residents who have a job, wherever it is."),
    "EMPLOYED",
    optional=True,
)
EMPLOYED_SHARE = number(
    "EMPLOYED_SHARE",
    tr("Without a grid: share of adults who work"),
    tr("Of residents aged 18 to 59, where there is no count."),
    CommutingSettings.employed_share,
    maximum=1,
)
ATTENDANCE = number(
    "ATTENDANCE",
    tr("Without a grid: share of workers at work"),
    tr("In the busiest hour. The rest are on leave, ill, on another shift or working from home."),
    CommutingSettings.attendance,
    maximum=1,
)
OUTING_SHARE = number(
    "OUTING_SHARE",
    tr("Without a grid: share of adults at shops and services"),
    tr("In the busiest hour of a workday."),
    CommutingSettings.outing_share,
    maximum=1,
)
ADD_GUESTS = flag(
    "ADD_GUESTS",
    tr("Add hotel guests and patients to the hours"),
    tr("The night then holds everyone present, and the hours add up to more than the census."),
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
    tr("Hourly population"),
    tr("The buildings with their people at each hour (h00 to h23) and their peak hour."),
)
TIMESERIES = sink(
    "TIMESERIES",
    tr("Time series"),
    tr("One row per building and hour, ready for the Temporal Controller. It is 24 times as large."),
    optional=True,
)


def day_type_parameter() -> Definition:
    return DAY_TYPE


def saved_curves_parameter(name: str) -> Definition:
    return SAVED_PATTERNS


def study_area_parameter() -> Definition:
    return OUTLINE


def som_parameter() -> Definition:
    return SOM_SIZE


def curves_destination(by_default: bool) -> Definition:
    destination = PATTERNS.clone()
    destination.setCreateByDefault(by_default)
    return destination
