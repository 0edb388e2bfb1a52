"""The network's shape, losses, schedule and devices. torch stays in a child process."""

import json
import re
from pathlib import Path

import pytest

import inhabit
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.engine.client import Engine
from inhabit.algorithms.engine.command import run_command
from inhabit.ui.reports.night.bihl import report_device

CHECKS = Path(__file__).with_name("network_checks.py")


def in_a_child(*arguments):
    code, lines = run_command(Engine().python, list(map(str, arguments)), Journal(), clean=True)
    assert code == 0, lines
    return "\n".join(lines)


@pytest.fixture(scope="module")
def failures():
    script = "import runpy, sys; sys.path.append(sys.argv[1]); runpy.run_path(sys.argv[2], run_name='__main__')"
    return json.loads(in_a_child("-c", script, Path(inhabit.__file__).parents[1], CHECKS).splitlines()[-1])


@pytest.mark.parametrize("check", re.findall(r"^def (check_\w+)", CHECKS.read_text(encoding="utf-8"), re.MULTILINE))
def test_network(failures, check):
    assert not failures[check], failures[check]


@pytest.mark.parametrize(
    ("reason", "wanted", "warning"),
    [("out_of_memory", "auto", "ran out of memory"), ("no_gpu", "gpu", "No GPU was found"), ("no_gpu", "auto", "")],
)
def test_the_log_says_why_the_cpu_was_used(reason, wanted, warning):
    report_device("CPU", reason, wanted, journal := Journal())
    assert journal.notes[-1].text == "Device: CPU."
    assert [warning in note.text for note in journal.notes if note.level == "warning"] == [True] * bool(warning)


def test_the_gpu_benchmark_runs_without_qgis():
    script = Path(__file__).parents[3] / "benchmarks" / "gpu.py"
    printed = in_a_child(script, "--device=cpu", "--buildings=2000", "--epochs=1")
    assert "mean gap 0.00000" in printed
    assert printed.count("times as fast") == 3
