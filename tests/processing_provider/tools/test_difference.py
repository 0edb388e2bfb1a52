import numpy as np
import processing
import pytest
from qgis.core import QgsProcessingException
from support import box, memory_layer, open_layer, point, run_tool


def estimate(shapes, residents, hours=True, **columns):
    """Each building holds its residents, and one more person for each hour."""
    day = {f"h{h:02d}": [None if n is None else n + h for n in residents] for h in range(24)} if hours else {}
    return memory_layer("estimate", shapes, {"residents": residents} | day | columns)


@pytest.fixture
def sides():
    """The second building is removed, the third redrawn, the fourth loses its estimate, and one is new."""
    before = estimate([box(0, 0), box(20, 0), box(40, 0), box(60, 0)], [10, 20, 30, 40], name=list("abcd"))
    after = estimate([box(100, 0), box(60, 0), box(41, 1), box(0, 0)], [7, None, 35, 10], name=list("edca"))
    return {"BEFORE": before, "AFTER": after}


def test_buildings_are_matched_by_shape_and_the_added_and_removed_ones_count_in_full(sides, tmp_path):
    outcome = run_tool("difference", **sides, OUTPUT=tmp_path / "change.gpkg", REPORT=tmp_path / "change.html")
    table = outcome.frame().set_index("name").sort_index()
    assert table.d_res.tolist() == pytest.approx([0, -20, 5, np.nan, 7], nan_ok=True)
    assert table.d_h14.tolist() == pytest.approx([0, -34, 5, np.nan, 21], nan_ok=True)
    assert table.change.tolist() == [None, "removed", None, None, "added"]
    assert "residents" not in table
    assert "Residents change by -8, to 52" in outcome.log and "get NULL: 1" in outcome.warnings
    assert "The largest changes" in (tmp_path / "change.html").read_text(encoding="utf-8")
    layer = open_layer(outcome["OUTPUT"])
    layer.loadDefaultStyle()
    assert layer.temporalProperties().isActive() and '"d_h23"' in layer.renderer().classAttribute()
    assert [band.label() for band in layer.renderer().ranges()][::3] == ["Over 10 fewer", "Within 1", "Over 10 more"]


def test_areas_add_up_their_shares_of_the_changes(sides):
    areas = memory_layer("areas", [box(-5, -5, 30, 20), box(25, -5, 100, 20), box(60, 0), box(80, 0)])
    table = run_tool("difference", **sides, AREAS=areas).frame()
    assert table.d_res.tolist() == pytest.approx([-10, -10 + 5 + 7, np.nan, 0], nan_ok=True)
    assert table.no_est.tolist() == [0, 1, 1, 0]


@pytest.mark.parametrize("shape", [box, point])
def test_another_crs_and_a_night_without_hours_change_nothing(shape):
    shapes = [shape(13.37 * i, 0) for i in range(30)]
    moved = {"INPUT": estimate(shapes, list(range(30))), "TARGET_CRS": "EPSG:3857", "OUTPUT": "memory:"}
    after = processing.run("native:reprojectlayer", moved)["OUTPUT"]
    outcome = run_tool("difference", BEFORE=estimate(shapes, list(range(30)), hours=False), AFTER=after)
    assert outcome.frame().d_res.tolist() == [0] * 30
    assert "d_h00" not in outcome.frame() and "only the residents are compared" in outcome.log


def test_two_different_places_are_refused():
    with pytest.raises(QgsProcessingException, match="do not overlap"):
        run_tool("difference", BEFORE=estimate([box(0, 0)], [1]), AFTER=estimate([box(9000, 0)], [1]))
