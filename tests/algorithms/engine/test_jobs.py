"""Each real job, through the engine, on a problem with a known answer."""

from dataclasses import asdict

import numpy as np

from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.engine.client import Engine
from inhabit.algorithms.residents.bihl.forward import forward
from inhabit.algorithms.residents.bihl.settings import AS_PUBLISHED


def run(job, arrays, settings):
    with Engine() as engine:
        return engine.run(job, arrays, settings, Journal())[0]


def test_the_trees_learn_a_step():
    x = np.linspace(-1, 1, 200)[:, None]
    arrays = {"x": x, "y": 3.0 * (x[:, 0] > 0), "weight": np.ones(200), "fold": np.full(200, -1), "ask": x[[0, -1]]}
    settings = {"members": 1, "rounds": 100, "seed": 0, "parameters": {"num_leaves": 4}}
    np.testing.assert_allclose(run("trees", arrays, settings)["predictions"][:, 0], [0, 3], atol=0.05)


def test_the_som_parts_homes_from_offices():
    office = (np.arange(24) >= 9) & (np.arange(24) < 17)
    curves = np.repeat([office, ~office], 20, axis=0) + np.random.default_rng(0).normal(0, 0.01, (40, 24))
    settings = {"size": 2, "sizes": [2], "iterations": 200, "first_rate": 0.5, "last_rate": 0.01, "seed": 0}
    cluster = run("som", {"curves": curves}, settings)["cluster"]
    assert not set(cluster[:20]) & set(cluster[20:])


def test_the_network_learns_a_slope():
    x, ones = np.random.default_rng(0).normal(size=(600, 3)).astype(np.float32), np.ones(600)
    zone = np.arange(600) % 5
    arrays = {"x": x, "label": x[:, 0], "offset": 0 * ones, "weight": ones, "expansion": ones, "zone": zone}
    arrays |= {"held": np.arange(600) % 7 == 0, "zone_held": np.zeros(5, bool)}
    arrays["census"] = np.bincount(zone, np.expm1(2 + 0.5 * x[:, 0]))
    settings = asdict(AS_PUBLISHED.network) | {"mean": 2.0, "sd": 0.5, "seed": 0, "shift": 1, "device": "cpu"}
    settings |= {"starts_at_offset": False, "hidden": (16, 8), "epochs": 30, "batch": 32, "learning_rate": 0.01}
    assert np.corrcoef(forward(run("network", arrays, settings), x), x[:, 0])[0, 1] > 0.9
