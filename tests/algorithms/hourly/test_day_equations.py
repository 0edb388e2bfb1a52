"""The hourly methods' parts, against values worked out by hand or by another library."""

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import nnls

from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.demography.aged_groups import AgedGroup, with_room_for
from inhabit.algorithms.demography.ages import band_in_name, table_shares
from inhabit.algorithms.engine.jobs import som
from inhabit.algorithms.hourly.patterns.curves import assumed_curves, regress_curves
from inhabit.algorithms.hourly.patterns.night_gaps import widest_gaps
from inhabit.algorithms.hourly.patterns.patterns import Clusters, purest_curves, purity
from inhabit.algorithms.hourly.patterns.signal import looks_like_weekend
from inhabit.algorithms.hourly.patterns.unmixing import to_peak, unmix
from inhabit.algorithms.hourly.people.placement import Placer
from inhabit.algorithms.hourly.settings import DayType

WORKDAY = assumed_curves(DayType.WORKDAY)


def test_table_1_is_scaled_to_one():
    assert table_shares([]) == pytest.approx(np.array([1.85, 2.77, 5.04, 1.84, 1.54, 69.72, 17.23]) / 99.99)


def test_other_age_bands_are_split_by_years():
    shares = table_shares([["0-14", "15%"], ["15-64", "50"], ["65+", "35"]])
    assert shares == pytest.approx([0.03, 0.03, 0.06, 0.03, 0.03, 0.42, 0.40])


@pytest.mark.parametrize("rows", [[["0-17", "20"], ["18+", "50"]], [["0-17", "20"], ["30+", "80"]]])
def test_age_shares_must_be_whole(rows):
    with pytest.raises(InputError, match=r"add up to 70|cover every age once"):
        table_shares(rows)


def test_only_names_about_age_give_a_band():
    bands = {"age_75up": (75, 89), "75 and over": (75, 89), "under5": (0, 4), "he_7_12": (7, 12), "elderly": (60, 89)}
    bands |= {"built_60_79": None, "no_car": None}
    assert {name: band_in_name(name) for name in bands} == bands


def test_nested_and_separate_groups_fit_into_the_age_groups():
    by_age = np.array([[0, 0, 10, 0, 0, 70, 20.0]] * 3).T
    bands = {(60, 74): [30, 5, np.nan], (75, 89): [30, 5, np.nan], (85, 89): [4, 1, np.nan]}
    fitted = with_room_for([AgedGroup(np.array(members), band) for band, members in bands.items()], by_age)
    assert fitted[:, 0] == pytest.approx([0, 0, 5, 0, 0, 35, 60])
    assert fitted[:, 1:] == pytest.approx(by_age[:, 1:])


def test_eq_6_and_the_purest_clusters():
    sefp = purity(np.array([[840.0, 60, 100], [170, 80, 750], [630, 140, 230]]))
    assert sefp[0] == pytest.approx([0.84, 0.06, 0.10])
    curves = np.eye(24)[:3]
    assert (purest_curves(Clusters(None, None, curves, sefp, {}, None), DayType.WORKDAY) == curves[[0, 2, 1]]).all()


def test_unmixing_matches_scipy():
    days = np.random.default_rng(0).gamma(2, size=(200, 3)) ** 3 @ WORKDAY * np.random.default_rng(1).random((200, 24))
    mix, days = unmix(days, WORKDAY), to_peak(days)
    weights, distances = map(np.array, zip(*(nnls(WORKDAY.T, day) for day in days), strict=True))
    assert (weights == 0).any() and mix.weights == pytest.approx(weights, abs=1e-9)
    assert mix.rmse == pytest.approx(distances / np.sqrt(24))
    assert mix.r2 == pytest.approx(1 - distances**2 / 24 / days.var(axis=1))


def test_a_flat_or_empty_cell_has_no_r2():
    assert np.isnan(unmix(np.array([[0.0] * 24, [5.0] * 24]), WORKDAY).r2).all()


def test_regression_finds_curves_unlike_the_assumed_ones():
    rng, true = np.random.default_rng(2), np.roll(WORKDAY, 3, axis=1)
    capacity = rng.gamma(0.7, 100, (600, 3))
    days = capacity @ true * rng.lognormal(0, 0.1, (600, 24))
    assert regress_curves(days, capacity, DayType.WORKDAY) == pytest.approx(true, abs=0.05)


def test_the_som_separates_three_kinds_of_day():
    kind = np.arange(1500) // 500  # sorted, and more rows than iterations
    days = WORKDAY[kind] + np.random.default_rng(0).normal(0, 0.02, (1500, 24))
    settings = {"size": 5, "sizes": [2, 5], "iterations": 1000, "first_rate": 0.5, "last_rate": 0.01, "seed": 0}
    result, _ = som.run({"curves": days}, settings, lambda _: None)
    assert all(len(set(kind[result["cluster"] == neuron])) == 1 for neuron in set(result["cluster"]))
    assert result["errors"][1] < min(result["errors"][0], 0.15)


def test_eq_11_and_people_without_an_open_building():
    """Cell 0 has two homes and an office, cell 1 an office only, and cell 2, next to it, nothing."""
    shares = sparse.csr_array(np.eye(3)[[0, 0, 0, 1]])
    placer = Placer(shares, np.array([[0.0, 0], [200, 0], [400, 0]]), np.full(2, 1e9), 1)
    placed, moved = placer.place(np.array([[40.0, 7], [5, 20], [3, 0]]), np.array([[1.0, 0], [3, 0], [0, 2], [0, 9]]))
    assert placed == pytest.approx(np.array([[10, 0], [30, 0], [0, 7], [0, 28]]))
    assert moved.tolist() == [75, 5, 3]


def test_a_kiosk_does_not_take_a_crowd():
    placer = Placer(sparse.csr_array(np.ones((2, 1))), np.zeros((1, 2)), np.array([2.0, 8.0]))
    placed, _ = placer.place(np.array([[400.0, 100]]), np.array([[1000.0, 0], [0, 2]]))
    assert placed.sum(axis=1) == pytest.approx([484, 16])


def test_a_shopping_centre_alone_is_no_weekend():
    late = np.interp(np.arange(24), [9, 15, 22], [1, 10, 1])
    assert looks_like_weekend(np.tile(late, (30, 1)))
    assert not looks_like_weekend(np.tile(late, (3, 1))) and not looks_like_weekend(np.tile(WORKDAY[1], (30, 1)))


def test_a_gap_must_be_wide_in_ratio_and_in_people():
    assert widest_gaps(np.array([50.0, 1500, 10, 9275]), np.array([1.0, 1000, 400, 40])).tolist() == [3, 2]
