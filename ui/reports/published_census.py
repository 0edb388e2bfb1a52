"""What the log and the report say about the zones made from a published census."""

import numpy as np

from ...algorithms.core.journal import Journal, Table
from ...algorithms.core.layer import Layer
from ...algorithms.core.numeric_fields import some
from ...algorithms.core.translation import tr
from ...algorithms.sources.census.zones import Zones

LISTED = 200


def _without_count(zones: Zones, boundaries: Layer | None) -> list[str]:
    if boundaries is None or zones.boundary_rows is None:
        return []
    rows = zones.boundary_rows[np.isnan(zones.population)]
    names = boundaries.texts(zones.join.boundary_fields[-1])[rows] if zones.join else [""] * len(rows)
    return [name or tr("feature {id}").format(id=boundaries.ids[row]) for name, row in zip(names, rows, strict=True)]


def mismatches(zones: Zones, boundaries: Layer | None) -> list[tuple[str, str, float]]:
    """The problem, the area and its people: the table's areas, largest first, then the boundaries, then the totals."""
    areas, sums, left = [], [], zones.unmatched
    if left is not None:
        order = np.argsort(-np.nan_to_num(left.people), kind="stable")
        areas = [(tr("No boundary"), left.names[at], left.people[at]) for at in order if not left.is_sum[at]]
        sums = [(tr("A sum of other rows"), left.names[at], left.people[at]) for at in order if left.is_sum[at]]
    return [*areas, *((tr("No count"), name, np.nan) for name in _without_count(zones, boundaries)), *sums]


def report_zones(zones: Zones, boundaries: Layer | None, journal: Journal) -> None:
    _report_reading(zones, journal)
    if zones.cell_size:
        journal.assume(tr("The points were taken to stand for cells {size:.0f} m across.").format(size=zones.cell_size))
    if zones.cut:
        text = tr("{n:,} cells reach beyond the boundaries. They were cut, and keep their share of people by area.")
        journal.assume(text.format(n=zones.cut))
    if zones.dissolved:
        journal.warn(tr("Boundaries that share a key were joined into one zone, so that its people count once."))
    text = tr("{zones:,} zones have a count, and hold {people:,.0f} people.")
    journal.info(text.format(zones=np.isfinite(zones.population).sum(), people=np.nansum(zones.population)))
    listed = mismatches(zones, boundaries)
    for problem, text, say in (
        (
            tr("No boundary"),
            tr("Areas without a boundary were left out: {n:,}, with {people:,.0f} people. The areas are {names}."),
            journal.warn,
        ),
        (
            tr("No count"),
            tr("Boundaries without a count, whose population is NULL: {n:,} ({names})."),
            journal.warn,
        ),
        (
            tr("A sum of other rows"),
            tr("Totals and larger areas that were left out: {n:,} ({names})."),
            journal.info,
        ),
    ):
        if rows := [row for row in listed if row[0] == problem]:
            names = [name if np.isnan(people) else f"{name} ({people:,.0f})" for _, name, people in rows[:11]]
            say(text.format(n=len(rows), people=np.nansum([row[2] for row in rows]), names=some(names, 10)))
    if listed:
        cells = [
            [problem, name, "" if np.isnan(people) else round(people)] for problem, name, people in listed[:LISTED]
        ]
        caption = tr("The output 'What did not match' lists all {n:,}.").format(n=len(listed)) * (len(listed) > LISTED)
        journal.show(Table(tr("What did not match"), [tr("Problem"), tr("Area"), tr("People")], cells, caption))


def _report_reading(zones: Zones, journal: Journal) -> None:
    table, tally, join = zones.table, zones.tally, zones.join
    if table is None or tally is None:
        return
    if table.sheet:
        journal.info(tr("The sheet used is '{sheet}'.").format(sheet=table.sheet))
    if table.passed_over:
        journal.info(table.remark())
    if join:
        text = tr("The table's '{field}' matches the boundaries' '{other}' for {n:,} areas, such as '{name}'.")
        journal.info(
            text.format(
                field=" + ".join(join.fields),
                other=" + ".join(join.boundary_fields),
                n=join.matched,
                name=join.names[0],
            )
        )
    fields = some([table.described(name) for name in tally.fields], 10)
    text = (
        tr("The population is the column {fields}.")
        if len(tally.fields) == 1
        else tr("The population is the sum of {fields}.")
    )
    journal.assume(text.format(fields=fields))
    for field, kept in tally.kept.items():
        text = (
            tr("Of '{field}', {kept} is used.") if len(kept) == 1 else tr("Of '{field}', these are added up: {kept}.")
        )
        journal.assume(text.format(field=field, kept=some(kept, 10)))
    if tally.unit != 1:
        journal.assume(tr("The table counts in units of {unit:,.0f} people.").format(unit=tally.unit))
    if incomplete := tally.incomplete[: join.matched if join else None].sum():
        text = tr("In {n:,} areas a part of the sum is withheld or empty, so their population may be too low.")
        journal.warn(text.format(n=incomplete))
