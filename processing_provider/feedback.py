"""Shows a journal in Processing's log and progress bar."""

from time import monotonic

from qgis.core import QgsProcessingFeedback

from ..algorithms.core.journal import Journal, Note

SMALLEST_STEP = 0.1  # percent; QGIS does not pass on less
CREEP_SECONDS = 0.5


def journal_for(feedback: QgsProcessingFeedback, wants_exhibits: bool = False) -> Journal:
    def log(note: Note) -> None:
        (feedback.pushWarning if note.level == "warning" else feedback.pushInfo)(note.text)

    moved_at, heading = monotonic(), ""

    def head(section: str) -> None:
        nonlocal heading
        if section != heading:
            heading = section
            feedback.setProgressText(section)

    def move(fraction: float) -> None:
        nonlocal moved_at
        if 100 * fraction >= feedback.progress() + SMALLEST_STEP or fraction == 1:
            moved_at = monotonic()
            feedback.setProgress(100 * fraction)

    def is_cancelled() -> bool:
        # Work of unknown length asks this after each piece, and so keeps the bar creeping.
        if monotonic() - moved_at > CREEP_SECONDS:
            move(min(feedback.progress() + 1.5 * SMALLEST_STEP, 99) / 100)
        return bool(feedback.isCanceled())

    return Journal(log, move, head, is_cancelled, wants_exhibits)
