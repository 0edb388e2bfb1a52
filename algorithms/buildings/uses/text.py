"""Values and field names in a form that can be compared."""

import re
import unicodedata
from functools import lru_cache


def without_accents(text: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if not "\u0300" <= c <= "\u036f")
    return unicodedata.normalize("NFC", bare)


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """A value without case, accents, spacing or punctuation. Codes stay apart: 1.1 is not 11, nor -1 1."""
    plain = without_accents(text)
    words = [word for word in re.split(r"[\s_\-.,;:/|()'\"’–、。]+", plain) if word]
    joined = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
    if joined.isdecimal():
        # A spreadsheet drops a code's leading zeros.
        return ("-" if plain.lstrip("' ").startswith("-") else "") + (joined.lstrip("0") or "0")
    return joined or plain.strip("' ")
