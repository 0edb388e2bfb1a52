"""The night as a plain function, and what a saved model means."""

import numpy as np
import pytest
import shapely

from inhabit.algorithms.buildings.describe import describe
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.residents.census.zones import read_census
from inhabit.algorithms.residents.households import terms
from inhabit.algorithms.residents.households.gathering import Evidence
from inhabit.algorithms.residents.model_file import load_model, save_model
from inhabit.algorithms.residents.night import apply_saved, estimate_night


def street(seed):
    """Four zones of ten buildings, some with a use, some with dwellings and some with a code."""
    random, x = np.random.default_rng(seed), 40.0 * np.arange(40)
    columns = {
        "use": random.choice(["house", "apartments", "office", "", "K7", "K9"], 40).tolist(),
        "floors": random.integers(1, 8, 40),
        "dwellings": np.where(random.random(40) < 0.3, random.integers(0, 9, 40), np.nan),
    }
    stock = describe(Layer.of("buildings", shapely.box(x, 0, x + random.uniform(6, 30, 40), 12), columns))
    counts = random.integers(30, 200, 4)
    zones = Layer.of("zones", shapely.box(x[::10] - 5, -5, x[::10] + 395, 20), {"people": counts})
    return stock, read_census(zones, "people", "", stock, Journal(), place_all=True), counts


@pytest.mark.parametrize("seed", range(8))
def test_every_zone_adds_up_without_qgis_or_an_engine(seed):
    stock, census, counts = street(seed)
    survey = np.where(np.arange(40) == 3, 7.0, np.nan)
    night = estimate_night(stock, census, evidence=Evidence(survey))
    assert night.residents.reshape(4, 10).sum(axis=1) == pytest.approx(counts)
    assert (night.low >= 0).all() and (night.low <= night.residents).all() and (night.residents <= night.high).all()
    assert night.residents[3] == 7


def test_a_saved_model_means_the_same_after_its_terms_are_edited(tmp_path, monkeypatch):
    stock, census, _ = street(0)
    night = estimate_night(stock, census)
    save_model(night.fit.model, tmp_path / "model.json")
    rows = terms.data_rows(terms.__file__, "terms.csv")
    edited = [row | {"centre": "9"} if row["form"] else row for row in rows if row["name"] != "tower"]
    monkeypatch.setattr(terms, "data_rows", lambda *_: edited)
    assert estimate_night(stock, census).residents != pytest.approx(night.residents, rel=0.01)
    applied = apply_saved(load_model(tmp_path / "model.json"), stock, census, Evidence(), Journal())
    assert applied.residents == pytest.approx(night.residents)
