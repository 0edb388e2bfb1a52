"""Marks text for translation without importing Qt."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Translate a string literal. Fill in values afterwards: tr("{n} zones").format(n=3)."""
    return _translate(text)


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
