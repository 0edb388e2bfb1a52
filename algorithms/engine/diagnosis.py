"""Reports the libraries of QGIS and of the engine, with the fix for whatever is wrong."""

import json
import re
import shutil
import sys
from importlib import metadata
from pathlib import Path

from ..core.errors import EngineError
from ..core.journal import Journal
from ..core.translation import tr
from .client import missing_library
from .command import run_python

PROBE = Path(__file__).with_name("probe.py")
ENGINE_LIBRARIES = ("numpy", "scipy", "lightgbm", "minisom", "torch")
OLDEST_PYTHON = (3, 10)
# The oldest release of each that the tools work with.
QGIS_LIBRARIES = {
    "numpy": (1, 24),
    "pandas": (1, 5),
    "scipy": (1, 10),
    "shapely": (2, 0),
    "matplotlib": (3, 6),
    "jinja2": (3, 0),
}


def check_qgis(journal: Journal) -> bool:
    """Whether QGIS's own Python has what every tool needs. Nothing is imported, so nothing can crash."""
    lacking = []
    for library, oldest in QGIS_LIBRARIES.items():
        version = _installed(library)
        if version:
            journal.info(f"{library} {version}")
        if _release(version) < oldest:
            lacking.append(f"{library} ({oldest[0]}.{oldest[1]}+)")
    if lacking:
        fix = {
            "win32": tr("Add them with OSGeo4W Setup, or install the current standalone QGIS."),
            "darwin": tr("Install the current QGIS for macOS."),
        }.get(sys.platform, tr("Install them with the package manager that installed QGIS, such as python3-pandas."))
        journal.warn(
            tr("QGIS lacks libraries that the tools need: {names}. {fix}").format(names=", ".join(lacking), fix=fix)
        )
    if not _installed("pyarrow"):
        journal.info(tr("pyarrow is absent. The tools work without it, but write large layers more slowly."))
    return not lacking


def check_engine(python: str, journal: Journal) -> bool:
    """Whether `python` can run every engine job. Each library loads in a child of its own, as it does in a run."""
    usable = True
    for index, library in enumerate(ENGINE_LIBRARIES):
        try:
            found = _probe(python, library, journal.part(index / len(ENGINE_LIBRARIES), 1))
        except EngineError as error:
            journal.warn(str(error))
            return False
        if index == 0:
            journal.info(tr("Python {version} at {path}").format(version=found.get("python", "?"), path=python))
            if "python" in found and _release(found["python"]) < OLDEST_PYTHON:
                journal.warn(tr("The engine needs Python 3.10 or newer. Choose another in the Processing options."))
                return False
        if "version" in found:
            journal.info(f"{library} {found['version']}")
        elif found["error"] == f"No module named '{library}'":
            journal.warn(tr("{library} is not installed.").format(library=library))
        else:
            journal.warn(missing_library(python, f"{library}: {found['error']}"))
        if "cuda" in found:
            _report_gpu(found, journal)
        usable &= "version" in found
    return usable


def has_nvidia_driver() -> bool:
    return shutil.which("nvidia-smi") is not None


def _probe(python: str, library: str, journal: Journal) -> dict[str, str]:
    code, lines = run_python(python, [str(PROBE), library], journal)
    answers = [line for line in lines if line.startswith('{"python"')]
    if not answers:
        return {"error": tr("it stopped with exit code {code}").format(code=code) + " " + " ".join(lines[-2:])}
    return dict(json.loads(answers[-1]))


def _report_gpu(found: dict[str, str], journal: Journal) -> None:
    if found.get("gpu"):
        journal.info(tr("GPU: {name}").format(name=found["gpu"]))
    elif not has_nvidia_driver():
        journal.info(tr("GPU: none found. The engine runs on the CPU."))
    elif not found["cuda"]:
        journal.info(tr("GPU: there is an NVIDIA driver, but this PyTorch is for the CPU. Install for CUDA to use it."))
    else:
        message = tr("GPU: PyTorch for CUDA {cuda} cannot use the card. Update the NVIDIA driver. {reason}")
        journal.warn(message.format(cuda=found["cuda"], reason=found.get("error", "")))


def _installed(library: str) -> str:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return ""


def _release(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:2]))
