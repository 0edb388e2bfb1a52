"""What the engine is made of, and what to install."""

from dataclasses import dataclass

JOB_LIBRARIES = {"trees": "lightgbm", "network": "torch", "som": "minisom"}
OLDEST_PYTHON = (3, 10)


@dataclass(frozen=True)
class InstallSettings:
    cuda: bool = False
    # Empty for the newest tested one that suits the computer.
    torch_version: str = ""
    # A mirror to take PyTorch from; empty for the usual place.
    torch_index: str = ""
