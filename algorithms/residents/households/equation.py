"""The household model: a house holds about one household, a block of flats people by its floor area.

    people = likelihood · exp(common) · [(1 - b) · exp(house) + b · area · exp(block)],   b = sigmoid(gate)

Where its dwellings are known, people = dwellings · exp(dwelling) instead. Both are multiplied by exp(level).
Each part is linear in a few features. Every coefficient has an informative prior, which the zone totals, surveyed
buildings and known dwellings update.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from ...buildings.kinds import HOME_TYPES
from ...core.arrays import Floats, Ints, Mask, of_group, ratio
from ...core.journal import Journal
from .. import fitted
from ..intervals import counts_people, likelihood_variance
from .homes import Homes
from .residuals import TAIL, Residuals, relative_gap
from .terms import INPUT, PARTS, Term

ROUNDS = 4
MOST_COUNTED_HOMES = 20_000


@dataclass(frozen=True, eq=False)
class Households:
    people: Floats
    variance: Floats  # relative, of the true count about `people`
    counted: Mask  # the homes whose people follow from their dwellings
    # The next four are as if no dwellings were known.
    by_form: Floats
    form_variance: Floats
    block_share: Floats  # of `by_form`; the rest is the house's
    gate: Floats  # b

    def slopes(self, counted: Mask) -> dict[str, Floats]:
        """The derivative of log people by each of PARTS, with these homes taken by their dwellings."""
        share, by_form = self.block_share, 1.0 - counted
        parts = [np.ones(len(share)), by_form * (share - self.gate), by_form * (1 - share), by_form * share, by_form]
        return dict(zip(PARTS, [*parts, 1 - by_form], strict=True))

    def dwellings_gap(self, rows: Ints) -> Floats:
        """How far the dwellings of these counted homes lie above what their form suggests."""
        return relative_gap(self.people[rows], self.by_form[rows])


def predict_households(homes: Homes, terms: Sequence[Term], values: Sequence[Floats]) -> Households:
    linear = {part: np.zeros(len(homes)) for part in PARTS}
    for term, column in zip(terms, values, strict=True):
        linear[term.part] += term.coefficient * column
    level, house, block, common, dwelling = (
        np.exp(np.clip(linear[part], -40, 40)) for part in ("level", "house", "block", "common", "dwelling")
    )
    gate, likelihood, block = expit(linear["gate"]), homes["likelihood"], homes.size * block
    either = (1 - gate) * house + gate * block
    share = gate * block / either
    of_block = fitted.BLOCK_VARIANCE + fitted.SMALL_BLOCK_VARIANCE * np.sqrt(500 / np.maximum(homes.size, 300))
    variance = (
        (1 - share) * fitted.HOUSE_VARIANCE
        + share * (of_block + fitted.IMPUTED_FLOORS_VARIANCE * homes["imputed"])
        + np.minimum(gate * (1 - gate) * ((block - house) / either) ** 2, 1)
        + likelihood_variance(likelihood)
    )
    by_form, counted = level * likelihood * common * either, homes.dwellings > 0
    if not counted.any():
        return Households(by_form, variance, counted, by_form, variance, share, gate)
    household = level * dwelling
    of_counted = fitted.DWELLINGS_VARIANCE + fitted.OCCUPANCY_VARIANCE * counts_people(np.median(household[counted]))
    people = np.where(counted, homes.dwellings * household, by_form)
    return Households(people, np.where(counted, of_counted, variance), counted, by_form, variance, share, gate)


def teaching_rows(homes: Homes) -> Ints:
    """The counted homes whose form can be held against their dwellings. A flat above a school teaches nothing."""
    return np.flatnonzero((homes.dwellings > 0) & homes.is_type(*HOME_TYPES, "unknown"))


def fit_terms(homes: Homes, terms: Sequence[Term], values: Sequence[Floats], journal: Journal) -> list[Term]:
    """The posterior mode, by Gauss-Newton steps on the log of each zone's total and of each known count."""

    def at(coefficients: Floats) -> list[Term]:
        return [replace(term, coefficient=c) for term, c in zip(terms, coefficients.tolist(), strict=True)]

    names, count = [term.name for term in terms], len(terms)
    prior, sd = np.array([term.coefficient for term in terms], float), np.array([term.sd for term in terms])
    of_people = counts_people(fitted.HOUSE_AREA * homes.level(predict_households(homes, terms, values).people))
    prior[names.index("house")] += np.log(fitted.LARGER_HOUSEHOLD) * of_people
    prior[names.index("household by size")] += fitted.LARGER_DWELLING * of_people
    # The second half of `shift` is context: it acts on zone totals only, and is then dropped.
    shift, context_sd = np.zeros(2 * count), fitted.CONTEXT * np.minimum(sd, 0.1 + sd / 3)
    context_sd[[name.startswith(INPUT) for name in names]] = 0.06
    context_sd[[term.part in ("level", "dwelling") for term in terms]] = 1e-6
    for step in range(ROUNDS + 1):
        journal.advance(step / ROUNDS)
        model = predict_households(homes, at(prior + shift[:count]), values)
        level = homes.level(model.people)
        shift[0] += np.log(level)
        if step == ROUNDS:
            break
        by_zone, by_home, gaps, precision = _linearised(homes, model, level, terms, values)
        jacobian = np.block([[by_zone, by_zone], [by_home, np.zeros_like(by_home)]])
        target, weighted = gaps + jacobian[:, :count] @ shift[:count], jacobian.T * precision
        # Student's prior: a coefficient that the counts insist on is let go.
        prior_variance = np.concatenate([(TAIL * sd**2 + shift[:count] ** 2) / (TAIL + 1), context_sd**2])
        shift = np.linalg.solve(weighted @ jacobian + np.diag(1 / prior_variance), weighted @ target)
    return at(prior + shift[:count])


def _linearised(
    homes: Homes, model: Households, level: float, terms: Sequence[Term], values: Sequence[Floats]
) -> tuple[Floats, Floats, Floats, Floats]:
    """Derivatives by each term for the zones and for the homes with a count, then the gaps and precisions of both."""
    surveyed, taught, totals = homes.surveyed, teaching_rows(homes), homes.by_zone(model.people)
    taught = taught[:: len(taught) // MOST_COUNTED_HOMES + 1]
    slopes, by_form = model.slopes(model.counted), model.slopes(np.zeros(len(homes), bool))
    by_zone, by_home = [], []
    for term, column in zip(terms, values, strict=True):
        slope = slopes[term.part] * column
        by_zone.append(ratio(homes.by_zone(model.people * slope), totals))
        within_zone = slope[surveyed] - of_group(by_zone[-1] * homes.counted, homes.zone[surveyed], 0.0)
        # How a household grows with its dwelling is for counts of people to say.
        against_form = (by_form[term.part][taught] * column[taught] - slope[taught]) * (
            term.name != "household by size"
        )
        by_home.append(np.concatenate([within_zone, against_form]))
    left, zone = Residuals.of(homes, model.people * level, model.variance), homes.zone[taught] + 1
    # The counted homes of one zone err together.
    precision = 1 / model.form_variance[taught] / (1 + fitted.COUNTED_TOGETHER * np.bincount(zone)[zone])
    return (
        np.column_stack(by_zone),
        np.column_stack(by_home),
        np.concatenate([left.zone, left.survey, model.dwellings_gap(taught)]),
        np.concatenate([left.zone_precision, left.survey_precision, precision]),
    )
