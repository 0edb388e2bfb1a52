"""The household model: a house holds about one household, a block of flats people by its floor area.

    people = likelihood · exp(common) · [(1 - b) · exp(house) + b · area · exp(block)],   b = sigmoid(gate)

Each of gate, house, block and common is linear in a few features. Every coefficient has an informative prior,
which zone totals and surveyed buildings update.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from ...core.arrays import Floats, ratio
from ...core.journal import Journal
from .. import fitted
from ..intervals import counts_people, likelihood_variance
from .homes import Homes
from .residuals import TAIL, Residuals
from .terms import INPUT, PARTS, Term

ROUNDS = 4


@dataclass(frozen=True, eq=False)
class Households:
    people: Floats
    block_share: Floats  # of `people`; the rest is the house's
    gate: Floats  # b
    variance: Floats  # relative, of the true count about `people`

    def slope(self, part: str) -> Floats | float:
        """The derivative of log people by one of PARTS."""
        if part == "common":
            return 1.0
        return {"gate": self.block_share - self.gate, "house": 1 - self.block_share, "block": self.block_share}[part]


def predict_households(homes: Homes, terms: Sequence[Term], values: Sequence[Floats]) -> Households:
    linear = {part: np.zeros(len(homes)) for part in PARTS}
    for term, column in zip(terms, values, strict=True):
        linear[term.part] += term.coefficient * column
    gate, likelihood = expit(linear["gate"]), homes["likelihood"]
    house, block = np.exp(linear["house"]), homes.size * np.exp(linear["block"])
    either = (1 - gate) * house + gate * block
    share = gate * block / either
    of_block = fitted.BLOCK_VARIANCE + fitted.SMALL_BLOCK_VARIANCE * np.sqrt(500 / np.maximum(homes.size, 300))
    variance = (
        (1 - share) * fitted.HOUSE_VARIANCE
        + share * (of_block + fitted.IMPUTED_FLOORS_VARIANCE * homes["imputed"])
        + np.minimum(gate * (1 - gate) * ((block - house) / either) ** 2, 1)
        + likelihood_variance(likelihood)
    )
    return Households(likelihood * np.exp(np.clip(linear["common"], -40, 40)) * either, share, gate, variance)


def fit_terms(homes: Homes, terms: Sequence[Term], values: Sequence[Floats], journal: Journal) -> list[Term]:
    """The posterior mode, by Gauss-Newton steps on the log of each zone's total and each surveyed count."""

    def at(coefficients: Floats) -> list[Term]:
        return [replace(term, coefficient=c) for term, c in zip(terms, coefficients.tolist(), strict=True)]

    names = [term.name for term in terms]
    prior, sd = np.array([term.coefficient for term in terms], float), np.array([term.sd for term in terms])
    # The second half is context: it acts on zone totals only, and is then dropped.
    context_sd = np.where(np.array(names) == "level", 1e-6, fitted.CONTEXT * np.minimum(sd, 0.1 + sd / 3))
    context_sd[[name.startswith(INPUT) for name in names]] = 0.06
    shift, count, rows = np.zeros(2 * len(terms)), len(terms), homes.surveyed
    per_house = fitted.HOUSE_AREA * homes.level(predict_households(homes, terms, values).people)
    prior[names.index("house")] += np.log(fitted.LARGER_HOUSEHOLD) * counts_people(per_house)
    for step in range(ROUNDS + 1):
        journal.advance(step / ROUNDS)
        model = predict_households(homes, at(prior + shift[:count]), values)
        totals, level = homes.by_zone(model.people), homes.level(model.people)
        shift[0] += np.log(level)
        if step == ROUNDS:
            break
        left = Residuals.of(homes, model.people * level, model.variance)
        slopes = {part: model.slope(part) * model.people for part in PARTS}
        pairs = [(slopes[term.part], column) for term, column in zip(terms, values, strict=True)]
        by_zone = np.column_stack([ratio(homes.by_zone(slope * column), totals) for slope, column in pairs])
        by_home = np.column_stack([slope[rows] / model.people[rows] * column[rows] for slope, column in pairs])
        by_home -= np.vstack([by_zone * homes.counted[:, None], np.zeros(count)])[homes.zone[rows]]
        jacobian = np.block([[by_zone, by_zone], [by_home, np.zeros_like(by_home)]])
        target = np.concatenate([left.zone, left.survey]) + jacobian[:, :count] @ shift[:count]
        weighted = jacobian.T * np.concatenate([left.zone_precision, left.survey_precision])
        # Student's prior: a coefficient that the counts insist on is let go.
        prior_variance = np.concatenate([(TAIL * sd**2 + shift[:count] ** 2) / (TAIL + 1), context_sd**2])
        shift = np.linalg.solve(weighted @ jacobian + np.diag(1 / prior_variance), weighted @ target)
    return at(prior + shift[:count])
