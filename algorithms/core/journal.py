"""A run's progress, cancellation and record of what it read, assumed and found."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from .errors import Cancelled

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Level = Literal["info", "assumption", "warning"]


@dataclass(frozen=True)
class Note:
    section: str
    level: Level
    text: str


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    caption: str = ""


@dataclass(frozen=True)
class Chart:
    """Series of y values over one x. A histogram has no x; a scatter gets the line y = x."""

    title: str
    kind: Literal["line", "stacked", "bars", "stacked_bars", "scatter", "histogram", "small_multiples"]
    x: ArrayLike | None
    series: Mapping[str, ArrayLike]
    x_label: str = ""
    y_label: str = ""
    caption: str = ""


def _ignore(_: object) -> None:
    pass


@dataclass(frozen=True)
class Journal:
    """The methods' only channel to the user. Journal() keeps the record and shows nothing."""

    on_note: Callable[[Note], None] = _ignore
    on_progress: Callable[[float], None] = _ignore
    on_section: Callable[[str], None] = _ignore
    is_cancelled: Callable[[], bool] = bool
    # False when no report was asked for, so that exhibits which cost time can be skipped.
    wants_exhibits: bool = False
    notes: list[Note] = field(default_factory=list)
    exhibits: list[tuple[str, Table | Chart]] = field(default_factory=list)
    # Stored in each output's metadata, where later tools read them: the day type, the kind of signal.
    facts: dict[str, str] = field(default_factory=dict)
    section: str = ""
    span: tuple[float, float] = (0.0, 1.0)

    def part(self, start: float, end: float, section: str = "") -> Journal:
        """The same record for a stage that takes `start` to `end` of this journal's progress."""
        self.advance(start)
        if section:
            self.on_section(section)
        return replace(self, span=(self._overall(start), self._overall(end)), section=section or self.section)

    def named(self, section: str) -> Journal:
        """The same record and progress, with notes filed under another section."""
        return replace(self, section=section)

    def advance(self, fraction: float) -> None:
        """Report progress. Call this or `check` at least every second."""
        self.check()
        self.on_progress(self._overall(fraction))

    def check(self) -> None:
        if self.is_cancelled():
            raise Cancelled

    def info(self, text: str) -> None:
        self._note("info", text)

    def assume(self, text: str) -> None:
        """Something that the result rests on and the data did not say."""
        self._note("assumption", text)

    def warn(self, text: str) -> None:
        self._note("warning", text)

    def show(self, exhibit: Table | Chart) -> None:
        self.exhibits.append((self.section, exhibit))

    def _overall(self, fraction: float) -> float:
        return self.span[0] + fraction * (self.span[1] - self.span[0])

    def _note(self, level: Level, text: str) -> None:
        note = Note(self.section, level, text)
        self.notes.append(note)
        self.on_note(note)
