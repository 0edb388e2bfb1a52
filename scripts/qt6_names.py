"""Check the plugin's Qt names against PyQt6, which QGIS 4 runs on: `qt6_names FOLDER_OF_PYQT6`.

PyQt6 is only read, from its stub files, since it cannot load beside the Qt 5 of this environment.
"""

import ast
import enum
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path

from . import ROOT, package

MODULES = ("QtCore", "QtGui", "QtWidgets", "QtXml", "QtSvg", "QtNetwork", "QtPrintSupport")
# qgis.PyQt offers these under their Qt 5 module too.
MOVED = {f"QtWidgets.{name}": f"QtGui.{name}" for name in ("QAction", "QActionGroup", "QShortcut")}


class Qt6:
    def __init__(self, folder: Path) -> None:
        # Each dotted name, with its base classes.
        self.names: dict[str, list[str]] = {}
        for module in MODULES:
            self._add(module, ast.parse((folder / f"{module}.pyi").read_text(encoding="utf-8")).body, [])
        last_parts = {name.rpartition(".")[2] for name in self.names}
        # An object's class is not known here, so only methods that no class has any longer can be told.
        of_qgis = _methods("qgis.core", "qgis.gui") - {"exec_", "print_"}
        self.dropped = _methods(*(f"qgis.PyQt.{module}" for module in MODULES)) - last_parts - of_qgis

    def has(self, name: str) -> bool:
        found, *parts = name.split(".")
        for part in parts:
            found = self._member(MOVED.get(found, found), part)
        return bool(found)

    def _member(self, owner: str, part: str) -> str:
        if (name := f"{owner}.{part}") in self.names or name in MOVED:
            return name
        return next(filter(None, (self._member(base, part) for base in self.names.get(owner, []))), "")

    def _add(self, name: str, body: list[ast.stmt], bases: list[str]) -> None:
        self.names[name] = [base if base.startswith("Qt") else f"{name.split('.')[0]}.{base}" for base in bases]
        for node in body:
            if isinstance(node, ast.ClassDef):
                self._add(f"{name}.{node.name}", node.body, list(map(ast.unparse, node.bases)))
            elif isinstance(node, ast.FunctionDef):
                self.names[f"{name}.{node.name}"] = []
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                self.names[f"{name}.{ast.unparse(target)}"] = []


def _methods(*modules: str) -> set[str]:
    classes = [item for module in modules for item in vars(importlib.import_module(module)).values()]
    return {name for item in classes if isinstance(item, type) for name in vars(item) if name[0].islower()}


def _is_unscoped(name: str) -> bool:
    """Whether this name in QGIS's own modules is an enum's value without the enum, as Qt 5 allows."""
    _, module, *parts = name.split(".")
    owner = value = importlib.import_module(f"qgis.{module}")
    for part in parts:
        owner, value = value, getattr(value, part, None)  # type: ignore[assignment]
    is_enum = isinstance(value, enum.Enum) or type(type(value)).__name__ == "enumtype"
    return is_enum and isinstance(owner, type) and owner is not type(value)


def faults(source: str, qt: Qt6) -> Iterator[tuple[int, str]]:
    nodes, imported = list(ast.walk(ast.parse(source))), {}
    used = []
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                name = f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
                imported[alias.asname or alias.name] = name
                used.append((node.lineno, name))
    uses_qt = any(name.startswith("qgis.PyQt") for name in imported.values())
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            if first in imported and rest.replace(".", "").isidentifier():
                used.append((node.lineno, f"{imported[first]}.{rest}"))
        elif uses_qt and isinstance(node, ast.Call) and getattr(node.func, "attr", "") in qt.dropped:
            yield node.lineno, f"no class of PyQt6 has the method of {ast.unparse(node.func)}"
    for line, name in used:
        in_qt = name.removeprefix("qgis.PyQt.").removesuffix(".value")
        if name.startswith("PyQt"):
            yield line, f"import {name} through qgis.PyQt"
        elif name.startswith("qgis.PyQt.Qt") and not qt.has(in_qt):
            yield line, f"PyQt6 has no {in_qt}"
        elif name.startswith(("qgis.core.", "qgis.gui.", "qgis._3d.")) and _is_unscoped(name):
            yield line, f"{name} needs the name of its enum"


def main() -> None:
    qt = Qt6(Path(sys.argv[1]))
    files = [path for path in package.plugin_files() if path.suffix == ".py"]
    found = [(path, *fault) for path in files for fault in faults((ROOT / path).read_text(encoding="utf-8"), qt)]
    sys.exit("\n".join(f"{path}:{line}: {text}" for path, line, text in found) or 0)


if __name__ == "__main__":
    main()
