"""Collect every tr("…") into the i18n/*.ts files, keeping their translations, and compile the .qm files."""

import argparse
import ast
import re
import shutil
import string
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree  # nosec B405  # reads only the project's own files

import jinja2
from qgis.PyQt.QtCore import QProcess

from ..processing_provider.models import TEXT_KEYS
from ..ui.language import CONTEXT
from . import ROOT

SOURCES = (
    "plugin.py",
    "algorithms/**/*.py",
    "processing_provider/**/*.py",
    "ui/**/*.py",
    "ui/reports/html/templates/*.html",
    "models/*.model3",
)
HEADER = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n<!-- Model-translated; not checked by a person. -->\n'


def literals(path: Path) -> Iterator[str]:
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".model3":
        options = ElementTree.fromstring(source).iter("Option")  # nosec B314
        yield from sorted({option.get("value", "") for option in options if option.get("name") in TEXT_KEYS} - {""})
        return
    if path.suffix == ".html":
        for call in jinja2.Environment(autoescape=True).parse(source).find_all(jinja2.nodes.Call):
            if getattr(call.node, "name", "") == "tr":
                yield call.args[0].as_const()
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for node in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if getattr(node.func, "id", "") == "tr":
            if not isinstance(node.args[0], ast.Constant):
                raise SystemExit(f"{path}:{node.lineno}: tr() takes only a string literal.")
            yield str(node.args[0].value)


def extract(root: Path = ROOT) -> dict[str, str]:
    """Each text, with the first file that uses it."""
    texts: dict[str, str] = {}
    for path in (path for pattern in SOURCES for path in sorted(root.glob(pattern))):
        for text in literals(path):
            texts.setdefault(text, path.relative_to(root).as_posix())
    return texts


def read(catalogue: Path) -> dict[str, str]:
    messages = ElementTree.parse(catalogue).iter("message") if catalogue.exists() else ()  # nosec B314
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def slots(text: str) -> set[tuple[str | None, str | None]]:
    return {(name, form) for _, name, form, _ in string.Formatter().parse(text) if name is not None}


def update(catalogue: Path, texts: dict[str, str]) -> int:
    """Rewrite and compile a catalogue; returns how many texts still lack a translation."""
    known = read(catalogue)
    root = ElementTree.Element("TS", version="2.1", language=re.sub("^inhabit_", "", catalogue.stem))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, file in texts.items():
        translated = known.get(text, "")
        if translated and slots(translated) != slots(text):
            raise SystemExit(f"{catalogue.name}: the {{slots}} differ in the translation of: {text}")
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../{file}")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation", {} if translated else {"type": "unfinished"}).text = translated
    ElementTree.indent(root)
    catalogue.write_text(HEADER + ElementTree.tostring(root, "unicode") + "\n", encoding="utf-8")
    if QProcess.execute(shutil.which("lrelease") or "lrelease", ["-silent", str(catalogue)]):
        raise SystemExit("Qt's lrelease is missing or failed.")
    return sum(not known.get(text) for text in texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="languages to start, such as de or pt_BR")
    folder = ROOT / "i18n"
    new = {folder / f"inhabit_{language}.ts" for language in parser.parse_args().languages}
    texts = extract()
    for catalogue in sorted({*folder.glob("*.ts"), *new}):
        print(f"{catalogue.name}: {len(texts)} texts, {update(catalogue, texts)} untranslated")


if __name__ == "__main__":
    main()
