"""Reading from and writing to a real PostGIS."""

import pytest
from postgis import running_postgis
from probe_tool import probe
from qgis.core import (
    QgsProcessingException,
    QgsProcessingUtils,
    QgsProject,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from support import X0, Y0, box, frame, memory_layer, run_tool
from test_faults import cancelling_at


@pytest.fixture(scope="module")
def server():
    with running_postgis() as address:
        yield address


@pytest.fixture
def sql(server):
    execute = QgsProviderRegistry.instance().providerMetadata("postgres").createConnection(server, {}).executeSql
    execute(
        f"""CREATE SCHEMA city;
        CREATE TABLE city.houses (code text PRIMARY KEY, floors int, tags jsonb, geom geometry(Polygon, 32633));
        INSERT INTO city.houses SELECT 'h' || n, n, '{{"a": [1]}}',
            ST_MakeEnvelope({X0} + 20 * n, {Y0}, {X0} + 20 * n + 10, {Y0} + 10, 32633) FROM generate_series(1, 4) n"""
    )
    yield execute
    QgsProject.instance().removeAllMapLayers()
    execute("DROP SCHEMA city CASCADE")


def table(server, name, key=""):
    return f'{server} {key} table="city"."{name}" (geom)'


def houses(server):
    return QgsProject.instance().addMapLayer(
        QgsVectorLayer(table(server, "houses", "key='code'"), "houses", "postgres")
    )


def opened(address):
    _, provider, uri = QgsProcessingUtils.decodeProviderKeyAndUri(address)
    return QgsProject.instance().addMapLayer(QgsVectorLayer(uri, "result", provider))


def tables(sql):
    return sorted(name for (name,) in sql("SELECT tablename FROM pg_tables WHERE schemaname = 'city'"))


@pytest.mark.parametrize("prefix", ["postgres://", "postgis:"])
def test_a_result_is_added_and_replaced_and_its_loaded_layer_follows(prefix, server, sql):
    target = prefix + table(server, "it's a result")
    loaded = opened(probe(houses(server), OUTPUT=target)["OUTPUT"])
    assert frame(loaded)[["code", "tags", "area"]].iloc[0].tolist() == ["h1", '{"a": [1]}', 100]
    probe(memory_layer("one", [box(0, 0, 7)], {"id": [None]}), OUTPUT=target)
    assert frame(loaded).area.tolist() == [70]
    assert tables(sql) == ["houses", "it's a result"]


@pytest.mark.parametrize("is_input", [True, False])
def test_a_users_table_is_never_replaced(is_input, server, sql):
    source = houses(server) if is_input else memory_layer("one", [box(0, 0)])
    with pytest.raises(QgsProcessingException, match="would erase 'houses'"):
        probe(source, OUTPUT="postgres://" + table(server, "houses"))
    assert sql("SELECT sum(floors) FROM city.houses") == [[10]]


def test_an_earlier_result_is_not_replaced_while_it_is_the_input(server, sql):
    target = "postgres://" + table(server, "result")
    with pytest.raises(QgsProcessingException, match="would erase 'result'"):
        probe(opened(probe(houses(server), OUTPUT=target)["OUTPUT"]), OUTPUT=target)


@pytest.mark.parametrize("cause", ["Cancelled", "depend"])
def test_a_failed_run_keeps_the_earlier_result_and_its_views(cause, server, sql, tmp_path):
    target = "postgres://" + table(server, "result")
    probe(houses(server), OUTPUT=target)
    sql("CREATE VIEW city.seen AS SELECT * FROM city.result")
    feedback = cancelling_at(88) if cause == "Cancelled" else None
    with pytest.raises(QgsProcessingException, match=cause):
        probe(memory_layer("one", [box(0, 0)]), feedback=feedback, OUTPUT=target, TWICE=tmp_path / "twice.shp")
    assert sql("SELECT count(*) FROM city.seen") == [[4]]
    assert tables(sql) == ["houses", "result"]
    assert not list(tmp_path.iterdir())


def test_a_filter_on_a_table_with_a_text_key(server, sql):
    layer = houses(server)
    layer.setSubsetString("floors > 2")
    zones = memory_layer("zones", [box(0, -5, 100, 20)], {"pop": [100]})
    result = run_tool(
        "residents", BUILDINGS=layer, ZONES=zones, POPULATION_FIELD="pop", FLOORS_FIELD="floors", METHOD=2
    )
    assert dict(result.frame()[["code", "residents"]].to_numpy()) == pytest.approx({"h3": 30, "h4": 40})
