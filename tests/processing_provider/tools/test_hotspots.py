import numpy as np
import pytest
import shapely
from qgis.core import QgsProcessingException
from scipy.spatial.distance import cdist
from scipy.stats import norm
from support import memory_layer, open_layer, point, run_tool

from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.evaluation.hotspots import benjamini_hochberg, find_hot_spots
from inhabit.algorithms.geometry.distance_sums import sums_within
from inhabit.ui.reports.hotspots import report_hot_spots


def town(n=400, seed=0):
    rng = np.random.default_rng(seed)
    xy = rng.uniform(0, 1000, (n, 2))
    return xy, rng.gamma(2, 5, n) + 40 * (np.hypot(*(xy - 300).T) < 150)


def as_layer(xy, values):
    return memory_layer("homes", [point(*p).buffer(2, 1) for p in xy], {"residents": values})


@pytest.mark.parametrize("distance", [None, 180])
def test_z_and_band_match_pysal(distance):
    esda, weights = pytest.importorskip("esda"), pytest.importorskip("libpysal.weights")
    xy, values = town()
    outcome = run_tool("hotspots", BUILDINGS=as_layer(xy, values), DISTANCE=distance)
    band = distance or weights.min_threshold_distance(xy)
    neighbours = weights.DistanceBand(xy, band * (1 + 1e-9), silence_warnings=True)
    expected = esda.G_Local(values, neighbours, transform="B", star=True, permutations=0)
    result = outcome.frame()
    assert outcome["DISTANCE_USED"] == pytest.approx(band)
    assert result.gi_z.to_numpy() == pytest.approx(expected.Zs, abs=1e-9)
    assert result.gi_p.to_numpy() == pytest.approx(2 * norm.sf(np.abs(expected.Zs)))
    assert (result.gi_bin[np.hypot(*(xy - 300).T) < 60] == 3).all()
    assert ((result.gi_bin.abs() >= 2) == (result.gi_q <= 0.05)).all()


def test_z_by_hand():
    # The mean is 3, and the last two are neighbours: (12 - 2·3) / (S √((4·2 - 2²) / 3)).
    layer = Layer.of("four", shapely.points([(0, 0), (10, 0), (100, 0), (110, 0)]), {"v": [0, 0, 4, 8]})
    deviation = np.sqrt((9 + 9 + 1 + 25) / 4)
    z = 6 / (deviation * np.sqrt(4 / 3))
    assert find_hot_spots(layer, "v", None, Journal()).z == pytest.approx([-z, -z, z, z])


def test_benjamini_hochberg_by_hand():
    assert benjamini_hochberg(np.array([0.04, 0.01, 0.5, 0.03])) == pytest.approx([0.16 / 3, 0.04, 0.5, 0.16 / 3])


@pytest.mark.parametrize("seed", range(6))
def test_sums_match_brute_force(seed):
    rng = np.random.default_rng(seed)
    # Whole coordinates put many pairs exactly on the rim; the last point is a continent away.
    xy = np.vstack([rng.integers(0, 60, (500, 2)), [(4e6, 7e6)]])
    values, radius = rng.normal(size=(501, 2)), rng.choice([5, 13, 25, 90])
    found = sums_within(xy, values, radius, rng.choice([1, 100, 5000]), Journal())
    assert found == pytest.approx((cdist(xy, xy) <= radius) @ values, abs=1e-9)


def test_a_remote_building_does_not_widen_the_band():
    xy, values = town(20_000)
    near = find_hot_spots(Layer.of("town", shapely.points(xy), {"v": values}), "v", None, Journal())
    journal, shapes = Journal(), shapely.points(np.vstack([xy, [(80_000, 0)]]))
    far = find_hot_spots(Layer.of("town", shapes, {"v": np.append(values, 5)}), "v", None, journal)
    assert far.band == near.band
    assert far.neighbours[-1] == 0
    assert far.z[:-1] == pytest.approx(near.z, abs=0.01)
    report_hot_spots(far, "v", True, journal)
    assert any("no neighbour" in note.text for note in journal.notes)


def test_missing_values_are_left_out_and_the_result_is_styled(tmp_path):
    xy, values = town(100)
    layer = as_layer(xy, [None, *values[1:]])
    outcome = run_tool("hotspots", BUILDINGS=layer, OUTPUT=tmp_path / "hot.gpkg", REPORT=tmp_path / "hot.html")
    without = run_tool("hotspots", BUILDINGS=as_layer(xy[1:], values[1:])).frame()
    assert np.isnan(outcome.frame().gi_z[0])
    assert outcome.frame().gi_z[1:].to_numpy() == pytest.approx(without.gi_z.to_numpy())
    assert "not read as 0" in outcome.warnings
    saved = open_layer(outcome["OUTPUT"])
    assert saved.renderer().classAttribute() == "gi_bin"


@pytest.mark.parametrize(
    ("values", "distance", "message"),
    [
        ([4] * 5, None, "all values are the same"),
        ([1, 2, None, None, None], None, "3 places"),
        (range(5), 1e5, "shorter"),
    ],
)
def test_what_cannot_be_tested_is_refused(values, distance, message):
    with pytest.raises(QgsProcessingException, match=message):
        run_tool("hotspots", BUILDINGS=as_layer(town(5)[0], values), DISTANCE=distance)


def test_a_code_for_missing_is_left_out_and_other_negative_values_are_kept():
    xy, values = town()
    coded = run_tool("hotspots", BUILDINGS=as_layer(xy, [-9999.0, *values[1:]]))
    without = run_tool("hotspots", BUILDINGS=as_layer(xy[1:], values[1:]))
    assert coded.frame().gi_z.tolist() == pytest.approx([np.nan, *without.frame().gi_z], nan_ok=True)
    assert "read as missing: 1" in coded.warnings
    assert run_tool("hotspots", BUILDINGS=as_layer(xy, values - 200)).frame().gi_z.notna().all()
