"""What the page to hand over says: the people in some areas, or under a hazard."""

import unicodedata
from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.core.arrays import Floats, Shapes, Texts, box_around
from ....algorithms.core.journal import Table
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.exposure.estimates import EVERYONE, OLDER, PUPILS, Figure
from ....algorithms.exposure.hazard import Exposure
from ....algorithms.exposure.settings import EdgeRule
from ....algorithms.exposure.within import Answer, Count, Question, count_within
from ....algorithms.geometry.overlay import dissolve
from .. import areas as words
from ..explanation import people_text, site_rows

# What fits on A4 and on Letter.
MOST_CARDS = 4
MOST_ROWS = 7
MOST_SITES = 10
NAME_LENGTH = 28
# A guess is worth a line on the page from this share of the floor area.
NOTABLE_GUESS = 0.2


@dataclass(frozen=True, eq=False)
class Summary:
    title: str
    subtitle: str
    cards: list[tuple[str, str, str]]  # a figure, its label and its interval
    warnings: list[str]
    curve: Count | None  # everyone, by hour
    hour: int | None
    figures: Table
    sites: Table
    notes: list[str]
    # The map, in the run's metres.
    mapped: Figure
    people: Floats  # of every building
    extent: Floats
    outlines: Shapes
    site_xy: Floats  # in the order of their table


def summarise_areas(areas: Layer, names: Texts, answer: Answer, question: Question) -> Summary:
    """The figures are for all the areas together, with an overlap counted once."""
    union = Layer.of(areas.name, dissolve(areas.geometry))
    whole = count_within(union, replace(question, hours=(), with_sites=False))
    at_hour = _at_an_hour(question, whole)
    name = names[0] if len(names) == 1 and not names[0].isdigit() else areas.name
    title = tr("People within {name}").format(name=_short(name, 38))
    summary = _summary(title, whole, count_within(union, at_hour), at_hour, union.bounds[0], union.geometry)
    if len(names) == 1:
        return summary
    figure = question.headline if question.hours else summary.mapped
    largest = np.argsort(-np.nan_to_num(answer.counts[figure].value, nan=-1), kind="stable")[:MOST_ROWS]
    caption = tr("{shown} of {n:,} areas. Each is counted on its own; the other figures count an overlap once.")
    table = _by_row(tr("By area"), tr("Area"), names, largest.tolist(), answer, figure)
    return replace(summary, figures=replace(table, caption=caption.format(shown=len(largest), n=len(names))))


def summarise_hazard(name: str, exposure: Exposure, answer: Answer, question: Question) -> Summary:
    whole = exposure.exposed(replace(question, hours=(), with_sites=False))
    at_hour, thresholds = _at_an_hour(question, whole), exposure.thresholds
    bounds = question.estimates.layer.bounds
    reached = bounds[exposure.shares[1:-1].indices] if exposure.shares[1:-1].nnz else bounds
    extent = box_around(reached)
    title = (
        tr("People where {name} is {value:g} or more")
        if thresholds[0]
        else tr("People where {name} is above {value:g}")
    )
    title = title.format(name=_short(name), value=thresholds[0])
    summary = _summary(title, whole, exposure.exposed(at_hour), at_hour, extent, np.array([], dtype=object))
    rows = list(range(len(thresholds) + 1 + bool(answer.buildings[-1])))[-MOST_ROWS:]
    table = _by_row(tr("By class"), _short(name, 16), words.class_names(thresholds), rows, answer, summary.mapped)
    return replace(summary, figures=table, warnings=[*words.nodata_warning(answer, summary.mapped), *summary.warnings])


def _at_an_hour(question: Question, whole: Answer) -> Question:
    """The first chosen hour, or else the area's busiest."""
    people = {
        f.hour: np.nan_to_num(c.value[0])
        for f, c in whole.counts.items()
        if f.series == EVERYONE and f.hour is not None
    }
    busiest = [max(people, key=people.__getitem__)] if people else []
    return replace(question, hours=question.hours[:1] or busiest, with_sites=True)


def _summary(title: str, day: Answer, now: Answer, question: Question, extent: Floats, outlines: Shapes) -> Summary:
    estimates, headline, counts = question.estimates, question.headline, now.counts
    hour = headline.hour
    wanted = [headline, estimates.main, *(figure for figure in counts if figure.hour == hour and figure.name[0] == "g")]
    wanted += [figure for series in (OLDER, PUPILS) if (figure := estimates.figure(series, hour))]
    cards = [(figure.label, *words.rounded(counts[figure])) for figure in dict.fromkeys(wanted)][:MOST_CARDS]
    rows = [
        [_short(f.label, 20), *words.rounded(counts[f]), words.rounded(replace(counts[f], value=counts[f].most))[0]]
        for f in dict.fromkeys([*wanted, *counts])
    ]
    hours = [day.counts[figure] for h in range(24) if (figure := estimates.figure(EVERYONE, h))]
    sites = site_rows(now.sites, estimates, MOST_SITES)
    return Summary(
        title,
        _when(question),
        [(value, _short(label), interval) for label, value, interval in cards],
        [caveat.text(0) for caveat in words.caveats(now, question)],
        Count(*np.array([list(vars(count).values()) for count in hours])[:, :, 0].T) if len(hours) == 24 else None,
        hour,
        Table(
            tr("All figures"),
            ["", tr("Estimate"), tr("Likely range"), tr("Touched")],
            rows[:MOST_ROWS],
            tr("'Touched' counts all the people of every building that the area reaches."),
        ),
        _site_table(sites, 0 if now.sites is None else len(now.sites)),
        _notes(now, question),
        headline,
        estimates.values[headline],
        extent,
        outlines,
        estimates.layer.xy[[row for row, *_ in sites]],
    )


def _when(question: Question) -> str:
    facts, hour = question.estimates.layer.facts, question.headline.hour
    if hour is None:
        text = tr("At home, by the census")
    elif "day_type" in facts:
        text = tr("On a typical {day} at {hour:02d}:00").format(day=facts["day_type"], hour=hour)
    else:
        text = tr("At {hour:02d}:00").format(hour=hour)
    return ", ".join(filter(None, [text, facts.get("scenario")]))


def _by_row(title: str, heading: str, names: Texts, rows: list[int], answer: Answer, figure: Figure) -> Table:
    main = next(iter(answer.counts))
    table = [
        [_short(names[row], 18), *words.rounded(answer.counts[figure], row), words.rounded(answer.counts[main], row)[0]]
        for row in rows
    ]
    first = tr("At {hour:02d}:00").format(hour=figure.hour) if figure.hour is not None else tr("Estimate")
    columns = 4 if figure != main else 3
    return Table(title, [heading, first, tr("Likely range"), main.label][:columns], [row[:columns] for row in table])


def _site_table(sites: list[tuple[int, str, str, str]], count: int) -> Table:
    rows = [[str(number), _short(name), kind, people] for number, (_, name, kind, people) in enumerate(sites, 1)]
    caption = tr("{shown} of {n:,} sites.").format(shown=len(rows), n=count) + " " if count > len(rows) else ""
    caption += tr("One building's figure can be off by half or more.") if rows else tr("There are none.")
    return Table(tr("Sites"), ["", tr("Name"), tr("Kind"), tr("People")], rows, caption)


def _notes(answer: Answer, question: Question) -> list[str]:
    """Only what bears on this area."""
    estimates, facts = question.estimates, question.estimates.layer.facts
    present = next((count.value[0] for figure, count in answer.counts.items() if figure.name == "present"), 0)
    guests = present - answer.counts[estimates.main].value[0]
    basis = {
        "grid": tr("The hours follow measured activity, such as counts of phones."),
        "jobs": tr("The hours rest on counted jobs and on surveys of how people spend their day."),
        "none": tr(
            "No jobs were counted here. The hours rest on floor area and on surveys of how people spend their day."
        ),
    }
    rules = {
        EdgeRule.TOUCHING: tr("A building on the edge counts with all its people."),
        EdgeRule.INSIDE: tr("A building on the edge is not counted."),
    }
    notes = [
        (tr("The town is synthetic, and describes no real place."), facts.get("synthetic")),
        (tr("These are estimates. Nine times in ten, the true number should lie in the likely range."), True),
        (basis.get(facts.get("day_basis", ""), ""), estimates.has_hours),
        (
            tr("The day is an ordinary one, and people outdoors or travelling are counted in buildings."),
            estimates.has_hours,
        ),
        (
            tr("About {n} guests and patients sleep here besides the residents.").format(n=people_text(guests)),
            guests >= 5,
        ),
        (tr("Buildings here whose figures you gave: {n:,.0f}.").format(n=answer.given[0]), answer.given[0]),
        (
            tr("The use of {share:.0%} of the floor area here was guessed from size and shape.").format(
                share=answer.guessed_use[0]
            ),
            answer.guessed_use[0] >= NOTABLE_GUESS,
        ),
        (
            tr("The floors of {share:.0%} of the floor area here were taken from similar buildings.").format(
                share=answer.guessed_floors[0]
            ),
            answer.guessed_floors[0] >= NOTABLE_GUESS,
        ),
        (rules.get(question.rule, ""), True),
        *((text, True) for text in words.assumptions(answer, question)),
        (tr("Buildings: {source}").format(source=facts.get("source")), facts.get("source")),
    ]
    return [text for text, holds in notes if text and holds]


def _short(text: str, length: int = NAME_LENGTH) -> str:
    text = " ".join(text.split())
    widths = np.cumsum([0, *(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)])
    return text if widths[-1] <= length else text[: np.searchsorted(widths, length) - 1] + "…"
