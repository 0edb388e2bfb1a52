"""Finds the table among a sheet's cells: below titles and label rows, and above totals and footnotes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from ...core.arrays import Ints, Mask, Texts
from ...core.errors import InputError
from ...core.layer import Layer
from ...core.numeric_fields import some
from ...core.translation import tr
from .columns import UNREADABLE, is_total, plain

SAMPLE_ROWS = 300  # at each end, within which titles and footnotes lie

BLANK, MARK, TEXT, NUMBER, YEAR, MOMENT = range(6)
# The letter or sign that statistics offices put after a provisional or estimated figure.
FLAG = r"(?<=\d)(?: ?[*†]+| ?[(\[][a-z\d][)\]]| [bcdefprsu]{1,3})$"
_KINDS = {
    MARK: re.compile(r"\W*\w?\W*(?<!\d)|<\s?\d+|#?n/?a|null|nan"),
    YEAR: re.compile(r"(?:19|20)\d\d(?:\.0+)?\*?"),
    MOMENT: re.compile(r"\d+[-/.]\d\d?[-/.]\d+(?:[ t].*)?|\d\d?:\d\d.*|\d\d? ?(?:[ap]m|[h时時点])"),
    NUMBER: re.compile(r"(?:=\"|')?[-+−(]?[$€£]?[.,]?\d[\d.,'’ \ufffd]*(?:e[-+]?\d+)?[)\"]? ?[%人]?"),
}


@dataclass(frozen=True, eq=False)
class Table:
    layer: Layer  # its ids are line numbers
    sheet: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)  # what further header rows say of each field
    titles: str = ""
    passed_over: tuple[int, ...] = ()  # lines of titles, totals and notes
    has_header: bool = True

    def described(self, name: str) -> str:
        return f"{name} {self.labels.get(name, '')}".strip()

    @property
    def is_garbled(self) -> bool:
        """Whether some letters could not be read."""
        columns = ("".join(map(str, self.layer.column(name)[:20_000])) for name in self.layer.fields[:20])
        return any(UNREADABLE in text for text in (*self.layer.fields, *self.labels.values(), *columns))

    def remark(self) -> str:
        text = tr("'{layer}': lines that hold titles, totals or notes were passed over: {lines}.")
        return text.format(layer=self.layer.name, lines=some(self.passed_over, 12))


def kind_of(cell: str) -> int:
    text = re.sub(FLAG, "", " ".join(plain(cell).split()))
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(text)), TEXT) if text else BLANK


def _kinds(cells: Texts) -> Ints:
    codes, values = pd.factorize(cells.ravel())
    return np.array([kind_of(value) for value in values], int)[codes].reshape(cells.shape)


def _column_kinds(kinds: Ints) -> Ints:
    """What each column holds, judged by the lower part of the fuller rows. A count may look like a year."""
    filled = (kinds != BLANK).sum(axis=1)
    kinds = kinds[(filled >= filled.max() / 2) & (kinds >= NUMBER).any(axis=1)]
    counts = np.array([(kinds[len(kinds) // 3 :] == kind).sum(axis=0) for kind in (TEXT, NUMBER, YEAR, MOMENT)])
    return TEXT + np.argmax(counts * [[0.9], [1], [0.9], [1]], axis=0)


def _holds_data(cells: Texts, kinds: Ints, columns: Ints) -> Mask:
    """Rows with more figures than words in the columns of figures. Years or hours across a row head the columns."""
    typed, filled = columns != TEXT, (kinds != BLANK).sum(axis=1)
    alike = np.where(kinds == YEAR, NUMBER, kinds) == np.where(columns == YEAR, NUMBER, columns)
    # Spreadsheets turn some of a column's times into numbers.
    alike |= (columns == MOMENT) & (kinds >= NUMBER)
    years = ((kinds == YEAR) & (columns == NUMBER)).sum(axis=1)
    figures, words = (alike & typed).sum(axis=1) - years, (~alike & typed & (kinds > MARK)).sum(axis=1)
    data = (figures > words) & (filled > 1)
    for row in np.flatnonzero(data):
        numbers = pd.to_numeric(cells[row][alike[row] & typed], errors="coerce")
        numbers_columns = len(numbers) > 2 and np.array_equal(numbers, np.arange(1, cells.shape[1] + 1))
        counts_up = len(numbers) >= 12 and (np.diff(np.sort(numbers)) == 1).all()
        data[row] = not numbers_columns and not ((counts_up or words[row]) and (filled[:row] < filled[row]).all())
        if data[row]:
            break
    # One count that looks like a year, under a full row.
    lone = np.flatnonzero((years == 1) & (figures == 0) & (words == 0) & (filled > 1))
    data[lone] = (lone > 0) & (filled[lone - 1] >= filled[lone]) & (kinds[lone - 1, 0] != BLANK)
    return data


def _first_data_row(cells: Texts, kinds: Ints, data: Mask) -> int:
    """A line such as "Year:, 2022" also holds a figure, but it is shorter than the table's rows or stands apart."""
    filled = (kinds != BLANK).sum(axis=1)
    starts = np.flatnonzero(data & ~np.append(False, data[:-1]))
    for start in starts[:-1]:
        end = start + np.argmin(data[start:])
        following = starts[starts > start][0]
        headed = (filled[end:following] >= max(2, filled[following] - 1)).any() and (kinds[end:following] == TEXT).any()
        has_header = start > 0 and filled[:start].max() >= filled[following] - 1 and filled[:start].max() > 1
        is_note = cells[start, 0].endswith(":") or filled[start:end].max() < filled[following]
        if not headed or (has_header and not is_note):
            return int(start)
    return int(starts[-1])


def _header(cells: Texts, kinds: Ints) -> tuple[list[int], int]:
    """Of the rows above the data: those that describe the columns, and the one of them that names the fields."""
    filled = (kinds > BLANK).sum(axis=1)
    is_note = np.array([row[0].endswith(":") or row[0].startswith("#") for row in cells], bool)
    width = np.where((kinds > BLANK).all(axis=1) | (filled > 1) | (kinds[:, 0] == BLANK), filled - 0.5 * is_note, 0)
    if not (width > 0).any():
        return [], -1
    widest = np.flatnonzero(width == width.max())
    # The first of the last run of fullest rows: the others hold labels or units.
    main = int(widest[np.flatnonzero(np.diff(widest, prepend=-2) > 1)[-1]])
    top = main
    while top > 0 and width[top - 1] > 0 and (kinds[top - 1, 0] == BLANK or kinds[main, 0] == BLANK):
        top -= 1
    return [row for row in range(top, len(cells)) if width[row] > 0], main


def _names(cells: Texts, header: list[int], main: int) -> tuple[list[str], list[str]]:
    """Each column's name and label. A heading above several columns stands over the first of them."""
    parts = pd.DataFrame(cells[header], dtype=object)
    for position, row in enumerate(header[:-1]):
        below = (cells[header[position + 1 :]] != "").any(axis=0)
        spread = parts.iloc[position].where(cells[row] != "").ffill().fillna("")
        parts.iloc[position] = np.where(below & ((row < main) | (cells[row] == "")), spread, cells[row])
    whole = [" ".join(dict.fromkeys(filter(None, parts[column]))) for column in parts]
    own = list(cells[main]) if header else whole
    names: list[str] = []
    for column, (name, full) in enumerate(zip(own, whole, strict=True), 1):
        name = (name if name and own.count(name) == 1 else full) or f"field_{column}"
        names.append(f"{name}_{column}" if name in names else name)
    return names, ["" if full == name else full.replace(name, "", 1).strip() for name, full in zip(names, whole)]  # noqa: B905


def _total_rows(body: Texts) -> list[int]:
    """Near either end, a row that alone in its column says "Total"."""
    rows, found = sorted({*range(min(2, len(body))), *range(max(0, len(body) - 3), len(body))}), []
    for row in rows if len(body) > 1 else ():
        column = int(np.argmax(body[row] != ""))
        others = np.delete(body[row], column) != ""
        text = body[row, column].strip()
        # A full row at the top may be the main one of a table that has its areas across.
        plain_total = not others.all() or (row > 1 and len(text.split()) < 3 and is_total(text.rpartition(" ")[2]))
        if plain_total and is_total(text) and (body[:, column] == text).sum() < 2:
            found.append(row)
    return found


def _filled_down(column: Texts) -> Texts | None:
    """A label that stands only on the first row of each of its equally long groups, as in a pivot table."""
    given = np.flatnonzero(column != "")
    lengths = np.diff(given, append=len(column))
    if not len(given) or given[0] or lengths[0] < 2 or np.ptp(lengths):
        return None
    return np.repeat(column[given], lengths)


def _section_dates(cells: Texts, kept: Mask) -> dict[str, Texts]:
    """Years or dates that stand alone above each block of rows, as a column."""
    lines = {row: "".join(cells[row]).strip() for row in np.flatnonzero(~kept)[:10_000]}
    dates = {row: text for row, text in lines.items() if kind_of(text) in (YEAR, MOMENT) and text in cells[row]}
    block = np.searchsorted(list(dates), np.flatnonzero(kept)) - 1
    if not len(block) or block[0] < 0 or block[0] == block[-1]:
        return {}
    return {"date": np.array(list(dates.values()), object)[block]}


def _unpacked(fields: dict[str, Texts]) -> dict[str, Texts]:
    """Eurostat packs several columns into the first: "sex,age,geo\\TIME_PERIOD"."""
    first = next(iter(fields), "")
    if not (packed := re.fullmatch(r"(\w+(?:,\w+)+)\\\w+", first)):
        return fields
    parts = pd.Series(fields.pop(first), dtype=object).str.split(",", expand=True).fillna("")
    return dict(zip(packed[1].split(","), parts.to_numpy(object).T, strict=False)) | fields


def find_table(name: str, sheet: str, frame: pd.DataFrame) -> Table | None:
    """`frame` holds text, and its index counts lines from 0. None if it has no row with two cells."""
    cells, lines, name = frame.to_numpy(object), frame.index.to_numpy() + 1, f"{name} {sheet}".strip()
    if cells.ndim < 2 or cells.shape[1] < 2:
        return None
    trim = np.vectorize(lambda cell: " ".join(cell.split()).lstrip("\ufeff"), otypes=[object])
    head = trim(cells[:SAMPLE_ROWS])
    kinds = _kinds(head)
    columns, filled = _column_kinds(kinds), (kinds != BLANK).sum(axis=1)
    if filled.max() < 2:
        return None
    data = _holds_data(head, kinds, columns)
    start = _first_data_row(head, kinds, data) if data.any() else int(np.argmax(filled == filled.max())) + 1
    header, main = _header(head[:start], kinds[:start])
    # A first row whose figures are withheld or mistyped has the shape of those below it.
    while start - 1 > main >= 0 and start < len(head) and _is_like(head[start - 1], head[start], kinds[start]):
        start -= 1
    header = [row for row in header if row < start]
    names, labels = _names(head, header, main)

    kept = (cells != "").sum(axis=1) > 1
    kept[:start] = False
    for row in header:  # joined files and printed pages repeat them
        same = np.flatnonzero(cells[:, -1] == cells[row, -1])
        kept[same[(cells[same] == cells[row]).all(axis=1)]] = False
    last = np.flatnonzero(kept)[-SAMPLE_ROWS:]
    if data.any() and len(last):
        tail = _kinds(trim(cells[last]))
        figures = ((tail >= NUMBER) | (tail == MARK))[:, columns != TEXT].any(axis=1)
        figures &= [not row[0].strip().endswith(":") or all(row[:3]) for row in cells[last]]
        kept[last[np.flatnonzero(figures).max(initial=-1) + 1 :]] = False
    kept[np.flatnonzero(kept)[_total_rows(cells[kept])]] = False
    body = cells[kept]
    if header and len(body):
        _refuse_spill(name, head[header], body, lines[kept])
    for column in range(body.shape[1] - 1):
        if (whole := _filled_down(body[:, column])) is None:
            break
        body[:, column] = whole
    fields = {name: body[:, at] for at, name in enumerate(names) if head[header, at].any() or body[:, at].any()}
    fields = _section_dates(cells, kept) | _unpacked(fields)
    layer = Layer.of(name, np.full(len(body), None), {key: pd.Series(v, dtype=object) for key, v in fields.items()})
    above = [row for row in range(min(start, len(head))) if row not in header]
    others = [row for row in np.flatnonzero(~kept)[:1000] if row not in header and "".join(cells[row]).strip()]
    return Table(
        replace(layer, ids=lines[kept]),
        sheet,
        {name: label for name, label in zip(names, labels, strict=True) if label},
        " ".join(filter(None, head[above].ravel())),
        tuple(lines[others].tolist()),
        bool(header),
    )


def _is_like(row: Texts, below: Texts, kinds: Ints) -> bool:
    """Whether a row starts with a code or name like that of the next, and holds no more than one stray word."""
    strays = sum(kind >= NUMBER and kind_of(cell) == TEXT for cell, kind in zip(row, kinds, strict=True))
    same_start = re.sub(r"\d", "0", row[0]) == re.sub(r"\d", "0", below[0])
    annotated = any(re.fullmatch(r"\D+ (?!(19|20)\d\d$|1.?000$)[\d.,]+", cell) for cell in row[kinds >= NUMBER])
    return bool(row[0] and (same_start or annotated) and strays <= 1)


def _refuse_spill(name: str, header: Texts, body: Texts, lines: Ints) -> None:
    """Figures in some rows beyond the last heading: a separator within a value has moved them."""
    headed = np.flatnonzero((header != "").any(axis=0)).max()
    beyond = body[:, headed + 1 :]
    for row in np.flatnonzero((beyond != "").any(axis=1))[:100]:
        if any(kind_of(cell) in (NUMBER, YEAR) for cell in beyond[row]):
            raise InputError(
                tr(
                    "'{layer}', line {line} has more values than the table has headings. If a value holds the "
                    "separator, as 1,234 does, put it in quotes. Otherwise give each column a heading."
                ).format(layer=name, line=lines[row])
            )
