"""What the log, the report and the layers' names say about the day."""

from ....algorithms.core.arrays import ratio
from ....algorithms.core.hours import HOURS
from ....algorithms.core.journal import Chart, Journal, Table
from ....algorithms.core.translation import tr
from ....algorithms.hourly.day import Day
from ....algorithms.hourly.prepare import PreparedDay
from ....algorithms.hourly.settings import DayType
from .patterns import CLOCK, function_labels, report_grid, report_patterns, report_signal, show_curves


def day_label(day_type: DayType) -> str:
    return (tr("workday"), tr("Saturday"), tr("Sunday"))[day_type]


def day_title(day: Day, prepared: PreparedDay) -> str:
    title = tr("People on a {day}").format(day=day_label(day.scenario.day_type))
    return ", ".join(filter(None, (title, _scenario_label(day, prepared))))


def day_facts(day: Day, prepared: PreparedDay) -> dict[str, str]:
    """For the layer's metadata."""
    day_type = day.scenario.day_type
    facts = {"days": day_type.name.lower(), "day_type": day_label(day_type), "scenario": _scenario_label(day, prepared)}
    if day.on_grid:
        return facts | {"day_basis": "grid"}
    counted = prepared.capacity.jobs_counted or prepared.counts_people
    return facts | {"day_basis": "jobs" if counted else "none", "signal": ""}


def _scenario_label(day: Day, prepared: PreparedDay) -> str:
    labels = ("", tr("with corrections"), tr("with planned buildings"), tr("with corrections and planned buildings"))
    return labels[bool(day.scenario.facts) + 2 * bool(prepared.planned.any())]


def report_prepared(prepared: PreparedDay, journal: Journal) -> None:
    if added := (prepared.study.counted & ~prepared.has_residents).sum():
        journal.assume(
            tr(
                "Buildings whose residents are unknown, but which are not homes, have their staff and visitors and "
                "no residents (buildings: {n:,})."
            ).format(n=added)
        )
    if prepared.measured is not None:
        report_grid(prepared.measured.grid, journal)
        report_patterns(prepared.measured.patterns, journal)
        report_signal(prepared.measured.signal, journal)
    if prepared.settings.refined:
        journal.assume(
            tr("When each age group works, studies and goes out comes from time-use surveys in the USA and Europe.")
        )
    else:
        journal.assume(tr("Children under 3 and people aged 60 and over stay at home all day."))
    if guests := prepared.capacity.overnight.sum():
        text = tr("The hours include {n:,.0f} hotel guests and patients, beside the residents.")
        if not prepared.settings.with_guests:
            text = tr("The hours leave out {n:,.0f} hotel guests and patients, who are in the field 'present' only.")
        journal.assume(text.format(n=guests))


def report_day(day: Day, prepared: PreparedDay, journal: Journal) -> None:
    """With the paper's Table 6."""
    name, total = day_label(day.scenario.day_type), day.totals.sum(axis=1)
    if day.on_grid:
        _report_moves(day, journal)
    else:
        _report_assumptions(day, prepared, journal)
    if day.shortfall.max() >= 1:
        journal.warn(
            tr(
                "The area has too few people for the known counts at {hour:02d}:00 on a {day}, so {n:,.0f} of them "
                "come from outside. Set the field 'outside' to the share who do."
            ).format(hour=day.shortfall.argmax(), day=name, n=day.shortfall.max())
        )
    journal.info(
        tr(
            "On a {day} the area holds {night:,.0f} people at 03:00, {noon:,.0f} at noon and {evening:,.0f} at 20:00."
        ).format(day=name, night=total[3], noon=total[12], evening=total[20])
    )
    series = dict(zip(function_labels(), day.totals.T, strict=True))
    title = tr("People by hour and activity on a {day}").format(day=name)
    journal.show(Chart(title, "stacked", CLOCK, series, tr("Hour"), tr("People")))
    shares = 100 * ratio(day.totals, total[:, None])
    header = [tr("Hour"), tr("People"), *(f"{label} (%)" for label in function_labels())]
    rows = [[f"{hour:02d}:00", round(total[hour]), *shares[hour].round(1)] for hour in range(HOURS)]
    title = tr("Shares of the activities by hour on a {day}").format(day=name)
    journal.show(Table(title, header, rows, tr("Pupils count as at work, students as social and guests as at home.")))


def _report_moves(day: Day, journal: Journal) -> None:
    within, away = ratio(day.moved[1:], day.moved[0])
    if within + away >= 0.0005:
        journal.info(
            tr(
                "{within:.1%} of the person-hours had no open building with room for their activity, and went to other "
                "buildings of their cell. {away:.1%} went to the nearest cells with open buildings."
            ).format(within=within, away=away)
        )


def _report_assumptions(day: Day, prepared: PreparedDay, journal: Journal) -> None:
    usual, main = day.usual, prepared.settings.day_type
    if prepared.measured is not None:
        journal.assume(
            tr(
                "The activity grid is for a {measured}. The {day} follows the time-use surveys, with the densities "
                "that the grid shows."
            ).format(measured=day_label(main), day=day_label(day.scenario.day_type))
        )
    if day.scenario.day_type != main:
        return
    show_curves(day.curves, journal)
    journal.assume(tr("There is no activity grid, so the hours rest on assumptions and were not measured."))
    journal.assume(
        tr(
            "In the busiest hour of a workday, {attendance:.0%} of workers are at work. People in transit count as in "
            "a building."
        ).format(attendance=usual.routine.attendance)
    )
    if usual.closed:
        journal.assume(tr("As many workers come into the area as leave it."))
    else:
        journal.assume(
            tr(
                "The area has {jobs:,.0f} jobs and {employed:,.0f} employed residents. Their balance sets how many "
                "people come and go, also in the evening and at weekends."
            ).format(jobs=usual.jobs, employed=usual.employed)
        )
