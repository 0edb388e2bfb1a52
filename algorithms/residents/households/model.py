"""The household stage as a whole: the fitted equation, and the grid as far as it is trusted. It needs no engine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Floats
from ...core.journal import Journal
from .equation import Households, fit_terms, predict_households
from .features import Input, feature_matrix
from .grid import grid_correction, grid_noise
from .homes import Homes
from .terms import Term


@dataclass(frozen=True, eq=False)
class HouseholdModel:
    inputs: Sequence[Input]
    terms: Sequence[Term]
    grid_noise: float | None = None  # None leaves a grid aside

    def coefficient(self, name: str) -> float:
        return {term.name: term.coefficient for term in self.terms}[name]


@dataclass(frozen=True, eq=False)
class HouseholdEstimate:
    """Per home."""

    model: HouseholdModel
    matrix: Floats  # a column for each of the model's inputs
    households: Households
    people: Floats  # with the grid
    grid_trust: Floats  # k


def fit_households(homes: Homes, start: HouseholdModel, use_grid: bool, journal: Journal) -> HouseholdEstimate:
    matrix = feature_matrix(homes, start.inputs)
    values = [term.values(homes, matrix) for term in start.terms]
    model = replace(start, terms=fit_terms(homes, start.terms, values, journal))
    households = predict_households(homes, model.terms, values)
    if use_grid and (homes.cell_count > 0).any():
        model = replace(model, grid_noise=grid_noise(homes, households.people, households.variance))
    return _with_grid(homes, model, matrix, households)


def apply_households(homes: Homes, model: HouseholdModel) -> HouseholdEstimate:
    matrix = feature_matrix(homes, model.inputs)
    values = [term.values(homes, matrix) for term in model.terms]
    return _with_grid(homes, model, matrix, predict_households(homes, model.terms, values))


def _with_grid(homes: Homes, model: HouseholdModel, matrix: Floats, households: Households) -> HouseholdEstimate:
    people, trust = households.people, np.zeros(len(homes))
    if model.grid_noise is not None and (homes.cell_count > 0).any():
        levelled = people * homes.zone_factor(people)
        factor, trust = grid_correction(homes, levelled, households.variance, model.grid_noise)
        people = people * factor
    return HouseholdEstimate(model, matrix, households, people, trust)
