"""A run that cannot finish says why, leaves no result and keeps what was there."""

import hashlib
import resource
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from probe_tool import probe
from qgis.core import QgsProcessingException
from support import Log, box, memory_layer

from inhabit.processing_provider.io.reading import bulk


@pytest.fixture
def source(tmp_path):
    layer = memory_layer("houses", [box(20 * i, 0) for i in range(3000)], {"n": range(3000)})
    return Path(probe(layer, OUTPUT=tmp_path / "in.gpkg")["OUTPUT"])


@contextmanager
def nothing_changes(folder, message):
    def contents():
        return {path: path.is_file() and hashlib.sha256(path.read_bytes()).digest() for path in folder.rglob("*")}

    before = contents()
    with pytest.raises(QgsProcessingException, match=message) as caught:
        yield
    assert "Traceback" not in str(caught.value)
    assert contents() == before


@pytest.mark.parametrize("form", ["{}", "{}|layername=in", "ogr:dbname='{}' table=\"IN\" (geom)", "{}/../in.gpkg"])
def test_a_destination_that_would_erase_an_input_is_refused(form, source):
    with nothing_changes(source.parent, "would erase 'in'"):
        probe(f"{source}|layername=in", OUTPUT=form.format(source))


def test_a_link_to_an_input_is_refused(source):
    (link := source.with_name("link.gpkg")).symlink_to(source)
    with nothing_changes(source.parent, "would erase"):
        probe(source, OUTPUT=f"{link}|layername=in")


def test_two_outputs_cannot_share_a_file(source):
    with nothing_changes(source.parent, "would erase 'Measured'"):
        probe(source, OUTPUT=source.with_name("out.gpkg"), TWICE=source.with_name("out.gpkg"))


def test_a_missing_folder_is_named(source):
    with nothing_changes(source.parent, "folder does not exist"):
        probe(source, OUTPUT=source.parent / "nowhere" / "out.gpkg")


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_destination(what, source):
    (folder := source.with_name("out")).mkdir()
    (target := folder / "out.gpkg").write_text("kept")
    (target if what == "file" else folder).chmod(0o555)
    with nothing_changes(source.parent, f"{what} is read-only"):
        probe(source, OUTPUT=target)


def test_a_locked_destination(source):
    target = probe(source, OUTPUT=source.with_name("out.gpkg"))["OUTPUT"]
    with closing(sqlite3.connect(target)) as other:
        other.execute("BEGIN IMMEDIATE")
        with nothing_changes(source.parent, "the file is locked"):
            probe(source, OUTPUT=target)


@pytest.mark.parametrize("suffix", ["gpkg", "gpkg without pyarrow", "shp", "geojson", "fgb", "csv"])
def test_a_full_disk_keeps_the_earlier_result(suffix, source, monkeypatch):
    monkeypatch.setattr(bulk, "AVAILABLE", bulk.AVAILABLE and " " not in suffix)
    target = source.with_name(f"out.{suffix.split()[0]}")
    probe(source, OUTPUT=target)
    size = max(path.stat().st_size for path in source.parent.glob("out.*"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for room in (size // 2, size - 20):
        with nothing_changes(source.parent, "could not be saved"):
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
            try:
                probe(source, OUTPUT=target, TEXT=source.with_name("note.txt"))
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def cancelling_at(percent):
    feedback = Log()
    feedback.progressChanged.connect(lambda progress: progress >= percent and feedback.cancel())
    return feedback


@pytest.mark.parametrize("percent", [85, 89, 95])
def test_cancelling_while_writing_leaves_nothing(percent, source):
    names = {"OUTPUT": "a.gpkg", "TWICE": "b.shp", "SHAPES": "c.gpkg", "TEXT": "d.txt"}
    with nothing_changes(source.parent, "Cancelled"):
        probe(source, feedback=cancelling_at(percent), **{key: source.with_name(name) for key, name in names.items()})


def test_a_failure_to_move_one_output_takes_back_the_others(source, monkeypatch):
    first, second = source.with_name("a.gpkg"), source.with_name("b.gpkg")
    first.write_text("kept")
    replace = Path.replace

    def refuse_second(path, target):
        if target == second:
            raise PermissionError("in use")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refuse_second)
    with nothing_changes(source.parent, "in use"):
        probe(source, OUTPUT=first, TWICE=second)
