import gc
import os
import socket
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from qgis.core import QgsApplication, QgsProcessingException
from routes import wait_for
from support import Log, run_tool

from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.engine import builds, diagnosis, installer
from inhabit.processing_provider.engine_setting import engine_python, set_engine_python

TORCH = """
from types import SimpleNamespace as Space
version, cuda = Space(cuda=None), Space(is_available=bool)
backends = Space(mps=cuda)
ones = lambda size: Space(numpy=list)
"""


@pytest.fixture
def home():
    yield Path(QgsApplication.qgisSettingsDirPath(), "inhabit")
    installer.remove_engine(engine_python(), Path(QgsApplication.qgisSettingsDirPath(), "inhabit"))
    set_engine_python("")


def add_wheel(index, library, version):
    (index / library).mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(index / library / f"{library}-{version}-py3-none-any.whl", "w") as wheel:
        info = f"{library}-{version}.dist-info"
        wheel.writestr(f"{library}.py", TORCH)
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {library}\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")
    links = [f'<a href="{path.name}">wheel</a>' for path in (index / library).glob("*.whl")]
    (index / library / "index.html").write_text("".join(links))


@pytest.fixture(autouse=True)
def wheels(tmp_path, monkeypatch):
    """Two folders stand in for pip's index and PyTorch's site, with tiny stand-ins for the libraries."""
    for name in [name for name in os.environ if name.startswith("PIP_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", (tmp_path / "usual").as_uri())
    monkeypatch.setattr(builds, "TORCH_SITE", (tmp_path / "site").as_uri())
    for library in ("numpy", "scipy", "lightgbm", "minisom"):
        add_wheel(tmp_path / "usual", library, "9.0")
    return tmp_path


@pytest.fixture
def closed_port():
    """An address of our own that refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def card(tmp_path, monkeypatch):
    (program := tmp_path / "nvidia-smi").write_text("#!/bin/sh\necho 'NVIDIA GeForce RTX 4060, 8.9, 581.15'")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)


def test_it_reports_the_interpreter_each_library_and_the_gpu():
    outcome = run_tool("checksetup")
    assert outcome["READY"] and outcome["ENGINE"] and outcome["PYTHON"] == sys.executable
    assert all(word in outcome.log for word in ("shapely 2", "torch 2", "lightgbm", "minisom", "GPU: "))


def test_a_missing_engine_is_no_fault_and_cuda_is_offered_for_a_card(home, card, tmp_path):
    venv.create(tmp_path / "bare", symlinks=True)
    set_engine_python(str(tmp_path / "bare" / "bin" / "python"))
    outcome = run_tool("checksetup")
    assert outcome["READY"] and not outcome["ENGINE"] and not outcome.warnings
    assert "It is optional" in outcome.log and "RTX 4060. To use it" in outcome.log


def test_it_names_the_fix_for_a_wrong_interpreter_and_for_libraries_that_qgis_lacks(home, monkeypatch):
    monkeypatch.setitem(diagnosis.QGIS_LIBRARIES, "shapely", (99, 0))
    monkeypatch.setitem(diagnosis.QGIS_LIBRARIES, "absent.part", (1, 0))
    set_engine_python(__file__)
    outcome = run_tool("checksetup")
    assert not outcome["READY"]
    assert "shapely (99.0+), absent (1.0+)" in outcome.warnings and "could not be started" in outcome.warnings


def test_a_stray_numpy_that_breaks_pandas_is_named(tmp_path):
    (tmp_path / "numpy").mkdir()
    (tmp_path / "numpy" / "__init__.py").write_text("__version__ = '2.9.0'")
    script = """
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.engine.diagnosis import check_qgis, load_qgis_libraries
assert not check_qgis(load_qgis_libraries(), Journal(on_note=lambda note: print(note.text)))
"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert "do not load: pandas (" in printed and f"The copy in {tmp_path / 'numpy'} hides" in printed


def test_a_library_that_fails_to_load_or_crashes_is_explained(tmp_path, monkeypatch):
    (tmp_path / "needs_omp.py").write_text("raise OSError('Library not loaded: libomp.dylib')")
    (tmp_path / "crashes.py").write_text("import os; os._exit(11)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(diagnosis, "ENGINE_LIBRARIES", ("needs_omp", "crashes", "absent"))
    journal = Journal()
    assert diagnosis.check_engine(sys.executable, journal) is diagnosis.Health.BROKEN
    omp, crash = (note.text for note in journal.notes if note.level == "warning")
    assert "brew install libomp" in omp and "exit code 11" in crash


def test_one_press_installs_the_newest_tested_torch_and_a_failure_changes_nothing(home, wheels, card):
    for version in ("2.2.2", "2.11.0", "2.12.0", "99.0"):
        add_wheel(wheels / "site" / "cu130", "torch", version)
    log, collecting = Log(), set()
    log.progressChanged.connect(lambda _: collecting.add(gc.isenabled()))
    set_engine_python(__file__)  # a choice that cannot make an environment is passed over
    outcome = run_tool("checksetup", log, INSTALL=2)
    assert outcome["ENGINE"] and "torch 2.11.0" in outcome.log and "numpy 9.0" in outcome.log and collecting == {True}
    assert engine_python() == outcome["PYTHON"] and home in Path(engine_python()).parents
    with pytest.raises(QgsProcessingException, match="No build of PyTorch"):
        run_tool("checksetup", INSTALL=1, TORCH_VERSION="8.0")
    assert engine_python() == outcome["PYTHON"]
    wait_for(lambda: len(list(home.iterdir())) == 1)


def test_pips_own_index_serves_when_pytorchs_site_does_not(home, wheels, closed_port, monkeypatch):
    monkeypatch.setattr(builds, "TORCH_SITE", closed_port)
    add_wheel(wheels / "usual", "torch", "2.2.2")
    add_wheel(wheels / "usual", "numpy", "1.26.4")
    outcome = run_tool("checksetup", INSTALL=1)
    assert "torch 2.2.2" in outcome.log and "numpy 1.26.4" in outcome.log and "several GB" in outcome.warnings


@pytest.mark.parametrize("cause", ["site could not be reached", "proxy did not let"])
def test_a_failure_of_the_network_names_its_cause(home, closed_port, monkeypatch, cause):
    if "proxy" in cause:
        monkeypatch.setenv("PIP_PROXY", closed_port)
    with pytest.raises(QgsProcessingException, match=cause):
        run_tool("checksetup", INSTALL=1, TORCH_INDEX=closed_port)


def test_cancelling_an_install_leaves_nothing(home):
    log = Log()
    log.progressChanged.connect(lambda _: any(home.glob("*/pyvenv.cfg")) and log.cancel())
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        run_tool("checksetup", log, INSTALL=1)
    assert engine_python() == ""
    wait_for(lambda: not list(home.iterdir()))


def test_a_version_that_is_none_is_refused():
    with pytest.raises(QgsProcessingException, match="not a PyTorch version"):
        run_tool("checksetup", INSTALL=1, TORCH_VERSION="2 --pre")


def test_only_our_own_environments_are_removed(tmp_path):
    (tmp_path / "mine" / "bin").mkdir(parents=True)
    installer.remove_engine(str(tmp_path / "mine" / "bin" / "python"), tmp_path)
    assert (tmp_path / "mine").exists()


def test_a_check_ends_without_an_error_in_the_message_log(provider):
    assert provider.algorithm("checksetup").create().postProcessAlgorithm(None, None) == {}
