"""Files are written beside their destinations and moved into place together, so that a failed run leaves none."""

from __future__ import annotations

import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from osgeo import gdal

from .layout import EXACT_TIMES

# Left by an earlier file of the same name, these would corrupt or misdescribe the new one.
_STALE_ENDINGS = ("-wal", "-shm", "-journal", ".aux.xml", ".ovr")
_STALE_SHAPEFILE_PARTS = (".qix", ".sbn", ".sbx", ".prj", ".cpg")

_SPARE_BYTES = 2**20


class Staging:
    def __init__(self) -> None:
        self._staged: list[tuple[Path, Path, str]] = []

    def __enter__(self) -> Staging:
        return self

    def __exit__(self, *_: object) -> None:
        for staged, *_rest in self._staged:
            shutil.rmtree(staged.parents[1], ignore_errors=True)

    def path_for(self, target: Path, table: str = "") -> Path:
        """With `table`, only that table will be copied into the target GeoPackage."""
        target = target.resolve()
        folder = Path(tempfile.mkdtemp(prefix=".inhabit-", dir=target.parent))
        self._staged.append((folder / "new" / target.name, target, table))
        for name in ("new", "old"):
            (folder / name).mkdir()
        return folder / "new" / target.name

    def commit(self) -> None:
        """Move everything into place or, on any failure, put the old files back."""
        with ExitStack() as undo:

            def move(source: Path, target: Path) -> None:
                source.replace(target)
                undo.callback(target.replace, source)

            for staged, target, table in sorted(self._staged, key=lambda entry: bool(entry[2])):
                if table and target.exists():
                    _copy_table(staged, target, table)
                    continue
                files = list(staged.parent.iterdir())
                for old in {target.with_name(file.name) for file in files} | _stale(target):
                    if old.exists():
                        move(old, staged.parents[1] / "old" / old.name)
                for file in files:
                    move(file, target.with_name(file.name))
            undo.pop_all()


def ensure_whole(staged: Path) -> None:
    """Drivers can meet a full disk on closing and say nothing. A file that can still grow was not cut short."""
    for part in staged.parent.iterdir():
        size = part.stat().st_size
        with part.open("ab") as file:
            file.write(bytes(_SPARE_BYTES))
            file.truncate(size)


def _stale(target: Path) -> set[Path]:
    parts = _STALE_SHAPEFILE_PARTS if target.suffix.lower() == ".shp" else ()
    return {target.with_name(target.name + ending) for ending in _STALE_ENDINGS} | set(map(target.with_suffix, parts))


def _copy_table(staged: Path, target: Path, table: str) -> None:
    with gdal.ExceptionMgr(useExceptions=True):
        try:
            # Without groups of rows this is one transaction, so a failure keeps the table that was there.
            options = ["-overwrite", "-gt", "unlimited", "-ds_transaction", "-lco", EXACT_TIMES, table]
            copy = gdal.VectorTranslate(str(target), str(staged), options=options)
            copy.Close()
        except RuntimeError as error:
            raise OSError(error) from error
