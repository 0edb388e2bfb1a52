"""Reads text files and workbooks as cells of text, so that "1.234" reaches the code that knows what it means."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from pathlib import Path

import numpy as np
import pandas as pd
from osgeo import gdal

from ...core.errors import InputError
from ...core.journal import Journal
from ...core.limits import MAX_TIMESERIES_ROWS, refuse_beyond
from ...core.translation import tr
from .columns import UNREADABLE
from .layout import SAMPLE_ROWS, Table, find_table
from .suffixes import WORKBOOK_SUFFIXES

SEPARATORS = "\t;|,"  # the comma comes last, since names and numbers may hold one
SPARE_COLUMNS = 4  # for rows further down that are longer than the first ones


def read_tables(path: Path, encoding: str, journal: Journal, *, sheet: str = "", strict: bool = True) -> list[Table]:
    """The table of a text file, or those of a workbook's sheets. Unless `strict`, stray letters may be unreadable."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        sheets = dict(_sheets(path, sheet, journal))
    else:
        sheets = {"": _text_cells(path, encoding, strict, journal)}
    found = (find_table(path.stem, name if len(sheets) > 1 else "", cells) for name, cells in sheets.items())
    tables = [table for table in found if table is not None]
    if not tables:
        raise _not_a_table(path, tr("No row has two cells."))
    return tables


def encoding_hint(name: str, encoding: str) -> str:
    return tr(
        "'{file}' is not {encoding} text. Set 'Encoding of text files' (ENCODING), for example to Windows-1252, "
        "Shift-JIS, GBK or UTF-16."
    ).format(file=name, encoding=encoding)


def _not_a_table(path: Path, reason: str) -> InputError:
    text = tr("'{file}' is not a table with commas, semicolons, tabs or bars between its columns. ({reason})")
    return InputError(text.format(file=path.name, reason=reason.strip()))


def _refuse_long(rows: int, path: Path) -> None:
    what = tr("Rows in '{file}'").format(file=path.name)
    refuse_beyond(MAX_TIMESERIES_ROWS, rows, what, tr("Keep a shorter time or a smaller area."))


def _widths(lines: Sequence[str], separator: str) -> list[int]:
    """Of the rows that are not blank. A row whose quotes make no sense with this separator counts as one cell."""
    rows, widths = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), []
    while True:
        try:
            widths += [len(row) for row in rows if row]
            return widths
        except csv.Error:
            widths.append(1)


def _separator(lines: Sequence[str]) -> str:
    """The one that splits the most rows in a row, and splits them alike."""
    if stated := re.match(r'\ufeff?"?sep=(.)', lines[0], re.IGNORECASE):
        return stated[1]

    def evenness(separator: str) -> int:
        widths = [width for line in lines for width in _widths([line], separator)]
        runs = (groupby(widths), groupby(min(width, 2) for width in widths))
        return sum(max((len(list(run)) for width, run in kind if width > 1), default=0) for kind in runs)

    # Tabs do not get into a file by chance.
    return max(SEPARATORS, key=lambda separator: evenness(separator) * (1.2 if separator == "\t" else 1))


def _text_cells(path: Path, encoding: str, strict: bool, journal: Journal) -> pd.DataFrame:
    errors, parts = "strict" if strict else "replace", []
    try:
        with path.open(encoding=encoding, errors=errors) as file:
            lines = [line[:100_000] for line in islice(file, SAMPLE_ROWS)] or [""]
        # Accents can be done without, but not whole words.
        if any("\0" in line or 3 * UNREADABLE in line for line in lines):
            raise UnicodeError
        separator = _separator(lines)
        width = max(line.count(separator) for line in lines) + 1 + SPARE_COLUMNS
        options = {"dtype": object, "na_filter": False, "skip_blank_lines": False, "skipinitialspace": True}
        options |= {"sep": separator, "encoding": encoding, "encoding_errors": errors, "names": range(width)}
        with pd.read_csv(path, header=None, chunksize=2_000_000 // width + 1, **options) as chunks:
            for part in chunks:
                journal.check()
                parts.append(part.loc[:, (part.to_numpy() != "").any(axis=0)])
                _refuse_long(sum(map(len, parts)), path)
    except (UnicodeError, LookupError) as error:
        raise InputError(encoding_hint(path.name, encoding)) from error
    except ValueError as error:
        raise _not_a_table(path, str(error)) from error
    used = sorted({column for part in parts for column in part})
    return pd.concat([part.reindex(columns=used, fill_value="") for part in parts]) if used else pd.DataFrame()


def _sheets(path: Path, wanted: str, journal: Journal) -> Iterator[tuple[str, pd.DataFrame]]:
    options = {f"OGR_{kind}_HEADERS": "DISABLE" for kind in ("XLSX", "XLS", "ODS")}
    options |= {f"OGR_{kind}_FIELD_TYPES": "STRING" for kind in ("XLSX", "XLS", "ODS")}
    with gdal.ExceptionMgr(useExceptions=True), gdal.config_options(options):
        try:
            book = gdal.OpenEx(str(path), gdal.OF_VECTOR, ["XLSX", "XLS", "ODS"])
            sheets = [book.GetLayer(number) for number in range(book.GetLayerCount())]
            chosen = [sheet for sheet in sheets if wanted.casefold() in ("", sheet.GetName().casefold())]
            if wanted and not chosen:
                text = tr("'{file}' has no sheet '{sheet}'. It has: {sheets}.")
                names = ", ".join(sheet.GetName() for sheet in sheets)
                raise InputError(text.format(file=path.name, sheet=wanted, sheets=names))
            for sheet in chosen:
                rows = {}
                for row in sheet:
                    journal.check()
                    rows[row.GetFID() - 1] = [row.GetFieldAsString(cell) for cell in range(row.GetFieldCount())]
                yield sheet.GetName(), pd.DataFrame(np.array(list(rows.values()), object), list(rows), dtype=object)
        except RuntimeError as error:
            text = tr("The workbook '{file}' could not be read: {reason}")
            raise InputError(text.format(file=path.name, reason=error)) from error
