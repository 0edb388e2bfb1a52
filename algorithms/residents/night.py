"""The whole night estimate, from buildings and a census to residents."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ..buildings.stock import Stock
from ..core.arrays import Floats, Mask
from ..core.errors import EngineError, InputError
from ..core.journal import Journal
from ..core.translation import tr
from ..engine.client import Engine
from .bihl.prior import apply_prior, fit_prior
from .bihl.settings import BihlSettings
from .census.census import Census, NightEstimate
from .census.totals import rescale
from .floor_area import by_floor_area, finish
from .households.gathering import Evidence, gather
from .households.homes import Homes
from .model import Fit, Model, apply_model, as_fit, fit_base, fit_network, place
from .settings import NightSettings

if TYPE_CHECKING:
    from .mdeff.environment import Environment
    from .mdeff.model import MdeffFit


@dataclass(frozen=True, eq=False, kw_only=True)
class Night(NightEstimate):
    stock: Stock  # as the method came to see it: later steps use this one
    fit: Fit | None = None  # of BIHL
    mdeff: MdeffFit | None = None
    engine_failure: EngineError | None = None  # why BIHL stopped after its household stage


def estimate_night(
    stock: Stock,
    census: Census,
    settings: NightSettings | None = None,
    evidence: Evidence | None = None,
    environment: Environment | None = None,
    engine: Engine | None = None,
    journal: Journal | None = None,
) -> Night:
    """`environment` is for MDEFF. BIHL's learners need an `engine`, and only the published preset needs them.

    With no homes to learn from, floor area is used.
    """
    settings, evidence, journal = settings or NightSettings(), evidence or Evidence(), journal or Journal()
    if settings.method == "mdeff":
        from .mdeff.model import fit_mdeff  # it loads scipy's optimisers, which the other methods can do without

        mdeff = fit_mdeff(stock, census, environment, settings.mdeff, journal)
        # With a = 0, homes in the worst surroundings would tie at nothing; capacity then decides between them.
        residents = rescale(mdeff.raw + 1e-9 * stock.residential_area, stock, census, journal, evidence.survey)
        return Night(**vars(finish(residents, mdeff.totals, stock, census, evidence.survey)), stock=stock, mdeff=mdeff)
    if settings.method == "bihl":
        homes = gather(stock, census, evidence, journal.part(0, 0.2, tr("Surroundings")))
        if homes.counted.any():
            fit, failure = _fit(homes, settings.bihl, engine, journal.part(0.2, 0.9))
            return replace(night_of(fit, stock, census, evidence.survey, journal.part(0.9, 1)), engine_failure=failure)
    return Night(**vars(by_floor_area(stock, census, evidence.survey, journal)), stock=stock)


def _fit(
    homes: Homes, settings: BihlSettings, engine: Engine | None, journal: Journal
) -> tuple[Fit, EngineError | None]:
    base = fit_base(homes, settings, journal.part(0, 0.15, tr("Households")))
    if engine is None and not settings.as_published:
        return as_fit(homes, apply_prior(base, None, False)), None
    engine = engine or Engine()
    try:
        engine.require("trees", "network", journal=journal)
        prior = fit_prior(homes, base, settings, engine, journal.part(0.15, 0.35, tr("Prior")))
        engine.release("trees")
        return fit_network(homes, prior, settings, engine, journal.part(0.35, 1, tr("Network"))), None
    except EngineError as failure:
        if settings.as_published:
            raise
        return as_fit(homes, apply_prior(base, None, False)), failure
    finally:
        engine.release("trees", "network")


def apply_saved(model: Model, stock: Stock, census: Census | None, evidence: Evidence, journal: Journal) -> Night:
    homes = gather(stock, census, evidence, journal.part(0, 0.5))
    return night_of(apply_model(homes, model), stock, census, evidence.survey, journal)


def night_of(fit: Fit, stock: Stock, census: Census | None, survey: Floats | None, journal: Journal) -> Night:
    return Night(**vars(place(fit, stock, census, survey, journal)), stock=stock, fit=fit)


def unlike_training(night: Night) -> Mask:
    unlike = np.zeros(len(night.stock), dtype=bool)
    if fit := night.fit:
        unlike[fit.homes.rows] = np.any(list(fit.model.training_range.beyond(fit.homes).values()), axis=0)
    return unlike


def require_counted_homes(homes: Homes | None, stock: Stock) -> None:
    if homes is None or not homes.counted.any():
        raise InputError(
            tr(
                "Layer '{layer}' has no homes in a zone with people, so there is nothing to learn from. "
                "Check the use fields, or choose the floor area method."
            ).format(layer=stock.layer.name)
        )
