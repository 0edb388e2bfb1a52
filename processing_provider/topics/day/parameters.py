"""Parameters of the daily patterns and the hourly allocation."""

from ....algorithms.core.translation import tr
from ....algorithms.demography.age_groups import AGE_GROUPS, AGE_LABELS
from ....algorithms.hourly.settings import CommutingSettings, SomSettings
from ...parameter import POLYGONS, TABLES, Definition, choice, field, flag, integer, layer, matrix, number, sink, text


def day_type_parameter() -> Definition:
    return choice(
        "DAY_TYPE",
        tr("Day type"),
        tr(
            "Sets the opening and school hours. Automatic takes the day that the activity grid or the saved curves "
            "were made for. Otherwise it takes a workday, or a Saturday if the grid has no morning rush."
        ),
        [tr("Automatic"), tr("Workday"), tr("Saturday"), tr("Sunday")],
    )


def saved_curves_parameter(name: str) -> Definition:
    return layer(
        name,
        tr("Saved daily curves"),
        tr("The table of curves from an earlier run, with the fields hour, home, work and social, to use again."),
        [TABLES],
        optional=True,
    )


def study_area_parameter() -> Definition:
    return layer(
        "ZONES",
        tr("Census zones"),
        tr("They outline the study area: a cell that reaches beyond them brings only its share."),
        [POLYGONS],
        optional=True,
    )


def som_parameter() -> Definition:
    return integer(
        "SOM_SIZE",
        tr("Neurons on each side of the SOM"),
        tr("The self-organising map sorts the cells' days into this number squared of clusters."),
        SomSettings.size,
        minimum=2,
        maximum=10,
    )


def jobs_parameters() -> list[Definition]:
    return [
        layer(
            "JOBS",
            tr("Jobs (for a day without an activity grid)"),
            tr("Areas or points with a count of jobs. They may reach beyond the study area."),
            optional=True,
        ),
        field("JOBS_FIELD", tr("Jobs field"), tr("The number of people who work there."), "JOBS", optional=True),
    ]


def school_parameters() -> list[Definition]:
    return [
        layer(
            "SCHOOLS",
            tr("Schools"),
            tr("Points or grounds. Without them, the buildings whose type is a school take the pupils."),
            optional=True,
        ),
        field(
            "SCHOOL_FIELD",
            tr("School level field"),
            tr("Kindergarten, primary, junior high or senior high. A plain school takes ages 6 to 17."),
            "SCHOOLS",
            optional=True,
        ),
    ]


def day_option_parameters() -> list[Definition]:
    return [*_signal(), *_opening(), *_ages(), *_commuting(), *_fields()]


def _signal() -> list[Definition]:
    return [
        choice(
            "SIGNAL",
            tr("What the activity grid measures"),
            tr(
                "The area's total follows a count of people present. Under a usage index, such as a heat map of app "
                "use, it stays at the census. Automatic compares the late evening with the night."
            ),
            [tr("Automatic"), tr("People present"), tr("Usage index")],
        ),
        text(
            "HOURLY_TOTALS",
            tr("People in the area at each hour"),
            tr("24 whole numbers from midnight on, separated by commas or semicolons, if you know them."),
        ),
        choice(
            "ALLOCATION",
            tr("Allocation"),
            tr("The paper's ablation and baseline share each cell's people by floor area alone, for comparison."),
            [tr("By activity and place"), tr("Ablation: no place matching"), tr("Baseline: floor area")],
        ),
    ]


def _opening() -> list[Definition]:
    return [
        matrix(
            "OPENING_HOURS",
            tr("Opening hours"),
            tr(
                "Rows that replace the usual hours. Name a type (commercial), a kind (shop, bar, office) or a value of "
                "the use or land use fields, and hours such as 10:00-18:00, 24/7 or closed. Homes are always open."
            ),
            [tr("Type, kind or land use"), tr("Hours")],
        ),
        field(
            "OPENING_FIELD",
            tr("Opening hours field"),
            tr(
                "A building's own hours, which override the table: 10:00-18:00, or OpenStreetMap's opening_hours. "
                "Left empty, a field named opening_hours is used."
            ),
            "BUILDINGS",
            optional=True,
        ),
    ]


def _ages() -> list[Definition]:
    return [
        matrix(
            "AGE_SHARES",
            tr("Age shares"),
            tr(
                "For residents without local age counts. The default is Wuhan's, from the paper. Any age bands will do."
            ),
            [tr("Ages"), tr("Percent")],
            [(label, group["percent"]) for label, group in zip(AGE_LABELS, AGE_GROUPS, strict=True)],
        ),
        field(
            "AGE_FIELDS",
            tr("Age fields of the zones"),
            tr(
                "Counts that cover all ages, with the ages in their names (age_0_14, age_15_64, age_65up), "
                "or seven fields in the order of the age shares."
            ),
            "ZONES",
            multiple=True,
            optional=True,
        ),
        layer(
            "AGE_AREAS",
            tr("Areas with age counts"),
            tr("Polygons with other boundaries, where the zones lack the ages."),
            [POLYGONS],
            optional=True,
        ),
        field(
            "AGE_AREA_FIELDS",
            tr("Age fields of those areas"),
            tr("Named like the age fields of the zones."),
            "AGE_AREAS",
            multiple=True,
            optional=True,
        ),
        matrix(
            "SCHOOL_HOURS",
            tr("School hours"),
            tr(
                "When pupils are at school on a workday: a level (kindergarten, primary, junior_high or senior_high) "
                "and hours such as 08:00-15:30. Levels left out keep the preset's hours."
            ),
            [tr("Level"), tr("Hours")],
        ),
        matrix(
            "GROUP_AGES",
            tr("Groups: their ages"),
            tr(
                "A group of minors or of people aged 60 and over is followed through the day. Give its name and its "
                "ages, such as 75+ or 6-11, if the name does not tell them."
            ),
            [tr("Group"), tr("Ages")],
        ),
    ]


def _commuting() -> list[Definition]:
    usual = CommutingSettings()
    return [
        layer(
            "EMPLOYED",
            tr("Without a grid: areas with employed residents"),
            tr("Left empty, the field below is looked for in the jobs and then in the zones."),
            [POLYGONS],
            optional=True,
        ),
        field(
            "EMPLOYED_FIELD",
            tr("Without a grid: employed residents field"),
            tr("The number of residents who have a job, wherever it is."),
            "EMPLOYED",
            optional=True,
        ),
        number(
            "EMPLOYED_SHARE",
            tr("Without a grid: share of adults who work"),
            tr("Of residents aged 18 to 59, where there is no count."),
            usual.employed_share,
            maximum=1,
        ),
        number(
            "ATTENDANCE",
            tr("Without a grid: share of workers at work"),
            tr("In the busiest hour. The rest are on leave, ill, on another shift or working from home."),
            usual.attendance,
            maximum=1,
        ),
        number(
            "OUTING_SHARE",
            tr("Without a grid: share of adults at shops and services"),
            tr("In the busiest hour of a workday."),
            usual.outing_share,
            maximum=1,
        ),
        number(
            "AREA_PER_WORKER",
            tr("Without a grid: floor area per office worker (m²)"),
            tr("Gives the jobs where there is no count. Other kinds of workplace scale with it."),
            usual.office_m2_per_worker,
            minimum=1,
            maximum=1000,
        ),
    ]


def _fields() -> list[Definition]:
    return [
        flag(
            "ADD_GUESTS",
            tr("Add hotel guests and patients to the hours"),
            tr("The night then holds everyone present, and the hours add up to more than the census."),
        ),
        flag(
            "SPLIT_ACTIVITY",
            tr("Add fields for home, work and social"),
            tr("72 more fields: home_h00, work_h00, social_h00 and so on. Pupils count as at work."),
        ),
        flag(
            "SPLIT_AGES",
            tr("Add fields for the seven age groups"),
            tr("168 more fields, c0_h00 to c6_h23. They are local counts only if you gave age fields."),
        ),
    ]


def hourly_destination() -> Definition:
    return sink(
        "OUTPUT",
        tr("Hourly population"),
        tr("The buildings with their people at each hour (h00 to h23) and their peak hour."),
    )


def curves_destination(by_default: bool = False) -> Definition:
    destination = sink(
        "PATTERNS",
        tr("Daily curves"),
        tr("The home, work and social curves by hour, to use again in other runs."),
        TABLES,
        optional=True,
    )
    destination.setCreateByDefault(by_default)
    return destination


def time_series_destination() -> Definition:
    return sink(
        "TIMESERIES",
        tr("Time series"),
        tr("One row per building and hour, ready for the Temporal Controller. It is 24 times as large."),
        optional=True,
    )
