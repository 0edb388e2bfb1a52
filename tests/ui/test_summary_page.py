"""The page to hand over, read back with Poppler."""

import subprocess

import numpy as np
import pytest
from qgis.core import (
    QgsApplication,
    QgsLayoutItemScaleBar,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
)
from rasters import write_raster
from routes import wait_for
from support import X0, Y0, box, memory_layer, run_tool

from inhabit.algorithms.exposure.within import Count
from inhabit.ui.reports.areas import rounded


@pytest.fixture
def project(qgis_new_project):
    yield QgsProject.instance()
    QgsProject.instance().clear()


def street():
    columns = {"residents": [0, 30], "bkind": ["school", "house"], "name": ["[% 6 * 7 %] School", None]}
    return memory_layer("street", [box(0, 0), box(20, 0)], columns | {f"h{h:02d}": [20 * h, 10] for h in range(24)})


def text_of(pdf):
    assert pdf.read_bytes().startswith(b"%PDF")
    pages = subprocess.run(["pdftotext", "-layout", pdf, "-"], capture_output=True, text=True, check=True).stdout
    assert pages.count("\f") == 1
    return " ".join(pages.replace("\u2060", "").split())


def test_the_pdf_has_the_figures_and_the_sites_and_its_layout_can_be_reopened(project, tmp_path):
    buildings, roads = project.addMapLayer(street()), project.addMapLayer(memory_layer("roads", [box(0, 12, 40, 4)]))
    look = buildings.renderer().dump()
    areas = memory_layer("the cordon", [box(-5, -5, 40, 20)])
    run_tool("peoplewithin", BUILDINGS=buildings, AREAS=areas, HOURS=[14], REPORT=tmp_path / "page.pdf")
    text = text_of(tmp_path / "page.pdf")
    assert "People within the cordon" in text
    assert "School School 280" in text and "42" not in text.split("School")[0].split("Kind")[-1]
    assert buildings.renderer().dump() == look
    assert [node.name() for node in project.layerTreeRoot().findLayers()] == ["roads", "street"]

    shown = [buildings.id(), roads.id()]
    assert project.write(str(tmp_path / "saved.qgz")) and project.read(str(tmp_path / "saved.qgz"))
    (layout,) = project.layoutManager().layouts()
    marks, *others = layout.referenceMap().layers()
    assert [layer.id() for layer in others] == shown and len(marks.items()) == 4
    assert any(isinstance(item, QgsLayoutItemScaleBar) for item in layout.items())


def test_a_background_task_writes_the_page_of_a_hazard(project, tmp_path):
    raster = write_raster(tmp_path / "depth.tif", np.array([[0.5, 0, 0]]), (X0, 10, 0, Y0 + 10, 0, -10))
    given = {
        "BUILDINGS": street(),
        "HAZARD": str(raster),
        "OUTPUT": "TEMPORARY_OUTPUT",
        "REPORT": str(tmp_path / "page.pdf"),
    }
    context, feedback, ended = QgsProcessingContext(), QgsProcessingFeedback(), []
    context.setProject(project)
    tool = QgsApplication.processingRegistry().createAlgorithmById("inhabit:exposure")
    task = QgsProcessingAlgRunnerTask(tool, given, context, feedback)
    task.executed.connect(lambda succeeded, _: ended.append(succeeded))
    QgsApplication.taskManager().addTask(task)
    wait_for(lambda: ended)
    assert ended == [True], feedback.textLog()
    text = text_of(tmp_path / "page.pdf")
    assert "People where depth is 0.3 or more At 23:00" in text and "0.3 to 1 500" in text
    assert len(project.layoutManager().layouts()) == 1


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        ((4237, 2911, 6149), ("4,200", "2,900 to 6,100")),
        ((15805, 8968, 27856), ("16,000", "9,000 to 28,000")),
        ((105_900, 105_900, 105_900), ("105,900", "")),
        ((7.4, 2.2, 15.6), ("7", "2 to 16")),
        ((3046, np.nan, np.nan), ("3,000", "")),
        ((np.nan, np.nan, np.nan), ("–", "")),
    ],
)
def test_figures_are_rounded_to_what_is_known(figures, expected):
    value, low, high = np.array(figures)[:, None]
    assert rounded(Count(value, value, value, low, high, value)) == expected
