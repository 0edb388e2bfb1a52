"""Learns from counts by area how much fuller or emptier than usual each kind of place is here."""

import numpy as np
from scipy import sparse

from ...buildings.kinds import KINDS
from ...core.arrays import Floats, Ints
from . import fitted

FEWEST_AREAS = 5
MOST_AREAS = 20_000  # more add time and no knowledge
# Neighbouring areas share their errors, so however many there are, they weigh no more than this many.
INDEPENDENT_AREAS = 200
STEPS = 20


def by_area_and_kind(shares: sparse.csr_array, building: Ints, kind: Ints, people: Floats) -> sparse.csr_array:
    """(areas, kinds), where `shares` is (buildings, areas)."""
    return sparse.csr_array(shares.T @ sparse.csr_array((people, (building, kind)), (shares.shape[0], len(KINDS))))


def kind_factors(expected: sparse.csr_array, counts: Floats) -> Floats:
    """The factors f for which counts ≈ level * expected @ f, each drawn towards 1. The level is free.

    A robust least-squares fit in logarithms, so that a head office that reports a whole firm's jobs does not rule.
    """
    rows = np.flatnonzero((expected @ np.ones(len(KINDS)) > 0) & (counts > 0))
    if len(rows) < FEWEST_AREAS:
        return np.ones(len(KINDS))
    rows = rows[:: len(rows) // MOST_AREAS + 1]
    table, observed = expected[rows].toarray(), np.log(counts[rows])
    # Small areas scatter more.
    size = table.sum(axis=1)
    trust = size / (size + size.mean())
    trust *= min(len(rows), INDEPENDENT_AREAS) / trust.sum() / fitted.AREA_SPREAD**2
    logs, level = np.zeros(len(KINDS)), np.median(observed - np.log(size))
    prior = np.append(np.full(len(KINDS), fitted.KIND_SPREAD**-2), 1e-9)
    for _ in range(STEPS):
        parts = table * np.exp(logs)
        error = observed - level - np.log(parts.sum(axis=1))
        weight = trust / (1 + (error / fitted.AREA_SPREAD) ** 2 / 4)
        slopes = np.column_stack([parts / parts.sum(axis=1, keepdims=True), np.ones(len(rows))])
        weighted = slopes.T * weight
        step = np.linalg.solve(weighted @ slopes + np.diag(prior), weighted @ error - prior * np.append(logs, 0)) / 2
        logs, level = logs + step[:-1], level + step[-1]
    return np.exp(logs)
