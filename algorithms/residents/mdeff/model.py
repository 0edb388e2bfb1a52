"""MDEFF, SWPP-HSTPE Eq. 1 to 3. E_in and E_out are a reconstruction: the paper defines them only in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import nnls

from ...buildings.kinds import TYPES
from ...buildings.stock import Stock
from ...core.arrays import Floats, Ints, group_sum, of_group, ratio, spread
from ...core.journal import Journal
from ...geometry.point_cells import distinct_rows
from ..census.census import Census
from .environment import Environment, ExternalEnvironment, Signal, external_environment, lay_signals
from .settings import MdeffSettings

# Two coefficients from fewer units than this would follow the noise.
FEWEST_UNITS = 5


@dataclass(frozen=True, eq=False)
class Regression:
    """Eq. 2."""

    a: float
    b: float
    r2: float
    people: Floats  # of each unit that took part
    fitted: Floats
    on_cells: bool  # else the units are the zones
    # The share of b that the zone totals bear out, and the a and b that follow; None where that was not checked.
    checked: tuple[float, float, float] | None


@dataclass(frozen=True, eq=False)
class MdeffFit:
    raw: Floats  # Eq. 3 for every building, before zones are made to add up
    totals: Floats  # of `raw`, per zone
    environment: Environment
    signals: Sequence[Signal] = ()
    external: ExternalEnvironment | None = None  # None without homes
    regression: Regression | None = None


def internal_capacity(stock: Stock, settings: MdeffSettings) -> Floats:
    """E_in: residential floor area, times a factor for the type."""
    return stock.residential_area * np.array([settings.type_factors.get(name, 1.0) for name in TYPES])[stock.btype]


def pseudo_truth(signal: Signal, census: Census, cell: Ints, zone: Ints) -> Floats:
    """Eq. 1, for the part of each `cell` that lies in `zone`. NaN where the grid or the census says nothing."""
    pieces = signal.zone_shares.tocoo()
    weight = signal.values[pieces.row, signal.best] * pieces.data
    people = spread(census.placeable * signal.zone_cover, weight, pieces.col)
    people[group_sum(weight, pieces.col, len(census.placeable))[pieces.col] == 0] = np.nan
    known, wanted = np.column_stack([pieces.row, pieces.col]), np.column_stack([cell, zone])
    piece = distinct_rows(np.vstack([known, wanted]))[0][len(known) :]
    return of_group(people, np.where(piece < len(known), piece, -1))


def regress(e_in: Floats, e_out: Floats, people: Floats) -> tuple[float, float, float]:
    """Eq. 2 with a and b not negative; also R²."""
    design = np.column_stack([e_in, e_out * (len(people) >= FEWEST_UNITS)])
    scale = np.linalg.norm(design, axis=0)
    coefficients = ratio(nnls(ratio(design, scale), people)[0], scale) if len(people) else np.zeros(2)
    spread_about_mean = len(people) * np.var(people) if len(people) else 0.0
    r2 = 1 - np.sum((people - design @ coefficients) ** 2) / spread_about_mean if spread_about_mean else np.nan
    return float(coefficients[0]), float(coefficients[1]), float(r2)


def census_trust(by_capacity: Floats, by_fit: Floats, population: Floats) -> float:
    """The k from 0 to 1 for which (1 - k) · by_capacity + k · by_fit best explains the zones' counts."""
    known = (population > 0) & (by_capacity > 0)
    if known.sum() < FEWEST_UNITS:
        return 0.0
    k = np.linspace(0, 1, 21)[:, None]
    blends = (1 - k) * by_capacity[known] + k * by_fit[known]
    blends *= population[known].sum() / blends.sum(axis=1, keepdims=True)
    return float(k[np.abs(blends - population[known]).sum(axis=1).round(6).argmin(), 0])


def fit_mdeff(
    stock: Stock, census: Census, environment: Environment | None, settings: MdeffSettings, journal: Journal
) -> MdeffFit:
    """Zones without a count take no part in the fit, and their buildings still get a value."""
    environment, zones = environment or Environment(), len(census.placeable)
    e_in, e_out = internal_capacity(stock, settings), np.zeros(len(stock))
    homes = np.flatnonzero((e_in > 0) & np.isfinite(stock.layer.xy[:, 0]))
    if not len(homes):
        return MdeffFit(e_in, np.zeros(zones), environment)
    zone = census.zone_of_building[homes]
    signals = lay_signals(stock.layer, homes, census, environment, journal.part(0, 0.5))
    external = external_environment(stock.layer, homes, census, environment, signals, settings, journal.part(0.5, 0.95))
    e_out[homes] = external.closeness * stock.home_likelihood[homes]

    if signals:
        unit, first = distinct_rows(np.column_stack([signals[0].cell, zone]))
        people = pseudo_truth(signals[0], census, signals[0].cell[first], zone[first])
    on_cells = bool(signals) and np.nansum(people) > 0
    if not on_cells:
        unit, people = zone, census.placeable
    sum_in, sum_out = (group_sum(e[homes], unit, len(people)) for e in (e_in, e_out))
    used = np.isfinite(people) & (sum_in > 0)
    a, b, r2 = regress(sum_in[used], sum_out[used], people[used])
    regression = Regression(a, b, r2, people[used], (a * sum_in + b * sum_out)[used], bool(on_cells), None)
    if settings.check_with_census and on_cells and b > 0:
        raw = a * e_in + b * e_out
        plain = raw.sum() / e_in.sum()
        by_capacity, by_fit = (group_sum(values, census.zone_of_building, zones) for values in (plain * e_in, raw))
        k = census_trust(by_capacity, by_fit, census.placeable)
        a, b = (1 - k) * plain + k * a, k * b
        regression = replace(regression, checked=(k, a, b))
    raw = a * e_in + b * e_out
    return MdeffFit(raw, group_sum(raw, census.zone_of_building, zones), environment, signals, external, regression)
