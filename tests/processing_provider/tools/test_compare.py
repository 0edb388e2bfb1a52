from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingException
from scipy import stats
from support import box, memory_layer, run_tool

from inhabit.algorithms.evaluation.comparison import assign_folds
from inhabit.algorithms.evaluation.settings import ABLATIONS, METHODS

ZONES, HOMES = 6, 12
RNG = np.random.default_rng(0)
FLOORS = RNG.integers(2, 9, (ZONES, HOMES))
TRUTH = FLOORS * RNG.uniform(2, 4, (ZONES, HOMES))


def compare(census=None, survey=TRUTH, **parameters):
    census = TRUTH.sum(axis=1) if census is None else census
    shapes = [box(30 * home, 100 * zone) for zone in range(ZONES) for home in range(HOMES)]
    columns = {"use": ["apartments"] * len(shapes), "floors": FLOORS.ravel()}
    columns["survey"] = [None if i % 4 else count for i, count in enumerate(survey.ravel())]
    return run_tool(
        "compare",
        BUILDINGS=memory_layer("homes", shapes, columns),
        ZONES=memory_layer("zones", [box(-10, 100 * zone - 10, 400, 100) for zone in range(ZONES)], {"pop": census}),
        POPULATION_FIELD="pop",
        USE_FIELDS=["use"],
        FLOORS_FIELD="floors",
        SURVEY_FIELD="survey",
        FOLDS=2,
        ZONE_OUTPUT="TEMPORARY_OUTPUT",
        **parameters,
    )


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return compare(REPORT=tmp_path_factory.mktemp("compare") / "report.html")


def test_every_method_is_scored_on_zones_and_on_the_survey(usual):
    table = usual.frame()
    assert table.method.tolist() == [*METHODS, *ABLATIONS] * 2
    assert table.groupby("scored_on").n.first().to_dict() == {"zones": ZONES, "survey": ZONES * HOMES / 4}
    # Before rescaling, so no method is exact. Only MLR is far off: it extrapolates location from three zones.
    errors = table.query("scored_on == 'zones'").set_index("method").mape
    assert errors.drop("mlr").between(0.1, 15).all()
    assert 0.1 < errors["mlr"] < 50
    page = Path(usual["REPORT"]).read_text(encoding="utf-8")
    assert all(f"(Table {number})" in page for number in (6, 7, 8))
    assert "(Figure 6)" in page


def test_floor_area_by_hand(usual):
    census, area, fold = TRUTH.sum(axis=1), FLOORS.sum(axis=1), assign_folds(np.ones(ZONES, bool), 2, 0)
    expected = area * np.array([census[fold != f].sum() / area[fold != f].sum() for f in fold])
    on_zones, on_survey = usual.frame().query("method == 'floor_area'").mae
    assert usual.frame("ZONE_OUTPUT").floor_area.to_numpy() == pytest.approx(expected)
    assert on_zones == pytest.approx(np.abs(expected - census).mean())
    assert on_survey == pytest.approx(np.abs(FLOORS * (census / area)[:, None] - TRUTH).ravel()[::4].mean())


def test_the_gap_to_bihl_is_a_paired_interval(usual):
    zones, row = usual.frame("ZONE_OUTPUT"), usual.frame().query("method == 'mlr'").iloc[0]
    expected = stats.ttest_rel((zones.mlr - zones.census).abs(), (zones.bihl - zones.census).abs())
    low, high = expected.confidence_interval()
    assert (row.vs_bihl - row.vs_margin, row.vs_bihl + row.vs_margin) == pytest.approx((low, high))
    assert ("Clearly worse: MLR" in usual.log) == (low > 0)


def test_the_published_preset_without_ablations():
    table = compare(PRESET=1, ABLATIONS=False).frame()
    assert table.method.tolist() == [*METHODS] * 2
    assert (table.query("scored_on == 'survey' and method == 'bihl'").misplaced < 0.2).all()


def test_no_method_sees_the_count_that_it_predicts_or_the_survey(usual):
    changed = compare(TRUTH.sum(axis=1) * [1.5, 1, 1, 1, 1, 1], survey=TRUTH[::-1])
    before, after = (outcome.frame("ZONE_OUTPUT")[[*METHODS, *ABLATIONS]].to_numpy() for outcome in (usual, changed))
    assert after[0] == pytest.approx(before[0], rel=1e-9)
    assert not np.isclose(after, before).all(axis=0).any()


def test_too_few_zones_are_refused_without_a_survey():
    with pytest.raises(QgsProcessingException, match="too few zones with people and homes to hold any out: 2"):
        compare([50, 60, 0, 0, None, None], survey=np.full(TRUTH.shape, None))


def test_one_zone_is_enough_to_score_a_survey(tmp_path):
    outcome = compare([TRUTH[0].sum(), *[None] * (ZONES - 1)], ABLATIONS=False, REPORT=tmp_path / "report.html")
    table = outcome.frame().set_index("method")
    assert table.scored_on.tolist() == ["survey"] * len(METHODS)
    by_floors = FLOORS[0] / FLOORS[0].sum() * TRUTH[0].sum()
    assert table.mae["floor_area"] == pytest.approx(np.abs(by_floors - TRUTH[0])[::4].mean())
    assert outcome.frame("ZONE_OUTPUT").bihl.isna().all()
