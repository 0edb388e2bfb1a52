"""What to install as the engine."""

from dataclasses import dataclass

JOB_LIBRARIES = {"trees": "lightgbm", "network": "torch", "som": "minisom"}


@dataclass(frozen=True)
class InstallSettings:
    cuda: bool = False
    torch_version: str = "2.13.0"
    # Where pip finds PyTorch's CPU or CUDA build; empty for pip's own settings.
    torch_index: str = ""
