"""Chooses the days to average."""

import re
from datetime import date

import numpy as np

from ...core.arrays import Ints, Mask
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.numeric_fields import some
from ...core.translation import tr
from .settings import GridSettings, day_labels
from .times import day_type

_MEMBERS = {
    "workday": {"workday"},
    "saturday": {"saturday"},
    "sunday": {"sunday"},
    "weekend": {"saturday", "sunday", "weekend"},
    "all": {"workday", "saturday", "sunday", "weekend"},
}


def _skipped(text: str) -> list[int]:
    try:
        return [date.fromisoformat(part).toordinal() for part in re.split(r"[\s,;]+", text) if part]
    except ValueError:
        raise InputError(tr("Write the dates to leave out like 2024-05-01, 2024-12-25.")) from None


def choose_days(day: Ints, settings: GridSettings, journal: Journal) -> Mask:
    """Which records to use. Undated ones are always used. Records the kind of day in the journal's facts."""
    labels, skipped = day_labels(), _skipped(settings.skipped_dates)
    kinds = {int(number): day_type(int(number)) for number in np.unique(day) if number and number not in skipped}
    wanted = settings.days
    if wanted == "automatic":
        wanted = "workday" if "workday" in kinds.values() else "weekend"
    kept = [number for number, kind in kinds.items() if kind in _MEMBERS[wanted]]
    if not kept and day.any():
        raise InputError(
            tr("No day of the kind '{wanted}' is left in the data. It has: {found}. Change 'Days to average'.").format(
                wanted=labels[wanted], found=", ".join(sorted({labels[kind] for kind in kinds.values()})) or "-"
            )
        )
    if kept:
        found = {kinds[number] for number in kept}
        wanted = next(name for name, members in _MEMBERS.items() if found <= members)
        names = [date.fromordinal(number) if number > 0 else labels[kinds[number]] for number in kept]
        journal.info(tr("Days averaged ({kind}): {days}.").format(kind=labels[wanted], days=some(names, 10)))
        if len(kept) < len(kinds):
            text = tr("Days of other kinds that were left out: {count}. Run again for those.")
            journal.info(text.format(count=len(kinds) - len(kept)))
    elif settings.days == "automatic":
        journal.info(tr("The data does not tell the kind of day. Set 'Days to average' to record it."))
        return day == 0
    journal.facts.update(days=wanted, day_type=labels[wanted])
    return np.isin(day, [0, *kept])
