"""Tables on a database server. A PostGIS result is written under another name, and takes its own once it is whole."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    Qgis,
    QgsDataSourceUri,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorLayerExporter,
)
from qgis.PyQt import sip

from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ..metadata import SIGNATURE
from .feature_writing import fill_sink
from .layout import Layout, unused_name

POSTGRES = "postgres"
LONGEST_NAME = 63  # bytes; PostgreSQL cuts longer names


@dataclass(frozen=True)
class ServerTable:
    provider: str
    uri: str

    @property
    def name(self) -> str:
        return str(QgsDataSourceUri(self.uri).table().encode()[:LONGEST_NAME].decode(errors="ignore"))

    @property
    def schema(self) -> str:
        return str(QgsDataSourceUri(self.uri).schema() or ("public" if self.provider == POSTGRES else ""))

    def is_named_by(self, uri: str, table: str) -> bool:
        """Servers go by many addresses, so any table of this schema and name is taken to be this one."""
        if table.startswith("("):  # a query
            return self.name in table
        return table.rpartition(".")[2] == self.name and QgsDataSourceUri(uri).schema() in ("", self.schema)

    def is_foreign(self) -> bool:
        """Whether it exists, and Inhabit did not write it."""
        with _as_os_error():
            if self.provider != POSTGRES:
                return bool(self._connection().tableExists(self.schema, self.name))
            found = f"to_regclass({_text(self._sql_name(self.name))})"
            ((exists, comment),) = self._execute(f"SELECT {found} IS NOT NULL, obj_description({found}, 'pg_class')")
        return bool(exists) and not str(comment).startswith(SIGNATURE)

    @contextmanager
    def staged(self, layout: Layout, title: str, journal: Journal) -> Iterator[Callable[[], None]]:
        """Write the rows, and give the function that puts them in place."""
        uri, draft = self._full_uri(layout), f"inhabit_{uuid.uuid4().hex[:12]}"
        uri.setTable(draft)

        def swap() -> None:
            # One transaction, and no CASCADE: a view on the earlier result stops it.
            with _as_os_error():
                self._execute(
                    f"DROP TABLE IF EXISTS {self._sql_name(self.name)}; "
                    f"ALTER TABLE {self._sql_name(draft)} RENAME TO {_name(self.name)}; "
                    f"COMMENT ON TABLE {self._sql_name(self.name)} IS {_text(SIGNATURE + title)}"
                )

        try:
            exporter = QgsVectorLayerExporter(
                uri.uri(False), POSTGRES, layout.bare_fields(), layout.wkb_type, layout.crs
            )
            try:
                if exporter.errorCode():
                    raise OSError(exporter.errorMessage())
                fill_sink(exporter, layout, journal)
                if exporter.errorCount():
                    raise OSError(exporter.errorMessage())
            finally:
                sip.delete(exporter)
            yield swap
        finally:
            with suppress(QgsProviderConnectionException):
                self._execute(f"DROP TABLE IF EXISTS {self._sql_name(draft)}")

    def layer_uri(self, layout: Layout) -> str:
        return str(self._full_uri(layout).uri(False))

    def _full_uri(self, layout: Layout) -> QgsDataSourceUri:
        uri, names = QgsDataSourceUri(self.uri), layout.fields.names()
        spatial = layout.wkb_type != Qgis.WkbType.NoGeometry
        shape = unused_name(uri.geometryColumn() or "geom", names) if spatial else ""
        # A key of its own, as an input's key may repeat or be empty in the result.
        uri.setDataSource(self.schema, self.name, shape, "", unused_name(uri.keyColumn() or "id", names))
        return uri

    def _sql_name(self, table: str) -> str:
        return f"{_name(self.schema)}.{_name(table)}"

    def _connection(self) -> Any:
        metadata = QgsProviderRegistry.instance().providerMetadata(self.provider)
        if metadata is None or (connection := metadata.createConnection(self.uri, {})) is None:
            raise OSError(tr("QGIS cannot write to this kind of source"))
        return connection

    def _execute(self, statements: str) -> Any:
        return self._connection().executeSql(statements)


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except QgsProviderConnectionException as error:
        # Its text can quote the address, with the password.
        raise OSError(QgsDataSourceUri.removePassword(str(error), True)) from error


def _name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _text(text: str) -> str:
    return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'"
