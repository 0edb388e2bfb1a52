"""Where the residents' ages come from. The test area lies in Croatia."""

import pytest
from qgis.core import QgsProcessingException
from support import box, memory_layer, run_tool

HOMES = [box(0, 0, 40, 40), box(50, 0, 40, 40)]
AGES = {"0-14": [100], "15-59": [500], "60+": [400]}
BY_SEX = {f"{sex}_{band}": [people / 2] for sex in "mf" for band, (people,) in AGES.items()}


def zones(columns):
    return memory_layer("zones", [box(-5, -5, 100, 50)], {"population": [1000], **columns})


def older(columns, **parameters):
    homes = memory_layer("homes", HOMES, {"use": ["apartments"] * 2, "floors": [9, 9]})
    outcome = run_tool("hourly", BUILDINGS=homes, ZONES=zones(columns), METHOD=2, **parameters)
    return outcome.frame().older.sum(), outcome.log


@pytest.mark.parametrize(
    ("columns", "parameters", "people", "words"),
    [
        ({}, {}, 283, "figures for Croatia"),
        ({}, {"COUNTRY": "NE"}, 41, "figures for Niger"),
        (AGES, {"PRESET": 1}, 172, "Wuhan"),
        (AGES, {"AGE_SHARES": ["0-59", "90", "60+", "10"]}, 100, "table of age shares"),
        (AGES, {}, 400, "Ages are counted in layer 'zones', in 3 fields"),
        (BY_SEX, {}, 400, "in 6 fields"),
        (BY_SEX, {"AGE_FIELDS": list(BY_SEX)}, 400, "in 6 fields"),
        ({"0-14": [10], "15-59": [50], "60+": [200]}, {}, 283, "figures for Croatia"),
    ],
)
def test_ages_come_from_the_best_source(columns, parameters, people, words):
    total, log = older(columns, **parameters)
    assert total == pytest.approx(people, abs=1)
    assert words in log


def test_the_columns_of_other_areas_are_found_too():
    assert older({}, AGE_AREAS=zones(BY_SEX))[0] == pytest.approx(400)


def test_allocate_finds_columns_that_add_up_to_the_residents():
    homes = memory_layer("homes", HOMES, {"use": ["apartments"] * 2, "residents": [300, 700]})
    assert run_tool("allocate", BUILDINGS=homes, ZONES=zones(AGES)).frame().older.tolist() == pytest.approx([120, 280])


def test_an_unknown_country_is_refused():
    with pytest.raises(QgsProcessingException, match="no age figures for the country 'Atlantis'"):
        older({}, COUNTRY="Atlantis")


def test_helsinkis_postal_areas(data_dir):
    layers = {"BUILDINGS": "buildings", "ZONES": "postal_areas"}
    given = {name: f"{data_dir / 'helsinki'}.gpkg|layername={layer}" for name, layer in layers.items()}
    log = run_tool("hourly", **given, POPULATION_FIELD="he_vakiy", PLACE_ALL=True, METHOD=2).log
    assert "in 20 fields: he_0_2, he_3_6" in log
