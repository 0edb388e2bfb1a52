"""The whole night estimate, from buildings and a census to residents."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from ..buildings.stock import Meaning, Stock
from ..core.arrays import Floats, Mask
from ..core.errors import EngineError, InputError
from ..core.journal import Journal
from ..core.translation import tr
from ..engine.client import Engine
from .bihl.prior import apply_prior, fit_prior
from .bihl.settings import BihlSettings
from .census.census import Census, NightEstimate
from .census.totals import scale_to_census
from .floor_area import by_floor_area, finish
from .households.gathering import Evidence, homes_in
from .households.homes import Homes
from .households.surroundings import Surroundings, look_around
from .households.uses import LearnedUse, learn_uses, meanings, use_densities, with_uses
from .model import Fit, Model, apply_model, as_fit, fit_base, fit_network, place
from .settings import NightSettings

if TYPE_CHECKING:
    from .mdeff.environment import Environment
    from .mdeff.model import MdeffFit


@dataclass(frozen=True, eq=False, kw_only=True)
class Night(NightEstimate):
    stock: Stock  # as the method came to see it: later steps use this one
    learned: Mapping[str, Meaning] = field(default_factory=dict)  # by unrecognised use value
    fit: Fit | None = None  # of BIHL
    mdeff: MdeffFit | None = None
    engine_failure: EngineError | None = None  # why BIHL stopped after its household stage


@dataclass(frozen=True, eq=False)
class Study:
    stock: Stock  # revised by `uses`
    homes: Homes
    uses: Mapping[str, LearnedUse]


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
        residents = scale_to_census(mdeff.raw + 1e-9 * stock.residential_area, stock, census, evidence.survey)
        return Night(**vars(finish(residents, mdeff.totals, stock, census, evidence.survey)), stock=stock, mdeff=mdeff)
    if settings.method == "bihl":
        study = study_homes(stock, census, evidence, settings.bihl, journal.part(0, 0.2, tr("Surroundings")))
        if study.homes.counted.any():
            fit, failure = _fit(study.homes, settings.bihl, engine, journal.part(0.2, 0.9))
            return replace(night_of(fit, study, census, evidence.survey), engine_failure=failure)
    return Night(**vars(by_floor_area(stock, census, evidence.survey)), stock=stock)


def study_homes(
    stock: Stock,
    census: Census,
    evidence: Evidence,
    settings: BihlSettings,
    journal: Journal,
    around: Surroundings | None = None,
) -> Study:
    """Learns what unrecognised use values mean, then gathers the homes that this leaves."""
    uses = {} if settings.as_published else learn_uses(stock, census, evidence.survey, journal.part(0, 0.3))
    return _study(stock, census, evidence, uses, around, journal.part(0.3, 1))


def _study(
    stock: Stock,
    census: Census | None,
    evidence: Evidence,
    uses: Mapping[str, LearnedUse],
    around: Surroundings | None,
    journal: Journal,
) -> Study:
    stock, evidence = with_uses(stock, uses, evidence.survey), replace(evidence, use_density=use_densities(stock, uses))
    around = around or look_around(stock, evidence.layers, journal)
    return Study(stock, homes_in(stock, census, around, evidence), uses)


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
    study = _study(stock, census, evidence, model.uses, None, journal.part(0, 0.5))
    return night_of(apply_model(study.homes, model), study, census, evidence.survey)


def night_of(fit: Fit, study: Study, census: Census | None, survey: Floats | None) -> Night:
    fit, learned = replace(fit, model=replace(fit.model, uses=study.uses)), meanings(study.stock, study.uses)
    return Night(**vars(place(fit, study.stock, census, survey)), stock=study.stock, learned=learned, fit=fit)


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
