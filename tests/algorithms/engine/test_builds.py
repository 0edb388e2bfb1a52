"""Which PyTorch and which Python each kind of computer gets. The computers are simulated."""

import sys
from pathlib import Path, PureWindowsPath

import pytest

from inhabit.algorithms.core.errors import EngineError, InputError
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.engine import builds, installer, interpreter
from inhabit.algorithms.engine.builds import Card
from inhabit.algorithms.engine.settings import InstallSettings

PROFILE = PureWindowsPath(r"C:\Users\planner\AppData\Roaming\QGIS\QGIS3\profiles\default\inhabit\engine-12345678")


@pytest.mark.parametrize(
    ("system", "card", "indexes"),
    [
        ("win32", None, [""]),
        ("darwin", None, [""]),
        ("linux", None, ["/cpu", ""]),
        ("win32", Card("RTX 5070", 12.0, 581), ["/cu130"]),
        ("win32", Card("RTX 3060", 8.6, 560), ["/cu126"]),
        ("win32", Card("GTX 1060", 6.1, 581), ["/cu126"]),
        ("linux", Card("T4", 7.5, 580), ["/cu130", ""]),
        ("linux", Card("V100", 7.0, 580), ["/cu126"]),
    ],
)
def test_no_computer_needs_an_address(monkeypatch, system, card, indexes):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(builds, "nvidia_card", lambda _: card)
    found = builds.torch_indexes(InstallSettings(cuda=bool(card)), Journal())
    assert [index.removeprefix(builds.TORCH_SITE) for index in found] == indexes


@pytest.mark.parametrize(
    ("card", "cause"),
    [(None, "No NVIDIA card"), (Card("K80", 3.7, 470), "too old"), (Card("RTX 5070", 12.0, 572), "driver 580")],
)
def test_cuda_that_cannot_work_is_refused(card, cause):
    with pytest.raises(InputError, match=cause):
        builds.cuda_build(card)


def test_on_windows_only_versions_that_fit_the_path_limit_are_tried(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert builds.torch_versions(InstallSettings(), PROFILE) == ["2.14.1", "2.11.0", "2.2.2"]
    assert "2.13.0" in builds.torch_versions(InstallSettings(), PureWindowsPath(r"C:\Q\inhabit\engine-12345678"))
    with pytest.raises(EngineError, match=r"259.*Leave 'PyTorch version' empty"):
        builds.torch_versions(InstallSettings(torch_version="2.13.0"), PROFILE)
    with pytest.raises(EngineError, match=r"259.*--profiles-path"):
        builds.torch_versions(InstallSettings(), PROFILE / ("deep" * 10))


def test_the_mac_app_takes_a_python_from_outside_or_says_which_to_install(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "base_prefix", "/Applications/QGIS.app/Contents/Frameworks")
    monkeypatch.setattr(interpreter, "MAC_FOLDERS", [str(tmp_path)])
    with pytest.raises(EngineError, match=r"outside the QGIS app.*Python 3\.12 from python\.org"):
        installer.install_engine("", tmp_path / "home", InstallSettings(), Journal())
    for version in ("3.9", "3.13", "3.12"):
        (tmp_path / f"python{version}").touch()
    assert [Path(python).name for python in interpreter.base_pythons()] == ["python3.12", "python3.13"]


@pytest.mark.parametrize(
    ("printed", "advice"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("HINT: This error might have occurred since this system does not have Windows Long Path support", "259"),
        ("OSError: [WinError 5] Access is denied", "virus scanner"),
        ("Retrying after connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED]", "PIP_CERT"),
        ("the ssl module in Python is not available", "secure connections"),
        ("ERROR: something new", "pip could not install PyTorch"),
    ],
)
def test_each_failure_of_pip_names_its_cause(monkeypatch, printed, advice):
    monkeypatch.setattr(installer, "run_command", lambda *_: (1, [printed]))
    with pytest.raises(EngineError, match=advice):
        installer._pip("home/engine/bin/python", ["torch==2.14.1"], "", Journal())
