"""Installs the engine's libraries into a virtual environment of their own. QGIS's Python is never changed."""

import platform
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from threading import Thread

from ..core.errors import EngineError
from ..core.journal import Journal
from ..core.translation import tr
from .builds import release, too_long, torch_indexes, torch_versions
from .command import run_command
from .diagnosis import ENGINE_LIBRARIES, Health, check_engine
from .interpreter import base_pythons
from .settings import OLDEST_PYTHON, InstallSettings

PREFIX = "engine-"
PIP_OPTIONS = (
    "--no-input",
    "--no-user",
    "--no-cache-dir",
    "--no-compile",  # most of PyTorch is never imported
    "--only-binary=numpy,scipy,lightgbm,torch",
    "--prefer-binary",
    "--retries=2",
    "--disable-pip-version-check",
    "--progress-bar=off",
)
# What pip prints for each cause. It also ends a failure of the network with "No matching distribution".
LOCAL_FAULTS = {
    "disk": r"Errno 28|Errno 122|WinError 112",
    "path": r"Long Path|WinError 206",
    "locked": r"Errno 13|WinError (5|32|225)\]",
}
REMOTE_FAULTS = {
    "ssl": r"ssl module .*not available",
    "certificate": r"CERTIFICATE_VERIFY_FAILED",
    "proxy": r"ProxyError|proxy.*(connect|407)|connect.*proxy",
    "network": r"Connect\w*Error|NameResolutionError|timed out|connection broken|failed to connect|HTTP error",
    "absent": r"No matching distribution|ResolutionImpossible",
}


class InstallError(EngineError):
    def __init__(self, cause: str, python: str, wanted: str, lines: Sequence[str]) -> None:
        super().__init__("\n".join([_advice(cause, python, wanted), *lines[-4:]]))
        self.cause = cause


def install_engine(chosen_python: str, home: Path, settings: InstallSettings, journal: Journal) -> str:
    """The new interpreter, in a new folder under `home`. A failed or cancelled install leaves nothing."""
    versions = torch_versions(settings, home / f"{PREFIX}12345678")
    indexes = torch_indexes(settings, journal.part(0, 0))
    home.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=home))
    try:
        bases = [chosen_python] if chosen_python and not _is_ours(chosen_python, home) else []
        python = _make_environment(bases + base_pythons(), folder, journal.part(0, 0.05, tr("Making the environment")))
        version = _install_torch(python, versions, indexes, journal.part(0.05, 0.7, tr("Installing PyTorch")))
        others = [library for library in ENGINE_LIBRARIES if library != "torch"]
        if release(version) < (2, 5):
            others.append("numpy<2")  # which these were built for
        _pip(python, others, "", journal.part(0.7, 0.9, tr("Installing the other libraries")))
        if check_engine(python, journal.part(0.9, 1, tr("The new engine"))) is not Health.WORKS:
            raise EngineError(tr("The libraries were installed but do not load; see above. Nothing was changed."))
    except BaseException:
        # Thousands of files: cancel does not wait for the last of them.
        sweeper = Thread(target=_sweep, args=(folder,))
        sweeper.start()
        sweeper.join(0.5)
        raise
    return python


def remove_engine(python: str, home: Path) -> None:
    """Delete the environment of `python`, if `install_engine` made it."""
    if _is_ours(python, home):
        shutil.rmtree(Path(python).parent.parent, ignore_errors=True)


def _sweep(folder: Path) -> None:
    for _ in range(10):  # Windows frees the files of an ended process a moment later
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        time.sleep(0.5)


def _is_ours(python: str, home: Path) -> bool:
    folder = Path(python).parent.parent
    return folder.parent == home and folder.name.startswith(PREFIX)


def _make_environment(bases: Sequence[str], folder: Path, journal: Journal) -> str:
    """With the first of `bases` that can."""
    script = f"import sys, venv; sys.version_info < {OLDEST_PYTHON} and sys.exit(sys.version); venv.main()"
    python = str(folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    lines: list[str] = []
    for base in bases:
        try:
            code, printed = run_command(base, ["-I", "-c", script, "--clear", str(folder)], journal, clean=True)
        except EngineError as error:
            code, printed = 1, [str(error.__cause__)]
        if not code:
            journal.info(tr("Made from the Python at {path}").format(path=base))
            return python
        lines.append(f"{base}: {' '.join(printed[-3:])}")
    raise InstallError(_cause(lines, LOCAL_FAULTS) or "venv", python, "", lines)


def _install_torch(python: str, versions: Sequence[str], indexes: Sequence[str], journal: Journal) -> str:
    """The first of `versions` that exists for this computer, from the first of `indexes` that has one."""
    for attempt, index in enumerate(indexes):
        if attempt:
            journal.warn(tr("PyTorch's own site did not deliver. pip's usual PyTorch is taken, which is several GB."))
        for version in versions:
            try:
                _pip(python, [f"torch=={version}"], index, journal)
                return version
            except InstallError as error:
                failure = error
                if error.cause not in REMOTE_FAULTS:
                    raise
                if error.cause != "absent":
                    break
    raise failure


def _pip(python: str, requirements: Sequence[str], index: str, journal: Journal) -> None:
    def show(line: str) -> None:
        if line.startswith(("Downloading", "Installing collected")) and ".metadata" not in line:
            journal.info(line)

    options = [*PIP_OPTIONS, f"--index-url={index}"] if index else PIP_OPTIONS
    code, lines = run_command(python, ["-u", "-m", "pip", "install", *options, *requirements], journal, show)
    if code:
        wanted = "PyTorch" if requirements[0].startswith("torch") else ", ".join(requirements)
        raise InstallError(_cause(lines, LOCAL_FAULTS | REMOTE_FAULTS), python, wanted, lines)


def _cause(lines: Sequence[str], faults: dict[str, str]) -> str:
    return next((cause for cause, signs in faults.items() if re.search(signs, "\n".join(lines), re.IGNORECASE)), "")


def _advice(cause: str, python: str, wanted: str) -> str:
    folder = Path(python).parent.parent
    other_python = {
        "darwin": tr("Install Python 3.12 from python.org, then run this tool again: it will find it."),
        "win32": tr(
            "Install the 64-bit Python 3.12 from python.org, choose its python.exe under Settings > Options > "
            "Processing > Providers > Inhabit, and run this tool again."
        ),
    }.get(sys.platform, tr("Choose another Python under Settings > Options > Processing > Providers > Inhabit."))
    no_venv = {
        "darwin": tr("The engine needs a Python 3.10 or newer outside the QGIS app, and none was found. {fix}"),
        "linux": tr("A virtual environment could not be made. On Debian or Ubuntu, install python3-venv. {fix}"),
    }.get(sys.platform, tr("The Python in QGIS could not make a virtual environment. {fix}"))
    advice = {
        "venv": no_venv,
        "disk": tr("The disk is full. The engine needs 1 GB, or 6 GB with CUDA, in {folder} and the temporary folder."),
        "locked": tr("A file in {folder} could not be written. Check its permissions, and the virus scanner's log."),
        "ssl": tr("This Python cannot make secure connections. {fix}"),
        "certificate": tr(
            "The download's certificate is not trusted, as happens where an office network inspects traffic. Ask its "
            "administrator for the certificate file, and name that in the environment variable PIP_CERT."
        ),
        "proxy": tr("The proxy did not let the download through. Check the system's proxy settings, or HTTPS_PROXY."),
        "network": tr(
            "The download site could not be reached. Check the network. If it needs a proxy, set the environment "
            "variable HTTPS_PROXY under Settings > Options > System and restart QGIS."
        ),
        "absent": tr(
            "No build of {wanted} was found for this Python on {system}. If you gave a version or an address under "
            "the advanced parameters, clear it. {fix}"
        ),
    }.get(cause, tr("pip could not install {wanted}. It said:"))
    system = f"{platform.system()} {platform.machine()}"
    return (
        too_long(folder)
        if cause == "path"
        else advice.format(folder=folder.parent, wanted=wanted, system=system, fix=other_python)
    )
