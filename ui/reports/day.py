"""What the log and the report say about the day."""

from ...algorithms.core.arrays import ratio
from ...algorithms.core.hours import HOURS
from ...algorithms.core.journal import Chart, Journal, Table
from ...algorithms.core.translation import tr
from ...algorithms.hourly.day import Day
from .patterns import CLOCK, function_labels


def show_day(day: Day, journal: Journal) -> None:
    """Table 6."""
    total = day.totals.sum(axis=1)
    shares = 100 * ratio(day.totals, total[:, None])
    journal.info(
        tr("The area holds {night:,.0f} people at 03:00, {noon:,.0f} at noon and {evening:,.0f} at 20:00.").format(
            night=total[3], noon=total[12], evening=total[20]
        )
    )
    series = dict(zip(function_labels(), day.totals.T, strict=True))
    journal.show(Chart(tr("People by hour and activity"), "stacked", CLOCK, series, tr("Hour"), tr("People")))
    header = [tr("Hour"), tr("People"), *(f"{label} (%)" for label in function_labels())]
    rows = [[f"{hour:02d}:00", round(total[hour]), *shares[hour].round(1)] for hour in range(HOURS)]
    journal.show(Table(tr("Shares of the activities by hour"), header, rows, tr("Pupils count as at work.")))
