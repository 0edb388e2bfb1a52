"""Settings of the hourly methods. The defaults are the recommended preset."""

from dataclasses import dataclass
from enum import IntEnum


class Signal(IntEnum):
    AUTOMATIC = 0
    PRESENCE = 1
    USAGE = 2


class DayType(IntEnum):
    WORKDAY = 0
    SATURDAY = 1
    SUNDAY = 2


class Allocation(IntEnum):
    MATCHED = 0  # Eq. 7 to 14
    UNMATCHED = 1  # the paper's ablation
    BASELINE = 2  # Eq. 15 and 16


@dataclass(frozen=True)
class SomSettings:
    """SWPP-HSTPE §4.1.1."""

    size: int = 5
    iterations: int = 1000
    first_rate: float = 0.5
    last_rate: float = 0.01
    seed: int = 0


@dataclass(frozen=True)
class DaySettings:
    """What holds for every day of a run."""

    published: bool = False
    allocation: Allocation = Allocation.MATCHED
    signal: Signal = Signal.AUTOMATIC
    # The day that the activity grid and the saved curves describe.
    day_type: DayType = DayType.WORKDAY
    with_guests: bool = True
    employed_share: float = 0.75  # of residents aged 18 to 59, where nothing counts them

    @property
    def refined(self) -> bool:
        """Whether the allocation goes beyond the paper's equations."""
        return not self.published and self.allocation == Allocation.MATCHED


@dataclass(frozen=True)
class Habits:
    """Shares in the busiest hour of a workday. None takes the time-use surveys'."""

    attendance: float | None = None  # of workers, at work
    outing_share: float | None = None  # of adults, at shops and services
