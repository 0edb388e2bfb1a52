"""The log lines, tables and figures of any night estimate."""

import numpy as np

from ....algorithms.buildings.kinds import TYPES
from ....algorithms.buildings.stock import FLOOR_SOURCES, TYPE_SOURCES, Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Chart, Journal, Table
from ....algorithms.core.translation import tr
from ....algorithms.engine.client import EngineUnavailable
from ....algorithms.residents.census.census import Census, NightEstimate
from ....algorithms.residents.model import Model
from ....algorithms.residents.night import Night
from .bihl import report_fit, report_transfer
from .households import report_uses

LISTED = 10


def report_night(night: Night, census: Census | None, journal: Journal) -> None:
    if night.fit:
        report_uses(night.stock, night.fit.model.uses, night.learned, journal)
        report_fit(night.fit, journal)
        journal.facts["method"] = _method(night.fit.model)
        if failure := night.engine_failure:
            text = tr("This is BIHL's household stage, which is about as accurate without the two learners. {reason}")
            note = journal.info if isinstance(failure, EngineUnavailable) else journal.warn
            note(text.format(reason=str(failure).splitlines()[0]))
    elif night.mdeff:
        from .mdeff import report_mdeff

        report_mdeff(night.mdeff, journal)
        journal.facts["method"] = tr("MDEFF")
    else:
        journal.facts["method"] = tr("Floor area")
    report_estimate(night.stock, census, night, journal)


def _method(model: Model) -> str:
    if model.as_published:
        return tr("BIHL, as published")
    return tr("BIHL") if model.posterior else tr("BIHL, household stage")


def report_applied(night: Night, census: Census | None, journal: Journal) -> None:
    if night.fit:
        report_uses(night.stock, night.fit.model.uses, night.learned, journal)
        report_transfer(night.fit, night.stock.layer.ids, journal)
    if census is None:
        text = tr("There is no census, so homes are as full as where the model was trained: {n:,.0f} people in all.")
        journal.assume(text.format(n=night.residents.sum()))
    journal.facts["method"] = tr("BIHL, from a saved model")
    report_estimate(night.stock, census, night, journal)


def report_survey(survey: Floats, journal: Journal) -> None:
    known, empty = int((survey >= 0).sum()), int((survey == 0).sum())
    journal.info(
        tr("Surveyed buildings keep their counts (buildings: {n:,}; empty: {empty:,}).").format(n=known, empty=empty)
    )


def report_estimate(stock: Stock, census: Census | None, night: NightEstimate, journal: Journal) -> None:
    if not journal.wants_exhibits:
        return
    people = np.nan_to_num(night.residents)
    if census is not None:
        _against_census(census, night.model_total, journal)
    if people.any():
        journal.show(
            Chart(
                tr("Distribution of residents per building"),
                "histogram",
                None,
                {tr("Buildings"): people[people >= min(0.1, people.max())]},
                tr("Residents"),
                tr("Buildings"),
            )
        )
    caption = tr("A wrong type or number of floors matters most here, so these are worth checking on the ground.")
    if night.low is not None:
        people = np.where(night.low == night.high, 0, people)  # a surveyed building needs no checking
    _list(tr("Largest buildings"), caption, people, stock, census, night, journal)
    if night.low is not None and night.high is not None:
        width = np.nan_to_num(night.high - night.low)
        width[np.argsort(-people, kind="stable")[: min(LISTED, len(people) // 2)]] = 0
        caption = tr(
            "The widest 90% intervals among the other buildings. A count of these, given as the survey field, "
            "helps most."
        )
        _list(tr("Least certain buildings"), caption, width, stock, census, night, journal)


def _against_census(census: Census, totals: Floats, journal: Journal) -> None:
    counted = (census.placeable > 0) & np.isfinite(totals)
    if not counted.any():
        return
    true, estimated = census.placeable[counted], totals[counted]
    journal.show(
        Chart(
            tr("Estimate against census, before rescaling"),
            "scatter",
            true,
            {tr("Zones"): estimated},
            tr("Census"),
            tr("Model's total"),
            tr(
                "The model misses a zone's count by {error:.1%} on average; after rescaling every zone matches. "
                "This is no test on unseen zones: the comparison tool (inhabit:compare) gives one."
            ).format(error=np.mean(np.abs(estimated - true) / true)),
        )
    )


def _list(
    title: str, caption: str, key: Floats, stock: Stock, census: Census | None, night: NightEstimate, journal: Journal
) -> None:
    rows = []
    for row in np.argsort(-key, kind="stable")[: min(LISTED, np.count_nonzero(key))]:
        zone = -1 if census is None else census.zone_of_building[row]
        guessed = [tr("type")] * int(TYPE_SOURCES[stock.type_source[row]] in ("guess", "census"))
        guessed += [tr("floors")] * int(stock.floor_source[row] == FLOOR_SOURCES.index("imputed"))
        rows.append(
            [
                str(stock.layer.ids[row]),
                None if census is None or zone < 0 else census.names[zone],
                TYPES[stock.btype[row]],
                float(stock.floors[row]),
                round(stock.floor_area[row]),
                round(night.residents[row]),
                None if night.low is None or night.high is None else f"{night.low[row]:,.0f} – {night.high[row]:,.0f}",
                ", ".join(guessed) or None,
            ]
        )
    header = [tr("Feature"), tr("Zone"), tr("Type"), tr("Floors"), tr("Floor area (m²)"), tr("Residents")]
    if rows:
        journal.show(Table(title, [*header, tr("90% interval"), tr("Guessed")], rows, caption))
