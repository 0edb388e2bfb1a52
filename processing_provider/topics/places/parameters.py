"""Parameters of jobs, schools, opening hours and beds."""

from ....algorithms.core.translation import tr
from ...parameter import field, layer, matrix, number

JOBS = layer(
    "JOBS",
    tr("Jobs"),
    tr(
        "Areas or points with a count of jobs. They may reach beyond the study area, or cover only a part of it, "
        "such as a few employers: the other workplaces get their jobs from floor area."
    ),
    optional=True,
)
JOBS_FIELD = field("JOBS_FIELD", tr("Jobs field"), tr("The number of people who work there."), "JOBS", optional=True)
AREA_PER_WORKER = number(
    "AREA_PER_WORKER",
    tr("Floor area per office worker (m²)"),
    tr(
        "Gives the jobs where there is no count. Other kinds of workplace scale with it. Left empty, measured "
        "densities are used, which are higher in a centre."
    ),
    None,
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
BEDS_FIELD = field(
    "BEDS_FIELD",
    tr("Beds or occupants field"),
    tr(
        "Guests, patients and others who stay the night. They are added to the residents in the field "
        "'present'. Where it is empty, hotels, hospitals and care homes get a figure from their floor area."
    ),
    "BUILDINGS",
    optional=True,
)
BED_OCCUPANCY = number(
    "BED_OCCUPANCY",
    tr("Share of those beds in use"),
    tr("Leave it at 1 if the field counts occupants, or to plan for a full house."),
    1.0,
    maximum=1,
)
