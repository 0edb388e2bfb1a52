from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsApplication

from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.demography.age_columns import find_age_columns
from inhabit.algorithms.demography.countries import country_at, country_named

THREE = [(0, 14), (15, 64), (65, 89)]
FORMS = {
    "age_0_14|age_15_64|age_65_plus": THREE,
    "P0_14|P15_64|P65": THREE,
    "0-14|15-64|65+": THREE,
    "0～14歳|15～64歳|65歳以上": THREE,
    "15歳未満|15-64歳|65歳以上": THREE,
    "0~14세|15~64세|65세 이상": THREE,
    "Y_LT15|Y_1564|Y_GE65": THREE,
    "P20_POP0014|P20_POP1564|P20_POP65P": THREE,
    "POB0_14|POB15_64|POB65_MAS": THREE,
    "P_0A14|P_15A64|P_65YMAS": THREE,
    "Under 15 years|15 to 64 years|65 years and over": THREE,
    "Aged 14 years and under|Aged 15 to 64 years|Aged 65 years and over": THREE,
    "AGE_UNDER15|AGE_15_64|AGE_65_UP": THREE,
    "inwoners_0_tot_15_jaar|inwoners_15_tot_65_jaar|inwoners_65_jaar_en_ouder": THREE,
    "unter 15|15 bis unter 65|65 und älter": THREE,
    "pop_0_14_2020|pop_15_64_2020|pop_65plus_2020": THREE,
    "he_0_2|he_3_84|he_85_": [(0, 2), (3, 84), (85, 89)],
    "a0_17|a18_99|a100": [(0, 17), (18, 89), (89, 89)],
    "m_0_14|m_15_64|m_65|f_0_14|f_15_64|f_65": THREE * 2,
    "Age_0_14_yr_M|Age_15_64_yr_M|Age_65ov_M|Age_0_14_yr_F|Age_15_64_yr_F|Age_65ov_F": THREE * 2,
    "男0-14歳|男15-64歳|男65歳以上|女0-14歳|女15-64歳|女65歳以上": THREE * 2,
    "t_0|t_1|t_5|t_20|t_40|t_60|t_80": [(0, 0), (1, 4), (5, 19), (20, 39), (40, 59), (60, 79), (80, 89)],
    "|".join(f"age{age}" for age in range(81)): [*((age, age) for age in range(80)), (80, 89)],
}


def found(columns, total):
    layer = Layer.of("zones", [None] * 2, {name: [value] * 2 for name, value in columns.items()})
    return find_age_columns(layer, [np.full(2, total)])


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form[:30])
def test_age_columns_as_statistics_offices_name_them(form):
    names = form.split("|")
    columns = {"id": 1, "year_2020": 3, "h03": 8, **dict.fromkeys(names, 70)}
    assert found(columns, 70 * len(names)) == dict(zip(names, FORMS[form], strict=True))


def test_the_finest_bands_of_both_sexes_win_over_sums_and_one_sex():
    fine = {"t_0_4": 10, "t_5_14": 20, "t_15_64": 130, "t_65": 40}
    others = {"t_0_14": 30, "t_75": 15, "m_0_4": 5, "m_5_9": 5, "m_10_14": 5, "m_15_64": 65, "m_65": 20}
    assert set(found(others | fine, 200)) == set(fine)


def test_percentages_serve_as_well():
    assert len(found({"P_00_14_JR": 17, "P_15_64_JR": 63, "P_65_EO_JR": 21}, 4000)) == 3


@pytest.mark.parametrize(
    "columns",
    [
        {"age_0_14": 10, "age_15_64": 30, "age_65up": 20},  # too few: they count something else
        {"age_0_14": 100, "age_25_64": 200, "age_65up": 100},  # a gap
        {"age_15_64": 300, "age_65up": 100},
        {"built_0_19": 20, "built_20_59": 50, "built_60up": 30},
        {"age_0_14": "few", "age_15_64": "many", "age_65up": "some"},
        {f"h{hour:02d}": 400 / 24 for hour in range(24)},
    ],
)
def test_other_columns_are_left_alone(columns):
    assert found(columns, 400) == {}


@pytest.mark.parametrize(
    ("lon", "lat", "name"),
    [
        (24.95, 60.14, "Finland"),  # an island off Helsinki
        (12.335, 45.435, "Italy"),  # Venice
        (7.75, 48.58, "France"),  # Strasbourg
        (6.14, 46.2, "Switzerland"),  # Geneva
        (15.3, -4.35, "COD"),  # Kinshasa
        (15.25, -4.25, "Congo"),  # Brazzaville
        (-106.45, 31.7, "Mexico"),  # Ciudad Juárez
        (103.85, 1.29, "Singapore"),
        (114.17, 22.3, "HK"),
        (121.5, 25.03, "TW"),
        (17.08, -22.57, "NA"),  # Windhoek
        (45.23, -12.78, "Mayotte"),
        (10.75, 59.91, "Norway"),
        (73.51, 4.17, "Maldives"),
        (-30, 30, "World"),
    ],
)
def test_the_country_of_a_place(lon, lat, name):
    world_map = Path(QgsApplication.pkgDataPath(), "resources", "data", "world_map.gpkg")
    assert country_at(np.array([[lon, lat]]), world_map) is country_named(name)


def test_a_country_goes_by_codes_and_names():
    assert {country_named(name).name for name in ("fi", "FIN", "246", " finland ")} == {"Finland"}
    for names in (("Niger", "NE"), ("Russia", "RU"), ("South Korea", "KR"), ("Cote d'Ivoire", "CI"), ("UK", "GB")):
        assert country_named(names[0]) is country_named(names[1])
    with pytest.raises(InputError, match="The closest name is Finland"):
        country_named("Finnland")
