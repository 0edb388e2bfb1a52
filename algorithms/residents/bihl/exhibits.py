"""The log lines, tables and figures of a BIHL run."""

from dataclasses import replace

import numpy as np

from ...core.arrays import Floats
from ...core.journal import Chart, Journal, Table
from ...core.translation import tr
from ..households.features import sources
from ..households.homes import Homes, feature_label
from .distributions import compare_distributions
from .estimate import Fit, apply_model
from .prior import Prior

SHUFFLED_HOMES = 3_000


def report_prior(homes: Homes, prior: Prior, journal: Journal) -> None:
    pseudo = prior.pseudo(homes)
    if prior.model.grid_noise is not None:
        k = np.average(prior.grid_trust[homes.cell >= 0], weights=prior.base[homes.cell >= 0])
        journal.info(
            tr("Trust in the grid, learned from the census: k = {k:.2f} (0 ignores it, 1 follows it).").format(k=k)
        )
    fits = compare_distributions(pseudo)
    for fit in fits:
        journal.info(
            tr("Pseudo-population as {name}: AIC {aic:,.0f}, BIC {bic:,.0f}.").format(
                name=fit.name, aic=fit.aic, bic=fit.bic
            )
        )
    if not journal.wants_exhibits:
        return
    journal.show(
        Chart(
            tr("Distribution of the pseudo-population"),
            "histogram",
            None,
            {tr("Homes"): pseudo[pseudo > 0]},
            tr("People per building"),
            tr("Buildings"),
            tr("The first guess for each home, from which the model learns."),
        )
    )
    if fits:
        journal.show(
            Table(
                tr("Which distribution fits"),
                [tr("Distribution"), "AIC", "BIC"],
                [[fit.name, round(fit.aic), round(fit.bic)] for fit in fits],
                tr("Lower is better. As in the paper, the prior uses the log-normal."),
            )
        )


def report_fit(homes: Homes, fit: Fit, journal: Journal) -> None:
    if not journal.wants_exhibits:
        return
    if len(fit.history):
        epochs, (micro, macro, watched, weight) = np.arange(1, len(fit.history) + 1), fit.history.T
        journal.show(
            Chart(
                tr("Loss curves"),
                "line",
                epochs,
                {
                    tr("Total loss"): micro + weight * macro,
                    tr("Buildings (micro)"): micro,
                    tr("Zones (macro)"): macro,
                    tr("Watched for early stopping"): watched,
                },
                tr("Epoch"),
                tr("Loss"),
                tr("The network of the epoch with the lowest watched loss is kept."),
            )
        )
    importance = dict(sorted(feature_importance(homes, fit).items(), key=lambda item: -item[1]))
    journal.show(
        Chart(
            tr("Feature importance"),
            "bars",
            [feature_label(name) for name in importance],
            {tr("People moved (%)"): 100 * np.array(list(importance.values()))},
            "",
            tr("People moved (%)"),
            tr("The share of people that move to another building when a feature is shuffled among the homes."),
        )
    )


def feature_importance(homes: Homes, fit: Fit) -> dict[str, float]:
    random = np.random.default_rng(0)
    rows = random.permutation(len(homes))[:SHUFFLED_HOMES]
    shuffled, none = random.permutation(rows), np.full(len(rows), -1)
    features = {name: values[rows] for name, values in homes.features.items()}
    few = Homes(rows, homes.xy[rows], features, none, np.empty(0), [], homes.survey[rows], none, homes.cell_count[rows])
    model = replace(fit.model, prior=replace(fit.model.prior, grid_noise=None))

    def shares(changed: Homes) -> Floats:
        raw = apply_model(changed, model).raw
        return raw / max(raw.sum(), 1e-12)

    usual, moved = shares(few), {}
    for name in sources(model.prior.inputs):
        if name not in features and name != "phones":
            continue
        if name == "phones":
            changed = replace(few, cell_count=homes.cell_count[shuffled])
        else:
            changed = replace(few, features=features | {name: homes.features[name][shuffled]})
        moved[name] = float(np.abs(shares(changed) - usual).sum() / 2)
    return moved
