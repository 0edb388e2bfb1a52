"""The log lines, tables and figures of an MDEFF run."""

import numpy as np

from ....algorithms.core.hours import HOURS, hours_text
from ....algorithms.core.journal import Chart, Journal, Table
from ....algorithms.core.translation import tr
from ....algorithms.residents.mdeff.environment import Environment, ExternalEnvironment, Signal
from ....algorithms.residents.mdeff.model import MdeffFit, Regression
from ....algorithms.residents.mdeff.settings import criterion_labels


def report_mdeff(fit: MdeffFit, journal: Journal) -> None:
    for signal in fit.signals:
        if len(signal.correlations):
            _best_hour(signal, journal)
    if fit.external and fit.regression:
        _surroundings(fit.external, fit.environment, journal)
        _regression(fit.regression, journal)


def _best_hour(signal: Signal, journal: Journal) -> None:
    name, hour, r = signal.cells.name, hours_text([signal.best]), signal.correlations
    if np.isnan(r).all():
        text = tr("There are too few zones to find the hour of '{layer}' that matches the census, so {hour} is used.")
        journal.assume(text.format(layer=name, hour=hour))
        return
    text = tr("'{layer}' matches the census best at hour {hour} (r = {r:.2f}).")
    journal.info(text.format(layer=name, hour=hour, r=r[signal.best]))
    title = tr("Correlation of '{layer}' with the census").format(layer=name)
    journal.show(Chart(title, "line", np.arange(HOURS), {name: r}, tr("Hour"), "r"))


def _surroundings(external: ExternalEnvironment, given: Environment, journal: Journal) -> None:
    if given.roads:
        enclosed = external.block >= 0
        text = tr("The roads of '{layer}' enclose {blocks} blocks with homes, which hold {share:.0%} of the homes.")
        (journal.info if enclosed.any() else journal.warn)(
            text.format(layer=given.roads.name, blocks=len(np.unique(external.block[enclosed])), share=enclosed.mean())
        )
    if given.poi and "poi" not in external.qualities:
        text = tr("'{layer}' has no residential places, so MDEFF leaves it out.")
        journal.info(text.format(layer=given.poi.layer.name))
    if not external.qualities:
        journal.assume(tr("With no night lights, residential places or activity, all surroundings count alike."))
        return
    rows = [
        [criterion_labels()[key], quality.coverage, quality.resolution, quality.agreement, weight]
        for (key, quality), weight in zip(external.qualities.items(), external.weights, strict=True)
    ]
    listed = ", ".join(f"{row[0]} {row[-1]:.2f}" for row in rows)
    journal.info(tr("Weights of the surroundings: {weights}.").format(weights=listed))
    header = [tr("Criterion"), tr("Coverage"), tr("Resolution"), tr("Agreement with the census"), tr("Weight")]
    journal.show(Table(tr("Data quality and weights"), header, rows))


def _regression(fit: Regression, journal: Journal) -> None:
    if not fit.on_cells:
        journal.assume(tr("With no grid of people, MDEFF is fitted on the census zones instead of on cells."))
    text = tr("MDEFF fit on {units} units: a = {a:.4g} people per m², b = {b:.4g} people, R² = {r2:.2f}.")
    journal.info(text.format(units=len(fit.people), a=fit.a, b=fit.b, r2=fit.r2))
    fitted = {tr("Cells or zones"): fit.fitted}
    journal.show(Chart(tr("MDEFF's fit"), "scatter", fit.people, fitted, tr("People from the census"), tr("Fitted")))
    if fit.checked:
        k, a, b = fit.checked
        text = tr("The zone totals bear out {k:.0%} of b, so a = {a:.4g} and b = {b:.4g} are used.")
        journal.info(text.format(k=k, a=a, b=b))
