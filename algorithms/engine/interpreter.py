"""Finds a Python interpreter and starts it cleanly."""

import os
import re
import subprocess  # nosec B404  # the engine is a child process by design
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..core.errors import EngineError
from ..core.translation import tr

# Where python.org, Homebrew and MacPorts put theirs. A program started from the Dock has none of them on its PATH.
MAC_FOLDERS = (
    "/Library/Frameworks/Python.framework/Versions/{}/bin",
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
)
# The PyTorch for Intel Macs ends at Python 3.12.
MAC_VERSIONS = ("3.12", "3.11", "3.10", "3.13", "3.14")


def own_python() -> str:
    """The interpreter that this process runs on. On Windows and macOS sys.executable is QGIS itself."""
    executable, prefix = Path(sys.executable), Path(sys.prefix)
    if executable.name.lower().startswith("python"):
        return str(executable)
    names = (f"python{sys.version_info.major}.{sys.version_info.minor}", "python3", "python.exe", "python")
    folders = (prefix, prefix / "bin", executable.parent, executable.parent / "bin")
    return next((str(folder / name) for folder in folders for name in names if (folder / name).is_file()), "python3")


def base_pythons() -> list[str]:
    """The interpreters that can make a virtual environment, best first."""
    if sys.platform == "win32":
        # Not OSGeo4W's bin\python3.exe, a copy that finds its library only through PYTHONHOME.
        return [str(Path(sys.base_prefix, "python.exe"))]
    if sys.platform == "darwin" and ".app/" in f"{sys.base_prefix}/":
        # The app's own needs PYTHONHOME too, and refuses libraries that are not signed with the app.
        paths = [Path(folder.format(v), f"python{v}") for v in MAC_VERSIONS for folder in MAC_FOLDERS]
        return [str(path) for path in paths if path.is_file()]
    return [own_python()]


def start_python(
    python: str, arguments: Sequence[str], *, clean: bool = False, **streams: Any
) -> subprocess.Popen[str]:
    """Start it with text streams and no console window. Unless it is ours, it gets none of our Python's settings."""
    environment = dict(os.environ, PYTHONUTF8="1", PYTHONIOENCODING="utf-8")
    if clean or python != own_python():
        for name in ("PYTHONHOME", "PYTHONPATH", "PYTHONSTARTUP", "PYTHONEXECUTABLE"):
            environment.pop(name, None)
    if sys.platform == "darwin":
        # LightGBM looks for Homebrew's OpenMP. Where there is none, it can have the one that PyTorch brings.
        folders = Path(python).parent.parent.glob("lib/python*/site-packages/torch/lib")
        environment.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join([*map(str, folders), "/usr/local/lib:/usr/lib"]))
    try:
        return subprocess.Popen(  # nosec B603  # an argument list and no shell; the user chose the interpreter
            [python, *arguments],
            env=environment,
            encoding="utf-8",
            errors="replace",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            **streams,
        )
    except OSError as error:
        raise EngineError(cannot_start(python, str(error.strerror))) from error


def cannot_start(python: str, reason: str) -> str:
    return tr(
        "The engine's Python '{python}' could not be started ({reason}). This can follow an upgrade of QGIS or of "
        "Python. Install the engine again with 'Check set-up', or choose another Python under Settings > Options > "
        "Processing > Providers > Inhabit."
    ).format(python=python, reason=reason)


def missing_library(python: str, reason: str) -> str:
    if "libomp" in reason:
        fix = tr("Install Homebrew, then OpenMP with 'brew install libomp'.")
    elif "libgomp" in reason:
        fix = tr("Install OpenMP with the system's package manager, such as libgomp1.")
    elif re.search(r"\bdll\b", reason.lower()):
        fix = tr("Install the latest Microsoft Visual C++ Redistributable (x64), then run 'Check set-up'.")
    else:
        fix = tr("Run 'Check set-up' (inhabit:checksetup) and let it install the engine.")
    message = tr("The engine's Python '{python}' cannot load a library: {reason}. {fix}")
    return message.format(python=python, reason=reason, fix=fix)
