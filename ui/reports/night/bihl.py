"""The log lines, tables and figures of a BIHL run."""

import numpy as np

from ....algorithms.core.arrays import Ints
from ....algorithms.core.journal import Chart, Journal, Table
from ....algorithms.core.numeric_fields import some
from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.posterior import Training
from ....algorithms.residents.bihl.prior import Prior
from ....algorithms.residents.households.features import sources
from ....algorithms.residents.households.homes import Homes
from ....algorithms.residents.importance import feature_importance
from ....algorithms.residents.model import Fit
from .households import feature_label, report_households


def report_fit(fit: Fit, journal: Journal) -> None:
    report_prior(fit.homes, fit.prior, journal.named(tr("Prior")) if fit.training else journal)
    if fit.training and fit.model.posterior:
        journal = journal.named(tr("Network"))
        _training(fit.training, journal)
        if not fit.model.as_published:
            _trust(tr("Network"), fit.model.posterior.trust, journal)
    if journal.wants_exhibits:
        _importance(fit, journal)


def report_prior(homes: Homes, prior: Prior, journal: Journal) -> None:
    report_households(homes, prior.base, journal)
    if prior.ensemble is None:
        return
    from ....algorithms.residents.bihl.distributions import compare_distributions

    if not prior.as_published:
        _trust("LightGBM", prior.ensemble.trust, journal)
    names = {
        "log_normal": tr("Log-normal"),
        "log_skew_normal": tr("Log-skew-normal"),
        "poisson": tr("Poisson (rounded)"),
        "negative_binomial": tr("Negative binomial (rounded)"),
    }
    fits = compare_distributions(pseudo := prior.pseudo(homes))
    for fit in fits:
        text = tr("Pseudo-population as {name}: AIC {aic:,.0f}, BIC {bic:,.0f}.")
        journal.info(text.format(name=names[fit.name], aic=fit.aic, bic=fit.bic))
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
                [[names[fit.name], round(fit.aic), round(fit.bic)] for fit in fits],
                tr("Lower is better. As in the paper, the prior uses the log-normal."),
            )
        )


def report_transfer(fit: Fit, ids: Ints, journal: Journal) -> None:
    """How a saved model's training differs from this run. `ids` are the stock's feature ids."""
    homes, model, learned = fit.homes, fit.model.households, fit.model.training_range
    used = dict.fromkeys(sources(model.inputs) + ["phones"] * (model.grid_noise is not None))
    if len(homes) and (absent := [source for source in used if source not in homes.features]):
        journal.warn(
            tr("The model was trained with inputs that this run lacks, and takes their average: {names}.").format(
                names=", ".join(map(feature_label, absent))
            )
        )
    for name, rows in learned.beyond(homes).items():
        if rows.any():
            seen = ", ".join(learned.types) if name == "type" else "{:,.5g} – {:,.5g}".format(*learned.ranges[name])
            journal.warn(
                tr(
                    "Some buildings lie outside what the model learned ({feature}: {learned}), "
                    "so their estimates are less sure ({n:,} in all; features {ids})."
                ).format(n=rows.sum(), feature=feature_label(name), learned=seen, ids=some(ids[homes.rows[rows]]))
            )


def _trust(learner: str, trust: float, journal: Journal) -> None:
    text = tr("{learner}: {share:.0%} of its correction is kept, as far as surveyed buildings bear it out.")
    journal.info(text.format(learner=learner, share=trust))


def report_device(device: str, reason: str, wanted: str, journal: Journal) -> None:
    if reason == "out_of_memory":
        journal.warn(tr("The GPU ran out of memory, so the network was trained again on the CPU."))
    elif reason == "no_gpu" and wanted == "gpu":
        journal.warn(
            tr("No GPU was found, so the CPU is used. A GPU needs a CUDA or MPS build of PyTorch in the engine.")
        )
    elif reason == "small_job":
        journal.info(tr("The job is too small to gain from the GPU."))
    journal.info(tr("Device: {device}.").format(device=f"GPU ({device})" if reason == "gpu" else device))


def _training(training: Training, journal: Journal) -> None:
    report_device(training.device, training.reason, training.wanted_device, journal)
    history = training.history
    text = tr("The network trained for {n} epochs, and epoch {best} is kept.")
    journal.info(text.format(n=len(history), best=training.best_epoch))
    if len(history):
        epochs, (micro, macro, watched, weight) = np.arange(1, len(history) + 1), history.T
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


def _importance(fit: Fit, journal: Journal) -> None:
    importance = dict(sorted(feature_importance(fit).items(), key=lambda item: -item[1]))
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
