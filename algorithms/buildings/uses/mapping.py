"""The table of (value, type) that a user fills in, as it goes out to a spreadsheet and comes back."""

from ...core.errors import InputError
from ...core.layer import Layer
from ...core.translation import tr
from ..kinds import KINDS
from .text import key


def inert(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. It still matches its value, as `key` ignores punctuation."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def read_mapping(table: Layer) -> list[tuple[str, str]]:
    """The columns headed `value` and `type`, even under a title; or else the only two."""
    fields = [name for name in table.fields if name.lower() != "fid"]
    rows = [tuple(fields), *zip(*(table.texts(name).tolist() for name in fields), strict=True)]
    if any("\ufffd" in cell for row in rows for cell in row):
        raise InputError(
            tr("The use mapping '{layer}' has letters that cannot be read. Save it as 'CSV UTF-8'.").format(
                layer=table.name
            )
        )
    for number, row in enumerate(rows):
        heads = [key(cell) for cell in row]
        if "value" in heads and "type" in heads:
            return [(cells[heads.index("value")], cells[heads.index("type")]) for cells in rows[number + 1 :]]
    if len(fields) != 2:
        raise InputError(
            tr("The use mapping '{layer}' needs two columns headed 'value' and 'type'. It has: {fields}.").format(
                layer=table.name, fields=", ".join(table.fields)
            )
        )
    # A table without a header has lent its first row to the field names.
    has_header = key(fields[1]) not in map(key, KINDS)
    return [(value, name) for value, name in rows[has_header:]]
