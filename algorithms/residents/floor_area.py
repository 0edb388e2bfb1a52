"""Residents by residential floor area, and the same finish for any other method's weights."""

import numpy as np

from ..buildings.stock import FLOOR_SOURCES, Stock
from ..core.arrays import Floats, group_sum, of_group
from .census.census import Census, NightEstimate
from .census.rounding import whole_people
from .census.totals import scale_to_census
from .fitted import AREA_RULE_VARIANCE, HOUSE_AREA, IMPUTED_FLOORS_VARIANCE
from .intervals import (
    FALLBACK_VARIANCE,
    SURE_HOME,
    ErrorModel,
    bounds,
    count_dispersion,
    likelihood_variance,
)


def by_floor_area(stock: Stock, census: Census, survey: Floats | None) -> NightEstimate:
    """The model's total for a zone is its floor area at the whole census's people per m²."""
    area = group_sum(stock.residential_area, census.zone_of_building, len(census.names))
    counted = area[~np.isnan(census.population)].sum()
    model_total = area * (census.placeable[area > 0].sum() / counted if counted else 0)
    return finish(scale_to_census(stock.residential_area, stock, census, survey), model_total, stock, census, survey)


def area_rule_errors(stock: Stock, residents: Floats) -> ErrorModel:
    """For a method that has no error model of its own."""
    homes = (stock.residential_area > 0) & (residents > 0)
    imputed = stock.floor_source == FLOOR_SOURCES.index("imputed")
    variance = AREA_RULE_VARIANCE + IMPUTED_FLOORS_VARIANCE * imputed + likelihood_variance(stock.home_likelihood)
    per_house = HOUSE_AREA * residents[homes].sum() / max(stock.residential_area[homes].sum(), 1)
    return ErrorModel(
        np.where(homes, variance, FALLBACK_VARIANCE),
        np.ones(len(stock)),
        (stock.home_likelihood < SURE_HOME) & ~(stock.dwellings > 0),
        count_dispersion(per_house),
    )


def finish(
    residents: Floats,
    model_total: Floats,
    stock: Stock,
    census: Census | None,
    survey: Floats | None,
    errors: ErrorModel | None = None,
) -> NightEstimate:
    """Adds the intervals and the whole people."""
    zone, zones = np.full(len(stock), -1), len(model_total)
    if census is not None:
        zone = np.where(np.isnan(of_group(census.population, census.zone_of_building)), -1, census.zone_of_building)
    known = np.zeros(len(stock), dtype=bool) if survey is None else ~np.isnan(survey)
    low, high = bounds(residents, known, errors or area_rule_errors(stock, residents), zone, zones)
    return NightEstimate(residents, model_total, low, high, whole_people(residents, zone, zones), known=survey)
