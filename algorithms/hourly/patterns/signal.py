"""Decides whether an activity grid counts people or phone use, and what the area's total then is."""

import numpy as np

from ...core.arrays import Floats, ratio
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.translation import tr
from ..settings import DaySettings, Signal

NIGHT, LATE_EVENING = slice(2, 5), slice(22, 24)
# Homes are no fuller in the late evening than at night, but their phones are several times as busy.
USAGE_RATIO = 1.4
# On a workday, places that fill by day have well over this share of their gain by 09:00.
WEEKEND_MORNING = 0.3
FEWEST_FILLING = 10  # a few cells may be just a shopping centre


def evening_over_night(days: Floats, residents: Floats) -> float:
    """Measured in the most residential cells that hold half the residents, so that nightlife does not count."""
    order = np.argsort(-ratio(residents, days.sum(axis=1)), kind="stable")
    enough = np.searchsorted(np.cumsum(residents[order]), residents.sum() / 2) + 1 if residents.any() else len(days)
    day = days[order[:enough]].sum(axis=0)
    return float(ratio(day[LATE_EVENING].mean(), day[NIGHT].mean(), np.inf))


def looks_like_weekend(days: Floats) -> bool:
    """Whether the grid lacks the morning rush. Gains count from 05:00, when nightlife has ended."""
    gain = days[:, 9:18] - days[:, 5:6]
    filling = gain[:, 1:].sum(axis=1) > 0
    total = gain[filling].sum(axis=0)
    return bool(filling.sum() >= FEWEST_FILLING and total[0] < WEEKEND_MORNING * total.max())


def decide_signal(days: Floats, residents: Floats, settings: DaySettings, journal: Journal) -> Signal:
    """`days` is (cells, 24) and `residents` is per cell."""
    signal, rise, total = settings.signal, evening_over_night(days, residents), days.sum(axis=0)
    steps = np.diff(total[:7])
    if signal == Signal.PRESENCE and not total[NIGHT].any():
        raise InputError(
            tr("The activity grid is zero at night, so it cannot count the people present. Choose 'usage index'.")
        )
    if signal == Signal.PRESENCE and rise > USAGE_RATIO:
        journal.warn(
            tr(
                "The activity grid is read as people present, but where people live it is {rise:.1f} times as high "
                "in the late evening as at night. If it measures phone use, the daytime totals are far too high."
            ).format(rise=rise)
        )
    if signal != Signal.AUTOMATIC:
        return signal
    if settings.published:
        journal.assume(tr("As published, the area holds the same number of people at every hour (Eq. 7)."))
        return Signal.USAGE
    if not total[NIGHT].any() or (abs(steps[0]) > 1e-6 * total[0] and np.allclose(steps, steps[0], rtol=1e-6, atol=0)):
        journal.assume(tr("The activity grid has no measured night, so it is read as a usage index."))
        return Signal.USAGE
    if rise > USAGE_RATIO:
        text = tr(
            "The activity grid is read as a usage index: where people live, it is {rise:.1f} times as high in the "
            "late evening as at night. The area holds the same number of people at every hour."
        )
    else:
        text = tr(
            "The activity grid is read as people present: where people live, it is {rise:.1f} times as high in the "
            "late evening as at night. The area's total follows it, starting from the residents at night."
        )
    journal.assume(text.format(rise=rise))
    return Signal.USAGE if rise > USAGE_RATIO else Signal.PRESENCE


def signal_name(signal: Signal) -> str:
    return tr("people present") if signal == Signal.PRESENCE else tr("usage index")
