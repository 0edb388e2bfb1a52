"""Facts that the user knows about some buildings."""

from dataclasses import dataclass

from ..core.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Fact:
    role: str  # residents, pupils, staff, guests, visitors or event
    people: float
    rows: Ints  # of the Stock
    shares: Floats  # of the people, for each of the rows
    hours: str = ""  # in the grammar of opening hours
    outside: float | None = None  # the share who come from beyond the area
    label: str = ""  # for messages
