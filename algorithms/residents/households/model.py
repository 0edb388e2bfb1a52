"""The household model: a house holds about one household, a block of flats people by its floor area.

    people = likelihood · exp(common) · [(1 - b) · exp(house) + b · area · exp(block)],   b = sigmoid(gate)

Each of gate, house, block and common is linear in a few features. Every coefficient has an informative prior,
which zone totals and surveyed buildings update.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from ...core.arrays import Floats, ratio
from ...core.journal import Journal
from ..intervals import HOUSE_AREA, IMPUTED_FLOORS_VARIANCE, counts_people, likelihood_variance
from .features import Input
from .homes import FIELD_PREFIX, Homes
from .residuals import TAIL, Residuals

PARTS = ("gate", "house", "block", "common")
HOUSE_VARIANCE = 0.25**2
# The second part is that of a block of 500 m², and averages out in larger ones.
BLOCK_VARIANCE, SMALL_BLOCK_VARIANCE = 0.27**2, 0.36**2
# What goes with a feature between zones but not within them, as a multiple of its prior's spread.
CONTEXT = 1.5
ROUNDS = 4
MEAN_ABSOLUTE_Z = 0.8
# Households in houses are larger than those in flats, which a count of dwellings does not show.
LARGER_HOUSEHOLD = 1.25


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    part: str
    mean: float
    sd: float
    values: Floats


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


def household_terms(homes: Homes, inputs: Sequence[Input], matrix: Floats, use_category: bool = True) -> list[Term]:
    one = np.ones(len(homes))
    size, floors = np.log(homes["area"] / homes["likelihood"]), np.log(homes["floors"])
    footprint, depth = np.log(np.maximum(homes["footprint"], 10)), np.log(np.maximum(homes["depth"], 2) / 12)
    around = np.log(homes["neighbour_floors"])
    dense_if_imputed = homes["imputed"] * np.log(homes["quarter_cover"] / 0.3)
    terms = [
        Term("level", "common", 0, 100, one),
        Term("flats", "gate", 0, 0.7, one),
        Term("flats by size", "gate", 1.8, 0.4, size - np.log(450)),
        Term("flats by floors", "gate", 3.8, 0.7, floors - np.log(3)),
        Term("flats by neighbours", "gate", 1.0, 0.4, around - 1),
        Term("flats by depth", "gate", -0.4, 0.3, depth),
        Term("flats by cover", "gate", 0.3, 0.2, np.log(homes["cover"]) + 1),
        # Imputed floors say less, so they pull toward the middle.
        Term("flats if imputed", "gate", 0.8, 0.5, homes["imputed"]),
        Term("flats by imputed floors", "gate", -1.3, 0.5, homes["imputed"] * (floors - np.log(3))),
        Term("house", "house", np.log(HOUSE_AREA), 0.2, one),
        Term("house by size", "house", 0.06, 0.06, size - np.log(150)),
        Term("footprint", "block", -0.17, 0.08, footprint - np.log(200)),
        Term("large footprint", "block", 0.1, 0.08, np.maximum(footprint - np.log(600), 0)),
        Term("depth", "block", -0.2, 0.1, np.maximum(depth, 0)),
        Term("floors", "block", -0.08, 0.1, floors - np.log(4)),
        Term("tower", "block", -0.08, 0.12, np.maximum(floors - np.log(7), 0)),
        Term("lower than neighbours", "block", -0.06, 0.05, around - floors),
        Term("among homes", "common", 0.2, 0.15, homes["neighbour_homes"] - 0.8),
        Term("likelihood", "common", 0.15, 0.3, np.log(homes["likelihood"])),
        Term("imputed floors", "common", 0, 0.12, homes["imputed"]),
        Term("inferred type", "common", 0, 0.2, homes["inferred"]),
        # Where a building's own data is silent, its quarter speaks.
        Term("inferred among homes", "common", 0.6, 0.3, homes["inferred"] * (homes["quarter_homes"] - 0.7)),
        Term("imputed in a dense quarter", "block", 0.15, 0.15, dense_if_imputed),
        Term("flats in a dense quarter", "gate", 1.2, 0.4, dense_if_imputed),
    ]
    if use_category:
        terms += [
            Term(
                "flats by type", "gate", 3, 0.7, homes.is_type("apartments", "dormitory") * 1.0 - homes.is_type("house")
            ),
            Term("dormitory", "common", 0.4, 0.4, homes.is_type("dormitory")),
            Term("mixed", "common", 0.05, 0.15, homes.is_type("mixed")),
            Term("unknown", "common", -0.15, 0.3, homes.is_type("unknown")),
        ]
    for position, column in enumerate(inputs):
        name, values = f"input {position}", matrix[:, position]
        if column.source in ("poi", "stops", "location", "ring"):
            terms.append(Term(name, "common", 0, 0.04, values))
        elif column.source.startswith(FIELD_PREFIX):
            # Mostly a field tells the size of flats, which may peak in the middle of its range, as by the year built.
            terms += [Term(name, "common", 0, 0.05, values), Term(f"{name} in flats", "block", 0, 0.1, values)]
            if column.category is None:
                terms.append(Term(f"{name} bend", "block", 0, 0.1, np.abs(values) - MEAN_ABSOLUTE_Z))
    return terms


def predict_households(homes: Homes, terms: Sequence[Term], coefficients: Mapping[str, float]) -> Households:
    linear = {part: np.zeros(len(homes)) for part in PARTS}
    for term in terms:
        linear[term.part] += coefficients.get(term.name, term.mean) * term.values
    gate, likelihood = expit(linear["gate"]), homes["likelihood"]
    house, block = np.exp(linear["house"]), homes["area"] / likelihood * np.exp(linear["block"])
    either = (1 - gate) * house + gate * block
    share = gate * block / either
    of_block = BLOCK_VARIANCE + SMALL_BLOCK_VARIANCE * np.sqrt(500 / np.maximum(homes["area"] / likelihood, 300))
    variance = (
        (1 - share) * HOUSE_VARIANCE
        + share * (of_block + IMPUTED_FLOORS_VARIANCE * homes["imputed"])
        + np.minimum(gate * (1 - gate) * ((block - house) / either) ** 2, 1)
        + likelihood_variance(likelihood)
    )
    return Households(likelihood * np.exp(np.clip(linear["common"], -40, 40)) * either, share, gate, variance)


def fit_households(homes: Homes, terms: Sequence[Term], journal: Journal) -> dict[str, float]:
    """The posterior mode, by Gauss-Newton steps on the log of each zone's total and each surveyed count."""
    names = [term.name for term in terms]
    prior, sd = np.array([term.mean for term in terms]), np.array([term.sd for term in terms])
    # The second half is context: it acts on zone totals only, and is then dropped.
    context_sd = np.where(np.array(names) == "level", 1e-6, CONTEXT * np.minimum(sd, 0.1 + sd / 3))
    context_sd[[term.name.startswith("input") for term in terms]] = 0.06
    shift, count, rows = np.zeros(2 * len(terms)), len(terms), homes.surveyed
    per_house = HOUSE_AREA * homes.level(predict_households(homes, terms, {}).people)
    prior[names.index("house")] += np.log(LARGER_HOUSEHOLD) * counts_people(per_house)
    for step in range(ROUNDS + 1):
        journal.advance(step / ROUNDS)
        model = predict_households(homes, terms, dict(zip(names, prior + shift[:count], strict=True)))
        totals, level = homes.by_zone(model.people), homes.level(model.people)
        shift[0] += np.log(level)
        if step == ROUNDS:
            break
        left = Residuals.of(homes, model.people * level, model.variance)
        slopes = {part: model.slope(part) * model.people for part in PARTS}
        by_zone = np.column_stack([ratio(homes.by_zone(slopes[t.part] * t.values), totals) for t in terms])
        by_home = np.column_stack([slopes[t.part][rows] / model.people[rows] * t.values[rows] for t in terms])
        by_home -= np.vstack([by_zone * homes.counted[:, None], np.zeros(count)])[homes.zone[rows]]
        jacobian = np.block([[by_zone, by_zone], [by_home, np.zeros_like(by_home)]])
        target = np.concatenate([left.zone, left.survey]) + jacobian[:, :count] @ shift[:count]
        weighted = jacobian.T * np.concatenate([left.zone_precision, left.survey_precision])
        # Student's prior: a coefficient that the counts insist on is let go.
        prior_variance = np.concatenate([(TAIL * sd**2 + shift[:count] ** 2) / (TAIL + 1), context_sd**2])
        shift = np.linalg.solve(weighted @ jacobian + np.diag(1 / prior_variance), weighted @ target)
    return dict(zip(names, (prior + shift[:count]).tolist(), strict=True))
