"""BIHL's inputs and settings from a run's parameters, and its stages in order."""

from collections.abc import Mapping
from dataclasses import replace

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.estimate import fit_network, place
from ....algorithms.residents.bihl.exhibits import report_fit, report_prior
from ....algorithms.residents.bihl.model_file import save_model
from ....algorithms.residents.bihl.prior import Prior, fit_prior
from ....algorithms.residents.bihl.settings import DEVICES, PRESETS, BihlSettings
from ....algorithms.residents.census.census import Census, NightEstimate
from ....algorithms.residents.households.homes import Homes, gather
from ....algorithms.residents.households.predictors import read_predictors
from ....algorithms.residents.households.surroundings import Surroundings, look_around
from ...run import Run
from .saved_settings import settings_to_save


def bihl_settings(run: Run) -> BihlSettings:
    return replace(PRESETS[run.choice("PRESET")], device=DEVICES[run.choice("DEVICE")], seed=run.integer("SEED"))


def read_surroundings(run: Run, stock: Stock, journal: Journal) -> Surroundings:
    poi, stops, rings, grid = map(run.optional_layer, ("POI", "STOPS", "RINGS", "GRID"))
    if grid is not None and not run.field("GRID_FIELD"):
        raise InputError(tr("Choose the field of '{layer}' that holds the night-time count.").format(layer=grid.name))
    return look_around(stock, journal, poi, stops, rings, grid, run.field("GRID_FIELD"))


def read_homes(
    run: Run,
    stock: Stock,
    census: Census | None,
    survey: Floats | None,
    journal: Journal,
    fields: Mapping[str, str] | None = None,
) -> Homes:
    """`fields` gives the layer's field for each of a saved model's further predictors."""
    fields = {field: field for field in run.fields("FEATURE_FIELDS")} if fields is None else fields
    read = read_predictors(stock.layer, list(fields.values()), journal)
    predictors = {name: read[field] for name, field in fields.items()}
    return gather(stock, census, read_surroundings(run, stock, journal.part(0, 0.8)), survey, predictors)


def require_counted_homes(homes: Homes, stock: Stock) -> None:
    if not homes.counted.any():
        raise InputError(
            tr(
                "Layer '{layer}' has no homes in a zone with people, so there is nothing to learn from. "
                "Check the use fields, or choose the floor area method."
            ).format(layer=stock.layer.name)
        )


def estimate_bihl(
    run: Run, stock: Stock, census: Census, survey: Floats | None, journal: Journal
) -> NightEstimate | None:
    """None if there is nothing to learn from."""
    homes = read_homes(run, stock, census, survey, journal.part(0, 0.2, tr("Surroundings")))
    if not homes.counted.any() and not run.given("MODEL"):
        journal.warn(tr("No zone with people has homes to learn from, so the floor area method is used."))
        return None
    require_counted_homes(homes, stock)
    prior = learn_prior(run, homes, journal.part(0.2, 0.45, tr("Prior")))
    return learn_residents(run, homes, prior, stock, census, survey, journal.part(0.45, 1, tr("Network")))


def learn_prior(run: Run, homes: Homes, journal: Journal) -> Prior:
    prior = fit_prior(homes, bihl_settings(run), run.engine, journal)
    run.engine.release("trees")
    report_prior(homes, prior, journal)
    return prior


def learn_residents(
    run: Run, homes: Homes, prior: Prior, stock: Stock, census: Census, survey: Floats | None, journal: Journal
) -> NightEstimate:
    settings = bihl_settings(run)
    fit = fit_network(homes, prior, settings, run.engine, journal.part(0, 0.85))
    run.engine.release("network")
    report_fit(homes, fit, journal)
    journal.facts["method"] = tr("BIHL, as published") if settings.as_published else tr("BIHL")
    model = replace(fit.model, reading=settings_to_save(run))
    run.write_file("MODEL", lambda path: save_model(model, path))
    return place(homes, fit, stock, census, survey, journal.part(0.85, 1))
