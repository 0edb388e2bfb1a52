"""What only Windows can show. `make test-windows` runs this file; `make test` does not."""

import importlib
import pkgutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from inhabit import algorithms
from inhabit.algorithms.core.errors import Cancelled
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.engine import builds, diagnosis, installer
from inhabit.algorithms.engine.client import Engine, EngineUnavailable
from inhabit.algorithms.engine.command import run_command
from inhabit.algorithms.engine.settings import InstallSettings
from inhabit.processing_provider.io.writing.staging import Staging, ensure_whole, obstacle


def test_this_is_laid_out_as_osgeo4w():
    assert (sys.platform, sys.executable) == ("win32", r"C:\OSGeo4W\bin\python3.exe")
    assert sys.prefix == r"C:\OSGeo4W\apps\Python312"


def test_the_engine_is_the_newest_tested_and_fits_the_path_limit(installed, request):
    version, folder = request.config.getoption("torch") or next(iter(builds.TESTED_TORCH)), Path(installed).parents[1]
    packages = folder / "Lib" / "site-packages"
    assert (packages / f"torch-{version}.dist-info").is_dir()
    # wine has no limit of its own.
    longest = max(len(str(path)) for path in folder.rglob("*"))
    assert longest == len(str(packages)) + 1 + builds.TESTED_TORCH[version] <= 259


def test_qgis_without_an_engine_says_so(installed):
    with pytest.raises(EngineUnavailable, match="'torch'"), Engine("") as engine:
        engine.require("network", journal=Journal())
    assert diagnosis.check_engine(sys.executable, Journal()) is diagnosis.Health.ABSENT


def test_an_engine_whose_qgis_was_uninstalled_says_to_install_again(installed, tmp_path):
    (python := tmp_path / "Scripts" / "python.exe").parent.mkdir()
    python.write_bytes(Path(installed).read_bytes())
    (tmp_path / "pyvenv.cfg").write_text(r"home = C:\Program Files\QGIS 3.40.1\apps\Python312")
    with pytest.raises(EngineUnavailable, match="upgrade of QGIS"), Engine(str(python)) as engine:
        engine.require("network", journal=Journal())


def test_cancelling_ends_the_python_behind_the_environments_launcher(installed):
    seen = []
    script = "import os, time; print(os.getpid(), flush=True); time.sleep(600)"
    with pytest.raises(Cancelled):
        run_command(installed, ["-c", script], Journal(is_cancelled=lambda: bool(seen)), seen.append)
    assert eventually(lambda: not psutil.pid_exists(int(seen[0])))


def test_a_cancelled_install_leaves_nothing(tmp_path):
    journal = Journal(is_cancelled=lambda: any(tmp_path.glob("*/Lib/site-packages/pip")))
    with pytest.raises(Cancelled):
        installer.install_engine("", tmp_path, InstallSettings(), journal)
    assert eventually(lambda: not list(tmp_path.iterdir()))


def eventually(condition):
    return any(condition() or time.sleep(0.1) for _ in range(300))


def test_every_method_loads():
    names = [module.name for module in pkgutil.walk_packages(algorithms.__path__, "inhabit.algorithms.")]
    assert all(importlib.import_module(name) for name in names if ".engine.jobs." not in name)


def stage(files):
    with Staging() as staging:
        for target, content in files.items():
            (staged := staging.path_for(target)).write_bytes(content)
            ensure_whole(staged)
        staging.commit()


def test_staged_files_replace_the_old_ones_and_leave_nothing_else(tmp_path):
    (old := tmp_path / "Résumé 人口.html").write_text("old")
    stage({old: b"new", tmp_path / "other.csv": b"1"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {old.name: b"new", "other.csv": b"1"}


def test_a_file_that_is_held_open_is_found_beforehand_and_else_undoes_the_delivery(tmp_path):
    (first := tmp_path / "first.html").write_text("old")
    with closing(sqlite3.connect(held := tmp_path / "held.sqlite")) as connection:
        connection.execute("create table kept (x)")
        before = held.read_bytes()
        assert "is open in QGIS" in obstacle(held) and not obstacle(held, in_place=True) and not obstacle(first)
        with pytest.raises(PermissionError):
            stage({first: b"new", held: b"new"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {first.name: b"old", held.name: before}
