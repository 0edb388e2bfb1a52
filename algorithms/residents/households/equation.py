"""The household model: a house holds about one household, a block of flats people by its floor area.

    people = likelihood · exp(common) · [(1 - b) · exp(house) + b · area · exp(block)],   b = sigmoid(gate)

Where its dwellings are known, people = dwellings · exp(dwelling) instead. Both are multiplied by exp(level).
Each part is linear in a few features. Every coefficient has an informative prior, which the zone totals, surveyed
buildings and known dwellings update.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from ...buildings.kinds import HOME_TYPES
from ...core.arrays import Floats, Ints, Mask, ratio
from ...core.journal import Journal
from .. import fitted
from ..intervals import counts_people, likelihood_variance
from .homes import Homes
from .residuals import TAIL, Residuals
from .terms import INPUT, PARTS, Term

ROUNDS = 4
# Homes with known dwellings err together, so however many there are they weigh as this many.
INDEPENDENT_HOMES, MOST_COUNTED_HOMES = 300, 20_000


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
        parts = (1, by_form * (share - self.gate), by_form * (1 - share), by_form * share, by_form, counted)
        return {part: np.broadcast_to(slope, len(share)) for part, slope in zip(PARTS, parts, strict=True)}

    def dwellings_gap(self, rows: Ints) -> Floats:
        """How far the dwellings of these counted homes lie above what their form suggests. Its mean is unbiased."""
        return np.minimum(self.people[rows] / self.by_form[rows] - 1, 4)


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
    # A dwelling holds as many as an ordinary house, until the counts say otherwise.
    household = level * dwelling * np.exp(sum(term.coefficient for term in terms if term.name == "house"))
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

    def derivatives(model: Households, counted: Mask) -> Iterator[Floats]:
        slopes = model.slopes(counted)
        return (
            slopes[term.part] * column + counted * (term.name == "house")
            for term, column in zip(terms, values, strict=True)
        )

    names = [term.name for term in terms]
    prior, sd = np.array([term.coefficient for term in terms], float), np.array([term.sd for term in terms])
    # The second half is context: it acts on zone totals only, and is then dropped.
    context_sd = np.where(np.array(names) == "level", 1e-6, fitted.CONTEXT * np.minimum(sd, 0.1 + sd / 3))
    context_sd[[name.startswith(INPUT) for name in names]] = 0.06
    context_sd[[term.part == "dwelling" for term in terms]] = 1e-6
    shift, count, surveyed, taught = np.zeros(2 * len(terms)), len(terms), homes.surveyed, teaching_rows(homes)
    taught = taught[:: len(taught) // MOST_COUNTED_HOMES + 1]
    of_people = counts_people(fitted.HOUSE_AREA * homes.level(predict_households(homes, terms, values).people))
    prior[names.index("house")] += np.log(fitted.LARGER_HOUSEHOLD) * of_people
    prior[names.index("household by size")] += fitted.LARGER_DWELLING * of_people
    for step in range(ROUNDS + 1):
        journal.advance(step / ROUNDS)
        model = predict_households(homes, at(prior + shift[:count]), values)
        totals, level = homes.by_zone(model.people), homes.level(model.people)
        shift[0] += np.log(level)
        if step == ROUNDS:
            break
        left = Residuals.of(homes, model.people * level, model.variance)
        columns = [
            (ratio(homes.by_zone(model.people * slope), totals), slope[surveyed], slope[taught])
            for slope in derivatives(model, model.counted)
        ]
        by_zone, by_survey, by_dwellings = (np.column_stack(each) for each in zip(*columns, strict=True))
        by_survey -= np.vstack([by_zone * homes.counted[:, None], np.zeros(count)])[homes.zone[surveyed]]
        if len(taught):
            by_dwellings = (
                np.column_stack([slope[taught] for slope in derivatives(model, np.zeros(len(homes), bool))])
                - by_dwellings
            )
        # How a household grows with its dwelling is for counts of people to say.
        by_dwellings[:, names.index("household by size")] = 0
        by_home = np.vstack([by_survey, by_dwellings])
        jacobian = np.block([[by_zone, by_zone], [by_home, np.zeros_like(by_home)]])
        target = (
            np.concatenate([left.zone, left.survey, model.dwellings_gap(taught)]) + jacobian[:, :count] @ shift[:count]
        )
        precision = INDEPENDENT_HOMES / (INDEPENDENT_HOMES + len(taught)) / model.form_variance[taught]
        weighted = jacobian.T * np.concatenate([left.zone_precision, left.survey_precision, precision])
        # Student's prior: a coefficient that the counts insist on is let go.
        prior_variance = np.concatenate([(TAIL * sd**2 + shift[:count] ** 2) / (TAIL + 1), context_sd**2])
        shift = np.linalg.solve(weighted @ jacobian + np.diag(1 / prior_variance), weighted @ target)
    return at(prior + shift[:count])
