"""Runs one job in a fresh process through one interface, and measures its time and peak memory."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import psutil

HERE = Path(__file__).resolve().parent
# "again" is the dialog's second run in one session, when the libraries are loaded.
INTERFACES = ("dialog", "again", "script", "model", "qgis_process")
DESTINATIONS = ("OUTPUT", "SATURDAY", "SUNDAY", "REPORT")


@dataclass(frozen=True)
class Timing:
    seconds: float
    gigabytes: float
    freeze: float = 0  # the longest that QGIS's window would not have answered
    stall: float = 0  # the longest that the progress bar stood still


def clear_outputs(parameters):
    for path in (Path(parameters[name]) for name in DESTINATIONS if name in parameters):
        for file in path.parent.glob(f"{path.stem}.*") if path.is_absolute() else ():
            file.unlink()


class Routes:
    def __init__(self, plugin, folder):
        (plugins := folder / "plugins").mkdir(exist_ok=True)
        (plugins / "inhabit").unlink(missing_ok=True)
        (plugins / "inhabit").symlink_to(plugin)
        self._folder = folder
        self._environment = dict(
            os.environ,
            QGIS_CUSTOM_CONFIG_PATH=str(folder / "profile"),
            QGIS_PLUGINPATH=str(plugins),
            PYTHONPATH=os.pathsep.join([str(plugins), os.environ.get("PYTHONPATH", "")]),
            PYTHONDONTWRITEBYTECODE="",  # an installed plugin is compiled once
        )

    def run(self, interface, tool, parameters):
        if interface != "qgis_process":
            return self.script("timed_run.py", interface, tool, parameters)
        clear_outputs(parameters)
        arguments = [
            f"--{name}={each}"
            for name, value in parameters.items()
            for each in (value if isinstance(value, list) else [value])
        ]
        start = self._qgis_start
        seconds, gigabytes, _ = self._measure("qgis_process", "run", tool, *arguments)
        return Timing(seconds - start, gigabytes)

    def script(self, name, *arguments):
        """One that times itself, and prints the times as JSON. Parameters are passed as JSON too."""
        for parameters in (each for each in arguments if isinstance(each, dict)):
            clear_outputs(parameters)
        arguments = [json.dumps(each) if isinstance(each, dict) else each for each in arguments]
        _, gigabytes, last_line = self._measure(sys.executable, HERE / name, *arguments)
        return Timing(gigabytes=gigabytes, **json.loads(last_line))

    def several(self, name, *arguments):
        """A script that prints several times, by label."""
        _, gigabytes, last_line = self._measure(sys.executable, HERE / name, *arguments)
        return {label: Timing(gigabytes=gigabytes, **times) for label, times in json.loads(last_line).items()}

    @cached_property
    def _qgis_start(self):
        """Timed without the plugin, so that loading the plugin counts."""
        self._measure("qgis_process", "plugins", "disable", "inhabit", check=False)
        seconds = min(
            self._measure("qgis_process", "run", "native:raisewarning", "--MESSAGE=idle")[0] for _ in range(3)
        )
        self._measure("qgis_process", "plugins", "enable", "inhabit")
        return seconds

    def _measure(self, *command, check=True):
        """Seconds, the peak GB of the process and its children together, and the last line printed."""
        with (
            tempfile.TemporaryFile("w+") as out,
            tempfile.TemporaryFile("w+") as errors,
            tempfile.TemporaryDirectory(dir=self._folder) as scratch,
        ):
            environment = self._environment | {"TMPDIR": scratch}
            start, peak = time.perf_counter(), 0
            process = psutil.Popen(list(map(str, command)), stdout=out, stderr=errors, env=environment)
            while process.poll() is None:
                with suppress(psutil.Error):
                    peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
                with suppress(psutil.TimeoutExpired):
                    process.wait(0.1)
            seconds = time.perf_counter() - start
            out.seek(0), errors.seek(0)
            if check and process.returncode:
                raise subprocess.SubprocessError(f"{command} failed:\n{errors.read()}")
            return seconds, peak / 1e9, out.read().strip().rpartition("\n")[2]
