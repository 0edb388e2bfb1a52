import sys
from pathlib import Path

import pytest

from inhabit.scripts.qt6_names import Qt6, faults

IMPORTS = "from qgis.core import Qgis, QgsVectorFileWriter\nfrom qgis.PyQt.QtCore import Qt, QVariant\n"
IMPORTS += "from qgis.PyQt.QtWidgets import QAction, QLabel\n"


@pytest.fixture(scope="module")
def qt():
    if not (folder := Path(sys.prefix, "share", "qt6-names", "PyQt6")).is_dir():
        pytest.skip("make test fetches PyQt6")
    return Qt6(folder)


@pytest.mark.parametrize(
    ("qt5_only", "both"),
    [
        ("Qt.AlignLeft", "Qt.AlignmentFlag.AlignLeft"),
        ("QLabel.Box", "QLabel.Shape.Box"),
        ("QAction.NoRole", "QAction.MenuRole.NoRole"),
        ("QVariant.Int", "QVariant()"),
        ("dialog.exec_()", "dialog.exec()"),
        ("Qgis.Critical", "Qgis.MessageLevel.Critical"),
        ("QgsVectorFileWriter.NoError", "QgsVectorFileWriter.WriterError.NoError"),
        ("from qgis.PyQt.QtCore import QRegExp", "from qgis.PyQt.QtCore import QRegularExpression"),
        ("from PyQt5.QtGui import QIcon", "from qgis.PyQt.QtGui import QIcon"),
    ],
)
def test_a_name_that_only_qt5_has_is_found(qt, qt5_only, both):
    assert [line for line, _ in faults(f"{IMPORTS}{qt5_only}\n{both}", qt)] == [4]
