"""Takes the place of conftest.py in `make test-windows`. A test is skipped where it first calls QGIS or GDAL."""

import importlib.machinery
import shutil
import sys
from pathlib import Path

import pytest

import inhabit

LACKING = {"qgis", "processing", "osgeo", "geopandas", "pyogrio", "pyproj", "esda", "libpysal", "tobler", "sklearn"}
HOME = Path(inhabit.__file__).parents[3] / "inhabit"


class Lacking(type):
    """Any name of a library that has no Windows wheel here. It can be imported, named and subclassed, but not used."""

    def __getattr__(cls, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return Lacking(name, (Exception,) if name.endswith(("Exception", "Error")) else (), {})

    def __call__(cls, *_, **__):
        __tracebackhide__ = True
        pytest.skip("needs QGIS, GDAL or a library to compare with", allow_module_level=True)


class Finder:
    def find_spec(self, name, *_):
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if name.split(".")[0] in LACKING else None

    def create_module(self, spec):
        return Lacking(spec.name, (), {})

    def exec_module(self, module):
        pass


sys.meta_path.append(Finder())


def pytest_addoption(parser):
    parser.addoption("--torch", default="", help="install this version of PyTorch")
    parser.addoption("--keep-engine", action="store_true", help="use the engine that the last run installed")


def pytest_collectreport(report):
    if report.skipped and "windows_checks" in report.nodeid:
        raise pytest.UsageError(f"The Windows checks must load without QGIS: {report.longrepr}")


@pytest.fixture(scope="session")
def installed(request):
    """The engine's Python, installed as 'Check set-up' installs it."""
    from inhabit.algorithms.core.journal import Journal
    from inhabit.algorithms.engine.installer import install_engine
    from inhabit.algorithms.engine.settings import InstallSettings

    if request.config.getoption("keep_engine"):
        return str(next(HOME.glob("*/Scripts/python.exe")))
    shutil.rmtree(HOME, ignore_errors=True)
    settings = InstallSettings(torch_version=request.config.getoption("torch"))
    return install_engine("", HOME, settings, Journal(on_note=lambda note: print(note.text)))


@pytest.fixture(scope="module", autouse=True)
def jobs_use_the_installed_engine(request, installed):
    from inhabit.algorithms.engine.client import Engine

    with pytest.MonkeyPatch.context() as patch:
        if request.path.name != "test_engine.py":  # which is about the Python in QGIS
            patch.setattr(Engine.__init__, "__defaults__", (installed,))
        yield


@pytest.fixture(scope="session")
def data_dir():
    pytest.skip("the real cities are read with GDAL")
