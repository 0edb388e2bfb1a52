"""OLD"""

from .parameters import (
    AREA_PER_WORKER,
    JOBS,
    JOBS_FIELD,
    OPENING_FIELD,
    OPENING_HOURS,
    SCHOOL_FIELD,
    SCHOOL_HOURS,
    SCHOOLS,
)

__all__ = [
    "AREA_PER_WORKER",
    "JOBS",
    "JOBS_FIELD",
    "OPENING_FIELD",
    "OPENING_HOURS",
    "SCHOOLS",
    "SCHOOL_FIELD",
    "SCHOOL_HOURS",
]
