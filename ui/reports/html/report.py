"""A run's record as one offline page: what to doubt, where people went, the results, then how they came about."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....algorithms.core.journal import Chart, Journal, Table
from ....algorithms.core.translation import tr
from .pages import render_page

TOTALS = ("census_total", "placed_total", "unplaced_total")


@dataclass(frozen=True)
class Section:
    title: str
    notes: list[str]
    tables: list[Table]
    charts: list[Chart]


def render_report(title: str, journal: Journal, settings: Sequence[tuple[str, object]]) -> str:
    return render_page(
        "report.html",
        title=title,
        warnings=_texts(journal, "warning"),
        assumptions=_texts(journal, "assumption"),
        totals=[float(journal.facts[name]) for name in TOTALS] if set(TOTALS) <= set(journal.facts) else None,
        sections=_sections(journal),
        settings=settings,
    )


def _texts(journal: Journal, level: str, section: str | None = None) -> list[str]:
    notes = (note for note in journal.notes if note.level == level and section in (None, note.section))
    return list(dict.fromkeys(note.text for note in notes))


def _sections(journal: Journal) -> list[Section]:
    names = list(dict.fromkeys(note.section for note in journal.notes))
    # A stage that only shows exhibits goes before the next stage that also left a note.
    place = len(names)
    for name, _ in reversed(journal.exhibits):
        if name in names:
            place = names.index(name)
        else:
            names.insert(place, name)
    # A planner reads the results first, and the learning of the models last, if at all.
    ranks = {tr("Hours"): -2, tr("Residents"): -1, tr("Daily patterns"): 1, tr("Prior"): 2, tr("Network"): 2}
    sections = []
    for name in sorted(names, key=lambda name: ranks.get(name, 0)):
        exhibits = [exhibit for section, exhibit in journal.exhibits if section == name]
        tables = [exhibit for exhibit in exhibits if isinstance(exhibit, Table)]
        charts = [exhibit for exhibit in exhibits if isinstance(exhibit, Chart)]
        sections.append(Section(name or tr("Overview"), _texts(journal, "info", name), tables, charts))
    return [section for section in sections if section.notes or section.tables or section.charts]
