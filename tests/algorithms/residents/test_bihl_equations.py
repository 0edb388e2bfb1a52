"""BIHL's equations and the recommended additions, against values worked out by hand or by scipy."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.engine.client import Engine
from inhabit.algorithms.residents.bihl.correction import earned_trust
from inhabit.algorithms.residents.bihl.distributions import compare_distributions
from inhabit.algorithms.residents.bihl.forest import Forest
from inhabit.algorithms.residents.bihl.prior import confidence, ensemble_moments, learner_inputs, log_moments, tree_job
from inhabit.algorithms.residents.bihl.pseudo import pseudo_population
from inhabit.algorithms.residents.bihl.sample import draw_sample
from inhabit.algorithms.residents.bihl.settings import AS_PUBLISHED, RECOMMENDED
from inhabit.algorithms.residents.census.rounding import whole_people
from inhabit.algorithms.residents.households.equation import Households, predict_households
from inhabit.algorithms.residents.households.features import choose_inputs, sources
from inhabit.algorithms.residents.households.homes import Homes
from inhabit.algorithms.residents.households.local import local_factor
from inhabit.algorithms.residents.households.predictors import read_predictors
from inhabit.algorithms.residents.households.residuals import gap_share
from inhabit.algorithms.residents.households.terms import Term
from inhabit.algorithms.residents.intervals import ErrorModel, bounds


def homes_of(area, zone, census, cell=None, cell_count=None, **features):
    count = len(area)
    return Homes(
        np.arange(count),
        np.column_stack([30.0 * np.arange(count), np.zeros(count)]),
        {name: np.array(values, float) for name, values in {"area": area, **features}.items()}
        | {"type": pd.Categorical(["house"] * count)},
        np.array(zone),
        np.array(census, float),
        [],
        np.full(count, np.nan),
        np.array(cell or [-1] * count),
        np.array(cell_count or [np.nan] * count, float),
        np.full(count, np.nan),
    )


def test_eq_2_shares_each_cell_by_floor_area():
    homes = homes_of([100, 300, 200], [0, 0, 0], [100], cell=[0, 0, 1], cell_count=[40, 40, 10])
    # 10, 30 and 10 phones, and two people for each phone.
    assert pseudo_population(homes) == pytest.approx([20, 60, 20])


def test_eq_2_takes_the_zone_where_there_is_no_grid():
    homes = homes_of([100, 300, 200, 300], [0, 0, 1, -1], [8, 4])
    assert pseudo_population(homes) == pytest.approx([2, 6, 4, 6])


def test_eq_3_divides_by_k():
    mean, sd = ensemble_moments(np.array([[1.0, 2, 3, 4, 5]]))
    assert (mean[0], sd[0] ** 2) == pytest.approx((3, 2))


def test_eq_4_and_5_keep_the_ensembles_mean_and_spread():
    mu, variance = log_moments(np.array([9.0]), np.array([5.0]))
    assert (mu[0], variance[0]) == pytest.approx((2.191013, 0.223144), abs=1e-6)  # ln 10 - ln 1.25 / 2, ln 1.25
    one_plus_people = stats.lognorm(np.sqrt(variance[0]), scale=np.exp(mu[0]))
    assert (one_plus_people.mean(), one_plus_people.std()) == pytest.approx((10, 5))


def test_confidence_falls_with_the_ensembles_variance():
    assert confidence(np.array([0.0, 1, 2])) == pytest.approx([1, 1 / 2, 1 / 3])
    assert confidence(np.zeros(2)) == pytest.approx([1, 1])


def test_counts_are_cut_at_the_99th_percentile_then_standardised():
    poi = np.append(np.arange(100.0), 5000)
    (column,) = choose_inputs({"poi": poi})
    assert column.standardise({"poi": poi}, 101) == pytest.approx(stats.zscore(np.minimum(poi, 99)))


def test_the_published_features_and_the_ablations():
    names = ("area", "poi", "stops", "location", "phones", "depth")
    features = {name: np.arange(4.0) for name in names} | {"type": pd.Categorical(["house", "mixed"] * 2)}
    homes = replace(homes_of([1] * 4, [0] * 4, [1]), features=features)
    assert sources(learner_inputs(homes, AS_PUBLISHED)) == [*names[:5], "type"]
    ablated = replace(AS_PUBLISHED, use_location=False, use_category=False)
    assert sources(learner_inputs(homes, ablated)) == ["area", "poi", "stops", "phones"]


def test_table_3_agrees_with_scipy():
    pseudo = np.expm1(stats.skewnorm(4, 1, 1.2).rvs(1500, random_state=0))
    normal, skewed, poisson, binomial = compare_distributions(pseudo)
    logs, counts = np.log1p(pseudo), pseudo.round()
    fit = stats.lognorm.logpdf(1 + pseudo, logs.std(), scale=np.exp(logs.mean())).sum()
    assert (normal.aic, normal.bic) == pytest.approx((4 - 2 * fit, 2 * np.log(1500) - 2 * fit))
    fit = stats.skewnorm.logpdf(logs, *stats.skewnorm.fit(logs)).sum() - logs.sum()
    assert skewed.aic == pytest.approx(6 - 2 * fit, abs=0.1)
    assert poisson.aic == pytest.approx(2 - 2 * stats.poisson.logpmf(counts, counts.mean()).sum())
    assert skewed.aic < normal.aic < binomial.aic < poisson.aic


@pytest.mark.parametrize("trees", [RECOMMENDED.trees, AS_PUBLISHED.trees])
def test_exported_trees_predict_as_lightgbm_does_and_differ_by_seed(trees):
    x = np.random.default_rng(0).normal(size=(600, 5)).astype(np.float32)
    arrays = {"x": x, "y": x[:, 0] * x[:, 1] + x[:, 2], "weight": np.ones(600), "fold": np.full(600, -1)}
    job = tree_job(replace(trees, rounds=20), 600, 0)
    with Engine() as engine:
        forest = Forest(**engine.run("trees", arrays, job, Journal())[0])
        expected = engine.run("trees", arrays | {"ask": x}, job, Journal())[0]["predictions"]
    assert forest.predict(x) == pytest.approx(expected, abs=1e-5)
    assert len(np.unique(expected[0])) == 5


def test_a_house_holds_one_household_and_a_block_people_by_area():
    homes = homes_of([100, 400, 1000, 150], [0] * 4, [1], likelihood=[1, 1, 1, 0.5], imputed=[0] * 4)
    terms = [
        Term("gate", "gate", 1, 1),
        Term("house", "house", np.log(120), 1),
        Term("level", "common", np.log(0.02), 1),
    ]
    values = [np.array([-30, -30, 30, 0]), np.ones(4), np.ones(4)]
    # The last is a home by half, and then as likely a house as 300 m² of flats: 0.5 * 0.02 * (120 + 300) / 2.
    assert predict_households(homes, terms, values).people == pytest.approx([2.4, 2.4, 20, 2.1])


def test_a_zones_gap_falls_to_its_large_and_doubtful_homes():
    people, group = np.array([25.0, 25, 50, 7]), np.array([0, 0, 0, -1])
    covariance = np.array([0.1 * 0.33, 0.2 * 0.33, 0.1 * 0.58, 0])
    assert gap_share(people, np.array([0.1, 0.2, 0.1, 1]), group, 1) == pytest.approx(covariance / 0.05375)


def test_local_levels_lean_to_the_fuller_zone_whatever_the_unit():
    homes = homes_of([100] * 60, np.repeat([0, 1, 2], 20), [30, 40, 55])
    people, variance = np.full(60, 2.0), np.full(60, 0.1)
    model = Households(people, variance, people < 0, people, variance, 0 * people, 0 * people)
    factor = local_factor(homes, people, model)
    assert factor[20] < factor[30] < factor[39]
    assert local_factor(homes, people / 2.5, model) == pytest.approx(factor)


def test_a_learner_is_trusted_as_far_as_unseen_counts_agree():
    seen, precision = np.linspace(-0.3, 0.3, 200), np.full(200, 100.0)
    assert earned_trust(seen, precision, seen) > 0.85
    assert earned_trust(seen, precision, -seen) < 0.001
    assert earned_trust(seen, precision, seen * np.nan) < 0.01


def test_the_training_sample_keeps_its_budget_and_stands_for_each_zone():
    random = np.random.default_rng(0)
    people, zone = random.lognormal(1, 1, 50_000), random.integers(0, 40, 50_000)
    sample = draw_sample(homes_of(people, zone, [0] + [100] * 39), people, 2000, 4, random)
    assert len(sample.rows) == pytest.approx(2000, rel=0.1)
    assert np.bincount(sample.zone, sample.share) == pytest.approx([0] + [1] * 39)
    assert sorted(np.bincount(sample.zone_fold[1:])) == [9, 10, 10, 10]


def test_predictors_are_read_as_years_numbers_or_categories():
    columns = {"built": ["1970-01-01", "--01-01", "2001/05/03"], "price": [3.0, -9999, 5], "roof": ["a", "b", "a"]}
    read = read_predictors(Layer.of("homes", [None] * 3, columns), list(columns), Journal())
    np.testing.assert_equal(read["built"], [1970, np.nan, 2001])
    np.testing.assert_equal(read["price"], [3, np.nan, 5])
    assert list(read["roof"]) == columns["roof"]


def errors_of(count, variance, dispersion):
    return ErrorModel(np.full(count, variance), np.ones(count), np.zeros(count, bool), dispersion)


def test_intervals_are_gamma_quantiles_of_model_error_and_count_noise():
    low, high = bounds(np.full(1000, 20.0), np.zeros(1000, bool), errors_of(1000, 0.1, 1), np.zeros(1000, int), 1)
    variance = 0.1 + 1 / 20
    assert (low[0], high[0]) == pytest.approx(stats.gamma(1 / variance, scale=20 * variance).interval(0.9), rel=0.005)


def test_a_known_count_and_a_zones_only_home_have_no_interval():
    low, high = bounds(np.array([5.0, 8, 0]), np.array([True, False, False]), errors_of(3, 0.2, 1), np.zeros(3, int), 1)
    assert list(low) == list(high) == [5, 8, 0]


def test_whole_people_go_to_the_largest_remainders():
    whole = whole_people(np.array([0.4, 1.35, 1.25, 2.6, 0.4, np.nan]), np.array([0, 0, 0, 1, 1, -1]), 2)
    np.testing.assert_equal(whole, [1, 1, 1, 3, 0, np.nan])


@pytest.mark.parametrize("seed", range(5))
def test_whole_people_keep_every_zones_sum_and_move_under_one(seed):
    random = np.random.default_rng(seed)
    zone, weight, census = np.arange(3000) % 70, random.lognormal(0, 2, 3000), random.integers(0, 500, 70)
    residents = weight * (census / np.bincount(zone, weight))[zone]
    whole = whole_people(residents, zone, 70)
    assert np.array_equal(np.bincount(zone, whole), census)
    assert np.abs(whole - residents).max() < 1
