"""Small parts that the panel's boxes share."""

from collections.abc import Callable
from typing import Any

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget


def button(name: str, text: str, pressed: Callable[[], object], tip: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setObjectName(name)
    made.setToolTip(tip)
    made.clicked.connect(lambda: pressed())
    return made


def rich_label(text: str = "") -> QLabel:
    """Users' text must be escaped for it."""
    label = QLabel(text)
    label.setWordWrap(True)
    label.setTextFormat(Qt.TextFormat.RichText)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
    return label


def row(*parts: Any, stretched: int = 0) -> QWidget:
    """Side by side. The part at `stretched` takes the spare room."""
    made = QWidget()
    line = QHBoxLayout(made)
    line.setContentsMargins(0, 0, 0, 0)
    for index, part in enumerate(parts):
        line.addWidget(part, int(index == stretched))
    return made
