"""The engine's child process: results, progress, cancelling, crashes and what it leaves behind."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

from inhabit.algorithms.core.errors import Cancelled, EngineError
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.engine import client, interpreter
from inhabit.algorithms.engine.client import Engine, EngineUnavailable
from inhabit.algorithms.engine.command import run_command
from inhabit.algorithms.engine.interpreter import missing_library

JOBS = {
    "double": "def run(a, s, progress):\n print('noise')\n progress(0.5)\n return {'y': a['x'] * s['by']}, {'n': 1}",
    "endless": "def run(a, s, progress):\n progress(0.1)\n while True: pass",
    "killed": "import os\ndef run(a, s, progress):\n os.kill(os.getpid(), 9)",
    "failing": "def run(a, s, progress):\n raise ValueError('bad shape')",
    "lacking": "import a_library_that_is_absent",
    "mismatched": "raise ValueError('numpy.dtype size changed')",
    "crashing": "import os\nos._exit(11)",
}


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """The real worker in a package of small jobs, and a temporary folder that must end up empty."""
    engine = tmp_path / "any name" / "algorithms" / "engine"
    (engine / "jobs").mkdir(parents=True)
    (engine.parents[1] / "__init__.py").touch()
    for name, code in JOBS.items():
        (engine / "jobs" / f"{name}.py").write_text(code)
    monkeypatch.setattr(client, "WORKER", Path(shutil.copy(client.WORKER, engine)))
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert not list(folder.iterdir())
    assert not workers(folder)


@pytest.fixture(scope="module")
def other_python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("other")
    arguments = ["-m", "venv", "--without-pip", "--system-site-packages", str(folder)]
    assert run_command(interpreter.base_pythons()[0], arguments, Journal(), clean=True)[0] == 0
    return str(folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))


def workers(folder):
    found = psutil.process_iter(["cmdline"])
    return [process for process in found if any(str(folder) in part for part in process.info["cmdline"] or [])]


def test_one_child_serves_several_calls_with_progress(scratch):
    seen = []
    with Engine() as engine:
        for factor in (2, 3):
            arrays, info = engine.run("double", {"x": np.arange(3)}, {"by": factor}, Journal(on_progress=seen.append))
            assert (arrays["y"].tolist(), info) == ([0, factor, 2 * factor], {"n": 1})
        assert len(workers(scratch)) == 1
    assert seen == [0.5, 0.5]


def test_cancelling_ends_a_busy_child():
    seen = []
    with pytest.raises(Cancelled), Engine() as engine:
        engine.run("endless", {}, {}, Journal(on_progress=seen.append, is_cancelled=lambda: bool(seen)))


@pytest.mark.parametrize(
    ("job", "kind", "message"),
    [
        ("killed", EngineError, r"exit code -?9.*memory"),
        ("failing", EngineError, "ValueError: bad shape"),
        ("lacking", EngineUnavailable, r"a_library_that_is_absent.*Check set-up"),
        ("mismatched", EngineUnavailable, r"size changed.*Check set-up"),
        ("crashing", EngineUnavailable, r"exit code 11.*Check set-up"),
    ],
)
def test_a_failure_is_reported_with_its_fix(job, kind, message):
    with Engine() as engine:
        for _ in range(2):
            with pytest.raises(EngineError, match=message) as failure:
                engine.run(job, {}, {}, Journal())
            assert failure.type is kind


def test_an_absent_library_is_known_without_starting_our_python(monkeypatch):
    monkeypatch.setitem(client.JOB_LIBRARIES, "double", "absent")
    monkeypatch.delattr(client, "start_python")
    with pytest.raises(EngineUnavailable, match="'absent'"), Engine() as engine:
        engine.require("double", journal=Journal())


def test_another_python_is_asked_for_its_libraries(other_python, monkeypatch):
    monkeypatch.setitem(client.JOB_LIBRARIES, "double", "json")
    monkeypatch.setitem(client.JOB_LIBRARIES, "lacking", "absent")
    with Engine(other_python) as engine:
        engine.require("double", journal=Journal())
        with pytest.raises(EngineUnavailable, match="'absent'"):
            engine.require("lacking", journal=Journal())


def test_an_interpreter_that_does_not_exist():
    with Engine("nowhere/python") as engine:
        engine.warm_up("double")
        with pytest.raises(EngineUnavailable, match="'nowhere/python' could not be started"):
            engine.require("double", journal=Journal())


def test_another_interpreter_does_not_inherit_our_python(other_python, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", str(tmp_path / "elsewhere"))
    with Engine(other_python) as engine:
        assert engine.run("double", {"x": np.ones(1)}, {"by": 4}, Journal())[0]["y"] == 4


def test_the_interpreter_is_found_when_the_executable_is_qgis(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/Applications/QGIS.app/Contents/MacOS/QGIS")
    assert run_command(interpreter.own_python(), ["-c", "import sys; print(sys.prefix)"], Journal()) == (
        0,
        [sys.prefix],
    )


def test_it_runs_without_standard_streams(monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    with Engine() as engine:
        assert engine.run("double", {"x": np.ones(1)}, {"by": 4}, Journal())[0]["y"] == 4


def test_the_child_and_its_files_go_when_qgis_is_killed(scratch):
    script = f"""
import os, pathlib
from inhabit.algorithms.engine import client
from inhabit.algorithms.core.journal import Journal
client.WORKER = pathlib.Path({str(client.WORKER)!r})
client.Engine().run("endless", {{}}, {{}}, Journal(on_progress=lambda _: os.kill(os.getpid(), 9)))
"""
    environment = dict(os.environ, TMPDIR=str(scratch), PYTHONPATH=os.pathsep.join(sys.path))
    assert subprocess.run([sys.executable, "-c", script], env=environment, check=False).returncode in (9, -9)
    for _ in range(300):
        if not workers(scratch):
            break
        time.sleep(0.1)
    assert not workers(scratch)


@pytest.mark.parametrize(
    ("reason", "fix"), [("Library not loaded: libomp.dylib", "brew install libomp"), ("1114 c10.dll", "Visual C++")]
)
def test_known_loading_errors_name_their_own_fix(reason, fix):
    assert fix in missing_library("python", reason)
