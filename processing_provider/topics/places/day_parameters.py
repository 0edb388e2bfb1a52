"""Parameters of jobs, schools and opening hours."""

from ....algorithms.core.translation import tr
from ....algorithms.hourly.settings import CommutingSettings
from ...parameter import field, layer, matrix, number

JOBS = layer(
    "JOBS",
    tr("Jobs (for a day without an activity grid)"),
    tr("Areas or points with a count of jobs. They may reach beyond the study area."),
    optional=True,
)
JOBS_FIELD = field("JOBS_FIELD", tr("Jobs field"), tr("The number of people who work there."), "JOBS", optional=True)
AREA_PER_WORKER = number(
    "AREA_PER_WORKER",
    tr("Without a grid: floor area per office worker (m²)"),
    tr("Gives the jobs where there is no count. Other kinds of workplace scale with it."),
    CommutingSettings.office_m2_per_worker,
    minimum=1,
    maximum=1000,
)
SCHOOLS = layer(
    "SCHOOLS",
    tr("Schools"),
    tr("Points or grounds. Without them, the buildings whose type is a school take the pupils."),
    optional=True,
)
SCHOOL_FIELD = field(
    "SCHOOL_FIELD",
    tr("School level field"),
    tr("Kindergarten, primary, junior high or senior high. A plain school takes ages 6 to 17."),
    "SCHOOLS",
    optional=True,
)
SCHOOL_HOURS = matrix(
    "SCHOOL_HOURS",
    tr("School hours"),
    tr(
        "When pupils are at school on a workday: a level (kindergarten, primary, junior_high or senior_high) "
        "and hours such as 08:00-15:30. Levels left out keep the preset's hours."
    ),
    [tr("Level"), tr("Hours")],
)
OPENING_HOURS = matrix(
    "OPENING_HOURS",
    tr("Opening hours"),
    tr(
        "Rows that replace the usual hours. Name a type (commercial), a kind (shop, bar, office) or a value of "
        "the use or land use fields, and hours such as 10:00-18:00, 24/7 or closed. Homes are always open."
    ),
    [tr("Type, kind or land use"), tr("Hours")],
)
OPENING_FIELD = field(
    "OPENING_FIELD",
    tr("Opening hours field"),
    tr(
        "A building's own hours, which override the table: 10:00-18:00, or OpenStreetMap's opening_hours. "
        "Left empty, a field named opening_hours is used."
    ),
    "BUILDINGS",
    optional=True,
)
