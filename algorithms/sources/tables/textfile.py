"""Reads a delimited text file. QGIS does not open .txt exports, and is slow on millions of rows."""

import csv
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.limits import MAX_TIMESERIES_ROWS, refuse_beyond
from ...core.translation import tr

SEPARATORS = "\t;|,"
_SNIFFER = csv.Sniffer()
_SNIFFER.preferred = list(SEPARATORS)  # the comma comes last, since a field's name may hold one


def read_text_table(path: Path, encoding: str, journal: Journal) -> Layer:
    """Values stay text, so that "1.234" reaches the code that knows what it means. Ids are line numbers."""
    parts: list[pd.DataFrame] = []
    header: list[str] = []
    try:
        with path.open(encoding=encoding) as file:
            separator = _SNIFFER.sniff(file.readline(100_000), SEPARATORS).delimiter
        options = {"dtype": object, "na_filter": False, "skip_blank_lines": False, "skipinitialspace": True}
        with pd.read_csv(path, sep=separator, encoding=encoding, header=None, chunksize=200_000, **options) as chunks:
            for part in chunks:
                journal.check()
                cells = part.to_numpy()
                header = header or cells[0].tolist()
                # Only rows that start like a blank one or like the header, which joined files repeat, need a full look.
                odd = np.flatnonzero((cells[:, 0] == "") | (cells[:, 0] == header[0]))
                empty = (cells[odd] == "").all(axis=1) | (cells[odd] == np.array(header, object)).all(axis=1)
                parts.append(part.drop(index=part.index[odd[empty]]))
                refuse_beyond(
                    MAX_TIMESERIES_ROWS,
                    sum(map(len, parts)),
                    tr("Rows in '{file}'").format(file=path.name),
                    tr("Keep fewer days or a smaller area."),
                )
    except (UnicodeError, LookupError) as error:
        raise InputError(
            tr("'{file}' is not {encoding} text. Set 'Encoding of text files', for example to GBK or UTF-16.").format(
                file=path.name, encoding=encoding
            )
        ) from error
    except (ValueError, csv.Error) as error:
        raise InputError(_not_a_table(path, str(error))) from error
    table = pd.concat(parts)
    names = [name.strip() for name in header]
    columns = {name: table[number] for number, name in enumerate(names) if name}
    if len(columns) < 2:
        raise InputError(_not_a_table(path, header[0]))
    if len(columns) < sum(map(bool, names)):
        repeated = next(name for name in names if name and names.count(name) > 1)
        raise InputError(
            tr("'{file}' has two fields named '{field}'. Rename one.").format(file=path.name, field=repeated)
        )
    return replace(Layer.of(path.stem, np.full(len(table), None), columns), ids=table.index.to_numpy() + 1)


def _not_a_table(path: Path, reason: str) -> str:
    return tr(
        "'{file}' is not a table with the field names in its first line. Remove any title above them, "
        "and check its separators. ({reason})"
    ).format(file=path.name, reason=reason.strip())
