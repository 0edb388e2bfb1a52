"""Finds a Python interpreter and starts it cleanly."""

import os
import subprocess  # nosec B404  # the engine is a child process by design
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..core.errors import EngineError
from ..core.translation import tr


def own_python() -> str:
    """The interpreter that this process runs on. On Windows and macOS sys.executable is QGIS itself."""
    executable, prefix = Path(sys.executable), Path(sys.prefix)
    if executable.name.lower().startswith("python"):
        return str(executable)
    names = (f"python{sys.version_info.major}.{sys.version_info.minor}", "python3", "python.exe", "python")
    folders = (prefix, prefix / "bin", executable.parent, executable.parent / "bin")
    return next((str(folder / name) for folder in folders for name in names if (folder / name).is_file()), "python3")


def start_python(python: str, arguments: Sequence[str], **streams: Any) -> subprocess.Popen[str]:
    """Start `python` with text streams, no console window and, if it is not ours, none of our Python's settings."""
    environment = dict(os.environ, PYTHONUTF8="1", PYTHONIOENCODING="utf-8")
    if python != own_python():
        for name in ("PYTHONHOME", "PYTHONPATH", "PYTHONSTARTUP", "PYTHONEXECUTABLE"):
            environment.pop(name, None)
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
        raise EngineError(
            tr(
                "The engine's Python '{python}' could not be started ({reason}). Run 'Check set-up', or choose "
                "another under Settings > Options > Processing > Providers > Inhabit."
            ).format(python=python, reason=error.strerror)
        ) from error
