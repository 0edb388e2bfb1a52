"""The child process of 'Check set-up': `python probe.py LIBRARY` loads one library and prints JSON before and after."""

import importlib
import importlib.metadata
import json
import platform
import runpy
import sys
from pathlib import Path
from typing import Any


def graphics_card(torch: Any) -> str:
    if torch.cuda.is_available():
        torch.ones(1, device="cuda").sum().item()  # a card that this build cannot drive fails only when it is used
        return str(torch.cuda.get_device_name())
    return "Apple MPS" if torch.backends.mps.is_available() else ""


def probe(library: str) -> "dict[str, str]":
    found = {"python": platform.python_version()}
    print(json.dumps(found), flush=True)
    try:
        module = importlib.import_module(library)
        if library == "torch":
            module.ones(1).numpy()  # one built for another numpy loads, and fails here
        found["version"] = importlib.metadata.version(library)
        if library == "torch":
            found["cuda"] = module.version.cuda or ""
            found["gpu"] = graphics_card(module)
    except Exception as error:
        found["error"] = str(error)
    return found


if __name__ == "__main__":
    sys.path.pop(0)
    unused = runpy.run_path(str(Path(__file__).with_name("worker.py")))["UNUSED_LIBRARIES"]
    sys.modules.update(dict.fromkeys(unused))
    print(json.dumps(probe(sys.argv[1])))
