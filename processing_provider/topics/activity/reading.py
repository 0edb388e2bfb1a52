"""Reads the activity grid of a run."""

from ....algorithms.core.journal import Journal
from ....algorithms.sources.activity.grid import Activity, read_activity
from ...run import Run
from .parameters import ACTIVITY, HOUR_FIELDS


def read_activity_input(run: Run, journal: Journal) -> Activity | None:
    if not run.given(ACTIVITY):
        return None
    # MDEFF and the day both read it, and each remark is made once.
    reading, said = Journal(is_cancelled=journal.is_cancelled), {note.text for note in journal.notes}
    activity = read_activity(run.layer(ACTIVITY), run.fields(HOUR_FIELDS), reading)
    for note in reading.notes:
        if note.text not in said:
            (journal.warn if note.level == "warning" else journal.assume)(note.text)
    return activity
