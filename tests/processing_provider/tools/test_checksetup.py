import os
import sys
import zipfile
from pathlib import Path

import pytest
from qgis.core import QgsApplication, QgsProcessingException
from routes import wait_for
from support import Log, run_tool

from inhabit.algorithms.core.errors import InputError
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.engine import diagnosis, installer
from inhabit.processing_provider.engine_setting import engine_python, set_engine_python

TORCH = """
from types import SimpleNamespace as Space
version, cuda = Space(cuda=None), Space(is_available=bool)
backends = Space(mps=cuda)
"""


@pytest.fixture
def home():
    yield Path(QgsApplication.qgisSettingsDirPath(), "inhabit")
    installer.remove_engine(engine_python(), Path(QgsApplication.qgisSettingsDirPath(), "inhabit"))
    set_engine_python("")


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    """Tiny stand-ins for the libraries, as the only thing that pip can see."""
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    for name, value in {"CONFIG_FILE": os.devnull, "NO_INDEX": "1", "FIND_LINKS": str(tmp_path)}.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    for library in diagnosis.ENGINE_LIBRARIES:
        with zipfile.ZipFile(tmp_path / f"{library}-9.0-py3-none-any.whl", "w") as wheel:
            info = f"{library}-9.0.dist-info"
            wheel.writestr(f"{library}.py", TORCH)
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {library}\nVersion: 9.0\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", "")


def test_it_reports_the_interpreter_each_library_and_the_gpu():
    outcome = run_tool("checksetup")
    assert outcome["READY"] and outcome["PYTHON"] == sys.executable
    assert all(word in outcome.log for word in ("shapely 2", "torch 2", "lightgbm", "minisom", "GPU: "))


def test_it_names_the_fix_for_a_wrong_interpreter_and_for_libraries_that_qgis_lacks(home, monkeypatch):
    monkeypatch.setitem(diagnosis.QGIS_LIBRARIES, "shapely", (99, 0))
    set_engine_python(__file__)
    outcome = run_tool("checksetup")
    assert not outcome["READY"]
    assert "shapely (99.0+)" in outcome.warnings and "could not be started" in outcome.warnings


def test_a_library_that_is_absent_fails_to_load_or_crashes_is_explained(tmp_path, monkeypatch):
    (tmp_path / "needs_omp.py").write_text("raise OSError('Library not loaded: libomp.dylib')")
    (tmp_path / "crashes.py").write_text("import os; os._exit(11)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(diagnosis, "ENGINE_LIBRARIES", ("absent", "needs_omp", "crashes"))
    journal = Journal()
    assert not diagnosis.check_engine(sys.executable, journal)
    absent, omp, crash = (note.text for note in journal.notes if note.level == "warning")
    assert absent == "absent is not installed." and "brew install libomp" in omp and "exit code 11" in crash


def test_an_install_becomes_the_engine_and_a_failed_one_changes_nothing(home, wheels):
    outcome = run_tool("checksetup", INSTALL=1, TORCH_VERSION="9.0")
    assert outcome["READY"] and "torch 9.0" in outcome.log
    assert engine_python() == outcome["PYTHON"] and home in Path(engine_python()).parents
    with pytest.raises(QgsProcessingException, match=r"could not install torch==8\.0"):
        run_tool("checksetup", INSTALL=1, TORCH_VERSION="8.0")
    assert engine_python() == outcome["PYTHON"]
    wait_for(lambda: len(list(home.iterdir())) == 1)


def test_cancelling_an_install_leaves_nothing(home, wheels):
    log = Log()
    log.progressChanged.connect(lambda _: any(home.glob("*/pyvenv.cfg")) and log.cancel())
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        run_tool("checksetup", log, INSTALL=1, TORCH_VERSION="9.0")
    assert engine_python() == ""
    wait_for(lambda: not list(home.iterdir()))


def test_hopeless_installs_are_refused_before_any_download(tmp_path, monkeypatch, wheels):
    monkeypatch.setattr(installer, "has_nvidia_driver", bool)
    for settings in (installer.InstallSettings(cuda=True), installer.InstallSettings(torch_version="2 --pre")):
        with pytest.raises(InputError):
            installer.install_engine(sys.executable, tmp_path / "home", settings, Journal())
    assert not (tmp_path / "home").exists()


def test_only_our_own_environments_are_removed(tmp_path):
    (tmp_path / "mine" / "bin").mkdir(parents=True)
    installer.remove_engine(str(tmp_path / "mine" / "bin" / "python"), tmp_path)
    assert (tmp_path / "mine").exists()
