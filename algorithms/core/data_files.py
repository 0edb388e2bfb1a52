"""The tables that ship beside the code. Light enough for the dialogs to import."""

import csv
from pathlib import Path


def data_rows(module_file: str, name: str) -> list[dict[str, str]]:
    """The rows of the CSV file `name` beside a module. Lines that start with # name its sources."""
    with (Path(module_file).parent / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(line for line in file if not line.startswith("#")))
