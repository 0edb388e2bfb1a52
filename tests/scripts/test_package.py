"""The zip and a git clone, each as QGIS meets it in a clean profile."""

import configparser
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from routes import plugins_folder, qgis_process
from support import frame, open_layer

from inhabit.scripts import ROOT, package


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return package.build(tmp_path_factory.mktemp("dist"), {})


def test_the_zip_meets_the_rules_of_the_official_repository(archive):
    names = [Path(name) for name in zipfile.ZipFile(archive).namelist()]
    assert {name.parts[0] for name in names} == {"inhabit"}
    assert {"LICENSE", "metadata.txt", "__init__.py"} <= {name.name for name in names if len(name.parts) == 2}
    assert not [name for name in names if {"tests", "benchmarks", "scripts", "__pycache__"} & set(name.parts)]
    metadata = package.read_metadata()["general"]
    assert archive.name == f"inhabit-{metadata['version']}.zip" and Path("inhabit", metadata["icon"]) in names
    assert all(library in metadata["about"] for library in ("PyTorch", "LightGBM", "MiniSom"))


def test_the_zip_has_every_data_file_of_the_plugin(archive):
    files = [path for folder in package.FOLDERS for path in (ROOT / folder).rglob("*.*") if path.suffix != ".pyc"]
    assert {f"inhabit/{path.relative_to(ROOT).as_posix()}" for path in files} <= set(
        zipfile.ZipFile(archive).namelist()
    )


def test_contact_details_are_written_only_when_given(archive, tmp_path):
    def general(path):
        metadata = configparser.ConfigParser()
        metadata.read_string(zipfile.ZipFile(path).read("inhabit/metadata.txt").decode())
        return metadata["general"]

    assert not set(package.CONTACTS) & set(general(archive))
    address = "https://example.org/a%20b"
    assert general(package.build(tmp_path, {"repository": address}))["homepage"] == address


@pytest.mark.parametrize("source", ["zip", "clone"])
def test_the_main_job_runs_in_a_clean_profile(source, archive, tmp_path):
    if source == "zip":
        zipfile.ZipFile(archive).extractall(plugins_folder(tmp_path))
    elif (ROOT / ".git").exists():
        subprocess.run(["git", "clone", "-q", ROOT, plugins_folder(tmp_path) / "inhabit"], check=True)
    else:
        pytest.skip("This copy is not a git repository")
    qgis_process(tmp_path, "plugins", "enable", "inhabit")
    qgis_process(tmp_path, "run", "inhabit:sampletown", "--SIZE=400", "--OUTPUT=town.gpkg")
    inputs = ["--BUILDINGS=town.gpkg|layername=buildings", "--ZONES=town.gpkg|layername=zones"]
    outputs = ["--OUTPUT=out.gpkg", "--REPORT=report.html"]
    qgis_process(tmp_path, "run", "inhabit:residents", *inputs, "--POPULATION_FIELD=population", *outputs)
    census = frame(f"{tmp_path}/town.gpkg|layername=zones")["population"].sum()
    assert frame(tmp_path / "out.gpkg")["residents"].sum() == pytest.approx(census)
    assert "Loss curves" in (tmp_path / "report.html").read_text(encoding="utf-8")


def python_without_the_engine(home):
    """A PYTHONHOME of links to all of this Python, except the engine's libraries."""
    library = Path(os.__file__).parent
    mirror = home / library.relative_to(sys.prefix)
    (mirror / "site-packages").mkdir(parents=True)
    for path in [*library.iterdir(), *(library / "site-packages").iterdir()]:
        if not path.name.lower().startswith(("site-packages", "torch", "lightgbm", "minisom")):
            (mirror / path.relative_to(library)).symlink_to(path)
    return home


def test_a_qgis_without_the_engine_goes_from_the_zip_to_the_animated_town(archive, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", str(python_without_the_engine(tmp_path / "python")))
    zipfile.ZipFile(archive).extractall(plugins_folder(tmp_path))
    qgis_process(tmp_path, "plugins", "enable", "inhabit")
    setup = json.loads(qgis_process(tmp_path, "--json", "run", "inhabit:checksetup"))["results"]
    assert setup["READY"] and not setup["ENGINE"]
    qgis_process(tmp_path, "run", "inhabit:sampletown", "--SIZE=400", "--OUTPUT=town.gpkg")
    inputs = [f"--{name.upper()}=town.gpkg|layername={name}" for name in ("buildings", "zones", "activity")]
    outputs = ["--OUTPUT=day.gpkg", "--REPORT=report.html"]
    log = qgis_process(tmp_path, "run", "inhabit:hourly", *inputs, "--POPULATION_FIELD=population", *outputs)
    assert "Check set-up" in log and "household" in (tmp_path / "report.html").read_text(encoding="utf-8")
    day, town = frame(tmp_path / "day.gpkg"), frame(f"{tmp_path}/town.gpkg|layername=zones")
    assert day["residents"].sum() == pytest.approx(town["population"].sum())
    empty = day[day["residents"] == 0]
    assert empty["h11"].sum() > 3 * empty["h03"].sum()
    layer = open_layer(tmp_path / "day.gpkg")
    layer.loadDefaultStyle()
    assert layer.temporalProperties().isActive()


def test_loading_imports_nothing_heavy():
    script = """
import json, sys
from inhabit.scripts.headless import headless_qgis
with headless_qgis():
    import inhabit.ui.desktop
    print(json.dumps(list(sys.modules)))
"""
    paths = os.pathsep.join([str(ROOT / ".build"), *sys.path])
    output = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": paths}, text=True)
    loaded = set(json.loads(output))
    assert "inhabit.processing_provider.tools.residents" in loaded
    assert not loaded & {
        "pandas",
        "scipy",
        "matplotlib",
        "pyarrow",
        "torch",
        "lightgbm",
        "inhabit.algorithms.core.arrays",
    }


def test_unloading_removes_the_tools_and_reloading_brings_them_all_back(archive, tmp_path):
    zipfile.ZipFile(archive).extractall(tmp_path)
    script = """
import sys
from qgis import utils
from qgis.core import QgsApplication
application = QgsApplication([], False, "profile")
application.initQgis()
sys.path.append(f"{application.pkgDataPath()}/python/plugins")
utils.plugin_paths = ["."]
utils.updateAvailablePlugins()
for _ in range(2):
    assert utils.loadPlugin("inhabit") and utils.startProcessingPlugin("inhabit")
    print(len(application.processingRegistry().algorithms()))
    assert utils.unloadPlugin("inhabit")
    print(len(application.processingRegistry().algorithms()))
application.exitQgis()
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    everything = len([*ROOT.glob("processing_provider/tools/[a-z]*.py"), *ROOT.glob("models/*.model3")])
    assert list(map(int, output.split())) == [everything, 0, everything, 0]


def test_an_old_python_is_told_what_is_needed():
    """Set PYTHON39 to a real Python 3.9. Otherwise this one gives itself that number."""
    script = """
import sys
from unittest import mock
sys.version_info, sys.platform = min(sys.version_info[:2], (3, 9)), "darwin"
qgis = mock.MagicMock()
sys.modules.update(dict.fromkeys(["qgis.core", "qgis.PyQt.QtCore"], qgis))
qgis.QTranslator().load.return_value = False
import inhabit
plugin = inhabit.classFactory(qgis.iface)
plugin.initProcessing(), plugin.initGui(), plugin.unload()
print(qgis.QgsMessageLog.logMessage.call_args, qgis.iface.messageBar().pushMessage.call_args)
"""
    command = [os.environ.get("PYTHON39", sys.executable), "-c", script]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(ROOT / ".build")}, text=True)
    assert printed.count("needs Python 3.10 or newer") == printed.count("current QGIS for macOS") == 2
