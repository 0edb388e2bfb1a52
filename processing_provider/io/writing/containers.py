"""What a file already holds and who wrote it, and how tables join a database file whose other tables stay."""

import hashlib
import sqlite3
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal, ogr
from qgis.PyQt.QtCore import QLockFile

from ..metadata import PACKAGE, SIGNATURE, VOCABULARY
from ..reading.bulk import PATIENT
from .layout import EXACT_TIMES

DATABASES = {".gpkg": "GPKG", ".gdb": "OpenFileGDB"} | dict.fromkeys((".sqlite", ".sqlite3", ".db"), "SQLite")
# As it stands in QGIS's metadata, which a GeoPackage holds inside it and other formats in a file beside them.
_SIGNED = f"<history>{SIGNATURE}"
GDB_SIGNATURE = f"DOCUMENTATION=<metadata>{_SIGNED}result</history></metadata>"
# A SQLite table's mark is an empty index: it shows as no layer, and goes when the table goes.
_INDEX = "inhabit_wrote_"
_READ_ONLY = {".gml": ["WRITE_GFS=NO"]}
_DATA_SUFFIXES = (".shp", ".tab", ".geojson", ".json", ".fgb", ".csv", ".gml", ".kml", ".tif", ".tiff", ".sqlite")


@dataclass(frozen=True)
class Held:
    name: str
    metadata: str = ""
    is_raster: bool = False

    @property
    def is_ours(self) -> bool:
        return _SIGNED in self.metadata

    @property
    def is_packaged(self) -> bool:
        return f'"{VOCABULARY}{PACKAGE}"' in self.metadata

    def is_from(self, tool_id: str, title: str) -> bool:
        by_id = self.is_packaged and f"<keyword>{tool_id}</keyword>" in self.metadata
        return by_id or f"{_SIGNED}{title}<" in self.metadata


def is_database(path: Path) -> bool:
    """Whether it is one already, so that tables are added to it."""
    if path.is_dir():
        return (path / "a00000001.gdbtable").exists()
    # By its size, a page at least: opening and closing the file would drop this process's locks on it.
    return path.suffix.lower() in DATABASES and path.is_file() and path.stat().st_size >= 512


def contents(path: Path) -> list[Held]:
    """The layers of a file, in its own order. Those with no rows count only in a database."""
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors(), gdal.config_options(PATIENT):
        dataset = gdal.OpenEx(
            str(path), gdal.OF_VECTOR | gdal.OF_RASTER, open_options=_READ_ONLY.get(path.suffix.lower(), [])
        )
        if dataset is None:
            return []
        with dataset:
            layers = [
                layer
                for layer in map(dataset.GetLayer, range(dataset.GetLayerCount()))
                if layer.GetName() != "layer_styles"
            ]
            if is_database(path):
                held = [Held(layer.GetName(), _table_metadata(dataset, layer)) for layer in layers]
                if dataset.GetDriver().GetDescription() == "GPKG":
                    rasters = "SELECT table_name FROM gpkg_contents WHERE data_type NOT IN ('features', 'attributes')"
                    return held + [Held(name, is_raster=True) for name in _texts(dataset, rasters)]
                return held
            names = [layer.GetName() for layer in layers if layer.GetNextFeature() is not None]
            held = [Held(name) for name in names] or [Held(path.stem, is_raster=True)] * bool(dataset.RasterCount)
    return [Held(held[0].name, _sidecar(path), held[0].is_raster)] if len(held) == 1 else held


def shares_sidecars(path: Path) -> bool:
    """Whether the style and metadata files of this name belong to a user's file of another format."""
    others = (path.with_suffix(suffix) for suffix in _DATA_SUFFIXES if suffix != path.suffix.lower())
    return any(other.exists() for other in others) and _SIGNED not in _sidecar(path)


def _sidecar(path: Path) -> str:
    sidecar = path.with_suffix(".qmd")
    return sidecar.read_text(encoding="utf-8", errors="replace") if sidecar.is_file() else ""


def _table_metadata(dataset: gdal.Dataset, layer: ogr.Layer) -> str:
    driver, name = dataset.GetDriver().GetDescription(), layer.GetName()
    if driver == "GPKG":
        return "".join(text for text in layer.GetMetadata().values() if "<qgis " in text)
    if driver == "SQLite":
        marked = _texts(dataset, "SELECT lower(tbl_name) FROM sqlite_master WHERE name LIKE 'inhabit_wrote_%'")
        return _SIGNED * (name.lower() in marked)
    return "".join(_texts(dataset, f"GetLayerMetadata {name}"))


def _texts(dataset: gdal.Dataset, query: str) -> list[str]:
    if (rows := dataset.ExecuteSQL(query)) is None:
        return []
    with rows:
        return [row.GetFieldAsString(0) for row in rows]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _copy_appearance(staged: Path, package: gdal.Dataset, tables: Iterable[str]) -> None:
    """QGIS's metadata and styles, in the same transaction as their tables. GDAL would copy neither as QGIS reads it."""
    with gdal.OpenEx(str(staged), gdal.OF_VECTOR) as source:
        for table in tables:
            package.GetLayerByName(table).SetMetadataItem("SOFTWARE", "Inhabit")  # which makes the metadata tables
            package.FlushCache()
            name, metadata = _literal(table), _literal(_table_metadata(source, source.GetLayerByName(table)))
            package.ExecuteSQL(
                "INSERT INTO gpkg_metadata (md_scope, md_standard_uri, mime_type, metadata) "  # nosec B608
                f"VALUES ('dataset', 'http://mrcc.com/qgis.dtd', 'text/xml', {metadata})"
            )
            package.ExecuteSQL(
                "INSERT INTO gpkg_metadata_reference (reference_scope, table_name, md_file_id) "  # nosec B608
                f"VALUES ('table', {name}, last_insert_rowid())"
            )
            if _has_styles(package):
                ours = f"f_table_name = {name}"
                package.ExecuteSQL(f"DELETE FROM layer_styles WHERE {ours} AND description = 'Inhabit'")  # nosec B608
                package.ExecuteSQL(f"UPDATE layer_styles SET useAsDefault = 0 WHERE {ours}")  # nosec B608
        if _has_styles(source):
            creation = [] if _has_styles(package) else ["-lco", "FID=id"]
            gdal.VectorTranslate(
                package, source, options=["-append", "-unsetFid", "-gt", "0", *creation, "layer_styles"]
            )


def _has_styles(package: gdal.Dataset) -> bool:
    return bool(_texts(package, "SELECT name FROM sqlite_master WHERE name = 'layer_styles'"))


def _signing(table: str) -> str:
    return f"CREATE INDEX {_quoted(_INDEX + table)} ON {_quoted(table)} (0) WHERE 0"


def sign_sqlite(path: Path, table: str) -> None:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute(_signing(table))
    except sqlite3.Error as error:
        raise OSError(error) from error


@contextmanager
def one_at_a_time(paths: Iterable[Path], check: Callable[[], object] = bool) -> Iterator[None]:
    """Other runs, in this QGIS or another, wait until this one has done with the files."""
    with ExitStack() as locks:
        for path in sorted({path.resolve() for path in paths}):
            digest = hashlib.sha256(str(path).casefold().encode(errors="replace")).hexdigest()[:16]
            lock = QLockFile(str(Path(tempfile.gettempdir(), f"inhabit-{digest}.lock")))
            lock.setStaleLockTime(0)  # a lock is then stale only if its process has ended
            while not lock.tryLock(200) and lock.error() == QLockFile.LockError.LockFailedError:
                check()
            locks.callback(lock.unlock)
        yield


@contextmanager
def merging(staged: Path, target: Path, outdated: Collection[str]) -> Iterator[None]:
    """Copy the staged tables into the target and drop the `outdated` ones. Nothing changes if the block fails."""
    held = contents(staged)
    with gdal.ExceptionMgr(useExceptions=True), gdal.config_options(PATIENT):
        try:
            with gdal.OpenEx(str(target), gdal.OF_VECTOR | gdal.OF_UPDATE) as dataset:
                driver = dataset.GetDriver().GetDescription()
                options = {"GPKG": EXACT_TIMES, "SQLite": "LAUNDER=NO"}.get(driver, GDB_SIGNATURE)
                # A failure closes the file, which takes the changes back.
                dataset.StartTransaction(force=True)
                for name in outdated:
                    dataset.ExecuteSQL(f"DELLAYER:{name}" if driver != "OpenFileGDB" else f"DROP TABLE {_quoted(name)}")
                tables = [layer.name for layer in held if not layer.is_raster]
                arguments = ["-update", "-nomd", "-gt", "0", "-lco", options]
                copying = gdal.VectorTranslateOptions(arguments, layers=tables)
                gdal.VectorTranslate(dataset, str(staged), options=copying)
                if driver == "GPKG":
                    _copy_appearance(staged, dataset, tables)
                for table in tables if driver == "SQLite" else ():
                    dataset.ExecuteSQL(_signing(table))
                yield
                dataset.CommitTransaction()
            for name in (layer.name for layer in held if layer.is_raster):
                added = ["APPEND_SUBDATASET=YES", f"RASTER_TABLE={name}"]
                with gdal.OpenEx(str(staged), gdal.OF_RASTER, open_options=[f"TABLE={name}"]) as raster:
                    gdal.GetDriverByName("GPKG").CreateCopy(str(target), raster, options=added).Close()
        except RuntimeError as error:
            raise OSError(error) from error
