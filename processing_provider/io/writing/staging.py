"""Files are written beside their destinations and moved into place together, so that a failed run leaves none.

Needs neither QGIS nor GDAL.
"""

from __future__ import annotations

import os
import shutil
import sqlite3
import uuid
from collections.abc import Callable, Collection
from contextlib import ExitStack, closing
from pathlib import Path

from ....algorithms.core.translation import tr

# Left by an earlier file of the same name, these would corrupt or misdescribe the new one.
_STALE_ENDINGS = ("-wal", "-shm", "-journal", ".aux.xml", ".ovr")
_STALE_PARTS = {".shp": (".qix", ".sbn", ".sbx", ".prj", ".cpg"), ".gml": (".gfs",)}

_SPARE_BYTES = 2**20


class Staging:
    def __init__(self) -> None:
        self._staged: dict[Path, Path] = {}

    def __enter__(self) -> Staging:
        return self

    def __exit__(self, *_: object) -> None:
        for staged in self._staged.values():
            shutil.rmtree(staged.parents[1], ignore_errors=True)

    def path_for(self, target: Path) -> Path:
        """The same path each time for one target."""
        target = target.resolve()
        if target not in self._staged:
            # Not mkdtemp: on Windows, files from its folders can be opened only by their owner.
            folder = target.with_name(f".inhabit-{uuid.uuid4().hex[:8]}")
            folder.mkdir()
            self._staged[target] = folder / "new" / target.name
            for name in ("new", "old"):
                (folder / name).mkdir()
        return self._staged[target]

    def commit(self, leave: Collection[Path] = (), then: Callable[[], object] = bool) -> None:
        """Replace all targets but those to `leave`, and call `then`. On any failure, put the old files back."""
        with ExitStack() as undo:

            def move(source: Path, target: Path) -> None:
                source.replace(target)
                undo.callback(target.replace, source)

            for target, staged in self._staged.items():
                if target in leave:
                    continue
                files = list(staged.parent.iterdir())
                for old in {target.with_name(file.name) for file in files} | _stale(target):
                    if old.exists():
                        move(old, staged.parents[1] / "old" / old.name)
                for file in files:
                    move(file, target.with_name(file.name))
            then()
            undo.pop_all()


def ensure_whole(staged: Path) -> None:
    """Drivers can meet a full disk on closing and say nothing. A file that can still grow was not cut short."""
    for part in filter(Path.is_file, staged.parent.rglob("*")):
        size = part.stat().st_size
        with part.open("ab") as file:
            file.write(bytes(_SPARE_BYTES))
            file.truncate(size)


def obstacle(path: Path, in_place: bool = False) -> str:
    """Why the file cannot be replaced or, with `in_place`, the database cannot be changed. Empty if it can."""
    if not path.parent.is_dir():
        return tr("its folder does not exist")
    if not _writable(path.parent):
        return tr("its folder is read-only")
    if not path.exists():
        return ""
    if not (path.is_file() or (path.is_dir() and path.suffix.lower() == ".gdb" and in_place)):
        return tr("it is not a file")
    if not _writable(path):
        return tr("the file is read-only")
    if in_place:
        return _database_obstacle(path) if path.is_file() else ""
    try:
        for part in filter(Path.exists, [path, *([path.with_suffix(".dbf")] if path.suffix.lower() == ".shp" else [])]):
            part.rename(part)  # changes nothing, but Windows refuses it for a file that is open
    except PermissionError:
        return tr("the file is open in QGIS or in another program, and must be closed or removed from the project")
    return ""


def _writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def _database_obstacle(path: Path) -> str:
    try:
        with closing(sqlite3.connect(path, timeout=1)) as database:
            database.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError:
        return tr("the file is locked by another program")
    except sqlite3.DatabaseError:
        return tr("the file is damaged, or is not a database")
    return ""


def _stale(target: Path) -> set[Path]:
    parts = _STALE_PARTS.get(target.suffix.lower(), ())
    return {target.with_name(target.name + ending) for ending in _STALE_ENDINGS} | set(map(target.with_suffix, parts))
