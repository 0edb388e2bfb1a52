"""Chooses the PyTorch for a computer: which versions to try, and where to get them."""

import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import PurePath

from ..core.errors import EngineError, InputError
from ..core.journal import Journal
from ..core.translation import tr
from .command import run_command
from .settings import InstallSettings

TORCH_SITE = "https://download.pytorch.org/whl"
# Newest first, each with the longest path in its Windows wheel. 2.14 is the last for Python 3.10 and for cards before
# Turing, 2.11 for macOS 13, and 2.2 for Intel Macs.
TESTED_TORCH = {"2.14.1": 121, "2.13.0": 167, "2.11.0": 119, "2.2.2": 117}
WINDOWS_PATH_LIMIT = 259


@dataclass(frozen=True)
class Card:
    name: str
    capability: float
    driver: int


def release(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:2]))


def nvidia_card(journal: Journal) -> Card | None:
    """The first NVIDIA card that has a working driver."""
    if program := shutil.which("nvidia-smi"):
        query = ["--query-gpu=name,compute_cap,driver_version", "--format=csv,noheader"]
        for line in run_command(program, query, journal)[1]:
            if found := re.fullmatch(r"(.+), (\d+\.\d+), (\d+)\.[\d.]+", line.strip()):
                return Card(found[1], float(found[2]), int(found[3]))
    return None


def cuda_build(card: Card | None) -> str:
    """By PyTorch's support matrix: CUDA 13.0 drives Turing and later, and 12.6 Maxwell to Hopper."""
    if card is None:
        raise InputError(
            tr("No NVIDIA card with a current driver was found. Update the driver, or install for the CPU instead.")
        )
    if card.capability < 5:
        raise InputError(tr("The {card} is too old for PyTorch. Install for the CPU instead.").format(card=card.name))
    needed = 580 if card.capability >= 10 else 528
    if card.driver < needed:
        message = tr("The {card} needs NVIDIA's driver {needed} or newer, and has {driver}. Update the driver.")
        raise InputError(message.format(card=card.name, needed=needed, driver=card.driver))
    return "cu130" if card.capability >= 7.5 and card.driver >= 580 else "cu126"


def torch_indexes(settings: InstallSettings, journal: Journal) -> list[str]:
    """Where to look, in order; "" is pip's own index, whose PyTorch is for CUDA 13 on Linux, else for the CPU."""
    build = cuda_build(nvidia_card(journal)) if settings.cuda else "cpu"
    if settings.torch_index:
        return [settings.torch_index]
    if sys.platform != "linux":
        return [f"{TORCH_SITE}/{build}" if settings.cuda else ""]
    return [f"{TORCH_SITE}/{build}"] + [""] * (build != "cu126")


def torch_versions(settings: InstallSettings, folder: PurePath) -> list[str]:
    """The versions to try in an environment at `folder`. pip knows best which of them exist for the computer."""
    if settings.torch_version and not re.fullmatch(r"\d[\w.+]*", settings.torch_version):
        raise InputError(tr("'{text}' is not a PyTorch version such as 2.13.0.").format(text=settings.torch_version))
    versions = [settings.torch_version] if settings.torch_version else list(TESTED_TORCH)
    if sys.platform != "win32":
        return versions
    room = WINDOWS_PATH_LIMIT - len(f"{folder}/Lib/site-packages/") - len("+cu130") * settings.cuda
    if fitting := [version for version in versions if TESTED_TORCH.get(version, 0) <= room]:
        return fitting
    raise EngineError(too_long(folder, bool(settings.torch_version)))


def too_long(folder: PurePath, version_chosen: bool = False) -> str:
    fix = (
        tr("Leave 'PyTorch version' empty.")
        if version_chosen
        else tr("Start QGIS with a shorter profile folder, such as --profiles-path C:\\QGIS, and install again.")
    )
    message = tr("PyTorch's files would pass Windows' limit of 259 characters for a path in {folder}. {fix}")
    return message.format(folder=folder.parent, fix=fix)
