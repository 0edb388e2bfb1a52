"""Installs the engine's libraries into a virtual environment of their own. QGIS's Python is never changed."""

import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from threading import Thread

from ..core.errors import EngineError, InputError
from ..core.journal import Journal
from ..core.translation import tr
from .command import run_python
from .diagnosis import ENGINE_LIBRARIES, check_engine, has_nvidia_driver
from .settings import InstallSettings

PREFIX = "engine-"


def install_engine(base_python: str, home: Path, settings: InstallSettings, journal: Journal) -> str:
    """The new interpreter, in a new folder under `home`. A failed or cancelled install leaves nothing."""
    _check(settings, journal)
    home.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=home))
    python = str(folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    try:
        advice = tr(
            "A virtual environment could not be made. On Debian or Ubuntu, install python3-venv. Otherwise choose "
            "another Python under Settings > Options > Processing > Providers > Inhabit."
        )
        _run(base_python, ["-m", "venv", str(folder)], advice, journal.part(0, 0.05, tr("Making the environment")))
        index = [f"--index-url={settings.torch_index}"] if settings.torch_index else []
        _pip(python, [f"torch=={settings.torch_version}", *index], journal.part(0.05, 0.7, tr("Installing PyTorch")))
        others = [library for library in ENGINE_LIBRARIES if library != "torch"]
        _pip(python, others, journal.part(0.7, 0.9, tr("Installing the other libraries")))
        if not check_engine(python, journal.part(0.9, 1, tr("The new engine"))):
            raise EngineError(tr("The libraries were installed but do not load; see above. Nothing was changed."))
    except BaseException:
        # Thousands of files: cancel does not wait for the last of them.
        sweeper = Thread(target=shutil.rmtree, args=(folder, True))
        sweeper.start()
        sweeper.join(0.5)
        raise
    return python


def remove_engine(python: str, home: Path) -> None:
    """Delete the environment of `python`, if `install_engine` made it."""
    folder = Path(python).parent.parent
    if folder.parent == home and folder.name.startswith(PREFIX):
        shutil.rmtree(folder, ignore_errors=True)


def _check(settings: InstallSettings, journal: Journal) -> None:
    if not re.fullmatch(r"\d[\w.+]*", settings.torch_version):
        raise InputError(tr("'{text}' is not a PyTorch version such as 2.13.0.").format(text=settings.torch_version))
    if settings.cuda and not has_nvidia_driver():
        raise InputError(tr("CUDA needs an NVIDIA driver, and none was found. Install for the CPU instead."))
    if settings.torch_index:
        return
    if settings.cuda and sys.platform == "win32":
        raise InputError(
            tr(
                "On Windows the CUDA build has its own address. Copy it from PyTorch's 'Get started' page "
                "into 'PyTorch's download address'."
            )
        )
    if not settings.cuda and sys.platform == "linux":
        journal.info(
            tr(
                "On Linux, pip's usual PyTorch brings several GB of CUDA. For a small one, fill in "
                "'PyTorch's download address'."
            )
        )


def _pip(python: str, requirements: Sequence[str], journal: Journal) -> None:
    options = ["--no-input", "--prefer-binary", "--disable-pip-version-check", "--progress-bar=off", "--no-cache-dir"]
    options.append("--no-compile")  # most of PyTorch is never imported
    advice = tr("pip could not install {names}. Check the network, pip's proxy setting and the free disk space.")
    _run(python, ["-m", "pip", "install", *options, *requirements], advice.format(names=requirements[0]), journal)


def _run(python: str, arguments: Sequence[str], advice: str, journal: Journal) -> None:
    def show(line: str) -> None:
        if line.startswith(("Downloading", "Installing collected")) and ".metadata" not in line:
            journal.info(line)

    code, lines = run_python(python, ["-u", *arguments], journal, show)
    if code:
        raise EngineError("\n".join([advice, *lines[-6:]]))
