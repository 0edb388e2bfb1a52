"""The child process: `python worker.py JOB FOLDER LIBRARY`.

Each line on stdin holds one call's settings as JSON, with its arrays in FOLDER. Each line on stdout is a JSON message.
"""

import gc
import importlib
import importlib.util
import json
import os
import queue
import shutil
import sys
import threading
from pathlib import Path
from typing import Any

# LightGBM imports these if it can, which costs over a second and gains nothing here.
UNUSED_LIBRARIES = ("sklearn", "pandas", "matplotlib", "pyarrow", "dask")


def register_package() -> None:
    """Make the plugin importable as `inhabit` without putting the other plugins on the path."""
    spec = importlib.util.spec_from_file_location("inhabit", Path(__file__).parents[2] / "__init__.py")
    if spec:
        sys.modules["inhabit"] = importlib.util.module_from_spec(spec)


def listen(calls: "queue.Queue[str]", folder: Path) -> None:
    for line in sys.stdin:
        calls.put(line)
    # Stdin closes when QGIS dies too, so this leaves neither an orphan nor its files.
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


def serve(job_name: str, folder: Path, library: str) -> None:
    # Libraries print to stdout, so messages get a private copy of it.
    channel = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)

    def send(**message: Any) -> None:
        channel.write(json.dumps(message, default=lambda value: value.tolist()) + "\n")

    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("The engine needs Python 3.10 or newer.")
    if not importlib.util.find_spec(library):
        send(unusable=f"No module named '{library}'")
        return
    send(found=True)
    sys.modules.update(dict.fromkeys(UNUSED_LIBRARIES))  # type: ignore[arg-type]
    register_package()
    gc.disable()  # it would spend a sixth of torch's loading time finding nothing
    try:
        import numpy as np

        job = importlib.import_module(f"inhabit.algorithms.engine.jobs.{job_name}")
    except Exception as error:  # a library built for another numpy raises anything
        send(unusable=str(error))
        return
    gc.freeze()
    gc.enable()
    send(loaded=True)

    # Started after the imports: on Windows a pending read of stdin blocks the loading of DLLs.
    calls: queue.Queue[str] = queue.Queue()
    threading.Thread(target=listen, args=(calls, folder), daemon=True).start()
    while True:
        settings = json.loads(calls.get())
        with np.load(folder / "in.npz") as stored:
            arrays = dict(stored)
        arrays, info = job.run(arrays, settings, lambda fraction: send(progress=fraction))
        np.savez(folder / "out.npz", **arrays)
        del arrays
        send(done=info)


if __name__ == "__main__":
    sys.path.pop(0)
    try:
        serve(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
    except BrokenPipeError:
        shutil.rmtree(sys.argv[2], ignore_errors=True)
    except Exception:
        sys.excepthook(*sys.exc_info())
        sys.stderr.flush()
    # A normal exit would wait for the thread that reads stdin.
    os._exit(1)
