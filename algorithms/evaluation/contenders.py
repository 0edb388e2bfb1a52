"""The methods that BIHL's Tables 6 to 8 compare. Each learns from some zones and predicts every building."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..buildings.stock import Stock
from ..core.arrays import Floats, Mask, group_sum, of_group
from ..core.journal import Journal
from ..engine.client import Engine
from ..residents.bihl.prior import fit_prior, learner_inputs, tree_job
from ..residents.bihl.pseudo import pseudo_population
from ..residents.bihl.settings import AS_PUBLISHED, BihlSettings, TreeSettings
from ..residents.census.census import Census
from ..residents.census.totals import scale_to_census
from ..residents.households.features import feature_matrix
from ..residents.households.homes import Homes
from ..residents.mdeff.environment import Environment
from ..residents.mdeff.model import fit_mdeff
from ..residents.mdeff.settings import MdeffSettings
from ..residents.model import Fit, fit_base, fit_network, place
from .settings import ABLATIONS, METHODS

MOST_TRAINING_HOMES = 30_000
# Deep trees on about as many rows as a bootstrap draws.
FOREST = TreeSettings(rounds=100, leaves=255, row_share=0.632, column_share=0.8, ridge=0.0)


@dataclass(frozen=True, eq=False)
class Contenders:
    stock: Stock
    census: Census
    homes: Homes  # without a survey, which is kept for scoring
    environment: Environment
    bihl: BihlSettings
    mdeff: MdeffSettings
    engine: Engine
    ablations: bool

    @property
    def names(self) -> tuple[str, ...]:
        return METHODS + ABLATIONS * self.ablations

    def zone_totals(self, held_out: Mask, journal: Journal) -> tuple[dict[str, Floats], dict[str, Floats]]:
        """Each method's total for every zone, learned without the counts of the `held_out` ones and not rescaled.

        Also each network's total loss by epoch.
        """
        totals, losses = {}, {}
        for name, raw, fit in self._predict(held_out, journal):
            totals[name] = group_sum(raw, self.census.zone_of_building, len(held_out))
            if fit and fit.training:
                micro, macro, _, weight = fit.training.history.T
                losses[name] = micro + weight * macro
        return totals, losses

    def residents(self, journal: Journal) -> dict[str, Floats]:
        """Each method's final estimate: learned from all zones, and rescaled to them."""
        given = self.stock, self.census, None
        return {
            name: place(fit, *given).residents if fit else scale_to_census(raw, *given)
            for name, raw, fit in self._predict(np.zeros(len(self.homes.census), bool), journal)
        }

    def _predict(self, held_out: Mask, journal: Journal) -> Iterator[tuple[str, Floats, Fit | None]]:
        def hidden(counts: Floats) -> Floats:
            return np.where(held_out, np.nan, counts)

        def step(done: int) -> Journal:
            # Dozens of fits would bury the comparison under their own notes.
            part = journal.part(done / 7, (done + 1) / 7)
            return Journal(on_progress=part.advance, is_cancelled=journal.is_cancelled)

        def everywhere(people: Floats) -> Floats:
            return np.bincount(homes.rows, people, len(self.stock))

        def levelled(people: Floats) -> Floats:
            """One factor for all zones, so that no baseline loses merely by fitting logarithms or cells."""
            level = homes.census[homes.counted].sum() / max(homes.by_zone(people)[homes.counted].sum(), 1e-12)
            return everywhere(people * level)

        homes = replace(self.homes, census=hidden(self.homes.census))
        for name, people in self._baselines(homes, step(0)):
            yield name, levelled(people), None
        census = replace(
            self.census, population=hidden(self.census.population), placeable=hidden(self.census.placeable)
        )
        raw = fit_mdeff(self.stock, census, self.environment, self.mdeff, step(1)).raw
        yield "mdeff", levelled(raw[homes.rows]), None

        prior = fit_prior(homes, fit_base(homes, self.bihl, step(2)), self.bihl, self.engine, step(2))
        fit = fit_network(homes, prior, self.bihl, self.engine, step(3))
        yield "bihl", everywhere(fit.raw), fit
        if not self.ablations:
            return
        yield "no_network", everywhere(prior.mean), replace(fit, raw=prior.mean)
        constant = replace(self.bihl, network=replace(self.bihl.network, constant_lambda=True))
        fit = fit_network(homes, prior, constant, self.engine, step(4))
        yield "const_lam", everywhere(fit.raw), fit
        for done, (name, settings) in enumerate(
            (("no_loc", replace(self.bihl, use_location=False)), ("no_cat", replace(self.bihl, use_category=False))), 5
        ):
            part = step(done)
            prior = fit_prior(
                homes, fit_base(homes, settings, part.part(0, 0)), settings, self.engine, part.part(0, 0.5)
            )
            fit = fit_network(homes, prior, settings, self.engine, part.part(0.5, 1))
            yield name, everywhere(fit.raw), fit

    def _baselines(self, homes: Homes, journal: Journal) -> Iterator[tuple[str, Floats]]:
        """The learners take the paper's features, and its pseudo-population (Eq. 2) as labels."""
        yield "floor_area", homes["area"]
        matrix = feature_matrix(homes, learner_inputs(homes, AS_PUBLISHED))
        rows = np.flatnonzero(of_group(homes.counted, homes.zone, 0))
        rows = np.random.default_rng(self.bihl.seed).permutation(rows)[:MOST_TRAINING_HOMES]
        labels = np.log1p(pseudo_population(homes)[rows])

        def people(logs: Floats) -> Floats:
            return np.expm1(np.clip(logs, 0, labels.max() + 1))

        design = np.column_stack([np.ones(len(matrix)), matrix])
        yield "mlr", people(design @ np.linalg.lstsq(design[rows], labels, rcond=1e-6)[0])

        arrays = {"x": matrix[rows], "y": labels, "weight": np.ones(len(rows)), "fold": np.full(len(rows), -1)}
        forest = {"boosting": "rf", "min_data_in_leaf": min(5, max(len(rows) // 20, 1))}
        for name, trees, extra, span in (
            ("forest", FOREST, forest, (0.2, 0.7)),
            ("lightgbm", AS_PUBLISHED.trees, {}, (0.7, 1.0)),
        ):
            job = tree_job(replace(trees, members=1), len(rows), self.bihl.seed, **extra)
            found = self.engine.run("trees", arrays | {"ask": matrix}, job, journal.part(*span))[0]
            yield name, people(found["predictions"][:, 0])
