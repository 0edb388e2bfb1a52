import numpy as np
import pytest
from qgis.core import QgsProcessingException
from rasters import write_raster
from support import X0, Y0, box, memory_layer, run_tool

from inhabit.algorithms.exposure.hazard import read_thresholds
from inhabit.processing_provider.io.reading import rasters

NODATA = np.nan


def houses(*shapes):
    residents = [10 * 2**i for i in range(len(shapes))]
    return memory_layer(
        "houses", shapes, {"residents": residents, **{f"h{h:02d}": [h] * len(shapes) for h in range(24)}}
    )


def expose(tmp_path, depths, buildings, **parameters):
    """Cells of 10 m, whose lower left corner is that of the test area."""
    depths = np.atleast_2d(depths)
    raster = write_raster(tmp_path / "depth.tif", depths, (X0, 10, 0, Y0 + 10 * len(depths), 0, -10))
    return run_tool("exposure", BUILDINGS=buildings, HAZARD=raster, **{"THRESHOLDS": "0.3, 1, 2"} | parameters)


def test_each_class_has_its_people_and_nodata_is_not_dry_land(tmp_path):
    depths = [0, 0.3, 0.99, 1, 5, NODATA, NODATA, NODATA]
    outcome = expose(tmp_path, depths, houses(*(box(10 * i, 0) for i in (0, 1, 2, 3, 4, 6, 20))), HOURS=[14])
    table = outcome.frame()
    assert table["class"].tolist() == ["Below 0.3", "0.3 to 1", "1 to 2", "2 or more", "No data"]
    assert table.residents.tolist() == [10, 60, 80, 160, 320 + 640]
    assert table.h14.tolist() == [14, 28, 14, 14, 28]
    assert (table.h14_low < table.h14).all() and (table.h14 < table.h14_high).all()
    assert "no data for buildings with 28 people" in outcome.warnings


@pytest.mark.parametrize(("rule", "expected"), [(0, [2.5, 5, 2.5, 0]), (1, [0, 0, 10, 0]), (2, [10, 0, 0, 0])])
def test_a_building_across_classes_is_counted_once_by_every_rule(tmp_path, rule, expected):
    table = expose(tmp_path, [0, 0.5, 1.5], houses(box(5, 0, 20)), EDGE_RULE=rule).frame()
    assert table.residents.tolist() == pytest.approx(expected)


def test_a_building_that_the_flood_model_left_out_takes_the_water_at_its_walls(tmp_path):
    depths = np.full((5, 9), 0.5)
    depths[2, 1], depths[2, 2], depths[:, 5:] = NODATA, 1.2, NODATA
    table = expose(tmp_path, depths, houses(box(10, 20), box(70, 20))).frame()
    assert table.residents.tolist() == [0, 0, 10, 0, 20]


def test_a_raster_that_is_read_in_strips_keeps_its_rows_in_place(tmp_path, monkeypatch):
    monkeypatch.setattr(rasters, "STRIP_VALUES", 1)
    depths = np.repeat([[5], [0], [1.5], [0.5], [NODATA], [NODATA], [0]], 3000, axis=1)  # a row to each block
    table = expose(tmp_path, depths, houses(*(box(15_000, 10 * row) for row in (1, 3, 4, 6)))).frame()
    assert table.residents.tolist() == [0, 20, 40, 80, 10]


def test_single_precision_a_threshold_of_zero_and_an_undeclared_nodata_code(tmp_path):
    depths = [0, 0.01, np.float32(0.7), -32768, -32768, -32768]
    table = expose(tmp_path, depths, houses(*(box(10 * i, 0) for i in range(4))), THRESHOLDS="0, 0.7").frame()
    assert dict(zip(table["class"], table.residents, strict=True)) == {
        "0 or less": 10,
        "0 to 0.7": 20,
        "0.7 or more": 40,
        "No data": 80,
    }


@pytest.mark.parametrize("seed", range(3))
def test_classes_agree_with_their_polygons_and_hold_everyone(tmp_path, seed):
    random = np.random.default_rng(seed)
    depths = random.choice([0, 0.5, 1.5, 3], (1, 12))
    buildings = houses(*(box(x, 1, random.uniform(3, 25), 8) for x in random.uniform(0, 95, 8)))
    table = expose(tmp_path, depths, buildings).frame()
    cells = memory_layer("cells", [box(10 * i, 0) for i in range(12)])
    by_cell = run_tool("peoplewithin", BUILDINGS=buildings, AREAS=cells).frame().residents.fillna(0)
    assert table.residents.tolist() == pytest.approx([by_cell[depths[0] == depth].sum() for depth in (0, 0.5, 1.5, 3)])
    assert table.residents.sum() == pytest.approx(2550)


def test_sites_are_listed_for_the_exposed_classes(tmp_path):
    schools = memory_layer(
        "schools", [box(0, 0), box(10, 0)], {"residents": [8, 9], "bkind": ["care_home"] * 2, "name": list("AB")}
    )
    sites = expose(tmp_path, [0, 1.5], schools, SITES="TEMPORARY_OUTPUT").frame("SITES")
    assert sites[["area", "name", "people"]].to_numpy().tolist() == [["1 to 2", "B", 9]]


@pytest.mark.parametrize(
    "text", ["0.3, 1, 2", "0.3,1,2", "0,3; 1; 2", "0,3 1 2", "0,3, 1, 2", "[0.3, 1.0, 2]", "2, 1, .3"]
)
def test_thresholds_as_people_type_them(text):
    assert read_thresholds(text) == [0.3, 1, 2]


@pytest.mark.parametrize(("text", "cause"), [("0,5", "one number or two"), ("0,3,1,2", "rising"), ("30 cm", "unit")])
def test_unclear_thresholds_are_refused(tmp_path, text, cause):
    with pytest.raises(QgsProcessingException, match=cause):
        expose(tmp_path, [0], houses(box(0, 0)), THRESHOLDS=text)
