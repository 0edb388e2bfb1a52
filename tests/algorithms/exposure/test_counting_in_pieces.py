import gc
from dataclasses import astuple

import numpy as np
import pytest
import shapely

from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.core.parallel import in_chunks
from inhabit.algorithms.exposure import within
from inhabit.algorithms.exposure.estimates import EVERYONE, Estimates, Figure
from inhabit.algorithms.exposure.interval import BuildingIntervals


def test_areas_counted_in_batches_and_blocks_match_each_counted_alone(monkeypatch):
    random = np.random.default_rng(0)
    corners, people = random.uniform(0, 1000, (300, 2)), random.uniform(0, 50, (25, 300))
    people[3, :20] = np.nan
    figures = [Figure(f"f{hour}", "", "", "", EVERYONE, hour) for hour in (None, *range(24))]
    intervals = BuildingIntervals(people[0] / 2, people[0] * 2, (corners[:, 0] // 250).astype(int))
    layer = Layer.of("buildings", shapely.box(*corners.T, *(corners + 15).T))
    question = within.Question(Estimates(layer, dict(zip(figures, people, strict=True)), intervals), with_sites=True)
    circles = shapely.buffer(shapely.points(random.uniform(0, 1000, (40, 2))), 150)
    alone = [within.count_within(Layer.of("", [circle]), question) for circle in circles]

    monkeypatch.setattr(within, "BATCH_PAIRS", 1)
    monkeypatch.setattr(within, "BLOCK_VALUES", 1)
    together = within.count_within(Layer.of("", circles), question)
    for figure in figures:
        expected = np.hstack([astuple(answer.counts[figure]) for answer in alone])
        np.testing.assert_allclose(astuple(together.counts[figure]), expected, atol=1e-6)
    sites = [[area, building] for area, answer in enumerate(alone) for building in answer.sites.building]
    assert together.sites[["area", "building"]].to_numpy().tolist() == sites


def test_the_collector_is_left_as_it_was_found_even_by_chunks_that_fail():
    with pytest.raises(ZeroDivisionError):
        in_chunks(lambda _: 1 / 0, np.arange(4), rows=1)
    assert gc.isenabled()
    gc.disable()
    try:
        in_chunks(np.negative, np.arange(4), rows=1)
        assert not gc.isenabled()
    finally:
        gc.enable()
