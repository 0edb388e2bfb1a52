"""Reports the libraries of QGIS and of the engine, with the fix for whatever is wrong."""

import importlib
import importlib.util
import json
import sys
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from textwrap import shorten

from ..core.errors import EngineError
from ..core.journal import Journal
from ..core.translation import tr
from .builds import nvidia_card, release
from .command import run_command
from .interpreter import cannot_start, missing_library, own_python
from .settings import JOB_LIBRARIES, OLDEST_PYTHON

PROBE = Path(__file__).with_name("probe.py")
ENGINE_LIBRARIES = ("numpy", "scipy", *JOB_LIBRARIES.values())
# A module of each that loads its compiled parts, and the oldest release that the tools work with.
QGIS_LIBRARIES = {
    "numpy": (1, 24),
    "pandas": (1, 5),
    "scipy.spatial": (1, 10),
    "shapely": (2, 0),
    "matplotlib.figure": (3, 6),
    "jinja2": (3, 0),
    "osgeo.gdal_array": (3, 0),
}
Loaded = Mapping[str, str | Exception]


class Health(Enum):
    WORKS = auto()
    ABSENT = auto()
    BROKEN = auto()


def load_qgis_libraries() -> Loaded:
    """Import each, as the tools do, and give its version or what it raised. Call this on the main thread."""
    loaded: dict[str, str | Exception] = {}
    for module in (*QGIS_LIBRARIES, "pyarrow"):
        try:
            importlib.import_module(module)
            loaded[module] = sys.modules[module.split(".")[0]].__version__
        except Exception as error:  # one built for another numpy raises ValueError or AttributeError
            loaded[module] = error
    return loaded


def check_qgis(loaded: Loaded, journal: Journal) -> bool:
    """Whether QGIS's own Python has what every tool needs."""
    lacking, broken = [], {}
    for module, oldest in QGIS_LIBRARIES.items():
        library, found = module.split(".")[0], loaded[module]
        if isinstance(found, str):
            journal.info(f"{library} {found}")
        elif not (isinstance(found, ModuleNotFoundError) and found.name == library):
            broken[library] = f"{library} ({shorten(str(found), 200)})"
            continue
        if not isinstance(found, str) or release(found) < oldest:
            lacking.append(f"{library} ({oldest[0]}.{oldest[1]}+)")
    fix = {
        "win32": tr("Add them with OSGeo4W Setup, or install the current standalone QGIS."),
        "darwin": tr("Install the current QGIS for macOS."),
    }.get(sys.platform, tr("Install them with the package manager that installed QGIS, such as python3-pandas."))
    if lacking:
        message = tr("QGIS lacks libraries that the tools need: {names}. {fix}")
        journal.warn(message.format(names=", ".join(lacking), fix=fix))
    if broken:
        message = tr("These libraries are in QGIS but do not load: {names}. {fix}")
        journal.warn(message.format(names="; ".join(broken.values()), fix=_stray(["numpy", *broken]) or fix))
    if not isinstance(loaded["pyarrow"], str):
        journal.info(tr("pyarrow is absent. The tools work without it, but write large layers more slowly."))
    return not lacking and not broken


def check_engine(python: str, journal: Journal) -> Health:
    """Whether `python` can run every engine job. Each library loads in a child of its own, as it does in a run."""
    if python == own_python() and not any(map(importlib.util.find_spec, JOB_LIBRARIES.values())):
        return Health.ABSENT
    health = Health.WORKS
    for index, library in enumerate(ENGINE_LIBRARIES):
        try:
            found = _probe(python, library, journal.part(index / len(ENGINE_LIBRARIES), 1))
        except EngineError as error:
            journal.warn(str(error))
            return Health.BROKEN
        if index == 0:
            journal.info(tr("Python {version} at {path}").format(version=found["python"], path=python))
            if release(found["python"]) < OLDEST_PYTHON:
                journal.warn(tr("The engine needs Python 3.10 or newer. Choose another in the Processing options."))
                return Health.BROKEN
        if "version" in found:
            journal.info(f"{library} {found['version']}")
        elif found["error"] == f"No module named '{library}'":
            journal.info(tr("{library} is not installed.").format(library=library))
            health = Health.ABSENT if health is Health.WORKS else health
        else:
            journal.warn(missing_library(python, f"{library}: {found['error']}"))
            health = Health.BROKEN
        if "cuda" in found:
            _report_gpu(found, journal)
    return health


def offer_cuda(journal: Journal) -> bool:
    """Tell the owner of an NVIDIA card that the engine can use it."""
    if card := nvidia_card(journal):
        message = tr("GPU: this computer has an {card}. To use it, choose 'Install the engine for CUDA (NVIDIA)'.")
        journal.info(message.format(card=card.name))
    return bool(card)


def _stray(libraries: Sequence[str]) -> str:
    """The fix for the first of these that hides QGIS's own, if any does. pip and other plugins leave such copies."""
    folders = dict.fromkeys(Path(entry).resolve() for entry in sys.path)
    for library in libraries:
        copies = [folder / library for folder in folders if (folder / library / "__init__.py").is_file()]
        if len(copies) > 1:
            return tr("The copy in {stray} hides the one in {own}. Rename the first, then restart QGIS.").format(
                stray=copies[0], own=copies[-1]
            )
    return ""


def _probe(python: str, library: str, journal: Journal) -> dict[str, str]:
    code, lines = run_command(python, [str(PROBE), library], journal)
    answers = [json.loads(line) for line in lines if line.startswith('{"python"')]
    ending = tr("it stopped with exit code {code}").format(code=code)
    if not answers:
        raise EngineError(cannot_start(python, " ".join([ending, *lines[-2:]])))
    # A library that crashes leaves only the first answer.
    return dict(answers[-1]) | ({"error": " ".join([ending, *lines[1:][-2:]])} if len(answers) == 1 else {})


def _report_gpu(found: dict[str, str], journal: Journal) -> None:
    if found.get("gpu"):
        journal.info(tr("GPU: {name}").format(name=found["gpu"]))
    elif found["cuda"] and nvidia_card(journal):
        message = tr(
            "GPU: PyTorch for CUDA {cuda} cannot use the card, so the engine runs on the CPU. Update the NVIDIA "
            "driver, then install for CUDA again. {reason}"
        )
        journal.warn(message.format(cuda=found["cuda"], reason=found.get("error", "")))
    elif not offer_cuda(journal):
        journal.info(tr("GPU: none found. The engine runs on the CPU."))
