"""The main tools when they are cancelled, lose their engine, or run side by side."""

import gc
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd
import psutil
import pytest
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProject,
)
from qgis.PyQt.QtCore import Qt
from routes import wait_for
from support import Log, frame, run_tool
from test_faults import cancelling_at, nothing_changes

from inhabit.processing_provider import run


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    path = run_tool("sampletown", SIZE=600, OUTPUT=tmp_path_factory.mktemp("town") / "town.gpkg")["OUTPUT"]
    layers = {name: f"{path}|layername={name.lower()}" for name in ("BUILDINGS", "ZONES", "ACTIVITY")}
    return layers | {"POPULATION_FIELD": "population", "FLOORS_FIELD": "floors", "USE_FIELDS": ["use"]}


@pytest.fixture(autouse=True)
def no_engine_is_left(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield
    assert not engines() and gc.isenabled()
    assert not list(folder.glob("inhabit-*"))


def engines():
    children = [child.as_dict(["pid", "cmdline"]) for child in psutil.Process().children()]
    return [child["pid"] for child in children if "worker.py" in " ".join(child["cmdline"] or [])]


def destinations(folder):
    names = {"OUTPUT": "day.gpkg", "ZONE_OUTPUT": "zones.shp", "PATTERNS": "curves.csv", "TIMESERIES": "series.gpkg"}
    return {name: folder / file for name, file in names.items()}


@pytest.mark.parametrize("percent", [1, 10, 20, 35, 50, 65, 80, 86, 93, 99])
def test_cancelling_at_any_stage_keeps_the_earlier_result(percent, town, tmp_path):
    (tmp_path / "day.gpkg").write_text("kept")
    # The engine's libraries take seconds to load, so only two of the stages wait for them.
    method = 0 if percent in (10, 35) else 2
    with nothing_changes(tmp_path, "Cancelled"):
        run_tool("hourly", cancelling_at(percent), METHOD=method, **town, **destinations(tmp_path))


def test_a_killed_engine_is_reported(town, tmp_path):
    feedback = Log()
    feedback.progressChanged.connect(lambda _: [os.kill(pid, signal.SIGKILL) for pid in engines()])
    with nothing_changes(tmp_path, "engine stopped unexpectedly"):
        run_tool("residents", feedback, PRESET=1, OUTPUT=tmp_path / "night.gpkg", **town)


def test_floor_area_needs_no_engine(town, monkeypatch):
    monkeypatch.setattr(run, "engine_python", lambda: "no-such-python")
    census = frame(town["ZONES"]).population.sum()
    assert run_tool("residents", METHOD=2, **town).frame().residents.sum() == pytest.approx(census)
    with pytest.raises(QgsProcessingException, match="Check set-up"):
        run_tool("residents", PRESET=1, **town)


def start_task(parameters, finished):
    context, feedback = QgsProcessingContext(), Log()
    context.setProject(QgsProject.instance())
    tool = QgsApplication.processingRegistry().algorithmById("inhabit:residents")
    task = QgsProcessingAlgRunnerTask(tool, parameters, context, feedback)
    task.executed.connect(lambda succeeded, _: finished.update({parameters["OUTPUT"]: succeeded}))
    QgsApplication.taskManager().addTask(task)
    return context, feedback


def test_runs_at_once_do_not_disturb_each_other(town, tmp_path):
    first, second, cancelled = (str(tmp_path / f"{name}.gpkg") for name in ("first", "second", "cancelled"))
    finished = {}
    tasks = [start_task(town | {"OUTPUT": path}, finished) for path in (cancelled, first, second)]
    doomed = tasks[0][1]
    doomed.progressChanged.connect(lambda percent: percent > 20 and doomed.cancel(), Qt.ConnectionType.DirectConnection)
    wait_for(lambda: len(finished) == 3)

    assert finished == {first: True, second: True, cancelled: False}
    assert not Path(cancelled).exists()
    alone = frame(run_tool("residents", OUTPUT=tmp_path / "alone.gpkg", **town)["OUTPUT"])
    pd.testing.assert_frame_equal(frame(first), alone)
    pd.testing.assert_frame_equal(frame(second), alone)


FRESH_QGIS = """
import sys
from inhabit.scripts.headless import headless_qgis
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback

with headless_qgis():
    assert "pandas" not in sys.modules, "loading the plugin must stay light"
    tool = QgsApplication.processingRegistry().createAlgorithmById("inhabit:hourly")
    context, feedback, parameters = QgsProcessingContext(), QgsProcessingFeedback(), {parameters!r}
    assert tool.prepare(parameters, context, feedback)
    assert {{"pandas", "pyarrow"}} <= set(sys.modules), "these must first load on the main thread"
    sys.stdout = sys.stderr = None
    assert tool.runPrepared(parameters, context, feedback)["OUTPUT"]
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    assert not {{"torch", "lightgbm", "minisom", "multiprocessing.pool"}} & set(sys.modules)
"""


def test_what_loads_into_qgis_and_when(town, tmp_path):
    """In a fresh process and without standard streams, as on Windows."""
    pytest.importorskip("pyarrow")
    parameters = town | {"OUTPUT": str(tmp_path / "day.gpkg"), "REPORT": str(tmp_path / "day.html")}
    paths = os.pathsep.join(sys.path)
    command = [sys.executable, "-c", FRESH_QGIS.format(parameters=parameters)]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "day.html").exists()


SCRIPT = """
from inhabit.scripts.headless import headless_qgis

with headless_qgis():
    import processing
    from inhabit.processing_provider.io.writing import sinks

    sinks.LARGE_ROWS = 1
    kept = processing.run("inhabit:buildingtypes", {{"BUILDINGS": {buildings!r}, "OUTPUT": "TEMPORARY_OUTPUT"}})
    assert kept["OUTPUT"].featureCount() == 600
"""


def test_a_script_that_holds_a_large_temporary_result_exits_cleanly(town):
    command = [sys.executable, "-c", SCRIPT.format(buildings=town["BUILDINGS"])]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}, capture_output=True)
    assert done.returncode == 0, done.stderr
