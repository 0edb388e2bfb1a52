"""Numbers that were chosen with real cities in view. docs/accuracy.md says how well the intervals hold."""

from dataclasses import dataclass

# Residents: the side of a square in metres, and the share of a building's error variance that is common to it.
SHARED_VARIANCE = ((100.0, 0.2), (400.0, 0.2))
# A few buildings are very wrong, or are no homes at all, which their own 90% intervals leave out.
HEAVY_TAILS = 1.4


@dataclass(frozen=True)
class DayError:
    """Relative standard errors of the people who are away from home, by what shares the error."""

    level: float  # the whole area: its jobs and visitors, and how many turn up
    kind: float  # all buildings of one kind: their density and their hours
    square: float  # a neighbourhood: how central it is
    own: float  # one building: whether it is what it seems, and how full
    absent: float  # of the residents who are taken to be out


# By what the day rests on.
DAY_ERRORS = {
    "grid": DayError(level=0.12, kind=0.15, square=0.2, own=0.55, absent=0.15),
    "jobs": DayError(level=0.2, kind=0.25, square=0.3, own=0.55, absent=0.3),
    "none": DayError(level=0.3, kind=0.3, square=0.3, own=0.55, absent=0.3),
}
SQUARE = 250.0  # metres
AT_HOME = 0.05  # the census counts people who are away, and misses their guests
# How much a neighbourhood differs in the residents who are out, and in those who are in.
HOME_SQUARE, NIGHT_SQUARE = 0.3, 0.15
# Streets and parks may hold this share of the town's average of people away from home, per m² of ground.
OUTDOORS = 0.5
# A place can be shut or empty, so a large error reaches further down than up, as a factor.
DOWNSIDE = 1.2
GIVEN = 0.12  # an enrolment is known, but not who comes on the day
IN_GROUP = 0.15  # a group's share of the people differs from place to place
# The share of the average daytime density that any floor area may hold unseen, such as an office among flats.
UNSEEN = 0.3
