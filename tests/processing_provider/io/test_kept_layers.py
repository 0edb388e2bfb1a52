"""A run never destroys a layer that it did not write."""

import os
import resource
import zipfile
from pathlib import Path

import processing
import pytest
from osgeo import gdal
from probe_tool import MARK, Probe, probe
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingModelAlgorithm,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)
from routes import wait_for
from support import X0, Y0, Log, box, frame, memory_layer, open_layer, run_tool
from test_faults import nothing_changes

from inhabit.processing_provider.io.metadata import read_facts
from inhabit.processing_provider.io.writing import containers
from inhabit.processing_provider.models import FOLDER

DATABASES = ["gpkg", "sqlite", "gdb"]


@pytest.fixture(autouse=True)
def empty_project():
    yield
    QgsProject.instance().removeAllMapLayers()


def houses(count=3, **columns):
    return memory_layer("houses", [box(20 * i, 0) for i in range(count)], {"n": range(1, count + 1), **columns})


def save(path, driver="", **layers):
    for name, layer in layers.items():
        options = QgsVectorFileWriter.SaveVectorOptions()
        options.driverName, options.layerName = driver or QgsVectorFileWriter.driverForExtension(path.suffix), name
        if path.exists():
            options.actionOnExistingFile = QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
        assert not QgsVectorFileWriter.writeAsVectorFormatV3(layer, str(path), layer.transformContext(), options)[0]
    return path


def counts(path):
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as dataset:
        layers = map(dataset.GetLayer, range(dataset.GetLayerCount()))
        return {layer.GetName(): layer.GetFeatureCount() for layer in layers if layer.GetName() != "layer_styles"}


def load(uri):
    return QgsProject.instance().addMapLayer(open_layer(uri))


@pytest.mark.parametrize("suffix", DATABASES)
def test_a_result_joins_a_databases_layers_and_replaces_only_itself(suffix, tmp_path):
    path = save(tmp_path / f"city.{suffix}", roads=houses(1), parks=houses(2))
    parks = load(f"{path}|layername=parks")
    for count in (3, 4):
        result = probe(houses(count, Name=["a"] * count), OUTPUT=path)
        assert result.frame().Name.tolist() == ["a"] * count
        assert counts(path) == {"roads": 1, "parks": 2, "city": count}
        assert frame(parks).n.tolist() == [1, 2]
    if suffix == "gpkg":
        assert open_layer(result["OUTPUT"]).opacity() == pytest.approx(MARK)
        assert read_facts(open_layer(result["OUTPUT"]))["day_type"] == "workday, wet"


@pytest.mark.parametrize("suffix", [*DATABASES, "shp", "geojson", "csv", "xlsx", "ods", "kml", "gml"])
def test_a_users_layer_of_the_same_name_is_refused_and_our_own_is_replaced(suffix, tmp_path):
    path = save(tmp_path / f"theirs.{suffix}", theirs=houses())
    with nothing_changes(tmp_path, "would erase 'theirs'"):
        probe(houses(), OUTPUT=path)
    for count in (3, 2):
        assert probe(houses(count), OUTPUT=tmp_path / f"ours.{suffix}").frame().area.astype(float).sum() == 100 * count


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_sheet_that_the_user_added_to_our_workbook_is_kept(suffix, tmp_path):
    probe(houses(), OUTPUT=(path := tmp_path / f"out.{suffix}"))
    save(path, notes=houses())
    with nothing_changes(tmp_path, "notes"):
        probe(houses(), OUTPUT=path)


@pytest.mark.parametrize("name", ["city.gpkg", "zones.geojson"])
def test_a_page_or_a_package_does_not_replace_a_users_layers(name, tmp_path):
    path = save(tmp_path / name, zones=houses())
    with nothing_changes(tmp_path, "would erase 'zones'"):
        run_tool("sampletown", SIZE=600, OUTPUT=path) if name == "city.gpkg" else probe(houses(), TEXT=path)


def test_a_page_that_is_no_pdf_is_not_saved_as_one(tmp_path):
    with nothing_changes(tmp_path, "cannot be saved as a PDF"):
        probe(houses(), TEXT=tmp_path / "page.pdf")


@pytest.mark.parametrize("name", ["city.sqlite", "city.db"])
def test_spatialite(name, tmp_path):
    path = save(tmp_path / "city.sqlite", "SpatiaLite", houses=houses()).rename(tmp_path / name)
    address = f"dbname='{path}' table=\"{{}}\" (geometry)"
    source = QgsProject.instance().addMapLayer(QgsVectorLayer(address.format("houses"), "houses", "spatialite"))
    with pytest.raises(QgsProcessingException, match="would erase 'houses'"):
        probe(source, OUTPUT="spatialite://" + address.format("houses"))
    for _ in range(2):
        probe(source, OUTPUT="spatialite://" + address.format("people"))
    assert counts(path) == {"houses": 3, "people": 3}
    assert frame(QgsVectorLayer(address.format("people"), "people", "spatialite")).area.tolist() == [100] * 3


def test_a_new_table_beside_an_input_that_names_none(tmp_path):
    path = save(tmp_path / "b.gpkg", b=houses())
    probe(path, OUTPUT=f"{path}|layername=people", TWICE=f"ogr:dbname='{path}' table=\"twice\" (geom)")
    assert counts(path) == {"b": 3, "people": 3, "twice": 6}


@pytest.mark.parametrize("suffix", ["gpkg", "csv"])
def test_a_joined_table_is_an_input(suffix, tmp_path):
    table, layer, join = (
        load(probe(houses(), OUTPUT=tmp_path / f"t.{suffix}")["OUTPUT"]),
        houses(),
        QgsVectorLayerJoinInfo(),
    )
    join.setJoinLayer(table)
    join.setJoinFieldName("n")
    join.setTargetFieldName("n")
    layer.addJoin(join)
    with nothing_changes(tmp_path, "would erase"):
        probe(layer, OUTPUT=tmp_path / f"t.{suffix}")


def test_the_style_and_crs_of_a_file_with_the_same_stem_are_kept(tmp_path):
    path = save(tmp_path / "b.shp", b=houses())
    path.with_suffix(".qml").write_text("mine")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    probe(path, OUTPUT=path.with_suffix(".csv"))
    assert {file: file.read_bytes() for file in before} == before


@pytest.mark.parametrize("suffix", [*DATABASES, "shp", "geojson", "fgb"])
def test_a_loaded_result_follows_a_second_run(suffix, tmp_path):
    path = tmp_path / f"out.{suffix}"
    loaded = load(probe(houses(), OUTPUT=path)["OUTPUT"])
    assert frame(loaded).area.sum() == 300
    loaded.setOpacity(0.9)
    probe(houses(4, extra=[7000] * 4), OUTPUT=path)
    assert frame(loaded)[["extra", "area"]].sum().tolist() == [28000, 400]
    assert (loaded.featureCount(), loaded.extent().xMaximum(), loaded.opacity()) == (4, X0 + 70, 0.9)


def test_a_result_that_is_being_edited_is_not_replaced(tmp_path):
    loaded = load(probe(houses(), OUTPUT=tmp_path / "out.gpkg")["OUTPUT"])
    loaded.startEditing()
    with pytest.raises(QgsProcessingException, match="is being edited"):
        probe(houses(), OUTPUT=tmp_path / "out.gpkg")
    loaded.rollBack()


@pytest.mark.parametrize("exists", [False, True])
def test_runs_at_once_into_one_geopackage(exists, tmp_path):
    path, source = tmp_path / "all.gpkg", str(save(tmp_path / "in.gpkg", houses=houses(500)))
    if exists:
        source = str(save(path, houses=houses(500))) + "|layername=houses"

    tool, done, kept = Probe().create(), [], []
    for table in "abcdabcd":
        kept.append((context := QgsProcessingContext(), log := Log()))
        task = QgsProcessingAlgRunnerTask(
            tool, {"BUILDINGS": source, "OUTPUT": f"{path}|layername={table}"}, context, log
        )
        task.executed.connect(lambda succeeded, _: done.append(succeeded))
        QgsApplication.taskManager().addTask(task)
    wait_for(lambda: len(done) == 8)
    assert all(done), [log.textLog() for _, log in kept]
    assert counts(path) == dict.fromkeys([*"abcd", *["houses"] * exists], 500)
    assert all(open_layer(f"{path}|layername={table}").opacity() == pytest.approx(MARK) for table in "abcd")


@pytest.mark.parametrize("suffix", DATABASES)
def test_a_failure_in_one_database_takes_back_the_other(suffix, tmp_path, monkeypatch):
    first, second, merging = tmp_path / f"a.{suffix}", tmp_path / "b.gpkg", containers.merging
    probe(houses(), OUTPUT=first, TWICE=second)
    monkeypatch.setattr(containers, "merging", lambda new, old, drop: merging(new, old, [] if old == second else drop))
    with pytest.raises(QgsProcessingException, match="'Twice' could not be saved"):
        probe(houses(5), OUTPUT=first, TWICE=second)
    assert (counts(first), counts(second)) == ({"a": 3}, {"b": 6})


def test_a_disk_that_fills_while_a_table_is_added_harms_no_other(tmp_path):
    path, limits = save(tmp_path / "city.gpkg", houses=houses(15_000)), resource.getrlimit(resource.RLIMIT_FSIZE)
    probe(houses(), OUTPUT=path)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 50_000, limits[1]))
    try:
        with pytest.raises(QgsProcessingException, match="could not be saved"):
            probe(houses(2000), OUTPUT=path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert counts(path) == {"houses": 15_000, "city": 3}
    assert [file.name for file in tmp_path.iterdir()] == ["city.gpkg"]


def test_a_damaged_geopackage_is_left_as_it_is(tmp_path):
    (path := tmp_path / "city.gpkg").write_bytes(b"x" * 5000)
    with nothing_changes(tmp_path, "damaged"):
        probe(houses(), OUTPUT=path)


def test_a_file_that_windows_holds_open_is_found_before_computing(tmp_path, monkeypatch):
    def held(*_):
        raise PermissionError

    probe(houses(), OUTPUT=tmp_path / "out.shp", TWICE=tmp_path / "twice.gpkg")
    monkeypatch.setattr(Path, "rename", held)
    monkeypatch.setattr(Path, "replace", held)
    assert len(probe(houses(4), TWICE=tmp_path / "twice.gpkg").frame("TWICE")) == 8
    monkeypatch.setattr(Probe, "compute", None)
    with nothing_changes(tmp_path, "is open in QGIS"):
        probe(houses(), OUTPUT=tmp_path / "out.shp")


def test_a_package_joins_a_users_layers_and_replaces_its_own(tmp_path):
    path = save(tmp_path / "town.gpkg", mine=houses())
    for size in (700, 600):
        run_tool("sampletown", SIZE=size, OUTPUT=path)
        assert (counts(path)["mine"], counts(path)["buildings"]) == (3, size)
        assert gdal.Open(f"GPKG:{path}:night_lights").ReadAsArray().max() > 0
    with pytest.raises(QgsProcessingException, match="would erase 'zones'"):
        probe(houses(), OUTPUT=f"{path}|layername=zones")


def run_model(name, **parameters):
    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(FOLDER / f"{name}.model3"))
    results = [each.name() for each in model.destinationParameterDefinitions() if each.type() == "sink"]
    outputs = dict(zip(results, parameters.pop("outputs"), strict=False))
    return processing.run(model, parameters | outputs, feedback=Log()), results


def test_a_model_saves_beside_its_inputs_and_never_onto_them(tmp_path):
    zones = memory_layer("zones", [box(-5, -5, 70, 20)], {"pop": [30]})
    path = save(tmp_path / "city.gpkg", zones=zones, flood=memory_layer("flood", [box(-5, -5, 20, 20)]))
    buildings = probe(houses(), OUTPUT=f"{path}|layername=buildings")["OUTPUT"]
    inputs = {"ZONES": f"{path}|layername=zones", "AREAS": f"{path}|layername=flood", "POPULATION_FIELD": "pop"}
    inputs |= {"BUILDINGS": buildings, "METHOD": 2}
    for outputs in ([str(path), "memory:"], ["memory:", str(path)]):
        run_model("flood_exposure_by_hour", outputs=outputs, **inputs)
    for outputs in ([buildings, "memory:"], ["memory:", buildings]):
        with pytest.raises(QgsProcessingException):
            run_model("flood_exposure_by_hour", outputs=outputs, **inputs)
    assert {"zones": 1, "flood": 1, "buildings": 3}.items() < counts(path).items()
    assert "h03" not in frame(buildings)


def test_a_choice_of_buildings_passes_through_a_models_steps(tmp_path):
    path = run_tool("sampletown", SIZE=600, OUTPUT=tmp_path / "town.gpkg")["OUTPUT"]
    inputs = {name: f"{path}|layername={name.lower()}" for name in ("BUILDINGS", "ZONES")}
    inputs |= {"POPULATION_FIELD": "population", "outputs": ["TEMPORARY_OUTPUT"] * 2}
    tables = []
    for source in (inputs["BUILDINGS"], QgsProcessingFeatureSourceDefinition(inputs["BUILDINGS"], featureLimit=40)):
        results, names = run_model("bihl_step_by_step", **inputs | {"BUILDINGS": source})
        tables.append(next(table for name in names if "res_int" in (table := frame(results[name]))))
    assert tables[1].residents.tolist() == pytest.approx(tables[0].residents[:40].tolist(), nan_ok=True)


def test_kml_takes_an_invalid_polygon(tmp_path):
    corners = ",".join(f"{X0 + x} {Y0 + y}" for x, y in [(0, 0), (10, 10), (10, 0), (0, 10), (0, 0)])
    result = probe(memory_layer("bow", [f"Polygon(({corners}))", None]), OUTPUT=tmp_path / "out.kml")
    assert result.frame().area.astype(float).tolist() == pytest.approx([50, 0])


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_workbook_has_one_sheet_of_typed_cells_and_no_formula(suffix, tmp_path):
    path = tmp_path / f"people [by hour] in all of the city's zones.{suffix}"
    table = probe(houses(note=["=1+1", "of:=1+1", "007"]), OUTPUT=path).frame()
    assert list(table) == ["n", "note", "area", "odd", "word"]
    assert (table.note[0], table.note[2], table.area.sum(), table.odd.isna().sum()) == ("=1+1", "007", 300, 2)
    assert list(counts(path)) == ["people _by hour_ in all of the "]
    with zipfile.ZipFile(path) as book:
        text = "".join(book.read(name).decode() for name in book.namelist() if name.endswith(".xml"))
    assert "<f>" not in text and "table:formula" not in text and "POLYGON" not in text


def test_results_are_not_staged_in_a_private_folder(tmp_path):
    seen, umask = [], os.umask(0o002)

    class Looking(Probe):
        def compute(self, run):
            run.write_file(
                self.parameterDefinition("TEXT"),
                lambda path: (seen.extend(up.stat().st_mode for up in path.parents[:2]), path.touch()),
            )

    try:
        run_tool(Looking().create(), BUILDINGS=houses(), TEXT=tmp_path / "note.txt")
    finally:
        os.umask(umask)
    assert [mode & 0o777 for mode in (*seen, (tmp_path / "note.txt").stat().st_mode)] == [0o775, 0o775, 0o664]
