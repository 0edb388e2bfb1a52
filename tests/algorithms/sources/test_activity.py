import numpy as np
import pytest
import shapely

from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.core.hours import HOUR_NAMES, find_hour_fields, hour_fields
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.sources.activity.grid import interpolate_hours, read_activity

SPELLINGS = [
    "H{h}", "h{h:02d}", "Hour {h}", "{h}", "{h:02d}:00", "{h}:00:00", "{h:02d}00", "{h}h", "{h:02d}h00", "{h}时",
    "pop2020_h{h:02d}", "{h:02d}-{next:02d}", "{h}:00 - {next}:00", "h{h}_{wrapped}", "{twelve} {half}", "t_{h}_count",
    "{twelve}:00{half}", "2021-03-04 {h:02d}:00", " X{h}.00 ", "h_{h:02d}_00", "{h}点-{next}点",
]  # fmt: skip


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_hour_fields_are_found_in_any_order(spelling):
    names = [
        spelling.format(h=h, next=h + 1, wrapped=(h + 1) % 24, twelve=h % 12 or 12, half="AM" if h < 12 else "PM")
        for h in range(24)
    ]
    assert find_hour_fields(["id", "area_m2", *np.random.default_rng(0).permutation(names)]) == dict(enumerate(names))


def test_ages_and_months_are_not_hours():
    assert find_hour_fields([f"age{n}" for n in range(90)] + [f"m{n}" for n in range(1, 13)]) == {}


def test_one_to_24_is_named_and_settled_by_order():
    names = [f"H{h}" for h in range(1, 25)]
    with pytest.raises(InputError, match=r"'grid'.*'H1' to 'H24'"):
        hour_fields("grid", names)
    assert hour_fields("grid", names, names)[0] == "H1"
    assert hour_fields("grid", names, names[-1:] + names[:-1])[0] == "H24"
    assert find_hour_fields([f"{h:02d}:00" for h in range(1, 25)])[0] == "24:00"


def test_two_sets_of_hours_are_named():
    with pytest.raises(InputError, match="'sat_h0', 'sun_h0'"):
        find_hour_fields([f"{day}_h{h}" for day in ("sat", "sun") for h in range(24)])


def test_interpolation_matches_numpy_around_midnight():
    rng = np.random.default_rng(1)
    values = np.where(rng.random((50, 24)) < 0.4, np.nan, rng.random((50, 24)))
    for row, filled in zip(values, interpolate_hours(values), strict=True):
        known = np.flatnonzero(~np.isnan(row))
        assert filled == pytest.approx(np.interp(range(24), known, row[known], period=24))


def grid(shapes, values, skip=()):
    return Layer.of("grid", shapes, {name: values[:, h] for h, name in enumerate(HOUR_NAMES) if h not in skip})


def test_missing_is_interpolated_and_zero_is_kept():
    values = np.tile(np.arange(24.0), (4, 1))
    values[0, 9], values[1, 9], values[2] = -9999, 0, np.nan
    journal = Journal()
    activity = read_activity(
        grid(shapely.box([0, 1, 2, 1], 0, [1, 2, 3, 2], 1)[[0, 1, 2, 1]], values[[0, 1, 2, 1]], [5]), [], journal
    )
    assert activity.values[:, [5, 9]].tolist() == [[5, 9], [5, 0]]
    assert activity.cells.ids.tolist() == [1, 2]
    assert any("05:00" in note.text for note in journal.notes)


def test_a_turned_grid_of_centres_keeps_its_cells():
    index = np.mgrid[:6, :5].reshape(2, -1).T[2:] * [250, 270]
    xy = index @ np.array([[np.cos(0.04), np.sin(0.04)], [-np.sin(0.04), np.cos(0.04)]])
    cells = read_activity(grid(shapely.points(xy), np.ones((28, 24))), [], Journal()).cells
    assert cells.area == pytest.approx(250 * 270)
    assert shapely.union_all(cells.geometry).area == pytest.approx(28 * 250 * 270)


@pytest.mark.parametrize(("span", "cells"), [(400, 4), (20_000, 300)])
def test_scattered_points_keep_their_total(span, cells):
    points = shapely.points(np.random.default_rng(2).random((300, 2)) * span)
    activity = read_activity(grid(points, np.ones((300, 24))), [], Journal())
    assert activity.values.sum(axis=0) == pytest.approx(300)
    assert len(activity.cells) == cells
    assert shapely.covers(shapely.union_all(activity.cells.geometry), points).all()
