"""What the census says of use values that no vocabulary knows.

Each value multiplies the people that its buildings would hold as homes. It is a value for homes, with a multiplier
near 1, or for something else, with one at or near 0. Size and shape give the prior, and the zone totals the rest.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import expit, logit, softmax

from ...buildings.kinds import KINDS
from ...buildings.stock import DECIMALS, TYPE_SOURCES, Meaning, Stock
from ...core.arrays import Floats, Ints, Mask, group_sum, of_group, ratio
from ...core.journal import Journal
from .. import fitted
from ..census.census import Census
from .equation import predict_households
from .gathering import plain_homes
from .residuals import TAIL
from .terms import starting_terms

NO_VALUE = ""  # stands for the buildings of unknown use that have no value at all
MOST_VALUES, MOST_ZONES = 150, 3_000
SWEEPS = 6
# The states of a value: homes of some density, or another use, of which some share has homes.
DENSITIES, SHARES = np.geomspace(0.4, 2.5, 11), np.array([0, 0.03, 0.1, 0.2, 0.35, 0.5, 0.7])
OF_HOMES = np.arange(len(DENSITIES) + len(SHARES)) < len(DENSITIES)
MULTIPLIER = np.concatenate([DENSITIES, SHARES])
SHARE = np.where(OF_HOMES, 1, MULTIPLIER)
# Zones err together, and so do counted buildings, so however many there are they weigh as this many.
INDEPENDENT_ZONES, INDEPENDENT_BUILDINGS = 100, 60
# Counts tell homes from the rest only if they are a sample that records both, not a list of one or the other.
FEWEST_OF_EACH = 10
SURE, NO_HOMES = 0.9, 0.03
SHED, HALL = 50, 150  # m² of floor, and of footprint for each floor


@dataclass(frozen=True)
class LearnedUse:
    home_chance: float  # that a building with this value is a home, if its size and shape allow
    lift: float  # what the value adds to the log odds that size and shape give. A shed is still a shed
    density: float  # of its homes; 1 for ordinary ones
    of_homes: float  # the probability that this is a value for homes
    by_form: float  # the same before the census was seen


def learn_uses(stock: Stock, census: Census, survey: Floats | None, journal: Journal) -> dict[str, LearnedUse]:
    """The largest value first."""
    value, names = use_classes(stock)
    coded, likelihood, lived_in = np.array(names) != NO_VALUE, stock.home_likelihood, _lived_in(stock, survey)
    if not names or not _can_tell(stock, survey):
        return {}
    looks, telling = group_sum(likelihood, value, len(names)), _telling(value, likelihood)
    form = np.clip(looks / np.bincount(value + 1)[1:], 0.01, 0.99)
    prior = _prior(form, looks / likelihood.sum(), coded, telling)
    # A value that sheds share with houses does not make homes of them.
    lift = coded * telling * np.interp(form, fitted.LOOKS_OF_HOMES, (0, fitted.HOME_VALUE_LOG_ODDS))
    fits = _lifted(likelihood, of_group(lift, value, 0))
    totals, counts, block = _households_by_zone(stock, census, value, len(names), ratio(fits, likelihood))
    if not counts.any():
        return {}
    posterior = _posterior(
        prior * _counted(value, len(names), fits, lived_in), totals[0], totals[1:], counts, block, journal
    )

    # Buildings without a value keep their likelihood unless the counts speak against it.
    chance = np.where(coded, posterior @ SHARE, np.minimum((posterior @ SHARE) / (prior @ SHARE), 1))
    density = np.where(coded, np.exp(posterior[:, OF_HOMES] @ np.log(DENSITIES)), 1)
    figures = np.column_stack([chance * (chance > NO_HOMES), lift, density, posterior @ OF_HOMES, prior @ OF_HOMES])
    return {name: LearnedUse(*row) for name, row in zip(names, figures.round(4).tolist(), strict=True)}


def with_uses(stock: Stock, learned: Mapping[str, LearnedUse], survey: Floats | None) -> Stock:
    """Buildings that turn out to be no homes keep an unknown type, whose floor area the day fills with workers."""
    if not learned or not _can_tell(stock, survey):
        return stock
    value, before = np.where(_unsettled(stock), stock.unrecognised_use.codes, -1), stock.home_likelihood
    names = stock.unrecognised_use.categories
    figures = [(learned[name].home_chance, learned[name].lift) if name in learned else (np.nan, 0) for name in names]
    chance, lift = np.array([*figures, (np.nan, 0)])[value].T
    coded = np.isfinite(chance) & np.asarray(stock.unrecognised_use != NO_VALUE)
    revised = coded | (chance < 1)
    likelihood = np.where(revised, chance * _lifted(before, lift), before).round(DECIMALS)
    are_homes = coded & (chance >= SURE) & (likelihood > 0.5) & stock.is_type("unknown")
    area = stock.residential_area * np.where(stock.dwellings > 0, 1, ratio(likelihood, before, 1))
    return replace(
        stock,
        kind=np.where(are_homes, KINDS.index("residential"), stock.kind),
        type_source=np.where(revised, TYPE_SOURCES.index("census"), stock.type_source),
        home_likelihood=likelihood,
        residential_area=area.round(DECIMALS),
    )


def use_densities(stock: Stock, learned: Mapping[str, LearnedUse]) -> Floats:
    own = stock.unrecognised_use
    return np.array([learned[name].density if name in learned else 1.0 for name in own.categories])[own.codes]


def meanings(stock: Stock, learned: Mapping[str, LearnedUse]) -> dict[str, Meaning]:
    """With a type for each value of which the census is sure. Size tells sheds and halls from other workplaces."""
    if not learned:
        return {}
    form = pd.DataFrame({"footprint": stock.footprint, "floors": stock.floors})
    usual = form.groupby(stock.unrecognised_use, observed=True).median()

    def kind(name: str, use: LearnedUse) -> str:
        if use.home_chance >= SURE:
            return "residential"
        if use.home_chance > 1 - SURE:
            return ""
        footprint, floors = usual.loc[name]
        return "ancillary" if footprint * floors < SHED else "industry" if footprint > HALL * floors else "office"

    return {
        name: Meaning(kind(name, use), use.home_chance, use.density if use.of_homes > 0.5 else np.nan)
        for name, use in learned.items()
        if name != NO_VALUE and name in usual.index
    }


def use_classes(stock: Stock) -> tuple[Ints, list[str]]:
    """Each building's position among the values to learn, the largest first; -1 where its use is settled."""
    own = stock.unrecognised_use
    code = np.where(_unsettled(stock), own.codes, -1).astype(int)
    area = group_sum(stock.floor_area, code, len(own.categories))
    order = np.argsort(-area, kind="stable")[: min(MOST_VALUES, np.count_nonzero(area))]
    position = np.full(len(area) + 1, -1)
    position[order] = np.arange(len(order))
    return position[code], [str(value) for value in own.categories[order]]


def _can_tell(stock: Stock, survey: Floats | None) -> bool:
    """Where no building has a value, only counts of single buildings say how many are homes."""
    no_value = _unsettled(stock) & np.asarray(stock.unrecognised_use == NO_VALUE)
    area = stock.residential_area
    return bool(area[no_value].sum() < 0.9 * area.sum() or np.isfinite(_lived_in(stock, survey)).any())


def _unsettled(stock: Stock) -> Mask:
    open_to_doubt = ~np.isin(stock.type_source, [TYPE_SOURCES.index("own"), TYPE_SOURCES.index("census")])
    has_value = np.asarray(stock.unrecognised_use != NO_VALUE)
    return open_to_doubt & (stock.home_likelihood > 0) & (has_value | stock.is_type("unknown"))


def _lifted(likelihood: Floats, log_odds: Floats) -> Floats:
    return expit(logit(likelihood) + log_odds)


def _lived_in(stock: Stock, survey: Floats | None) -> Floats:
    """1 or 0 where the dwellings or the survey say so, else NaN."""
    lived_in = np.full(len(stock), np.nan)
    for counts in (survey, stock.dwellings):
        if counts is not None and min((counts == 0).sum(), (counts > 0).sum()) >= FEWEST_OF_EACH:
            lived_in = np.where(counts >= 0, counts > 0, lived_in)
    return lived_in


def _telling(value: Ints, likelihood: Floats) -> float:
    """0 to 1: how far the values go with size and shape, as uses do and the values of some other field would not."""
    value, likelihood = value[likelihood > 0] + 1, likelihood[likelihood > 0]
    means = ratio(np.bincount(value, likelihood), np.bincount(value))
    return float(np.clip(means[value].var() / max(likelihood.var(), 1e-9) / fitted.TELLING_SHARE, 0, 1))


def _prior(form: Floats, share: Floats, coded: Mask, telling: float) -> Floats:
    """The chance of each state, per value, from its mean likelihood and its share of what looks like homes.

    Most buildings that look like homes are homes. So a common value is more likely one for homes, and where all values
    are rare, most of them must be.
    """
    log_odds = fitted.BY_FORM * logit(form) + telling * fitted.BY_SHARE * np.log(np.maximum(share, 0.02))
    trials = expit(log_odds + np.linspace(fitted.VALUE_LOG_ODDS, 8, 161)[:, None])
    enough = np.argmax((1 - trials) @ (share * coded) <= np.interp(telling, (0, 1), fitted.OTHER_USES))
    homes = np.where(coded, trials[enough], fitted.NO_VALUE_HOMES)
    densities = softmax(-0.5 * (np.log(DENSITIES) / fitted.VALUE_DENSITY_SD) ** 2)
    return np.hstack([np.outer(homes, densities), np.outer(1 - homes, fitted.OTHER_VALUE_SHARES)])


def _counted(value: Ints, values: int, fits: Floats, lived_in: Floats) -> Floats:
    """The likelihood of each state, from the buildings that are known to be homes or not."""
    value = np.where(np.isnan(lived_in), -1, value)
    expected = group_sum(fits, value, values)
    found = np.minimum(group_sum(np.nan_to_num(lived_in), value, values), expected)
    weight, share = INDEPENDENT_BUILDINGS / (INDEPENDENT_BUILDINGS + expected), np.clip(SHARE, 0.01, 0.9)
    return softmax(np.outer(weight * found, np.log(share)) + np.outer(weight * (expected - found), np.log1p(-share)), 1)


def _households_by_zone(
    stock: Stock, census: Census, value: Ints, values: int, gain: Floats
) -> tuple[Floats, Floats, float]:
    """Per zone: a row for the settled homes, then one for each value if it were one for homes.

    Also the census, and the households in a usual home.
    """
    homes = plain_homes(stock, census)
    terms = [term for term in starting_terms(()) if term.is_plain]
    households = predict_households(homes, terms, [term.values(homes) for term in terms]).people / fitted.HOUSE_AREA
    zones = np.flatnonzero((homes.census >= 0) & (homes.by_zone(households) > 0))
    zones = zones[:: len(zones) // MOST_ZONES + 1]
    column = np.full(len(homes.census) + 1, -1)
    column[zones] = np.arange(len(zones))
    column, row = column[homes.zone], np.where(homes.dwellings > 0, 0, value[homes.rows] + 1)
    households = np.where(row > 0, households * gain[homes.rows], households)
    totals = group_sum(households, np.where(column >= 0, row * len(zones) + column, -1), (values + 1) * len(zones))
    return (
        totals.reshape(values + 1, len(zones)),
        homes.census[zones],
        float(households @ households / max(households.sum(), 1e-9)),
    )


def _posterior(
    prior: Floats, settled: Floats, totals: Floats, census: Floats, block: float, journal: Journal
) -> Floats:
    """One value at a time, with the others at their mean and their doubt added to each zone's noise.

    All is in households, and `block` is the size of a usual home. A zone weighs more where it has more people, or a
    few harbours would empty a value that is half homes.
    """
    posterior = prior / prior.sum(axis=1, keepdims=True)
    weight = INDEPENDENT_ZONES / (INDEPENDENT_ZONES + np.count_nonzero(totals, axis=1))
    # A use that is partly homes has none in some zones, and so more in the others.
    absent = fitted.HOMES_ABSENT * (1 - SHARE)[:, None]
    where_present, squares = MULTIPLIER[:, None] / (1 - absent), MULTIPLIER**2 / (1 - absent[:, 0])
    for sweep in range(SWEEPS):
        mean, square = posterior @ MULTIPLIER, posterior @ squares
        total, doubt = settled + mean @ totals, (square - mean**2) @ totals**2
        seen = census * total.sum() / census.sum()
        matters = np.sqrt(np.minimum((seen + block) / seen.mean(), 2))
        gap, noise = np.log((seen + block) / (total + block)), fitted.ZONE_NOISE * block / (seen + block)
        explained = np.median((noise + doubt / (seen + block) ** 2)[census > 0])
        noise += max((1.48 * np.median(np.abs(gap[census > 0]))) ** 2 - explained, fitted.LEAST_ZONE_VARIANCE)
        for i, own in enumerate(totals):
            journal.advance((sweep + i / len(totals)) / SWEEPS)
            size = total + block
            total, doubt = np.maximum(total - mean[i] * own, 0), doubt - (square[i] - mean[i] ** 2) * own**2
            scale = TAIL * (noise + np.maximum(doubt, 0) / size**2)
            pull = 1 / (scale + gap**2) / (size + seen)
            level = ratio(pull @ seen, pull @ total + MULTIPLIER * (pull @ own))[:, None]
            with_homes, without = (
                (1 + np.log((seen + block) / (level * trial + block)) ** 2 / scale) ** (-(TAIL + 1) / 2)
                for trial in (total + where_present * own, total)
            )
            evidence = weight[i] * np.log((1 - absent) * with_homes + absent * without) @ matters
            posterior[i] = softmax(np.log(prior[i] + 1e-300) + evidence)
            mean[i], square[i] = posterior[i] @ MULTIPLIER, posterior[i] @ squares
            total, doubt = total + mean[i] * own, doubt + (square[i] - mean[i] ** 2) * own**2
    return posterior
